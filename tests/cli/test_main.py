import errno
import os
import subprocess
import sys

import pytest

import ewar
from ewar.cli.dispatch import COMMANDS


def test_the_version_says_which_build_it_is(ewar_cli):
    code, out, _ = ewar_cli("--version")
    assert code == 0
    assert out.strip() in [f"ewar {ewar.__version__} ({b})" for b in ("compiled", "not compiled")]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(ewar_cli, command):
    code, out, _ = ewar_cli(command, "--help")
    assert (code, f"ewar {command}" in out) == (0, True)


def test_a_mistyped_command_or_option_exits_2_with_a_suggestion(ewar_cli):
    code, out, err = ewar_cli("chekc")
    assert (code, out, "did you mean 'check'?" in err) == (2, "", True)
    code, out, err = ewar_cli("rules", "--jsno")
    assert (code, out, "--json" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("failure", "code", "message"),
    [
        (KeyboardInterrupt(), 130, "interrupted"),
        (OSError(errno.ENOSPC, "No space left on device", "f"), 2, "f: ewar stopped: no space"),
        (MemoryError(), 2, "memory"),
        (UnicodeEncodeError("ascii", "Zo\u00eb.jsonl", 2, 3, ""), 2, "cannot be written in ascii"),
    ],
)
def test_a_failure_of_the_machine_is_a_message(ewar_cli, monkeypatch, failure, code, message):
    def fail(*_, **__):
        raise failure

    monkeypatch.setattr("ewar.cli.reference.list_rules", fail)
    ended, _, err = ewar_cli("rules")
    assert (ended, message in err) == (code, True)


@pytest.mark.parametrize("argument", ["rules", "--help"])
def test_a_closed_pipe_is_a_message(tmp_path, argument):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "ewar", argument]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=tmp_path, text=True)
    os.close(writing)
    assert done.returncode == 141
    assert done.stderr == "ewar: the output was closed before all of it was written\n"


def test_output_that_was_closed_from_the_start_is_no_error():
    command = [sys.executable, "-m", "ewar", "rules"]
    done = subprocess.run(command, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


def test_every_export_can_be_imported():
    assert all(callable(getattr(ewar, name)) for name in ewar.__all__)


INTERRUPTING = """
import importlib, sys

class Interrupt:
    def find_spec(self, name, *_):
        if name not in ("ewar", "ewar.version", "ewar.cli"):
            sys.meta_path.remove(self)
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupt())
from ewar.cli import main
sys.exit(main(["rules"]))
"""


def test_ctrl_c_in_the_very_first_import_is_a_message():
    done = subprocess.run([sys.executable, "-c", INTERRUPTING], capture_output=True, text=True)
    assert (done.returncode, done.stderr.partition(";")[0]) == (130, "ewar: interrupted")


@pytest.mark.parametrize(
    "command",
    [
        "run gun-duel --seed",
        "play gun-duel --from-turn",
        "whatif gun-duel --jobs",
        "odds missiles corsair corsair --missiles",
        "workshop repair ship scout --seed",
    ],
)
def test_a_fraction_is_not_rounded_to_a_whole_number(ewar_cli, command):
    code, out, err = ewar_cli(*command.split(), "1.5")
    assert (code, out, "'1.5' is not a whole number" in err) == (2, "", True)
