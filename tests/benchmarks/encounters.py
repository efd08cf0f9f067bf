"""Encounters such as a GM would write, each grown from a number, and how their battles end."""

import json
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple, get_args

from joblib import Parallel, delayed

from ewar.dice.sources import derived_seed
from ewar.files import kinds
from ewar.files.load import open_text
from ewar.games import engine_for
from ewar.model.definitions.network_parts import SystemName
from ewar.model.figures.equipment import MODELS

TUNING, HELD_OUT = 0, 1_000_000
"""The first number of each set. Doctrine is fitted on the one, and reported on the other."""

BEAM, PULSE, RACK = "beam laser", "pulse laser", "missile rack"
SAND, CASTER = "sandcaster", "datacaster"
TURRETS = (
    *([BEAM], [BEAM], [BEAM, BEAM], [BEAM, BEAM], [BEAM, BEAM, BEAM], [BEAM, SAND]),
    *([PULSE, PULSE], [PULSE, PULSE, PULSE], [PULSE, SAND], ["particle beam"]),
    *([RACK, RACK], [RACK, RACK, RACK], [BEAM, RACK, SAND], [BEAM, RACK]),
)
CASTERS = ([CASTER], [CASTER], [CASTER, CASTER], [BEAM, CASTER], [PULSE, SAND, CASTER])
SUITES = ("Basic Military", "Basic Military", "Advanced", "Very Advanced", "Countermeasures")
RANGES = ("Adjacent", "Close", "Short", "Medium", "Medium", "Long", "Long", "Very Long", "Distant")
GOALS = (
    *[("defeat", "defeat")] * 4,
    *[("capture", "escape")] * 2,
    *[("defeat", "escape"), ("capture", "defeat"), ("defeat", "survive"), ("capture", "survive")],
    *[("steal", "defeat"), ("steal", "escape"), ("erase", "defeat")],
    (["steal", "escape"], "defeat"),
)
TASKS = ("damage power plant", "damage m-drive", "shutdown m-drive", "damage sensors")
DATA = "Ledger"


class Author:
    """Writes the data of a scenario's file."""

    def __init__(self, number):
        self.random = Random(number)
        self.one_of, self.between = self.random.choice, self.random.randint

    def sometimes(self, one_in):
        return self.between(1, one_in) == 1

    def encounter(self):
        goals, tons = self.one_of(GOALS), self.one_of([200, 400, 400, 600, 800, 1200])
        after_data = {"steal", "erase"} & {*([goals[0]] if isinstance(goals[0], str) else goals[0])}
        reds = self.side("Red", goals[0], tons, hackers=bool(after_data))
        blues = self.side("Blue", goals[1], tons * self.random.uniform(0.6, 1.4), hackers=False)
        if after_data:
            reds["data"], blues["ships"][0]["computer"]["data"] = DATA, [DATA]
        for side, enemy in ((reds, blues), (blues, reds)):
            self.arm_with_virus(side["ships"][0], enemy["ships"][0])
        keys = {"name": "Generated", "range": self.one_of(RANGES)}
        if self.sometimes(5):
            keys["intrusion"] = self.one_of(get_args(SystemName))
            self.lay_network(blues["ships"][0])
        return keys | {"sides": {"Reds": reds, "Blues": blues}}

    def side(self, colour, goal, tons, hackers):
        ships = self.one_of([1, 1, 1, 2, 2, 3, 4])
        fleet = [
            self.ship(f"{colour} {n + 1}", tons / ships, hackers and not n) for n in range(ships)
        ]
        side = {"goal": goal, "ships": fleet, "ambush": self.sometimes(8)}
        if goal == "survive":
            side["until_turn"] = self.between(6, 15)
        if "escape" in goal and not self.sometimes(3):
            clear = self.between(4, 12)
            for ship in fleet:
                ship |= {"jump": 1, "can_jump_from_turn": clear}
        if goal == "capture" and not self.sometimes(4):
            fleet[0]["crew"]["marines"] = self.between(2, 8)
        if self.sometimes(3):
            self.seat_party(fleet[0])
        return side

    def ship(self, name, about, hacker):
        hardpoints = max(1, round(about / 100 * self.random.uniform(0.7, 1.3)))
        turrets = [
            self.one_of(TURRETS) for _ in range(self.between(1 + hardpoints // 2, hardpoints + 1))
        ]
        hacker = hacker or self.sometimes(3)
        turrets = [self.one_of(CASTERS)] * hacker + turrets
        software = {"Security": self.between(0, 3), "Intrusion": hacker * self.between(1, 4)}
        software |= {
            each: self.one_of([0, 0, 0, 1, 2]) for each in ("Fire Control", "Evade", "ICE")
        }
        missiles = self.one_of(["smart", "smart", "standard", "nuclear"])
        racks = sum(turret.count(RACK) for turret in turrets[:hardpoints])
        return {
            "name": name,
            "tons": 100 * hardpoints,
            "armour": self.one_of([0, 2, 2, 4, 4, 6, 8]),
            "thrust": self.between(1, 6),
            "electronics": self.one_of(SUITES if hacker else ("Basic Civilian", *SUITES[:3])),
            "computer": {
                "model": self.between(3, 6) if hacker else self.between(2, 5),
                "software": [f"{name}/{level}" for name, level in software.items() if level],
            },
            "turrets": turrets[:hardpoints],
            "ammunition": {"sand": 20, f"{missiles} missiles": racks * self.one_of([4, 8, 12])},
            "crew": {"skill": self.one_of([1, 1, 2, 2, 3]), "marines": self.one_of([0, 0, 0, 4])},
        }

    def arm_with_virus(self, ship, victim):
        if CASTER in ship["turrets"][0] and self.sometimes(2):
            tl, task = MODELS[victim["computer"]["model"]].tl, self.one_of(TASKS)
            virus = {"name": "Worm", "tl": tl, "strength": self.between(1, 4), "tasks": [task]}
            ship["computer"]["viruses"] = [virus]

    def lay_network(self, ship):
        programs = [
            {"name": "Wall", "type": "firewall", "level": self.between(1, 3)},
            {
                "name": "Log",
                "type": "information storage",
                "data": ship["computer"].get("data", []),
            },
            {"name": "Gunnery", "type": "control", "works": ["weapons"]},
            {"name": "Drive", "type": "drive"},
        ]
        ship["computer"]["model"] = max(4, ship["computer"]["model"])
        ship["network"] = {
            "terminals": [{"name": "Antenna", "to": ["Core"]}],
            "computers": [{"name": "Core", "programs": programs}],
        }

    def seat_party(self, ship):
        """A few player characters in place of the crew, most of them with two posts."""
        weapons = ship["turrets"]
        seats = [
            (self.one_of([["pilot"], ["pilot", "captain"]]), ["pilot", "tactics"]),
            (["engineer", "damage control"], ["engineer", "mechanic"]),
            (["sensors operator", "computer officer"], ["sensors", "computers"]),
            *[(["gunner"], ["gunner"]) for turret in weapons if {*turret} != {CASTER}],
            *[([CASTER], ["computers", "sensors", "comms"])]
            * sum(turret.count(CASTER) for turret in weapons),
        ]
        if self.sometimes(2):
            posts, skills = seats.pop(2)
            seats[-1] = (seats[-1][0] + posts, seats[-1][1] + skills)
        ship["crew"] |= {
            "only": True,
            "members": [
                {"name": f"Traveller {n}", "post": posts, "dex": self.between(6, 11)}
                | {
                    "int": self.between(6, 12),
                    "skills": {each: self.between(1, 3) for each in skills},
                }
                for n, (posts, skills) in enumerate(seats, 1)
            ],
        }


def scenario_of(data):
    return open_text(json.dumps(data), kinds.SCENARIO, "generated").build()


@cache
def engine_of(text):
    """The engine for some JSON. Each worker keeps it, with all that its crews have worked out."""
    return engine_for(scenario_of(json.loads(text)))


class Ending(NamedTuple):
    winner: str | None
    reason: str
    lost: dict[str, float]
    """The share of each side's ships that were destroyed."""


def endings(scenario, battles, dice=1, doctrines=None):
    """How each battle of a range ends. Scenarios that are given the same `dice` are paired."""
    engine = engine_for(scenario, doctrines or {})
    for index in battles:
        game = engine.start(derived_seed(dice, index))
        game.play()
        sides = game.sides if game.ships else []
        fates = {each.name: [s.fate for s in each.ships if s.joined] for each in sides}
        lost = {side: each.count("destroyed") / len(each) for side, each in fates.items()}
        yield Ending(game.outcome.winner, game.outcome.reason.value, lost)


def is_open(scenario):
    """Whether each side wins at least a fifth of 40 battles. A rout is known by the first ten."""
    winners = []
    for ending in endings(scenario, range(40), dice=0):
        winners.append(ending.winner)
        if len(winners) == 10 and not {*scenario.sides} <= {*winners}:
            return False
    return all(winners.count(side) >= 8 for side in scenario.sides)


def open_encounter(number):
    """The data of the first encounter, in a series of that number, that either side could win."""
    drafts = (Author(f"{number} {attempt}").encounter() for attempt in count())
    return next(data for data in drafts if is_open(scenario_of(data)))


def open_encounters(first, number):
    return Parallel(-1)(delayed(open_encounter)(first + n) for n in range(number))
