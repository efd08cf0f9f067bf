"""Keeping the place of something that is going through a record, in order to go back to it."""

from copy import copy
from typing import TypeVar

Reading = TypeVar("Reading")


def fork(reading: Reading) -> Reading:
    """A copy with lists, sets and dicts of its own, though what is in them is shared."""
    forked = copy(reading)
    vars(forked).update({name: copy(memory) for name, memory in vars(reading).items()})
    return forked
