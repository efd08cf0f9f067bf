"""Every switch, table and figure that a scenario's `house_rules` can amend."""

from collections.abc import Callable
from typing import Any, Literal

from attrs import Factory, evolve, fields, frozen

from ewar.fields import declared
from ewar.limits import MOST_NUMBER
from ewar.model.figures import combat, equipment
from ewar.model.figures.hacking import HackingFigures
from ewar.model.figures.workshop import WorkshopFigures
from ewar.model.terms import BANDS
from ewar.rigs.parts import Parts

_CORE = "Traveller SRD"
_CEPHEUS = "Cepheus Engine SRD"
_HIGH_GUARD = "High Guard SRD"
_ARTICLE = "Datacasters"
_RULING = "ruling"


def _table(factory: Callable[[], object], *sources: str, **limits: int) -> Any:
    return declared(Factory(factory), source=", ".join(sources), **limits)


@frozen
class HouseRules:
    """The tables in use. Start from `stock`, which applies the High Guard switches."""

    breach_adds_effect: bool = declared(True, source=_RULING)
    """Whether the Effect of the roll to hit is added to the breach."""
    security_value: Literal["difficulty", "level"] = declared("difficulty", source=_RULING)
    """What Security takes off the breach: its difficulty to hack less 8, or its level."""
    virus_target: Literal["value", "difficulty"] = declared("value", source=_RULING)
    """What a virus rolls against: the Security value, or the difficulty to hack."""
    software_needs_tl: bool = declared(False, source=_RULING)
    """Whether a program above its computer's TL is forbidden."""
    suite_dm_on_locks: bool = declared(False, source=_RULING)
    """Whether the electronics' DM is added to a sensor lock."""
    high_guard_lasers: bool = declared(False, source=_HIGH_GUARD)
    """Pulse lasers do 2d6 at -2 to hit, and beam lasers 1d6."""
    high_guard_missiles: bool = declared(False, source=_HIGH_GUARD)
    """Missiles take half as long to arrive, rounding up."""
    high_guard_ranges: bool = declared(False, source=_HIGH_GUARD)
    """Range DMs follow each weapon's optimum range."""

    weapons: dict[str, equipment.Weapon] = _table(equipment.WEAPONS.copy, _CORE, _ARTICLE)
    bays: dict[str, equipment.Weapon] = _table(equipment.BAYS.copy, _CORE)
    missiles: dict[str, equipment.Missile] = _table(equipment.MISSILES.copy, _CEPHEUS)
    electronics: dict[str, equipment.Suite] = _table(equipment.SUITES.copy, _CORE, _HIGH_GUARD)
    computers: dict[int, equipment.Model] = _table(equipment.MODELS.copy, _CORE)
    software: dict[str, dict[int, equipment.SoftwareLevel]] = _table(
        equipment.SOFTWARE.copy, _ARTICLE, _CEPHEUS
    )
    prices: combat.Prices = _table(combat.Prices, _CORE, least=0, most=MOST_NUMBER)
    rigs: Parts = _table(Parts, "Computers Compendium")

    tasks: combat.TaskFigures = _table(combat.TaskFigures, _CORE)
    initiative: combat.InitiativeFigures = _table(combat.InitiativeFigures, _CORE, _CEPHEUS)
    movement: combat.MovementFigures = _table(combat.MovementFigures, _CORE, _RULING)
    attack: combat.AttackFigures = _table(combat.AttackFigures, _CORE)
    flight: combat.FlightFigures = _table(combat.FlightFigures, _CORE, _HIGH_GUARD)
    damage: combat.DamageFigures = _table(combat.DamageFigures, _CORE, _CEPHEUS)
    repair: combat.RepairFigures = _table(combat.RepairFigures, _CORE)
    boarding: combat.BoardingFigures = _table(combat.BoardingFigures, _CEPHEUS, _RULING)
    jump: combat.JumpFigures = _table(combat.JumpFigures, _CORE)
    lock: combat.LockFigures = _table(combat.LockFigures, _CORE)
    jamming: combat.JammingFigures = _table(combat.JammingFigures, _CORE, _RULING)
    overload: combat.OverloadFigures = _table(combat.OverloadFigures, _ARTICLE)
    hack: combat.ComputerWarfareFigures = _table(combat.ComputerWarfareFigures, _ARTICLE, _RULING)
    viruses: combat.VirusFigures = _table(combat.VirusFigures, _ARTICLE)
    assumptions: combat.Assumptions = _table(combat.Assumptions, _RULING)
    networks: HackingFigures = _table(
        HackingFigures, "the five hacking systems", least=-1_000, most=1_000_000
    )
    workshop: WorkshopFigures = _table(WorkshopFigures, _CORE, "Star Rangers", "Star Frontiers")


SWITCHES = [field.name for field in fields(HouseRules) if field.name.startswith("high_guard_")]


def stock(switches: list[str]) -> HouseRules:
    """The published tables with some `SWITCHES` on, ready for a GM's own amendments."""
    on: dict[str, Any] = dict.fromkeys(switches, True)
    rules = HouseRules(**on)
    if rules.high_guard_lasers:
        rules = evolve(rules, weapons=equipment.with_high_guard_lasers(rules.weapons))
    if rules.high_guard_missiles:
        halved = {band: (rules.flight.turns[band] + 1) // 2 for band in BANDS}
        rules = evolve(rules, flight=evolve(rules.flight, turns=halved))
    if rules.high_guard_ranges:
        rules = evolve(
            rules,
            weapons=equipment.with_high_guard_ranges(rules.weapons),
            bays=equipment.with_high_guard_ranges(rules.bays),
        )
    return rules
