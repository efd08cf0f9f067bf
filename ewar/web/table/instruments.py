"""What each post needs to know of its ship, read off its side's view."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from ewar.model.record.events import Json
from ewar.model.state.ship import thrust_left
from ewar.model.terms import Post, System, band_name
from ewar.names import counted, listed
from ewar.report import status
from ewar.report.story.voice import fighting
from ewar.web.table.scenes import Scene

CONSOLES: Final = {
    "captain": (Post.CAPTAIN, Post.MARINE),
    "pilot": (Post.PILOT, Post.NAVIGATOR),
    "gunner": (Post.GUNNER, Post.SCREENS, System.TURRET, System.BAY),
    "operator": (Post.SENSORS, Post.COMPUTER, Post.DATACASTER),
    "engineer": (Post.ENGINEER, Post.DAMAGE_CONTROL),
}
"""Each has a macro in instruments.html, an icon and a colour, and serves these posts."""
_SYSTEMS: Final = (
    *(System.POWER_PLANT, System.M_DRIVE, System.J_DRIVE, System.SENSORS),
    *(System.BRIDGE, System.COMPUTER, System.FUEL, System.HOLD),
)


def consoles(posts: Iterable[str]) -> list[str]:
    """Those for posts such as `turret 2`. Someone with none of them has the captain's overview."""
    worked = {post.rstrip("0123456789 ") for post in posts}
    return [name for name, served in CONSOLES.items() if worked.intersection(served)] or ["captain"]


class Blip(NamedTuple):
    """An enemy in the fight."""

    name: str
    band: int
    progress: int
    """Thrust built up toward the next band in or, below 0, out."""
    state: Json
    design: Json

    @property
    def range(self) -> str:
        return band_name(self.band)


class Readings:
    def __init__(self, scene: Scene, name: str) -> None:
        self._every, designs = scene.state["ships"], scene.outline.designs
        self.name, self.turn = name, scene.state["turn"]
        self.state, self.design = self._every[name], designs[name]
        order, self.enemies = list(self._every), []
        for first, second, band, *progress in scene.state["ranges"]:
            pair = [order[first], order[second]]
            if name in pair and fighting(self._every[other := pair[pair[0] == name]]):
                self.enemies.append(
                    Blip(other, band, sum(progress), self._every[other], designs[other])
                )
        self.enemies.sort(key=lambda enemy: enemy.band)
        self.countdown = scene.outline.countdown(name, scene.state)
        self.missiles = sum(salvo["count"] for salvo in self.state["incoming"])

    def thrust(self, state: Json, design: Json) -> int:
        return thrust_left(design["thrust"], state["hits"].get(System.M_DRIVE, 0))

    def notes(self) -> list[str]:
        return status.notes(self.state, self.turn)

    def outages(self) -> list[str]:
        jammed = ["jammed"] * status.jammed(self.state, self.turn)
        return [*status.outages(self.state), *status.overloads(self.state), *jammed]

    def mounts(self) -> dict[str, str]:
        """What each turret and bay holds."""
        turrets = {
            f"{System.TURRET} {n}": _armed(it) for n, it in enumerate(self.design["turrets"], 1)
        }
        return turrets | {f"{System.BAY} {n}": it for n, it in enumerate(self.design["bays"], 1)}

    def damage(self) -> dict[str, int]:
        """The hits on each main system, and on any other that has taken some."""
        return {**dict.fromkeys(map(str, _SYSTEMS), 0), **self.state["hits"]}

    def signals(self, enemy: Blip) -> list[tuple[str, str]]:
        """What passes between the two ships, each with its tone."""
        ours = [it for it in self.state["access"] if it["target"] == enemy.name]
        theirs = [it for it in enemy.state["access"] if it["target"] == self.name]
        return [
            *[("good", "we have a lock")] * (enemy.name in self.state["locks"]),
            *[("good", "jammed")] * status.jammed(enemy.state, self.turn),
            *[("good", f"we are inside{status.holding(it)}") for it in ours],
            *[
                ("good", it)
                for it in (*status.outages(enemy.state), *status.overloads(enemy.state))
            ],
            *[("danger", "locked on us")] * (self.name in enemy.state["locks"]),
            *[("danger", f"in our computer{status.holding(it)}") for it in theirs],
        ]


def _armed(weapons: list[str]) -> str:
    return listed(counted(n, it) if n > 1 else it for it, n in Counter(weapons).items()) or "empty"
