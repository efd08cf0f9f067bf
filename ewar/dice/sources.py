"""Where dice come from."""

from hashlib import blake2b
from random import SystemRandom
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ewar.dice.checks import Check

_BLOCK: Final = 64
"""The bytes in one BLAKE2b digest."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """A source of dice. Rules call `throw` and `check`, which name the roll for the record."""

    def roll(self, count: int, sides: int) -> int:
        """The sum of `count` dice."""
        raise NotImplementedError

    def throw(self, name: str, count: int, sides: int = 6) -> int:
        """The sum of some dice, with no modifiers."""
        return self.roll(count, sides)

    def check(self, check: Check, effect: int = 0) -> int:
        """Roll a check, adding an earlier roll's `effect`. Returns the total less the target."""
        return self.roll(check.count, check.sides) + check.margin + effect

    def passes(self, check: Check) -> bool:
        """Roll a check whose Effect does not matter."""
        return self.check(check) >= 0

    def pick(self, name: str, among: int) -> int:
        """A fair index below `among`. With one candidate, nothing is rolled."""
        return self.throw(name, 1, among) - 1 if among > 1 else 0


@final
class Seeded(Dice):
    """Dice that are a pure function of a seed, an owner and a purpose, on every platform."""

    def __init__(self, seed: int, owner: str, purpose: str) -> None:
        self.seed = seed
        self.owner = owner
        self.purpose = purpose
        self._block = b""
        self._start = 0
        self._used: i64 = 0

    @property
    def position(self) -> int:
        """How many bytes of the stream have been used."""
        return self._start + self._used

    def seek(self, position: int) -> None:
        self._block, self._start, self._used = b"", position, 0

    def roll(self, count: int, sides: int) -> int:
        return self._draw(count, sides, None)

    def faces(self, count: int, sides: int) -> list[int]:
        """The dice that `roll` would have added up."""
        faces: list[int] = []
        self._draw(count, sides, faces)
        return faces

    def _draw(self, count: i64, sides: i64, faces: list[int] | None) -> i64:
        """Dice are drawn in pairs, as the two digits of one number, since 2d6 fits one byte."""
        total = count
        while count > 0:
            pair = count > 1
            drawn = self._below(sides * sides if pair else sides)
            first, second = drawn % sides, drawn // sides
            total += first + second
            count -= 2
            if faces is not None:
                faces += [first + 1, second + 1] if pair else [first + 1]
        return total

    def _below(self, limit: i64) -> i64:
        """Draws that would favour the low faces are thrown away, so every face is as likely."""
        while True:
            value = self._byte()
            span: i64 = 256
            while span < limit:
                value = value * 256 + self._byte()
                span *= 256
            face = value % limit
            if value - face + limit <= span:
                return face

    def _byte(self) -> i64:
        if self._used >= len(self._block):
            self._refill()
        self._used += 1
        return self._block[self._used - 1]

    def _refill(self) -> None:
        position = self.position
        self._used = position % _BLOCK
        self._start = position - self._used
        label = f"{self.seed}\n{self.owner}\n{self.purpose}\n{self._start}"
        self._block = blake2b(label.encode()).digest()


def fresh_seed() -> int:
    """A seed that is short enough to read out and type again."""
    return SystemRandom().randrange(1_000_000)


def secret_seed() -> int:
    """A seed too long to be found from its dice, though JSON keeps it whole."""
    return SystemRandom().randrange(1 << 52, 1 << 53)


def derived_seed(seed: int, index: int) -> int:
    """The seed of a run's `index`th battle: 48 bits, so JSON and spreadsheets keep it whole."""
    return int.from_bytes(blake2b(f"{seed}\n{index}".encode()).digest()[:6], "big")
