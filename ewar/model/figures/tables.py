"""The house rules, laid out for quick look-up in battle."""

from typing import Generic, TypeVar

from ewar.dice.throws import Throw
from ewar.model.figures.combat import Hits
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import BANDS, SECURITY, Band, System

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
    """Figures that every attack or every turn needs are copied out of the frozen `rules`."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.unskilled = rules.tasks.unskilled
        self.task_against = rules.tasks.against
        self.lock_bonus = rules.lock.bonus
        self.dodge = rules.attack.dodge
        self.further_target = rules.attack.further_target
        self.damaged_sensors = rules.damage.sensors
        self.missiles_against = rules.jamming.missiles_against
        self.repair_against = rules.repair.against
        self.lock_against = rules.lock.against
        self.suite_dm_on_locks = rules.suite_dm_on_locks
        self.hack_against = rules.hack.against
        self.breach_adds_effect = rules.breach_adds_effect
        self.security_by_level = rules.security_value == "level"
        self.jamming_turns = rules.jamming.turns
        self.evade = rules.attack.evade
        self.smart_to_hit = rules.flight.smart_to_hit
        self.endurance = rules.flight.endurance
        self.sand = _dice(rules.attack.sand)
        self.breach = _dice(rules.hack.breach)
        self.attack_against = rules.attack.against
        self.damaged_mount = rules.attack.damaged_mount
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
        self._difficulties = Steps(
            {0: rules.hack.unguarded}
            | {
                level: program.difficulty or rules.hack.unguarded
                for level, program in rules.software[SECURITY].items()
            }
        )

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


def _dice(throw: Throw) -> tuple[int, int, int]:
    return throw.count, throw.sides, throw.plus


def _by_roll(column: dict[int, System]) -> list[System]:
    steps = Steps(column)
    return [steps.at(roll) for roll in range(13)]


def _sizes(hits: Hits) -> list[int]:
    return [1] * hits.singles + [2] * hits.doubles + [3] * hits.triples
