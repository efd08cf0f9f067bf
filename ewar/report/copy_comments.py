"""The comments that turn a copied file into a starting point."""

from collections.abc import Iterable

from ewar import names
from ewar.files import kinds

# Each works as it stands, once its `#` is taken off.
_SHIP = {
    "armour": "armour: 2",
    "electronics": "electronics: Basic Military     # the least that a datacaster works with",
    "computer": "computer: {model: 3, software: [Security/2, Intrusion/1]}",
    "turrets": "turrets:                        # one for each 100 tons, of up to three weapons\n"
    "  - [beam laser, sandcaster]",
    "ammunition": "ammunition: {smart missiles: 12, sand: 20}",
    "crew": "crew: {skill: 1}                # the level of everyone not named",
    "crew.members": "crew.members:                   # a skill that a member lacks is at -3\n"
    "  - {name: Ana, post: pilot, dex: 9, skills: {pilot: 2}}",
    "condition": "condition: {hits: {sensors: 1}} # what is already wrong with it",
    "can_jump_from_turn": "can_jump_from_turn: 10          # left out, it cannot jump away",
}
_ENCOUNTER = {
    "range": "range: Long                     # Adjacent, Close, Short, Medium ... Distant",
    "turn_limit": "turn_limit: 60",
    "house_rules": "house_rules:                    # `ewar rules` lists them all\n"
    "  hack.against: 10",
    "variants": "variants:                       # `ewar whatif` compares each with the original\n"
    "  short fight: {turn_limit: 10}",
}
_ADVICE = {
    kinds.SHIP.name: "Give it a name of its own, and list this file under a side's `ships`.",
    kinds.SCENARIO.name: "`ewar run` and `ewar whatif` take this file's name.",
    kinds.RIG.name: "A ship uses it with `rig:` and this file's name, under `computer`.",
    "doctrine": "A side uses it with `doctrine:` and this file's name.",
}


def starting_point(text: str, kind: kinds.FileKind, taken: Iterable[str]) -> str:
    """A file's text between advice and some keys to try. `taken` are those that it has."""
    heading = ["Edit this freely; `ewar check` finds any mistakes.", _ADVICE.get(kind.name, "")]
    offers = {kinds.SHIP: _SHIP, kinds.SCENARIO: _ENCOUNTER}.get(kind, {})
    used = [*taken, *(["crew.members"] if "members:" in text else [])]
    more = [example for key, example in offers.items() if not names.match(key, used)]
    parts = [_commented(filter(None, heading)), text.strip("\n")]
    if more:
        parts.append(_commented(["More keys to try:", *more]))
    return "\n\n".join(parts) + "\n"


def _commented(blocks: Iterable[str]) -> str:
    return "\n".join(f"# {line}" for block in blocks for line in block.splitlines())
