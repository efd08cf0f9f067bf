"""The C compiler that builds the engine: the machine's own, or zig from PyPI."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import NamedTuple

ZIG = "ziglang<0.18"
"""It has no lower bound, so that an older machine gets the newest zig that runs on it."""

_EVERYWHERE = ("-O2", "-g0", "-w", "-DNDEBUG", "-fPIC", "-fvisibility=hidden")
_AS_PYTHON_COUNTS = ("-fwrapv", "-ffp-contract=off")
"""A crew's sums must round as they do uncompiled."""
_GCC = (
    *("-flto=auto", "-fno-plt", "-fvect-cost-model=dynamic"),
    *("--param=max-inline-insns-auto=70", "--param=builtin-expect-probability=100"),
)
_ZIG = ("-mcpu=baseline", "-s")
_ZIG_LINUX = ("-flto=thin", "-fno-plt")
"""These let one rule's call to another be inlined, across modules too."""


class BuildError(Exception):
    """Its arguments are the cause and its cure, in a user's words, and what the tool printed."""


class Python(NamedTuple):
    """The interpreter that an extension is built for. Left alone, this one."""

    platform: str = sys.platform
    suffix: str = sysconfig.get_config_var("EXT_SUFFIX")
    headers: Path = Path(sysconfig.get_path("include"))
    home: Path = Path(sys.base_prefix)

    def link_flags(self) -> list[str]:
        if self.platform == "win32":
            return [str(self.home / "libs" / f"python3{sys.version_info.minor}.lib")]
        return ["-Wl,-undefined,dynamic_lookup"] if self.platform == "darwin" else []


class Compiler(NamedTuple):
    """Any that takes gcc's arguments."""

    command: tuple[str, ...]
    python: Python

    def run(self, *arguments: str, folder: Path) -> None:
        flags = (*_EVERYWHERE, *_AS_PYTHON_COUNTS, f"-I{self.python.headers}")
        cause = "the C compiler failed. If the disk or the memory was full, make room"
        run([*self.command, *flags, *arguments], folder, cause)

    def link(self, *arguments: str, out: str, folder: Path) -> None:
        self.run("-shared", *arguments, *self.python.link_flags(), "-o", out, folder=folder)


def zig(python: Python, *flags: str) -> Compiler:
    own = _ZIG_LINUX if python.platform == "linux" else ()
    return Compiler((sys.executable, "-m", "ziglang", "cc", *_ZIG, *own, *flags), python)


def installed() -> Compiler | None:
    """The machine's own, if it can make a library. Microsoft's takes other arguments."""
    if sys.platform == "win32":
        return None
    command = shlex.split(os.environ.get("CC") or "cc")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            if sys.platform == "darwin":  # Without Apple's tools, `cc` only opens a dialog.
                run(["xcode-select", "--print-path"], folder)
            is_gcc = "Free Software Foundation" in run([*command, "--version"], folder)
            compiler = Compiler((*command, *(_GCC if is_gcc else ())), Python())
            (folder / "trial.c").write_text("#include <stdio.h>\n", "utf-8")
            compiler.link("trial.c", out="trial.so", folder=folder)
    except BuildError:
        return None
    return compiler


def run(command: list[str], folder: Path, cause: str = "") -> str:
    """What a program prints. Raises BuildError, with that cause, however it fails."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True)
    except OSError as error:
        raise BuildError(cause, str(error)) from error
    printed = (done.stdout + done.stderr).decode("utf-8", "replace")
    if done.returncode:
        raise BuildError(cause, f"{printed[-4000:]}\n{command[0]} exited with {done.returncode}")
    return printed
