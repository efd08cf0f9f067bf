import re

import pytest
from hypothesis import given

import ewar
from ewar.intrusion.core.record import NetworkEvent
from ewar.model.record.events import Event
from ewar.model.record.kinds import EVENT_KINDS
from ewar.names import capital
from ewar.report.story.harm import harm
from ewar.report.story.networks import spoken
from ewar.report.story.passages import SILENT, TELLERS, passages, tell
from ewar.report.story.voice import Voice
from ewar.report.story.warfare import _gist
from ewar.report.story.words import crew_of, numbered
from support.fights import Fight, duel, scenario_of, ship, side
from support.fleets import encounters, seeds
from support.replays import battles, played

GUNS = "turrets: [[beam laser, beam laser], [pulse laser]]"
IN_A_NETWORK = [kind for kind in EVENT_KINDS.values() if isinstance(kind, NetworkEvent)]


def told(*turns):
    events = [event for turn in turns for event in turn.all]
    return [passage.text for passage in passages({"ships": []}, events) if passage.read_aloud]


def test_every_kind_of_event_has_a_sentence_or_is_meant_to_be_silent():
    assert len(EVENT_KINDS) > 50
    assert {kind.name for kind in (*TELLERS, *IN_A_NETWORK, *SILENT)} == set(EVENT_KINDS)


@battles(0.5)
@given(encounters("random", "standard"), seeds)
def test_every_event_is_told_once_and_can_be_told_alone(data, seed):
    replay = ewar.run(scenario_of(data), seed=seed).replay
    gathered = passages(replay.header, replay.events)
    assert sorted(n for passage in gathered for n in passage.places) == [*range(len(replay.events))]
    alone = [capital(tell([event], Voice(replay.header))) for event in replay.events]
    for text in filter(None, [*alone, *[passage.text for passage in gathered]]):
        assert re.fullmatch(r'[A-Z0-9].*\."?', text), text
        assert not re.search(r"[{}]|  |\.\.| [,.]|None|(^| )'s|\bno \w+s are\b", text), text
    may_be_silent = {*[kind.name for kind in (*SILENT, *IN_A_NETWORK)], "move", "damage"}
    assert {
        e.event for e, text in zip(replay.events, alone, strict=True) if not text
    } <= may_be_silent
    assert {event.event for event in replay.events} <= set(EVENT_KINDS)


def shot_at_blue(*script, blue=""):
    turn = duel(GUNS, blue).play("Red, turret 1: fire at Blue", "Red rolls 12 for attack", *script)
    return next(text for text in told(turn) if " hit" in text)


def test_a_volley_is_one_sentence_that_says_whose_ship_suffers():
    fire = shot_at_blue("Red rolls 2, 2 for damage", "Blue rolls 6, 3 for location")
    assert re.search(
        r"(Blue takes two laser hits, leaving its|(twice|two hits), leaving Blue's) "
        r"sensors damaged and its Hull at 7\.$",
        fire,
    )


def test_a_hit_that_sand_soaks_up_is_not_put_down_to_armour():
    fire = shot_at_blue(
        "Blue: fire sand from turret 1",
        "Blue rolls 12 for sand",
        "Blue rolls 6, 6 for sand cloud",
        "Red rolls 2, 2 for damage",
        blue="armour: 2, turrets: [[sandcaster]], ammunition: {sand: 5}",
    )
    assert fire.endswith("sand soaks them up.")


@pytest.mark.parametrize(("overloads", "blind"), [(0, False), (1, True), (2, False)])
def test_the_hit_that_blinds_a_ship_says_so(overloads, blind):
    fight = duel("turrets: [[beam laser]]")
    fight["Blue"].overloads = overloads
    script = ["Red rolls 12 for attack", "Red rolls 2 for damage", "Blue rolls 3 for location"]
    story = " ".join(told(fight.play("Red: fire at Blue", *script)))
    assert "sensors" in story
    assert ("Blue is now blind" in story) == blind


def test_a_ship_with_no_hull_left_does_not_sound_lost():
    script = ["Red rolls 2, 2 for damage", "Blue rolls 6, 8 for location"]
    fire = shot_at_blue(*script, blue="condition: {hull: 2}")
    assert fire.endswith("torn open.")


def test_whoever_was_relieved_and_is_hit_again_is_not_knocked_out_twice():
    def pilot_hit(turn, posts):
        blue = {"joined": True, "fate": "fighting", "posts": posts}
        facts = {"cause": "wounds", "damage": 12, "rads": 0, "named": False}
        hit = Event(turn, "casualty", "Combat", "Blue", "", "Pilot", "unconscious", facts)
        return [Event(turn, "turn", state={"ships": {"Blue": blue}}), hit]

    events = pilot_hit(1, {}) + pilot_hit(2, {"pilot": "Captain", "captain": None})
    assert [each.text for each in passages({"ships": []}, events) if each.text] == [
        "Blue's pilot is knocked out.",
        "Blue's former pilot is hurt again while unconscious.",
    ]


def test_locks_are_told_by_how_the_turn_leaves_them():
    fight = duel()
    fight.play()
    both = ["Red: lock Blue", "Blue: lock Red"]
    missed = fight.play(*both, "Red rolls 2 for lock", "Blue rolls 2 for lock")
    locked = fight.play(*both, "Red rolls 12 for lock", "Blue rolls 12 for lock")
    assert told(missed) == []
    assert told(locked) == ["Both ships lock on."]
    asides = [each.text for each in passages({"ships": []}, missed.all) if each.text]
    assert sorted(asides) == ["Blue fails to lock on.", "Red fails to lock on."]


def test_a_lock_is_told_before_the_hack_that_it_helps():
    hacker = "electronics: Basic Military, turrets: [[datacaster]]"
    fight = duel(hacker, range="Short")
    fight.play()
    orders = ["Red: lock Blue", "Red: hack Blue", "Blue: lock Red"]
    turn = fight.play(*orders, "Red rolls 12 for lock", "Blue rolls 12 for lock")
    happened = [(it.event, it.ship) for it in turn.all if it.event in ("lock", "hack")]
    assert happened == [("lock", "Red"), ("hack", "Red"), ("lock", "Blue")]
    gathered = [it for passage in passages({"ships": []}, turn.all) for it in passage.events]
    assert [(it.event, it.ship) for it in gathered if it.event in ("lock", "hack")] == happened


def test_a_computer_that_is_shut_down_as_it_restarts_is_kept_down():
    fight = duel()
    turns = [fight.play("Blue: shut down computer") for _ in range(2)]
    assert told(*turns)[-2:] == ["Blue shuts its computer down.", "Blue keeps its computer down."]


def test_a_fleet_s_routine_takes_one_sentence():
    reds = [ship(f"Red {n}") for n in range(20)]
    fight = Fight({"Reds": side(*reds), "Blues": side(ship("Blue", GUNS))})
    orders = [f"Red {n}: {order}" for n in range(20) for order in ("lock Blue", "close 1")]
    *_, move, locks = told(fight.play(*orders, *[f"Red {n} rolls 12 for lock" for n in range(20)]))
    assert move.startswith("20 of the Reds' ships ")
    assert locks == "20 of the Reds' ships lock on."


def test_what_going_dark_means_is_explained_once():
    turn = duel().play("Red: switch sensors off", "Blue: switch sensors off")
    story = " ".join(told(turn))
    assert (story.count("goes dark"), story.count("cannot be hacked")) == (2, 1)


def test_a_branch_s_orders_are_not_read_out_as_data():
    orders = ["Big Macintosh: hold", "Zhodani SDB: hold"]
    branch = ewar.run(played("article-examples"), from_turn=3, orders=orders)
    assert "From here the story branches, with new orders." in branch.story()


def test_a_named_member_is_introduced_with_their_ship_in_what_is_read_aloud():
    story = ewar.show_replay(played("article-examples")).text()
    for name in ("Karr Tsonka", "Doc CJ"):
        assert story.partition(name)[0].endswith("Big Macintosh's ") or name not in story
    assert "Doc CJ" in story


def test_a_virus_is_named_if_a_ship_s_file_names_it():
    def told_of(name):
        virus = Event(1, "virus", ship="Blue", result="success", hidden={"virus": name})
        virus.facts.update(number=1, first=True)
        carrier = {"name": "Red", "computer": {"viruses": [{"name": "Rock 'n'"}]}}
        return tell([virus], Voice({"ships": [carrier]}))

    assert told_of("Rock 'n'") == "the Rock 'n' virus wakes aboard Blue."
    assert told_of("Ana's 'damage sensors'") == "a virus wakes aboard Blue."


@pytest.mark.parametrize(
    ("part", "said"),
    [
        ("Bank/Codegate", "Bank's Codegate"),
        ("Core/ICE", "Core's ICE"),
        ("J/MN", "J/MN"),
        ("J/MN/CS", "J/MN's CS program"),
        ("Core/Wall -> Core/Log", "from Core's Wall to Core's Log"),
    ],
)
def test_a_part_of_a_network_is_named_as_one_would_say_it(part, said):
    assert spoken(part, part) == said


def test_a_casualty_is_not_taken_for_the_attacker_s():
    fight = duel(GUNS, "condition: {hull: 0}")
    rolls = ["Red rolls 12 for attack", "Red rolls 3 for damage", "Blue rolls 12 for location"]
    events = fight.play("Red: fire at Blue", *rolls, "Blue rolls 6 for crew hit").all
    suffered = [event for event in events if event.event in ("hit", "casualty")]
    text = harm(suffered, Voice({"ships": []}), "Red hits")
    assert re.search(r"\. Blue's [a-z ]+ is ", text), text


@pytest.mark.parametrize(
    ("ship", "said"),
    [("Kite", "Kite's Ana"), ("Kite's Due", "Ana of Kite's Due"), ("Argos", "Ana of Argos")],
)
def test_a_character_is_introduced_in_words_that_can_be_said(ship, said):
    assert crew_of(ship, ["Ana"]) == said


def test_a_hack_s_lesser_steps_share_a_heading_unless_every_roll_is_wanted():
    run = ewar.run("efate-bank", seed=2, changes={"turn_limit": 3})
    again = "Ilo fails again to break through Bank's Codegate"
    assert f"Turns 2 and 3\n  {again}, twice.\n" in run.story()
    assert f"Turn 3\n  {again}.\n" in run.story(verbose=True)


@pytest.mark.parametrize(
    ("ships", "said"),
    [
        (["Scout 2", "Scout 1"], "Scout 1 and 2"),
        (["Scout 2", "Surety", "Scout 1"], "Scout 1, Scout 2 and Surety"),
        (["Surety", "Scout 1", "Scout 10", "Scout 2"], "Surety, and Scout 1, 2 and 10"),
    ],
)
def test_a_list_of_ships_has_as_few_ands_as_it_can(ships, said):
    assert numbered(ships) == said


def test_a_ship_that_launches_at_two_targets_is_named_once():
    racks = "turrets: [[missile rack], [missile rack]], ammunition: {missiles: 2}"
    fight = Fight({"Reds": side(ship("Red", racks)), "Blues": side(ship("Blue"), ship("Teal"))})
    turn = fight.play("Red, turret 1: fire at Blue", "Red, turret 2: fire at Teal")
    assert re.search(r"Red \w+ a missile at Blue and a missile at Teal\.", " ".join(told(turn)))


def test_a_broken_lock_is_told_next_to_the_ship_whose_it_was():
    deeds = ["jam Blue", "decoy two missiles", "break Blue's lock"]
    assert _gist(deeds) == ["jam Blue", "break its lock", "decoy two missiles"]


def test_a_nameless_hacker_is_told_apart_from_a_named_shipmate():
    crew = {"members": [{"name": "Oru", "post": ["datacaster"]}]}
    voice = Voice({"ships": [{"name": "Red", "crew": crew}]})
    tries = [Event(1, "hack", "Ship Action", "Red", "Blue", by, "failure") for by in ("Oru", "Op")]
    named, nameless = (tell([each], voice) for each in tries)
    assert named.startswith("Red's Oru ")
    assert nameless.startswith("another hacker aboard Red ")


def test_boarders_are_told_to_be_home_before_the_ship_that_they_were_in_jumps():
    fight = duel("crew.marines: 4", "jump: 1, can_jump_from_turn: 1", range="Adjacent")
    text = " ".join(told(fight.play("Red: board Blue", "Blue: jump")))
    assert "The boarders get back just in time. Blue jumps away" in text
    assert not any(member.away for member in fight.red.crew)
