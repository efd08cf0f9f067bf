"""Judges a battle from its events and the ships' designs alone. It calls none of the rules."""

from collections import Counter

from ewar.model.record.events import patched
from ewar.model.terms import BANDS

_ADJACENT, _CLOSE, _BEYOND = 0, 1, 7
_AIMED = ("lock", "break-lock", "jam", "overload", "hack")
_INSIDE = ("override", "upload", "write-virus")
_REACTIONS = ("dodge", "sand", "point-defence", "screens")
_AT_AN_ENEMY = (*_AIMED, *_INSIDE, "attack", "launch", "dock", "board", "kick-out")
_OWN_DOING = (*_AT_AN_ENEMY, *_REACTIONS, "attack-missiles", "repair", "jump", "move", "line-up")
_CHANGED_BY = {
    "upkeep": "ranges agenda dice fuel leadership viruses access charts data",
    "fate": "fate detail locks incoming docked boarding",
    "hit": "hull structure armour hits leak fuel cargo_lost",
    "casualty": "wounds rads",
    "initiative": "initiative roll_off tactics",
    "attack": "ammunition revealed has_fired",
    "launch": "ammunition incoming",
    "salvo": "incoming revealed",
    "point-defence": "incoming",
    "attack-missiles": "incoming",
    "sand": "ammunition",
    "screens": "revealed",
    "damage": "revealed",
    "move": "movement",
    "repair": "hits patched overloads leak computer_broken",
    "heat": "computer_broken lost_processors",
    "lock": "locks revealed",
    "break-lock": "locks revealed",
    "locks-lost": "locks",
    "jam": "jammed_until revealed",
    "overload": "overloads revealed",
    "sensors": "sensors_off",
    "shutdown": "computer_off",
    "restart": "computer_off viruses",
    "jump": "fuel",
    "post": "posts",
    "distress-call": "called",
    "data-stolen": "stolen",
    "data-erased": "data erased",
    **dict.fromkeys(["hack", "override", "kick-out"], "access revealed"),
    **dict.fromkeys(["upload", "write-virus", "virus", "held-off", "remove-virus"], "viruses"),
    **dict.fromkeys(["arrival", "craft-launched"], "joined"),
    **dict.fromkeys(["dock", "undock"], "docked"),
    **dict.fromkeys(["board", "boarding"], "boarding"),
    **{kind: kind for kind in ("software", "leadership", "tactics")},
}
"""What each kind of event can change. Any other can change only an intruder's access."""


def judge(scenario, events):
    """Asserts that no track passes its limit, no act is illegal, and each change has a cause."""
    umpire = _Umpire(scenario)
    for event in events:
        umpire.follow(event)


def _mimicked(access):
    """The overrides that a fake shell only pretended to give."""
    return access["route"]["hidden"]["mimicked"] if access["route"] else ()


class _Umpire:
    def __init__(self, scenario):
        self.rules = scenario.house_rules
        self.designs = {design.name: design for design in scenario.designs()}
        self.state = None

    def follow(self, event):
        if event.event == "turn":
            if self.state is not None:
                assert self.state | {"turn": event.turn} == event.state
            self.state = self.opening = event.state
            self.turn, self.spent, self.orders, self.aims = event.turn, Counter(), {}, {}
            return
        try:
            self.judge(event)
            self.check_changes(event)
            self.state = patched(self.state, event.changes)
            for name in event.changes.get("ships", ()):
                self.check_tracks(self.state["ships"][name], self.designs[name])
        except AssertionError as error:
            error.add_note(f"in {event}")
            raise

    def judge(self, event):
        kind = event.event
        for roll in event.rolls:
            assert all(1 <= face <= roll.sides for face in roll.faces)
            assert (len(roll.faces), sum(roll.faces)) == (roll.count, roll.rolled)
            assert roll.total == roll.rolled + sum(each.value for each in roll.modifiers)
        if kind in _OWN_DOING:
            assert self.fighting(event.ship)
        if kind in _AT_AN_ENEMY:
            assert self.fighting(event.target)
            assert self.band(event.ship, event.target) is not None, "only enemies have a range"
        if kind in _REACTIONS:
            self.reaction(event)
        if kind in _AIMED or kind == "attack-missiles":
            self.electronic_warfare(event)
        if kind in _INSIDE:
            assert event.target in [each["target"] for each in self.ship(event.ship)["access"]]
            assert self.linked(event.ship, event.target)
        if rule := getattr(self, f"on_{kind.replace('-', '_')}", None):
            rule(event, event.ship)

    def check_changes(self, event):
        """A change that its own event lacks turns up in a later one, where it has no business."""
        parts = dict(event.changes)
        entries = [*parts.pop("ships", {}).values(), *parts.pop("sides", {}).values()]
        changed = {*parts, *[key for entry in entries for key in entry]}
        assert changed <= {*_CHANGED_BY.get(event.event, "access").split()}
        if event.event == "point-defence" and event.facts["threat"] == "missiles":
            states = self.state, patched(self.state, event.changes)
            salvoes = [state["ships"][event.ship]["incoming"] for state in states]
            before, after = [sum(salvo["count"] for salvo in each) for each in salvoes]
            assert before - after == event.facts["stopped"]

    def check_tracks(self, ship, design):
        assert 0 <= ship["hull"] <= design.hull
        assert 0 <= ship["structure"] <= design.structure
        assert 0 <= ship["armour"] <= design.armour
        assert all(1 <= hits <= 3 for hits in ship["hits"].values())
        assert 0 <= ship["overloads"] <= 2
        assert 0 <= ship["fuel"] <= round(design.fuel * 10)
        assert 0 <= ship["cargo_lost"] <= 100
        assert all(0 <= n <= design.ammunition[kind] for kind, n in ship["ammunition"].items())
        assert len(set(ship["locks"])) == len(ship["locks"])
        viruses = [each["virus"]["name"] for each in ship["viruses"]]
        assert len(set(viruses)) == len(viruses)

    # What the state says

    def ship(self, name):
        return self.state["ships"][name]

    def fighting(self, name):
        return self.ship(name)["joined"] and self.ship(name)["fate"] == "fighting"

    def band(self, name, other):
        places = list(self.state["ships"])
        pair = {places.index(name), places.index(other)}
        return next((band for *ships, band, _ in self.state["ranges"] if set(ships) == pair), None)

    def held_off(self, name, system):
        held = any(system in virus["held"] for virus in self.ship(name)["viruses"])
        return held and self.works(name, "computer")

    def works(self, name, system):
        ship = self.ship(name)
        hits = ship["hits"].get(system, 0)
        if system == "sensors":
            hits += ship["overloads"] + 2 * ship["sensors_off"]
        if system == "computer":
            hits += 2 * (ship["computer_off"] or ship["computer_broken"])
        return hits < 2 and not self.held_off(name, system)

    def linked(self, *names):
        return all(self.works(name, each) for name in names for each in ("sensors", "computer"))

    def overridden(self, name, override):
        accesses = [each for ship in self.state["ships"].values() for each in ship["access"]]
        real = [each for each in accesses if override not in _mimicked(each)]
        return any(each["target"] == name and override in each["overrides"] for each in real)

    def jammed(self, name):
        return self.ship(name)["jammed_until"] >= self.turn

    def spend(self, name, what, allowed, amount=1):
        self.spent[name, what] += amount
        assert self.spent[name, what] <= allowed, f"{name} has no {what} left"

    def spend_thrust(self, name, amount):
        thrust, hits = self.designs[name].thrust, self.ship(name)["hits"].get("m-drive", 0)
        left = (thrust, max(0, thrust - 1), max(0, thrust - 1) // 2, 0)[hits]
        self.spend(name, "Thrust", 0 if self.held_off(name, "m-drive") else left, amount)

    # What each event needs

    def on_choice(self, event, name):
        decision, order = event.facts["decision"], event.facts["order"]
        if decision == "ship action" and order != "wait":
            self.spend(name, "ship action", 1)
        elif decision == "countermeasure":
            self.spend(name, "ICE" if event.by == "ICE" else "computer officer", 1)
            assert self.works(name, "computer")
        elif decision == "gunnery":
            self.spend(name, event.by, 1)
            self.orders[name, event.by] = order
        elif decision == "duty":
            assert "datacaster" not in order or "," not in order

    def on_move(self, event, name):
        self.spend_thrust(name, event.facts["thrust"])
        if event.facts["thrust"]:
            partner = self.ship(name)["docked"]
            assert not (partner and self.fighting(partner))
            assert bool(event.target) == self.overridden(name, "helm")

    def on_line_up(self, event, name):
        assert self.works(name, "bridge")
        assert not self.overridden(name, "helm")
        self.spend_thrust(name, 1)

    on_dodge = on_undock = on_line_up

    def on_dock(self, event, name):
        assert self.band(name, event.target) == _ADJACENT
        self.on_line_up(event, name)

    def on_board(self, event, name):
        assert self.band(name, event.target) == _ADJACENT

    def reaction(self, event):
        ship = self.ship(event.ship)
        initiative = ship["initiative"] + self.opening["ships"][event.ship]["leadership"]
        initiative += self.state["sides"][ship["side"]]["tactics"] or 0
        self.spend(event.ship, "reaction", 1 + sum(initiative >= each for each in (5, 9, 13)))
        if event.event in ("sand", "point-defence"):
            assert not self.overridden(event.ship, "weapons")

    def fires(self, event, name):
        self.spend(name, (event.event, event.facts["mount"]), 1)
        assert self.works(name, event.facts["mount"])
        assert not self.overridden(name, "weapons")
        band = self.band(name, event.target)
        assert band == _ADJACENT or self.works(name, "sensors")
        assert band < _BEYOND
        return band

    def on_attack(self, event, name):
        band = BANDS[self.fires(event, name)]
        weapons = self.rules.bays if "bay" in event.facts["mount"] else self.rules.weapons
        assert all(weapons[each].ranges[band] is not None for each in event.facts["weapons"])

    def on_launch(self, event, name):
        point_blank = self.rules.high_guard_ranges and self.designs[name].tons < 100
        assert self.fires(event, name) > _CLOSE or point_blank
        assert 0 < event.facts["count"] <= self.ship(name)["ammunition"][event.facts["missiles"]]

    def electronic_warfare(self, event):
        name, number = event.ship, event.facts["datacaster"]
        self.spend(name, ("console", number), 1)
        assert self.works(name, "sensors")
        if not number:
            assert event.event not in ("overload", "hack")
            assert self.works(name, "bridge")
            return
        turrets = enumerate(self.designs[name].turrets, 1)
        casters = [(n, held) for n, held in turrets for each in held if each == "datacaster"]
        turret, held = f"turret {casters[number - 1][0]}", set(casters[number - 1][1])
        assert self.works(name, turret)
        order = self.orders.get((name, turret), "defend")
        if held == {"datacaster"}:
            assert not event.target or self.aims.setdefault((name, turret), event.target) == (
                event.target
            )
        elif event.target:
            assert f" {event.target} " in f"{order} "
        else:
            assert order in ("defend", "pass")
            assert held & {"pulse laser", "beam laser", "sandcaster"}

    def on_lock(self, event, name):
        assert not self.jammed(name)
        assert not self.overridden(name, "sensors")

    def on_jam(self, event, name):
        assert self.designs[name].electronics.suite not in ("Standard", "Basic Civilian")

    def on_break_lock(self, event, name):
        assert name in self.ship(event.target)["locks"]
        self.on_jam(event, name)

    def on_hack(self, event, name):
        assert self.linked(name, event.target)

    def on_virus(self, event, name):
        viruses = {each["virus"]["name"]: each["virus"] for each in self.ship(name)["viruses"]}
        self.spend(name, event.hidden["virus"], 1)
        tl = self.rules.computers[self.designs[name].computer.model].tl
        assert viruses[event.hidden["virus"]]["tl"] == tl
        assert self.works(name, "computer")

    def on_distress_call(self, event, name):
        assert not self.jammed(name)

    def on_jump(self, event, name):
        assert self.turn >= self.designs[name].can_jump_from_turn
        assert self.works(name, "j-drive")
        assert self.works(name, "bridge")
        assert not self.overridden(name, "jump drive")
