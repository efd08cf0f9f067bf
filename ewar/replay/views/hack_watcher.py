"""What the intruder, or the network's owner, knows of a hack and of how it ended."""

from typing import Final

from attrs import evolve

from ewar.errors import InputError
from ewar.hack.engine import LEAVES_EVENT
from ewar.intrusion.core.attempts import STOPPED_EVENT
from ewar.intrusion.core.countermeasures import RECORDED_EVENT
from ewar.intrusion.core.marks import Out
from ewar.model.definitions.hack import DEFENDER, INTRUDER
from ewar.model.record import kinds
from ewar.model.record.events import Event, Json
from ewar.replay.format.replay import Replay
from ewar.replay.views.disclosure import only
from ewar.replay.views.watcher import VERDICT, Watcher

_DEFENCE: Final = ("side", "shell", "alarm", "recorded")
_TITLE: Final = ("name", "intrusion", "owner")
_HACK_SCENARIO: Final = {
    INTRUDER: (*_TITLE, "hacker", "helpers", "rig", "goal", "steps", "time_limit"),
    DEFENDER: (*_TITLE, "network", "response", "officer"),
}


class HackWatcher(Watcher):
    def __init__(self, replay: Replay, side: str) -> None:
        super().__init__(replay, side, _HACK_SCENARIO)

    def entry(self, name: str) -> Json | None:
        """The intruder's entry is what the hacker believes, so all of it is shown."""
        party: Json = self.true["ships"][name]
        if name not in self.friends:
            return None
        return party if self.side == INTRUDER else only(party, _DEFENCE)

    def see(self, event: Event) -> list[Event]:
        """A party is not told the name of the other, at whom its own deeds are aimed."""
        return super().see(evolve(event, target="") if event.ship in self.friends else event)

    def own_facts(self, event: Event) -> Json:
        """A scanner takes down a hacker at a terminal, though not a datacaster's operator."""
        return event.facts if RECORDED_EVENT.matches(event) else super().own_facts(event)

    def setting(self, leg: Json) -> Json:
        return {"scenario": only(leg["scenario"], _HACK_SCENARIO[self.side]), "ships": []}

    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        """A hacker who was fooled by a fake shell leaves believing that the job is done."""
        if self.side == DEFENDER:
            return _defenders_verdict(outcome, seen) | {"ships": []}
        if not (leaving := LEAVES_EVENT.among(seen)):
            raise InputError("this replay is damaged: it ends, but the hacker never leaves")
        hacker = [only(each, ("name", "side", "fate", "crew")) for each in outcome["ships"]]
        return only(leaving[-1].facts, VERDICT) | {"ships": hacker}


def _defenders_verdict(outcome: Json, seen: list[Event]) -> Json:
    """A network's owner knows who won only if it saw the hacker stopped."""
    if any(STOPPED_EVENT.matches(event) or event.result == Out.EJECTED for event in seen):
        return only(outcome, ("winner", "reason")) | {"detail": "the intruder was stopped"}
    bookkeeping = (kinds.TURN_EVENT, kinds.BRANCH_EVENT)
    noticed = any(kinds.kind_of(event) not in bookkeeping for event in seen)
    detail = "what the intruder achieved is not known" if noticed else "nothing was noticed"
    return {"winner": None, "reason": "unknown", "detail": detail}
