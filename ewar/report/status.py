"""A ship's or a hacker's status in words, from what is known of it in a state or an outcome."""

from typing import Final

from ewar.intrusion.core.record import span
from ewar.model.record.events import Json
from ewar.model.state.ship import DESTROYED, DISABLED, thrust_left
from ewar.model.terms import System
from ewar.names import counted, listed
from ewar.rules.turn.jump import fuel_for_a_parsec, turns_to_cover

POINTS: Final = ("hull", "structure", "armour")
_OUTAGES: Final = {
    "sensors_off": "sensors off",
    "computer_off": "computer down",
    "computer_broken": "computer broken",
    "leak": "leaking fuel",
}
_FOR_A_JUMP: Final = {
    System.J_DRIVE: "J-drive",
    System.BRIDGE: "bridge",
    System.COMPUTER: "computer",
}


def points_left(ship: Json, key: str) -> int:
    return max(0, int(ship[key]))


def hits(by_system: dict[str, int], times: str = "x") -> list[str]:
    """`sensors`, `turret 2 x3`."""
    return [name if count == 1 else f"{name} {times}{count}" for name, count in by_system.items()]


def overloads(ship: Json) -> list[str]:
    return [counted(ship["overloads"], "overload")] if ship["overloads"] else []


def ailments(ship: Json) -> list[str]:
    """Its hits, overloads and viruses."""
    viruses = [counted(len(ship["viruses"]), "virus", "viruses")] if ship.get("viruses") else []
    return [*hits(dict(sorted(ship["hits"].items()))), *overloads(ship), *viruses]


def outages(ship: Json) -> list[str]:
    return [words for key, words in _OUTAGES.items() if ship.get(key)]


def jammed(ship: Json, turn: int) -> bool:
    return bool(ship.get("jammed_until", 0) >= turn)


def holding(access: Json) -> str:
    """What follows the name of the ship that an access is to."""
    return f", holding {listed(access['overrides'])}" if access["overrides"] else ""


def notes(ship: Json, turn: int) -> list[str]:
    """All that is worth saying of a ship in the fight, but for its points."""
    ailing, salvoes = ailments(ship), ship["incoming"]
    said = [f"hits: {', '.join(ailing)}"] if ailing else []
    said += outages(ship)
    if jammed(ship, turn):
        said.append("jammed")
    if ship["docked"]:
        said.append(f"docked with {ship['docked']}")
    if ship["locks"]:
        said.append(f"locked on {listed(ship['locks'])}")
    said += [f"in {access['target']}'s computer{holding(access)}" for access in ship["access"]]
    if salvoes:
        missiles = counted(sum(salvo["count"] for salvo in salvoes), "missile")
        said.append(f"{missiles} coming, from turn {min(salvo['arrives'] for salvo in salvoes)}")
    if stock := ship.get("ammunition"):
        said.append(", ".join(f"{count} {kind}" for kind, count in stock.items()))
    return said


def countdown(ship: Json, design: Json, turn: int, fuel_percent: int) -> list[str]:
    """How soon a ship is clear to jump, as far as that is known."""
    limit, first = design.get("jump_limit"), design.get("can_jump_from_turn")
    if not design["jump"] or (limit, first) == (None, None):
        return []
    damage = {name: ship["hits"].get(system, 0) for system, name in _FOR_A_JUMP.items()}
    for name, count in damage.items():
        if count >= DESTROYED:
            return [f"cannot jump: its {name} is destroyed"]
    if ship["hits"].get(System.FUEL, 0) >= DESTROYED:
        return ["cannot jump: it has no fuel"]
    if "fuel" in ship and ship["fuel"] < fuel_for_a_parsec(design["tons"], fuel_percent):
        return ["cannot jump: it has too little fuel"]
    said = [f"cannot jump before turn {first}"] if turn < (first or 0) else []
    if (to_go := (limit or 0) - ship.get("headway", 0)) > 0:
        thrust = thrust_left(design["thrust"], ship["hits"].get(System.M_DRIVE, 0))
        moves = thrust and counted(turns_to_cover(to_go, thrust), "more move")
        said.append(f"{to_go} Thrust from the jump limit" + (f" ({moves})" if moves else ""))
    if disabled := [name for name, count in damage.items() if count >= DISABLED]:
        said.append(f"cannot jump without repairs to its {listed(disabled)}")
    return said or ["clear to jump"]


def foothold(state: Json) -> list[str]:
    """Where a hacker stands, from the intruder's entry in a state."""
    inside = [f"{computer} ({level})" for computer, level in state["access"].items()]
    rows = {
        "Access": inside,
        "Past": state["passed"] + state["admitted"],
        "Loaded": state["loaded"],
        "Hunted by": [name for name in state["hunting"] if name not in state["disabled"]],
        "Locked out of": state["locked"],
        "Copied": state["copied"],
    }
    lines = [f"At {state['terminal']}, with {span(state['clock'])} gone."]
    return lines + [f"{label}: {listed(items)}." for label, items in rows.items() if items]
