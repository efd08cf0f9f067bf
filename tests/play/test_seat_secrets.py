"""Whatever is done at a table, a seat is sent only what its side knows, and acts only as itself."""

import json
from random import Random

from attrs import evolve
from hypothesis import given

import ewar
from ewar.battle.setup import alliances
from ewar.replay.format.jsonl import to_text
from support.fights import scenario_of
from support.fleets import GMS_EYES, encounters, marked, seeds
from support.replays import battles
from support.seats import GM
from support.tables import finish_and_verify, reopened

INPUTS = 40


def sit_anywhere(table, random):
    places = table.places()
    for number, place in enumerate(random.sample(places, min(6, len(places)))):
        rolls = random.choice(["own", "own", "all", "none"])
        table.seat(evolve(place, id=f"player {number}", rolls=rolls))
    table.seat(ewar.Seat("screen", side=places[0].side, role="screen"))
    table.seat(evolve(GM, side=random.choice(["", places[-1].side])))
    table.go_on()


def open_to(table, seat):
    station = table.station(seat.id)
    return [*station.questions, *station.orders]


def referee(table, random):
    place = random.choice([it for it in table.places() if it.ship])
    who = place.character or place.ship
    deeds = [
        lambda: table.give_dm(2, GMS_EYES, place.ship, place.character or None),
        lambda: table.call_check(who, "Recon", "int", ship=place.ship),
        lambda: table.say(place.ship, "Heave to!"),
        lambda: table.note(GMS_EYES),
        lambda: table.add_ship(place.side, "scout", f"Latecomer {random.randrange(999)}"),
        lambda: table.set(f"{place.side}.doctrine", "standard"),
        lambda: table.set(f"{place.ship}.hull", 0),
        lambda: table.end_fight(place.ship, "escaped"),
        table.undo,
        table.undo,
    ]
    before = table.replay
    try:
        random.choice(deeds)()
    except ewar.InputError:
        assert table.replay is before


def play_at_random(table, random, check):
    """Orders in and out of their moment, the GM's powers and restarts, with a check of each."""
    spent = []
    for _ in range(INPUTS):
        if table.pending is None:
            break
        shown = {seat: open_to(table, seat) for seat in table.seats}
        check(table)
        assert_none_acts_for_another(table, shown, spent, random)
        luck, seat = random.random(), random.choice(table.seats)
        if luck < 0.15:
            referee(table, random)
        elif luck < 0.2:
            table = reopened(table)
            assert {seat: open_to(table, seat) for seat in table.seats} == shown
        else:
            ahead = luck < 0.5 and shown[seat]
            seat, question = (seat, random.choice(ahead)) if ahead else (GM, table.pending)
            order = random.choice(question.options).name if question.options else ""
            order = "" if order == "surrender" else order
            assert table.order(seat.id, question.id, order, always=random.random() < 0.1)
            spent.append((seat.id, question.id))
    finish_and_verify(table)


def assert_none_acts_for_another(table, shown, spent, random):
    before, every = table.replay, {it.id for questions in shown.values() for it in questions}
    for seat, own in shown.items():
        others = sorted(every - {it.id for it in own}) if seat.role != "gm" else []
        for question in random.sample(others, min(2, len(others))):
            assert not table.order(seat.id, question)
            assert not table.withdraw(seat.id, question)
        assert seat.role == "gm" or {it.side for it in own} <= {seat.side}
    assert not any(table.order(*tap) for tap in spent[-3:])
    assert table.replay is before


def sent_to(table, seat):
    return json.dumps(table.station(seat).data()) + to_text(table.view(seat=seat))


@battles(0.3)
@given(encounters("random", "standard"), seeds)
def test_a_battle_s_planted_secrets_reach_no_seat(data, seed):
    scenario, random = scenario_of(marked(data)), Random(seed)
    camps, ships = alliances(scenario), {it.name for it in scenario.designs()}

    def check(table):
        read = [it for it in table.replay.events if it.facts.get("override") == "records"]
        for seat in (it for it in table.seats if it.role != "gm"):
            own = {it.name for side in camps[seat.side] for it in scenario.sides[side].designs()}
            known = own | {it.target for it in read if it.ship in own and it.result == "success"}
            secrets = [GMS_EYES, str(table.replay.seed), *[f"<{it}>" for it in ships - known]]
            sent = sent_to(table, seat.id)
            assert [it for it in secrets if it in sent] == []

    table = ewar.open_table(scenario, seed=seed + 10**12)
    sit_anywhere(table, random)
    play_at_random(table, random, check)
