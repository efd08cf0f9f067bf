"""Encounters and hacks: the campaign's, the library's, a new one, and a random one."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from ewar import names
from ewar.api.encounter import USUAL_CHANCE, encounter
from ewar.files import disk, kinds, library
from ewar.files.fight import ENEMY, PARTY, Fight
from ewar.files.write.short_form import to_yaml
from ewar.limits import MOST_SHIPS
from ewar.planner.encounters.kinds import ENCOUNTER_KINDS
from ewar.report.whatif.forces import order_of_battle
from ewar.web.cards import library_cards, shelved
from ewar.web.forms.starters import NETWORK, STOCK_SHIP
from ewar.web.jobs.replies import Reply
from ewar.web.jobs.worker import Tell
from ewar.web.layout import fragment
from ewar.web.offers import Offer
from ewar.web.portraits import line_up
from ewar.web.routes import Visit, call, job, page
from ewar.web.screens.files import OneFile

ShipNames = Annotated[list[str], Meta(min_length=1, max_length=MOST_SHIPS)]
"""Each a file of the campaign's, or a name in the library."""

_A_PARTY: Final = "frontier-trader"
_CHANCES: Final = {
    90: "Easy",
    80: "Comfortable",
    70: "Fair",
    50: "Even",
    30: "Hard",
    15: "Desperate",
}
_NEW_HACK: Final = {
    "name": "New hack",
    "goal": "copy Records",
    "time_limit": 45,
    "hacker": {"name": "The hacker", "computers": 2},
    "network": NETWORK,
}


class NewEncounter(Struct):
    party: ShipNames
    enemy: ShipNames


class NewHack(Struct):
    pass


class FromLibrary(Struct):
    name: str


class Randomised(Struct):
    party: ShipNames
    kind: str = ""
    """Left out, any."""
    chance: float = USUAL_CHANCE
    """The party's, in percent."""
    seed: int | None = None
    battles: int | None = None


def encounters(visit: Visit) -> str:
    contents = visit.campaign.contents
    return visit.page(
        "encounters.html",
        own=shelved(contents.of("encounter", "hack")),
        parts=shelved(contents.of("network", "doctrine", "house-rules")),
        library=library_cards("encounter"),
        party=visit.query.get("party") or next((it.file for it in contents.of("ship")), _A_PARTY),
        enemy=STOCK_SHIP,
        kinds=list(ENCOUNTER_KINDS),
        chances=_CHANCES,
        chance=USUAL_CHANCE,
    )


def new_encounter(visit: Visit, asked: NewEncounter) -> OneFile:
    """Start an encounter's file, with the sides Party and Enemy."""
    name = Fight(asked.party, asked.enemy).source().title
    sides = {PARTY: {"ships": asked.party}, ENEMY: {"ships": asked.enemy}}
    return OneFile(visit.campaign.create(name, to_yaml({"name": name, "sides": sides})))


def new_hack(visit: Visit, asked: NewHack) -> OneFile:
    """Start a hack's file, with a small network."""
    return OneFile(visit.campaign.create("hack", to_yaml(_NEW_HACK)))


def copy_from_library(visit: Visit, asked: FromLibrary) -> OneFile:
    """Copy an encounter or a rig of the library's into the folder, unless that copy is there."""
    bundled = library.shelf(kinds.SCENARIO.name) | library.shelf(kinds.RIG.name)
    path = bundled[names.spelled("library encounter or rig", asked.name, bundled)]
    return OneFile(visit.campaign.save_beside(path.name, disk.read_text(path)))


def random_encounter(asked: Randomised, tell: Tell) -> Reply:
    """Look for an encounter that gives the party that chance. Nothing is saved."""
    found = encounter(
        asked.party,
        kind=asked.kind or None,
        chance=asked.chance,
        seed=asked.seed,
        battles=asked.battles,
        progress=lambda played, expected: tell(Reply(progress=(played, expected))),
    )
    scenario = found.scenario
    offer = Offer(scenario.name, found.as_file())
    drawn = {"forces": order_of_battle(scenario), "line_up": line_up(scenario)}
    return Reply(found.as_data(), fragment("proposed.html", found=found, offer=offer, **drawn))


ROUTES = [
    page("/encounters", encounters),
    call("/api/encounters/new", new_encounter),
    call("/api/hacks/new", new_hack),
    call("/api/library/copy", copy_from_library),
    job("/api/encounters/random", random_encounter),
]
