"""How a battle ended. The last event of a replay holds this."""

from attrs import Factory, frozen

from ewar.model.record.events import ShipName, SideName
from ewar.model.terms import Fate, Reason


@frozen
class CrewResult:
    name: str
    named: bool
    state: str
    """`unhurt`, `wounded`, `unconscious` or `dead`."""
    wounds: int = 0
    rads: int = 0


@frozen
class ShipResult:
    name: ShipName
    side: SideName
    fate: Fate
    hull: int
    structure: int
    armour: int
    hits: dict[str, int]
    """Weapon and virus hits, by system."""
    crew: tuple[CrewResult, ...]
    patched: dict[str, int] = Factory(dict)
    """Hits that were mended in battle, and come back after it."""
    overloads: int = 0
    ammunition: dict[str, int] = Factory(dict)
    viruses: tuple[str, ...] = ()
    joined: bool = True
    """False for craft that were never launched and reinforcements that never came."""
    detail: str = ""
    """More about its fate, such as "misjump"."""


@frozen
class Result:
    seed: int
    turns: int
    winner: str | None
    reason: Reason
    detail: str
    """The ending in words."""
    ships: tuple[ShipResult, ...]
