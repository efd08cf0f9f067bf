"""The options that several commands share."""

from typing import Annotated

from cyclopts import Parameter

Json = Annotated[bool, Parameter(name="--json", help="Report as JSON.")]
Force = Annotated[bool, Parameter(name="--force", help="Replace a file that is already there.")]
Changes = Annotated[
    tuple[str, ...],
    Parameter(
        name="--set",
        help="Change one value, as PATH=VALUE. May be given again.",
        json_list=False,
        show_default=False,
    ),
]
Variant = Annotated[
    str | None, Parameter(name="--variant", help="Use one of the file's named variants.")
]
HouseRulesFile = Annotated[
    str | None,
    Parameter(
        name="--house-rules", help="A campaign file, or a scenario, whose house rules apply."
    ),
]
