from itertools import combinations_with_replacement, product

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from ewar.dice.codes import DieCode
from ewar.errors import InputError
from ewar.rigs.cheapest import Limits, fit
from ewar.rigs.legality import judge
from ewar.rigs.machines import RigProgram
from ewar.rigs.parts import Parts, ProgramKind
from support.rigs import program, rig

PARTS = Parts()

programs = st.builds(
    RigProgram, st.just("p"), st.builds(DieCode, st.integers(1, 24)), st.from_type(ProgramKind)
)
seldom = st.sampled_from([False, False, False, False, True])
limits = st.builds(
    Limits,
    miniature=st.sampled_from([None, True, False]),
    waterproof=seldom,
    armoured=seldom,
    stealthy=seldom,
    availability=st.sampled_from([None, None, 1, 2, 3]),
    restricted=st.booleans(),
    hot=st.booleans(),
    one_case=st.just(True),
    power=st.just(0),
    memory=st.just(0),
    peripherals=st.just(()),
)


def permitted(machine, limits):
    """The limits, read by name from the Compendium."""
    rarity = {"Ion": 1, "x3200": 1, "NovaII": 1, "Quark": 2, "Bulwark": 2, "x9600": 2, "Reliant": 4}
    wanted = {
        "Waterproof": limits.waterproof,
        "Armoured": limits.armoured,
        "Infrared Stealth": limits.stealthy,
    }
    return (
        limits.miniature in (None, machine.miniature)
        and all(machine.case == case for case, asked in wanted.items() if asked)
        and (limits.hot or machine.case not in ("Poor", "High Power"))
        and all(rarity.get(chip, 3) <= (limits.availability or 4) for chip in machine.processors)
        and (limits.restricted or not {"IntelliChip", "NovaIII", "Reliant"} & {*machine.processors})
    )


@pytest.fixture(scope="module")
def every_machine():
    """Every legal machine of one or two processors, with its cost, the cheapest first."""
    chips = [*PARTS.processors, *map(" ".join, combinations_with_replacement(PARTS.processors, 2))]
    machines = [
        rig(case, processors, memory, miniature=small)
        for case, processors, memory in product(PARTS.cases, chips, range(1, 46))
        for small in ((False,) if " " in processors else (False, True))
        if memory <= PARTS.cases[case].output
    ]
    judged = [(judge(machine, PARTS), machine) for machine in machines]
    return sorted((pair for pair in judged if pair[0].ok), key=lambda pair: pair[0].cost)


def needs(run, stored):
    """Memory in half pips, and the largest program in pips."""
    halves = {"specialised": 1, "regular": 2, "advanced": 4}
    memory = sum(each.dice.pips * halves[each.kind] for each in run + stored)
    return memory, max((each.dice.pips for each in run), default=0)


@given(run=st.lists(programs, max_size=3), stored=st.lists(programs, max_size=2), limits=limits)
def test_the_cheapest_case_equals_a_brute_force_search(every_machine, run, stored, limits):
    memory, largest = needs(run, stored)
    costs = [
        verdict.cost
        for verdict, machine in every_machine
        if verdict.memory * 6 >= memory
        and verdict.largest_program * 3 >= largest
        and permitted(machine, limits)
    ]
    if not costs:
        with pytest.raises(InputError, match="no rig will do"):
            fit(PARTS, run=run, stored=stored, limits=limits)
        return
    (found,) = fit(PARTS, run=run, stored=stored, limits=limits)
    verdict = judge(found, PARTS, run=run, stored=stored)
    assert (verdict.ok, permitted(found, limits), verdict.cost) == (True, True, costs[0])


@given(run=st.lists(programs, min_size=2, max_size=4), hot=st.booleans())
def test_several_cases_equal_a_brute_force_search(every_machine, run, hot):
    memory, largest = needs(run, [])
    cheapest = {}
    for verdict, machine in every_machine:
        if permitted(machine, Limits(hot=hot)):
            cheapest.setdefault(
                (verdict.memory, verdict.largest_program * 3 >= largest), verdict.cost
            )
    # Go on adding every machine to every set so far, until nothing gets cheaper.
    best, changed = dict(cheapest), True
    while changed:
        changed = False
        for ((held, runs), cost), ((more, able), price) in product(
            [*best.items()], cheapest.items()
        ):
            together = (held + more, runs or able)
            if held * 6 < memory and cost + price < best.get(together, 10**9):
                best[together], changed = cost + price, True
    expected = min(cost for (held, runs), cost in best.items() if runs and held * 6 >= memory)
    verdict = judge(fit(PARTS, run=run, limits=Limits(hot=hot)), PARTS, run=run)
    assert (verdict.ok, verdict.cost) == (True, expected)


def test_a_ship_gets_a_second_case_and_not_a_hot_one():
    software = [program("6D", "advanced"), program("6D"), program("5D")]
    assert [machine.case for machine in fit(PARTS, run=software)] == ["Standard", "Standard"]


def test_a_house_rule_is_not_answered_from_the_cache():
    software = [program("3D")]
    assert fit(PARTS, run=software)[0].processors == ("NovaII",)
    bargain = {"Quark": evolve(PARTS.processors["Quark"], cost=10)}
    cheap = evolve(PARTS, processors=PARTS.processors | bargain)
    assert fit(cheap, run=software)[0].processors == ("Quark",)


def test_peripherals_count_in_the_choice():
    assert fit(PARTS)[0].miniature  # 290 credits against 295
    assert not fit(PARTS, limits=Limits(peripherals=("Holocam",)))[0].miniature  # 390 against 345


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"run": [program("11D")]}, "runs 11D"),
        ({"limits": Limits(waterproof=True, armoured=True)}, "no one case"),
        ({"limits": Limits(stealthy=True, peripherals=("Holocam",))}, "stealth case"),
        ({"limits": Limits(one_case=True), "stored": [program("30D")]}, "one case powers 29D"),
        ({"stored": [program("100D")] * 21}, "limit is 2000D"),
    ],
)
def test_a_search_that_fails_says_why(asked, cause):
    with pytest.raises(InputError, match=cause):
        fit(PARTS, **asked)
