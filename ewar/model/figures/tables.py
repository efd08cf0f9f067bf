"""The house rules, laid out for quick look-up in battle."""

from typing import Generic, TypeVar

from ewar.model.figures.combat import Hits
from ewar.model.figures.equipment import Missile
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.specs import Ordnance, Warhead
from ewar.model.terms import BANDS, SECURITY, Band, Screen, System, WeaponKind

Entry = TypeVar("Entry")


class Steps(Generic[Entry]):
    """A table in which each key is the lowest value that gives its entry."""

    def __init__(self, table: dict[int, Entry]) -> None:
        self._keys = sorted(table)
        self._entries = [table[key] for key in self._keys]

    def at(self, value: int) -> Entry:
        """The entry for a value. One below the table takes the first."""
        row = 0
        while row + 1 < len(self._keys) and self._keys[row + 1] <= value:
            row += 1
        return self._entries[row]


class Tables:
    """The tables of some `rules`, each in the form in which a battle reads it."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.ordnance = {kind: ordnance(kind, each) for kind, each in rules.missiles.items()}
        self.chain = Steps(rules.tasks.chain)
        self.reactions = Steps(rules.initiative.reactions)
        self.missile_to_hit = Steps(rules.flight.to_hit)
        self.repairs = Steps(rules.repair.hits)
        self.crew_hits = Steps(rules.damage.crew)
        self.sickness = Steps(rules.damage.sickness)
        self.external = _by_roll(rules.damage.external)
        self.internal = _by_roll(rules.damage.internal)
        self.small_craft = _by_roll(rules.damage.small_craft)
        # Beyond Distant, coming back costs what leaving did.
        self.thrust_to_leave = [rules.movement.thrust_to_leave[b] for b in (*BANDS, Band.DISTANT)]
        self.flight_turns = [rules.flight.turns[band] for band in BANDS]
        rows = Steps({0: Hits(), **rules.damage.hits})
        self._hits = [_sizes(rows.at(damage)) for damage in range(rules.damage.table_ends + 1)]
        unguarded, programs = rules.hack.unguarded, rules.software[SECURITY]
        guarded = {level: each.difficulty or unguarded for level, each in programs.items()}
        self._difficulties = Steps({0: unguarded} | guarded)

        # Every turn reads these, and compiled code reaches them sooner here than in `rules`.
        self.task_against = rules.tasks.against
        self.attack_against = rules.attack.against
        self.lock_bonus = rules.lock.bonus
        self.hack_against = rules.hack.against
        self.override_against = rules.hack.overrides
        self.breach_dice = (rules.hack.breach.count, rules.hack.breach.sides)
        self.breach_plus = rules.hack.breach.plus
        self.breach_adds_effect = rules.breach_adds_effect
        self._breach_by_level = rules.security_value == "level"
        self.assumed_skill = rules.assumptions.skill
        self.assumed_security = rules.assumptions.security
        self.assumed_ice = rules.assumptions.ice
        self.assumed_evade = rules.assumptions.evade

    def hits(self, damage: int) -> list[int]:
        """The starship damage table: one entry for each location rolled, with its size."""
        if damage < len(self._hits):
            return self._hits[max(0, damage)]
        figures = self.rules.damage
        doubles, rest = divmod(damage - figures.table_ends, figures.further_double)
        return self._hits[-1] + _sizes(Hits(rest // figures.further_single, doubles))

    def difficulty_to_hack(self, security: int) -> int:
        return self._difficulties.at(security)

    def security_value(self, security: int) -> int:
        return self.difficulty_to_hack(security) - self.difficulty_to_hack(0)

    def against_breach(self, security: int) -> int:
        """What a level of Security takes off a breach."""
        return security if self._breach_by_level else self.security_value(security)


def ordnance(kind: str, missile: Missile) -> Ordnance:
    name, screen = f"{kind} missile", Screen.NUCLEAR_DAMPER if missile.nuclear else None
    warhead = Warhead(name, missile.damage, WeaponKind.LAUNCHER, missile.nuclear, screen)
    return Ordnance(f"{name}s", warhead, missile.smart)


def _by_roll(column: dict[int, System]) -> list[System]:
    steps = Steps(column)
    return [steps.at(roll) for roll in range(13)]


def _sizes(hits: Hits) -> list[int]:
    return [1] * hits.singles + [2] * hits.doubles + [3] * hits.triples
