"""What can be bought for a ship, each part with whatever it needs in order to work."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, product
from typing import Final, NamedTuple, TypeAlias

from attrs import evolve

from ewar import names
from ewar.errors import InputError
from ewar.files.check.posts import unworked
from ewar.model import terms
from ewar.model.definitions.ship import Design, Electronics, Software
from ewar.model.figures.equipment import Model, Weapon
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import WeaponKind
from ewar.rules.design.legality import DATACASTER_SUITE, judge_rig, with_cheapest_rig
from ewar.rules.turn.software import level_of

_SALVOS: Final = 12
"""In one load of missiles."""
_SAND: Final = 20
"""In one load, for each sandcaster."""

Fit: TypeAlias = Callable[[Design], Design | None]
"""Gives the ship with a part; or None if there is no place for it, or the ship has as good."""


class Purchase(NamedTuple):
    part: str
    fit: Fit
    weapon: WeaponKind | None = None
    undoes: str = ""
    """The weapon that it takes the place of, if that costs as much and so is no step down."""


class Shipyard:
    """What is on sale under some house rules: up to a TL, and `without` some parts."""

    def __init__(self, rules: HouseRules, tl: int | None, without: Iterable[str]) -> None:
        self.rules, self.tl = rules, tl
        parts = [*rules.weapons, *rules.bays, *map(_ammunition, rules.missiles), *rules.electronics]
        parts += [*rules.software, *map(_model, rules.computers)]
        plurals = {names.key(f"{part}s"): part for part in parts}
        self.without = {
            plurals.get(names.key(typed)) or names.spelled("part", typed, dict.fromkeys(parts))
            for typed in without
        }

    def purchases(self, ship: Design) -> list[Purchase]:
        """Each thing that could be bought for the ship next, weapons first."""
        return [*self._weapons(ship), *self._loads(), *self._systems(), *self._programs()]

    def without_waste(self, before: Design, after: Design) -> Design:
        """Take back the ammunition and Intrusion that were bought for weapons which came out."""
        stock = before.ammunition | {
            name: count for name, count in after.ammunition.items() if self._load(name, after)
        }
        after = evolve(after, ammunition=stock)
        bought = [it for it in after.computer.software if it not in before.computer.software]
        wanted = [each for each in bought if each.name != terms.INTRUSION]
        if wanted == bought or any(it.kind is WeaponKind.DATACASTER for it in self._fitted(after)):
            return after
        # A computer or a rig may have been bought only to run it.
        after = evolve(after, computer=before.computer)
        for program in wanted:
            after = self._with_program(program, after) or after
        return after

    def _sells(self, part: str, tl: int) -> bool:
        return part not in self.without and (self.tl is None or tl <= self.tl)

    # Weapons and their ammunition

    def _weapons(self, ship: Design) -> Iterator[Purchase]:
        """No bay is added, for want of its tonnage."""
        weapons = self.rules.weapons
        for name in weapons:
            yield from self._offer(weapons, name, partial(_in_new_turret, name))
            yield from self._offer(weapons, name, partial(self._in_turret, name, ""))
            yield from self._offer(weapons, name, partial(self._in_turret, name, "", cheaply=True))
        yield from self._swaps(weapons, chain(*ship.turrets), self._in_turret)
        yield from self._swaps(self.rules.bays, ship.bays, _in_bay)

    def _swaps(
        self,
        table: dict[str, Weapon],
        fitted: Iterable[str],
        swap: Callable[[str, str, Design], Design | None],
    ) -> Iterator[Purchase]:
        """Each weapon in place of one that costs no more, the cheapest first."""
        for old, name in product(sorted({*fitted}, key=lambda it: (table[it].cost, it)), table):
            if name != old and (more := table[name].cost - table[old].cost) >= 0:
                yield from self._offer(table, name, partial(swap, name, old), "" if more else old)

    def _offer(
        self, table: dict[str, Weapon], name: str, mount: Fit, undoes: str = ""
    ) -> Iterator[Purchase]:
        def fit(ship: Design) -> Design | None:
            armed = mount(ship)
            if armed is None or self._wants_hands(ship, armed):
                return None
            return self._served(armed, table[name].kind)

        if self._sells(name, table[name].tl):
            yield Purchase(name, fit, table[name].kind, undoes)

    def _wants_hands(self, before: Design, after: Design) -> bool:
        """Whether a crew that hires nobody would be left with more than it can work."""
        return after.crew.only and unworked(after, self.rules) > unworked(before, self.rules)

    def _in_turret(self, name: str, old: str, ship: Design, cheaply: bool = False) -> Design | None:
        """It goes in the soundest turret, beside its like or else a laser, which reaches far.

        To fit it `cheaply` is to choose first among the turrets that cost least to enlarge.
        """
        weapons, room = self.rules.weapons, max(self.rules.prices.turrets)

        def fitness(place: int) -> tuple[int, int, bool]:
            turret, hits = ship.turrets[place], ship.condition.hits.get(f"turret {place + 1}", 0)
            laser = any(weapons[each].kind is WeaponKind.LASER for each in turret)
            return -hits, turret.count(name), laser

        places = [n for n, it in enumerate(ship.turrets) if (old in it if old else len(it) < room)]
        if not places:
            return None
        if cheaply:
            prices = self.rules.prices.turrets
            sizes = {n: len(ship.turrets[n]) for n in places}
            more = {n: prices[size + 1] - prices.get(size, 0) for n, size in sizes.items()}
            places = [n for n in places if more[n] == min(more.values())]
        turrets, place = list(ship.turrets), max(places, key=fitness)
        turrets[place] = _swapped(turrets[place], old, name) if old else (*turrets[place], name)
        return evolve(ship, turrets=tuple(turrets))

    def _served(self, ship: Design, kind: WeaponKind) -> Design | None:
        """With the electronics or the ammunition that such a weapon needs, if it lacks them."""
        suites, stock = self.rules.electronics, ship.ammunition
        least = suites[DATACASTER_SUITE].dm
        if kind is WeaponKind.DATACASTER and suites[ship.electronics.suite].dm < least:
            good = [
                name for name, it in suites.items() if it.dm >= least and self._sells(name, it.tl)
            ]
            suite = min(good, key=lambda name: suites[name].cost, default=None)
            return evolve(ship, electronics=Electronics(suite)) if suite else None
        if kind is WeaponKind.SANDCASTER and not stock.get(terms.SAND):
            return self._loaded(terms.SAND, ship)
        if kind is WeaponKind.LAUNCHER and sum(stock.values()) == stock.get(terms.SAND, 0):
            return next((self._loaded(name, ship) for name in self._missiles()), None)
        return ship

    def _missiles(self) -> list[str]:
        """The cheapest first."""
        kinds = sorted(self.rules.missiles.items(), key=lambda each: each[1].cost)
        return [_ammunition(kind) for kind, it in kinds if self._sells(_ammunition(kind), it.tl)]

    def _loads(self) -> list[Purchase]:
        return [Purchase(it, partial(self._loaded, it)) for it in (*self._missiles(), terms.SAND)]

    def _loaded(self, name: str, ship: Design) -> Design | None:
        load = self._load(name, ship)
        stock = ship.ammunition | {name: ship.ammunition.get(name, 0) + load}
        return evolve(ship, ammunition=stock) if load else None

    def _load(self, name: str, ship: Design) -> int:
        """How much of some ammunition one load is, which is none if nothing could fire it."""
        if name == terms.SAND:
            return _SAND * sum(each.kind is WeaponKind.SANDCASTER for each in self._fitted(ship))
        return _SALVOS * sum(each.missiles for each in self._fitted(ship))

    def _fitted(self, ship: Design) -> list[Weapon]:
        in_turrets = [self.rules.weapons[each] for each in chain(*ship.turrets)]
        return in_turrets + [self.rules.bays[each] for each in ship.bays]

    # Electronics, the computer and its software

    def _systems(self) -> Iterator[Purchase]:
        for name, suite in self.rules.electronics.items():
            if self._sells(name, suite.tl):
                yield Purchase(name, partial(self._with_suite, name))
        for number in self._models():
            yield Purchase(_model(number), partial(self._with_model, number))
        yield Purchase("rig", self._with_sound_rig)

    def _with_suite(self, name: str, ship: Design) -> Design | None:
        old, new = self.rules.electronics[ship.electronics.suite], self.rules.electronics[name]
        better = (new.dm, new.tl) > (old.dm, ship.electronics.tl or old.tl)
        return evolve(ship, electronics=Electronics(name)) if better else None

    def _models(self) -> dict[int, Model]:
        """The cheapest first."""
        models = sorted(self.rules.computers.items(), key=lambda each: each[1].cost)
        return {number: it for number, it in models if self._sells(_model(number), it.tl)}

    def _with_model(self, number: int, ship: Design) -> Design | None:
        models = self.rules.computers
        if models[number].rating <= models[ship.computer.model].rating:
            return None
        return evolve(ship, computer=evolve(ship.computer, model=number, tl=None))

    def _with_sound_rig(self, ship: Design) -> Design | None:
        """In place of one that runs hot, or that has burned out."""
        hot = any(self.rules.rigs.cases[each.case].runs_hot for each in ship.computer.rig)
        return self._with_new_rig(ship) if hot or ship.condition.lost_processors else None

    def _with_new_rig(self, ship: Design) -> Design | None:
        try:
            return evolve(ship, computer=with_cheapest_rig(ship.computer, self.rules))
        except InputError:
            return None

    def _programs(self) -> Iterator[Purchase]:
        for name, levels in self.rules.software.items():
            for level, program in levels.items():
                if name != terms.JUMP_CONTROL and self._sells(name, program.tl):
                    yield Purchase(name, partial(self._with_program, Software(name, level)))

    def _with_program(self, software: Software, ship: Design) -> Design | None:
        """On a computer that can run it, and a rig that can hold it."""
        rules, computer = self.rules, ship.computer
        if level_of(computer, software.name) >= software.level:
            return None
        program, own = (
            rules.software[software.name][software.level],
            rules.computers[computer.model],
        )
        tl = program.tl if rules.software_needs_tl else 0
        if own.rating < program.rating or (computer.tl or own.tl) < tl:
            rating = max(program.rating, own.rating)
            able = [n for n, it in self._models().items() if it.rating >= rating and it.tl >= tl]
            if not able:
                return None
            computer = evolve(computer, model=able[0], tl=None)
        kept = [each for each in computer.software if each.name != software.name]
        ship = evolve(ship, computer=evolve(computer, software=(*kept, software)))
        return ship if judge_rig(ship.computer, rules).ok else self._with_new_rig(ship)


def changes(before: Design, after: Design) -> str:
    """A refit in words: `2 beam lasers in place of 2 sandcasters, Evade/1`."""
    old, new = _arms(before), _arms(after)
    words = []
    if bought := armament(new - old):
        turrets, sold = names.listed(_turret_work(before, after)), armament(old - new)
        bought += f" in place of {sold}" if sold else ""
        words.append(f"{bought}{',' * bool(sold)} with {turrets}" if turrets else bought)
    loads = Counter(after.ammunition) - Counter(before.ammunition)
    words += [f"{count:,} {name}" for name, count in loads.items()]
    if after.electronics != before.electronics:
        words.append(f"{after.electronics.suite} electronics")
    if after.computer.model != before.computer.model:
        words.append(f"a {_model(after.computer.model)}")
    programs = sorted(map(str, {*after.computer.software} - {*before.computer.software}))
    rig = ["a new rig"] * (after.computer.rig != before.computer.rig)
    return ", ".join(words + (programs or rig))  # More memory for a program goes without saying.


def _turret_work(before: Design, after: Design) -> Iterator[str]:
    pairs = enumerate(zip(before.turrets, after.turrets, strict=False), 1)
    if larger := [number for number, (old, new) in pairs if len(new) > len(old)]:
        yield f"{len(larger)} turrets enlarged" if larger[1:] else f"turret {larger[0]} enlarged"
    if added := len(after.turrets) - len(before.turrets):
        yield names.counted(added, "new turret")


def _arms(ship: Design) -> Counter[str]:
    in_turrets = [name for turret in ship.turrets for name in turret]
    return Counter([*in_turrets, *(f"{name} bay" for name in ship.bays)])


def armament(weapons: Iterable[str]) -> str:
    counts = sorted(Counter(weapons).items())
    return names.listed(names.counted(count, name) for name, count in counts)


def _in_new_turret(name: str, ship: Design) -> Design | None:
    free = len(ship.turrets) + len(ship.bays) < ship.hardpoints
    return evolve(ship, turrets=(*ship.turrets, (name,))) if free else None


def _in_bay(name: str, old: str, ship: Design) -> Design | None:
    return evolve(ship, bays=_swapped(ship.bays, old, name)) if old in ship.bays else None


def _swapped(weapons: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    place = weapons.index(old)
    return (*weapons[:place], new, *weapons[place + 1 :])


def _ammunition(missile: str) -> str:
    return f"{missile} missiles"


def _model(number: int) -> str:
    return f"Model {number}"
