"""How things stand, from a side's view of the game so far. What it does not know is not there."""

from collections.abc import Iterator

from ewar.model.events import Json
from ewar.model.terms import band_name
from ewar.replay.record import HACK, Replay
from ewar.report.story.closing import ailments
from ewar.report.text import counted, listed, table, wrap


def situation(view: Replay, viewpoint: str) -> dict[str, str]:
    """Some lines for each ship in the fight. Ranges are from the ship that is being asked."""
    state = view.last_state()
    if view.kind == HACK:
        from ewar.report import hack_story  # A battle does not pay for this import.

        hacker = view.header["scenario"]["hacker"]["name"]
        return {hacker: wrap(" ".join(hack_story.situation(state["ships"][hacker])), "  | ")}
    designs = {design["name"]: design for design in view.header["ships"]}
    ships = {n: it for n, it in state["ships"].items() if it["joined"] and it["fate"] == "fighting"}
    ranges = _ranges(state, viewpoint)
    rows = [[name, *_points(ships[name], designs[name]), ranges.get(name, "")] for name in ships]
    told = {}
    for name, row in zip(ships, table(rows, indent="  | ").split("\n"), strict=False):
        notes = "; ".join(_notes(ships[name], state["turn"]))
        told[name] = f"{row}\n{wrap(notes, '  |   ')}" if notes else row
    return told


def _points(ship: Json, design: Json) -> list[str]:
    frame = [f"{key} {max(0, ship[key])}/{design[key]}" for key in ("hull", "structure")]
    return [*frame, f"armour {ship['armour']}"]


def _ranges(state: Json, viewpoint: str) -> dict[str, str]:
    order = list(state["ships"])
    found = {}
    for first, second, band, *_ in state["ranges"]:
        pair = [order[first], order[second]]
        if viewpoint in pair:
            found[pair[pair[0] == viewpoint]] = band_name(band)
    return found


def _notes(ship: Json, turn: int) -> Iterator[str]:
    if hits := ailments(ship):
        yield f"hits: {', '.join(hits)}"
    if ship.get("sensors_off"):
        yield "sensors off"
    if ship.get("computer_off") or ship.get("computer_broken"):
        yield "computer down"
    if ship.get("jammed_until", 0) >= turn:
        yield "jammed"
    if ship.get("docked"):
        yield f"docked with {ship['docked']}"
    if ship.get("locks"):
        yield f"locked on {listed(ship['locks'])}"
    for access in ship.get("access", ()):
        holding = f", holding {listed(access['overrides'])}" if access["overrides"] else ""
        yield f"in {access['target']}'s computer{holding}"
    if salvoes := ship.get("incoming"):
        missiles = counted(sum(salvo["count"] for salvo in salvoes), "missile")
        yield f"{missiles} coming, from turn {min(salvo['arrives'] for salvo in salvoes)}"
    if stock := ship.get("ammunition"):
        yield ", ".join(f"{count} {kind}" for kind, count in stock.items())
