import pytest

from support.fights import duel
from support.gambits import DATACASTER, LASER, LOCK_ON, member

SKILLED = "skills: {pilot: 0, gunner: 0, sensors: 0, comms: 0}"
JACK = f"{LASER}, crew.only: true, {member('[pilot, gunner, sensors operator]', SKILLED)}"


def crew_of(fields):
    return sorted(member.name for member in duel(fields).red.crew)


def test_crew_skill_fills_the_posts_that_the_equipment_needs_and_three_besides():
    assert crew_of("jump: 1, turrets: [[beam laser, datacaster]], bays: [meson gun]") == [
        "Bay 1 gunner",
        "Computer officer",
        "Damage control",
        "Datacaster 1 operator",
        "Engineer",
        "Pilot",
        "Sensors operator",
        "Turret 1 gunner",
    ]
    assert duel("crew.skill: 2").play(*LOCK_ON).dms("lock") == {"Sensors": 2}


def test_a_named_member_takes_a_post_at_minus_3_without_its_skill_and_with_7s():
    red = f"crew.skill: 3, {member('sensors operator')}"
    turn = duel(red).play(*LOCK_ON)
    assert (turn.event("lock").by, turn.dms("lock")) == ("Ada", {"unskilled": -3})
    assert "Sensors operator" not in crew_of(red)


def test_with_only_nobody_is_added_and_an_empty_post_does_nothing():
    red = f"turrets: [[beam laser], [datacaster]], crew.only: true, {member('passenger')}"
    assert crew_of(red) == ["Ada"]
    for order in ("close 1", "fire at Blue", "lock Blue", "overload Blue"):
        duel(red).refuses(f"Red: {order}", because=f"cannot {order}")


@pytest.mark.parametrize(
    ("posts", "dm"),
    [("turret 1", 0), ("pilot, turret 1", -2), ("pilot, sensors operator, turret 1", -4)],
)
def test_each_extra_post_worked_that_turn_is_minus_2(posts, dm):
    turn = duel(JACK).play(f"Red: work {posts}", "Red: fire at Blue")
    assert turn.roll("attack").total == 7 + dm


def test_the_penalty_is_on_each_check():
    turn = duel(JACK).play("Red: work sensors operator, turret 1", "Red: fire at Blue", *LOCK_ON)
    assert turn.dms("attack") == turn.dms("lock") == {"extra posts": -2}


def test_a_post_left_unworked_is_empty_for_the_turn():
    duel(JACK).refuses("Red: work turret 1", "Red: close 1", because="nobody is flying")


def test_a_datacasters_operator_works_no_other_post():
    red = f"{DATACASTER}, {member('[pilot, datacaster]', SKILLED)}"
    turn = duel(red).play("Red: overload Blue")
    assert turn.options("Red", "duty") == {"work pilot", "work datacaster 1"}
    assert (turn.dms("overload"), turn.options("Red", "move")) == ({}, {"hold", "surrender"})


def test_under_100_tons_the_pilot_also_fires_and_works_the_sensors_at_no_penalty():
    turn = duel(f"tons: 99, {LASER}").play("Red: close 1", "Red: fire at Blue", *LOCK_ON)
    assert (turn.event("attack").by, turn.event("lock").by) == ("Pilot", "Pilot")
    assert turn.dms("attack") == turn.dms("lock") == {}
    assert crew_of(f"tons: 99, {LASER}") == ["Pilot"]


def test_changing_posts_is_free_and_takes_effect_next_turn():
    fight = duel(f"{LASER}, {member('passenger', 'skills: {gunner: 3}')}")
    turn = fight.play("Red: send Ada to turret 1", "Red: fire at Blue", *LOCK_ON)
    assert turn.event("attack").by == "Turret 1 gunner"
    assert fight.play("Red: fire at Blue").event("attack").by == "Ada"


def test_an_unnamed_hand_may_fill_a_post_whose_holder_is_down():
    fight = duel(f"{LASER}, crew.size: 6, {member('gunner')}, condition.wounds: {{Ada: 14}}")
    turn = fight.play("Red: send Damage control to turret 1")
    assert "fire at Blue" not in turn.options("Red", "gunnery")
    assert fight.play("Red: fire at Blue").event("attack").by == "Damage control"


def test_only_the_idle_change_posts():
    duel(member("sensors operator")).refuses(
        *LOCK_ON, "Red: send Ada to pilot", because="cannot send Ada"
    )


def test_any_idle_hand_may_be_sent_by_name():
    fight = duel(f"{LASER}, crew.size: 8, {member('gunner')}, condition.wounds: {{Ada: 14}}")
    assert fight.play("Red: send Hand 2 to turret 1").event("post").by == "Hand 2"


def test_posts_may_be_named_in_any_order():
    turn = duel(JACK).play("Red: work turret 1, pilot", "Red: fire at Blue")
    assert turn.dms("attack") == {"extra posts": -2}


@pytest.mark.parametrize(
    "posts", ["[gunner, sensors operator]", "[sensors operator, medic, steward]"]
)
def test_a_post_that_two_list_goes_to_the_less_busy(posts):
    crew = f"[{{name: Cy, post: {posts}}}, {{name: Di, post: [engineer, sensors operator]}}]"
    assert duel(f"{LASER}, crew.members: {crew}").red.sensors_operator.holder.name == "Di"
