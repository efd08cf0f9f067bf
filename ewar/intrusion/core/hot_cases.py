"""A hacker's rig in a case that runs hot. In a battle, the ship makes these rolls instead."""

from typing import Final, TypedDict

from ewar.intrusion.core.record import BY_HACKER, NetworkEvent
from ewar.intrusion.core.state import RESTARTS
from ewar.intrusion.core.system import Intrusion
from ewar.rigs.heat import hour_of_use, runs_hot
from ewar.rigs.parts import Mishap

AN_HOUR_OF_USE: Final = "an hour of use"
_HOUR: Final = 3600
_HOT: Final = "{hacker}'s rig runs hot, and "

HotCaseFacts = TypedDict("HotCaseFacts", {"machine": int, "case": str})
HOT_CASE_EVENT: Final = NetworkEvent(
    "hot case",
    HotCaseFacts,
    BY_HACKER,
    {
        Mishap.NOTHING: "",
        Mishap.SHUTDOWN: _HOT + "has to be restarted.",
        Mishap.CIRCUIT_BLOWN: _HOT + "blows a circuit, which leaves it with no power.",
        Mishap.PERIPHERAL_FRIED: _HOT + "a peripheral is fried.",
        Mishap.CASE_RUINED: _HOT + "is of no use until its case is repaired.",
        Mishap.PROCESSOR_DESTROYED: _HOT + "loses a processor.",
    },
)


def book_next_hour(run: Intrusion) -> None:
    site = run.site
    if not site.in_battle and any(runs_hot(rig, site.rules.rigs) for rig in site.rig):
        run.schedule(_HOUR - run.clock % _HOUR, AN_HOUR_OF_USE)


def overheat(run: Intrusion) -> None:
    """Roll for each hot case that is still running."""
    book_next_hour(run)
    parts = run.site.rules.rigs
    for machine, rig in enumerate(run.site.rig):
        running = run.processors(machine)
        if not running or not runs_hot(rig, parts):
            continue
        mishap = hour_of_use(run.intruder.dice, rig, parts)
        if mishap is Mishap.PROCESSOR_DESTROYED:
            run.lose_processors(machine, 1)
        elif mishap in (Mishap.CIRCUIT_BLOWN, Mishap.CASE_RUINED):
            run.lose_processors(machine, len(running))
        elif mishap is Mishap.SHUTDOWN:
            run.schedule(run.system.action_seconds, RESTARTS, str(machine))
            run.forget_lines()
        elif mishap is Mishap.PERIPHERAL_FRIED and not rig.peripherals:
            mishap = Mishap.NOTHING
        run.tell(HOT_CASE_EVENT, HotCaseFacts(machine=machine + 1, case=rig.case), mishap)
