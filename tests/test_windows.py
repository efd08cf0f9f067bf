"""What Windows does differently, acted out on any machine."""

import csv
import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ewar import windows
from ewar.names import slug

QUICK = ("whatif", "gun-duel", "--battles", 2, "--seed", 1, "--jobs", 1)


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "HERE", True)


def ewar_process(*arguments, folder, typed=b"", before=""):
    """Runs a command where, as on Windows, Python would not choose UTF-8."""
    code_page = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    program = f"import sys\n{before}\nfrom ewar.cli import main\nsys.exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    env = os.environ | code_page
    return subprocess.run(command, input=typed, capture_output=True, cwd=folder, env=env)


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("--seed", "--seed"),
        (r"C:\games\duel.yaml", r"C:\games\duel.yaml"),
        ("Red Gunboat.armour=6", '"Red Gunboat.armour=6"'),
        ("turrets=[laser,sand]", '"turrets=[laser,sand]"'),
        ("Duke's&Co", '"Duke\'s&Co"'),
        ('name="Bo"', '"name=""Bo"""'),
        ("my games\\", '"my games\\\\"'),
        ("", '""'),
    ],
)
def test_a_printed_command_is_quoted_for_cmd_and_powershell(on_windows, word, typed):
    assert windows.command_line(["ewar", word]) == f"ewar {typed}"


def test_a_what_if_prints_such_commands(on_windows, ewar_cli):
    _, out, _ = ewar_cli(*QUICK, "--set", "Red Gunboat.armour=6")
    assert '"Red Gunboat.armour=6"' in out


def held_open(monkeypatch, name, tries):
    """Has so many tries to replace a file fail, as they do while another program has it open."""
    replace, refusals = Path.replace, iter(range(tries))

    def refusing(draft, path):
        if path.name == name and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr("time.sleep", lambda _: None)
    Path(name).write_text("old")


def test_a_file_that_is_held_for_a_moment_is_replaced(on_windows, ewar_cli, monkeypatch):
    held_open(monkeypatch, "a.csv", tries=3)
    assert ewar_cli(*QUICK, "--csv", "a.csv", "--force")[0] == 0
    assert Path("a.csv").read_text().startswith("scenario,")


def test_a_file_that_stays_open_costs_no_results(on_windows, ewar_cli, monkeypatch):
    held_open(monkeypatch, "a.csv", tries=100)
    code, _, err = ewar_cli(*QUICK, "--csv", "a.csv", "--html", "a.html", "--force")
    assert (code, "a.csv: cannot write it: another program has it open" in err) == (2, True)
    assert sorted(path.name for path in Path().iterdir()) == ["a-2.csv", "a.csv", "a.html"]
    assert Path("a.csv").read_text() == "old"


def test_a_pipe_carries_utf_8_in_both_directions(tmp_path):
    scenario = "use: gun-duel\nname: Duel \u2192 \u00c9fate\n"
    (tmp_path / "duel.yaml").write_text(scenario, "utf-8")
    told = ewar_process("run", "duel.yaml", "--brief", "--replay=a", folder=tmp_path)
    assert "Duel \u2192 \u00c9fate" in told.stdout.decode("utf-8")
    played = ewar_process("play", "gun-duel", folder=tmp_path, typed=b"\xef\xbb\xbfquit\r\n")
    assert b"> quit" in played.stdout


def test_files_are_read_without_libyaml(tmp_path):
    (tmp_path / "k.yaml").write_text("use: scout\nturrets:\n  * [beam laser]\n")
    without = "sys.modules['yaml._yaml'] = None"
    assert ewar_process("check", "k.yaml", folder=tmp_path, before=without).returncode == 0


def test_wildcards_are_filled_in(on_windows, ewar_cli):
    for name in ("b [old].yaml", "a.yaml"):
        Path(name).write_text("use: scout")
    code, out, _ = ewar_cli("check", "*.yaml")
    assert (code, out.index("a.yaml") < out.index("b [old].yaml")) == (0, True)
    assert ewar_cli("check", "b [old].*")[0] == 0
    assert "there is no file" in ewar_cli("check", "*.yml")[2]


@pytest.mark.parametrize("option", [("--replay", "~/x.jsonl"), ("--replay=~/x.jsonl",)])
def test_a_tilde_is_the_home_folder(ewar_cli, monkeypatch, tmp_path, option):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    ewar_cli("run", "gun-duel", "--seed", 1, *option)
    assert list(tmp_path.rglob("*.jsonl")) == [tmp_path / "home" / "x.jsonl"]


@pytest.mark.parametrize("name", ["nul.jsonl", "COM1.x.jsonl", "aux/x.jsonl", "turn 3: x.jsonl"])
def test_a_name_under_which_nothing_would_be_kept_is_refused(on_windows, ewar_cli, name):
    code, _, err = ewar_cli("run", "gun-duel", "--seed", 1, "--replay", name)
    assert (code, "Windows" in err, list(Path().iterdir())) == (2, True, [])


@pytest.mark.parametrize("path", ["nul", r"C:\games\null.jsonl", r"\\nas\games\console.jsonl"])
def test_other_names_are_not(on_windows, path):
    assert windows.objection(path) == ""


def test_no_file_is_named_for_a_device_on_any_machine():
    assert [slug(name, "ship") for name in ("Con", "Conway")] == ["con-ship", "conway"]


def test_a_closed_pipe_is_known_by_its_other_name(on_windows, ewar_cli, monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("ewar.cli.output.say", closed)
    assert ewar_cli("rules")[0] == 141


def test_names_that_differ_only_in_case_are_one_file(ewar_cli):
    code, _, err = ewar_cli(*QUICK, "--csv", "Out", "--html", "out")
    assert (code, "a file each" in err) == (2, True)


def test_a_spreadsheet_takes_no_label_for_a_date(ewar_cli):
    labels = {"3/4": "'3/4", "1-2": "'1-2", "March 3": "'March 3", "1.5": "1.5", "Mk 2": "Mk 2"}
    variants = "".join(f"  '{it}': {{turn_limit: {n}}}\n" for n, it in enumerate(labels, 1))
    Path("duel.yaml").write_text(f"use: gun-duel\nvariants:\n{variants}")
    ewar_cli("whatif", "duel.yaml", *QUICK[2:], "--csv", "a.csv")
    rows = list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    assert [row["variant"] for row in rows[1:]] == list(labels.values())
