"""The five hacking systems by name. Each is imported only when it is used."""

from importlib import import_module

from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem
from ewar.model.definitions.network import SystemName


def system_for(name: SystemName, site: Site) -> HackingSystem:
    """The module `ewar.intrusion.NAME` has a subclass of `HackingSystem` called `Name`."""
    system: HackingSystem = getattr(
        import_module(f"ewar.intrusion.systems.{name}.system"), name.capitalize()
    )(site)
    return system
