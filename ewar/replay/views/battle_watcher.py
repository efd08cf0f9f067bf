"""What a side of a battle knows of each ship, and what it learns as the battle goes on."""

from attrs import evolve

from ewar.model.definitions.scenario import friends_of
from ewar.model.record import kinds
from ewar.model.record.events import Event, Json
from ewar.replay.format.replay import Replay, leg_at, legs
from ewar.replay.views import disclosure
from ewar.replay.views.disclosure import only
from ewar.replay.views.watcher import VERDICT, Watcher
from ewar.rules.signals.jamming import JAM_EVENT
from ewar.rules.turn.fates import ENDS


class BattleWatcher(Watcher):
    def __init__(self, replay: Replay, side: str) -> None:
        super().__init__(replay, side, replay.header["scenario"]["sides"])
        self._secrets: dict[str, list[str]] = {}
        """What it has found out about each enemy."""
        self._jammed: set[str] = set()
        self._gone: dict[str, Json] = {}
        """Each ship that has left the fight, as it was last seen."""

    def camp(self, turn: int) -> tuple[str, ...]:
        """A branch may have changed its allies."""
        sides = leg_at(self.header, turn)["scenario"]["sides"]
        camps = friends_of({name: side["allies"] for name, side in sides.items()})
        return camps.get(self.side, (self.side,))

    def entry(self, name: str) -> Json | None:
        ship: Json = self.true["ships"][name]
        if name in self.friends:
            return disclosure.own_ship(ship, self.friends)
        if not ship["joined"]:
            return None
        learned = ship["revealed"].get(self.side, ())
        return disclosure.enemy_ship(ship, self.friends, learned, name in self._jammed)

    def see(self, event: Event) -> list[Event]:
        """After the event comes whatever the side learned by it."""
        touched = event.changes.get("ships", {})
        jams = JAM_EVENT.matches(event) and event.result == "success" and bool(event.target)
        if jams and self.side in event.seen_by:
            self._jammed.add(event.target)
            ships = touched | {event.target: touched.get(event.target, {})}
            event = evolve(event, changes=event.changes | {"ships": ships})
        seen = super().see(event)
        for name in self.state["ships"] if kinds.TURN_EVENT.matches(event) else touched:
            if name not in self.friends and (facts := self._news_of(name, event.turn)):
                kind, sides = kinds.LEARNED_EVENT.name, (self.side,)
                seen.append(Event(event.turn, kind, event.phase, name, facts=facts, seen_by=sides))
        return seen

    def _news_of(self, name: str, turn: int) -> Json | None:
        secrets = self.true["ships"][name]["revealed"].get(self.side, [])
        before, self._secrets[name] = self._secrets.get(name, []), secrets
        if secrets == before:
            return None
        design = next(each for each in leg_at(self.header, turn)["ships"] if each["name"] == name)
        old, new = (disclosure.software_shown(design, each) for each in (before, secrets))
        facts: Json = {"secrets": secrets, "software": [each for each in new if each not in old]}
        shown, at_sight = (disclosure.design_shown(design, False, each) for each in (secrets, ()))
        return facts if shown == at_sight else facts | {"design": shown}

    def setting(self, leg: Json) -> Json:
        """An enemy's design is what its class shows. Any more comes in `learned` events."""
        opening, sides = legs(self.header)[0]["scenario"], {}
        for name, side in opening["sides"].items():
            aims = ("goal", "data", "until_turn") if name in self.state.get("sides", ()) else ()
            ships = [only(ship, ["name"]) for ship in side["ships"]]
            sides[name] = only(side, ("range", *aims)) | {"ships": ships}
        known = self.state["ships"]
        designs = [
            self._gone.get(name) or disclosure.design_shown(ship, name in self.friends)
            for ship in leg["ships"]
            if (name := ship["name"]) in known
        ]
        self._gone = {it["name"]: it for it in designs if known[it["name"]]["fate"] in ENDS}
        return {"scenario": only(opening, ("name", "range")) | {"sides": sides}, "ships": designs}

    def ending(self, outcome: Json, seen: list[Event]) -> Json:
        known, secrets = self.state["ships"], self._secrets
        ships = [
            disclosure.result_shown(ship, known[name], name in self.friends, secrets.get(name, ()))
            for ship in outcome["ships"]
            if (name := ship["name"]) in known
        ]
        return only(outcome, VERDICT) | {"ships": ships}
