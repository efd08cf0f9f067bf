"""Hypothesis strategies for legal scenarios, as the data of their files.

    @given(encounters("random"), seeds)
    def test_something(data, seed):
        scenario = scenario_of(data)

Fleets are small, close and heavily fitted, so that a short battle uses many rules.
"""

import copy
from typing import get_args

from hypothesis import Phase, settings
from hypothesis import strategies as st

from ewar.model.definitions.network_parts import SystemName
from ewar.model.definitions.ship import NEVER_HELD_OFF, VIRUS_SYSTEMS
from ewar.model.figures import equipment
from ewar.model.terms import BANDS, Goal, Post, Screen, Skill

seeds = st.integers(0, 2**48 - 1)
unshrunk = settings(phases=[Phase.generate])
"""A scenario grows from one number, so shrinking a failure would only waste time."""

GMS_EYES = "GM's eyes"

_DATA = ("Charts", "Ledger")
_TASKS = (
    *[f"damage {system}" for system in VIRUS_SYSTEMS],
    *[f"shutdown {system}" for system in VIRUS_SYSTEMS if system not in NEVER_HELD_OFF],
    *[f"{verb} {name}" for verb in ("steal", "erase") for name in _DATA],
    "damage turret 2",
)
_AMMUNITION = ("sand", *[f"{kind} missiles" for kind in equipment.MISSILES])
_WITH_JAMMERS = [name for name, suite in equipment.SUITES.items() if suite.jammers]
_HOT_CASES = ("Poor", "High Power")
_SWITCHES = {
    "breach_adds_effect": False,
    "security_value": "level",
    "virus_target": "difficulty",
    "suite_dm_on_locks": True,
    "high_guard_lasers": True,
    "high_guard_missiles": True,
    "high_guard_ranges": True,
}


def encounters(*doctrines, most_sides=3):
    """Each side has one of these doctrines."""
    # One Random builds the whole scenario: drawing each of its hundreds of fields costs more than
    # fighting the battle, and leans to the empty ships that Hypothesis takes for simplest.
    return st.randoms(use_true_random=True).map(
        lambda random: Shipyard(random).encounter(doctrines, most_sides)
    )


def marked(data):
    """The scenario with each ship's secrets named after it, so that a search finds any leak."""
    data = copy.deepcopy(data)

    def mark(ship):
        tag = f"<{ship['name']}>"
        ship["note"] = GMS_EYES
        for virus in ship["computer"]["viruses"]:
            virus["name"] += tag
        for virus in ship.get("condition", {}).get("viruses", ()):
            virus["name"] += GMS_EYES
        for member in ship["crew"]["members"]:
            for harm in ("wounds", "rads"):
                if member["name"] in (hurt := ship.get("condition", {}).get(harm, {})):
                    hurt[member["name"] + tag] = hurt.pop(member["name"])
            member["name"] += tag
            member["note"] = GMS_EYES
        for craft in ship.get("craft", ()):
            mark(craft)

    for side in data["sides"].values():
        for wave in [side, *side.get("reinforcements", ())]:
            for ship in wave["ships"]:
                mark(ship)
    return data | {"note": GMS_EYES, "turn_limit": min(data["turn_limit"], 8)}


class Shipyard:
    def __init__(self, random):
        self.random = random
        self.number = random.randint
        self.one_of = random.choice
        self.built = 0

    def sometimes(self, one_in=3):
        return self.number(1, one_in) == 1

    def some(self, things, most):
        return self.random.sample(list(things), self.number(0, min(most, len(things))))

    def encounter(self, doctrines, most_sides):
        names = ["Reds", "Blues", "Greens", "Golds"][: self.number(2, most_sides)]
        sides = {name: self.side(doctrines) for name in names}
        if len(names) > 2 and self.sometimes(2):
            sides[names[-1]]["allies"] = [names[0]]
        if self.sometimes():
            sides[names[0]]["range"] = {names[1]: self.band()}
        rules = {name: _SWITCHES[name] for name in self.some(_SWITCHES, 2)}
        if self.sometimes(2):
            # At stock figures few hacks get in, and the rules inside would go untried.
            rules |= {"hack": {"against": 4}, "viruses": {"in_battle": 6}}
        keys = {"range": self.band(), "turn_limit": self.one_of([4, 12, 21])}
        if self.sometimes():
            keys["intrusion"] = self.one_of(get_args(SystemName))
        return keys | {"sides": sides} | ({"house_rules": rules} if rules else {})

    def band(self):
        return self.one_of([*BANDS, *BANDS[:4], BANDS[0]]).value

    def side(self, doctrines):
        ships = [self.ship() for _ in range(self.number(1, 2))]
        ships[0]["computer"]["data"] = list(_DATA)
        goal = self.one_of([*Goal, Goal.DEFEAT, Goal.DEFEAT])
        side = {"ships": ships, "goal": goal.value, "doctrine": self.one_of(doctrines)}
        if goal in (Goal.STEAL, Goal.ERASE) and self.sometimes(2):
            side["data"] = self.one_of(_DATA)
        if goal is Goal.SURVIVE and self.sometimes(2):
            side["until_turn"] = self.number(2, 15)
        if self.sometimes():
            when = {self.one_of(["turn", "after_call"]): self.number(1, 4)}
            side["reinforcements"] = [{"ships": [self.ship()], "range": self.band()} | when]
        if goal is not Goal.ESCAPE and self.sometimes(6):
            side["goal"] = [goal.value, "escape"]
        return side | {"ambush": self.sometimes(5)}

    def ship(self, tons=None):
        self.built += 1
        tons = tons or self.one_of([50, 100, 200, 400, 400, 1000])
        mounts = min(4, max(1, tons // 100))
        bays = self.some(equipment.BAYS, 2) if mounts == 4 and self.sometimes(2) else []
        turrets = [self.turret() for _ in range(self.number(mounts - 1, mounts) - len(bays))]
        casts = any("datacaster" in turret for turret in turrets)
        ship = {
            "name": f"{'Ship' if tons >= 100 else 'Boat'} {self.built}",
            "tons": tons,
            "armour": self.one_of([0, 2, 4, 8, 12]),
            "thrust": self.number(0, 6),
            "jump": self.number(0, 2) if tons >= 100 else 0,
            "electronics": self.one_of(_WITH_JAMMERS if casts else list(equipment.SUITES)),
            "computer": self.computer(),
            "turrets": turrets,
            "bays": bays,
            "screens": [screen.value for screen in self.some(Screen, 2)],
            "ammunition": {kind: self.number(0, 14) for kind in self.some(_AMMUNITION, 4)},
            "crew": self.crew(),
        }
        ship |= dict.fromkeys(self.some(["reflec", "stealth", "unrefined_fuel"], 1), True)
        if ship["jump"] and self.sometimes():
            ship["can_jump_from_turn"] = self.number(1, 12)
        if ship["computer"]["model"] >= 4 and self.sometimes(4):
            ship["network"] = self.network()
        if tons >= 400 and self.sometimes():
            ship["craft"] = [self.ship(self.one_of([10, 50])) for _ in range(self.number(1, 2))]
        return ship | ({"condition": self.condition(ship)} if self.sometimes() else {})

    def turret(self):
        weapons = [*equipment.WEAPONS, "datacaster", "datacaster"]
        return [self.one_of(weapons) for _ in range(self.number(1, 3))]

    def computer(self):
        programs = self.some(equipment.SOFTWARE, 4)
        computer = {
            "model": self.one_of([*equipment.MODELS, 4, 4, 4, 4, 4]),
            "bis": self.sometimes(),
            "unfamiliar": self.one_of([0, 0, 0, 2]),
            "viruses": self.viruses("Carried"),
        }
        if self.sometimes(4):
            rig = {"case": self.one_of(_HOT_CASES), "processors": ["x3200"], "memory": "14D"}
            return computer | {"rig": rig, "software": [f"{name}/1" for name in programs]}
        levels = {name: self.one_of(list(equipment.SOFTWARE[name])) for name in programs}
        return computer | {"software": [f"{name}/{level}" for name, level in levels.items()]}

    def network(self):
        kinds = ["firewall", "drive", "watchdog", "ICE", "information storage"]
        fitted = [*self.some(kinds, 3), "life support"]
        programs = [{"name": f"{kind} 1", "type": kind} for kind in fitted]
        measures = [{"type": kind} for kind in self.some(["alarm", "lockout", "fake shell"], 2)]
        return {
            "terminals": [{"name": "Antenna", "to": ["Core"]}],
            "computers": [{"name": "Core", "programs": programs, "countermeasures": measures}],
        }

    def viruses(self, name):
        return [
            {
                "name": f"{name} {number}",
                "tl": self.one_of([12, 12, 12, 13]),
                "strength": self.number(0, 6),
                "tasks": self.random.sample(_TASKS, self.number(1, 3)),
            }
            for number in range(self.number(0, 2))
        ]

    def crew(self):
        members = [self.member(name) for name in self.some(["Ada", "Bo", "Cy", "Di", "Ed"], 5)]
        return {
            "skill": self.number(0, 4),
            "members": members,
            "only": bool(members) and self.sometimes(),
            "captain": self.sometimes(),
            "marines": self.one_of([0, 0, 1, 4]),
            "size": self.one_of([0, 0, 12]),
            "passengers": self.one_of([0, 0, 2]),
        }

    def member(self, name):
        posts = self.random.sample([post.value for post in Post], self.number(1, 3))
        skills = {skill.value: self.number(0, 4) for skill in self.some(Skill, 9)}
        scores = {trait: self.number(1, 15) for trait in self.some(["dex", "end", "int"], 3)}
        return {"name": name, "post": posts, "skills": skills} | scores

    def condition(self, ship):
        systems = ["sensors", "bridge", "power plant", "fuel", "hold", "computer"]
        systems += ["m-drive"] * bool(ship["thrust"]) + ["j-drive"] * bool(ship["jump"])
        systems += ["turret 1"] * bool(ship["turrets"]) + ["bay 1"] * bool(ship["bays"])
        hurt = [member["name"] for member in ship["crew"]["members"]]
        return {
            "hull": self.number(0, ship["tons"] // 50),
            "hits": {system: self.one_of([1, 1, 2, 3]) for system in self.some(systems, 3)},
            "sensors_off": self.sometimes(5),
            "viruses": self.viruses("Lurker"),
            "wounds": {name: self.number(1, 20) for name in self.some(hurt, 1)},
            "rads": {name: self.number(50, 1100) for name in self.some(hurt, 1)},
        }
