"""What a branch's changes do to the state that it loads. None is ever dropped in silence."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from attrs import evolve

from ewar import names
from ewar.files.load import source_of
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.record.events import Json
from ewar.model.terms import BANDS, Fate
from ewar.replay.start.ship_condition import as_it_stands, resized, restated

_RUNNING_TOTALS: Final = ("condition", "ammunition", "ammo", "data")
"""The keys of a design for which a state has figures of its own."""


def amended(state: Json, old: Scenario, new: Scenario, changes: Sequence[str]) -> Json:
    """The state under a changed scenario.

    A condition, a stock of ammunition or a range that is set is set as of this turn.
    """
    before, after = _by_name(old), _by_name(new)
    ships = dict(state["ships"])
    for name in ships.keys() & after.keys():
        ships[name] = resized(ships[name], before[name], after[name])

    def standing(design: Design) -> Design:
        return as_it_stands(design, ships[design.name]) if design.name in ships else design

    # Setting a figure back to what the scenario opened with changes no scenario, so the same
    # changes are also made to the ships as they stand.
    passes = [(before, after)]
    if totals := _only(changes, _RUNNING_TOTALS):
        worn = _refitted(new, standing)
        passes.append((_by_name(worn), _by_name(source_of(worn).build(totals))))
    for was, now in passes:
        for name in ships.keys() & was.keys() & now.keys():
            enemies = (other for other in ships if ships[other]["side"] != ships[name]["side"])
            ships[name] = restated(ships[name], was[name], now[name], next(enemies, name))
    return state | {"ships": ships, "ranges": _ranges(state, old, new, changes)}


def too_late(state: Json, old: Scenario, new: Scenario) -> Iterator[str]:
    """Each change that could only have mattered before the state's turn."""
    turn, before, after = state["turn"], _by_name(old), _by_name(new)
    for name, side in new.sides.items():
        was = old.sides.get(name, evolve(side, ambush=False, reinforcements=()))
        if side.ambush != was.ambush:
            yield f"{name}'s ambush is a matter of turn 1"
        for wave in side.reinforcements:
            waiting = not state["ships"].get(wave.ships[0].name, {}).get("joined")
            if waiting and wave.turn is not None and wave.turn < turn:
                yield f"{name}'s reinforcements would have come on turn {wave.turn}"
            moved = all((wave.turn, wave.range) != (w.turn, w.range) for w in was.reinforcements)
            if moved and not waiting:
                yield f"{name}'s reinforcements have already come"
    if before.keys() - after.keys() and after.keys() - before.keys():
        lost = next(name for name in before if name not in after)
        yield f"{lost} has fought under that name (add other ships beside it)"
    changed = [name for name in before if after.get(name, before[name]) != before[name]]
    if changed and all(state["ships"][name]["fate"] != Fate.FIGHTING for name in changed):
        yield f"{changed[0]} is already out of the fight"


def _ranges(state: Json, old: Scenario, new: Scenario, changes: Sequence[str]) -> list[list[int]]:
    """A range that is set starts afresh, with no Thrust built up toward the next band."""
    paths = [steps for steps in map(_steps, _only(changes, ("range",))) if not _is_table(steps)]
    everywhere = any(len(steps) == 1 for steps in paths)
    named = {names.key(step) for steps in paths for step in steps}
    sides = [ship["side"] for ship in state["ships"].values()]
    ranges = []
    for first, second, band, progress in state["ranges"]:
        to = new.range if everywhere else None
        for one, other in ((sides[first], sides[second]), (sides[second], sides[first])):
            own = new.sides[one].range.get(other) if one in new.sides else None
            if own and (own != old.sides[one].range.get(other) or names.key(one) in named):
                to = own
        ranges.append([first, second, *((band, progress) if to is None else (BANDS.index(to), 0))])
    return ranges


def _is_table(steps: list[str]) -> bool:
    return any(names.match(step, ("house_rules", "reinforcements", "doctrine")) for step in steps)


def _steps(change: str) -> list[str]:
    return change.partition("=")[0].split(".")


def _only(changes: Sequence[str], keys: tuple[str, ...]) -> list[str]:
    """The changes whose paths go through one of these keys."""
    return [each for each in changes if any(names.match(step, keys) for step in _steps(each))]


def _by_name(scenario: Scenario) -> dict[str, Design]:
    return {design.name: design for design in scenario.designs()}


def _refitted(scenario: Scenario, refit: Callable[[Design], Design]) -> Scenario:
    def each(designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return tuple(evolve(refit(design), craft=each(design.craft)) for design in designs)

    sides = {
        name: evolve(
            side,
            ships=each(side.ships),
            reinforcements=tuple(evolve(w, ships=each(w.ships)) for w in side.reinforcements),
        )
        for name, side in scenario.sides.items()
    }
    return evolve(scenario, sides=sides)
