"""Playing on from the start of a turn in a replay, with or without changes."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from ewar.errors import InputError
from ewar.files.load import open_scenario, source_of
from ewar.files.source import Changes, as_typed
from ewar.games import Encounter, engine_for
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import BRANCH_EVENT
from ewar.replay.format.header import leg_at, legs, scenario_of
from ewar.replay.format.read import is_replay, read
from ewar.replay.format.replay import Replay
from ewar.replay.start.branch_changes import AMENDMENTS, Amendment
from ewar.replay.start.opening import Opening, Start
from ewar.replay.verify.continuity import leaps
from ewar.version import RULES_VERSION


class Branch(Opening):
    """The start of a turn in a replay, under the scenario and the seed that it was played with."""

    seed: int

    def __init__(self, replay: Replay, turn: int) -> None:
        if replay.side is not None:
            raise replay.error("one side's view cannot be played on; use the whole replay")
        self.replay, self.turn, self.place = replay, turn, replay.opening(turn)
        if leap := next(leaps(replay._replace(events=replay.events[: self.place + 1])), None):
            raise replay.error(f"this replay is damaged: {leap}")
        self.leg = leg_at(replay.header, turn)
        self.seed = self.leg["seed"]
        self.played = scenario_of(self.leg, replay.file)
        super().__init__(source_of(self.played, replay.file))

    def build(
        self, changes: Changes = (), variant: str | None = None
    ) -> tuple[Encounter, Json | None]:
        changes = as_typed(changes)
        new = self.source.build(changes, variant)
        if self.turn == 1:
            return new, None
        kind = AMENDMENTS[self.replay.kind] if changes else Amendment
        amendment = kind(self.replay.events[self.place].state, self.seed, self.played, new, changes)
        if late := list(amendment.too_late()):
            advice = f"so that change would do nothing from turn {self.turn}; branch earlier"
            raise InputError(*[f"{each}, {advice}" for each in late])
        state = amendment.amended()
        # A state that will not load is found now, and not in the midst of a thousand battles.
        engine_for(new).start(0, state=state)
        return new, state

    def start(self, seed: int, changes: Changes = (), variant: str | None = None) -> Start:
        """A branch keeps the turns before it, and the headers that they were played under."""
        changes = as_typed(changes)
        start = super().start(seed, changes, variant)._replace(file=self.replay.file)
        if not changes and seed == self.seed and self.leg["rules"] == RULES_VERSION:
            return self._unchanged(start)
        return start if start.state is None else self._new_leg(start, changes)

    def under_present_rules(self) -> Start:
        """The same game from this turn on, with a `branch` event to say that the rules changed."""
        return self._new_leg(super().start(self.seed), ())

    def _new_leg(self, start: Start, changes: Sequence[str]) -> Start:
        history, every = self.replay.events[: self.place], legs(self.replay.header)
        earlier = [leg for leg in every if leg.get("from_turn", 1) < self.turn] or every[:1]
        # A branch from where another began replaces it, and so answers for its changes too.
        if history and BRANCH_EVENT.matches(history[-1]):
            changes = [*BRANCH_EVENT.hidden(history.pop())["changes"], *changes]
        said = {"changes": list(changes), "reseeded": start.seed != earlier[-1]["seed"]}
        branch = Event(self.turn, BRANCH_EVENT.name, hidden=said)
        if earlier[-1]["rules"] != RULES_VERSION:
            sides = tuple(start.scenario.sides)
            branch = evolve(branch, facts={"rules": RULES_VERSION}, seen_by=sides)
        header = start.header | {"from_turn": self.turn, "earlier": earlier}
        return start._replace(header=header, history=[*history, branch])

    def _unchanged(self, start: Start) -> Start:
        """Whoever chose the first time, the same choices are made, up to any later branch."""
        replay, every = self.replay, legs(self.replay.header)
        earlier, later = every[: every.index(self.leg)], every[every.index(self.leg) + 1 :]
        ends = later[0]["from_turn"] if later else replay.turns + (replay.outcome is not None)
        inputs = [event for event in replay.events[self.place :] if event.turn < ends]
        header = self.leg | ({"earlier": earlier} if earlier else {})
        return start._replace(header=header, history=replay.events[: self.place], inputs=inputs)


def opening(ref: "str | Path | Encounter | Replay", from_turn: int | None = None) -> Opening:
    """The opening of a scenario, or a turn of a replay: its first, unless another is given."""
    if isinstance(ref, str | Path) and is_replay(ref):
        ref = read(ref)
    if isinstance(ref, Replay):
        return Branch(ref, 1 if from_turn is None else from_turn)
    if from_turn is not None:
        raise InputError("--from-turn branches from a replay; 'ewar run' writes one")
    return Opening(open_scenario(ref) if isinstance(ref, str | Path) else source_of(ref))
