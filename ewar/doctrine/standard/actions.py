"""The ship action and each datacaster's, in which every useful order is weighed with the rest."""

from typing import Final

from ewar import names
from ewar.doctrine.estimates.matchup import Matchup, hacked_from, look, quarry
from ewar.doctrine.estimates.odds import TWO_DICE, chance
from ewar.doctrine.standard import blackout, signals
from ewar.doctrine.standard.best_order import Bans, Best, because
from ewar.doctrine.standard.inside_computer import IntruderActs, offer_hack
from ewar.doctrine.standard.morale import wants_to_jump
from ewar.doctrine.standard.repair import needs_repair, offer_repairs
from ewar.model.decisions import PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.contact import Contact
from ewar.model.state.crew import worker
from ewar.model.state.ship import Datacaster
from ewar.model.terms import NEVER, Skill, Trait
from ewar.rules.actions.act_step import WAIT, ActDecision
from ewar.rules.computers.overrides import Plunder
from ewar.rules.computers.shutdown import SENSORS_ON
from ewar.rules.damage.repair import repair_check
from ewar.rules.turn.arrivals import CALL
from ewar.rules.turn.initiative import DECLINE_TACTICS, LEAD, Generalship, leadership_check
from ewar.rules.turn.jump import JUMP

_NOTHING: Final = "nothing that it could do would help"


def act(decision: ActDecision, bans: Bans) -> Order:
    datacaster = decision.operator.datacaster
    if datacaster is None:
        return _ship_action(decision, bans)
    return _operate(decision, datacaster, bans)


def subject(decision: ActDecision) -> Contact | None:
    """The ship that an operator may act on, or would choose to."""
    ship, datacaster = decision.ship, decision.operator.datacaster
    if datacaster is not None:
        engaged = datacaster.mount.engaging
        if engaged is not None or datacaster.mount.spec.armed:
            return decision.sees(engaged) if engaged is not None and engaged.active else None
        if (inside := hacked_from(decision, datacaster.mount)) is not None:
            return inside
    return quarry(decision.battle, ship)


def _operate(decision: ActDecision, datacaster: Datacaster, bans: Bans) -> Order:
    operator = decision.operator
    if objection := operator.objection():
        return because(decision, PASS, objection)
    foe, best = subject(decision), Best(decision, _NOTHING)
    if foe is not None and _awaits_lock(decision, datacaster, foe, bans):
        return because(decision, WAIT, "another operator may first get a lock, to help a hack")
    if not decision.just_in and Tactic.ATTACK_MISSILES not in bans and _may_defend(datacaster):
        signals.offer_missile_attack(best, operator)
    if foe is None:
        return best.chosen()
    view = Matchup(decision.battle, decision.ship, foe)
    if datacaster.access is not None:
        IntruderActs(view, operator, datacaster.access.breach, best).weigh(bans)
    elif Tactic.HACK not in bans and foe.sensors_work and not foe.computer_off:
        offer_hack(best, view, operator, bans)
    if not decision.just_in:
        signals.offer_all(best, view, operator, bans)
    return best.chosen()


def _may_defend(datacaster: Datacaster) -> bool:
    mount = datacaster.mount
    return bool(datacaster.ship.incoming) and (mount.engaging is None or not mount.spec.armed)


def _awaits_lock(decision: ActDecision, datacaster: Datacaster, foe: Contact, bans: Bans) -> bool:
    """Whether to let another operator lock first. Only the best hacker waits, or all would."""
    ship = decision.ship
    if not decision.may_wait or datacaster.access is not None:
        return False
    if Tactic.LOCK in bans or Tactic.HACK in bans or not ship.spec.intrusion:
        return False
    if not foe.sensors_work or ship.jammed(decision.battle.turn) or foe.locked:
        return False
    talent = _talent(datacaster)
    return all(
        _talent(other) < talent + (other.number >= datacaster.number) for other in ship.datacasters
    )


def _talent(datacaster: Datacaster) -> int:
    member = worker(datacaster.operator)
    if member is None or datacaster.mount.out:
        return -NEVER
    return member.spec.skills[Skill.COMPUTERS] + member.spec.dms[Trait.INT]


def _ship_action(decision: ActDecision, bans: Bans) -> Order:
    battle, ship, operator = decision.battle, decision.ship, decision.operator
    view, best = look(battle, ship), Best(decision, _NOTHING)
    if view is not None:
        if wants_to_jump(view, bans) and decision.allows(JUMP.order):
            leaving = ship.side.only_to_live
            why = "it is clear to jump" if leaving else "it is losing, and is clear to jump"
            return because(decision, JUMP.order, why)
        if view.cache.can_be_heard(view.own) and Tactic.CALL_FOR_HELP not in bans:
            best.offer(CALL.order, 1.0, 2.0, "help is within call")
    _offer_repairs(best, decision, view)
    able = not operator.objection()
    if able and ship.incoming and Tactic.ATTACK_MISSILES not in bans:
        signals.offer_missile_attack(best, operator)
    if view is None:
        return best.chosen()
    if able:
        signals.offer_all(best, view, operator, bans)
    if ship.sensors_off and not blackout.stays_dark(view, bans):
        best.offer(SENSORS_ON.order, 1.0, 1.0, "it has a use for its sensors")
    if best.worth < view.tuning.a_reaction * view.danger and worker(ship.captain) is not None:
        _offer_leadership(best, view)
    return best.chosen()


def in_the_dark(decision: ActDecision, view: Matchup) -> Order:
    """The ship action of a crew that would switch its sensors on, but for its orders."""
    best = Best(decision, "its doctrine keeps it dark")
    _offer_repairs(best, decision, view)
    return best.chosen()


def _offer_repairs(best: Best, decision: ActDecision, view: Matchup | None) -> None:
    battle, ship = decision.battle, decision.ship
    if needs_repair(ship) and worker(ship.damage_control) is not None:
        offer_repairs(best, ship, view, chance(repair_check(battle, ship).margin))


def _offer_leadership(best: Best, view: Matchup) -> None:
    ship, reactions = view.ship, view.cache.tables.reactions
    margin, usual = leadership_check(view.battle, ship).margin, ship.rolled_initiative
    usual += ship.side.tactics or 0
    gained = -float(reactions.at(usual))
    for roll, share in TWO_DICE:
        gained += share * reactions.at(usual + roll + margin)
    if gained > 0.1:
        worth = gained * view.tuning.a_reaction * view.danger
        best.offer(LEAD.order, 1.0, worth, "it may give another reaction")


def command(decision: Generalship) -> Order:
    if sum([share * (roll + decision.check().margin) for roll, share in TWO_DICE]) < -0.5:
        return because(decision, DECLINE_TACTICS, "the roll would more likely hinder than help")
    return because(decision, PASS, "the roll is at least as likely to help as to hinder")


def plunder(decision: Plunder) -> Order:
    wanted = decision.ship.side.definition.data
    found = None if wanted is None else names.match(wanted, decision.data)
    if found is None:
        return because(decision, Order(Verb.COPY, detail=decision.data[0]), "any data has a price")
    return because(decision, Order(Verb.COPY, detail=found), "it is what they came for")
