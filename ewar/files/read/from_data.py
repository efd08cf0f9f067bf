"""Frozen objects to and from plain JSON data, under the keys that their files use."""

from typing import TypeVar, cast

from ewar.files.check.house_rules import hold_to_limits
from ewar.files.read.build import Builder
from ewar.files.read.draft import Drafter
from ewar.files.read.field_types import shape_of
from ewar.files.read.nodes import Faults, Origin, node_of
from ewar.files.write.to_data import to_data
from ewar.model.figures.house_rules import HouseRules

__all__ = ["from_data", "to_data"]

Read = TypeVar("Read")


def from_data(cls: type[Read], data: object, file: str = "", line: int = 0) -> Read:
    """The object that `to_data` was given. Raises InputError if the data do not fit its types.

    It reads no other file and applies no rule, so an illegal ship comes back as it was written.
    """
    faults, shape = Faults(), shape_of(cls)
    draft = Drafter(faults).draft(shape, node_of(data, Origin(file), line))
    if rules := draft.entries.get("house_rules"):
        hold_to_limits(shape_of(HouseRules), rules, faults)
    value = Builder(faults).build(shape, draft)
    faults.settle()
    return cast(Read, value)
