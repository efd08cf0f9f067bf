"""After a battle: its survivors, their call at a port, and the encounter that they meet next."""

from typing import NamedTuple

from msgspec import Struct

from ewar.api.encounter import USUAL_CHANCE, encounter
from ewar.api.replay import read_replay, survivors_of
from ewar.api.workshop import port_call
from ewar.errors import InputError
from ewar.files.load import load_scenario, load_ship
from ewar.model.definitions.scenario import Scenario
from ewar.names import listed, spelled
from ewar.planner.encounters.kinds import ENCOUNTER_KINDS
from ewar.replay.format.replay import Replay
from ewar.replay.survivors import Survivor
from ewar.report import status, workshop
from ewar.report.survivors import ship_file
from ewar.report.workshop import WorkshopReport
from ewar.web.campaign.contents import Contents
from ewar.web.campaign.store import CampaignFolder, file_for
from ewar.web.jobs.replies import Reply, telling
from ewar.web.jobs.worker import Tell
from ewar.web.layout import address, fragment
from ewar.web.offers import Offer, amended
from ewar.web.screens.files import OneFile
from ewar.web.shelves import choices


class PortRequest(OneFile):
    ships: tuple[str, ...] = ()
    """By name."""
    repairs: bool = False
    days: int | None = None


class NextEncounter(Struct):
    ships: list[str]
    """The party's files."""
    encounter: str | None = None
    """Left out, a random one."""
    side: str | None = None
    """That whose place they take in it. Left out, the answer is the sides to choose from."""
    kind: str | None = None
    chance: float = USUAL_CHANCE
    battles: int | None = None


class Carried(NamedTuple):
    name: str
    file: str
    stay: WorkshopReport | None


def survivors(asked: OneFile, tell: Tell) -> Reply:
    """The ships that a battle left, and the state of each."""
    replay = read_replay(asked.file)
    values = {"file": asked.file, "replay": replay, "hits": status.hits}
    return Reply(html=fragment("review/survivors.html", survivors=survivors_of(replay), **values))


def port(asked: PortRequest, tell: Tell) -> Reply:
    """Save some survivors as new ship files, after a call at a port if `repairs` is set."""
    replay = read_replay(asked.file)
    if not (chosen := [it for it in survivors_of(replay) if it.design.name in asked.ships]):
        raise InputError("choose at least one ship")
    carried = [_carried(survivor, replay, asked) for survivor in chosen]
    html = fragment(
        "review/in_port.html",
        carried=carried,
        wording=workshop,
        kinds=ENCOUNTER_KINDS,
        chance=USUAL_CHANCE,
        encounters=choices(Contents(), "encounter"),
    )
    return Reply([{"name": each.name, "file": each.file} for each in carried], html)


def _carried(survivor: Survivor, replay: Replay, asked: PortRequest) -> Carried:
    """The yard rolls the replay's own dice, so asking twice gives the same ship."""
    name, stay = survivor.design.name, None
    if asked.repairs:
        stay = port_call(survivor.design, survivor.rules, days=asked.days, seed=replay.seed or 0)
    product = stay and stay.product
    text = product.as_file(survivor.rules) if product else ship_file(survivor, replay)
    file = CampaignFolder.save_beside(file_for(f"{name} after {replay.name}"), text)
    return Carried(name, file, stay)


def next_encounter(asked: NextEncounter, tell: Tell) -> Reply:
    """Save a new encounter for some ships: a random one, or another with them in it."""
    if not asked.encounter:
        offer = _random(asked, tell)
    elif not isinstance(scenario := load_scenario(asked.encounter), Scenario):
        raise InputError("a hack has no ships")
    elif asked.side is None:
        html = fragment("review/sides.html", asked=asked, scenario=scenario)
        return Reply(list(scenario.sides), html)
    else:
        offer = _recast(asked.encounter, scenario, asked.side, asked.ships)
    file = CampaignFolder.save_beside(offer.file, offer.text)
    return Reply(file=file, go=address("/edit", file=file))


def _random(asked: NextEncounter, tell: Tell) -> Offer:
    found = encounter(
        asked.ships,
        kind=asked.kind,
        chance=asked.chance,
        battles=asked.battles,
        progress=telling(tell, lambda _: ""),
    )
    return Offer(found.scenario.name, found.as_file())


def _recast(file: str, scenario: Scenario, side: str, ships: list[str]) -> Offer:
    party = f"sides.{spelled('side', side, scenario.sides)}.ships"
    title = f"{scenario.name}, with {listed(load_ship(ship).name for ship in ships)}"
    return amended(file, title, [(party, ships), ("orders", []), ("dice", []), ("variants", {})])
