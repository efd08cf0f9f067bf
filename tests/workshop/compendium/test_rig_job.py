from fractions import Fraction

import pytest

from ewar.api.workshop import workshop_job
from ewar.errors import InputError

BLAIR = {"processor": "Reliant", "memory": "18D", "case": "high power", "skill": "4D+2"}


def rig(**options):
    return workshop_job("rig", **options)


def parts(**options):
    return {item.part: item.quantity for item in rig(**options).job.bill}


def test_blair_builds_her_computer_in_four_days_with_an_eighteen():
    work = rig(**BLAIR, dice="4 total=12")
    assert (work.job.difficulty, work.job.facts["hours of work"]) == (14, 28)
    assert (work.job.time, work.job.cost) == ((4, 4, "day"), (8_800, 8_800, "credit"))
    assert (work.rolled.rolls[-1].total, work.rolled.outcome.success) == (18, True)


def test_harssks_bill():
    job = rig(case="standard", processor="Nova II", memory="11d", archetype="pocket computer").job
    assert [item.cost for item in job.bill] == [100, 210, 1_100]
    assert (job.cost.most, job.facts["power"]) == (1_410, "15D drawn of 15D")


def test_the_difficulty_rounds_up_and_counts_only_the_largest_processor():
    assert rig(processor=["Quark", "NovaII"], memory=5).job.difficulty == 5


@pytest.mark.parametrize(("days", "dice"), [(2, "2D+2"), (6, "5D+2")])
def test_hurrying_and_taking_longer_change_the_dice(days, dice):
    job = rig(**BLAIR, days=days).job
    assert (job.check, job.time.most) == (f"Computer Engineering {dice}", days)


def test_someone_untrained_needs_three_times_the_difficulty_and_ten():
    work = rig(processor="Ion", memory=1, programming="6D", dice="5,6,6,6,5,5")
    assert (work.rolled.rolls[-1].against, work.rolled.outcome.success) == (33, True)


def test_a_team_adds_its_bonus_if_its_leader_commands_it():
    # Two people at 1D are Moderate: 15 on Command 1D is a 6, a 6 and 3 or more.
    job = rig(processor="Ion", memory=9, skill="1D", people=2, command="1D").job
    commanded, alone, together = Fraction(4, 216), Fraction(2, 6), Fraction(30, 36)
    assert job.chance == commanded * together + (1 - commanded) * alone


def test_an_overdrawn_rig_shorts_however_well_it_is_built(tmp_path):
    work = rig(**BLAIR | {"case": "Standard"}, dice="5,6,6,6", out=tmp_path / "rig.yaml")
    assert (work.job.chance, work.rolled.outcome.success, work.written) == (0, False, None)
    assert "every part is lost" in work.rolled.outcome.result


def test_a_secret_failure_looks_exactly_like_a_secret_success(tmp_path):
    out, notes, seen = tmp_path / "rig.yaml", tmp_path / "gm.txt", []
    for dice, truth in (("5,6,6,6", "is built"), ("1,1,1,1", "is faulty")):
        work = rig(**BLAIR, dice=dice, out=out, secret=notes, overwrite=True)
        assert truth in notes.read_text()
        seen.append((work.as_text(), work.as_data(), out.read_text()))
    assert seen[0] == seen[1]


def test_an_open_failure_writes_nothing(tmp_path):
    work = rig(**BLAIR, dice="1,1,1,1", out=tmp_path / "rig.yaml")
    assert not list(tmp_path.iterdir())
    assert "complication" in work.rolled.outcome.notes[0]


@pytest.mark.parametrize(
    ("limit", "case"),
    [
        ("full_size", "Poor"),
        ("cool", "Standard"),
        ("waterproof", "Waterproof"),
        ("armoured", "Armoured"),
        ("stealthy", "Infrared Stealth"),
    ],
)
def test_the_cheapest_rig_keeps_to_its_limits(limit, case):
    bill = parts(
        program=["Security 4D", "(A) Medicine 1D"], store="Maps 6D specialized", **{limit: True}
    )
    assert bill == {f"{case} case": 1, "Quark processor": 1, "memory module": 9}


def test_an_archetype_sets_the_size_and_the_least_memory():
    assert parts(archetype="portable computer")["memory module"] == 5
    assert rig(archetype="datapad").job.facts["size"] == "miniature"


def test_ship_software_that_one_case_cannot_hold_takes_two():
    job = rig(program=["Intrusion/6", "Security/6", "ICE/5", "Maps 1D"], cool=True, skill="5D").job
    assert [len(machine.programs) for machine in job.product.made] == [1, 0]
    assert job.facts["memory"] == "24D used of 24D"


def test_a_ships_rig_does_not_run_hot_unless_its_case_is_named():
    assert "Standard case" in parts(ship="zhodani-sdb")
    assert "Poor case" in parts(ship="zhodani-sdb", case="poor")


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"processor": ["Ion", "Ion"], "archetype": "pocket computer"}, "takes only 1"),
        ({"processor": "Ion", "program": "Security 2D"}, "outgrown processor"),
        ({"program": "Security 2D", "memory": "1D"}, "overfull memory"),
        ({"program": "Security 4D", "availability": 1}, "no processor on sale"),
        ({"processor": "Reliant", "no_licence": True}, "not on sale"),
        ({"store": "Archive 40D", "miniature": True}, "one case powers 21D"),
        ({"case": "Standard", "waterproof": True}, "no one case"),
        (BLAIR | {"repair": "4D"}, "requires Computer Repair 5D"),
        (BLAIR | {"days": 9}, "double the time"),
        (BLAIR | {"people": 4}, "--command"),
        ({"rig": "harssk-pocket", "case": "Poor"}, "names its parts"),
        ({"store": "Archive 30D", "cool": True}, "one case powers 29D"),
        (
            {"power": "10D", "memory": "30D"},
            "to have 30D of memory, and one case powers 27D beside",
        ),
        ({"memory": 0}, "at least 1D"),
        ({"skill": "0D+2"}, "below 1D"),
        ({"roll": True}, "--skill"),
    ],
)
def test_what_is_forbidden_is_refused_with_the_rule(options, rule):
    with pytest.raises(InputError, match=rule):
        rig(**options)
