"""The hacking systems, by name."""

from typing import Final

from ewar.intrusion.core.system import HackingSystem
from ewar.intrusion.systems.d6.system import D6
from ewar.intrusion.systems.frontiers.system import Frontiers
from ewar.intrusion.systems.rangers.system import Rangers
from ewar.intrusion.systems.tne.system import Tne
from ewar.intrusion.systems.traveller.system import Traveller
from ewar.model.definitions.network_parts import SystemName
from ewar.model.definitions.ship import Design

SYSTEMS: Final[dict[SystemName, type[HackingSystem]]] = {
    system.name: system for system in (Traveller, Tne, D6, Rangers, Frontiers)
}


def has_steps(name: SystemName, target: Design) -> bool:
    """Whether a breach of a ship leaves an intruder with a network to get through."""
    return target.network is not None or not SYSTEMS[name].breach_suffices
