import json

import pytest

from ewar.errors import InputError
from ewar.files import library
from ewar.files.load import from_data, open_file, open_text, source_of
from ewar.files.write.short_form import as_written, to_yaml
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Design

ENTRIES = [name for kind in ("ship", "encounter", "doctrine") for name in library.shelf(kind)]


@pytest.mark.parametrize("name", ENTRIES)
def test_whatever_is_bundled_survives_json_and_being_written_out(name):
    source = open_file(name)
    made = source.build()
    assert from_data(type(made), json.loads(json.dumps(to_data(made)))) == made
    assert source_of(made).build() == made
    assert open_text(to_yaml(as_written(made)), source.kind, "again.yaml").build() == made


def test_a_written_ship_leaves_out_what_loading_works_out(load):
    ship = load("{name: A, tons: 200, hull: 4, craft: {name: Pod, tons: 10, count: 2}}")
    assert as_written(ship) == {
        "name": "A",
        "tons": 200,
        "craft": [{"name": "Pod", "tons": 10, "count": 2}],
    }


@pytest.mark.parametrize("text", ["none", "null", "No", "010", "a: b # c", "=1+1", "\x1b[2J"])
def test_text_that_yaml_would_misread_is_written_so_as_to_read_the_same(load, text):
    data = {"name": text, "tons": 100, "computer": {"data": [text]}}
    again = load(to_yaml(data).encode())
    assert (again.name, again.computer.data) == (text, (text,))


def test_data_of_the_wrong_type_is_refused_at_the_place_given():
    with pytest.raises(InputError) as caught:
        from_data(Design, {"name": "A", "tons": True, "armour": 2.5}, "old.jsonl", 1)
    assert [str(fault) for fault in caught.value.faults] == [
        "old.jsonl:1: tons: 'True' is not a number",
        "old.jsonl:1: armour: '2.5' is not a whole number",
    ]
