"""What a machine costs, draws, supplies and holds. Its parts must have the catalogue's spelling."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ewar.dice.codes import PIPS_A_DIE
from ewar.rigs.machines import Rig, RigProgram
from ewar.rigs.parts import Case, Parts


class Item(NamedTuple):
    """One line of a bill of parts."""

    part: str
    quantity: int
    price: int
    """Of one."""
    availability: int
    restricted: bool = False

    @property
    def cost(self) -> int:
        return self.quantity * self.price


def percent_up(value: int, percent: int) -> int:
    """A percentage of a value, rounded up."""
    return -(-value * percent // 100)


def case_price(case: Case, miniature: bool, parts: Parts) -> int:
    return percent_up(case.cost, parts.miniature_case_percent) if miniature else case.cost


def part_price(cost: int, miniature: bool, parts: Parts) -> int:
    return percent_up(cost, parts.miniature_parts_percent) if miniature else cost


def peripheral_price(cost: int, case: Case, miniature: bool, parts: Parts) -> int:
    price = part_price(cost, miniature, parts)
    return price - (-price * parts.waterproofing_thirds // 3) if case.waterproof else price


def output(case: Case, miniature: bool, parts: Parts) -> int:
    return case.output * parts.miniature_output_percent // 100 if miniature else int(case.output)


def draw(rig: Rig, parts: Parts) -> int:
    return (
        sum(parts.processors[name].draw for name in rig.processors)
        + rig.memory * parts.memory.draw
        + sum(parts.peripherals[name].draw for name in rig.peripherals)
    )


def powers(rig: Rig, parts: Parts) -> list[int]:
    """The largest program that each processor runs, in dice, the largest first."""
    return sorted((int(parts.processors[name].power) for name in rig.processors), reverse=True)


def storage(programs: Iterable[RigProgram], parts: Parts) -> Fraction:
    """The dice of memory that programs take. Halves are exact: two specialised 1D share a die."""
    shares = sum(program.dice.pips * parts.storage_percent[program.kind] for program in programs)
    return Fraction(shares, PIPS_A_DIE * 100)


def in_dice(amount: Fraction) -> str:
    """An amount of memory as it is printed: 14D, 3.5D."""
    return f"{float(amount):.2f}".rstrip("0").rstrip(".") + "D"


def bill(rig: Rig, parts: Parts) -> list[Item]:
    case, small = parts.cases[rig.case], rig.miniature
    items = [Item(f"{rig.case} case", 1, case_price(case, small, parts), case.availability)]
    for name, count in Counter(rig.processors).items():
        chip = parts.processors[name]
        price = part_price(chip.cost, small, parts)
        items.append(Item(f"{name} processor", count, price, chip.availability, chip.restricted))
    price = part_price(parts.memory.cost, small, parts)
    items.append(Item("memory module", int(rig.memory), price, parts.memory.availability))
    for name, count in Counter(rig.peripherals).items():
        peripheral = parts.peripherals[name]
        price = peripheral_price(rig.prices.get(name, peripheral.cost), case, small, parts)
        items.append(Item(name, count, price, peripheral.availability))
    return items
