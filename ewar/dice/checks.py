"""A roll about to be made: its dice, its target and its named modifiers."""

from typing import final

from mypy_extensions import mypyc_attr


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Check:
    """Dice plus modifiers, against a target if it has one.

    The modifiers are always summed, but their names are kept only if the check is `explained`,
    so a battle that nobody records pays nothing for them.
    """

    def __init__(
        self, name: str, against: int | None, explained: bool, count: int = 2, sides: int = 6
    ) -> None:
        self.name = name
        self.against = against
        self.count = count
        self.sides = sides
        self.margin: int = 0 if against is None else -against
        """The modifiers less the target: added to the dice, it gives the Effect."""
        self.modifiers: list[tuple[str, int, bool]] | None = [] if explained else None
        """Each modifier's name and value, and whether it is hidden from the side that rolls."""
        self.by = ""
        """The character who makes it, if one does."""

    def add(self, name: str, value: int, hidden: bool = False) -> None:
        self.margin += value
        # A hidden 0 is listed too: its absence would give the secret away.
        if self.modifiers is not None and (value or hidden):
            self.modifiers.append((name, value, hidden))

    def plus(self, name: str, value: int) -> "Check":
        """A copy with one more modifier."""
        copy = Check(self.name, self.against, False, self.count, self.sides)
        copy.margin, copy.by = self.margin, self.by
        copy.modifiers = None if self.modifiers is None else list(self.modifiers)
        copy.add(name, value)
        return copy


def bare(margin: int, count: int = 2, sides: int = 6) -> Check:
    """A check that is nothing but its integers, for working out odds."""
    return Check("", -margin, False, count, sides)
