"""A battle's state as plain data, from which it plays on exactly as it would have."""

from ewar.model.battle import Battle
from ewar.model.design import Virus
from ewar.model.engagement import Salvo
from ewar.model.events import Json
from ewar.model.fittings import Datacaster
from ewar.model.footholds import Access, Infection
from ewar.model.force import Side
from ewar.model.ship import Ship


def save(battle: Battle) -> Json:
    """`ranges` has [ship, ship, band, progress] for each pair, with ships by their place."""
    return {
        "ships": {ship.name: portray(ship) for ship in battle.ships},
        "sides": {side.name: _force(side) for side in battle.sides},
        "ranges": [
            [gap.first.spec.index, gap.second.spec.index, gap.band, gap.progress]
            for gap in battle.gaps
            if gap.first.active and gap.second.active
        ],
        "agenda": [[second, due.value, who, n] for second, due, who, n in battle.agenda.entries],
        "dice": _dice(battle),
    }


def portray(ship: Ship) -> Json:
    tracks, boarding = ship.tracks(), ship.boarding
    return {
        "side": ship.side.name,
        "joined": ship.joined,
        "fate": str(ship.fate),
        "detail": ship.detail,
        "hull": ship.hull,
        "structure": ship.structure,
        "armour": ship.armour,
        "hits": {track.name: track.hits for track in tracks if track.hits},
        "patched": {track.name: track.patched for track in tracks if track.patched},
        "overloads": ship.overloads,
        "fuel": ship.fuel,
        "leak": ship.leak,
        "cargo_lost": ship.cargo_lost,
        "ammunition": ship.ammunition.copy(),
        "wounds": {member.name: member.wounds for member in ship.crew if member.wounds},
        "rads": {member.name: member.rads for member in ship.crew if member.rads},
        "posts": _moves(ship),
        "initiative": ship.rolled_initiative,
        "roll_off": ship.roll_off,
        "leadership": ship.leadership,
        "movement": ship.movement,
        "docked": ship.docked.name if ship.docked else None,
        "boarding": None
        if boarding is None
        else {
            "target": boarding.target.name,
            "upper_hand": boarding.upper_hand,
            "taken": boarding.taken,
            "party": [member.name for member in ship.crew if member.away],
        },
        "incoming": [_salvo(salvo) for salvo in ship.incoming],
        "software": ship.loadout.name,
        "lost_processors": list(ship.lost_processors),
        "sensors_off": ship.sensors_off,
        "computer_off": ship.computer_off,
        "computer_broken": ship.computer_broken,
        "locks": [target.name for target in ship.locks],
        "jammed_until": ship.jammed_until,
        "access": [_access(each, each.access) for each in ship.datacasters if each.access],
        "viruses": [_infection(infection) for infection in ship.infections],
        "data": list(ship.data),
        "charts": ship.charts.copy(),
        "revealed": {side: list(map(str, known)) for side, known in ship.revealed.items()},
    }


def _force(side: Side) -> Json:
    return {
        "tactics": side.tactics,
        "called": side.called,
        "stolen": list(side.stolen),
        "erased": list(side.erased),
    }


def _dice(battle: Battle) -> Json:
    used: Json = {}
    for stream in battle.streams:
        if stream.position:
            used.setdefault(stream.owner, {})[stream.purpose] = stream.position
    return used


def _moves(ship: Ship) -> Json:
    """Who holds each station that has changed hands."""
    return {
        station.name: station.member.name if station.member else None
        for station in ship.stations
        if station.member
        is not (ship.crew[station.spec.member] if station.spec.member >= 0 else None)
    }


def _salvo(salvo: Salvo) -> Json:
    return {
        "source": salvo.source.name,
        "missiles": salvo.ordnance.name,
        "count": salvo.count,
        "to_hit": salvo.to_hit,
        "arrives": salvo.arrives,
        "expires": salvo.expires,
    }


def _access(datacaster: Datacaster, access: Access) -> Json:
    return {
        "datacaster": datacaster.number,
        "target": access.target.name,
        "breach": access.breach,
        "overrides": list(map(str, access.overrides)),
        "credentials": access.credentials,
        "route": access.route.save() if access.route else None,
    }


def _infection(infection: Infection) -> Json:
    return {
        "virus": _virus(infection.virus),
        "source": infection.source.name,
        "effect": infection.effect,
        "noticed": infection.noticed,
        "held": [track.name for track in infection.held],
    }


def _virus(virus: Virus) -> Json:
    tasks = list(map(str, virus.tasks))
    return {"name": virus.name, "tl": virus.tl, "strength": virus.strength, "tasks": tasks}
