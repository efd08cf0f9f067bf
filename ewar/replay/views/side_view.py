"""A side's view of a replay: a smaller replay, from which all that it did not know is absent."""

from typing import Final

from ewar.model.record.events import Event, Json
from ewar.model.terms import Secret
from ewar.replay.format.header import legs
from ewar.replay.format.replay import Replay
from ewar.replay.views import disclosure
from ewar.replay.views.disclosure import only
from ewar.replay.views.watcher import Watcher

__all__ = ["Watcher", "side_view"]

_HEADER: Final = ("format", "ewar", "rules", "kind", "house_rules")
_VERDICT: Final = ("turns", "winner", "reason", "detail")
_IN_SIGHT: Final = ("name", "side", "fate", "hull", "structure", "armour", "overloads", "joined")
_IN_THE_RECORDS: Final = ("crew", "patched", "ammunition")


def side_view(replay: Replay, side: str) -> Replay:
    """Raises InputError if there is no such side."""
    if replay.side is not None:
        raise replay.error(f"this is already the view of {replay.side}")
    with replay.trusted():
        watcher = Watcher(replay.header, side, replay.file)
        events = [seen for event in replay.events for seen in watcher.see(event)]
        header = only(replay.header, _HEADER) | {"side": watcher.side}
        outcome = replay.outcome
        if watcher.is_hack:
            scenario = only(replay.header["scenario"], disclosure.HACK_SCENARIO[watcher.side])
            header |= {"scenario": scenario, "ships": []}
            outcome = outcome and _hack_outcome(outcome, events, watcher.side)
        else:
            header |= {"scenario": _scenario(watcher), "ships": _designs(watcher)}
            outcome = outcome and only(outcome, _VERDICT) | {"ships": _results(outcome, watcher)}
    return Replay(header, events, outcome, replay.file)


def _scenario(watcher: Watcher) -> Json:
    opening = legs(watcher.header)[0]["scenario"]
    sides = {}
    for name, side in opening["sides"].items():
        aims = ("goal", "data", "until_turn") if name in watcher.state.get("sides", ()) else ()
        sides[name] = only(side, ("range", *aims)) | {
            "ships": [only(s, ["name"]) for s in side["ships"]]
        }
    return only(opening, ("name", "range")) | {"sides": sides}


def _designs(watcher: Watcher) -> list[Json]:
    """An enemy's is its outline. The rest comes in a `learned` event, if it ever does."""
    return [
        disclosure.own_design(ship) if ship["name"] in watcher.friends else disclosure.outline(ship)
        for ship in watcher.header["ships"]
        if ship["name"] in watcher.state["ships"]
    ]


def _results(outcome: Json, watcher: Watcher) -> list[Json]:
    results = []
    for ship in outcome["ships"]:
        name = ship["name"]
        if (known := watcher.state["ships"].get(name)) is None:
            continue
        shown = only(ship, _IN_SIGHT) | {"hits": known["hits"]}
        if name in watcher.friends:
            viruses = [f"virus {virus['number']}" for virus in known["viruses"]]
            shown |= only(ship, (*_IN_THE_RECORDS, "detail")) | {"viruses": viruses}
        elif Secret.RECORDS in watcher.secrets.get(name, ()):
            shown |= only(ship, _IN_THE_RECORDS)
        results.append(shown)
    return results


def _hack_outcome(outcome: Json, events: list[Event], side: str) -> Json:
    """A hacker who was fooled by a fake shell leaves believing that the job is done."""
    if side != "intruder":
        return {"turns": outcome["turns"], **_defenders_verdict(outcome, events), "ships": []}
    leaving = [event.facts for event in events if event.event == "leaves"]
    believed = only(leaving[-1], ("winner", "reason", "detail"))
    hacker = [only(each, ("name", "side", "fate", "crew")) for each in outcome["ships"]]
    return {"turns": outcome["turns"], **believed, "ships": hacker}


def _defenders_verdict(outcome: Json, events: list[Event]) -> Json:
    """A network's owner knows who won only if it saw the hacker stopped."""
    if any(event.event == "stopped" or event.result == "ejected" for event in events):
        return only(outcome, ("winner", "reason")) | {"detail": "the intruder was stopped"}
    noticed = any(event.event != "turn" for event in events)
    detail = "what the intruder achieved is not known" if noticed else "nothing was noticed"
    return {"winner": None, "reason": "unknown", "detail": detail}
