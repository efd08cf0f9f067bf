"""Nothing that a side cannot see changes its order, its chances, its advice or its view.

What is changed is read from the tables of fields and design keys, so a new one is covered at once.
"""

from collections import defaultdict
from operator import attrgetter
from random import Random
from unittest import mock

import attrs
import pytest
from hypothesis import assume, given

from ewar.battle.ship_fields import DESIGN_KEYS, SHIP_FIELDS, UNSEEN, with_key
from ewar.games import engine_for
from ewar.model.decisions import Chooser
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.ship import Computer, Condition, Design, Task, Virus
from ewar.model.record.events import Event
from ewar.model.record.log import Log
from ewar.model.state.contact import VISIBLE, enemies
from ewar.model.state.ship import Infection
from ewar.model.terms import Goal, Secret, Skill
from ewar.planner import rollout
from ewar.planner.moment import Juncture
from ewar.play.questions import Menu
from ewar.replay.format.replay import Replay, header_for
from ewar.replay.views.side_view import side_view
from support.fights import scenario_of
from support.fleets import encounters, seeds, unshrunk

SIDE = "Reds"
LURKER = Virus("Planted", 12, 9, (Task.parse("damage power plant"),))
DESIGN_PATHS = [
    *[key for key in attrs.fields_dict(Design) if key != "computer"],
    *[f"computer.{key}" for key in attrs.fields_dict(Computer)],
]
SHOWN_IN_PART = {
    "computer.software": {Secret.SECURITY, Secret.ICE, Secret.EVADE},
    "crew": {Secret.SENSORS_OPERATOR, Secret.COMPUTER_OFFICER},
}


class StoppedError(Exception):
    pass


class Stopper(Chooser):
    """Plays by the doctrines, and lists the side's decisions until it has so many."""

    def __init__(self, then, most=None):
        self.then, self.most, self.decisions = then, most, []

    def choose(self, decision):
        if decision.actor.friends[0] == SIDE:
            self.decisions.append(decision)
            if len(self.decisions) == self.most:
                raise StoppedError
        return self.then.choose(decision)


def moment_in(scenario, seed):
    """One of the side's decisions. Each kind is as likely as any other, however seldom it comes."""
    engine, log, places = engine_for(scenario), Log(), defaultdict(list)
    whole = Stopper(engine.doctrines())
    engine.start(seed, None, whole).play()
    assume(whole.decisions)
    for place, decision in enumerate(whole.decisions, 1):
        places[decision.kind()].append(place)
    random = Random(seed)
    part = Stopper(engine.doctrines(), random.choice(random.choice(list(places.values()))))
    battle = engine.start(seed, log, part)
    with pytest.raises(StoppedError):
        battle.play()
    return Juncture(engine, battle, part.decisions[-1], log.events)


def another(value, otherwise, random):
    """A different number, word or switch. Anything more is taken from elsewhere."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice([each for each in (0, 1, 3, 50) if each != value])
    return f"{value}?" if isinstance(value, str) else otherwise


def has_boarded(ship, events):
    return any(event.event == "board" and event.ship == ship.name for event in events)


def given_away(ship, viewer, events):
    """The keys of an enemy's design of which play has shown something."""
    learned = set(ship.revealed.get(SIDE, ()))
    keys = {path for path, secrets in SHOWN_IN_PART.items() if secrets & learned}
    if has_boarded(ship, events) or ship.has_fired:
        keys.add("crew")
    if viewer.side.definition.data is not None:
        keys.add("computer.data")
    if any(each.access.route for each in ship.intruders):
        keys.add("network")
    return keys


def redesigned(ship, donor, known, random):
    design, learned = ship.spec.design, ship.revealed.get(SIDE, ())
    donor = attrs.evolve(donor, condition=Condition(viruses=(LURKER,)))
    for path in DESIGN_PATHS:
        secrecy = DESIGN_KEYS.get(path) or DESIGN_KEYS.get(path.partition(".")[0], UNSEEN)
        if not secrecy.believed(False, learned) and path not in known:
            read = attrgetter(path)
            design = with_key(design, path, another(read(design), read(donor), random))
    return design


def recrewed(design, boarded):
    """With the same gunners and operators, who may have shown, but other skills and marines."""
    crew, flair = design.crew, {Skill.PILOT: 6, Skill.TACTICS: 6, Skill.MECHANIC: 6}
    members = tuple(attrs.evolve(each, skills=each.skills | flair) for each in crew.members)
    marines = crew.marines if boarded else 0 if crew.marines else 5
    return attrs.evolve(design, crew=attrs.evolve(crew, members=members, marines=marines))


def other_world(now, donors):
    """The scenario, with other secrets for every enemy."""
    battle, viewer, random = now.game, now.decision.decider, Random(0)

    def each(designs):
        changed = []
        for ship in [battle.ship(design.name) for design in designs]:
            known = given_away(ship, viewer, now.events)
            design = redesigned(ship, random.choice(donors), known, random)
            if "crew" in known and Secret.RECORDS not in ship.revealed.get(SIDE, ()):
                design = recrewed(design, has_boarded(ship, now.events))
            changed.append(attrs.evolve(design, craft=each(design.craft)))
        return tuple(changed)

    def enemy(side):
        return attrs.evolve(
            side,
            ships=each(side.ships),
            reinforcements=tuple(attrs.evolve(w, ships=each(w.ships)) for w in side.reinforcements),
            goal=(random.choice([goal for goal in Goal if goal not in side.goal]),),
            doctrine=Doctrine("stand-and-fire"),
        )

    sides = battle.scenario.sides.items()
    changed = {name: side if name in viewer.friends else enemy(side) for name, side in sides}
    return attrs.evolve(battle.scenario, sides=changed)


def move_to(world, battle, viewer):
    """Change all that the side cannot see of a battle that is under way."""
    other, random = engine_for(world).start(battle.seed), Random(0)
    battle.scenario, battle.estimates = world, other.estimates
    for side, changed in zip(battle.sides, other.sides, strict=True):
        side.chooser = changed.chooser
        if side.name not in viewer.friends:
            side.set_out(changed.definition)
    for ship, double in zip(battle.ships, other.ships, strict=True):
        ship.infections = [*ship.infections, Infection(LURKER, ship, 9)]
        if ship.side.name not in viewer.friends:
            change_state(battle, ship, double, random)


def change_state(battle, ship, double, random):
    learned = ship.revealed.get(SIDE, ())
    hidden = [field for field in SHIP_FIELDS if not field.secrecy.believed(False, learned)]
    harm = [(field, field.save(ship)) for field in SHIP_FIELDS if not field.attributes]
    ship.spec = double.spec
    for name in [name for field in hidden for name in field.attributes]:
        setattr(ship, name, another(getattr(ship, name), getattr(double, name), random))
    for mount, changed in zip(ship.mounts, double.mounts, strict=True):
        mount.gunner, mount.engaging = changed.gunner, None
    for datacaster, changed in zip(ship.datacasters, double.datacasters, strict=True):
        datacaster.operator = changed.operator
    parts = [each.name for each in (*ship.crew, *ship.tracks)]
    for field, saved in harm:
        changed = {name: random.choice([0, 1, 40]) for name in parts}
        field.load(battle, ship, changed if field in hidden else saved)
    if Secret.RECORDS not in learned:
        for track in ship.tracks:
            # That a computer has stopped shows in the ship's emissions.
            if track.system not in VISIBLE and track is not ship.computer:
                track.hits = random.choice([0, 1, 2])


def question(now):
    now.decision.reason = ""
    return Menu(now.decision, now.engine.doctrines().choose(now.decision)).question("")


def contacts(now):
    """The figures that a doctrine is given of each enemy, which only now and then sway an order."""
    return [
        (name, value)
        for contact in enemies(now.game, now.decision.decider)
        for name in dir(contact)
        if name[0] != "_" and isinstance(value := getattr(contact, name), int | str | None)
    ]


def view(now):
    battle = now.game
    opening = Event(battle.turn, "turn", state={"turn": battle.turn} | battle.state())
    seen = side_view(Replay(header_for(battle.scenario, 0), [opening], None), SIDE)
    return seen.header, seen.events


def advice(now, seed, world=None):
    """The plans that it weighs, and how a battle of one ends, in full.

    That plays the turn again, which is changed anew. `expert` and the coach imagine the same ones.
    """
    rollouts, disguise = rollout.rollouts_from(now), rollout.disguise
    planned = rollouts.planned()

    def changed_first(battle, twin, viewer, viruses):
        if world is not None:
            move_to(world, battle, viewer)
        disguise(battle, twin, viewer, viruses)

    with mock.patch.object(rollout, "disguise", changed_first):
        fought = rollouts.play(planned[seed % len(planned)], seed)
    return planned, fought.result(), fought.state()


@unshrunk
@given(encounters("standard"), encounters("standard"), seeds)
def test_nothing_that_a_side_cannot_see_changes_what_it_does_or_is_told(data, spares, seed):
    now = moment_in(scenario_of(data), seed)
    asked, known, seen = question(now), contacts(now), view(now)
    advised = advice(now, seed)

    world = other_world(now, list(scenario_of(spares).designs()))
    move_to(world, now.game, now.decision.decider)
    assert question(now) == asked
    assert contacts(now) == known
    assert view(now) == seen
    assert advice(now, seed, world) == advised
