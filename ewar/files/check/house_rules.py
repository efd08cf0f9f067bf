"""Building house rules from a draft, and refusing those that no battle could be played by."""

from collections.abc import Iterator

from ewar.dice.throws import Throw
from ewar.files.read.build import Builder
from ewar.files.read.field_types import Keyed, Leaf, Many, Record, Shape, bare, record
from ewar.files.read.nodes import BAD, Faults, Node
from ewar.files.read.scalars import out_of_range
from ewar.model import terms
from ewar.model.figures.house_rules import SWITCHES, HouseRules, stock
from ewar.model.terms import BANDS, WeaponKind

_TWO_DICE = range(2, 13)
_MOST_LEVEL = 99


def built(draft: Node, faults: Faults) -> HouseRules:
    """Stock under the draft's switches, then its amendments. A faulty group is left as stock."""
    rules = stock([switch for switch in SWITCHES if draft.get(switch)])
    shape, builder = record(HouseRules), Builder(faults)
    for key, group in draft.entries.items():
        before = len(faults.found)
        hold_to_limits(shape, draft.holding({key: group}), faults)
        amended = builder.build(shape, draft.holding({key: group}), rules)
        if amended is not BAD:
            for steps, message in _unplayable(amended):
                faults.add(draft.at(*steps), f"{'.'.join(map(str, steps))}: {message}")
            rules = amended if len(faults.found) == before else rules
    return rules


def hold_to_limits(shape: Shape, node: Node, faults: Faults, steps: tuple[str, ...] = ()) -> None:
    """Note each figure in a draft of house rules that is past the limits of its field."""
    match shape := bare(shape):
        case Record():
            for key, child in node.entries.items():
                hold_to_limits(shape.fields[key].shape, child, faults, (*steps, key))
        case Keyed():
            for key, child in node.entries.items():
                hold_to_limits(shape.item, child, faults, (*steps, str(key)))
        case Many():
            for child in node.items:
                hold_to_limits(shape.item, child, faults, steps)
        case Leaf():
            number = node.value.plus if isinstance(node.value, Throw) else node.value
            if type(number) is int and (wrong := out_of_range(number, f"{number:,}", shape.bounds)):
                faults.add(node, f"{'.'.join(steps)}: {wrong}")


def _unplayable(rules: HouseRules) -> Iterator[tuple[tuple[object, ...], str]]:
    damage = rules.damage
    for column in ("external", "internal", "small_craft"):
        if list(getattr(damage, column)) != list(_TWO_DICE):
            yield ("damage", column), "this column needs a row for each roll from 2 to 12, no more"
    if not 1 <= min(damage.hits) <= max(damage.hits) <= damage.table_ends:
        yield ("damage", "hits"), f"its rows must run from 1 to table_ends ({damage.table_ends})"
    for table, weapons in (("weapons", rules.weapons), ("bays", rules.bays)):
        for name, weapon in weapons.items():
            borrows = weapon.kind is WeaponKind.DATACASTER and not weapon.ranges
            lacking = [band for band in BANDS if band not in weapon.ranges]
            if lacking and not borrows:
                message = f"give a DM, or none if out of range, for {', '.join(lacking)}"
                yield (table, name, "ranges"), message
            if weapon.kind is WeaponKind.LAUNCHER and not weapon.missiles:
                yield (table, name, "missiles"), "a launcher fires at least one"
            if weapon.kind is WeaponKind.DATACASTER and table == "bays":
                yield (table, name, "kind"), "a datacaster goes in a turret"
    for name, levels in rules.software.items():
        for level, program in levels.items():
            if not 1 <= level <= _MOST_LEVEL:
                yield ("software", name, level), f"levels run from 1 to {_MOST_LEVEL}"
            if name == terms.SECURITY and program.difficulty is None:
                yield ("software", name, level), "a level of Security needs its 'difficulty'"
