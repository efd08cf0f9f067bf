"""Building a wheel, of a package that is laid out as ewar is but has one small module."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

import backend
import compilers
import engine
from ewar.cli import build

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "README.md", "OPEN-GAME-LICENSE.txt"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "building", tmp_path / "building")
    (tmp_path / "ewar/dice").mkdir(parents=True)
    for name, text in {
        "__init__.py": "",
        "__main__.py": "import ewar.dice.rolls",
        "version.py": 'VERSION = "1"',
        "dice/__init__.py": "",
        "dice/rolls.py": "SIDES: int = 'six'",
        "dice/codes.py": "# @frozen",
    }.items():
        (tmp_path / "ewar" / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def excuse_in_the_wheel(project):
    name = backend.build_wheel(str(project / "dist"))
    with zipfile.ZipFile(project / "dist" / name) as wheel:
        assert name == "ewar-1-py3-none-any.whl"
        assert "ewar/dice/rolls.py" in wheel.namelist()
        assert not [file for file in wheel.namelist() if file.endswith((".so", ".pyd"))]
        return wheel.read(backend.EXCUSE).decode()


def test_a_module_with_a_frozen_class_is_not_compiled(project):
    assert engine.engine_modules(project) == ["ewar/dice/rolls.py"]


@pytest.mark.parametrize("command", ["/no/compiler", "false", f"{sys.executable} -c 'exit(1)'"])
def test_zig_is_fetched_if_no_compiler_works(project, monkeypatch, command):
    monkeypatch.setenv("CC", command)
    assert compilers.ZIG in backend.get_requires_for_build_wheel()


@pytest.mark.skipif(not shutil.which("gcc"), reason="there is no gcc")
def test_zig_is_not_fetched_if_one_does(project, monkeypatch):
    monkeypatch.setenv("CC", "gcc")
    assert compilers.ZIG not in backend.get_requires_for_build_wheel()


def test_an_old_python_fetches_nothing_and_so_is_told_that_it_is_too_old(project, monkeypatch):
    monkeypatch.setattr("sys.version_info", (3, 9, 6))
    assert backend.get_requires_for_build_wheel() == []


def test_the_source_is_installed_if_mypyc_fails(project):
    assert excuse_in_the_wheel(project).startswith("mypyc failed.")


def test_or_if_python_has_no_headers(project, monkeypatch):
    headless = compilers.zig(compilers.Python(headers=project))
    monkeypatch.setattr(compilers, "installed", lambda: headless)
    assert "python3-dev" in excuse_in_the_wheel(project)


def test_or_if_what_was_compiled_does_not_run(project, monkeypatch):
    def miscompile(root, _):
        name = f"ewar/dice/rolls{compilers.Python().suffix}"
        (root / name).write_text("no library")
        return [name]

    monkeypatch.setattr(engine, "compile_in_place", miscompile)
    assert excuse_in_the_wheel(project).startswith("the compiled engine would not run.")


def test_or_for_any_other_reason(project, monkeypatch):
    monkeypatch.setattr(engine, "compile_in_place", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in excuse_in_the_wheel(project)


def test_a_slow_command_gives_the_excuse_once(ewar_cli, monkeypatch, tmp_path):
    assert build.EXCUSE.as_posix().endswith(backend.EXCUSE)
    monkeypatch.setattr(build, "EXCUSE", tmp_path / "excuse.txt")
    build.EXCUSE.write_text("mypyc failed. Mend it so\n\nTraceback")
    build.say_if_slow.cache_clear()
    assert ewar_cli("run", "gun-duel")[2] == ""
    first, second = (ewar_cli("whatif", "gun-duel", "--battles", 1)[2] for _ in range(2))
    assert "mypyc failed. Mend it so; then install ewar again" in first
    assert ("Traceback" in first, second) == (False, "")
