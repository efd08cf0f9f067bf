"""Replay pages to test with."""

import json
import re

import ewar
from support.fights import scenario_of
from support.replays import slugfest

HOSTILE = ["</script><img src=x onerror=alert(1)>", "[bold]", "=1+1", "__proto__"]


def reel_of(html):
    """The data that a page's scripts step through."""
    return json.loads(re.search(r'type="application/json">(.*?)</script>', html)[1])


def scripted_duel(**keys):
    """Red locks on in turn 1, and in turn 2 jams Blue. Nobody does anything else but fire."""
    red = {"electronics": "Countermeasures"}
    data = slugfest(red=red) | {
        "range": "Short",
        "orders": [
            {"turn": 1, "ship": "Red", "order": "lock Blue"},
            {"turn": 2, "ship": "Red", "order": "jam Blue"},
        ],
        "dice": [
            {"turn": 1, "ship": "Red", "roll": "lock", "faces": [6, 5]},
            {"turn": 2, "ship": "Red", "roll": "jam", "faces": [6, 6]},
            {"turn": 2, "ship": "Blue", "roll": "resist", "faces": [1, 1]},
        ],
    }
    return ewar.run(scenario_of(data | keys), seed=1).replay


def line_of_battle(ships=20, turns=3):
    sides = {
        "Imperium": {"ships": [{"use": "corvette", "count": ships}]},
        "Zhodani": {"ships": [{"use": "zhodani-sdb", "count": ships}]},
    }
    data = {"sides": sides, "range": "Long", "turn_limit": turns}
    return ewar.run(scenario_of(data), seed=1).replay
