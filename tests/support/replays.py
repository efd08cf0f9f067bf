"""Replays to test with, and ways to tamper with them."""

import json
from functools import cache

from hypothesis import Phase, settings

import ewar
from ewar.replay.format.jsonl import parse, to_text


def battles(share):
    """Settings for a share of the usual examples. A seed is no simpler for being shrunk."""
    return settings(max_examples=int(settings().max_examples * share), phases=[Phase.generate])


@cache
def played(name="border-incident", seed=1, *changes):
    """A library encounter's replay, as it comes back from its file."""
    return reread(ewar.run(name, seed=seed, changes=changes).replay)


def reread(replay):
    return parse(to_text(replay))


def as_lines(replay):
    """Each line of a replay as data that a test may edit."""
    return [json.loads(line) for line in to_text(replay).splitlines()]


def as_text(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def first(lines, kind):
    return next(line for line in lines if line.get("event") == kind)


def slugfest(red=(), blue=(), **keys):
    """The data of a scenario in which two big ships shoot until the turn limit."""
    ship = {
        "tons": 2000,
        "thrust": 2,
        "turrets": [["particle beam"], ["missile rack", "sandcaster"]],
        "ammunition": {"standard missiles": 20, "sand": 5},
    }
    sides = {
        "Reds": {"doctrine": "stand-and-fire", "ships": [ship | {"name": "Red"} | dict(red)]},
        "Blues": {"doctrine": "stand-and-fire", "ships": [ship | {"name": "Blue"} | dict(blue)]},
    }
    return {"sides": sides, "turn_limit": 5, **keys}
