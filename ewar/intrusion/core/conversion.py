"""A hacker's statistics in each system: the native ones, or else converted from Traveller's.

The conversion is ewar's own. Its figures are `house_rules.networks.conversion`.
"""

from ewar.dice.codes import DieCode
from ewar.intrusion.core.site import Site
from ewar.model.definitions.hack import Hacker
from ewar.rules.checks import characteristic_dm


def _converted(site: Site, figure: str, levels: int) -> int:
    table = site.rules.networks.conversion
    return table.get(figure, 0) + levels * table.get(f"{figure} a level", 1)


def _aptitude(hacker: Hacker) -> int:
    return hacker.computers + characteristic_dm(hacker.int)


def tne_asset(site: Site) -> int:
    hacker = site.hacker
    if hacker.native.tne_asset is not None:
        return hacker.native.tne_asset
    return hacker.int + _converted(site, "tne asset", max(0, hacker.computers))


def tne_untrained(hacker: Hacker) -> bool:
    return hacker.native.tne_untrained or (hacker.native.tne_asset is None and hacker.computers < 0)


def tne_constitution(hacker: Hacker) -> int:
    return hacker.native.tne_constitution or hacker.end


def d6_dice(site: Site, hacker: Hacker, native: DieCode | None) -> DieCode:
    if native is not None:
        return native
    return DieCode.of(max(1, _converted(site, "d6 dice", _aptitude(hacker))))


def rangers_bonus(site: Site, hacker: Hacker) -> int:
    if hacker.native.rangers_bonus is not None:
        return hacker.native.rangers_bonus
    return _converted(site, "rangers bonus", _aptitude(hacker))


def rangers_hit_points(site: Site) -> int:
    an_end = site.rules.networks.conversion.get("rangers hit points an End", 1)
    return site.hacker.native.rangers_hit_points or site.hacker.end * an_end


def rangers_complexity(site: Site, host: str) -> float:
    stated = site.layout.hosts[host].complexity
    below = site.rules.networks.conversion.get("rangers complexity below TL", 0)
    return float(max(1, site.host_tl(host) - below)) if stated is None else float(stated)


def frontiers_level(site: Site) -> int:
    converted = _converted(site, "frontiers level", _aptitude(site.hacker))
    return site.hacker.native.frontiers_level or max(1, min(6, converted))
