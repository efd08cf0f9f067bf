"""The best ways to spend money on a ship: single purchases first, then baskets of the best."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import Final

from attrs import field, frozen

from ewar.errors import InputError
from ewar.files.load import source_of
from ewar.model import terms
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.terms import WeaponKind
from ewar.planner.campaign import Campaign, fitted_like
from ewar.planner.purchases import Purchase, Shipyard, changes
from ewar.planner.rating import Rating, worth_telling
from ewar.planner.search import Allowance, Search, shared_out
from ewar.rules.design.prices import bill, refit_cost
from ewar.whatif.counts import Ending
from ewar.whatif.intervals import Interval, wilson
from ewar.whatif.variants import Version

_SURVEY_SHARE: Final = 0.3
_PRICES: Final = ((0.1, 0.04, 1), (0.25, 0.05, 1), (0.5, 0.07, 1), (1, 0.22, 3))
"""Each race's share of the money, its share of the battles, and how many leaders it keeps."""
_SHOWN: Final = sum(leaders for *_, leaders in _PRICES)
_BARGAINS: Final = 2
"""The most single purchases that join the leaders in the final."""
_THE_MONEY: Final = 0.01
"""What spending all of it has to gain, to be worth it."""
_A_STEP: Final = 0.01
"""What a refit has to gain over a cheaper one, to be the best at its price."""
_PROMISING: Final = 4
"""The best single purchases, around each of which a basket is filled."""
_A_STRETCH: Final = 250
"""Battles of one scenario, over all the refits, that are played before the next has its turn."""


@frozen
class Outfit:
    label: str
    cost: int
    """In credits, less what the parts that are taken out would fetch."""
    ship: Design = field(eq=False, repr=False)

    def __str__(self) -> str:
        return self.label


@frozen
class Refits:
    scenarios: tuple[Scenario, ...]
    ship: Design
    budget: int
    seed: int
    battles: int
    """In all."""
    tried: int
    """How many refits."""
    refits: tuple[Rating[Outfit], ...]
    """The leaders at every price, and the ship as it is, best first."""
    by_scenario: dict[Outfit, tuple[Interval, ...]]
    """The chance of each of those in each scenario, if there are several."""
    purchases: tuple[Rating[Outfit], ...]
    """Each single purchase, best first. A leader has its figures from the final."""
    idle: tuple[Outfit, ...]
    """Those of them with which every battle ended as it did without."""
    named: bool
    """Whether the ship's side has any named characters."""
    alone: bool
    """Whether it has no other ship."""
    interrupted: bool = False

    @property
    def best(self) -> Design:
        return self.refits[0].candidate.ship

    @property
    def by_price(self) -> list[Rating[Outfit]]:
        """The best refit, and each cheaper one that is a step up from the last, cheapest first."""
        best, kept = self.refits[0], list[Rating[Outfit]]()
        for rating in sorted(self.refits, key=lambda each: each.candidate.cost):
            step = not kept or rating.edge.value >= kept[-1].edge.value + _A_STEP
            if step and rating.candidate.cost < best.candidate.cost:
                kept = [*(it for it in kept if it.candidate.cost < rating.candidate.cost), rating]
        return [*kept, best]


class Refitter:
    def __init__(
        self, campaign: Campaign, yard: Shipyard, money: int, allowance: Allowance
    ) -> None:
        self.campaign, self.money, self.seed = campaign, money, allowance.seed
        self.ship, self.rules = campaign.ship, campaign.rules
        self.owned = bill(self.ship, self.rules)
        self.yard, self.purchases = yard, yard.purchases(self.ship)
        self._made: dict[Outfit, Outfit | None] = {}
        self.singles = self._affordable()
        self._trials = [
            shared_out(allowance.workers, allowance.seed, partial(self._version, place))
            for place in range(len(campaign.scenarios))
        ]
        self.search = Search(
            self._trials[0] if len(self._trials) == 1 else self._in_rotation,
            Outfit("no refit", 0, self.ship),
            campaign.stakes,
            allowance.battles,
            handicap=lambda refit: _THE_MONEY * refit.cost / money,
            progress=allowance.progress,
        )

    def run(self) -> Refits:
        search = self.search
        search.survey(self.singles, round(_SURVEY_SHARE * search.budget))
        leaders: list[Outfit] = []
        for money, battles, keep in _PRICES:
            field = self._field(int(money * self.money), leaders[-1:])
            leaders += search.race([*leaders[-1:], *field], round(battles * search.budget), keep)
        search.final(search.hopeful([*leaders, *self._bargains(leaders)]))
        found = self.findings()
        assert found is not None, "a final has been played"
        return found

    def findings(self, interrupted: bool = False) -> Refits | None:
        """None if nothing is known yet."""
        search, scenarios = self.search, self.campaign.scenarios
        leaders = search.ratings(_SHOWN)
        if not (refits := worth_telling(leaders)):
            return None
        finalists = {each.candidate: each for each in leaders if each.fresh}
        purchases = [finalists.get(it.candidate, it) for it in search.roughly(self.singles)]
        purchases.sort(key=lambda rating: -rating.edge.value)
        return Refits(
            tuple(scenarios),
            self.ship,
            self.money,
            self.seed,
            search.played,
            search.tried,
            refits,
            {each.candidate: self._by_scenario(each) for each in refits if scenarios[1:]},
            tuple(purchases),
            tuple(it.candidate for it in purchases if not search.matters(it.candidate)),
            self.campaign.named,
            self.campaign.stakes.ships == 1,
            interrupted,
        )

    def _by_scenario(self, rating: Rating[Outfit]) -> tuple[Interval, ...]:
        won, count = list(map(self.campaign.stakes.won, rating.endings)), len(self._trials)
        shares = [won[place::count] for place in range(count)]
        return tuple(wilson(sum(share), len(share)) for share in shares if share)

    # What there is to try

    def _affordable(self) -> dict[Outfit, Purchase]:
        offered = {
            refit: purchase
            for purchase in self.purchases
            if (design := purchase.fit(self.ship)) and (refit := self._refit(design))
        }
        if not offered:
            raise InputError(f"nothing on sale would add to {self.ship.name}")
        cheapest = min(offered, key=lambda refit: refit.cost)
        if cheapest.cost > self.money:
            least = f"the cheapest purchase is {cheapest}, at Cr{cheapest.cost:,}"
            advice = "Write millions of credits like MCr2."
            raise InputError(f"Cr{self.money:,} buys nothing for {self.ship.name}; {least}", advice)
        return {refit: each for refit, each in offered.items() if refit.cost <= self.money}

    def _field(self, money: int, cheaper: list[Outfit]) -> list[Outfit]:
        """The most promising purchases and baskets at a price, some built on a cheaper refit."""
        search, singles = self.search, self.singles
        ranked = [each for each in singles if each.cost <= money]
        ranked.sort(key=lambda each: -search.gain(each))
        gainful = [each for each in ranked if search.gain(each) > 0]
        proven = filter(search.promises, gainful)
        by_value = sorted(proven, key=lambda each: each.cost / search.gain(each))
        rest = [singles[each] for each in by_value]
        starts = [[singles[each]] for each in gainful[:_PROMISING]]
        weapons = dict.fromkeys(singles[each].part for each in ranked if singles[each].weapon)
        baskets = [self._basket([*start, *rest], money) for start in ([], *starts)]
        baskets += [self._basket([*self._all_in(weapon), *rest], money) for weapon in weapons]
        baskets += [self._basket(start, money, it.ship) for it in cheaper for start in starts]
        return [*gainful[:_PROMISING], *filter(None, map(self._refit, baskets))]

    def _bargains(self, leaders: list[Outfit]) -> list[Outfit]:
        """The single purchases that are farthest ahead of all the leaders that cost no more.

        One may fall between the prices of two races, and lose the dearer one to baskets.
        """
        search = self.search

        def lead(single: Outfit) -> float:
            cheaper = [search.gain(each) for each in leaders if each.cost <= single.cost]
            return search.gain(single) - max([0, *cheaper])

        ahead = [each for each in self.singles if search.promises(each) and lead(each) > 0]
        return sorted(ahead, key=lead)[-_BARGAINS:]

    def _all_in(self, weapon: str) -> list[Purchase]:
        """One of a weapon is often too little to show in a few battles, where many would."""
        ways = [each for each in self.purchases if each.weapon and each.part == weapon]
        if ways[0].weapon is not WeaponKind.DATACASTER:
            return ways
        # A datacaster does little without Intrusion, which alone does nothing.
        return [*ways, *(each for each in self.purchases if each.part == terms.INTRUSION)]

    def _basket(self, wanted: Iterable[Purchase], money: int, onto: Design | None = None) -> Design:
        """Buy each in turn if the money allows, and a weapon for as long as it does."""
        ship, bought = onto or self.ship, set[str]()
        for purchase in wanted:
            while purchase.undoes not in bought and (fitted := purchase.fit(ship)):
                if self._cost(fitted) > money:
                    break
                ship = fitted
                bought.add(purchase.part)
                if not purchase.weapon:
                    break
        return self.yard.without_waste(self.ship, ship)

    def _cost(self, design: Design) -> int:
        return refit_cost(self.owned, bill(design, self.rules), self.rules)

    def _refit(self, design: Design) -> Outfit | None:
        """None if it changes nothing, or if its file would be refused. Of two alike, the first."""
        design = fitted_like(design, self.ship)
        refit = Outfit(changes(self.ship, design), self._cost(design), design)
        if refit.label and refit not in self._made:
            try:
                source_of(design).build(rules=self.rules)
                self._made[refit] = refit
            except InputError:
                self._made[refit] = None
        return self._made.get(refit)

    # Playing them

    def _version(self, place: int, refit: Outfit) -> Version:
        return Version(refit.label, self.campaign.refitted(place, refit.ship), None, None, None)

    def _in_rotation(
        self, refits: Sequence[Outfit], battles: range
    ) -> Iterator[tuple[Outfit, list[Ending]]]:
        """A battle's number says which scenario it is in."""
        count = len(self._trials)
        stretch = count * max(1, _A_STRETCH // len(refits))
        for start in range(0, len(battles), stretch):
            numbers = battles[start : start + stretch]
            played: dict[Outfit, list[list[Ending]]] = {each: [] for each in refits}
            for skip, first in enumerate(numbers[:count]):
                for shares in played.values():
                    shares.append([])
                for refit, endings in self._trials[first % count](refits, numbers[skip::count]):
                    played[refit][-1] += self.campaign.merged(first % count, endings)
            for refit, shares in played.items():
                yield refit, list(filter(None, chain(*zip_longest(*shares))))
