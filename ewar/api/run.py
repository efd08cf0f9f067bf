"""Resolving one encounter."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ewar.files import disk
from ewar.files.fight import Named
from ewar.files.source import Changes
from ewar.games import Encounter
from ewar.model.decisions import Chooser
from ewar.model.record.events import Event, Json
from ewar.model.record.results import Result, ShipResult
from ewar.model.terms import Reason
from ewar.names import slug
from ewar.replay.format.jsonl import SUFFIX, Transcript
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import opening
from ewar.report.story.brief import in_brief, require_one_length
from ewar.report.story.layout import as_paragraph, as_text
from ewar.report.story.passages import passages


class Run(NamedTuple):
    """One playing of an encounter."""

    result: Result
    replay: Replay
    path: Path | None = None
    """Where the replay was written, if it was."""
    lapses: Mapping[str, str] = {}
    """Each scripted order that events made impossible, and why."""

    def __repr__(self) -> str:
        return f"<Run of {self.replay.name}, seed {self.seed}: {self.result.detail}>"

    @property
    def seed(self) -> int:
        return self.result.seed

    @property
    def turns(self) -> int:
        return self.result.turns

    @property
    def winner(self) -> str | None:
        return self.result.winner

    @property
    def reason(self) -> Reason:
        return self.result.reason

    @property
    def ships(self) -> tuple[ShipResult, ...]:
        return self.result.ships

    @property
    def events(self) -> list[Event]:
        return self.replay.events

    def story(self, *, verbose: bool = False, brief: bool = False, from_turn: int = 1) -> str:
        """The encounter as `ewar run` tells it: turn by turn or, if `brief`, in a paragraph."""
        require_one_length(verbose, brief)
        if brief:
            return as_paragraph(self.replay, self.brief())
        told = passages(self.replay.header, self.events)
        since = [passage for passage in told if passage.turn >= from_turn]
        return as_text(self.replay, since, verbose=verbose)

    def brief(self) -> str:
        """The whole encounter in one paragraph, around its turning points."""
        return in_brief(self.replay, passages(self.replay.header, self.events))

    def as_data(self, *, brief: bool = False) -> Json:
        """What `ewar run --json` prints."""
        path, rules = self.path and str(self.path), self.replay.header["house_rules"]
        more = {"replay": path, "house_rules": rules, "lapses": dict(self.lapses)}
        return (self.replay.outcome or {}) | more | ({"brief": self.brief()} if brief else {})

    def save(self, path: str | Path | None = None, *, force: bool = False) -> "Run":
        """Write the replay. With no path, it takes a free name in the working folder."""
        data = Transcript(self.replay)
        if path is None:
            return self._replace(path=disk.save_beside(default_name(self.replay.header), data))
        return self._replace(path=disk.save(path, data, overwrite=force))


def run(
    scenario: "Named | Encounter | Replay",
    *,
    seed: int | None = None,
    replay: str | Path | None = None,
    changes: Changes = (),
    variant: str | None = None,
    from_turn: int | None = None,
    orders: Iterable[str] = (),
    doctrines: Mapping[str, Chooser] | None = None,
    force: bool = False,
) -> Run:
    """Play a scenario, or play on from a turn of a replay. Raises InputError for bad input.

    Without a `seed`, a replay keeps its own and a scenario gets a fresh one. A file is written
    only if `replay` names one. `doctrines` gives some sides, by name, a chooser of your own.
    Each of `orders` is written like "turn 3, Corsair, turret 2: fire at Scout".
    """
    source = opening(scenario, from_turn)
    changes = source.with_orders(changes, orders, variant)
    record, result, lapses = source.start(seed, changes, variant).play(doctrines)
    done = Run(result, record, lapses=lapses)
    return done if replay is None else done.save(replay, force=force)


def default_name(header: Json, *, with_seed: bool = True) -> str:
    """`border-incident-7.jsonl`, or for a branch `border-incident-7-from-3.jsonl`."""
    name = slug(header["scenario"]["name"], "encounter")
    branch = f"-from-{header['from_turn']}" if "from_turn" in header else ""
    seed = str(header["seed"])[:20] if with_seed else "game"
    return f"{name}-{seed}{branch}{SUFFIX}"
