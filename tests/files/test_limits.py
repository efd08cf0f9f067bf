"""Input past a limit is refused, and no input at all gives a traceback."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar import limits
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.disk import read_text
from ewar.files.load import from_data, open_file, open_text
from ewar.files.write.short_form import to_yaml
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Design


def laughs():
    rows = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 x", *rows])


def nested_by_alias():
    rows = [f"l{n}: &l{n} {{craft: [*l{n - 1}]}}" for n in range(1, 250)]
    return "\n".join(["l0: &l0 {}", *rows, "tons: 100", "craft: *l249"])


def fleet(ship):
    return f"sides: {{Red: {{ships: [{ship}]}}, Blue: {{ships: scout}}}}"


PAST = {
    "bytes": "#" * (limits.MOST_FILE_BYTES + 1),
    "levels": "tons: " + "[" * 100_000,
    "40 levels": nested_by_alias(),
    "values": laughs(),
    "ships": fleet("{name: A, tons: 100, count: 999, craft: [{use: fighter, count: 999}]}"),
    "copy": fleet(f"{{name: A, tons: 100, count: 999, computer: {{data: [{'d, ' * 300}]}}}}"),
    "sides": "sides: {" + "".join(f"s{n}: {{ships: []}}, " for n in range(51)) + "}",
    "entries": f"tons: 100\nscreens: [{'meson screen, ' * 10_001}]",
    "rows": "weapons: {" + "".join(f"w{n}: {{kind: datacaster}}, " for n in range(1001)) + "}",
    "people": fleet("{name: A, tons: 100, count: 11, crew: {size: 10000}}"),
    "characters": f"tons: 100\nname: {'x' * 201}",
    "100 dice": "house_rules: {hack.breach: 101d6}",
    "variants": "tons: 100\nvariants:\n" + "".join(f"  v{n}: {{}}\n" for n in range(1001)),
    "faults": "tons: 100\nturrets: [" + "".join(f"w{n}, " for n in range(5000)) + "]",
}


@pytest.mark.parametrize(("what", "text"), PAST.items(), ids=PAST)
def test_a_file_past_a_limit_is_refused_with_the_limit(refusal, what, text):
    fault = next(line for line in refusal(text) if "past the limit of" in line)
    assert what in fault


def test_files_that_multiply_one_another_are_refused(write, refusal):
    write("rig: {case: Standard, processors: Ion, memory: 1D}", "r0.yaml")
    for n in range(1, 10):
        write(f"rig: [{', '.join([f'r{n - 1}.yaml'] * 9)}]", f"r{n}.yaml")
    assert "past the limit of" in refusal("rig: r9.yaml")[0]


def test_a_chain_of_files_has_a_limit(write, refusal):
    for n in range(50):
        write(f"use: s{n + 1}.yaml", f"s{n}.yaml")
    assert "past the limit of 20" in refusal("use: s0.yaml")[0]


def test_plain_data_can_name_no_file():
    with pytest.raises(InputError, match="must be written out in full"):
        from_data(Design, {"name": "A", "tons": 100, "craft": ["fighter"]})


SHIP = read_text(open_file("big-macintosh").path)
PIECES = st.sampled_from([*"[]{}:,-#&*!|>'\"\n\t 0.", "none", "<<: ", "use: ", "add: ", "? ", ""])


@given(st.lists(st.tuples(st.integers(0, len(SHIP)), st.integers(0, 9), PIECES), max_size=3))
def test_a_mangled_ship_is_refused_or_else_survives_being_written_out(edits):
    text, ship = SHIP, None
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    with suppress(InputError):
        ship = open_text(text, kinds.SHIP, "ship.yaml").build()
    if ship:
        assert open_text(to_yaml(to_data(ship)), kinds.SHIP, "again.yaml").build() == ship


def test_too_many_carried_craft_are_blamed_on_the_line_that_asked_for_them(refusal):
    lines = refusal("sides:\n  A: [scout]\n  B: [{use: dreadnought, count: 999}]")
    assert lines == ["file.yaml:3: this is past the limit of 1,000 ships"]
