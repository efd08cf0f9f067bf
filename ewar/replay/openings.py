"""The way in for every job that plays: a scenario's opening, or a turn of a replay."""

from pathlib import Path

from ewar.errors import InputError
from ewar.files.loading import open_scenario, source_of
from ewar.replay.header import Encounter
from ewar.replay.reading import is_replay, read
from ewar.replay.record import Replay
from ewar.replay.starting import Opening


def opening(ref: "str | Path | Encounter | Replay", from_turn: int | None = None) -> Opening:
    """The opening of a scenario, or a turn of a replay: its first, unless another is given."""
    if isinstance(ref, str | Path) and is_replay(ref):
        ref = read(ref)
    if isinstance(ref, Replay):
        from ewar.replay.branching import Branch  # A plain run does not pay for this import.

        with ref.trusted():
            return Branch(ref, 1 if from_turn is None else from_turn)
    if from_turn is not None:
        raise InputError("--from-turn branches from a replay; 'ewar run' writes one")
    return Opening(open_scenario(ref) if isinstance(ref, str | Path) else source_of(ref))
