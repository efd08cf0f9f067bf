"""Resolving an encounter, or a branch of a replay, and keeping its replay."""

from pathlib import Path
from typing import Final

from msgspec import field

from ewar.api.run import default_name, run
from ewar.dice.sources import fresh_seed
from ewar.files import disk
from ewar.replay.format.jsonl import Transcript
from ewar.web.jobs.replies import Reply
from ewar.web.jobs.worker import Tell
from ewar.web.layout import address
from ewar.web.subjects import AskedAbout

_FOLDER: Final = Path("replays")


class Resolution(AskedAbout):
    seed: int | None = None
    variant: str | None = None
    changes: tuple[str, ...] = ()
    from_turn: int | None = None
    orders: tuple[str, ...] = ()
    new_dice: bool = False
    """A branch otherwise keeps its replay's seed."""
    drafts: dict[str, str] = field(default_factory=dict)
    """The text of files that are not saved yet."""


def resolve(asked: Resolution, tell: Tell) -> Reply:
    """Play an encounter, or play on from a turn of a replay, as `ewar run` does."""
    with disk.unsaved(asked.drafts):
        played = run(
            asked.named,
            seed=fresh_seed() if asked.new_dice else asked.seed,
            changes=asked.changes,
            variant=asked.variant,
            from_turn=asked.from_turn,
            orders=asked.orders,
        )
    path = disk.save_beside(_FOLDER / default_name(played.replay.header), Transcript(played.replay))
    file, moment = path.as_posix(), f"#turn-{asked.from_turn}" if asked.from_turn else ""
    found = played._replace(path=path).as_data()
    return Reply(found, file=file, go=address("/review", file=file) + moment)
