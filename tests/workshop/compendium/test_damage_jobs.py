from fractions import Fraction

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError


@pytest.mark.parametrize(
    ("total", "harm"),
    [
        *((3, "not seriously damaged"), (4, "lightly damaged"), (8, "lightly damaged")),
        *((9, "heavily damaged"), (13, "severely damaged"), (16, "destroyed")),
    ],
)
def test_a_poor_case_resists_with_nothing(total, harm):
    wild = min(5, total - 2)
    work = workshop_job("damage hit", case="poor", damage="3D", dice=f"{wild},total={total - wild}")
    assert work.rolled.outcome.facts == {"excess": total, "harm": harm}


def test_a_higher_strength_roll_means_no_effect():
    work = workshop_job("damage hit", case="standard", damage="1D", dice=[2, 3])
    assert work.rolled.outcome.facts["harm"] == "unharmed"
    assert (work.job.odds["unharmed"], sum(work.job.odds.values())) == (Fraction(3, 7), 1)


@pytest.mark.parametrize(("energy", "strength"), [(False, "4D"), (True, "3D")])
def test_armour_adds_to_strength(energy, strength):
    job = workshop_job("damage hit", case="armored", damage="5D", energy=energy).job
    assert job.check.endswith(f"Strength {strength}")


def test_each_hour_in_a_hot_case_is_safe_31_times_in_36():
    job = workshop_job("damage heat", rig="blair-workstation", hours=3).job
    assert job.chance == Fraction(31, 36) ** 3
    assert job.odds["first, circuit blown"] == (1 - job.chance) / 5


def test_a_cool_case_is_always_safe():
    assert workshop_job("damage heat", case="standard", hours=100, roll=True).job.chance == 1


def test_heat_takes_parts_until_the_machine_stops(tmp_path):
    rig = tmp_path / "rig.yaml"
    rig.write_text("rig: {case: Poor, processors: [Ion, Quark], memory: 2, peripherals: [Holocam]}")
    outcome = workshop_job("damage heat", rig=rig, hours=3, dice="1,1 2 1,4").rolled.outcome
    (left,) = outcome.product.made
    assert (left.processors, left.peripherals) == (("Ion",), ())
    outcome = workshop_job("damage heat", rig=rig, hours=9, dice="1,1 1,1").rolled.outcome
    assert (outcome.product, outcome.time.most) == (None, 2)


def test_a_rig_of_several_machines_needs_one_named():
    with pytest.raises(InputError, match="--machine"):
        workshop_job("damage hit", rig="warship-mainframe", damage="4D")


def test_a_table_of_harm_past_the_limit_is_refused_at_once():
    changes = ["rigs.skills.harm.100000=destroyed"]
    with pytest.raises(InputError, match="limit of 600"):
        workshop_job("damage hit", case="poor", damage="3D", changes=changes)
