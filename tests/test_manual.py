"""Runs every command and program in the README and docs/, a page at a time in an empty folder.

A `console` block holds commands after `$ `, each followed by what it prints; a line of `...`
stands for any lines. A `yaml` or `text` block that opens with `# NAME.EXT` is saved as that file.
"""

import io
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def tidy(text):
    return "".join(f"{line.rstrip()}\n" for line in text.strip("\n").splitlines())


def shows(shown, printed):
    lines = tidy(shown).splitlines()
    pattern = "".join(r"(?:.*\n)*?" if s.strip() == "..." else re.escape(s) + "\n" for s in lines)
    return re.fullmatch(pattern, tidy(printed)) is not None


def run_commands(block, ewar_cli, monkeypatch):
    for entry in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, _, shown = entry.partition("\n")
        words, typed = shlex.split(command, comments=True), ""
        if words[0] == "printf" and words[2] == "|":
            typed, words = words[1].replace("\\n", "\n"), words[3:]
        assert words[0] == "ewar", command
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code, out, err = ewar_cli(*words[1:])
        if shown.strip():
            assert shows(shown, out + err), f"$ {command}\n{out}{err}"
        else:
            assert code == 0, f"$ {command}\n{err}"


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_every_example_does_what_the_page_shows(page, ewar_cli, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "100")
    namespace = {"__name__": "__main__"}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "console":
            run_commands(block, ewar_cli, monkeypatch)
        elif language == "python":
            exec(compile(block, page_name(page), "exec"), namespace)
            capsys.readouterr()
        elif named := FILE_NAME.match(block):
            Path(named[1]).parent.mkdir(exist_ok=True)
            Path(named[1]).write_text(
                block if language == "yaml" else block[named.end() :], "utf-8"
            )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in LINK.findall(page.read_text("utf-8")):
        target = (page.parent / path).resolve() if path else page
        if target.is_relative_to(ROOT / "docs"):
            assert target.exists(), path
            assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = {ROOT / path for path, _ in LINK.findall(PAGES[0].read_text("utf-8"))}
    assert [page_name(page) for page in PAGES[1:] if page not in listed] == []
