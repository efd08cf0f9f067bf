"""The library's list, and a ship's sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ewar.files.edit.fleets import stem
from ewar.files.write.house_rule_list import written
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Crew, Design, Member
from ewar.model.figures.house_rules import HouseRules
from ewar.names import counted
from ewar.report.check import rig_totals
from ewar.report.text import columns, credits, plain, wrap
from ewar.rules.design.legality import judge_rig

_LABEL = 13


def listing(entries: Iterable[tuple[str, str, str]]) -> str:
    """Each entry's name, kind and description, under a heading for each kind."""
    entries = list(entries)
    widest = max((len(name) for name, _, _ in entries), default=0) + 4
    shelves: dict[str, list[str]] = {}
    for name, kind, about in entries:
        line = wrap(about, f"  {name}".ljust(widest), " " * widest, to=columns())
        shelves.setdefault(kind, []).append(line.rstrip())
    return "\n\n".join("\n".join([f"{kind.title()}s", *lines]) for kind, lines in shelves.items())


def sheet(design: Design, rules: HouseRules) -> str:
    """A design whose tech levels are filled in, as a GM reads it."""
    lines = [plain(design.name), *([wrap(design.note)] if design.note else []), ""]
    for label, texts in _rows(design, rules):
        for index, text in enumerate(filter(None, texts)):
            lines.append(wrap(text, ("" if index else label).ljust(_LABEL), " " * (_LABEL + 2)))
    return "\n".join(lines)


def _rows(design: Design, rules: HouseRules) -> Iterator[tuple[str, list[str]]]:
    computer, suite = design.computer, design.electronics
    coatings = [word for word in ("reflec", "stealth") if getattr(design, word)]
    tracks = f"Hull {design.hull}, Structure {design.structure}, armour {design.armour}"
    yield "Hull", [", ".join([f"{design.tons:,} tons; {tracks}", *coatings])]
    yield (
        "Drives",
        [f"Thrust {design.thrust}, Jump {design.jump}; {design.fuel:,.10g} tons of fuel"],
    )
    yield "Electronics", [f"{suite.suite} (TL {suite.tl}, {rules.electronics[suite.suite].dm:+})"]
    options = "".join(f"/{word}" for word in ("bis", "fib") if getattr(computer, word))
    yield "Computer", [f"Model {computer.model}{options} (TL {computer.tl})"]
    yield "Software", [_tally(computer.software)]
    yield "Stored", [_tally(computer.stored)]
    yield (
        "Viruses",
        [
            f"{v.name} (TL {v.tl}, Strength {v.strength}): {_tally(v.tasks)}"
            for v in computer.viruses
        ],
    )
    yield "Data", [_tally(computer.data)]
    machines = [
        f"{r.case} case, {_tally(r.processors)}, {r.memory} of memory" for r in computer.rig
    ]
    yield "Rig", [*machines, rig_totals(judge_rig(computer, rules))]
    yield (
        "Network",
        [_tally(host.name for host in design.network.computers)] if design.network else [],
    )
    yield "Turrets", list(_turrets(design))
    yield "Bays", [_tally(design.bays)]
    yield "Screens", [_tally(design.screens)]
    yield (
        "Ammunition",
        [", ".join(f"{count:,} {kind}" for kind, count in design.ammunition.items())],
    )
    yield "Crew", [_complement(design.crew), *map(_member, design.crew.members)]
    yield "Craft", [_tally(stem(c.name.removeprefix(f"{design.name} ")) for c in design.craft)]
    worn = to_data(design.condition, brief=True)
    yield "Condition", [f"{key}: {written(value)}" for key, value in worn.items()]
    yield "Price", [] if design.cost is None else [credits(design.cost)]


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
    size = [f"{crew.size} in all"] if crew.size else []
    others = [counted(count, noun) for count, noun in counts if count]
    return ", ".join([*size, f"skill {crew.skill}", *others])


def _member(member: Member) -> str:
    skills = ", ".join(f"{skill} {level}" for skill, level in member.skills.items())
    return f"{member.name} ({_tally(member.post)})" + (f": {skills}" if skills else "")
