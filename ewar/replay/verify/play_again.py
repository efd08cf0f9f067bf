"""Playing a replay's recorded inputs again, with no doctrine, and comparing what happens."""

import json

from ewar.errors import InputError
from ewar.files.load import source_of
from ewar.files.write.to_data import to_data
from ewar.games import Encounter, engine_for
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import BRANCH_EVENT, PAUSED_EVENT
from ewar.model.record.log import Log
from ewar.replay.format.header import legs
from ewar.replay.format.replay import Replay, named
from ewar.replay.format.write import event_data, to_line
from ewar.replay.start.rerun import play_again, state_of
from ewar.replay.verify.continuity import mismatch
from ewar.version import RULES_VERSION

_AGAIN = "playing it again gives"


def first_difference(replay: Replay, scenarios: list[Encounter]) -> str:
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
    inputs, log = replay.events[places.start : places.stop], Log()
    if not inputs:
        return ""
    engine = engine_for(source_of(scenario).build())
    state = state_of(inputs[0])
    game, stopped = None, "the game is over"
    try:
        game = play_again(engine, seed, log, state, inputs, last_turn=inputs[-1].turn)
    except InputError as error:
        stopped = str(error)

    recorded = [place for place in places if not PAUSED_EVENT.matches(replay.events[place])]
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
    if event == again:
        return ""
    if named(event) != named(again):
        cause = "a line is missing, added or out of place, or an earlier input was changed"
        return f"{_AGAIN} {named(again)} here, so {cause}"
    return mismatch(_plain(event), _plain(again), _AGAIN)


def _plain(event: Event) -> Json:
    """An event as it would come back from a file."""
    data: Json = json.loads(to_line(event_data(event)))
    return data
