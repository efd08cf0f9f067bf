"""The odds of a hack, and of what follows one: overrides, viruses and being kicked out."""

from collections import defaultdict
from fractions import Fraction

from attrs import evolve

from ewar import names
from ewar.dice.checks import Check
from ewar.dice.exact import distribution
from ewar.errors import InputError
from ewar.model.crew import worker
from ewar.model.design import Virus
from ewar.model.footholds import Access
from ewar.model.ship import Ship
from ewar.model.terms import ICE, Override
from ewar.rules.aiming import reach_objection
from ewar.rules.breach import hack_checks, hack_objection, resolve_hack
from ewar.rules.chances import at_least, passes
from ewar.rules.countermeasures import defence_check
from ewar.rules.operators import Operator
from ewar.rules.overrides import override_check
from ewar.rules.virus_making import maker_objection, writing_check
from ewar.rules.viruses import runs_on, virus_check
from ewar.whatif.odds.meeting import Duel, Odds, roll_of, worded
from ewar.whatif.odds.sensors import single_check


def hack(meeting: Duel) -> Odds:
    target = meeting.target
    doing = f"hack {target.name}"
    operator = meeting.operator(doing)
    meeting.refuse(doing, hack_objection(operator, target))
    aim, breach = hack_checks(operator, target, target.security)
    adds_effect = meeting.battle.rules.breach_adds_effect
    rolls = (roll_of(aim, "to hit"), roll_of(breach, adds_effect=adds_effect))
    breaches = _breaches(operator, target)
    return Odds(
        meeting.attempt(operator.name, doing),
        at_least(breaches, 0),
        "access",
        rolls,
        worded(breaches, lambda size: f"breach of {size}" if size >= 0 else "hit, but no access"),
    )


def _breaches(operator: Operator, target: Ship) -> dict[int | None, Fraction]:
    aim, breach = hack_checks(operator, target, target.security)
    adds_effect = operator.battle.rules.breach_adds_effect
    return distribution(lambda dice: resolve_hack(dice, aim, breach, adds_effect))


def _intruder(meeting: Duel, doing: str) -> Operator:
    operator = meeting.operator(doing)
    meeting.refuse(doing, reach_objection(operator, meeting.target))
    return operator


def override(meeting: Duel) -> Odds:
    target, typed = meeting.target, meeting.particulars.override
    if (chosen := names.match(typed, Override)) is None:
        raise InputError(names.unknown("override", typed, Override))
    doing = f"override the {chosen} of {target.name}"
    operator, access = _intruder(meeting, doing), Access(target, 0)
    checks = {each: override_check(operator, access, each, target.security) for each in Override}
    attempt = meeting.attempt(operator.name, doing)
    odds = single_check(attempt, "the override, once it has access", checks[chosen])
    return evolve(odds, alternatives={str(each): passes(check) for each, check in checks.items()})


def virus(meeting: Duel) -> Odds:
    """Of a carried virus running or, if none would, of writing one during access."""
    ship, target = meeting.ship, meeting.target
    if (carried := _carried(meeting)) is not None:
        attempt = f"{ship.name}'s virus {carried.name} runs in {target.name}"
        check = virus_check(meeting.battle, carried, target, target.security)
        return single_check(attempt, "its tasks running, in each turn", check)
    doing = f"write a virus of one task for {target.name}, as it carries none that would run there"
    operator = _intruder(meeting, doing)
    meeting.refuse(doing, maker_objection(ship.spec.computer_tl, target.spec.computer_tl))
    meaning = "writing it, once it has access"
    return single_check(meeting.attempt(operator.name, doing), meaning, writing_check(operator, 1))


def _carried(meeting: Duel) -> Virus | None:
    target, typed = meeting.target, meeting.particulars.virus
    viruses = {each.name: each for each in meeting.ship.spec.design.computer.viruses}
    if typed is None:
        return next((each for each in viruses.values() if runs_on(each, target)), None)
    if (name := names.match(typed, viruses)) is None:
        raise InputError(names.unknown("virus", typed, viruses))
    if not runs_on(viruses[name], target):
        raise InputError(
            f"{name} runs only on a computer of TL {viruses[name].tl}, "
            f"and that of {target.name} is TL {target.spec.computer_tl}"
        )
    return viruses[name]


def kick_out(meeting: Duel) -> Odds:
    """Of the first ship ejecting the second in one turn: its officer tries, and then its ICE."""
    breach = meeting.particulars.breach
    doing = f"kick out {meeting.target.name}"
    shown = _defences(meeting, breach or 0)
    meeting.refuse(doing, "" if shown else "it has no computer officer and no ICE")
    breaches = _likely_breaches(meeting) if breach is None else {breach: Fraction(1)}
    stays, ejected = Fraction(0), defaultdict[str, Fraction](Fraction)
    for size, left in breaches.items():
        for who, check in _defences(meeting, size).items():
            ejected[f"kicked out by {who}"] += left * passes(check)
            left *= 1 - passes(check)
        stays += left
    against = "the breach, whatever a successful hack made it" if breach is None else ""
    return Odds(
        meeting.attempt(" and ".join(shown), doing),
        1 - stays,
        "ejecting it in one turn",
        tuple(roll_of(check, who, against) for who, check in shown.items()),
        {"stays in": stays, **ejected},
    )


def _defences(meeting: Duel, breach: int) -> dict[str, Check]:
    battle, ship, checks = meeting.battle, meeting.ship, {}
    if officer := worker(ship.computer_officer):
        checks[officer.name] = defence_check(battle, ship, officer, "kick out", breach)
    if ice := ship.guard(ship.spec.ice):
        checks[f"its {ICE}"] = defence_check(battle, ship, None, "kick out", breach, ice)
    return checks


def _likely_breaches(meeting: Duel) -> dict[int, Fraction]:
    """The chance of each breach, given that the second ship has got in."""
    ship, intruder = meeting.ship, meeting.target
    operator = Operator(meeting.battle, intruder, next(iter(intruder.datacasters), None))
    breaches = {} if hack_objection(operator, ship) else _breaches(operator, ship)
    if not (access := at_least(breaches, 0)):
        raise InputError(f"{intruder.name} cannot get into {ship.name}; give a breach to try")
    return {
        size: odds / access for size, odds in breaches.items() if size is not None and size >= 0
    }
