"""Exact odds, held to the rulings as icepool works them out, and to the battles themselves."""

from fractions import Fraction

import pytest
from icepool import d6

from ewar import InputError, odds, what_if
from ewar.api.odds import ACTIONS
from support.duels import EXAMPLES, write_duel

MAC, SDB = EXAMPLES / "big-macintosh.yaml", EXAMPLES / "zhodani-sdb.yaml"
TWO = 2 @ d6


def chance(die):
    return Fraction(die.quantity(True), die.denominator())


def chances(die):
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("ships", "expected"),
    [((MAC, SDB), ["13/18", "5/54", "19/54"]), ((SDB, MAC), ["7/12", "1/54", "1/12"])],
)
def test_the_two_ships_of_the_article(ships, expected):
    found = [odds(action, *ships, range="Medium") for action in ("lock", "overload", "hack")]
    assert [each.success for each in found] == list(map(Fraction, expected))


@pytest.mark.parametrize("action", ACTIONS)
def test_every_result_is_accounted_for(action):
    assert sum(odds(action, MAC, SDB).distribution.values()) == 1


def breach(skill, edge):
    """Computers + Int against 12, then 1d6 + Effect + the edge in TL, Intrusion and Security."""
    return (TWO + skill - 12).map(lambda effect: d6 + effect + edge if effect >= 0 else -99)


def test_a_hack_with_a_lock():
    found = odds("hack", MAC, SDB, lock=True)
    words = {-99: "miss"} | dict.fromkeys(range(-9, 0), "hit, but no access")
    expected = breach(3 + 2 + 1, 12 + 3 - 14 - 6).map(lambda n: words.get(n, f"breach of {n}"))
    assert found.distribution == chances(expected)
    assert found.rolls[0].modifiers == (("Computers", 3), ("Int", 2), ("lock", 1))


@pytest.mark.parametrize("action", ["jam", "break"])
def test_the_defender_takes_ties(action):
    assert odds(action, MAC, SDB).success == chance(TWO + 1 + 2 + 4 > TWO + 1 + 4)


def test_each_further_missile_is_harder():
    first, second, third = (TWO + 1 + 4 - further >= 10 for further in range(3))
    stopped = first.if_else(second.if_else(third.if_else(3, 2), 1), 0)
    found = odds("missiles", SDB, MAC, missiles=3)
    assert found.distribution == chances(stopped.map("{} stopped".format, star=False))


def test_an_overload_never_takes_sensors_past_their_second_hit():
    changes = {"first.crew.skill": 9, "second.electronics": "Standard", "second.turrets": []}
    assert (
        list(odds("overload", SDB, MAC, changes=changes | {"second.crew": {}}).distribution)[-1]
        == "2 hits"
    )


def test_an_override_is_as_hard_as_the_targets_security():
    found = odds("override", SDB, MAC, override="Doors")
    assert found.success == chance(TWO + 1 + 1 >= 12)
    assert found.alternatives["records"] == chance(TWO + 1 + 1 >= 8)
    assert found.alternatives["helm"] == chance(TWO + 1 + 1 >= 14)


def test_a_virus_runs_or_else_is_written():
    assert odds("virus", MAC, SDB).success == chance(TWO + 2 + 14 >= 6 + 14)
    assert odds("virus", SDB, MAC).success == chance(TWO + 1 >= 14) == 0


def test_the_officer_and_then_the_ice_try_a_kick_out():
    assert odds("kick-out", MAC, SDB, breach=9).success == chance((TWO + 1 >= 9) | (TWO + 1 >= 9))
    got_in = breach(5, -5).reroll(lambda size: size < 0, depth="inf")
    assert odds("kick out", SDB, MAC).success == chance(got_in <= TWO + 1)


def test_two_lasers_share_a_roll_but_meet_the_armour_apart():
    hits = (TWO - 4).map(lambda damage: 0 if damage <= 0 else 1 if damage <= 4 else 2)
    words = {-1: "miss", 0: "no damage", 1: "1 hit"}
    expected = (TWO + 1 - 1 >= 8).if_else(hits + hits, -1).map(lambda n: words.get(n, f"{n} hits"))
    assert odds("attack", MAC, SDB).distribution == chances(expected)


def test_a_rack_attacks_with_one_missile():
    assert odds("attack", SDB, MAC, mount="4").success == chance(TWO >= 8)
    plain = odds("attack", SDB, MAC, mount="4", changes="first.ammunition={standard missiles: 2}")
    by_effect = {-1: 9, 0: 8} | dict.fromkeys(range(-5, -1), 10) | dict.fromkeys(range(1, 6), 7)
    needed = (TWO + 1 - 8).map(by_effect)
    assert [roll.name for roll in plain.rolls[:2]] == ["launch", "to hit"]
    assert plain.success == chance(needed <= TWO)


def test_damage_in_a_ships_file_is_left_out(tmp_path):
    worn = tmp_path / "worn.yaml"
    worn.write_text(f"use: {MAC}\ncondition: {{hits: {{sensors: 1}}}}")
    assert odds("lock", worn, SDB).success == Fraction(13, 18)
    assert odds("lock", MAC, SDB, changes="first.condition.hits.sensors=1").success == chance(
        TWO >= 8
    )


@pytest.mark.parametrize(
    ("action", "ship", "asked", "cause"),
    [
        ("hack", "free-trader", {}, "need a datacaster"),
        ("jam", "free-trader", {}, "need jammers"),
        ("hak", MAC, {}, "did you mean 'hack'"),
        ("lock", MAC, {"datacaster": 4}, "no datacaster 4"),
        ("missiles", MAC, {"missiles": 0}, "from 1 to"),
        ("virus", MAC, {"virus": "sour apple", "changes": "second.computer.model=5"}, "TL 14"),
        ("hack", MAC, {"changes": "house_rules.hack.breach=100d1000"}, "past the limit"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(action, ship, asked, cause):
    with pytest.raises(InputError, match=cause):
        odds(action, ship, SDB, **asked)


@pytest.mark.parametrize("action", ["lock", "jam", "overload", "hack"])
def test_battles_show_the_same_rates(tmp_path, action):
    order = {"turn": 1, "ship": "Big Macintosh", "order": f"{action} Zhodani SDB", "by": "Doc CJ"}
    unarmed = [{"use": str(ship), "turrets": [["datacaster"]] * 2} for ship in (MAC, SDB)]
    duel = write_duel(tmp_path, *unarmed, range="Medium", turn_limit=1, orders=[order])
    seen = what_if(duel, battles=500, seed=1, jobs=1).variants[0].warfare[0]
    exact = float(odds(action, MAC, SDB).success)
    assert (seen.action, seen.tried) == (action, 500)
    assert seen.worked / 500 == pytest.approx(exact, abs=3 * (exact * (1 - exact) / 500) ** 0.5)
