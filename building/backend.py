"""hatchling builds the package. A wheel also gets the compiled engine, or why it has none.

An old Python must be able to import this, so that pip gets as far as saying that it is too old.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

from hatchling.build import *  # noqa: F403 (the hooks that pip and uv call)
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilder

from compilers import ZIG, BuildError, Python, installed, zig
from engine import compile_in_place, try_out

MYPYC = ("mypy==2.5.0", "setuptools>=77")
EXCUSE = "ewar/not-compiled.txt"
"""Its first line is the cause and the cure, which a slow command repeats."""


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:  # type: ignore[no-redef]
    """mypyc reads the types of ewar's own dependencies, and the trial battle runs on them."""
    project = WheelBuilder(str(Path.cwd())).metadata.core
    if ".".join(map(str, sys.version_info[:3])) not in project.python_constraint:
        return []
    return [*MYPYC, *project.dependencies, *([] if installed() else [ZIG])]


class CompiledEngine(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        if version == "editable":
            return
        try:
            shutil.copytree(Path(self.root, "ewar"), self.scratch / "ewar")
            files = compile_in_place(self.scratch, installed() or zig(Python()))
            try_out(self.scratch)
            build_data.update(pure_python=False, infer_tag=True)
        except Exception as error:
            unforeseen = ("the build failed. Look into it", traceback.format_exc())
            excuse = "\n\n".join(error.args if isinstance(error, BuildError) else unforeseen)
            print(f"ewar will be slow: {excuse}", file=sys.stderr)
            (self.scratch / "ewar").mkdir(exist_ok=True)
            (self.scratch / EXCUSE).write_text(excuse, "utf-8")
            files = [EXCUSE]
        build_data["force_include"].update({str(self.scratch / name): name for name in files})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
