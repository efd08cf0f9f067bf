"""The cheapest legal machines for a list of programs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from attrs import evolve

from ewar.dice.codes import PIPS_A_DIE, WholeDice
from ewar.dice.throws import MOST_DICE
from ewar.errors import InputError
from ewar.rigs import totals
from ewar.rigs.machines import Rig, RigProgram
from ewar.rigs.parts import Case, Parts, Processor

MOST_MEMORY = 2_000
"""The most dice of memory that a search will fit."""
NO_CASE = "no rig will do: no one case is everything that was asked for"


class Limits(NamedTuple):
    """What the machines must be. The defaults are those of a ship that names no rig."""

    miniature: bool | None = None
    """None allows either size."""
    waterproof: bool = False
    armoured: bool = False
    stealthy: bool = False
    availability: int | None = None
    """The rarest parts on sale."""
    restricted: bool = True
    """Whether parts that need a licence may be bought."""
    hot: bool = False
    """Whether a case that runs hot will do."""
    one_case: bool = False
    power: int = 0
    """The dice that the best processor must run, even if no program is so large."""
    memory: int = 0
    """Left at 0, just enough for the programs."""
    peripherals: tuple[str, ...] = ()

    def sells(self, availability: int) -> bool:
        return self.availability is None or availability <= self.availability

    def stocks(self, processor: Processor) -> bool:
        return self.sells(processor.availability) and processor.restricted <= self.restricted

    def allows(self, case: Case) -> bool:
        return (
            self.sells(case.availability)
            and case.waterproof >= self.waterproof
            and case.armoured >= self.armoured
            and case.stealthy >= self.stealthy
            and case.runs_hot <= self.hot
        )


class _Frame(NamedTuple):
    """A case and a processor, waiting for memory. A second processor never saves anything."""

    case: str
    miniature: bool
    processor: str
    cost: int
    module_price: int
    room: int


def fit(
    parts: Parts,
    *,
    run: Sequence[RigProgram] = (),
    stored: Sequence[RigProgram] = (),
    limits: Limits = Limits(),  # noqa: B008 (immutable)
) -> tuple[Rig, ...]:
    """The cheapest machines that `judge` passes with these programs, and then the fewest.

    The first has the largest processor and the peripherals, which must have the catalogue's
    spelling. Raises InputError if there are none.
    """
    memory = max(1, limits.memory or ceil(totals.storage([*run, *stored], parts)))
    if memory > MOST_MEMORY:
        raise InputError(f"{_wanted(limits, memory)}; the limit is {MOST_MEMORY}D")
    power = max([limits.power, *(ceil(program.dice.pips / PIPS_A_DIE) for program in run)])
    first = tuple(_frames(parts, limits, power, limits.peripherals))
    further = () if limits.one_case else tuple(_frames(parts, limits, 0, ()))
    if not (rigs := _cheapest(first, further, memory)):
        raise InputError(_why_not(parts, limits, power, memory))
    return (evolve(rigs[0], peripherals=limits.peripherals), *rigs[1:])


def _frames(parts: Parts, limits: Limits, power: int, fitted: tuple[str, ...]) -> Iterator[_Frame]:
    extras = [parts.peripherals[name] for name in fitted]
    if not all(limits.sells(part.availability) for part in (parts.memory, *extras)):
        return
    chips = [(name, chip) for name, chip in parts.processors.items() if limits.stocks(chip)]
    for case_name, case in parts.cases.items():
        if not limits.allows(case) or (extras and case.stealthy):
            continue
        for small in (False, True) if limits.miniature is None else (limits.miniature,):
            shell = totals.case_price(case, small, parts)
            shell += sum(totals.peripheral_price(part.cost, case, small, parts) for part in extras)
            output = totals.output(case, small, parts) - sum(part.draw for part in extras)
            module = totals.part_price(parts.memory.cost, small, parts)
            for name, chip in chips:
                spare = output - chip.draw
                if chip.power >= power and spare >= parts.memory.draw:
                    room = spare // parts.memory.draw if parts.memory.draw else MOST_DICE
                    cost = shell + totals.part_price(chip.cost, small, parts)
                    yield _Frame(case_name, small, name, cost, module, room)


@lru_cache(maxsize=256)
def _cheapest(first: tuple[_Frame, ...], further: tuple[_Frame, ...], memory: int) -> list[Rig]:
    """A knapsack: for each amount of memory, the best plan ends with a machine of some size."""
    heads, others = _by_size(first, memory), _by_size(further, memory)
    # Each plan is its cost, its number of machines, and the size of the last one added.
    plans = {size: (cost, 1, size) for size, (cost, _) in heads.items()}
    for total in range(2, memory + 1):
        for size, (cost, _) in others.items():
            if before := plans.get(total - size):
                plan = (before[0] + cost, before[1] + 1, size)
                plans[total] = min(plans.get(total, plan), plan)
    rigs: list[Rig] = []
    while memory in plans:
        _, count, size = plans[memory]
        _, frame = (heads if count == 1 else others)[size]
        rigs.insert(0, Rig(frame.case, (frame.processor,), WholeDice(size), frame.miniature))
        memory -= size
    return rigs


def _by_size(frames: Sequence[_Frame], most: int) -> dict[int, tuple[int, _Frame]]:
    """The cheapest single machine with each amount of memory."""
    best: dict[int, tuple[int, _Frame]] = {}
    for frame in frames:
        for size in range(1, min(frame.room, most) + 1):
            cost = frame.cost + size * frame.module_price
            if size not in best or cost < best[size][0]:
                best[size] = cost, frame
    return best


def _why_not(parts: Parts, limits: Limits, power: int, memory: int) -> str:
    if not any(limits.allows(case) for case in parts.cases.values()):
        return NO_CASE
    if limits.peripherals and not any(_frames(parts, limits, 0, limits.peripherals)):
        reason = "a stealth case allows none" if limits.stealthy else "they are not all on sale"
        return f"no rig will do with those peripherals: {reason}"
    frames = list(_frames(parts, limits, power, limits.peripherals))
    if not frames:
        return f"no rig will do: no processor on sale that the case can power runs {power}D"
    room = max(frame.room for frame in frames)
    beside = f" beside a processor that runs {power}D" if power else ""
    return f"no rig will do: {_wanted(limits, memory)}, and one case powers {room}D{beside}"


def _wanted(limits: Limits, memory: int) -> str:
    if limits.memory:
        return f"it is to have {memory}D of memory"
    return f"the programs take {memory}D of memory"
