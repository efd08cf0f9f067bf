import pytest
from attrs import evolve

from ewar.dice.codes import WholeDice
from ewar.errors import InputError
from ewar.rigs.legality import judge
from ewar.rigs.parts import Case, Parts
from support.rigs import program, rig

PARTS = Parts()


def broken(machines, **programs):
    return [problem.rule for problem in judge(machines, PARTS, **programs).problems]


def warned(machines):
    verdict = judge(machines, PARTS)
    assert verdict.ok
    return [warning.rule for warning in verdict.warnings]


def test_harssks_pocket_computer_costs_1410_and_draws_all_its_power():
    verdict = judge(rig(memory=11, miniature=True), PARTS)
    assert (verdict.ok, *verdict[:3]) == (True, 1_410, 15, 15)


def test_blairs_computer_costs_8800():
    verdict = judge(rig("High Power", "Reliant", 18), PARTS)
    assert (verdict.ok, *verdict[:3]) == (True, 8_800, 36, 45)


@pytest.mark.parametrize(
    ("name", "cost", "power", "draw"),
    [
        *(("Ion", 45, 1, 1), ("x3200", 65, 2, 2), ("NovaII", 105, 3, 4), ("Quark", 220, 4, 6)),
        *(("Bulwark", 310, 5, 8), ("x9600", 415, 6, 9), ("IF-72", 635, 7, 12)),
        *(("IntelliChip", 1900, 8, 13), ("NovaIII", 3500, 9, 15), ("Reliant", 5400, 10, 18)),
    ],
)
def test_each_processor_has_its_printed_figures(name, cost, power, draw):
    verdict = judge(rig(processors=name, memory=1), PARTS)
    assert verdict[:2] == (200 + cost + 50, draw + 1)
    assert verdict.largest_program == power


@pytest.mark.parametrize(
    ("case", "cost", "output", "halved"),
    [
        *(("Standard", 200, 30, 15), ("Poor", 50, 18, 9), ("Armored", 2000, 25, 12)),
        *(("high-power", 2500, 45, 22), ("Infrared Stealth", 4000, 25, 12)),
        ("Waterproof", 500, 28, 14),
    ],
)
def test_miniature_halves_the_case_and_doubles_the_rest(case, cost, output, halved):
    assert judge(rig(case, "Ion", 1), PARTS)[:3] == (cost + 95, 2, output)
    assert judge(rig(case, "Ion", 1, miniature=True), PARTS)[:3] == (cost / 2 + 190, 2, halved)


def test_one_die_more_than_the_output_overdraws_the_case():
    assert broken(rig(memory=12, miniature=True)) == ["overdrawn case"]


def test_six_dice_of_memory_hold_six_dice_of_programs():
    assert broken(rig(programs=(program("1D"),) * 6)) == []
    assert broken(rig(programs=(program("6D"), program("0D+1")))) == ["overfull memory"]


def test_specialised_programs_take_exactly_half_and_advanced_double():
    halves = [program("1D", "specialised"), program("3D", "specialised")]
    assert broken(rig(memory=4), stored=[*halves, program("1D", "advanced")]) == []
    assert broken(rig(memory=3), stored=[program("2D", "advanced")]) == ["overfull memory"]


def test_a_processor_limits_each_program_by_its_dice_and_not_their_sum():
    assert broken(rig(memory=9), run=[program("3D"), program("3D", "advanced")]) == []
    assert broken(rig(), run=[program("3D+1", "specialised")]) == ["outgrown processor"]
    assert broken(rig(processors="NovaII NovaII"), run=[program("6D")]) == ["outgrown processor"]


def test_a_program_too_large_to_run_may_still_be_stored():
    assert broken(rig(), stored=[program("6D")]) == []
    assert warned(rig(programs=(program("6D"),))) == ["outgrown processor"]


def test_machines_share_free_memory_but_not_power_or_their_own_programs():
    pair = [rig(memory=3), rig(processors="Ion", memory=3)]
    assert broken(pair, run=[program("3D", "advanced")]) == []
    assert broken([rig(memory=27), rig(memory=1)]) == ["overdrawn case"]
    assert broken([rig(memory=1, programs=(program("2D"),)), rig()]) == ["overfull memory"]


def test_a_miniature_takes_one_processor_and_a_datapad_is_miniature():
    assert broken(rig(processors="Ion Ion", miniature=True)) == ["miniature"]
    assert broken(rig(archetype="Datapad")) == ["miniature"]


def test_every_computer_needs_a_processor_and_memory():
    assert broken(rig(processors="")) == broken(rig(memory=0)) == ["essential parts"]


def test_a_stealth_case_allows_no_peripherals():
    assert broken(rig("Infrared Stealth", peripherals=("Holocam",))) == ["stealth case"]


@pytest.mark.parametrize(
    ("case", "miniature", "price"),
    [("Standard", False, 50), ("Standard", True, 100), ("Waterproof", False, 67)],
)
def test_a_peripheral_costs_double_if_miniature_and_a_third_more_if_wet(case, miniature, price):
    bare = rig(case, miniature=miniature)
    fitted = judge(evolve(bare, peripherals=("flimsiprinter",)), PARTS)
    assert fitted.cost - judge(bare, PARTS).cost == price
    assert fitted.power_draw == 10


def test_a_better_holocam_costs_what_was_paid():
    assert judge(rig(peripherals=("Holocam",), prices={"holocam": 900}), PARTS).cost == 1_505


def test_hot_cases_and_unusual_memory_are_only_warnings():
    assert warned(rig("Poor")) == ["runs hot"]
    assert warned(rig(memory=6, miniature=True)) == ["archetype"]
    assert warned(rig(memory=4, archetype="portable computer")) == ["archetype"]
    assert warned(rig(memory=5, miniature=True)) == []


def test_every_unknown_part_is_named_with_the_nearest():
    with pytest.raises(InputError) as error:
        judge(rig("Standrad", "Quork"), PARTS)
    assert [fault.message.split()[-1] for fault in error.value.faults] == [
        "'Standard'?",
        "'Quark'?",
    ]


def test_a_house_rule_can_add_a_case():
    parts = evolve(PARTS, cases=PARTS.cases | {"Rack": Case(900, WholeDice(60))})
    assert judge(rig("rack", memory=56), parts).ok
