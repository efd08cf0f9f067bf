from fractions import Fraction

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError
from ewar.files.load import load_ship
from ewar.model.definitions.ship import Condition

SHIP = """
name: Hulk
tons: 400
armour: 4
thrust: 2
jump: 1
turrets: [[beam laser]]
crew: {skill: 0}
"""


@pytest.fixture
def repair(tmp_path):
    """Repairs a ship in some condition. Gives the outcome, and the condition that was written."""

    def run(condition, **options):
        hurt, mended = tmp_path / "hurt.yaml", tmp_path / "mended.yaml"
        hurt.write_text(f"{SHIP}condition: {condition}\n")
        work = workshop_job("repair ship", ship=hurt, out=mended, overwrite=True, **options)
        return work, load_ship(mended).condition

    return run


def test_overloaded_sensors_need_only_fuses(repair):
    work, after = repair("{hits: {sensors: 2}}", overloads=2)
    assert (work.rolled, work.job.cost.most, after) == (None, 0, Condition())


@pytest.mark.parametrize(("total", "spares"), [(8, 10_000), (9, 10_000), (10, 8_000), (12, 4_000)])
def test_a_better_repair_uses_fewer_spares(repair, total, spares):
    work, after = repair("{hits: {turret 1: 2}}", dice=f"total={total},4")
    assert (work.job.difficulty, work.job.chance) == (8, Fraction(15, 36))
    assert (work.rolled.outcome.cost.most, work.rolled.outcome.time.most) == (spares, 4)
    assert after.hits == {}


def test_a_failed_repair_costs_only_time_and_may_be_tried_again(repair):
    work, after = repair("{hits: {bridge: 1}}", dice="3,4,2")
    assert (work.rolled.outcome.cost.most, after.hits) == (0, {"bridge": 1})
    work, after = repair("{hits: {bridge: 1}}", tries=3, dice="3,4,2 4,4,5")
    assert (work.rolled.outcome.time.most, after.hits) == (7, {})


def test_each_point_of_hull_takes_a_check_and_a_ton(repair):
    work, after = repair("{hull: 5}", dice="6,6,1 1,1,1 4,4,1")
    assert (after.hull, work.rolled.outcome.cost.most) == (7, 20_000)


def test_what_spares_cannot_mend_waits_for_a_shipyard(repair):
    wrecked = "{structure: 6, armour: 1, hits: {turret 1: 3, j-drive: 3}}"
    _, after = repair(wrecked, roll=True)
    assert after == Condition(structure=6, armour=1, hits={"turret 1": 3, "j-drive": 3})
    prices = ["j-drive=MCr10", "armor=1,000"]
    work, after = repair(wrecked, shipyard=True, price=prices, dice="2,3 2,3 2,3 1,4")
    # Half of the drive, the single turret with its laser, and the armour; then two of Structure.
    assert work.rolled.outcome.cost.most == (10_000_000 + 1_200_000 + 1_000) // 2 + 1_000_000
    assert (work.rolled.outcome.facts["shipyard weeks"], after) == (5, Condition())


def test_an_m_drive_is_never_past_repair(repair):
    assert repair("{hits: {m-drive: 3}}", dice="4,4")[1].hits == {}


def test_a_new_tank_is_empty(repair):
    assert repair("{hits: {fuel: 3}}", shipyard=True, roll=True)[1] == Condition(fuel=0)


def test_a_jury_rig_needs_no_check_and_lasts_a_die_of_hours(repair):
    work, after = repair("{hull: 5, hits: {bridge: 2}}", jury_rig=True, dice=[4])
    assert after == Condition(hull=5)
    assert work.rolled.outcome.notes == ("bridge: jury-rigged, and fails again after 4 h",)


@pytest.mark.parametrize(("dice", "left"), [("2,2", 1), ("2,3", 0)])
def test_a_virus_is_removed_as_after_a_restart(repair, dice, left):
    infected = "{viruses: [{name: Worm, tl: 7, strength: 10, tasks: [damage bridge]}]}"
    assert len(repair(infected, dice=dice)[1].viruses) == left


def test_lost_cargo_stays_lost(repair):
    assert repair("{cargo_lost: 30, hits: {hold: 1}}", dice="6,6")[1] == Condition(cargo_lost=30)


@pytest.mark.parametrize(
    ("condition", "options", "cause"),
    [
        ("{hits: {sensors: 1}}", {"overloads": 2}, "more than the hits"),
        ("{hits: {sensors: 3}}", {"overloads": 1}, "never destroy"),
        ("{hits: {j-drive: 3}}", {"price": "j-drive"}, "like j-drive=MCr10"),
    ],
)
def test_what_cannot_be_is_refused(repair, condition, options, cause):
    with pytest.raises(InputError, match=cause):
        repair(condition, **options)


@pytest.mark.parametrize("condition", ["{structure: 5}", "{structure: 5, hull: 7}"])
def test_a_shipyard_quotes_1d6_weeks_for_each_point_of_structure(repair, condition):
    work, _ = repair(condition, shipyard=True, seed=1)
    assert work.job.time == (3, 18, "week")
    assert work.rolled.outcome.time.unit == "week"
    assert work.rolled.outcome.time.most == work.rolled.outcome.facts["shipyard weeks"]
