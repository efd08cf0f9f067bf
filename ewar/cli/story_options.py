"""The options of the commands that tell a story."""

from typing import Annotated

from cyclopts import Parameter

Verbose = Annotated[
    bool,
    Parameter(name=["--verbose", "-v"], help="Show each roll's working and each choice's reason."),
]
Side = Annotated[str | None, Parameter(name="--side", help="Only what this side knew.")]
