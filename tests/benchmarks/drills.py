"""Fight on from moments in generated battles, once for each of several courses, for `learn.py`.

python tests/benchmarks/drills.py FOLDER FIRST LAST

It draws the encounters of those numbers, none of which is in the held-out set, and adds a file to
the folder. Drills from earlier crews are still of use, for as long as the notes are unchanged.
"""

import sys
from pathlib import Path

import numpy as np
from drill_orders import Orders
from encounters import DATA, RANGES, TURRETS, Author, scenario_of
from joblib import Parallel, delayed

from ewar.doctrine.estimates.course import COAST, Stance
from ewar.doctrine.estimates.matchup import look
from ewar.doctrine.standard.blackout import hunted
from ewar.doctrine.standard.hold_fire import is_prize
from ewar.doctrine.standard.prospects import Prospects
from ewar.errors import InputError
from ewar.files.library import shelf
from ewar.files.load import load_scenario
from ewar.games import engine_for
from ewar.model.terms import ADJACENT, BEYOND
from ewar.planner.imagined_games import play_out

LIBRARY = (
    *("behind-the-firewall", "blind-side", "border-incident", "fleet-action", "heave-to"),
    *("mayday", "missile-swarm", "run-for-the-limit", "salvage-rights", "the-dukes-ledger"),
)
SHIPS = [name for name in shelf("ship") if name != "dreadnought"]
DOCTRINES = (*shelf("doctrine"), "guns-only", "stand-and-fire", "random")
BANS = (["shut down", "go dark"], ["board"], ["hack"])
BATTLES = 5
"""Of each encounter."""
FOREGONE = 0.07
"""A moment whose forecast is this near to a certainty is seldom drilled."""
LATEST = 24
"""The last turn from which a drill starts."""


class Drillmaster(Author):
    """Adds the library's ships and encounters, larger fleets, other doctrines, and odd cases."""

    def scenario(self):
        if self.sometimes(15):
            changes = [f"range={self.one_of(RANGES)}"] * self.sometimes(2)
            return load_scenario(self.one_of(LIBRARY), changes)
        data, stock, many = self.encounter(), self.sometimes(4), self.sometimes(40)
        plain, tough = self.sometimes(3), self.one_of([0, 0, 0, 20, 50])
        for side in data["sides"].values():
            if plain:
                side["ships"] = [self.plain(side["ships"][0], side["goal"], tough)]
            elif stock:
                classes = [self.one_of(SHIPS), self.one_of(SHIPS)]
                side["ships"] = [self.stock(ship, self.one_of(classes)) for ship in side["ships"]]
            self.vary(side)
            if many:
                side["ships"][-1]["count"] = 2 * len(side["ships"])
            if self.sometimes(10):
                side["doctrine"] = self.one_of(DOCTRINES)
            elif self.sometimes(20):
                side["doctrine"] = {"never": self.one_of(BANS)}
        if self.sometimes(8):
            data["turn_limit"] = self.between(10, 60)
        return scenario_of(data)

    def vary(self, side):
        """What GMs often write, and `Author` never does."""
        ships = side["ships"]
        if self.sometimes(5):
            clear = {"jump": 1, "can_jump_from_turn": self.between(1, 12)}
            side["ships"] = ships = [clear | ship for ship in ships]
        if self.sometimes(12):
            ships[-1] |= self.one_of([{"armour": self.between(8, 12)}, {"thrust": 0}, {"hull": 30}])
        if self.sometimes(15) and "use" not in ships[-1]:
            ships[-1] |= {"turrets": [], "ammunition": {}, "crew": {"skill": 1}}
        if self.sometimes(15):
            relief = {"use": self.one_of(SHIPS), "name": f"{ships[0]['name']} relief"}
            side["reinforcements"] = [
                {self.one_of(["turn", "after_call"]): self.between(2, 8), "ships": [relief]}
            ]

    def plain(self, ship, goal, hull):
        """A ship as it is typed in a hurry: one kind of turret, and little else."""
        if "data" in ship["computer"] or goal not in ("defeat", "capture", "escape", "survive"):
            return ship
        unarmed = goal in ("escape", "survive") and self.sometimes(3)
        turrets = [self.one_of(TURRETS)] * self.between(1, 3) * (not unarmed)
        return ship | {
            "tons": max(300, ship["tons"]),
            "thrust": self.between(0, 6),
            "turrets": turrets,
            "ammunition": {"sand": 20, "smart missiles": self.one_of([12, 24, 60]) * len(turrets)},
            "computer": {"model": ship["computer"]["model"]},
            "crew": {"skill": self.between(0, 4)},
            **({"hull": hull} if hull else {}),
        }

    def stock(self, ship, name):
        kept = {key: ship[key] for key in ("name", "jump", "can_jump_from_turn") if key in ship}
        secret = {"computer.data": [DATA]} if "data" in ship["computer"] else {}
        return {"use": name} | kept | secret

    def moments(self, engine):
        """A state and a ship for each side of some battles. Most routs are passed over."""
        games = [engine.start(self.random.getrandbits(40)) for _ in range(BATTLES)]
        engine.play_together(games)
        if len({game.outcome.winner for game in games}) == 1:
            games = games[: self.sometimes(4)]
        for game in games:
            for place, side in enumerate(engine.scenario.sides.values()):
                if side.doctrine.basis == "standard" and not side.doctrine.priorities:
                    part = 0 if self.sometimes(5) else self.random.random() ** 1.3
                    again = engine.start(game.seed)
                    again.play(int(part * min(game.turn, LATEST)))
                    ships = [ship for ship in again.sides[place].ships if ship.active]
                    if ships and again.sides[place].enemies:
                        judge = self.one_of(ships + [ship for ship in ships if ship.data])
                        wins = Prospects(look(again, judge), frozenset()).best().wins
                        if FOREGONE < wins < 1 - FOREGONE or self.sometimes(4):
                            yield again, judge

    def courses(self, game, judge):
        """Coasting, a few bands, and any stance that is worth a thought."""
        bands = self.random.sample([ADJACENT, *range(BEYOND + 1), BEYOND], 5 if judge.thrust else 1)
        bands = list(dict.fromkeys([COAST, *bands]))
        courses = [(band, Stance.USUAL) for band in bands]
        if hunted(game, judge):
            keen = judge.data or judge.side.only_to_live
            courses += [(band, Stance.DARK) for band in self.random.sample(bands, 2 if keen else 1)]
            courses += [(COAST, Stance.SHUT_DOWN)] * bool(judge.data)
        if is_prize(look(game, judge)):
            courses.append((self.one_of([ADJACENT, self.one_of(bands)]), Stance.HOLDING_FIRE))
        return courses

    def drill(self, engine, game, judge):
        """For each course, on the same dice: the judge's notes turn by turn, and how it ended."""
        state, seed = game.state() | {"turn": game.turn + 1}, self.random.getrandbits(40)
        fleet = [ship.name for ship in judge.side.ships if ship.active]
        together = self.sometimes(2)
        for band, stance in self.courses(game, judge):
            orders = Orders(engine.command, judge, band, stance, together)
            fought = play_out(engine.start(seed, None, orders, state))
            if not orders.notes:
                return
            won = fought.outcome.winner in judge.friends
            lost = np.mean([fought.ship(name).fate == "destroyed" for name in fleet])
            away = fought.ship(judge.name).fate in ("escaped", "jumped")
            running = band == BEYOND and stance is Stance.USUAL
            yield np.float16(orders.notes), np.float16(orders.course), (won, lost, away), running


def drills(number):
    master = Drillmaster(f"drill {number}")
    try:
        engine = engine_for(master.scenario())
    except InputError:  # A stock ship has no room for a jump drive, or is too small for data.
        return []
    found = (list(master.drill(engine, *moment)) for moment in master.moments(engine))
    return [(number, tried) for tried in found if tried]


def save(path, found):
    """A drill is a run of battles, and a battle a run of turns."""
    battles = (each for _, tried in found for each in tried)
    notes, courses, outcomes, running = zip(*battles, strict=True)
    np.savez(
        path,
        encounter=[number for number, _ in found],
        battles=[len(tried) for _, tried in found],
        turns=[len(each) for each in notes],
        outcomes=np.float32(outcomes),
        running=running,
        notes=np.concatenate(notes),
        courses=np.concatenate(courses),
    )


if __name__ == "__main__":
    folder, first, last = Path(sys.argv[1]), *map(int, sys.argv[2:])
    results = Parallel(-1)(delayed(drills)(number) for number in range(first, last))
    folder.mkdir(exist_ok=True)
    save(folder / f"{first}.npz", [each for result in results for each in result])
