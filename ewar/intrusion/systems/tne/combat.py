"""Watchdogs and ICE: detection, Initiative, hit points, ejection and hits to the head."""

from typing import Final

from ewar.intrusion.core.countermeasures import raise_alarm
from ewar.intrusion.core.marks import Mark, Out
from ewar.intrusion.core.system import Intrusion, roll
from ewar.intrusion.systems.tne.tasks import Deck, host_intelligence, opposition, task
from ewar.model.definitions.network_parts import ProgramType
from ewar.model.record.events import Json
from ewar.model.record.kinds import RollKind
from ewar.model.record.log import Audience

SUMMONS: Final = "ICE arrives"
ICE_DAMAGE_ROLL: Final = RollKind("ICE damage", high_is_good=True)


def of_type(run: Intrusion, host: str, kind: ProgramType) -> list[str]:
    programs = run.layout.programs
    return [p for p in run.layout.listed[host] if programs[p].type is kind and run.works(p)]


def hunters(run: Intrusion) -> list[str]:
    """The programs that are after the hacker, the quickest first."""
    hunting = [name for name in sorted(run.marks[Mark.HUNTING]) if run.works(name)]
    return sorted(hunting, key=lambda name: -host_intelligence(run, name))


def hit_points(run: Intrusion, name: str, level: int) -> int:
    """What a program has left."""
    return level * run.figures.tne.hit_points_a_level - run.tallies.get(f"damage to {name}", 0)


def wound(run: Intrusion, name: str, level: int, damage: int) -> int:
    """Damage a program. Returns the hit points that it has left, or less than none."""
    run.tallies[f"damage to {name}"] = run.tallies.get(f"damage to {name}", 0) + damage
    return hit_points(run, name, level)


def multiple(run: Intrusion, margin: int) -> int:
    """An Outstanding Success doubles damage, where that rule is used."""
    figures = run.figures.tne
    return 2 if figures.outstanding_success and margin >= figures.exceptional_by else 1


def keep_watch(run: Intrusion, deck: Deck, watchers: list[str]) -> None:
    """Each watcher to which a line has come gets one chance to detect the hacker."""
    for name in watchers:
        settled = run.has(Mark.HUNTING, name) or run.has(Mark.EVADED, name)
        if settled or not run.works(name) or not run.reaches(name):
            continue
        stealth, margin = deck.running(run, ProgramType.STEALTH), -1
        facts: Json = {"at": name, "tool": stealth}
        if stealth:
            trial = deck.confront(run, "stealth", stealth, name, opposition(run, name, False))
            margin = roll(run, trial)
            facts |= trial.facts()
            run.learn(name, Mark.STUDIED)
        run.learn(name, Mark.SEEN, Mark.KNOWN)
        run.mark(Mark.EVADED if margin >= 0 else Mark.HUNTING, name)
        result = "unseen" if margin >= 0 else "detected"
        run.tell("stealth", run.intruder, Audience.OWN_SIDE, result, facts)


def summon(run: Intrusion, host: str) -> None:
    for name in of_type(run, host, ProgramType.ICE):
        if not run.has(Mark.HUNTING, name):
            run.mark(Mark.HUNTING, name)
            run.learn(name, Mark.SEEN, Mark.KNOWN)
            run.tell("summoned", run.defender, Audience.BOTH_SIDES, "", {"at": name})


def act(run: Intrusion, deck: Deck, name: str) -> None:
    """One action of a program that is after the hacker."""
    if run.out is not None or not run.works(name):
        return
    if run.layout.programs[name].type is ProgramType.ICE:
        _attack(run, deck, name)
    elif not run.has(Mark.ALERTED, name):
        run.mark(Mark.ALERTED, name)
        run.tell("alerted", run.defender, Audience.BOTH_SIDES, "", {"at": name})
        raise_alarm(run, run.layout.host_of[name])


def _attack(run: Intrusion, deck: Deck, ice: str) -> None:
    shield = deck.running(run, ProgramType.DEFENCE)
    facts: Json = {"at": ice, "tool": shield}
    if not shield and not deck.cyberdeck:
        run.out = Out.EJECTED
        run.tell("ice attack", run.defender, Audience.BOTH_SIDES, "ejected", facts)
        return
    # ICE has no operator, so its own asset stands in for one.
    asset = opposition(run, ice, False)
    working = [("its own asset", asset), (ice, asset)]
    working += [(shield, -deck.asset(shield))] if shield else []
    trial = task("ICE attack", working, 0, run.figures.tne)
    margin = trial.roll(run.defender.dice)
    run.learn(ice, Mark.STUDIED)
    facts |= trial.facts()
    through = 0
    if margin >= 0:
        through = run.defender.dice.throw(ICE_DAMAGE_ROLL.name, run.level(ice, False))
        through *= multiple(run, margin)
        facts["damage"] = through
    if shield and margin >= 0:
        left = wound(run, shield, deck.level(shield), through)
        facts["left"], through = max(0, left), max(0, -left)
        if left <= 0:
            run.mark(Mark.DESTROYED, shield)
            run.unmark(Mark.LOADED, shield)
    if through or not shield:
        run.out = Out.EJECTED
    result = "ejected" if run.out else "hit" if margin >= 0 else "miss"
    run.tell("ice attack", run.defender, Audience.BOTH_SIDES, result, facts)
    if through and deck.cyberdeck:
        _head_hit(run, through)


def _head_hit(run: Intrusion, damage: int) -> None:
    constitution = run.site.hacker.native.tne_constitution or run.site.hacker.end
    capacity = constitution * run.figures.tne.head_capacity
    run.wounds += damage
    stunned = False
    if run.wounds > 2 * capacity:
        severity, run.out = "critical", Out.DEAD
    elif run.wounds > capacity:
        severity, run.out = "serious", Out.UNCONSCIOUS
    else:
        severity = "slight" if 2 * run.wounds > capacity else "scratch"
        stunned = run.intruder.dice.throw("stun", 1) + damage > constitution
    facts: Json = {"damage": damage, "stunned": stunned}
    run.tell("head hit", run.intruder, Audience.OWN_SIDE, severity, facts)
