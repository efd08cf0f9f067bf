"""The odds of a lock, of jamming, of attacking missiles and of an overload."""

from fractions import Fraction

from ewar.dice.checks import Check
from ewar.dice.exact import chance, distribution
from ewar.rules import jamming
from ewar.rules.aiming import reach_objection
from ewar.rules.chances import at_least, passes
from ewar.rules.checks import contest, run_of_successes
from ewar.rules.locks import lock_check
from ewar.rules.overload import overload_checks, resolve_overload, room_for_overloads
from ewar.whatif.odds.meeting import Duel, Odds, hits, roll_of, worded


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
