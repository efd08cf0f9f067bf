import pytest

from ewar.doctrine.by_side import StandAndFire
from ewar.doctrine.special_orders import SpecialOrder, SpecialOrders
from ewar.doctrine.standard.chooser import Standard
from ewar.model.decisions import Verb
from support.crews import GUNS, IDLE, Fought, pair


def given(*specials, red=GUNS, blue="count: 2", crew=None, **keys):
    crews = SpecialOrders(specials, crew or StandAndFire(), frozenset())
    return Fought(pair(red, blue, blues=IDLE, **keys), turns=1, doctrines={"Reds": crews})


@pytest.mark.parametrize(("amount", "order"), [(1, "close 1"), (5, "close 2")])
def test_a_burn_is_made_with_as_much_thrust_as_the_ship_has(amount, order):
    assert given(SpecialOrder(Verb.CLOSE, amount=amount)).orders("move") == [order]


def test_an_order_for_one_ship_makes_an_exception_of_it():
    specials = SpecialOrder(Verb.OPEN, amount=2, ship="Red 2"), SpecialOrder(Verb.CLOSE, amount=1)
    fought = given(*specials, red="count: 2")
    assert [fought.orders("move", it) for it in ("Red 1", "Red 2")] == [["close 1"], ["open 2"]]


def test_every_mount_turns_on_the_ship_that_is_named():
    assert given(SpecialOrder(Verb.FIRE, "Blue 2")).orders("gunnery") == ["fire at Blue 2"] * 2


def test_no_mount_turns_on_a_ship_that_it_cannot_hurt():
    fought = given(SpecialOrder(Verb.FIRE, "Blue 2"), blue="count: 2, armour: 30")
    assert fought.orders("gunnery") == ["fire at Blue 1"] * 2


@pytest.mark.parametrize(
    ("verb", "order"), [(Verb.DOCK, "dock with Blue 2"), (Verb.BOARD, "board Blue 2")]
)
def test_a_ship_is_grappled_only_from_alongside(verb, order):
    special, red = SpecialOrder(verb, "Blue 2"), "crew.marines: 4"
    assert order in given(special, red=red, range="Adjacent").orders()
    assert order not in given(special, red=red, range="Short").orders()


def test_a_crew_whose_morale_has_broken_runs_whatever_it_is_told():
    timid = {"morale": {"flee": 0, "surrender": "never"}}
    fought = given(
        SpecialOrder(Verb.CLOSE, amount=1), red="thrust: 6", blue=GUNS, crew=Standard(), reds=timid
    )
    assert fought.orders("move") == ["open 6"]
