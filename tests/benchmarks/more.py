"""Whether a side that is given more ever fares worse, under `standard`.

python tests/benchmarks/more.py gifts [ENCOUNTERS]
python tests/benchmarks/more.py initiative [DUELS]

Each change is tried on paired dice. One that seems to cost 5 points is tried again on many fresh
ones, and is a fault if it then costs more than it may by two standard errors.
"""

import json
import sys
from copy import deepcopy
from math import sqrt
from statistics import mean, stdev

from encounters import BEAM, CASTER, HELD_OUT, Author, endings, open_encounter, scenario_of
from joblib import Parallel, delayed

from ewar.model.figures.equipment import SOFTWARE

FIRST, FRESH = 150, 1200
PROGRAMS = ("Security", "Intrusion", "ICE", "Fire Control", "Evade", "Auto-Repair")
SECOND_POSTS = ("damage control", "computer officer", "sensors operator", "captain")


def a_post(data, side, author):
    members = data["sides"][side]["ships"][0]["crew"].get("members")
    if members:
        member = author.one_of(members)
        taken = {post for each in members for post in each["post"]}
        member["post"].append(
            author.one_of([each for each in SECOND_POSTS if each not in taken] or ["marine"])
        )


def a_skill_level(data, side, author):
    crew = author.one_of(data["sides"][side]["ships"])["crew"]
    skills = author.one_of(crew["members"])["skills"] if "members" in crew else crew
    skills[author.one_of(list(skills)) if "members" in crew else "skill"] += 1


def a_program(data, side, author):
    software, name = (
        author.one_of(data["sides"][side]["ships"])["computer"]["software"],
        author.one_of(PROGRAMS),
    )
    levels = {each.split("/")[0]: int(each.split("/")[1]) for each in software}
    levels[name] = min(levels.get(name, 0) + 1, max(SOFTWARE[name]))
    software[:] = [f"{each}/{level}" for each, level in levels.items()]


def a_weapon(data, side, author):
    turrets = [turret for ship in data["sides"][side]["ships"] for turret in ship["turrets"]]
    # A weapon beside a lone datacaster would need a gunner, and would tie it to its target.
    roomy = [turret for turret in turrets if len(turret) < 3 and {*turret} != {CASTER}]
    if roomy:
        author.one_of(roomy).append(BEAM)


def a_point_of_armour(data, side, author):
    author.one_of(data["sides"][side]["ships"])["armour"] += 1


def a_turn_of_time(data, side, author):
    """The side's own deadline comes sooner, or its enemy's later."""
    for name, each in data["sides"].items():
        change = -1 if name == side else 1
        for holder, key in [
            (each, "until_turn"),
            *[(ship, "can_jump_from_turn") for ship in each["ships"]],
        ]:
            if key in holder:
                holder[key] += change


def ammunition(data, side, author):
    for ship in data["sides"][side]["ships"]:
        ship["ammunition"] = {
            kind: load + 12 * bool(load) for kind, load in ship["ammunition"].items()
        }


GIFTS = (a_post, a_skill_level, a_program, a_weapon, a_point_of_armour, a_turn_of_time, ammunition)


def wins(data, side, battles, dice):
    return [
        100 * (each.winner == side) for each in endings(scenario_of(data), range(battles), dice)
    ]


def compare(less, more, side, usual):
    """What the change adds to a side's chance, with its standard error."""
    gains = [b - a for a, b in zip(usual, wins(more, side, FIRST, 1), strict=True)]
    if mean(gains) < -5:
        pairs = zip(wins(less, side, FRESH, 2), wins(more, side, FRESH, 2), strict=True)
        gains = [b - a for a, b in pairs]
    return mean(gains), stdev(gains) / sqrt(len(gains))


def with_gifts(number):
    data, found = open_encounter(number), []
    for side in data["sides"]:
        usual = wins(data, side, FIRST, 1)
        for gift in GIFTS:
            # By way of JSON, so that no two ships share a turret.
            more = json.loads(json.dumps(data))
            gift(more, side, Author(f"{number} {side}"))
            if more != data:
                found.append((gift.__name__, f"{number} {side}", *compare(data, more, side, usual)))
    return found


def acting_first(number):
    """A hacker ambushes its enemy, or is ambushed. Both have the same reactions either way."""
    author = Author(f"{number} duel")
    hacker, mark = (author.ship(name, 400, hacker=name == "Ace") for name in ("Ace", "Mark"))
    hacker["computer"]["software"] = [f"Intrusion/{author.between(3, 6)}"]
    hacker["computer"]["model"], hacker["crew"]["skill"] = (
        author.between(5, 7),
        author.between(2, 4),
    )
    mark["crew"]["skill"] = hacker["crew"]["skill"]
    author.arm_with_virus(hacker, mark)
    second = {
        "name": "Duel",
        "sides": {"Hacker": {"ships": [hacker]}, "Target": {"ships": [mark], "ambush": True}},
        "house_rules": {"initiative": {"ambush": 20, "reactions": dict.fromkeys((0, 5, 9, 13), 2)}},
    }
    first = deepcopy(second)
    first["sides"]["Hacker"]["ambush"] = first["sides"]["Target"].pop("ambush")
    usual = wins(second, "Hacker", FIRST, 1)
    return [("acting first", str(number), *compare(second, first, "Hacker", usual))]


def report(trial, number, allowed):
    jobs = (delayed(trial)(HELD_OUT + n) for n in range(number))
    rows = [row for rows in Parallel(-1)(jobs) for row in rows]
    for change in dict.fromkeys(row[0] for row in rows):
        tried = [row[1:] for row in rows if row[0] == change]
        faults = [
            f"{where} {gain:+.1f}" for where, gain, error in tried if gain + 2 * error < -allowed
        ]
        gains = [gain for _, gain, _ in tried]
        figures = f"{len(tried):4} tried, mean {mean(gains):+5.1f}, worst {min(gains):+5.1f}"
        print(f"{change.replace('_', ' '):18}{figures}, {len(faults)} faults", *faults, sep="  ")


if __name__ == "__main__":
    trial, allowed = {"gifts": (with_gifts, 5), "initiative": (acting_first, 0)}[sys.argv[1]]
    report(trial, int(sys.argv[2]) if sys.argv[2:] else 50, allowed)
