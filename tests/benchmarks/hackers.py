"""How well the automatic hacker plays generated hacks, under each of the five systems.

python tests/benchmarks/hackers.py [HACKS [FIRST [SYSTEM...]]]
"""

import json
import sys
from math import sqrt
from random import Random
from statistics import mean, pvariance

from ewar.dice.sources import derived_seed
from ewar.files import kinds
from ewar.files.load import open_text
from ewar.games import engine_for
from ewar.intrusion.core.common_steps import GIVE_UP
from ewar.intrusion.core.record import Means
from ewar.intrusion.core.system import Step
from ewar.model.decisions import Chooser
from ewar.model.definitions.hack import Aim

SCREENING, CONFIRMING = 50, 300
"""The games that pick out a difference, and the fresh ones that then measure it."""
MINUTES = {
    "traveller": (24, 36, 60, 120),
    "tne": (1, 1, 2, 5),
    "d6": (8, 15, 30, 60, 240),
    "rangers": (1, 2, 5, 15),
    "frontiers": (15, 60, 360, 900),
}
HIGHEST_LEVELS = {"traveller": 2, "tne": 10, "d6": 7, "rangers": 3, "frontiers": 3}
MEASURES = ("alarm", "lockout", {"type": "wipe", "after": 1}, "fake shell", "feedback")
TNE_TOOLS = ("wall breaker", "decryptor", "attack", "defence", "stealth")


def generated(system, number):
    """A hack of one to three guards, which may have side doors, hunters and countermeasures."""
    random = Random(f"{system} {number}")
    one_of, perhaps = random.choice, lambda chance=0.5: random.random() < chance
    most, skills = HIGHEST_LEVELS[system], (-2, 1) if system == "d6" else (1, 4)

    def program(name, kind, **more):
        return {"name": name, "type": kind, "level": random.randint(1, most), **more}

    guards = [program(f"Guard {n}", "security") for n in range(one_of((1, 1, 2, 2, 3)))]
    files = {"name": "Files", "type": "data", "data": ["Plans"], "encrypted": one_of((0, 0, 2))}
    programs = [*guards, files, {"name": "Door", "type": "control"}]
    programs += [program("Side", "firewall")] * perhaps(0.3)
    programs += [program("Dog", "watchdog"), program("Ogre", "ICE")] * (
        system == "tne" and perhaps()
    )
    measures = random.sample(MEASURES, one_of((0, 1, 2, 2)))
    box = {"name": "Box", "programs": programs, "countermeasures": measures, "mainframe": True}
    box["complexity"] = random.randint(5, 9)
    tools = [TNE_TOOLS[0], TNE_TOOLS[1], *random.sample(TNE_TOOLS[2:], one_of((0, 1, 2)))]
    tools = [program(kind, kind, level=random.randint(2, 4)) for kind in tools if system == "tne"]
    hacker = {"name": "Ann", "computers": random.randint(*skills), "int": 9, "kit": True}
    hacker["computer"] = {"name": "Own", "tl": one_of((13, 15)), "programs": tools}
    hacker |= {"reaches": ["Box"] * perhaps(0.4), "knows": ["Box"] * perhaps(0.3)}
    hack = {"name": "Generated", "intrusion": system, "hacker": hacker, "turn_limit": 60}
    hack["goal"] = one_of((["copy Plans"], ["control Door"], ["copy Plans", "disable Door"]))
    hack["network"] = {"computers": [box]}
    hack["rig"] = {"case": "Standard", "processors": ["Quark"], "memory": "12D"}
    hack |= {"time_limit": one_of(MINUTES[system])} if perhaps(0.8) else {}
    hack |= {"response": one_of(MINUTES[system])} if perhaps(0.3) else {}
    return hack


def with_more(hack):
    """The same hack with more of one thing, by the name of that thing."""
    hacker, own = hack["hacker"], hack["hacker"]["computer"]
    lacking = [kind for kind in TNE_TOOLS if kind not in [it["type"] for it in own["programs"]]]
    kind = lacking[0] if hack["intrusion"] == "tne" else "intrusion"
    better = own | {"programs": [*own["programs"], {"name": "New", "type": kind, "level": 2}]}
    more = {
        "skill": hack | {"hacker": hacker | {"computers": hacker["computers"] + 1}},
        "program": hack | {"hacker": hacker | {"computer": better}},
    }
    if limit := hack.get("time_limit"):
        more |= {f"time x {n}": hack | {"time_limit": n * limit} for n in (2, 20)}
    return more


class Policy(Chooser):
    """The automatic hacker, but for the choices that a fixed rule overrides."""

    def __init__(self, automatic, rule):
        self.automatic, self.rule = automatic, rule

    def choose(self, decision):
        chosen = self.automatic.choose(decision)
        return self.rule(decision, chosen) or chosen


def likely(decision, wanted):
    steps = [it for it in decision.candidates() if isinstance(it, Step) and wanted(it)]
    return [it for it in steps if decision.allows(it) and decision.chance(it) != 0]


def pace(pick):
    def rule(decision, chosen):
        if chosen.act.purpose is not Means.PASS:
            return None
        ways = likely(decision, lambda it: it.at == chosen.at and it.act.purpose is Means.PASS)
        return pick(ways, key=decision.seconds) if ways else None

    return rule


def press_on(decision):
    """A step that meets a goal if there is one, or else the likeliest way past anything."""
    goals = {("Plans", Aim.COPY), ("Box/Door", Aim.CONTROL), ("Box/Door", Aim.DISABLE)}
    steps = likely(decision, lambda it: (it.subject or it.at, it.act.purpose) in goals)
    steps = steps or likely(decision, lambda it: it.act.purpose is Means.PASS)
    return max(steps, key=lambda it: decision.chance(it) or 1, default=None)


POLICIES = {
    "longest": pace(max),
    "shortest": pace(min),
    "usual": pace(lambda ways, key: ways[0]),
    "never give up": lambda decision, chosen: chosen is GIVE_UP and press_on(decision),
    "no detours": lambda decision, chosen: (
        chosen.act.name in ("attack", "consult", "detect", "clean") and press_on(decision)
    ),
    "always attack": lambda decision, chosen: next(
        iter(likely(decision, lambda it: it.act.name == "attack")), None
    ),
}
RELEVANT = {
    "traveller": ("never give up",),
    "tne": ("never give up", "no detours", "always attack"),
    "frontiers": ("longest", "shortest", "never give up"),
    **dict.fromkeys(("d6", "rangers"), tuple(POLICIES)[:-1]),
}


def wins(hack, games, dice, policy=None):
    engine = engine_for(open_text(json.dumps(hack), kinds.HACK, "generated").build())
    chooser, won = policy and Policy(engine.doctrines(), POLICIES[policy]), []
    for index in range(games):
        game = engine.start(derived_seed(dice, index), None, chooser)
        game.play()
        won.append(100 * (game.outcome.winner == "intruder"))
    return won


def difference(before, after):
    """The points gained on the same dice, and the noise in that: two standard errors."""
    gains = [b - a for a, b in zip(before, after, strict=True)]
    return mean(gains), 2 * sqrt(pvariance(gains) / len(gains))


def measure(hack):
    """Its chance, what the best policy gains, and each loss from having more, with its noise."""
    usual, losses = wins(hack, SCREENING, 1), {}
    tried = {name: mean(wins(hack, SCREENING, 1, name)) for name in RELEVANT[hack["intrusion"]]}
    best = max(tried, key=tried.get)
    worse = {k: it for k, it in with_more(hack).items() if sum(wins(it, SCREENING, 1)) < sum(usual)}
    fresh = wins(hack, CONFIRMING, 2) if worse or tried[best] > mean(usual) else usual
    for name, richer in worse.items():
        losses[name] = difference(wins(richer, CONFIRMING, 2), fresh)
    gained = tried[best] > mean(usual) and difference(fresh, wins(hack, CONFIRMING, 2, best))[0]
    return mean(usual), max(0, gained), best, losses


def report(system, numbers):
    chances, gains, compared, falls = [], [], 0, []
    for number in numbers:
        hack = generated(system, number)
        chance, gain, policy, losses = measure(hack)
        chances.append(chance)
        gains.append((gain, f"{policy}, hack {number}"))
        compared += len(with_more(hack))
        falls += [
            f"{k}, hack {number}: {x:.0f}" for k, (x, noise) in losses.items() if x > 5 + noise
        ]
    most, where = max(gains)
    gained = f"{mean(gain for gain, _ in gains):.1f}, at most {most:.0f}" + f" ({where})" * bool(
        most
    )
    less = f"more is less in {len(falls)} of {compared}"
    line = f"{system:10} wins {mean(chances):3.0f}%; the best policy gains {gained}; {less}"
    print(line, *falls, sep="\n    ", flush=True)


if __name__ == "__main__":
    count, first = [*map(int, sys.argv[1:3]), *(12, 400)[len(sys.argv[1:3]) :]]
    for name in sys.argv[3:] or MINUTES:
        report(name, range(first, first + count))
