import pytest

from support.fights import dms, duel
from support.gambits import LASER, RACKS, SANDCASTER, STANDARD, member, shoot

FIRE = "Red: fire at Blue"
SAND = ("Blue: fire sand from turret 1", "Blue rolls 8 for sand")
POINT_DEFENCE = "Blue: point defence from turret 1"
TWO_SALVOES = "turrets: [[missile rack], [missile rack]], ammunition: {standard missiles: 2}"
SCREENED = "tons: 5000, screens: [nuclear damper, meson screen], crew.skill: 2"


def under_missile_attack(red=STANDARD, blue=LASER, salvoes=1):
    fight = duel(red, blue)
    fight.play(*[FIRE] * salvoes)
    return fight


@pytest.mark.parametrize(("roll", "result"), [(4, {}), (5, {"dodge": -2})])
def test_a_dodge_is_pilot_and_dex_against_8_for_minus_2(roll, result):
    fight = duel(LASER, member("pilot", "dex: 9, skills: {pilot: 2}"))
    assert fight.play(FIRE, "Blue: dodge", f"Blue rolls {roll} for dodge").dms("attack") == result


def test_a_dodge_covers_one_turrets_attack():
    fight = duel("turrets: [[beam laser], [beam laser]]")
    turn = fight.play(FIRE, FIRE, "Blue: dodge", "Blue rolls 8 for dodge")
    assert [dms(roll) for roll in turn.rolls("attack")] == [{"dodge": -2}, {}]


def test_a_dodge_covers_a_whole_salvo():
    turn = under_missile_attack().play("Blue: dodge", "Blue rolls 8 for dodge")
    assert [dms(roll) for roll in turn.rolls("missile")] == [{"dodge": -2}] * 3


@pytest.mark.parametrize(("thrust", "dodges"), [(1, 1), (5, 2)])
def test_each_dodge_takes_a_point_of_thrust_and_a_reaction(thrust, dodges):
    red, blue = "turrets: [[beam laser], [beam laser], [beam laser]]", f"thrust: {thrust}"
    duel(red, blue).play(*[FIRE] * 3, *["Blue: dodge"] * dodges)
    duel(red, blue).refuses(*[FIRE] * 3, *["Blue: dodge"] * (dodges + 1), because="cannot dodge")


def test_sand_takes_1d6_off_each_beam_for_one_canister():
    fight = duel("turrets: [[beam laser, particle beam]]", SANDCASTER)
    turn = fight.play(
        *shoot(), *SAND, "Red rolls 8, 4 for damage", "Blue rolls 2, 6 for sand cloud"
    )
    assert (turn.event("attack").facts["damage"], fight.blue.stock("sand")) == ([6, 0], 1)


def test_sand_that_misses_is_still_spent():
    fight = duel(LASER, SANDCASTER)
    turn = fight.play(*shoot(), SAND[0], "Blue rolls 7 for sand")
    assert (turn.rolls("sand cloud"), fight.blue.stock("sand")) == ([], 1)


def test_sand_works_on_a_fusion_gun_but_not_on_a_meson_gun_or_a_missile():
    assert duel("bays: [fusion gun]", SANDCASTER).play(*shoot(), *SAND).rolls("sand cloud")
    duel("bays: [meson gun]", SANDCASTER).refuses(FIRE, SAND[0], because="meson")
    under_missile_attack(blue=SANDCASTER).refuses(SAND[0], because="beam attack")


def test_sand_needs_a_canister():
    duel(LASER, "turrets: [[sandcaster]]").refuses(FIRE, SAND[0], because="no sand left")


def test_point_defence_goes_on_at_a_further_minus_1_until_it_fails_for_one_reaction():
    fight = under_missile_attack()
    turn = fight.play(POINT_DEFENCE, "Blue rolls 8, 9, 9 for point defence")
    assert [roll.effect for roll in turn.rolls("point defence")] == [0, 0, -1]
    assert (turn.event("salvo").facts["count"], fight.blue.reactions) == (1, 1)


def test_a_run_of_point_defence_carries_on_into_the_next_salvo():
    fight = under_missile_attack(TWO_SALVOES, salvoes=2)
    assert not fight.play(POINT_DEFENCE, "Blue rolls 8, 9 for point defence").events("salvo")


def test_a_turret_makes_one_run_of_point_defence_a_turn():
    fight = under_missile_attack(TWO_SALVOES, salvoes=2)
    fight.refuses(POINT_DEFENCE, POINT_DEFENCE, because="one run of point defence")


def test_point_defence_waits_for_the_turn_of_arrival():
    fight = duel(STANDARD, LASER, range="Long")
    fight.play(FIRE)
    fight.refuses(POINT_DEFENCE, because="cannot point defence")


def test_point_defence_needs_a_laser():
    turn = under_missile_attack(blue="turrets: [[particle beam]]").play()
    assert turn.options("Blue", "reaction") == {"pass", "dodge"}


def test_an_engaging_turret_may_still_fire_sand_and_point_defence():
    blue = "turrets: [[beam laser, sandcaster]], ammunition: {sand: 1}"
    red = "turrets: [[missile rack, beam laser]], ammunition: {standard missiles: 1}"
    turn = under_missile_attack(red, blue).play("Blue: fire at Red", FIRE, *SAND, POINT_DEFENCE)
    assert [len(turn.events(kind, "Blue")) for kind in ("attack", "sand", "point-defence")] == [
        1
    ] * 3


@pytest.mark.parametrize(("gun", "radiation"), [("fusion gun", False), ("meson gun", True)])
def test_a_screen_takes_off_2d6_and_skill_and_only_a_damper_stops_radiation(gun, radiation):
    turn = duel(f"bays: [{gun}]", SCREENED).play(
        *shoot(), "Red rolls 9 for damage", "Blue: raise screens", "Blue rolls 7 for screens"
    )
    assert turn.event("attack").facts["damage"] == [0]
    assert bool(turn.events("crew-hit")) == radiation


def test_a_damper_works_on_nuclear_missiles():
    fight = under_missile_attack(f"{RACKS}, ammunition: {{nuclear missiles: 1}}", SCREENED)
    turn = fight.play("Blue: raise screens", "Red rolls 12 for missile", "Red rolls 12 for damage")
    assert (turn.event("salvo").facts["damage"], turn.events("crew-hit")) == ([12 - 7 - 2], [])


def test_a_screen_works_only_on_its_own_weapons():
    fight = duel("bays: [meson gun]", "screens: [nuclear damper]")
    fight.refuses(FIRE, "Blue: raise screens", because="no screen to raise")


def test_screens_need_a_trained_operator():
    fight = duel("bays: [meson gun]", f"{SCREENED}, {member('screens')}")
    fight.refuses(FIRE, "Blue: raise screens", because="nobody is trained")


def test_point_defence_is_no_use_against_beams():
    assert duel(LASER, LASER).play(FIRE).options("Blue", "reaction") == {"pass", "dodge"}


@pytest.mark.parametrize("reaction", ["Blue: dodge", SAND[0]])
def test_an_attack_is_met_by_one_dodge_and_one_cloud_of_sand(reaction):
    duel(LASER, SANDCASTER).play(FIRE, "Blue: dodge", SAND[0])
    duel(LASER, SANDCASTER).refuses(FIRE, reaction, reaction, because="cannot")


def test_a_turret_that_is_disabled_or_has_no_gunner_cannot_react():
    for blue in ("condition.hits: {turret 1: 2}", f"crew.only: true, {member('pilot')}"):
        duel(LASER, f"{SANDCASTER}, {blue}").refuses(FIRE, SAND[0], because="disabled, or has no")
