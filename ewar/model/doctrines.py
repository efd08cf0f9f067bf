"""A doctrine and a crew's morale, as files describe them."""

from attrs import frozen


@frozen
class Morale:
    """When a crew gives up."""


@frozen
class Doctrine:
    name: str
