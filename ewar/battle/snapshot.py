"""A battle's state as plain data, from which it plays on exactly as it would have.

A branch may have changed the scenario since, so everything is found by name. What the state
does not mention stays as the scenario has it, and what the scenario no longer has is dropped.
"""

from ewar.battle.specs import ordnance
from ewar.model.definitions.ship import Task, Virus
from ewar.model.record.events import Json
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Access, Boarding, Datacaster, Infection, Salvo, Ship, Side
from ewar.model.terms import TURN, Fate, Override, Secret
from ewar.rules.computers.breach import grant_access
from ewar.rules.damage.casualties import assess
from ewar.rules.damage.dependencies import lapse
from ewar.rules.damage.heat import book_next_hour, lose_processors
from ewar.rules.turn.arrivals import opening_band
from ewar.rules.turn.fates import set_range, take_roll_call
from ewar.rules.turn.software import loadout_named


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


def resume(battle: Battle, state: Json) -> None:
    """Bring a battle that has just been opened to a saved state."""
    battle.turn = state["turn"] - 1
    ships = {ship.name: ship for ship in battle.ships}
    saved = [(ships[name], data) for name, data in state["ships"].items() if name in ships]
    for ship, data in saved:
        _load_hull(ship, data)
        _load_crew(battle, ship, data)
        _load_computer(battle, ship, data, ships)
        _load_entanglements(battle, ship, data, ships)
    for side in battle.sides:
        if (own := state["sides"].get(side.name)) is not None:
            side.tactics, side.called = own["tactics"], own["called"]
            side.stolen, side.erased = list(own["stolen"]), list(own["erased"])
    take_roll_call(battle)
    by_place = [ships.get(name) for name in state["ships"]]
    _load_ranges(battle, state["ranges"], by_place)
    _load_agenda(battle, state, by_place)
    for stream in battle.streams:
        stream.seek(state["dice"].get(stream.owner, {}).get(stream.purpose, 0))
    for ship, data in saved:
        _load_access(battle, ship, data["access"], ships)
    log, battle.log = battle.log, None
    for ship in battle.fighting:
        lapse(battle, ship)
    battle.log = log


def _load_hull(ship: Ship, data: Json) -> None:
    ship.joined, ship.fate, ship.detail = data["joined"], Fate(data["fate"]), data["detail"]
    ship.hull, ship.structure, ship.armour = data["hull"], data["structure"], data["armour"]
    for track in ship.tracks():
        track.hits = data["hits"].get(track.name, 0)
        track.patched = data["patched"].get(track.name, 0)
    ship.overloads, ship.sensors_off = data["overloads"], data["sensors_off"]
    ship.fuel, ship.leak, ship.cargo_lost = data["fuel"], data["leak"], data["cargo_lost"]
    ship.ammunition.update(data["ammunition"])
    ship.rolled_initiative, ship.roll_off = data["initiative"], data["roll_off"]
    ship.leadership, ship.movement = data["leadership"], data["movement"]


def _load_crew(battle: Battle, ship: Ship, data: Json) -> None:
    party = data["boarding"]["party"] if data["boarding"] else []
    for member in ship.crew:
        member.wounds, member.rads = (
            data["wounds"].get(member.name, 0),
            data["rads"].get(member.name, 0),
        )
        member.away = member.name in party
        if member.wounds or member.rads or not ship.spec.fresh:
            assess(battle, ship, member)
    if data["posts"]:
        crew = {member.name: member for member in ship.crew}
        ship.settled = False
        for station in ship.stations:
            if station.name in data["posts"]:
                station.member = crew.get(data["posts"][station.name])


def _load_computer(battle: Battle, ship: Ship, data: Json, ships: dict[str, Ship]) -> None:
    ship.loadout = loadout_named(ship, data["software"]) or ship.loadout
    lose_processors(battle, ship, list(data["lost_processors"]))
    ship.computer_off, ship.computer_broken = data["computer_off"], data["computer_broken"]
    ship.data, ship.charts = list(data["data"]), dict(data["charts"])
    ship.revealed = {side: list(map(Secret, known)) for side, known in data["revealed"].items()}
    ship.infections = []
    for saved in data["viruses"]:
        design = saved["virus"]
        tasks = tuple([Task.parse(task) for task in design["tasks"]])
        virus = Virus(design["name"], design["tl"], design["strength"], tasks)
        tracks = {track.name: track for track in ship.tracks()}
        held = [tracks[name] for name in saved["held"] if name in tracks]
        for track in held:
            track.holds += 1
        source = ships.get(saved["source"], ship)
        ship.infections.append(Infection(virus, source, saved["effect"], saved["noticed"], held))


def _load_entanglements(battle: Battle, ship: Ship, data: Json, ships: dict[str, Ship]) -> None:
    ship.locks = [ships[name] for name in data["locks"] if name in ships]
    ship.jammed_until = data["jammed_until"]
    ship.docked = ships.get(data["docked"] or "")
    boarding = data["boarding"]
    if boarding and boarding["target"] in ships:
        target = ships[boarding["target"]]
        ship.boarding = Boarding(target, boarding["upper_hand"], boarding["taken"])
    for saved in data["incoming"]:
        kind = saved["missiles"].removesuffix(" missiles")
        if saved["source"] in ships and kind in battle.rules.missiles:
            source, missiles = ships[saved["source"]], ordnance(kind, battle.rules.missiles[kind])
            count, to_hit = saved["count"], saved["to_hit"]
            salvo = Salvo(source, missiles, count, to_hit, saved["arrives"], saved["expires"])
            ship.incoming.append(salvo)


def _load_access(battle: Battle, ship: Ship, accesses: list[Json], ships: dict[str, Ship]) -> None:
    for saved in accesses:
        target = ships.get(saved["target"])
        if (
            target is not None
            and ship.faces(target)
            and saved["datacaster"] <= len(ship.datacasters)
        ):
            access = Access(target, saved["breach"])
            access.overrides = list(map(Override, saved["overrides"]))
            access.credentials = saved["credentials"]
            grant_access(battle, ship.datacasters[saved["datacaster"] - 1], access, saved["route"])


def _load_ranges(battle: Battle, ranges: list[list[int]], by_place: list[Ship | None]) -> None:
    """A pair that the state lacks, because a branch has added a ship, opens afresh."""
    battle.gaps = []
    for ship in battle.ships:
        ship.gaps = [None] * len(battle.ships)
    for first, second, band, progress in ranges:
        ship_a, ship_b = by_place[first], by_place[second]
        if ship_a and ship_b and ship_a.side.name not in ship_b.friends:
            set_range(battle, ship_a, ship_b, band, progress)
    for ship in battle.fighting:
        for enemy in ship.side.enemies:
            if not ship.faces(enemy):
                set_range(battle, ship, enemy, opening_band(battle, ship.side, enemy.side))


def _load_agenda(battle: Battle, state: Json, by_place: list[Ship | None]) -> None:
    """Reinforcements on a set turn and hot cases follow the scenario; the rest, the state."""
    agenda, now = battle.agenda, battle.turn * TURN
    agenda.restart(now, [it for it in agenda.entries if it[1] is Due.WAVE and it[0] > now])
    for ship in battle.ships:
        if ship.spec.runs_hot and ship.fate is Fate.FIGHTING:
            book_next_hour(battle, ship)
    for second, word, subject, number in state["agenda"]:
        due = Due(word)
        if due is Due.WAVE:
            waves = (
                battle.sides[subject].definition.reinforcements
                if subject < len(battle.sides)
                else ()
            )
            if number < len(waves) and waves[number].after_call is not None:
                agenda.enter((second, due, subject, number))
        elif (owner := by_place[subject]) is not None and (
            due is not Due.HEAT or owner.spec.runs_hot
        ):
            agenda.enter((second, due, owner.spec.index, number))
