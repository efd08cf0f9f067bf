"""The Ask screen: a form for each question that can be put about one encounter."""

from typing import Final

from ewar.api.odds import ACTIONS
from ewar.exact_odds.hacking import QUERIES
from ewar.files.load import load_scenario
from ewar.games import Encounter, assets
from ewar.model.definitions.hack import HackScenario
from ewar.model.terms import BANDS, Override
from ewar.web.ask import live, questions
from ewar.web.knobs import knobs
from ewar.web.routes import Visit, job, page
from ewar.web.shelves import choices
from ewar.web.subjects import encounter_cards, subject_of

_TABS: Final = {
    "chances": "Chances",
    "vary": "What if",
    "balance": "Balance",
    "tactics": "Tactics",
    "refit": "Refit",
    "odds": "Exact odds",
}
_ACTION_WORDS: Final = {
    "lock": "Lock on",
    "break": "Break a lock",
    "jam": "Jam",
    "missiles": "Stop smart missiles",
    "overload": "Overload sensors",
    "hack": "Hack",
    "override": "Override a system",
    "virus": "Set a virus going",
    "kick-out": "Kick an intruder out",
    "attack": "Shoot",
}


def ask(visit: Visit) -> str:
    if "file" not in visit.query:
        contents = visit.campaign.contents
        ships, encounters = choices(contents, "ship"), encounter_cards(contents)
        return visit.page("ask/choose.html", ships=ships, encounters=encounters)
    subject = subject_of(visit)
    scenario = load_scenario(subject.named)
    tabs = {tab: label for tab, label in _TABS.items() if _suits(tab, scenario)}
    asked = visit.query.get("q", "")
    return visit.page(
        "ask/screen.html",
        subject=subject,
        scenario=scenario,
        sides=assets(scenario),
        knobs=knobs(scenario),
        tabs=tabs,
        tab=asked if asked in tabs else next(iter(tabs)),
        actions=[(action, _ACTION_WORDS.get(action, action)) for action in ACTIONS],
        bands=BANDS,
        overrides=list(Override),
    )


def _suits(tab: str, scenario: Encounter) -> bool:
    if not isinstance(scenario, HackScenario):
        return True
    return tab != "refit" and (tab != "odds" or scenario.intrusion in QUERIES)


ROUTES = [
    page("/ask", ask),
    job("/api/ask/chance", live.chance),
    job("/api/ask/what-if", questions.what_if),
    job("/api/ask/tactics", questions.tactics),
    job("/api/ask/refit", questions.refit),
    job("/api/ask/odds", questions.odds),
]
