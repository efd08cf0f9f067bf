"""What a menu says of each choice: its name, and the figures by which one would choose it."""

from typing import Final

from ewar import names
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.network_parts import game_name
from ewar.model.definitions.scenario import SideDefinition
from ewar.model.definitions.ship import Computer, Design, Electronics
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import Goal
from ewar.report.text import credits
from ewar.rigs.machines import Rig

_GOALS: Final[dict[str, str]] = {
    Goal.DEFEAT: "Defeat the enemy",
    Goal.CAPTURE: "Capture a ship",
    Goal.ESCAPE: "Escape",
    Goal.STEAL: "Steal data",
    Goal.ERASE: "Erase data",
    Goal.SURVIVE: "Hold out",
}


def caption(place: tuple[type, str], choice: str, rules: HouseRules) -> str:
    (cls, key), parts = place, rules.rigs
    if not choice:
        return "Standard" if place == (Doctrine, "otherwise") else "Not set"
    if place == (Electronics, "suite") and (suite := rules.electronics.get(choice)):
        return f"{choice} (DM {suite.dm:+}{', jammers' if suite.jammers else ''})"
    if place == (Computer, "model") and choice.isdecimal():
        model = rules.computers.get(int(choice))
        return f"Model {choice}" + (f" (TL {model.tl}, rating {model.rating})" if model else "")
    if cls is Design and key in ("turrets", "bays"):
        weapon = (rules.weapons if key == "turrets" else rules.bays).get(choice)
        harm = f" ({weapon.damage})" if weapon and weapon.damage.count else ""
        return names.capital(choice) + harm
    if place == (Rig, "case") and (case := parts.cases.get(choice)):
        return f"{choice} (gives {case.output}, {credits(case.cost)})"
    if place == (Rig, "processors") and (chip := parts.processors.get(choice)):
        return f"{choice} (runs {chip.power}, draws {chip.draw}, {credits(chip.cost)})"
    if place == (Rig, "peripherals") and (part := parts.peripherals.get(choice)):
        return f"{names.capital(choice)} (draws {part.draw}, {credits(part.cost)})"
    if key in ("intrusion", "native"):
        return names.capital(game_name(choice))
    if place == (SideDefinition, "goal") and choice in _GOALS:
        return _GOALS[choice]
    return names.capital(choice)
