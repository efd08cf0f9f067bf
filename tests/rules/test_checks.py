import pytest

from support.fights import duel
from support.gambits import LASER, LOCK_ON, member


def test_a_check_is_2d6_and_dms_and_its_effect_is_the_total_less_the_target():
    fight = duel(member("sensors operator", "edu: 9, skills: {sensors: 2}"))
    roll = fight.play("Red: lock Blue", "Red rolls 7 for lock").roll("lock")
    assert (roll.count, roll.sides, roll.total, roll.against, roll.effect) == (2, 6, 10, 8, 2)


@pytest.mark.parametrize(
    ("score", "dm"),
    [(0, -3), (1, -2), (2, -2), (3, -1), (5, -1), (6, 0), (8, 0), (9, 1), (12, 2), (15, 3)],
)
def test_characteristic_dms(score, dm):
    fight = duel(member("sensors operator", f"edu: {score}, skills: {{sensors: 0}}"))
    assert fight.play(*LOCK_ON).roll("lock").effect == dm


@pytest.mark.parametrize(("jack", "dm"), [(0, -3), (1, -2), (3, 0), (4, 0)])
def test_a_missing_skill_is_at_minus_3_less_jack_of_all_trades(jack, dm):
    fight = duel(member("sensors operator", f"skills: {{jack of all trades: {jack}}}"))
    assert fight.play(*LOCK_ON).roll("lock").effect == dm


def test_one_gunner_speciality_counts_as_0_in_the_others():
    fight = duel(f"{LASER}, {member('gunner', 'skills: {capital weapons: 3}')}")
    assert fight.play("Red: fire at Blue").dms("attack") == {}


def test_gunner_serves_bays_too():
    fight = duel(f"bays: [fusion gun], {member('gunner', 'skills: {gunner: 2}')}")
    assert fight.play("Red: fire at Blue", "Red rolls 2 for attack").roll("attack").total == 4


def test_a_natural_2_or_12_is_nothing_special():
    assert duel("crew.skill: 6").play("Red: lock Blue", "Red rolls 2 for lock").worked("lock")
    fight = duel("crew.skill: -1", "stealth: true")
    assert not fight.play("Red: lock Blue", "Red rolls 12 for lock").worked("lock")


@pytest.mark.parametrize(
    ("effect", "dm"), [(-6, -3), (-5, -2), (-2, -2), (-1, -1), (0, 0), (1, 1), (5, 1), (6, 2)]
)
def test_task_chain_dms(effect, dm):
    skill = 2 if effect > 0 else 0
    fight = duel(f"{LASER}, crew.skill: {skill}")
    turn = fight.play(
        "Red: line up", f"Red rolls {8 + effect - skill} for line up", "Red: fire at Blue"
    )
    assert turn.dms("attack").get("lined up", 0) == dm
