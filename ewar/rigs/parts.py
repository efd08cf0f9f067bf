"""The parts that computers are built from."""

from attrs import frozen


@frozen
class Parts:
    """The catalogue."""
