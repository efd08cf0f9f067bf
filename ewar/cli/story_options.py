"""The options of the commands that play or tell a story."""

from typing import Annotated

from cyclopts import Parameter

Verbose = Annotated[
    bool,
    Parameter(name=["--verbose", "-v"], help="Show each roll's working and each choice's reason."),
]
Side = Annotated[str | None, Parameter(name="--side", help="Only what this side knew.")]
Orders = Annotated[
    tuple[str, ...],
    Parameter(
        name="--order",
        help="Script one more order, as 'turn 3, SHIP, WHO: ORDER'. May be given again.",
        json_list=False,
        show_default=False,
    ),
]
