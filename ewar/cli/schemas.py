"""`ewar schemas`."""

from ewar.api.schemas import write_schemas
from ewar.cli.options import Force, Json
from ewar.cli.output import report


def schemas(folder: str = "schemas", /, *, force: Force = False, json: Json = False) -> None:
    """Write JSON Schemas, so that an editor can complete and check your files.

    Parameters
    ----------
    folder
        Where to put them.
    """
    written = [str(path) for path in write_schemas(folder, overwrite=force)]
    report(json, lambda: written, lambda: "\n".join(f"Wrote {path}" for path in written))
