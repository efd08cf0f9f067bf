"""The best refits: in words, as data, and as the best ship's file."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

from ewar.files.check.posts import posted
from ewar.files.write.short_form import as_written, to_yaml
from ewar.model.definitions.ship import Design
from ewar.model.record.events import Json
from ewar.names import counted, listed
from ewar.planner.purchases import armament
from ewar.planner.rating import Rating
from ewar.planner.refits import Outfit, Refits
from ewar.report.chances import percent
from ewar.report.library import rig_parts
from ewar.report.search.board import (
    RANKING,
    Board,
    Panel,
    Placing,
    extent,
    rating_data,
    risks,
    row,
    verdict,
)
from ewar.report.text import credits, plain
from ewar.report.whatif.tables import INTERVAL, Tabulation

_IN_FULL: Final = 3
"""The refits that are told with their risks. Cheaper ones have a line each."""


def board(found: Refits) -> Board:
    where, best = listed(each.name for each in found.scenarios), found.refits[0].candidate
    tried, played = counted(found.tried, "refit"), counted(found.battles, "battle")
    leaders = [_row(found, it) for n, it in enumerate(found.refits) if n < _IN_FULL or it.usual]
    priced = found.by_price
    panels = [
        Panel("The best refits", leaders, remarks=[RANKING, *_afterwards(found.ship, best.ship)]),
        *([Panel("The best at each price", table=_prices(priced))] if priced[1:] else []),
        *([_purchases(found)] if found.purchases else []),
    ]
    return Board(
        f"{where}: {credits(found.budget)} to spend on {found.ship.name}",
        extent(tried, played, found.seed, found.refits, found.interrupted),
        verdict("refit", found.refits, f", for {credits(best.cost)}"),
        panels,
    )


def _row(found: Refits, rating: Rating[Outfit]) -> Placing:
    chances = zip(found.scenarios, found.by_scenario.get(rating.candidate, ()), strict=False)
    each = ", ".join(f"{scenario.name} {percent(chance.value)}" for scenario, chance in chances)
    risked = risks(rating, named=found.named, alone=found.alone)
    placing = row(rating, each, risked, _put_out_of_work(found, rating.candidate.ship))
    bought = f"For {credits(rating.candidate.cost)}: {rating.label}"
    return placing if rating.usual else placing._replace(label=bought)


def _put_out_of_work(found: Refits, after: Design) -> str:
    rules = found.scenarios[0].house_rules
    idle = [name for name in posted(found.ship, rules) if name not in posted(after, rules)]
    return f"It leaves {listed(idle)} with no post" if idle else ""


def _afterwards(before: Design, after: Design) -> list[str]:
    pairs = enumerate(zip_longest(before.turrets, after.turrets), 1)
    changed = [
        f"turret {number} holds {armament(new)}" for number, (old, new) in pairs if new != old
    ]
    if after.computer.rig != before.computer.rig:
        changed.append(
            f"the rig, which is in the price, is: {' + '.join(rig_parts(after.computer))}"
        )
    return [f"After the best refit, {'; '.join(changed)}."] if changed else []


def _prices(ratings: Sequence[Rating[Outfit]]) -> Tabulation:
    rows = [(credits(it.candidate.cost), percent(it.chance.value), it.label) for it in ratings]
    return Tabulation(("Cost", "Wins", "Refit"), rows, (0, 1))


def _purchases(found: Refits) -> Panel:
    """In whole points, since each has had few battles."""
    felt = [each for each in found.purchases if each.candidate not in found.idle]
    felt.sort(key=lambda each: (each.difference.within_noise, -each.difference.value))
    rows = []
    for each in felt:
        gain, low, high = (f"{100 * share:+z.0f}" for share in each.difference)
        gain = "unclear" if each.difference.within_noise else gain
        rows.append((credits(each.candidate.cost), gain, f"{low} to {high}", each.label))
    fewest = counted(min(each.battles for each in found.purchases), "battle")
    remarks = [f"Each had at least {fewest}. More battles in all would narrow the intervals."]
    if found.idle:
        which = "these changed no result" if rows else "none of them changed a result"
        remarks.append(f"In those few, {which}: {'; '.join(map(str, found.idle))}.")
    table = Tabulation(("Cost", "Gain", INTERVAL, "Purchase"), rows, (0, 1, 2)) if rows else None
    return Panel("What each single purchase is worth", table=table, remarks=remarks)


def as_data(found: Refits) -> Json:
    def entry(rating: Rating[Outfit]) -> Json:
        return rating_data(rating) | {"cost": rating.candidate.cost}

    def leader(rating: Rating[Outfit]) -> Json:
        chances = found.by_scenario.get(rating.candidate, [rating.chance])
        ship = _written(found, rating.candidate.ship)
        return entry(rating) | {"by_scenario": [it._asdict() for it in chances], "ship": ship}

    return {
        "scenarios": [each.name for each in found.scenarios],
        "ship": found.ship.name,
        "budget": found.budget,
        "seed": found.seed,
        "battles": found.battles,
        "tried": found.tried,
        "interrupted": found.interrupted,
        "fresh": found.refits[0].fresh,
        "refits": [leader(each) for each in found.refits],
        "by_price": [entry(each) for each in found.by_price],
        "purchases": [entry(each) for each in found.purchases],
    }


def as_file(found: Refits) -> str:
    best = found.refits[0]
    note = (
        "No refit did better" if best.usual else f"For {credits(best.candidate.cost)}: {best.label}"
    )
    return f"# {plain(note)}.\n{to_yaml(_written(found, found.best))}"


def _written(found: Refits, ship: Design) -> Json:
    return as_written(ship, found.scenarios[0].house_rules)
