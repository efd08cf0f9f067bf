"""Writing the files' JSON Schemas."""

import json
from pathlib import Path

from ewar.files.saving import save
from ewar.files.schemas import schemas


def write_schemas(folder: str | Path, *, overwrite: bool = False) -> list[Path]:
    """Write one schema for each kind of file."""
    return [
        save(Path(folder, name), json.dumps(schema) + "\n", overwrite=overwrite)
        for name, schema in schemas().items()
    ]
