"""The odds of each kind of electronic warfare, with its rolls and results in words."""

from collections import defaultdict
from fractions import Fraction

from attrs import evolve

from ewar import names
from ewar.dice.checks import Check
from ewar.dice.exact import chance, distribution
from ewar.errors import InputError
from ewar.exact_odds.duel import Duel, Odds, hits, roll_of, worded
from ewar.model.definitions.ship import Virus
from ewar.model.state.crew import worker
from ewar.model.state.ship import Access, Ship
from ewar.model.terms import ICE, Override
from ewar.rules.actions.odds import at_least, passes
from ewar.rules.actions.operators import Operator, reach_objection
from ewar.rules.checks import contest, run_of_successes
from ewar.rules.computers.breach import hack_checks, hack_objection, resolve_hack
from ewar.rules.computers.kick_outs import defence_check
from ewar.rules.computers.overrides import override_check
from ewar.rules.computers.uploads import maker_objection, writing_check
from ewar.rules.computers.viruses import runs_on, virus_check
from ewar.rules.signals import jamming
from ewar.rules.signals.locks import lock_check
from ewar.rules.signals.overload import overload_checks, resolve_overload, room_for_overloads


def single_check(attempt: str, meaning: str, check: Check) -> Odds:
    rolls = (roll_of(check),)
    effects = distribution(lambda dice: dice.check(check))
    return Odds(attempt, passes(check), meaning, rolls, worded(effects, "Effect {:+}".format))


def lock(meeting: Duel) -> Odds:
    doing = f"lock {meeting.target.name}"
    operator = meeting.operator(doing)
    check = lock_check(operator, meeting.target)
    return single_check(meeting.attempt(operator.name, doing), "a lock", check)


def break_lock(meeting: Duel) -> Odds:
    doing = f"break the lock of {meeting.target.name}"
    return _contest(meeting, "break lock", doing, "breaking it")


def jam(meeting: Duel) -> Odds:
    return _contest(meeting, "jam", f"jam {meeting.target.name}", "jamming it")


def _contest(meeting: Duel, name: str, doing: str, meaning: str) -> Odds:
    operator = meeting.operator(doing)
    meeting.refuse(doing, jamming.jamming_objection(operator))
    check = jamming.jamming_check(operator, name)
    resistance = jamming.resist_check(meeting.battle, meeting.target)
    success = chance(lambda dice: jamming.outjams(dice, check, dice, resistance))
    attempt = meeting.attempt(operator.name, doing)
    if resistance is None:
        return Odds(attempt, success, meaning, (), {"its sensors cannot resist": Fraction(1)})
    leads = distribution(lambda dice: contest(dice, check, dice, resistance))
    rolls = (
        roll_of(check, against="the resistance, which takes ties"),
        roll_of(resistance, f"{meeting.target.name} resists"),
    )
    return Odds(attempt, success, meaning, rolls, worded(leads, _lead))


def _lead(lead: int) -> str:
    return f"wins by {lead}" if lead > 0 else f"loses by {-lead}" if lead else "loses a tie"


def missiles(meeting: Duel) -> Odds:
    """Unless a number is given, against all that the other ship could launch in one turn."""
    launched = sum(mount.missiles for mount in meeting.target.spec.mounts if mount.launchers)
    coming = meeting.particulars.missiles or max(1, launched)
    doing = f"stop {coming} smart missile{'s' * (coming > 1)} from {meeting.target.name}"
    operator = meeting.operator(doing)
    check, further = jamming.missiles_check(operator), meeting.battle.rules.attack.further_target
    stopped: dict[int | None, Fraction]
    stopped = distribution(lambda dice: run_of_successes(dice, check, further, coming))
    return Odds(
        meeting.attempt(operator.name, doing),
        at_least(stopped, 1),
        "stopping at least one",
        (roll_of(check, f"each in turn, at a further {further:+}"),),
        worded(stopped, "{} stopped".format),
    )


def overload(meeting: Duel) -> Odds:
    target, tables = meeting.target, meeting.battle.tables
    doing = f"overload the sensors of {target.name}"
    operator = meeting.operator(doing)
    meeting.refuse(doing, reach_objection(operator, target))
    aim, damage = overload_checks(operator, target)
    rolls = (roll_of(aim, "to hit"), roll_of(damage, "damage", adds_effect=True))
    scored = distribution(lambda dice: resolve_overload(dice, aim, damage, tables))
    room = room_for_overloads(target)
    return Odds(
        meeting.attempt(operator.name, doing),
        at_least(scored, 1) if room else Fraction(0),
        "at least one sensor hit",
        rolls,
        worded(scored, lambda count: hits(min(count, room))),
    )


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
