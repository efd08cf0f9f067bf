"""The tables that declare a ship are held to the ship itself."""

import attrs
import pytest

from ewar.battle.ship_fields import DESIGN_KEYS, SHIP_FIELDS, Lasts
from ewar.games import engine_for
from ewar.model.definitions.ship import Condition, Design
from support.tables import skirmish


@pytest.fixture
def red():
    return engine_for(skirmish()).start(1).ships[0]


def attributes_of(ship):
    """A compiled class lists its attributes. Any other object holds them in a dictionary."""
    return set(getattr(type(ship), "__mypyc_attrs__", None) or vars(ship))


def test_every_attribute_of_a_ship_is_declared_once(red):
    declared = [name for field in SHIP_FIELDS for name in field.attributes]
    assert sorted(declared) == sorted(attributes_of(red))


def test_what_outlasts_a_turn_is_saved_and_nothing_shorter_is():
    unsaved = {field.name for field in SHIP_FIELDS if field.form is None}
    brief = {field.name for field in SHIP_FIELDS if field.lasts is Lasts.TURN}
    assert unsaved == brief | {"name", "design", "dice", "range"}


def test_a_new_turn_clears_the_numbers_that_last_a_turn_and_no_others(red):
    numbers = {
        name: field.lasts
        for field in SHIP_FIELDS
        for name in field.attributes
        if isinstance(getattr(red, name), int)
    }
    for name in numbers:
        setattr(red, name, True if isinstance(getattr(red, name), bool) else 7)
    red.clear_turn()
    assert {name for name in numbers if not getattr(red, name)} == {
        name for name, lasts in numbers.items() if lasts is Lasts.TURN
    }


def test_all_that_a_condition_states_or_a_survivor_carries_has_a_setter():
    stated = {field.in_file for field in SHIP_FIELDS if field.in_file and field.setter}
    assert stated >= {f"condition.{key}" for key in attrs.fields_dict(Condition)}
    assert stated >= {field.in_file for field in SHIP_FIELDS if field.lasts is Lasts.CARRIED}


def test_the_design_keys_are_a_designs():
    assert {path.partition(".")[0] for path in DESIGN_KEYS} <= set(attrs.fields_dict(Design))
