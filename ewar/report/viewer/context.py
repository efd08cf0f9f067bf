"""The little that a page takes from outside the replay that it shows.

A side's page is made from that side's view. This is the one module of the page that meets the
whole replay, and it passes on only what the side may know.
"""

from collections import defaultdict
from typing import NamedTuple

from ewar.intrusion.ship_network import plain_network
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.house_rules import HouseRules
from ewar.model.record.events import Json
from ewar.replay.format.header import legs, scenario_of
from ewar.replay.format.replay import Replay
from ewar.replay.verify.audit import Audit, Verification
from ewar.report.viewer.frames import Frame, frames_of
from ewar.report.viewer.networks import intruders, network_map


class Backing(NamedTuple):
    frames: list[Frame]
    standing: str
    checks: tuple[Audit, ...]
    """None for a side: they count hidden rolls and name enemies' rigs."""
    rules: HouseRules
    maps: dict[str, Json]
    """Each network by its owner. Of another's, a side has only the parts that it has seen."""


def backing_for(shown: Replay, whole: Replay, verification: Verification) -> Backing:
    frames = frames_of(shown.events)
    scenario = scenario_of(legs(whole.header)[-1], whole.file)
    if isinstance(scenario, Scenario):
        maps = _ships_maps(scenario, shown, frames)
    else:
        known = _learned(frames)[""] if shown.side == "intruder" else None
        maps = {"": network_map(scenario.network, scenario.intrusion, known)}
    checks = verification.checks if shown.side is None else ()
    return Backing(frames, verification.standing, checks, scenario.house_rules, maps)


def _ships_maps(scenario: Scenario, shown: Replay, frames: list[Frame]) -> dict[str, Json]:
    learned = _learned(frames)
    open_to_it = {design["name"] for design in shown.header["ships"] if "network" in design}
    maps = {}
    for design in scenario.designs():
        own = design.name in open_to_it
        if design.name in learned or (own and design.network):
            network = design.network or plain_network(design)
            known = None if own else learned[design.name]
            maps[design.name] = network_map(network, scenario.intrusion, known)
    return maps


def _learned(frames: list[Frame]) -> dict[str, Json]:
    """All that intruders ever found out about each owner's network."""
    marks = ("seen", "known", "studied")
    found: dict[str, Json] = defaultdict(lambda: {mark: set() for mark in marks})
    for touch in (touch for frame in frames for touch in frame.touches):
        for intruder in intruders(touch.name, touch.ship):
            for mark in marks:
                found[intruder.owner][mark].update(intruder.known[mark])
    return found
