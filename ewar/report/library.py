"""The library in words: its listing, an entry's sheet, and the comments on a copy of one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ewar import names
from ewar.files import kinds
from ewar.files.edit.fleets import stem
from ewar.files.write.house_rule_list import written
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Computer, Crew, Design, Member
from ewar.model.figures.house_rules import HouseRules
from ewar.names import counted
from ewar.report.check import rig_totals
from ewar.report.text import credits, plain, wrap
from ewar.rules.design.legality import judge_rig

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
    "jump_limit": "jump_limit: 20                  # the Thrust to spend before it can jump away",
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
_LABEL = 13


def listing(entries: Sequence[tuple[str, str, str]]) -> str:
    """Each entry's name, kind and description, under a heading for each kind."""
    widest = max((len(name) for name, _, _ in entries), default=0) + 4
    shelves: dict[str, list[str]] = {}
    for name, kind, about in entries:
        line = wrap(about, f"  {name}".ljust(widest), " " * widest)
        shelves.setdefault(kind, []).append(line.rstrip())
    return "\n\n".join("\n".join([f"{kind.title()}s", *lines]) for kind, lines in shelves.items())


def sheet(design: Design, rules: HouseRules) -> str:
    """A design whose tech levels are filled in, as a GM reads it."""
    lines = [plain(design.name), *([wrap(design.note)] if design.note else []), ""]
    for label, texts in sheet_rows(design, rules).items():
        for index, text in enumerate(filter(None, texts)):
            lines.append(wrap(text, ("" if index else label).ljust(_LABEL), " " * (_LABEL + 2)))
    return "\n".join(lines)


def sheet_rows(design: Design, rules: HouseRules) -> dict[str, list[str]]:
    """The lines under each heading of a sheet. Any of them may be empty."""
    computer, suite, network = design.computer, design.electronics, design.network
    coatings = [word for word in ("reflec", "stealth") if getattr(design, word)]
    tracks = f"Hull {design.hull}, Structure {design.structure}, armour {design.armour}"
    options = "".join(f"/{word}" for word in ("bis", "fib") if getattr(computer, word))
    worn = to_data(design.condition, brief=True)
    return {
        "Hull": [", ".join([f"{design.tons:,} tons; {tracks}", *coatings])],
        "Drives": [f"Thrust {design.thrust}, Jump {design.jump}; {design.fuel:,.10g} tons of fuel"],
        "Electronics": [f"{suite.suite} (TL {suite.tl}, {rules.electronics[suite.suite].dm:+})"],
        "Computer": [f"Model {computer.model}{options} (TL {computer.tl})"],
        "Software": [_tally(computer.software)],
        "Stored": [_tally(computer.stored)],
        "Viruses": [
            f"{v.name} (TL {v.tl}, Strength {v.strength}): {_tally(v.tasks)}"
            for v in computer.viruses
        ],
        "Data": [_tally(computer.data)],
        "Rig": [*rig_parts(computer), rig_totals(judge_rig(computer, rules))],
        "Network": [_tally(host.name for host in network.computers)] if network else [],
        "Turrets": list(_turrets(design)),
        "Bays": [_tally(design.bays)],
        "Screens": [_tally(design.screens)],
        "Ammunition": [", ".join(f"{count:,} {kind}" for kind, count in design.ammunition.items())],
        "Crew": [_complement(design.crew), *map(_member, design.crew.members)],
        "Craft": [_tally(stem(c.name.removeprefix(f"{design.name} ")) for c in design.craft)],
        "Condition": [f"{key}: {written(value)}" for key, value in worn.items()],
        "Price": [] if design.cost is None else [credits(design.cost)],
    }


def rig_parts(computer: Computer) -> list[str]:
    """A line for each case."""
    return [f"{r.case} case, {_tally(r.processors)}, {r.memory} of memory" for r in computer.rig]


def _tally(things: Iterable[object]) -> str:
    counts = Counter(map(str, things))
    return ", ".join(name if count == 1 else f"{count} x {name}" for name, count in counts.items())


def _turrets(design: Design) -> Iterator[str]:
    """One line for each run of like turrets, under the numbers that paths and orders use."""
    first = 1
    for number, turret in enumerate(design.turrets, 1):
        if design.turrets[number : number + 1] != (turret,):
            span = str(number) if number == first else f"{first}-{number}"
            yield f"{span}: {_tally(turret) or 'empty'}"
            first = number + 1


def _complement(crew: Crew) -> str:
    if crew.only:
        return "only those named"
    counts = ((crew.marines, "marine"), (crew.passengers, "passenger"))
    size = [f"{crew.size} or as many more as its posts need"] if crew.size else []
    others = [counted(count, noun) for count, noun in counts if count]
    return ", ".join([*size, f"skill {crew.skill}", *others])


def _member(member: Member) -> str:
    skills = ", ".join(f"{skill} {level}" for skill, level in member.skills.items())
    return f"{member.name} ({_tally(member.post)})" + (f": {skills}" if skills else "")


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
