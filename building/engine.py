"""Compiling the engine: mypyc writes C, which becomes one library and a stub for each module."""

from __future__ import annotations

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compilers import BuildError, Compiler, run

ENGINE = ("dice", "model", "rules", "intrusion", "doctrine", "battle", "hack")
HOT_LOOPS = ("ewar/whatif/tally.py",)

_TRANSLATE = """
import json, sys
from mypyc.build import mypycify
made = mypycify(sys.argv[1:], multi_file=True, group_name="ewar.engine", target_dir="c")
print(json.dumps([(each.name, each.sources, each.include_dirs) for each in made]))
"""
"""mypyc has a process of its own, since it may exit, crash or run out of memory."""


def engine_modules(root: Path) -> list[str]:
    """The modules to compile.

    mypyc erases field types, which reading and writing files depends on, so a module that
    defines a frozen class stays as source.
    """
    paths = [path for package in ENGINE for path in (root / "ewar" / package).rglob("[!_]*.py")]
    paths += [path for hot in HOT_LOOPS for path in root.glob(hot)]
    plain = [path for path in paths if "@frozen" not in path.read_text("utf-8")]
    return sorted(path.relative_to(root).as_posix() for path in plain)


def compile_in_place(root: Path, compiler: Compiler) -> list[str]:
    """Compile a copy of ewar, and return the files made. Raises BuildError."""
    python = compiler.python
    if not (python.headers / "Python.h").is_file():
        raise BuildError("Python's C headers are missing. Add them (on Debian, python3-dev)", "")
    options = ["--follow-imports=silent", f"--platform={python.platform}", *engine_modules(root)]
    cause = "mypyc failed. Use another version of Python, or free some memory"
    printed = run([sys.executable, "-c", _TRANSLATE, *options], root, cause)
    library, *stubs = json.loads(next(line for line in printed.splitlines() if line[:2] == "[["))
    includes = [f"-I{folder}" for folder in (*library[2], "c/ewar")]

    def compile_file(source: str) -> str:
        compiler.run("-c", *includes, source, "-o", f"{source}.o", folder=root)
        return f"{source}.o"

    def link(name: str, inputs: list[str]) -> str:
        out = name.replace(".", "/") + python.suffix
        compiler.link(*inputs, out=out, folder=root)
        return out

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_file, library[1]))
        return list(pool.map(lambda each: link(*each[:2]), [(library[0], objects), *stubs]))


def try_out(root: Path) -> None:
    """Raises BuildError unless the compiled copy can fight a battle on this machine."""
    cause = "the compiled engine would not run. Let it past any antivirus, or use another compiler"
    run([sys.executable, "-m", "ewar", "run", "border-incident", "--seed", "1"], root, cause)
