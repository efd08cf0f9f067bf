"""Parts and programs, named as the Compendium prints them."""

import pytest

from ewar.dice.codes import DieCode
from ewar.errors import InputError
from ewar.rigs.machines import RigProgram, part
from ewar.rigs.parts import Parts, ProgramKind
from ewar.rigs.totals import storage

PARTS = Parts()


@pytest.mark.parametrize(
    ("printed", "known", "name"),
    [
        ("TaggeCo NovaIII-Series Processor", PARTS.processors, "NovaIII"),
        ("Holowan Research and Development IF-72-Series Processor", PARTS.processors, "IF-72"),
        ("Quark processor", PARTS.processors, "Quark"),
        ("nova deuce", PARTS.processors, "NovaII"),
        ("Armored Computer Case", PARTS.cases, "Armoured"),
        ("normal case", PARTS.cases, "Standard"),
        ("pocket", PARTS.archetypes, "pocket computer"),
    ],
)
def test_a_part_goes_by_its_printed_name(printed, known, name):
    assert part("part", printed, known) == name


def test_a_makers_name_alone_is_no_part():
    with pytest.raises(InputError, match="unknown processor"):
        part("processor", "TaggeCo Processor", PARTS.processors)


@pytest.mark.parametrize(
    ("name", "dice", "memory"),
    [
        ("Starfighter Repair: X-Wing", 4, 2),
        ("(A) Medicine", 1, 2),
        ("computer intrusion", 4, 8),
        ("Security", 6, 6),
    ],
)
def test_a_skills_name_shows_the_memory_that_it_takes(name, dice, memory):
    assert storage([RigProgram(name, DieCode.of(dice))], PARTS) == memory


def test_a_stated_kind_wins():
    assert storage([RigProgram("Maps: Coruscant", DieCode.of(2), ProgramKind.REGULAR)], PARTS) == 2
