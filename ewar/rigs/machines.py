"""A computer as it is built from parts."""

from attrs import frozen


@frozen
class Rig:
    """One case, and what is in it."""
