"""The forces that fought, in a few lines each, so that a GM can see that they are those meant."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ewar.files.edit.fleets import stem
from ewar.files.write.house_rule_list import differences, written
from ewar.files.write.to_data import to_data
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Computer, Condition, Design
from ewar.names import counted
from ewar.whatif.findings import Variant

if TYPE_CHECKING:
    from ewar.model.definitions.hack import Hacker, HackScenario


def forces(variant: Variant) -> dict[str, list[str]]:
    """The setting and then each side, with a line for each kind of ship that it has."""
    scenario = variant.scenario
    rules = [f"house rule {each}" for each in differences(scenario.house_rules)]
    limit = f"up to {counted(scenario.turn_limit, 'turn')}"
    start = f"From turn {variant.from_turn} of the replay" if variant.from_turn else ""
    if not isinstance(scenario, Scenario):
        setting = f"{start or 'A hack'} under {scenario.intrusion} rules, {limit}"
        return {setting: rules} | _hack(scenario)
    setting = f"{start or f'Opening at {scenario.range} range'}, {limit}"
    sides = scenario.sides.items()
    return {setting: rules} | {
        f"{name} ({_aims(side)})": list(_fleet(side)) for name, side in sides
    }


def changed_forces(baseline: Variant, variant: Variant) -> list[str]:
    """The lines of a variant's forces that the baseline's lack, cut down to what is new."""
    before, after = (
        [line for heading, lines in forces(each).items() for line in (heading, *lines)]
        for each in (baseline, variant)
    )
    known = {who: what.split("; ") for who, _, what in (line.partition(": ") for line in before)}

    def news(line: str) -> str:
        who, _, what = line.partition(": ")
        new = "; ".join(part for part in what.split("; ") if part not in known.get(who, ()))
        return f"{who}: {new}" if new else line

    return [news(line) for line in after if line not in before]


def _aims(side: SideDefinition) -> str:
    until = f"to turn {side.until_turn}" if side.until_turn else None
    goal = " ".join(filter(None, (side.goal, side.data, until)))
    aims = [f"goal {goal}", f"doctrine {side.doctrine.name}"]
    aims += [f"allied with {ally}" for ally in side.allies] + ["in ambush"] * side.ambush
    return ", ".join(aims)


def _fleet(side: SideDefinition) -> Iterator[str]:
    yield from _ships(side.ships, "")
    for wave in side.reinforcements:
        call = f"{counted(wave.after_call or 0, 'turn')} after a distress call"
        yield from _ships(wave.ships, f", on turn {wave.turn}" if wave.turn else f", {call}")


def _ships(designs: Iterable[Design], when: str) -> Iterator[str]:
    alike: dict[tuple[str, str], list[Design]] = {}
    for design in designs:
        alike.setdefault((stem(design.name), _fittings(design)), []).append(design)
    for (name, fittings), ships in alike.items():
        yield f"{f'{len(ships)} x {name}' if ships[1:] else ships[0].name}{when}: {fittings}"
    craft = [each for ships in alike.values() for ship in ships for each in ship.craft]
    if craft:
        yield from _ships(craft, ", carried")


def _fittings(design: Design) -> str:
    electronics, crew = design.electronics, design.crew
    weapons = Counter([*(weapon for turret in design.turrets for weapon in turret), *design.bays])
    named = [member.name for member in crew.members]
    parts = [
        [f"{design.tons:,} tons", f"armour {design.armour}", f"Thrust {design.thrust}"],
        [f"{count} x {weapon}" for weapon, count in weapons.items()] or ["unarmed"],
        [f"{electronics.suite} electronics{_raised(electronics.tl)}"],
        _computer(design.computer),
        [*named, "nobody else" if crew.only else f"crew skill {crew.skill}"],
        [counted(crew.marines, "marine")] * bool(crew.marines),
        [f"can jump from turn {design.can_jump_from_turn}"] * bool(design.can_jump_from_turn),
        ["starts damaged"] * (design.condition != Condition()),
    ]
    return "; ".join(", ".join(part) for part in parts if part)


def _computer(computer: Computer) -> list[str]:
    return [
        f"Model {computer.model}{_raised(computer.tl)}",
        *[f"unfamiliar {computer.unfamiliar}"] * bool(computer.unfamiliar),
        *map(str, computer.software),
        *(f"virus {virus.name}" for virus in computer.viruses),
    ]


def _raised(tl: int | None) -> str:
    return "" if tl is None else f" at TL {tl}"


def _hack(scenario: "HackScenario") -> dict[str, list[str]]:
    intruder, defender = scenario.sides
    hackers = (scenario.hacker, *scenario.helpers)
    return {
        f"{intruder} (goal {' and '.join(map(str, scenario.goal))})": [
            _hacker(each) for each in hackers
        ],
        f"{defender} ({scenario.owner})": [
            f"{host.name}: {counted(len(host.programs), 'program')}, "
            + counted(len(host.countermeasures), "countermeasure")
            for host in scenario.network.computers
        ],
    }


def _hacker(hacker: "Hacker") -> str:
    parts = [f"Computers {hacker.computers}, Int {hacker.int}"]
    parts += [
        f"{key.replace('_', ' ')} {written(value)}"
        for key, value in to_data(hacker.native, brief=True).items()
    ]
    if own := hacker.computer:
        kind = f"{f'TL {own.tl} ' if own.tl else ''}{'cyberdeck' if own.cyberdeck else 'computer'}"
        parts.append(f"a {kind} with {counted(len(own.programs), 'program')}")
    return f"{hacker.name}: {'; '.join(parts)}"
