from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar import InputError, what_if
from ewar.report.whatif.text import as_text
from ewar.whatif.balance import close_in
from ewar.whatif.cut_short import Interrupted
from support.duels import skiff, write_duel

shares = st.integers(2, 98).map(lambda points: points / 100)


@given(st.lists(shares, min_size=1, max_size=40), st.booleans(), shares)
def test_the_search_tries_the_nearest_value_of_a_steady_curve(curve, falling, wanted):
    curve.sort(reverse=falling)
    tried = []
    close_in(len(curve), lambda place: tried.append(curve[place]) or curve[place], wanted)
    assert min(abs(each - wanted) for each in tried) == min(abs(each - wanted) for each in curve)
    assert len(tried) <= 12


def test_no_great_fleet_is_tried_once_a_small_one_is_hopeless():
    tried = []
    close_in(30, lambda place: tried.append(place) or 0.4 / 10**place, 0.7)
    assert max(tried) == 3


def test_the_value_found_is_the_best_of_them_all(tmp_path):
    duel, asked = write_duel(tmp_path), {"battles": 60, "seed": 2}
    every = what_if(duel, vary="Blue.crew.skill=-3..6", **asked).variants[1:]
    best = min(every, key=lambda each: abs(each.wins["Blue"] / 60 - 0.6))
    found = what_if(duel, balance="Blue.crew.skill", side="blue", chance=60, **asked)
    balance = found.comparisons[0].balance
    assert (balance.value, balance.chance) == (best.values[0], best.answers[1].chance)
    assert balance.bracketed


def test_a_chance_out_of_reach_is_said_to_be(tmp_path):
    found = what_if(
        write_duel(tmp_path), balance="Blue Skiff.count=1,2", chance=95, battles=40, seed=1
    )
    assert found.comparisons[0].balance.value == "1"
    assert not found.comparisons[0].balance.bracketed


def test_a_path_that_takes_no_number_asks_for_its_values(tmp_path):
    with pytest.raises(InputError, match="give the values to try"):
        what_if(write_duel(tmp_path), balance="Red.goal")


def test_the_order_in_which_numbers_are_typed_does_not_matter(tmp_path):
    asked = {"battles": 20, "seed": 1, "chance": 70, "jobs": 1}
    jumbled, ordered = (
        what_if(write_duel(tmp_path), balance=f"Red.crew.skill={values}", **asked)
        for values in ("6,-3,5,-2,4,-1,3,0,2,1", "-3..6")
    )
    assert jumbled == ordered


def test_a_path_that_changes_nothing_has_no_answer(tmp_path):
    found = what_if(write_duel(tmp_path), balance="Red Skiff.cost", battles=20, seed=1)
    assert found.comparisons[0].balance.value is None
    assert "Red Skiff.cost made no difference" in as_text(found)


def test_a_value_that_a_hacking_system_forbids_is_passed_over_or_named():
    asked = {"battles": 3, "seed": 1, "jobs": 1}
    found = what_if("efate-bank", balance="hacker.computer.tl", **asked)
    assert found.comparisons[0].balance.tried
    with pytest.raises(InputError, match=r"with hacker\.computer\.tl=7: Handcomp is overloaded"):
        what_if("efate-bank", balance="hacker.computer.tl=7,12", **asked)


def crewed(tmp_path):
    return write_duel(tmp_path, skiff("Red Skiff", crew={"members": [{"name": "Ana"}]}))


def test_a_ceiling_on_deaths_gives_the_nearest_value_that_is_safe_enough(tmp_path):
    asked = {"battles": 40, "seed": 2, "jobs": 1}
    every = what_if(crewed(tmp_path), vary="Red.crew.skill=-3..6", **asked).variants[1:]
    safe = [each for each in every if each.ships[0].crew[0].dead.value <= 0.6]
    assert 0 < len(safe) < len(every)
    found = what_if(crewed(tmp_path), balance="Red.crew.skill=-3..6", chance=2, deaths=60, **asked)
    balance = found.comparisons[0].balance
    assert balance.value in [each.values[0] for each in safe]
    assert balance.chance.value == min(each.wins["Red"] for each in safe) / 40
    assert "-3" in balance.too_deadly
    assert not balance.bracketed
    assert "Every value that is safe enough leaves the chance above 2%." in " ".join(
        as_text(found).split()
    )


def test_the_deaths_at_each_value_stand_beside_its_wins(tmp_path):
    found = what_if(crewed(tmp_path), balance="Red.crew.skill=0,1", battles=20, seed=1, jobs=1)
    answer, _ = as_text(found).split("Baseline\n--", 1)
    assert "A named character dies (Red)  " in answer


def test_a_ceiling_that_no_value_keeps_to_has_no_answer(tmp_path):
    found = what_if(crewed(tmp_path), balance="Blue.crew.skill=3,4", deaths=1, battles=20, seed=1)
    assert found.comparisons[0].balance.value is None
    assert "No value of Blue.crew.skill keeps" in as_text(found)


def test_a_ceiling_on_deaths_needs_a_named_character(tmp_path):
    with pytest.raises(InputError, match="Red has none"):
        what_if(write_duel(tmp_path), balance="Red.crew.skill", deaths=10)


def test_ctrl_c_gives_the_nearest_value_so_far_beside_the_true_baseline(tmp_path):
    calls = count(1)

    def impatient(played, expected):
        if played == expected and next(calls) == 3:
            raise KeyboardInterrupt

    asked = {"balance": "Blue.crew.skill=0,1,2,3", "battles": 40, "seed": 2, "jobs": 1}
    with pytest.raises(Interrupted) as stopped:
        what_if(write_duel(tmp_path), progress=impatient, **asked)
    (known,) = stopped.value.known.comparisons
    assert known.balance.tried == ("0", "1")
    assert (known.baseline.changes, known.answer.values) == ((), (known.balance.value,))
    assert "comes nearest" in " ".join(as_text(stopped.value.known).split())
