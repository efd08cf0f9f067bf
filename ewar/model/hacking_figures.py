"""The figures of the five hacking systems."""

from attrs import frozen


@frozen
class HackingFigures:
    """One group of figures for each system."""
