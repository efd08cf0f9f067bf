"""A form's words. Any other key is labelled by its name, and explained by its docstring."""

import re
from typing import Any, Final

from ewar import names
from ewar.fields import meanings
from ewar.model.definitions.doctrine import Doctrine, Morale
from ewar.model.definitions.hack import Hacker, HackScenario, TurnOrder
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_parts import Countermeasure, Host, Program, Terminal
from ewar.model.definitions.scenario import (
    Scenario,
    ScriptedOrder,
    SideDefinition,
    SuppliedDice,
    Wave,
)
from ewar.model.definitions.ship import (
    Computer,
    Condition,
    Crew,
    Design,
    Electronics,
    Member,
    Virus,
)
from ewar.model.terms import Trait
from ewar.rigs.machines import Rig, RigProgram

FOREMOST: Final[dict[type, tuple[str, ...]]] = {
    Computer: ("model", "tl", "software", "viruses", "data"),
    Crew: ("skill", "marines", "captain", "only"),
    Member: ("name", "post", "skills", *(trait.lower() for trait in Trait)),
    Condition: ("hull", "structure", "armour", "fuel", "hits", "wounds"),
    Rig: ("case", "memory", "miniature", "processors", "peripherals", "programs"),
    Hacker: ("name", "computers", "int", "end", "kit", "passwords", "computer"),
    Host: ("name", "tl", "security", "programs", "countermeasures"),
    Program: ("name", "type", "level", "behind"),
    Doctrine: ("name", "priorities", "otherwise", "never", "morale"),
    Terminal: ("name", "to"),
    Countermeasure: ("type", "after"),
    ScriptedOrder: ("turn", "ship", "order"),
    TurnOrder: ("turn", "order"),
    SuppliedDice: ("turn", "ship", "roll", "total"),
    Wave: ("turn", "after_call", "range", "ships"),
}
"""The keys that a record shows at once. Its others are under "More"."""

_LABELS: Final[dict[object, str]] = {
    "tl": "Tech level",
    "cost": "Price in Cr",
    "count": "How many",
    "reflec": "Reflec coating",
    "stealth": "Stealth coating",
    "bis": "Bis (built for jump)",
    "fib": "Fib (hardened)",
    "can_jump_from_turn": "Can jump from turn",
    "intrusion": "Hacking rules",
    "native": "Under other games' rules",
    **dict.fromkeys([(Scenario, "dice"), (HackScenario, "dice")], "Dice rolled at the table"),
    "orders": "Scripted orders",
    (Design, "fuel"): "Tons of fuel",
    (Design, "condition"): "Damage",
    (Design, "craft"): "Carried craft",
    (Electronics, "suite"): "Suite",
    (Computer, "stored"): "Stored programs",
    (Crew, "skill"): "Their skill",
    (Crew, "only"): "Nobody aboard but the characters",
    (Crew, "captain"): "Add a captain if there is none",
    (Crew, "members"): "Characters",
    (Crew, "size"): "Crew in all",
    (Member, "post"): "Posts",
    **{(Condition, key): f"{key.title()} left" for key in ("hull", "structure", "armour", "fuel")},
    (Condition, "hits"): "Hits on systems",
    (Program, "behind"): "Guarded by",
    (Scenario, "range"): "Opening range",
    (SideDefinition, "data"): "Data sought",
    (SideDefinition, "until_turn"): "Hold out until turn",
    (SideDefinition, "ambush"): "Springs an ambush",
    (SideDefinition, "range"): "Its own range from a side",
    (Wave, "turn"): "Arrive on turn",
    (Wave, "after_call"): "Or turns after a call",
    (Doctrine, "otherwise"): "When no priority applies, fight as",
    (Morale, "flee"): "Runs at",
    (Morale, "jump"): "Jumps at",
    (Morale, "surrender"): "Gives up at",
    (Morale, "odds"): "Fears odds of",
    (Hacker, "computers"): "Computers skill",
    (Hacker, "computer"): "Own computer",
    (Hacker, "kit"): "Has a hacking kit",
    (HackScenario, "time_limit"): "Minutes available",
    (HackScenario, "response"): "Minutes after an alarm",
    (HackScenario, "owner"): "Whose network it is",
    (SuppliedDice, "ship"): "Who rolls",
    (Terminal, "to"): "Connects to",
    (Countermeasure, "after"): "After failures",
}
_HINTS: Final[dict[type, dict[str, str]]] = {
    Design: {
        "turrets": "A turret holds up to three weapons. A datacaster is what hacks.",
        "network": "Guards and programs that an intruder must get through. Most ships have none.",
        "condition": "What is already wrong when a battle opens. Leave it blank for a sound ship.",
    },
    Computer: {
        "software": "Intrusion breaks in. Security and ICE keep intruders out.",
        "viruses": "Uploaded once an operator is inside. Each works only on a computer of its TL.",
    },
    Virus: {"tasks": "Such as damage m-drive, shutdown turret or steal Flight Plan."},
    Member: {"skills": "Such as Pilot 2, Computers 1."},
    SideDefinition: {"morale": "The percentage of its ship lost, or “never”. Blank is as usual."},
    Scenario: {"orders": "What a ship does on one turn, whatever its crew would choose."},
    Doctrine: {
        "priorities": "The crew follows the first that applies. Join conditions with “and”.",
        "never": "What the crew will not do unless a priority says so.",
        "morale": "The first three are the percentage of its ship lost. Any may be “never”.",
    },
    ScriptedOrder: {"order": "Such as hold, lock Corsair or hack Corsair."},
    SuppliedDice: {"roll": "Its name, as a replay shows it."},
    HackScenario: {
        "goal": "Copy or erase data, control a program or access a computer.",
        "orders": "What the hacker does on one turn, whatever the plan.",
        "response": "Until the hacker is caught. Blank means that nobody comes.",
    },
    Hacker: {"computers": "As in Traveller. Other games' figures are worked out from it."},
    Network: {"channels": "Write A -- B for a link, or A -> B for one with a command block."},
}
_PLAIN_ENOUGH: Final[dict[type, str]] = {
    object: "tl note cost",
    Design: "ammunition fuel craft",
    Condition: "fuel",
    Crew: "skill only captain",
    Member: "post",
    SideDefinition: "goal",
    Doctrine: "otherwise",
    Hacker: "kit computer",
    RigProgram: "kind",
    Morale: "flee jump surrender odds",
    Wave: "range",
    HackScenario: "time_limit owner",
    Host: "security",
    Program: "level behind",
    Terminal: "to",
    Countermeasure: "after",
}
"""The keys whose labels say enough. Those under `object` are so in any class."""
_ONE: Final[dict[object, str]] = {
    "members": "character",
    "viruses": "virus",
    "priorities": "priority",
    "software": "program",
    "stored": "program",
    "rig": "machine",
    "": "machine",
    "allies": "ally",
    "dice": "roll",
    "data": "item",
    "to": "link",
    "never": "ban",
    "works": "system",
    "knows": "part",
    "reaches": "computer",
    "password_from": "terminal",
    "lost_processors": "machine's number",
    "reinforcements": "wave",
}


def label(cls: type, key: str) -> str:
    worded = _LABELS.get((cls, key)) or _LABELS.get(key)
    return worded or in_words(key)


def in_words(key: str) -> str:
    """`suite_dm_on_locks` becomes `Suite DM on locks`."""
    words = names.capital(key.replace("_", " ").replace("high guard", "High Guard"))
    return re.sub(r"(?i)\b(dm|tl|tne|dc|ice)\b", lambda short: short[0].upper(), words)


def hint(cls: type, key: str) -> str:
    if not key or key in f"{_PLAIN_ENOUGH[object]} {_PLAIN_ENOUGH.get(cls, '')}".split():
        return ""
    return _HINTS.get(cls, {}).get(key) or meanings(cls).get(key, "").replace("`", "")


def one(cls: type, key: str) -> str:
    """What one entry of a list is called."""
    return _ONE.get(key) or key.removesuffix("s").replace("_", " ")


def as_text(data: Any) -> str:
    """Plain data as it is typed into one field."""
    if isinstance(data, list):
        return ", ".join(map(as_text, data))
    if isinstance(data, dict):
        return ", ".join(f"{key} {as_text(each)}" for key, each in data.items())
    return "" if data is None else str(data).lower() if isinstance(data, bool) else str(data)
