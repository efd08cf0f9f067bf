"""What a branch's changes do to the state that it loads. None is ever dropped in silence."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import Any, Final, Generic, TypeVar

from attrs import evolve, frozen

from ewar import names
from ewar.battle.engine import BattleEngine
from ewar.battle.ship_fields import SHIP_FIELDS, as_it_stands, resize, restate
from ewar.files.load import source_of
from ewar.games import Encounter
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.game import GameKind
from ewar.model.record.events import Json
from ewar.model.state.ship import Ship
from ewar.model.terms import Fate
from ewar.rules.damage.setters import set_band, take_effect

Amended = TypeVar("Amended", bound=Encounter)

_STORES: Final = [it.name for it in SHIP_FIELDS if it.in_file not in ("", f"condition.{it.name}")]
_RUNNING_TOTALS: Final = ("condition", "ammo", *_STORES)
"""The keys of a design for which a state has figures of its own."""


@frozen
class Amendment(Generic[Amended]):
    """The changes that make an old scenario a new one, at the turn of a saved state."""

    state: Json
    seed: int
    old: Amended
    new: Amended
    changes: Sequence[str]

    def too_late(self) -> Iterator[str]:
        """Each change that could only have mattered before the state's turn."""
        turn, old, new = self.state["turn"], self.old, self.new
        if new.turn_limit < turn:
            yield f"the turn limit of {new.turn_limit} has passed"
        scripts = (("an order", new.orders, old.orders), ("a roll", new.dice, old.dice))
        for what, given, before in scripts:
            for each in given:
                if each.turn < turn and each not in before:
                    yield f"{what} is for turn {each.turn}"

    def amended(self) -> Json:
        """The state under the new scenario."""
        return self.state


class _BattleAmendment(Amendment[Scenario]):
    def too_late(self) -> Iterator[str]:
        yield from super().too_late()
        state, old, new = self.state, self.old, self.new
        turn, before, after = state["turn"], _by_name(old), _by_name(new)
        for name, side in new.sides.items():
            was = old.sides.get(name, evolve(side, ambush=False, reinforcements=()))
            if side.ambush != was.ambush:
                yield f"{name}'s ambush is a matter of turn 1"
            timings = [(wave.turn, wave.range) for wave in was.reinforcements]
            for wave in side.reinforcements:
                waiting = not state["ships"].get(wave.ships[0].name, {}).get("joined")
                if waiting and wave.turn is not None and wave.turn < turn:
                    yield f"{name}'s reinforcements would have come on turn {wave.turn}"
                if not waiting and (wave.turn, wave.range) not in timings:
                    yield f"{name}'s reinforcements have already come"
        if before.keys() - after.keys() and after.keys() - before.keys():
            lost = next(name for name in before if name not in after)
            yield f"{lost} has fought under that name (add other ships beside it)"
        changed = [name for name in before if after.get(name, before[name]) != before[name]]
        if changed and all(state["ships"][name]["fate"] != Fate.FIGHTING for name in changed):
            yield f"{changed[0]} is already out of the fight"

    def amended(self) -> Json:
        """A condition, a stock of ammunition or a range that is set is set as of this turn."""
        old, new, changes = self.old, self.new, self.changes
        battle, before = BattleEngine(new, {}).start(self.seed, state=self.state), _by_name(old)
        ships = {ship.name: ship for ship in battle.ships if ship.name in before}
        for name, ship in ships.items():
            resize(battle, ship, before[name])

        # Setting a figure back to what the scenario opened with changes no scenario, so the same
        # changes are also made to the ships as they stand.
        passes = [(before, _by_name(new))]
        if totals := [each for each in changes if _through(each, _RUNNING_TOTALS)]:
            worn = _as_they_stand(new, ships)
            passes.append((_by_name(worn), _by_name(source_of(worn).build(totals))))
        for was, now in passes:
            for name in filter(now.__contains__, ships):
                restate(battle, ships[name], now[name], was[name])
        _set_ranges([ship for ship in ships.values() if ship.active], old, new, changes)
        for ship in ships.values():
            take_effect(battle, ship)
        return battle.save()


AMENDMENTS: Final[dict[GameKind, type[Amendment[Any]]]] = {
    GameKind.BATTLE: _BattleAmendment,
    GameKind.HACK: Amendment,
}


def _set_ranges(ships: list[Ship], old: Scenario, new: Scenario, changes: Sequence[str]) -> None:
    """A side's own range to another, if it is set, overrides the scenario's."""
    tables = ("house_rules", "reinforcements", "doctrine")
    paths = [_steps(it) for it in changes if _through(it, ["range"]) and not _through(it, tables)]
    everywhere = any(len(steps) == 1 for steps in paths)
    named = {names.key(step) for steps in paths for step in steps}
    for ship, enemy in combinations(ships, 2):
        band = new.range if everywhere else None
        for one, other in permutations((ship.side.name, enemy.side.name)):
            own = new.sides[one].range.get(other)
            was = old.sides[one].range.get(other) if one in old.sides else None
            if own and (own != was or names.key(one) in named):
                band = own
        if band is not None and ship.faces(enemy):
            set_band(ship, enemy, band)


def _steps(change: str) -> list[str]:
    return change.partition("=")[0].split(".")


def _through(change: str, keys: Sequence[str]) -> bool:
    """Whether a change's path goes through one of these keys."""
    return any(names.match(step, keys) for step in _steps(change))


def _by_name(scenario: Scenario) -> dict[str, Design]:
    return {design.name: design for design in scenario.designs()}


def _as_they_stand(scenario: Scenario, ships: dict[str, Ship]) -> Scenario:
    def each(designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return tuple(evolve(worn.get(it.name, it), craft=each(it.craft)) for it in designs)

    worn = {name: as_it_stands(ship) for name, ship in ships.items()}
    sides = {
        name: evolve(
            side,
            ships=each(side.ships),
            reinforcements=tuple(evolve(w, ships=each(w.ships)) for w in side.reinforcements),
        )
        for name, side in scenario.sides.items()
    }
    return evolve(scenario, sides=sides)
