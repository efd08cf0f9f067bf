"""The GM's powers, as they are typed at a table."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from ewar import names
from ewar.errors import InputError
from ewar.model.record.kinds import CALLED_EVENT
from ewar.model.terms import Trait
from ewar.play.settings import GM
from ewar.play.table import Table
from ewar.play.typed_input import matching

HELP: Final = (
    ("set PATH=VALUE", "as in SHIP.hull=3, range=Short or SIDE.goal=escape"),
    ("dm +2 REASON", "on this ship's next check; 'dm WHO +2 REASON' for any"),
    ("check WHO: SKILL", "call for a check, as in 'check Ana: Recon int 10+'"),
    ("say SHIP: WORDS", "speak for its captain"),
    ("reinforce SIDE: SHIP", "a file or a library ship arrives next turn"),
    ("note TEXT", "write in the replay, for the GM alone"),
    ("end SHIP FATE", "end its fight, as in 'end Corsair surrendered'"),
)
_DM: Final = re.compile(r"(?:(.+?)\s+)??([+-]\d{1,9}|^\d{1,9})(?:[\s:,]+(.*))?")

_CHECK: Final = re.compile(r"(.+?)(?:\s+(\d{1,9})\+?)?")


_Power = Callable[[Table, str], str | None]


class _MistypedError(InputError):
    """A command's own form is wrong, which gives nothing away."""


def _addressed(rest: str, example: str) -> tuple[str, str]:
    name, _, words = rest.partition(":")
    if not (name.strip() and words.strip()):
        raise _MistypedError(f"write it with a colon, as in '{example}'")
    return name.strip(), words.strip()


def _set(game: Table, rest: str) -> None:
    path, equals, value = rest.rpartition("=")
    if not equals:
        raise _MistypedError("write it as 'set PATH=VALUE', as in 'set range=Short'")
    game.set(path.strip(), value.strip())


def _dm(game: Table, rest: str) -> None:
    found = _DM.fullmatch(rest.replace("\u2212", "-"))
    if found is None:
        raise _MistypedError("write it as 'dm +2 REASON', or 'dm SHIP -1 REASON'")
    who, value, reason = found[1], int(found[2]), found[3] or ""
    ships, people = zip(*[(it.ship, it.character) for it in game.places()], strict=True)
    if who and matching(who, filter(None, people)) and not matching(who, filter(None, ships)):
        game.give_dm(value, reason, character=who)
    else:
        game.give_dm(value, reason, who)


def _check(game: Table, rest: str) -> str | None:
    who, wanted = _addressed(rest, "check Ana: Recon int 10+")
    found = _CHECK.fullmatch(wanted)
    assert found, "any words will do for a skill"
    skill, _, last = found[1].rpartition(" ")
    trait = names.match(last, Trait) if skill else None
    ship, _, who = who.rpartition(".") if not _is_someone(game, who) else ("", "", who)
    before = len(CALLED_EVENT.among(game.view(game.replay.turns).events))
    game.call_check(who, skill if trait else found[1], trait, int(found[2] or 8), ship or None)
    seen = game.view(game.replay.turns).events
    is_secret = len(CALLED_EVENT.among(seen)) == before and not (game.pending and game.pending.dice)
    return "It is rolled in secret, and 'ewar replay show' has it." if is_secret else None


def _is_someone(game: Table, typed: str) -> bool:
    return bool(matching(typed, [it.character for it in game.places() if it.character]))


def _say(game: Table, rest: str) -> None:
    game.say(*_addressed(rest, "say Corsair: Heave to!"))


def _reinforce(game: Table, rest: str) -> str:
    game.add_ship(*_addressed(rest, "reinforce Pirates: corsair"))
    return "It arrives next turn."


def _end(game: Table, rest: str) -> None:
    ship, _, fate = rest.rpartition(" ")
    if not ship:
        raise _MistypedError("write it as 'end SHIP FATE', as in 'end Corsair surrendered'")
    game.end_fight(ship, fate)


def _discreetly(power: _Power, game: Table, rest: str) -> str | None:
    """On the players' screen a refusal lists no names or limits, since those may be secrets."""
    try:
        return power(game, rest)
    except InputError as error:
        if game.settings.side == GM or not game.refereed or isinstance(error, _MistypedError):
            raise
        cause = re.split(r"[;:]| (?:at most|from|to) \d", error.faults[0].message)[0]
        raise InputError(f"{cause} (--side {GM} would say more)") from None


_POWERS: Final[dict[str, _Power]] = {
    "set": _set,
    "dm": _dm,
    "check": _check,
    "say": _say,
    "reinforce": _reinforce,
    "note": Table.note,
    "end": _end,
}
COMMANDS: Final = {name: partial(_discreetly, power) for name, power in _POWERS.items()}
