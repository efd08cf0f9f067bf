"""The picture of a game in play, which is drawn again after every input."""

from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import LEARNED_EVENT, TURN_EVENT
from ewar.replay.format.replay import Replay
from ewar.replay.verify.audit import Verification
from ewar.report.viewer.backing import Reader, backing_for
from ewar.report.viewer.page import disarmed
from ewar.report.viewer.reel import still
from ewar.report.viewer.ties import TYING

_LASTING: Final = {kind.name for kind in (TURN_EVENT, LEARNED_EVENT, *TYING)}
_UNCHECKED: Final = Verification((), finished=False)


def live_reel(shown: Replay, whole: Replay, read: Reader) -> object:
    """Each turn opens with the whole state, so little of those long past need be gone through."""
    recent = shown.turns - 1
    kept = shown._replace(events=[it for it in shown.events if it.turn >= recent or _lasts(it)])
    return disarmed(still(kept, backing_for(kept, whole, _UNCHECKED, read)))


def _lasts(event: Event) -> bool:
    """Whether it may tell what no later state does: who did a thing, or what an intruder saw."""
    changed = event.changes.get("ships", {}).values()
    return event.event in _LASTING or any("access" in it or "viruses" in it for it in changed)
