"""Finding a file by its path, or by its name in the bundled library."""

import os
from functools import cache
from pathlib import Path

from ewar import names
from ewar.errors import Fault, InputError
from ewar.files.bounds import LIBRARY, outside, within
from ewar.files.disk import unsaved_text

SHELVES = {"ship": "", "rig": "rigs", "encounter": "encounters", "doctrine": "doctrines"}
_SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".yaml.txt")
"""What a file's name may leave out. Notepad adds `.txt` to a name, and Windows then hides it."""


@cache
def shelf(kind: str) -> dict[str, Path]:
    """The library's files of one kind, by name."""
    paths = (LIBRARY / SHELVES[kind]).glob("*.yaml") if kind in SHELVES else ()
    return dict(sorted((path.stem, path) for path in paths))


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(LIBRARY)


def label(path: Path) -> str:
    """What messages call a file."""
    return f"library/{path.relative_to(LIBRARY).as_posix()}" if is_bundled(path) else str(path)


def title(path: Path) -> str:
    """What the contents of a file are called, if it does not say: `k` for `k.yaml.txt` too."""
    stem = Path(path.stem)
    return stem.stem if stem.suffix.lower() in _SUFFIXES else path.stem


def as_saved(path: str | Path) -> str | Path:
    """The path, unless an editor has put its file under the same name with `.txt` added."""
    return f"{path}.txt" if not _is_file(Path(path)) and _is_file(Path(f"{path}.txt")) else path


def locate(typed: str | Path, folder: Path, *kinds: str) -> Path:
    """The file at a path from `folder`, or else the library's of that name and one of these kinds.

    Raises InputError, with the nearest name, if there is neither.
    """
    name = str(typed)
    path = folder / os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111 (Path's can raise)
    if _is_file(path):
        return path
    bundled = {stem: file for kind in reversed(kinds) for stem, file in shelf(kind).items()}
    if found := names.match(name, bundled):
        return bundled[found]
    for suffix in _SUFFIXES:
        if _is_file(Path(f"{path}{suffix}")):
            return Path(f"{path}{suffix}")
    raise InputError(_not_found(name, path, kinds, list(bundled)))


def named_from(folder: Path, file: Path) -> str:
    """What a file in that folder calls another. No relative path leads to another drive."""
    if is_bundled(file):
        return file.stem
    folder, file = folder.resolve(), file.resolve()
    return Path(os.path.relpath(file, folder) if file.drive == folder.drive else file).as_posix()


def instead(found: str, wanted: str) -> str:
    """Words to end a message about a file of the wrong kind, if there are any."""
    fight = (found, wanted) == ("ship", "encounter")
    return "a command also takes a fight, as SHIP... vs SHIP..." if fight else ""


def _is_file(path: Path) -> bool:
    """Whether it can be read as a file. A pipe can, so that one may come from a command."""
    if not within(path):
        return False
    there = os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112 (never raise)
    return there or ("\0" not in str(path) and unsaved_text(path) is not None)


def _not_found(name: str, path: Path, kinds: tuple[str, ...], bundled: list[str]) -> Fault:
    if not within(path):
        return Fault(outside(name))
    if name and os.path.isdir(path):  # noqa: PTH112
        return Fault(f"'{name}' is a folder; give a file")
    for kind in SHELVES:
        if kind not in kinds and names.match(name, shelf(kind)):
            message = f"the library's '{name}' is {names.a(kind)}, not {names.a(kinds[0])}"
            return Fault(message, advice=instead(kind, kinds[0]))
    try:
        nearby = [each.name for each in path.parent.iterdir() if each.suffix in _SUFFIXES]
    except (OSError, ValueError):
        nearby = []
    what = f"file or library {kinds[0]}" if len(kinds) == 1 else "file or library entry"
    message = f"there is no {what if bundled else 'file'} '{name}'"
    if close := names.nearest(path.name, [*nearby, *bundled]):
        meant = Path(name).with_name(close) if close in nearby and Path(name).name else close
        return Fault(f"{message}; did you mean '{meant}'?")
    return Fault(message, advice="'ewar library' lists what is bundled" if bundled else "")
