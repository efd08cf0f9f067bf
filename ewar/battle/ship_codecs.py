"""How each field of a ship is saved as plain data, and loaded again.

Ships, crew members and systems are found by name, since a branch may have changed the scenario.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Annotated, Any, Final, Generic, TypedDict, TypeVar

from ewar.intrusion.core.snapshot import ROUTE_KEYS
from ewar.model.definitions.ship import Task, Virus, WrittenTask
from ewar.model.record.events import Json, ShipName, SideName
from ewar.model.state.battle import Battle
from ewar.model.state.crew import CrewMember
from ewar.model.state.ship import Access, Boarding, Infection, Salvo, Ship, Track
from ewar.model.terms import Fate, Override, Secret
from ewar.rules.computers.breach import grant_access
from ewar.rules.damage.casualties import assess
from ewar.rules.damage.heat import lose_processors
from ewar.rules.turn.software import loadout_named

Saved = TypeVar("Saved")
_Tally = dict[str, int]

SavedBoarding = TypedDict(
    "SavedBoarding", {"target": ShipName, "upper_hand": int, "taken": bool, "party": list[str]}
)
SavedSalvo = TypedDict(
    "SavedSalvo",
    {
        "source": ShipName,
        "missiles": str,
        "count": Annotated[int, "possible salvo"],
        "to_hit": int,
        "arrives": int,
        "expires": int,
    },
)
SavedAccess = TypedDict(
    "SavedAccess",
    {
        "datacaster": int,
        "target": ShipName,
        "breach": int,
        "overrides": list[Annotated[str, Override]],
        "credentials": int,
        "route": Annotated[Json, ROUTE_KEYS] | None,
    },
)
SavedVirus = TypedDict(
    "SavedVirus", {"name": str, "tl": int, "strength": int, "tasks": list[WrittenTask]}
)


def load_virus(saved: SavedVirus) -> Virus:
    tasks = tuple([Task.parse(task) for task in saved["tasks"]])
    return Virus(saved["name"], saved["tl"], saved["strength"], tasks)


SavedInfection = TypedDict(
    "SavedInfection",
    {
        "virus": Annotated[SavedVirus, load_virus],
        "source": ShipName,
        "effect": int,
        "noticed": bool,
        "held": list[str],
    },
)


class Codec(Generic[Saved]):
    """`form` is the type of what is saved."""

    def __init__(
        self,
        form: object,
        save: Callable[[Ship], Saved],
        load: Callable[[Battle, Ship, Saved], None] | None = None,
        late: bool = False,
    ) -> None:
        self.form = form
        self.save = save
        self.load = load
        """None for what the scenario settles."""
        self.late = late
        """Whether it needs the rest of the battle to be loaded first."""


def plain(form: object, attribute: str) -> Codec[object]:
    """For a number or a word, which is saved as it is."""

    def load(battle: Battle, ship: Ship, saved: object) -> None:
        setattr(ship, attribute, saved)

    return Codec(form, attrgetter(attribute), load)


def _converted(
    form: object, attribute: str, to_saved: Callable[[Any], object], back: Callable[[Any], object]
) -> Codec[object]:
    """For an attribute that is converted, or only copied, on its way out and on its way back."""

    def load(battle: Battle, ship: Ship, saved: object) -> None:
        setattr(ship, attribute, back(saved))

    return Codec(form, lambda ship: to_saved(getattr(ship, attribute)), load)


def _tally(parts: Callable[[Ship], Sequence[Track | CrewMember]], harm: str) -> Codec[_Tally]:
    """For an attribute of every system, or of every crew member. Those at 0 are left out."""

    def save(ship: Ship) -> _Tally:
        return {part.name: getattr(part, harm) for part in parts(ship) if getattr(part, harm)}

    def load(battle: Battle, ship: Ship, saved: _Tally) -> None:
        for part in parts(ship):
            if getattr(part, harm) or part.name in saved:
                setattr(part, harm, saved.get(part.name, 0))
                if isinstance(part, CrewMember):
                    assess(battle, ship, part)

    return Codec(_Tally, save, load)


def _find(battle: Battle, name: str | None) -> Ship | None:
    return next((ship for ship in battle.ships if ship.name == name), None)


def _load_ammunition(battle: Battle, ship: Ship, saved: _Tally) -> None:
    ship.ammunition.update(saved)


def _save_posts(ship: Ship) -> dict[str, str | None]:
    """Who holds each station that has changed hands."""
    return {
        station.name: station.member.name if station.member else None
        for station in ship.stations
        if station.member
        is not (ship.crew[station.spec.member] if station.spec.member >= 0 else None)
    }


def _load_posts(battle: Battle, ship: Ship, saved: dict[str, str | None]) -> None:
    if saved:
        crew = {member.name: member for member in ship.crew}
        ship.settled = False
        for station in ship.stations:
            if station.name in saved:
                station.member = crew.get(saved[station.name] or "")


def _load_docked(battle: Battle, ship: Ship, saved: str | None) -> None:
    ship.docked = _find(battle, saved)


def _save_boarding(ship: Ship) -> SavedBoarding | None:
    boarding = ship.boarding
    if boarding is None:
        return None
    return {
        "target": boarding.target.name,
        "upper_hand": boarding.upper_hand,
        "taken": boarding.taken,
        "party": [member.name for member in ship.crew if member.away],
    }


def _load_boarding(battle: Battle, ship: Ship, saved: SavedBoarding | None) -> None:
    if saved is not None and (target := _find(battle, saved["target"])) is not None:
        ship.boarding = Boarding(target, saved["upper_hand"], saved["taken"])
        for member in ship.crew:
            member.away = member.name in saved["party"]


def _save_incoming(ship: Ship) -> list[SavedSalvo]:
    return [
        {
            "source": salvo.source.name,
            "missiles": salvo.ordnance.name,
            "count": salvo.count,
            "to_hit": salvo.to_hit,
            "arrives": salvo.arrives,
            "expires": salvo.expires,
        }
        for salvo in ship.incoming
    ]


def _load_incoming(battle: Battle, ship: Ship, saved: list[SavedSalvo]) -> None:
    for each in saved:
        source, kind = _find(battle, each["source"]), each["missiles"].removesuffix(" missiles")
        if source is not None and kind in battle.rules.missiles:
            missiles = battle.tables.ordnance[kind]
            count, to_hit = each["count"], each["to_hit"]
            salvo = Salvo(source, missiles, count, to_hit, each["arrives"], each["expires"])
            ship.incoming.append(salvo)


def _load_software(battle: Battle, ship: Ship, saved: str) -> None:
    ship.loadout = loadout_named(ship, saved) or ship.loadout


def _load_locks(battle: Battle, ship: Ship, saved: list[str]) -> None:
    ship.locks = [target for name in saved if (target := _find(battle, name)) is not None]


def _save_access(ship: Ship) -> list[SavedAccess]:
    return [
        {
            "datacaster": datacaster.number,
            "target": access.target.name,
            "breach": access.breach,
            "overrides": list(map(str, access.overrides)),
            "credentials": access.credentials,
            "route": access.route.save() if access.route else None,
        }
        for datacaster in ship.datacasters
        if (access := datacaster.access) is not None
    ]


def _load_access(battle: Battle, ship: Ship, saved: list[SavedAccess]) -> None:
    for each in saved:
        target, number = _find(battle, each["target"]), each["datacaster"]
        if target is not None and ship.faces(target) and number <= len(ship.datacasters):
            access = Access(target, each["breach"])
            access.overrides = list(map(Override, each["overrides"]))
            access.credentials = each["credentials"]
            grant_access(battle, ship.datacasters[number - 1], access, each["route"])


def _save_viruses(ship: Ship) -> list[SavedInfection]:
    return [
        {
            "virus": _save_virus(infection.virus),
            "source": infection.source.name,
            "effect": infection.effect,
            "noticed": infection.noticed,
            "held": [track.name for track in infection.held],
        }
        for infection in ship.infections
    ]


def _save_virus(virus: Virus) -> SavedVirus:
    tasks = list(map(str, virus.tasks))
    return {"name": virus.name, "tl": virus.tl, "strength": virus.strength, "tasks": tasks}


def _load_viruses(battle: Battle, ship: Ship, saved: list[SavedInfection]) -> None:
    ship.infections, tracks = [], {track.name: track for track in ship.tracks}
    for each in saved:
        held = [tracks[name] for name in each["held"] if name in tracks]
        for track in held:
            track.holds += 1
        virus, source = load_virus(each["virus"]), _find(battle, each["source"]) or ship
        ship.infections.append(Infection(virus, source, each["effect"], each["noticed"], held))


def _secrets_as(kind: type, revealed: dict[str, list[str]]) -> dict[str, list[str]]:
    return {side: list(map(kind, known)) for side, known in revealed.items()}


SIDE: Final = Codec(SideName, lambda ship: ship.side.name)
FATE: Final = _converted(Fate, "fate", str, Fate)
HITS: Final = _tally(attrgetter("tracks"), "hits")
PATCHED: Final = _tally(attrgetter("tracks"), "patched")
AMMUNITION: Final = Codec(_Tally, lambda ship: ship.ammunition.copy(), _load_ammunition)
WOUNDS: Final = _tally(attrgetter("crew"), "wounds")
RADS: Final = _tally(attrgetter("crew"), "rads")
POSTS: Final = Codec(dict[str, str | None], _save_posts, _load_posts)
DOCKED: Final = Codec(
    ShipName | None, lambda ship: ship.docked.name if ship.docked else None, _load_docked
)
BOARDING: Final = Codec(SavedBoarding | None, _save_boarding, _load_boarding)
INCOMING: Final = Codec(list[SavedSalvo], _save_incoming, _load_incoming)
SOFTWARE: Final = Codec(str, lambda ship: ship.loadout.name, _load_software)
PROCESSORS: Final = Codec(list[int], lambda ship: list(ship.lost_processors), lose_processors)
LOCKS: Final = Codec(list[ShipName], lambda ship: [foe.name for foe in ship.locks], _load_locks)
ACCESS: Final = Codec(list[SavedAccess], _save_access, _load_access, late=True)
VIRUSES: Final = Codec(list[SavedInfection], _save_viruses, _load_viruses)
DATA: Final = _converted(list[str], "data", list, list)
CHARTS: Final = _converted(dict[str, dict[str, list[str]]], "charts", dict, dict)
REVEALED: Final = _converted(
    dict[str, list[Secret]], "revealed", partial(_secrets_as, str), partial(_secrets_as, Secret)
)
