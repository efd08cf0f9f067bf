"""The hacking systems, by name."""

from collections.abc import Callable
from typing import Final

from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem
from ewar.intrusion.systems.d6.system import D6
from ewar.intrusion.systems.frontiers.system import Frontiers
from ewar.intrusion.systems.rangers.system import Rangers
from ewar.intrusion.systems.tne.system import Tne
from ewar.intrusion.systems.traveller.system import Traveller
from ewar.model.definitions.network_parts import SystemName

SYSTEMS: Final[dict[SystemName, Callable[[Site], HackingSystem]]] = {
    "traveller": Traveller,
    "tne": Tne,
    "d6": D6,
    "rangers": Rangers,
    "frontiers": Frontiers,
}


def system_for(name: SystemName, site: Site) -> HackingSystem:
    return SYSTEMS[name](site)
