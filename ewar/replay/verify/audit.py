"""Verifying a replay: which checks were made, and what each found."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, Literal, NamedTuple

from ewar.errors import InputError
from ewar.files.load import from_data, source_of
from ewar.files.write.house_rule_list import differences
from ewar.files.write.to_data import to_data
from ewar.games import Encounter, engine_for
from ewar.model.decisions import Thrown
from ewar.model.definitions.ship import Design
from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import BRANCH_EVENT, EDIT_EVENT, PAUSED_EVENT
from ewar.model.record.log import Log
from ewar.replay.edits import start_edited
from ewar.replay.format.jsonl import event_data
from ewar.replay.format.replay import Replay, legs, named, scenario_of
from ewar.replay.start.rerun import Feed, state_of
from ewar.replay.verify.continuity import CUT_SHORT, breaks, mismatch
from ewar.replay.verify.rigs import rig_problems
from ewar.version import RULES_VERSION, VERSION

_MOST_PROBLEMS: Final = 20
_AGAIN: Final = "playing it again gives"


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
    def whole(self) -> bool:
        """Whether every check was made."""
        return all(check.status != "skipped" for check in self.checks)

    @property
    def problems(self) -> list[str]:
        return [problem for check in self.checks for problem in check.problems]


def verify(replay: Replay) -> Verification:
    """Raises InputError only for a replay too malformed to be checked."""
    if replay.side is not None:
        raise replay.error("one side's view cannot be verified; use the whole replay")
    headers = legs(replay.header)
    scenarios = [scenario_of(header, replay.file) for header in headers]
    listed = [[from_data(Design, it, replay.file, 1) for it in each["ships"]] for each in headers]
    rigs = [p for leg in zip(scenarios, listed, strict=True) for p in rig_problems(*leg)]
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


def require_sound(replay: Replay) -> None:
    """Raises InputError if a replay fails a check, as would all that was made from it.

    One that is only cut short is sound as far as it goes. What is wrong may be a secret, and
    players may be reading, so it is left to `verify` to say.
    """
    if verify(replay).standing == "failed":
        raise replay.error("this replay is damaged or edited; 'ewar replay verify' says where")


def _judged(name: str, claim: str, problems: Iterable[str]) -> Audit:
    found = tuple(islice(problems, _MOST_PROBLEMS))
    return Audit(name, "failed" if found else "passed", claim, found)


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
        found = _first_difference(replay, scenarios)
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


def _first_difference(replay: Replay, scenarios: list[Encounter]) -> str:
    """The first event that differs, or "". There is a scenario for each of the replay's legs.

    A leg that was played under other rules is passed over.
    """
    headers, events = legs(replay.header), replay.events
    branches = [place for place, event in enumerate(events) if BRANCH_EVENT.matches(event)]
    turns = [header.get("from_turn", 1) for header in headers]
    if turns != [1, *[events[place].turn for place in branches]]:
        return "the header and the events differ on where it branches"
    starts, ends = [0, *[place + 1 for place in branches]], [*branches, len(events)]
    for header, scenario, start, end in zip(headers, scenarios, starts, ends, strict=True):
        playable = header["rules"] == RULES_VERSION
        if playable and (found := _leg(replay, header["seed"], scenario, range(start, end))):
            return found
    return ""


def _leg(replay: Replay, seed: int, scenario: Encounter, places: range) -> str:
    inputs = replay.events[places.start : places.stop]
    if not inputs:
        return ""
    recorded = [place for place in places if not PAUSED_EVENT.matches(replay.events[place])]
    expected = (replay.events[place] for place in recorded)
    log = Log(lambda again: event if (event := next(expected, again)) == again else again)
    engine, state = engine_for(source_of(scenario).build()), state_of(inputs[0])
    stopped = "the game is over"
    try:
        game = start_edited(engine, seed, log, Feed(inputs), state, inputs)
        game.play(inputs[-1].turn)
    except InputError as error:
        game, stopped = None, str(error)

    for place, again in zip(recorded, log.events, strict=False):
        if found := _differs(replay.events[place], again):
            return f"{replay.where(place)}: {found}"
    if len(recorded) > len(log.events):
        return f"{replay.where(recorded[len(log.events)])} does not happen: {stopped}"
    last = places.stop == len(replay.events)
    if last and replay.outcome is None:
        return ""
    if len(log.events) > len(recorded):
        missing = log.events[len(recorded)]
        return f"after {replay.where(recorded[-1])}, {named(missing)} is missing"
    if game is None:
        return stopped
    if (game.outcome is not None) != last:
        return f"the game {'goes on' if last else 'is over'} after turn {game.turn}"
    if last and (found := mismatch(replay.outcome, to_data(game.result()), _AGAIN)):
        return f"in the outcome, {found}"
    return ""


def _differs(event: Event, again: Event) -> str:
    if event is again:
        return ""
    if named(event) != named(again):
        cause = "a line is missing, added or out of place, or an earlier input was changed"
        return f"{_AGAIN} {named(again)} here, so {cause}"
    return mismatch(event_data(event), event_data(again), _AGAIN)
