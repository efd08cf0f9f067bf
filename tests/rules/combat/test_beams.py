import pytest

from ewar.model.terms import BANDS
from support.fights import dms, duel
from support.gambits import LASER, LOCK_ON, member, shoot

X = None
TWO_TURRETS = "turrets: [[beam laser], [beam laser]]"


def range_dms(mount, **house_rules):
    """The DM on an attack at each band, or X where it cannot be made."""
    row = []
    for band in BANDS:
        fight = duel(f"{mount}, ammunition: {{sand: 1}}", range=band, house_rules=house_rules)
        if "fire at Blue" in fight.play().options("Red", "gunnery"):
            row.append(fight.play("Red: fire at Blue").roll("attack").total - 7)
        else:
            row.append(X)
    return row


@pytest.mark.parametrize(
    ("mount", "row"),
    [
        ("turrets: [[pulse laser]]", [-1, -1, 0, -1, -2, -3, X]),
        ("turrets: [[beam laser]]", [-2, -1, -1, 0, -1, -1, -2]),
        ("turrets: [[particle beam]]", [-3, -2, -1, -1, 0, -1, -1]),
        ("turrets: [[sandcaster]]", [-2, 0, -2, X, X, X, X]),
        ("bays: [particle beam]", [-3, -2, -1, -1, 0, -1, -1]),
        ("bays: [fusion gun]", [-2, -2, -1, 0, -1, -1, -2]),
        ("bays: [meson gun]", [-4, -3, -2, -1, 0, -1, -2]),
    ],
)
def test_range_dms(mount, row):
    assert range_dms(mount) == row


@pytest.mark.parametrize(
    ("mount", "row"),
    [
        ("turrets: [[pulse laser]]", [-1, 0, 0, -4, X, X, X]),
        ("turrets: [[beam laser]]", [-2, -1, 0, 0, -2, -4, X]),
        ("turrets: [[beam laser]], tons: 50", [-1, -1, 0, 0, -2, -4, X]),
        ("bays: [meson gun]", [-3, -1, 0, 0, 0, -2, -4]),
    ],
)
def test_high_guard_range_dms(mount, row):
    assert range_dms(mount, high_guard_ranges=True) == row


@pytest.mark.parametrize(
    ("mount", "dice", "radiation"),
    [
        ("turrets: [[pulse laser]]", 1, False),
        ("turrets: [[beam laser]]", 2, False),
        ("turrets: [[particle beam]]", 3, True),
        ("bays: [particle beam]", 6, True),
        ("bays: [fusion gun]", 5, True),
        ("bays: [meson gun]", 5, True),
    ],
)
def test_damage_dice_with_no_effect_added(mount, dice, radiation):
    turn = duel(mount).play(*shoot(), f"Red rolls {dice} for damage")
    assert (turn.roll("damage").count, turn.event("damage").facts["damage"]) == (dice, dice)
    assert any(event.facts["radiation"] for event in turn.events("crew-hit")) == radiation


@pytest.mark.parametrize(("laser", "dice", "dm"), [("pulse laser", 2, -2), ("beam laser", 1, -1)])
def test_high_guard_lasers(laser, dice, dm):
    fight = duel(f"turrets: [[{laser}]]", range="Short", house_rules={"high_guard_lasers": True})
    turn = fight.play(*shoot())
    assert (turn.roll("damage").count, turn.roll("attack").total) == (dice, 12 + dm)


@pytest.mark.parametrize(("roll", "hits"), [(4, False), (5, True)])
def test_an_attack_is_gunner_and_dex_against_8(roll, hits):
    fight = duel(f"{LASER}, {member('gunner', 'dex: 9, skills: {gunner: 2}')}")
    turn = fight.play("Red: fire at Blue", f"Red rolls {roll} for attack")
    assert (turn.dms("attack"), turn.worked("attack")) == ({"Gunner": 2, "Dex": 1}, hits)


def test_a_turret_rolls_once_and_each_weapon_meets_the_armour_alone():
    fight = duel("turrets: [[beam laser, beam laser]]", "armour: 6")
    turn = fight.play(*shoot(6), "Red rolls 6, 7 for damage")
    assert len(turn.rolls("attack")) == 1
    assert [event.facts["hits"] for event in turn.events("damage")] == [[], [1]]


def test_mixed_weapons_share_the_dice_but_keep_their_own_range_dms():
    fight = duel("turrets: [[pulse laser, beam laser]]")
    turn = fight.play("Red: fire at Blue", "Red rolls 8 for attack")
    assert turn.event("damage").facts["weapon"] == "beam laser"


def test_a_mount_fires_once_a_turn():
    duel(LASER).refuses("Red: fire at Blue", "Red: fire at Blue", because="cannot fire at Blue")


def test_a_sandcaster_attacks_for_1_point_and_a_canister_only_where_that_could_hurt():
    red = "turrets: [[sandcaster]], ammunition: {sand: 2}"
    fight = duel(red, range="Close")
    assert fight.play(*shoot()).event("damage").facts["damage"] == 1
    assert fight.red.stock("sand") == 1
    duel(red, "armour: 1", range="Close").refuses("Red: fire at Blue", because="no loaded weapon")


def test_a_lock_gives_plus_1():
    fight = duel(LASER)
    fight.play(*LOCK_ON)
    assert fight.play("Red: fire at Blue").dms("attack") == {"lock": 1}


def test_a_lined_up_shot_covers_every_gunner_for_one_turn():
    fight, volley = duel(TWO_TURRETS), ["Red: fire at Blue"] * 2
    turn = fight.play("Red: line up", "Red rolls 9 for line up", *volley)
    assert [dms(roll) for roll in turn.rolls("attack")] == [{"lined up": 1}] * 2
    assert [dms(roll) for roll in fight.play(*volley).rolls("attack")] == [{}] * 2


def test_a_shot_is_lined_up_once_a_turn():
    duel(LASER).refuses("Red: line up", "Red: line up", because="cannot line up")


def test_reflec_is_3_more_armour_against_lasers_only():
    turn = duel("turrets: [[beam laser, particle beam]]", "armour: 20, reflec: true").play(*shoot())
    assert [event.facts["armour"] for event in turn.events("damage")] == [23, 20]


def test_a_meson_gun_ignores_armour_and_hits_inside():
    fight = duel("bays: [meson gun]", "armour: 20")
    turn = fight.play(*shoot(2, 9), "Red rolls 5 for damage")
    assert turn.hits("Blue") == ["structure", "hold"]
    assert turn.dms("crew hit") == {}
