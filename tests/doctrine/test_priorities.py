"""Doctrines as GMs write them."""

import pickle

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import ewar
from ewar.files.library import shelf
from ewar.files.load import from_data, load
from ewar.files.write.to_data import to_data
from ewar.model.definitions.doctrine import Doctrine, Priority
from ewar.model.definitions.doctrine_terms import Fact, Measure, Tactic
from support.crews import GUNS, IDLE, Fought, pair
from support.fights import scenario_of, ship, side

HACKER = "turrets: [[datacaster], [beam laser]], crew.skill: 9"


def following(*priorities, red=HACKER, blue=GUNS, turns=1, **doctrine):
    reds = {"doctrine": {"priorities": list(priorities), **doctrine}}
    return Fought(pair(red, blue, reds, IDLE), turns=turns)


@pytest.mark.parametrize(
    ("priority", "orders"),
    [
        ("keep to Short", ["close 2"]),
        ("keep to Very Long", ["open 2"]),
        ("flee", ["open 2"]),
        ("surrender", ["surrender"]),
        ("hold fire", ["engage Blue"]),
        ("defend", ["defend"]),
        ("jam", ["jam Blue"]),
        ("overload", ["overload Blue"]),
        ("override helm", ["hack Blue", "override helm"]),
        ("write virus", ["write virus to damage power plant"]),
        ("shut down", ["shut down computer"]),
        ("go dark", ["switch sensors off"]),
    ],
)
def test_a_priority_is_carried_out(priority, orders):
    assert set(orders) <= set(following(priority).orders())


def test_the_first_priority_that_is_legal_is_followed_and_named():
    fought = following("break lock", "jam", "lock", name="mine")
    action, datacaster = fought.choices("ship action")[0], fought.choices("datacaster")[0]
    assert (action.facts["order"], action.reason) == ("jam Blue", "mine priority 2: jam")
    assert datacaster.facts["order"] == "lock Blue"


def test_a_ship_with_no_drive_passes_over_a_range_to_keep():
    fought = following("keep to Short", "surrender", red="condition.hits: {m-drive: 3}")
    assert fought.orders("move") == ["surrender"]


def test_an_action_that_cannot_succeed_is_passed_over():
    fought = following("hack", red="turrets: [[datacaster]], crew.skill: -3")
    assert "hack Blue" not in fought.orders()


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("armed and enemy armed", True),
        ("armed and not enemy armed", False),
        ("range = Medium", True),
        ("range < Medium", False),
        ("range >= Short", True),
        ("not range > Medium", True),
        ("turn > 1", False),
        ("hull = 8 and structure <= 8 and damage = 0", True),
        ("enemy armour = 3 and enemy hull = 4 and enemy damage = 25%", True),
        ("enemies = 1 and missiles = 0", True),
        ("chance >= 42", True),  # Lock needs 8 on 2d6: 15 in 36.
        ("chance > 42", False),
        ("has datacasters", False),
        ("enemy faster", True),
        ("blind", False),
    ],
)
def test_a_condition_is_read_from_the_battle(condition, holds):
    blue = f"{GUNS}, armour: 3, thrust: 3, condition.hull: 4"
    fought = following(
        "hold fire", f"lock if {condition}", red=GUNS, blue=blue, otherwise="stand-and-fire"
    )
    assert ("lock Blue" in fought.orders()) == holds


@pytest.mark.parametrize("term", [*Fact, *Measure])
def test_a_condition_or_else_its_opposite_holds(term):
    value = "Short" if term is Measure.RANGE else 1
    condition = term if isinstance(term, Fact) else f"{term} > {value}"
    moves = following(f"flee if {condition}", f"keep to Close if not {condition}").orders("move")
    assert moves in (["open 2"], ["close 2"])


@pytest.mark.parametrize("doctrine", ["hacker", "pirate"])
def test_a_crew_that_is_out_to_steal_goes_for_the_records_first(doctrine):
    thieves = {"doctrine": doctrine, "goal": "steal"}
    scenario = pair(HACKER, f"{GUNS}, computer.data: [Manifest]", thieves, IDLE)
    battles = (ewar.run(scenario, seed=seed).replay.events for seed in range(5))
    tried = {it.facts["override"] for events in battles for it in events if it.event == "override"}
    assert tried == {"records"}


def test_never_keeps_standard_from_an_action():
    assert "hack Blue" in following().orders()
    assert "hack Blue" not in following(never=["hack"], turns=3).orders()


def test_broken_morale_overrules_the_priorities():
    red = f"{GUNS}, condition.hull: 0, thrust: 4"
    assert following("hold position", red=red, morale={"flee": 10}).orders("move") == ["open 4"]


@pytest.mark.parametrize(
    "typed",
    [
        "OVERRIDE Life-Support IF not Enemy_Blind AND range<=very long and chance >= 25 %",
        "override_life_support, when not enemy blind  and range \u2264 VeryLong and chance>=25",
    ],
)
def test_a_priority_may_be_typed_in_any_style(typed):
    plain = "override life support if not enemy blind and range <= Very Long and chance >= 25"
    assert str(Priority.parse(typed)) == plain


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("hak", "did you mean 'hack'?"),
        ("override", "needs one of records"),
        ("keep to Nearby", "unknown range"),
        ("jam if enemy jamed", "did you mean 'enemy jammed'?"),
        ("jam if", "a condition is missing"),
        ("jam if blind or jammed", "write two priorities"),
        ("jam if blind if jammed", "one 'if'"),
        ("jam if hull", "needs a comparison"),
        ("jam if hull < 50%", "'hull' is not a percentage"),
        ("jam if hull < 2.5", "a whole number"),
        ("jam if blind > 1", "true or false"),
        ("jam if __import__('os').getcwd()", "unknown condition"),
    ],
)
def test_a_faulty_priority_is_refused_with_advice(typed, advice):
    with pytest.raises(ValueError) as refusal:  # noqa: PT011
        Priority.parse(typed)
    assert advice in str(refusal.value)


WORDS = [*Tactic, *Fact, *Measure, "if", "and", "not", "<", ">=", "=", "7", "%", "Short", "helm"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map(" ".join))
@example("keep to range")
@example("jam if not")
@example("jam if turn = \u0663")
def test_any_text_is_a_priority_that_reads_back_or_else_a_plain_refusal(text):
    try:
        priority = Priority.parse(text)
    except ValueError:
        return
    assert Priority.parse(str(priority)) == priority


def test_a_fault_in_a_doctrine_file_has_its_line(tmp_path):
    (tmp_path / "mine.yaml").write_text("priorities:\n  - lock\n  - hack if chanse > 3\n")
    with pytest.raises(ewar.InputError, match=r"mine.yaml.*3.*did you mean 'chance'"):
        load(Doctrine, tmp_path / "mine.yaml")


def test_the_library_has_five_doctrines_and_a_replay_keeps_each_whole():
    assert list(shelf("doctrine")) == ["fanatic", "hacker", "merchant", "navy", "pirate"]
    for name in shelf("doctrine"):
        doctrine = load(Doctrine, name)
        assert doctrine.priorities
        assert from_data(Doctrine, to_data(doctrine)) == doctrine


def test_a_copied_doctrine_plays_as_the_original_does(ewar_cli):
    assert ewar_cli("library", "pirate", "--copy", "mine.yaml")[0] == 0
    assert load(Doctrine, "mine.yaml") == load(Doctrine, "pirate")


class Coward(ewar.Chooser):
    def choose(self, decision):
        return decision.find("surrender") or decision.options()[0]


class Rooted(ewar.Standard):
    def choose(self, decision):
        return decision.find("hold") if decision.kind() == "move" else super().choose(decision)


def test_python_users_pass_a_chooser_of_their_own():
    battle = ewar.run("border-incident", seed=1, doctrines={"zhodani": Coward()})
    assert (battle.result.winner, battle.result.turns) == ("Travellers", 1)


def test_a_subclass_of_standard_takes_some_decisions_and_leaves_the_rest():
    battle = ewar.run("heave-to", seed=1, doctrines={"Customs": Rooted()})
    events = [each for each in battle.events if each.ship == "Customs Frigate"]
    assert "move" not in [each.event for each in events]
    assert "hack" in [each.event for each in events]


def test_standard_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(ewar.Standard([Tactic.HACK]))).bans == {"hack"}


def test_a_ship_with_nothing_to_fire_does_not_line_up():
    assert "line up" in following("line up", red=GUNS).orders("piloting")
    assert "line up" not in following("line up", red="turrets: [[datacaster]]").orders("piloting")


def test_pirates_spare_a_harmless_ship_only_if_it_is_the_last():
    pirate = ship("Red", f"{GUNS}, crew.marines: 4, thrust: 0")
    for count, fires in (1, False), (2, True):
        victims = side(ship("Blue", f"count: {count}"), **IDLE)
        sides = {"Reds": side(pirate, doctrine="pirate"), "Blues": victims}
        fought = Fought(scenario_of({"sides": sides, "range": "Adjacent"}), turns=1)
        assert any(order.startswith("fire") for order in fought.orders("gunnery")) == fires
