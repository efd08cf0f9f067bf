"""Verifying a replay: which checks were made, and what each found."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, Literal, NamedTuple

from ewar.errors import InputError
from ewar.files.load import from_data
from ewar.files.write.house_rule_list import differences
from ewar.games import Encounter
from ewar.model.decisions import Thrown
from ewar.model.definitions.ship import Design
from ewar.model.record.events import Json, Roll
from ewar.model.record.kinds import EDIT_EVENT
from ewar.replay.format.header import legs, scenario_of
from ewar.replay.format.replay import Replay
from ewar.replay.verify.continuity import CUT_SHORT, breaks
from ewar.replay.verify.play_again import first_difference
from ewar.replay.verify.rigs import rig_problems, ship_problems
from ewar.version import RULES_VERSION, VERSION

_MOST_PROBLEMS: Final = 20


def _bad_sums(replay: Replay) -> Iterator[str]:
    for place, event in enumerate(replay.events):
        for roll in event.rolls:
            if slip := _slip(roll):
                yield f"{replay.where(place)}: in {roll.ship}'s {roll.name} roll, {slip}"


def _slip(roll: Roll) -> str:
    if objection := Thrown(roll.rolled, roll.faces).objection(roll.count, roll.sides):
        return objection
    if (roll.faces or not roll.supplied) and sum(roll.faces) != roll.rolled:
        return f"the dice come to {sum(roll.faces)}, not {roll.rolled}"
    total = roll.rolled + sum(modifier.value for modifier in roll.modifiers)
    if total != roll.total:
        return f"the dice and modifiers come to {total}, not {roll.total}"
    effect = None if roll.against is None else total - roll.against
    return "" if effect == roll.effect else f"the Effect is {effect}, not {roll.effect}"


class Audit(NamedTuple):
    name: str
    status: Literal["passed", "failed", "skipped"]
    detail: str
    """What was checked, or why it was not."""
    problems: tuple[str, ...] = ()


class Verification(NamedTuple):
    checks: tuple[Audit, ...]
    finished: bool
    """False if the game is paused, or its replay is cut short."""

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def standing(self) -> Literal["verified", "unfinished", "failed"]:
        """An unfinished replay is sound as far as it goes. It is `ok` unless it is cut short."""
        if set(self.problems) - {CUT_SHORT}:
            return "failed"
        return "verified" if self.finished else "unfinished"

    @property
    def problems(self) -> list[str]:
        return [problem for check in self.checks for problem in check.problems]


def verify(replay: Replay) -> Verification:
    """Raises InputError only for a replay too malformed to be checked."""
    if replay.side is not None:
        raise replay.error("one side's view cannot be verified; use the whole replay")
    headers = legs(replay.header)
    scenarios = [scenario_of(header, replay.file) for header in headers]
    listed = [_ships(header, replay.file) for header in headers]
    rigs = [
        problem
        for scenario, designs in zip(scenarios, listed, strict=True)
        for problem in (*rig_problems(scenario), *ship_problems(designs, scenario.house_rules))
    ]
    disagreements = [p for leg in zip(headers, scenarios, listed, strict=True) for p in _odd(*leg)]
    rolls = [roll for event in replay.events for roll in event.rolls]
    supplied = sum(roll.supplied for roll in rolls)
    table = f" ({supplied:,} from the table, taken on trust)" if supplied else ""
    end = f"its pause in turn {replay.turns}" if replay.paused else "it"
    checks = (
        _judged("rigs", "every rig keeps to the component rules", dict.fromkeys(rigs)),
        _judged("header", "its ships and house rules are its scenario's", disagreements),
        _judged("rolls", f"all {len(rolls):,} add up{table}", _bad_sums(replay)),
        _judged("outcome", f"the events lead from turn to turn, and to {end}", breaks(replay)),
        _played_again(replay, scenarios, legal=not rigs),
    )
    return Verification(checks, finished=replay.outcome is not None)


def _judged(name: str, claim: str, problems: Iterable[str]) -> Audit:
    found = tuple(islice(problems, _MOST_PROBLEMS))
    return Audit(name, "failed" if found else "passed", claim, found)


def _ships(header: Json, file: str) -> list[Design]:
    return [from_data(Design, ship, file, 1) for ship in header["ships"]]


def _odd(header: Json, scenario: Encounter, listed: list[Design]) -> Iterable[str]:
    """The header holds some things twice: once to play from, and once to read."""
    played = {design.name: design for design in scenario.designs()}
    shown = {design.name: design for design in listed}
    for name in {**played, **shown}:
        if played.get(name) != shown.get(name):
            yield f"{name} differs between the header's ships and its scenario"
    if len(listed) > len(shown):
        yield "the header lists a ship twice"
    amended = [str(each) for each in differences(scenario.house_rules)]
    # Another release may have had other stock figures.
    if (header["ewar"], header["rules"]) == (VERSION, RULES_VERSION):
        for rule in sorted(set(amended) ^ set(map(str, header.get("house_rules") or ()))):
            yield f"the header's house rules and its tables differ on {rule}"


def _played_again(replay: Replay, scenarios: list[Encounter], legal: bool) -> Audit:
    name, headers = "played again", legs(replay.header)
    if not legal:
        return Audit(name, "skipped", "an illegal rig cannot be played")
    try:
        found = first_difference(replay, scenarios)
    except InputError as error:
        found = f"it cannot be played: {'; '.join(fault.message for fault in error.faults)}"
    if not found and (others := [leg for leg in headers if leg["rules"] != RULES_VERSION]):
        return Audit(name, "skipped", _under_other_rules(headers, others[-1]))
    claim = f"its seed and recorded inputs give the same {len(replay.events):,} events"
    if edits := len(EDIT_EVENT.among(replay.events)):
        claim += f" ({edits:,} from the GM, taken on trust)"
    return _judged(name, claim, filter(None, [found]))


def _under_other_rules(headers: list[Json], last: Json) -> str:
    """`last` is the last leg that could not be played again."""
    why = f"it was played under rules version {last['rules']}, and these are {RULES_VERSION}"
    if last is headers[-1]:
        return f"{why}, so its dice are not checked against its seed"
    turn = headers[headers.index(last) + 1]["from_turn"]
    return f"before turn {turn} {why}; from there on, its seed and inputs give the same events"
