"""Computer Warfare: what each act inside an enemy's computer is worth, and so what a hack is."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar import names
from ewar.doctrine.estimates.matchup import Matchup, wants_prizes
from ewar.doctrine.estimates.odds import chance, stay
from ewar.doctrine.estimates.operator_odds import OF_NO_LASTING_USE, Infector, Prognosis
from ewar.doctrine.standard.best_order import Bans, Best
from ewar.model.decisions import Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.definitions.ship import Task
from ewar.model.terms import ADJACENT, NEVER, Goal, Override, Payload, Secret, System
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.breach import HACK
from ewar.rules.computers.overrides import OVERRIDE_ORDERS
from ewar.rules.turn.jump import jump_turn

THE_GOAL: Final = 2.0
"""Meeting a goal outright, which beats a kill."""
_WHY: Final = {
    Override.WEAPONS: "it would silence the enemy's weapons",
    Override.GRAVITY: "it would hinder everything that the enemy's crew does",
    Override.HELM: "the enemy could then neither run nor dodge",
    Override.JUMP_DRIVE: "it would stop the enemy from jumping",
    Override.COMPUTER: "the enemy could then neither spend Thrust nor jump",
    Override.DOORS: "it would let the boarders through",
    Override.SENSORS: "it would end the enemy's lock",
    Override.LIFE_SUPPORT: "a crew with no air may surrender",
    Override.CREDENTIALS: "they would bring a harder override within reach",
}
_WRITTEN: Final = "it could wreck the power plant"
_CARRIED: Final = "it fits that computer, and needs no roll"


def override_rate(view: Matchup, override: Override) -> float:
    """What holding an override is worth each turn."""
    ship, foe, gains = view.ship, view.foe, view.odds
    aboard = ship.boarding is not None or (ship.spec.marines and view.band == ADJACENT)
    boarding = view.tuning.help_to_boarders if aboard else 0.0
    if override is Override.WEAPONS:
        return view.danger + gains.lock_gain * view.offence
    if override is Override.GRAVITY:
        return gains.gravity_gain * (view.danger + view.offence / 4) + boarding
    if override is Override.DOORS:
        return boarding
    if override is Override.SENSORS:
        return gains.lock_gain * view.danger if foe.has_lock else 0.0
    if override is Override.HELM:
        return 1.5 * _drive_rate(view)
    if override is Override.COMPUTER:
        return _drive_rate(view) + _jump_rate(view)
    if override is Override.LIFE_SUPPORT:
        return view.tuning.a_scare if wants_prizes(ship) else 0.0
    if override is Override.JUMP_DRIVE:
        return _jump_rate(view)
    assert override in OF_NO_LASTING_USE
    return 0.0


def _drive_rate(view: Matchup) -> float:
    """What it is worth each turn that the enemy can neither run nor dodge."""
    if not view.foe.thrust:
        return 0.0
    chased = view.ship.movement < 0 < view.foe.movement
    if chased or view.foe.movement < 0 or view.ship.side.goal is Goal.CAPTURE:
        return view.tuning.stopped_runner
    return view.offence / 10


def _jump_rate(view: Matchup) -> float:
    clear = jump_turn(view.battle, view.foe)
    side = view.ship.side
    if clear == NEVER or side.only_to_live or (side.after_data and not view.foe.has_wanted_data):
        return 0.0
    return view.tuning.stopped_jump / max(1, clear - view.battle.turn) ** 2


def _system_rate(view: Matchup, system: System) -> float:
    """What it is worth each turn to have a system out of action."""
    if system is System.SENSORS:
        return view.danger
    if system is System.M_DRIVE:
        return _drive_rate(view)
    if system is System.COMPUTER:
        return _drive_rate(view) + _jump_rate(view)
    if system is System.J_DRIVE or system is System.FUEL:
        return _jump_rate(view)
    if system is System.BRIDGE:
        return view.danger / 2 + _drive_rate(view) + _jump_rate(view)
    assert system is System.TURRET or system is System.BAY
    return view.danger / max(1, len(view.foe.mounts))


def virus_worth(view: Matchup, infector: Infector) -> float:
    """What it is worth to have a virus aboard the enemy."""
    course, worth = infector.course, 0.0
    for system in infector.damages:
        # Of several damage tasks, one runs each turn.
        worth += _damage_worth(view, system, course) / len(infector.damages)
    for system in infector.holds:
        worth += course.runs * _system_rate(view, system)
    for task in infector.on_data:
        if _meets_goal(view, task):
            return worth + min(1.0, course.runs) * THE_GOAL
    return worth


def _damage_worth(view: Matchup, system: System, course: Prognosis) -> float:
    disables, destroys = course.disables, course.destroys
    if system is System.POWER_PLANT:
        return destroys + (disables - destroys) / 10
    if (system is System.J_DRIVE or system is System.FUEL) and _jump_rate(view):
        return destroys * view.tuning.stranded_ship + disables * _jump_rate(view)
    turns_out = disables * view.tuning.a_repair + destroys * max(
        0.0, view.horizon - view.tuning.a_repair
    )
    return min(destroys + disables / 4, _system_rate(view, system) * turns_out)


def _meets_goal(view: Matchup, task: Task) -> bool:
    side = view.ship.side
    wanted = Payload.STEAL if side.goal is Goal.STEAL else Payload.ERASE
    if task.payload is not wanted or not view.foe.has_wanted_data:
        return False
    data = side.definition.data
    return data is None or names.match(task.subject, [data]) is not None


def records_worth(view: Matchup) -> float:
    """What reading the records is worth: they may be the goal, or name the data to erase."""
    side = view.ship.side
    if side.goal is Goal.STEAL and view.foe.has_wanted_data:
        return THE_GOAL
    if view.foe.knows(Secret.RECORDS):
        return 0.0
    return THE_GOAL / 4 if side.goal is Goal.ERASE and side.definition.data is None else 0.0005


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class IntruderActs:
    """Weighs the acts open to an intruder, and offers them to `best`.

    With no `best`, it finds what they would be worth, were access gained with that breach.
    """

    def __init__(self, view: Matchup, operator: Operator, breach: int, best: Best | None) -> None:
        self.view = view
        self.operator = operator
        self.inside = view.cache.inside(operator, view.foe)
        self.best = best
        self.most = 0.0 if best is None else best.worth
        self.decisive = 0.0
        """The greatest worth among the acts that could end a fight with no other help."""
        self.access = operator.access
        self.turns = min(view.horizon, stay(breach, view.foe.officer, view.foe.ice))

    def weigh(self, bans: Bans) -> None:
        if Tactic.OVERRIDE not in bans:
            self._records()
            self._overrides()
        self.viruses(Tactic.UPLOAD_VIRUS not in bans, Tactic.WRITE_VIRUS not in bans)

    def _records(self) -> None:
        odds, worth = self.inside.records, records_worth(self.view)
        if worth >= THE_GOAL / 4:
            self.decisive = max(self.decisive, odds * worth)
        if odds * worth > self.most:
            why = "the data is there" if worth >= THE_GOAL else "they show what the enemy has"
            self._wish(OVERRIDE_ORDERS[Override.RECORDS], odds, worth, why)

    def _overrides(self) -> None:
        view, access = self.view, self.access
        credentials = 0 if access is None else access.credentials
        forging = self.best is not None and self.turns > 2 and credentials <= 0
        for override, margin in self.inside.holds:
            odds = chance(margin + credentials)
            if not odds and not forging:
                continue
            worth = override_rate(view, override) * self.turns
            if odds * worth > self.most and not view.foe.overridden(override):
                self._wish(OVERRIDE_ORDERS[override], odds, worth, _WHY[override])
            if forging:
                self._forge(override, chance(margin + 1) * worth / 3)

    def _forge(self, wanted: Override, worth: float) -> None:
        """Weigh credentials, which cost an act, for an override that is nearly out of reach."""
        forged = Override.CREDENTIALS
        odds = chance(self.inside.margins[forged])
        if odds * worth > self.most and not self.view.foe.overridden(wanted):
            self._wish(OVERRIDE_ORDERS[forged], odds, worth, _WHY[forged])

    def viruses(self, uploading: bool, writing: bool) -> None:
        view = self.view
        for infector in self.inside.infectors:
            if writing if infector.written else uploading:
                self._infect(infector, _WRITTEN if infector.written else _CARRIED)
        if writing and view.ship.side.goal is Goal.ERASE:
            wanted = view.ship.side.definition.data
            for data in view.foe.data[:1] if wanted is None else [wanted]:
                eraser = self.inside.written(Task(Payload.ERASE, data))
                if eraser is not None:
                    self._infect(eraser, "erasing it is the goal")

    def _infect(self, infector: Infector, why: str) -> None:
        worth = virus_worth(self.view, infector)
        if infector.decisive:
            self.decisive = max(self.decisive, infector.chance * worth)
        if infector.chance * worth > self.most:
            self._wish(infector.order, infector.chance, worth, why)

    def _wish(self, order: Order, odds: float, worth: float, why: str) -> None:
        best, route = self.best, None if self.access is None else self.access.route
        if best is None:
            self.most = odds * worth
            return
        way = (order, why) if route is None else route.toward(order)
        if way is not None and way[0] is order:
            best.offer(order, odds, worth, why)
        elif way is not None:
            best.offer(way[0], 1.0, odds * worth, way[1])
        self.most = best.worth


def able_hackers(view: Matchup, bans: Bans) -> list[Operator]:
    """The operators who could hack the enemy, once they are at their posts and within reach."""
    if Tactic.HACK in bans or view.foe.sensors_off or view.foe.blind_for_good:
        return []
    ship = view.ship
    able = [each for each in ship.datacasters if each.operator.holder and not each.mount.out]
    return [] if view.own.blind_for_good else [Operator(view.battle, ship, each) for each in able]


def way_in(view: Matchup, operator: Operator) -> tuple[float, int]:
    """An operator's chance of having access, and the breach that it has or can expect."""
    if operator.access is not None:
        return 1.0, operator.access.breach
    return view.odds.prospect(HACK.rolls(operator, view.foe))


def offer_hack(best: Best, view: Matchup, operator: Operator, bans: Bans) -> None:
    odds, breach = way_in(view, operator)
    if odds * THE_GOAL > best.worth:
        acts = IntruderActs(view, operator, breach, None)
        acts.weigh(bans)
        worth = acts.most * (1 + view.tuning.later_act * (acts.turns - 1))
        why = "there is more to gain inside the enemy's computer than outside it"
        best.offer(HACK.at(view.foe.target), odds, worth, why)
