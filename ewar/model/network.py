"""A computer network, as files describe it."""

from attrs import frozen


@frozen
class NativeSkills:
    """A hacker's statistics in the other games' own terms."""


@frozen
class Network:
    """Terminals and computers, and the channels between them."""
