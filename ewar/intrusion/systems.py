"""The five hacking systems by name. Each is imported only when it is used."""

from importlib import import_module

from ewar.intrusion.site import Site
from ewar.intrusion.system import HackingSystem
from ewar.model.network import SystemName


def system_for(name: SystemName, site: Site) -> HackingSystem:
    """The module `ewar.intrusion.NAME` has a subclass of `HackingSystem` called `Name`."""
    system: HackingSystem = getattr(import_module(f"ewar.intrusion.{name}"), name.capitalize())(
        site
    )
    return system
