"""Questions that a search answers: what a side should do, and what it should buy."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from ewar.dice.sources import fresh_seed
from ewar.errors import Fault, InputError
from ewar.files.fight import Named
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.files.source import Changes
from ewar.games import Encounter
from ewar.limits import MOST_NUMBER, MOST_SEARCH_BATTLES
from ewar.planner.campaign import Campaign
from ewar.planner.purchases import Shipyard
from ewar.planner.refits import Refits, Refitter
from ewar.planner.search import Allowance
from ewar.planner.tactics import Tactician, Tactics
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import opening
from ewar.whatif.cut_short import keeping
from ewar.whatif.study import Progress
from ewar.whatif.workers import Workers

USUAL_BATTLES: Final = 7_000
_FEWEST_BATTLES: Final = 50
_MONEY: Final = Leaf((int,), (0, MOST_NUMBER), frozenset({"cr", "kcr", "mcr"}))


def tactics(
    scenario: "Named | Encounter | Replay",
    *,
    side: str | None = None,
    battles: int = USUAL_BATTLES,
    changes: Changes = (),
    variant: str | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Tactics:
    """The best plans for a side, or for the first, that so many battles in all can find.

    Ctrl-C raises Interrupted, a KeyboardInterrupt that holds what is known so far.
    """
    encounter, _ = opening(scenario).build(changes, variant)
    with Workers(jobs, cluster, battles) as workers:
        tactician = Tactician(encounter, side, allowance(workers, seed, battles, progress))
        with keeping(partial(tactician.findings, interrupted=True)):
            return tactician.run()


def refit(
    *scenarios: "Named | Encounter | Replay",
    budget: int | str,
    ship: str | None = None,
    tl: int | None = None,
    without: Iterable[str] = (),
    battles: int = USUAL_BATTLES,
    changes: Changes = (),
    variant: str | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Refits:
    """The best ways to spend a budget, in credits or like "MCr2", on a ship, or on the first.

    Nothing is bought that is above the `tl`, or named in `without`. Each scenario counts equally.
    Ctrl-C raises Interrupted, a KeyboardInterrupt that holds what is known so far.
    """
    if not scenarios:
        raise InputError("name at least one scenario")
    money = _credits(budget)
    campaign = Campaign([opening(each).build(changes, variant)[0] for each in scenarios], ship)
    yard = Shipyard(campaign.rules, tl, [without] if isinstance(without, str) else without)
    with Workers(jobs, cluster, battles) as workers:
        refitter = Refitter(campaign, yard, money, allowance(workers, seed, battles, progress))
        with keeping(partial(refitter.findings, interrupted=True)):
            return refitter.run()


def allowance(
    workers: Workers, seed: int | None, battles: int, progress: Progress | None
) -> Allowance:
    if not _FEWEST_BATTLES <= battles <= MOST_SEARCH_BATTLES:
        raise InputError(f"--battles must be from {_FEWEST_BATTLES} to {MOST_SEARCH_BATTLES:,}")
    return Allowance(workers, fresh_seed() if seed is None else seed, battles, progress)


def _credits(budget: int | str) -> int:
    try:
        money: int = scalars.read(_MONEY, str(budget))
    except ValueError as error:
        raise InputError(Fault(f"{error}; write it like MCr2 or Cr500,000", "--budget")) from None
    if not money:
        raise InputError(Fault("nothing can be bought for Cr0", "--budget"))
    return money
