from collections import Counter
from hashlib import blake2b
from itertools import count, islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.dice.sources import Seeded, derived_seed

streams = st.tuples(st.integers(0, 2**64), st.text(max_size=12), st.sampled_from(["hits", "helm"]))


def plain_bytes(seed, owner, purpose):
    for offset in count(0, 64):
        yield from blake2b(f"{seed}\n{owner}\n{purpose}\n{offset}".encode()).digest()


def plain_number(stream, below):
    width = max(1, ((below - 1).bit_length() + 7) // 8)
    while True:
        draw = int.from_bytes(bytes(islice(stream, width)), "big")
        if draw < 256**width // below * below:
            return draw % below


def plain_faces(stream, dice, sides):
    """A roll as the stream's format defines it: dice in pairs, and then any odd one."""
    faces = []
    for _ in range(dice // 2):
        faces += reversed(divmod(plain_number(stream, sides**2), sides))
    faces += [plain_number(stream, sides) for _ in range(dice % 2)]
    return [face + 1 for face in faces]


def chi_squared(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


@given(streams, st.sampled_from([1, 2, 6, 20, 129, 256, 257, 1000, 2**24]), st.integers(0, 8))
def test_dice_are_a_pure_function_of_seed_owner_and_purpose(stream, sides, dice):
    shown, summed, plain = Seeded(*stream), Seeded(*stream), plain_bytes(*stream)
    for _ in range(70):
        faces = plain_faces(plain, dice, sides)
        assert (shown.faces(dice, sides), summed.roll(dice, sides)) == (faces, sum(faces))


@given(streams, st.integers(0, 200))
def test_a_stream_goes_on_from_a_saved_position(stream, used):
    first, second = Seeded(*stream), Seeded(*stream)
    first.roll(used, 6)
    second.roll(3, 6)
    second.seek(first.position)
    assert [first.roll(2, 6) for _ in range(50)] == [second.roll(2, 6) for _ in range(50)]


# The limits are those that fair dice pass 999 times in 1,000.
@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (20, 43.8), (100, 148.2)])
def test_every_face_is_as_likely(sides, limit):
    dice = Seeded(1, "Red", "attack")
    faces = Counter(dice.roll(1, sides) for _ in range(30_000))
    assert chi_squared(faces, range(1, sides + 1)) < limit


@pytest.mark.parametrize("other", [(2, "Red", "attack"), (1, "Blue", "attack"), (1, "Red", "hits")])
def test_neighbouring_streams_are_independent(other):
    first, second = Seeded(1, "Red", "attack"), Seeded(*other)
    pairs = Counter((first.roll(1, 6), second.roll(1, 6)) for _ in range(10_000))
    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < 66.6


def test_the_two_dice_of_a_roll_are_independent():
    dice = Seeded(1, "Red", "attack")
    pairs = Counter(tuple(dice.faces(2, 6)) for _ in range(10_000))
    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < 66.6


def test_picking_among_one_rolls_nothing():
    dice = Seeded(1, "Red", "hits")
    assert (dice.pick("who", 1), dice.position) == (0, 0)
    assert {dice.pick("who", 3) for _ in range(60)} == {0, 1, 2}


def test_derived_seeds_are_distinct_and_fit_48_bits():
    seeds = {derived_seed(seed, index) for seed in range(40) for index in range(40)}
    assert len(seeds) == 1600
    assert max(seeds) < 2**48
    assert derived_seed(7, 3) == int(blake2b(b"7\n3").hexdigest()[:12], 16)
