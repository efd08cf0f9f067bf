"""A random encounter as text, as data and as a scenario's file."""

from collections import Counter
from pathlib import Path
from typing import Final, NamedTuple

from ewar.files.fight import ENEMY, PARTY
from ewar.files.write.short_form import to_yaml
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Json
from ewar.names import a, counted, listed
from ewar.planner.encounters.forces import stock
from ewar.report.chances import likely, percent
from ewar.report.text import wrap
from ewar.report.whatif.forces import order_of_battle
from ewar.whatif.intervals import Interval

_NEAR_ENOUGH: Final = 0.1


class RandomEncounter(NamedTuple):
    kind: str
    seed: int
    scenario: Scenario
    written: Json
    """What its file holds."""
    wanted: float
    chance: Interval
    """The party's, of meeting its goal, on dice that had no part in choosing the enemy."""
    battles: int
    """How many that chance is from."""
    losses: float
    """The mean share of the party's ships that were destroyed in them."""
    path: Path | None = None

    @property
    def reached(self) -> bool:
        return abs(self.chance.value - self.wanted) <= _NEAR_ENOUGH

    def as_file(self) -> str:
        return f"# {self._verdict()}\n{to_yaml(self.written)}"

    def as_text(self) -> str:
        parts = [f"{self.scenario.name}\n{wrap(self.scenario.note)}"]
        for side, lines in order_of_battle(self.scenario).items():
            parts.append("\n".join([wrap(side), *(wrap(line, "  ", "    ") for line in lines)]))
        verdict = f"{self._hulls()} They meet at {self.scenario.range} range. {self._verdict()}"
        if not self.reached:
            way = "hard" if self.chance.value > self.wanted else "easy"
            verdict += (
                f" The {self.wanted:.0%} that was asked for was not reached: no {self.kind} "
                f"encounter that was tried was just {way} enough. Try another --kind or --seed."
            )
        file = f"Wrote {self.path}" if self.path else "To keep it, add that --seed and --out FILE."
        return "\n\n".join([*parts, wrap(verdict), f"Seed: {self.seed}\n{file}"])

    def as_data(self) -> Json:
        """What `ewar encounter --json` prints."""
        return {
            "name": self.scenario.name,
            "kind": self.kind,
            "note": self.scenario.note,
            "seed": self.seed,
            "wanted": self.wanted,
            "chance": self.chance._asdict(),
            "battles": self.battles,
            "losses": self.losses,
            "reached": self.reached,
            "scenario": self.written,
            "file": self.path and str(self.path),
        }

    def _hulls(self) -> str:
        """What the party sees, which the ships' own names do not say."""
        hulls: Counter[str] = Counter()
        for ship in self.written["sides"][ENEMY]["ships"]:
            hulls[stock(ship["use"]).name] += ship.get("count", 1)
        told = listed(a(hull) if n == 1 else counted(n, hull) for hull, n in hulls.items())
        return f"The enemy has {told}."

    def _verdict(self) -> str:
        met = f"{PARTY} met its goal in {likely(self.chance)} of {self.battles:,} fresh battles"
        return f"{met}, and {percent(self.losses)} of its ships were destroyed."
