"""Setting a battle up: its sides, its ships and their crews, and how they stand at the opening."""

from ewar.battle.ship_fields import restate
from ewar.model.definitions.scenario import Scenario, friends_of
from ewar.model.state.battle import Battle, Due
from ewar.model.state.crew import Station
from ewar.model.state.ship import Cup, Datacaster, Ship
from ewar.model.state.side import Side
from ewar.model.state.specs import OPENING, ShipSpec
from ewar.model.terms import Post
from ewar.rules.damage.heat import book_next_hour
from ewar.rules.damage.setters import take_effect
from ewar.rules.turn.arrivals import bring_on
from ewar.rules.turn.fates import take_roll_call


def alliances(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    """Each side's friends: itself, then its allies and theirs."""
    return friends_of({name: side.allies for name, side in scenario.sides.items()})


def assemble(
    battle: Battle, fleets: list[tuple[tuple[str, ...], list[ShipSpec]]], fleet_size: int
) -> None:
    """Make the sides, each given as its friends and its ships, with no ship yet on the field."""
    for friends, specs in fleets:
        name = friends[0]
        side: Side[Ship] = Side(battle.scenario.sides[name], friends, battle.chooser.for_side(name))
        battle.sides.append(side)
        for spec in specs:
            ship = Ship(spec, side, Cup(battle.dice, spec.name), fleet_size)
            _man(ship)
            side.ships.append(ship)
            battle.ships.append(ship)


def open_battle(battle: Battle) -> None:
    """Put the ships on the field as the scenario has them."""
    for ship in battle.ships:
        if not ship.spec.fresh:
            restate(battle, ship, ship.spec.design)
            take_effect(battle, ship)
        if ship.spec.runs_hot:
            book_next_hour(battle, ship)
    for index, side in enumerate(battle.sides):
        bring_on(battle, side, OPENING)
        for number, wave in enumerate(side.definition.reinforcements):
            if wave.turn is not None:
                battle.book(Due.WAVE, wave.turn, index, number)
    take_roll_call(battle)


def _man(ship: Ship) -> None:
    posts: dict[Post, Station] = {}
    for spec in ship.spec.stations:
        station = Station(spec, ship.crew[spec.member] if spec.member >= 0 else None)
        ship.stations.append(station)
        posts[spec.post] = station
        if spec.post is Post.GUNNER:
            ship.mounts[spec.mount].gunner = station
        elif spec.post is Post.DATACASTER:
            mount = ship.mounts[spec.mount]
            place = sum(other.mount is mount for other in ship.datacasters)
            number, ranges = len(ship.datacasters) + 1, mount.spec.datacasters[place]
            ship.datacasters.append(Datacaster(ship, number, mount, ranges, station))
    ship.captain = posts.get(Post.CAPTAIN)
    ship.pilot = posts.get(Post.PILOT)
    ship.engineer = posts.get(Post.ENGINEER)
    ship.sensors_operator = posts.get(Post.SENSORS)
    ship.computer_officer = posts.get(Post.COMPUTER)
    ship.damage_control = posts.get(Post.DAMAGE_CONTROL)
    ship.screens_operator = posts.get(Post.SCREENS)
