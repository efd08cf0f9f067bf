import re

from hypothesis import given

import ewar
from ewar.intrusion.core.record import NetworkEvent
from ewar.model.record.events import Event
from ewar.model.record.kinds import EVENT_KINDS
from ewar.report.story.passages import SILENT, TELLERS, passages, tell
from ewar.report.story.voice import Voice
from ewar.report.story.words import owned
from support.fights import Fight, duel, scenario_of, ship, side
from support.fleets import encounters, seeds
from support.replays import battles, played

GUNS = "turrets: [[beam laser, beam laser], [pulse laser]]"
IN_A_NETWORK = [kind for kind in EVENT_KINDS.values() if isinstance(kind, NetworkEvent)]


def told(turn):
    return [passage.text for passage in passages({"ships": []}, turn.all) if passage.text]


def test_every_kind_of_event_has_a_sentence_or_is_meant_to_be_silent():
    assert len(EVENT_KINDS) > 50
    assert {kind.name for kind in (*TELLERS, *IN_A_NETWORK, *SILENT)} == set(EVENT_KINDS)


@battles(0.5)
@given(encounters("random", "standard"), seeds)
def test_every_event_is_told_once_and_can_be_told_alone(data, seed):
    replay = ewar.run(scenario_of(data), seed=seed).replay
    gathered = passages(replay.header, replay.events)
    assert sorted(n for passage in gathered for n in passage.places) == [*range(len(replay.events))]
    alone = [tell([event], Voice(replay.header)) for event in replay.events]
    for text in filter(None, [*alone, *[passage.text for passage in gathered]]):
        assert re.fullmatch(r"[A-Z0-9].*\.", text), text
        assert not re.search(r"[{}]|  |\.\.| [,.]|None|\bno \w+s are\b", text), text
    may_be_silent = {*[kind.name for kind in (*SILENT, *IN_A_NETWORK)], "move", "access-ended"}
    assert {
        e.event for e, text in zip(replay.events, alone, strict=True) if not text
    } <= may_be_silent
    assert {event.event for event in replay.events} <= set(EVENT_KINDS)


def test_an_attack_is_told_with_its_reactions_and_its_hits():
    turn = duel(GUNS, "armour: 2").play(
        "Red, turret 1: fire at Blue",
        "Red, turret 2: fire at Blue",
        "Blue: dodge",
        "Blue rolls 2 for dodge",
        "Red rolls 12, 2 for attack",
        "Red rolls 5, 2 for damage",
        "Blue rolls 6 for location",
    )
    (fire,) = [text for text in told(turn) if "laser" in text]
    assert re.fullmatch(
        r"Red .*two beam lasers and a pulse laser \w+ Blue, which .* to dodge\. Two of three shots "
        r"hit, for 5 and 2 damage\. Blue's armour stops one hit\. Hull is down to 7\.",
        fire,
    )


def shot_at_blue(*script, blue=""):
    turn = duel(GUNS, blue).play("Red, turret 1: fire at Blue", "Red rolls 12 for attack", *script)
    return next(text for text in told(turn) if "laser" in text)


def test_harm_names_the_ship_that_suffers_it():
    fire = shot_at_blue("Red rolls 2, 2 for damage", "Blue rolls 6, 6 for location")
    assert fire.endswith("for 2 and 2 damage. Aboard Blue, Hull is down to 6.")


def test_a_hit_that_sand_soaks_up_is_not_put_down_to_armour():
    fire = shot_at_blue(
        "Blue: fire sand from turret 1",
        "Blue rolls 12 for sand",
        "Blue rolls 6, 6 for sand cloud",
        "Red rolls 2, 2 for damage",
        blue="armour: 2, turrets: [[sandcaster]], ammunition: {sand: 5}",
    )
    assert fire.endswith("Both shots hit, but to no effect.")


@battles(0.25)
@given(encounters("standard"), seeds)
def test_harm_is_never_laid_at_the_wrong_ship(data, seed):
    replay = ewar.run(scenario_of(data), seed=seed).replay
    for passage in passages(replay.header, replay.events):
        kinds = {event.event for event in passage.events}
        if "hit" in kinds and kinds & {"attack", "salvo"}:
            (ship,) = {event.ship for event in passage.events if event.event == "hit"}
            assert f"Aboard {ship}, " in passage.text or f"{owned(ship)} armour" in passage.text


def test_a_ship_s_misses_are_told_together():
    turn = duel(GUNS).play("Red: fire at Blue", "Red: fire at Blue", "Red rolls 2, 2 for attack")
    (fire,) = [text for text in told(turn) if "laser" in text]
    assert fire.endswith("Blue, and misses.")


def test_a_fleet_s_routine_takes_one_sentence():
    reds = [ship(f"Red {n}") for n in range(20)]
    fight = Fight({"Reds": side(*reds), "Blues": side(ship("Blue", GUNS))})
    turn = fight.play(
        *[f"Red {n}: {order}" for n in range(20) for order in ("lock Blue", "close 1")]
    )
    initiative, move, *_, locks = told(turn)
    assert initiative.startswith("Initiative runs from")
    assert move.startswith("20 Reds ships ")
    assert locks.startswith("20 Reds ships try to lock on to Blue")


def test_the_stakes_of_electronic_warfare_are_explained_once():
    fight = duel()
    turns = [fight.play("Red: jam Blue", "Red rolls 12 for jam") for _ in range(2)]
    story = " ".join(p.text for p in passages({"ships": []}, turns[0].all + turns[1].all))
    assert story.count("a jammed ship gains no lock") == 1


def test_a_branch_s_orders_are_not_read_out_as_data():
    orders = ["Big Macintosh: hold", "Zhodani SDB: hold"]
    branch = ewar.run(played("article-examples"), from_turn=3, orders=orders)
    assert "From here the story branches, with new orders." in branch.story()


def test_a_named_member_is_introduced_with_their_ship():
    replay = played("article-examples")
    texts = [passage.text for passage in passages(replay.header, replay.events)]
    assert any(text.startswith("Big Macintosh's Karr Tsonka ") for text in texts)


def test_a_virus_is_named_if_a_ship_s_file_names_it():
    def told_of(name):
        virus = Event(1, "virus", ship="Blue", result="success", hidden={"virus": name})
        virus.facts.update(number=1, first=True)
        carrier = {"name": "Red", "computer": {"viruses": [{"name": "Rock 'n'"}]}}
        return tell([virus], Voice({"ships": [carrier]}))

    assert told_of("Rock 'n'").startswith("Rock 'n' wakes and runs in Blue's computer.")
    assert told_of("Ana's 'damage sensors'").startswith("A virus wakes and runs")
