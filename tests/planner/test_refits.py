"""`refit`: what is on sale, what it costs, and what is picked."""

import json
from random import Random

import pytest
from attrs import evolve

import ewar
from ewar.files.load import source_of
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import Reason
from ewar.planner.purchases import Shipyard, changes
from ewar.report.search import refits
from ewar.report.search.board import as_text
from ewar.rules.design.prices import bill, refit_cost
from ewar.whatif.counts import Ending
from ewar.whatif.intervals import Interval
from support.duels import skiff, write_duel

QUICK = {"battles": 150, "seed": 1, "jobs": 1}
STOCK = HouseRules()


def on_sale(ship, rules=STOCK, tl=None, without=()):
    fitted = filter(None, (each.fit(ship) for each in Shipyard(rules, tl, without).purchases(ship)))
    return {changes(ship, each): each for each in fitted}


def price(ship, label, rules=STOCK):
    return refit_cost(bill(ship, rules), bill(on_sale(ship, rules)[label], rules), rules)


@pytest.mark.parametrize("name", ["scout", "frontier-trader", "big-macintosh", "system-monitor"])
def test_whatever_is_on_sale_makes_a_legal_ship(name):
    offered = list(on_sale(ewar.load_ship(name)).values())
    assert offered
    assert [source_of(each).build() for each in offered] == offered


def test_a_datacasters_price_counts_the_electronics_that_it_needs_and_half_of_what_comes_out():
    label = "1 datacaster in place of 1 pulse laser, Basic Military electronics"
    trader = ewar.load_ship("frontier-trader")
    assert price(trader, label) == 2_000_000 - (500_000 + 50_000) // 2
    generous = ewar.load_house_rules(changes=["prices.resale_percent=100"])
    assert price(trader, label, generous) == 2_000_000 - (500_000 + 50_000)


def test_a_rack_comes_with_missiles_and_a_program_with_a_computer_to_run_it():
    offered = on_sale(ewar.load_ship("frontier-trader"))
    assert "1 missile rack in place of 1 sandcaster, 12 standard missiles" in offered
    assert {it.computer.model for label, it in offered.items() if "Evade/2" in label} == {3}


@pytest.mark.parametrize(
    ("changes", "sold"),
    [
        ([], False),
        (["crew.only=false"], True),
        (["computer.software=[Fire Control/1]"], True),
        (["crew.members=[{name: Ana, post: gunner}, {name: Bo}]"], True),
    ],
)
def test_a_crew_that_hires_nobody_is_sold_a_new_turret_only_if_it_could_be_fired(changes, sold):
    crew = "crew={only: true, members: [{name: Ana, post: gunner}]}"
    ship = ewar.load_ship("merchant-trader", ["turrets=[[beam laser]]", crew, *changes])
    assert ("1 beam laser with 1 new turret" in on_sale(ship)) == sold


def test_a_small_search_says_that_it_is_small():
    found = ewar.refit("gun-duel", budget="MCr1", **QUICK)
    assert "may well have missed the best" in refits.board(found).extent


def test_a_weapon_is_offered_for_the_cheapest_turret_too_and_its_label_says_which():
    """A laser is MCr1, and turrets MCr0.2, 0.5 and 1. The old turret fetches half."""
    ship = ewar.load_ship("frontier-trader", ["turrets=[[beam laser, sandcaster], [pulse laser]]"])
    labels = [f"1 beam laser with turret {number} enlarged" for number in (1, 2)]
    assert [price(ship, each) for each in labels] == [1_750_000, 1_400_000]


@pytest.mark.parametrize("typed", ["Beam Laser", "beam lasers"])
def test_nothing_is_sold_above_the_ports_tl_or_that_it_is_without(typed):
    offered = "; ".join(on_sale(ewar.load_ship("frontier-trader"), tl=9, without=[typed]))
    assert "particle beam" in offered
    assert not any(part in offered for part in ("beam laser", "datacaster", "Model 3", "Security"))


def test_nothing_is_bought_for_a_weapon_that_the_same_refit_takes_out():
    arms = "turrets=[[missile rack, sandcaster, datacaster]]"
    stock = "ammunition={standard missiles: 5, sand: 7}"
    fit = ["electronics=Basic Military", "computer={model: 5, software: [Intrusion/1]}"]
    before = ship = ewar.load_ship("frontier-trader", [arms, stock, *fit])
    for label in ("12 standard missiles", "12 smart missiles", "20 sand", "Intrusion/2"):
        ship = on_sale(ship)[label]
    yard = Shipyard(STOCK, None, ())
    assert yard.without_waste(before, ship) == ship
    rearmed = yard.without_waste(before, evolve(ship, turrets=(("particle beam", "sandcaster"),)))
    assert rearmed.ammunition == {"standard missiles": 5, "sand": 27}
    assert rearmed.computer.software == before.computer.software


def test_no_rig_is_bought_for_a_program_that_is_taken_back():
    fit = ["turrets=[[datacaster]]", "electronics=Basic Military", "computer={model: 1}"]
    before = ewar.load_ship("frontier-trader", fit)
    hacker = next(it for label, it in on_sale(before).items() if label.endswith("Intrusion/6"))
    assert hacker.computer.rig != before.computer.rig
    rearmed = evolve(on_sale(hacker)["Security/1"], turrets=(("beam laser",),))
    kept = Shipyard(STOCK, None, ()).without_waste(before, rearmed)
    assert kept.computer == on_sale(before)["Security/1"].computer


def test_a_label_keeps_what_comes_out_apart_from_the_work_on_a_turret():
    before = ewar.load_ship("frontier-trader", ["turrets=[[missile rack]]"])
    after = evolve(before, turrets=(("beam laser", "beam laser"),))
    label = "2 beam lasers in place of 1 missile rack, with turret 1 enlarged"
    assert changes(before, after) == label


def unarmed(folder, **more):
    folder.mkdir(exist_ok=True)
    red = skiff("Red Skiff", turrets=[], crew={"skill": 4})
    return write_duel(folder, red, skiff("Blue Skiff", turrets=[]), turn_limit=3, **more)


def test_an_unarmed_ship_buys_a_gun_and_its_file_gives_the_same_figures(ewar_cli, tmp_path):
    duel, out = unarmed(tmp_path), tmp_path / "ship.yaml"
    asked = ["--battles", "150", "--seed", "1", "--jobs", "1", "--json", "--out", str(out)]
    code, printed, _ = ewar_cli("refit", str(duel), "--budget", "Cr700,000", *asked)
    found = json.loads(printed)
    best = found["refits"][0]
    assert (code, best["label"], best["cost"]) == (0, "1 pulse laser with 1 new turret", 700_000)
    assert max(each["cost"] for each in found["refits"] + found["purchases"]) <= 700_000
    alone = next(each for each in found["purchases"] if each["label"] == best["label"])
    assert alone["difference"] == best["difference"]
    assert [each["cost"] for each in found["by_price"]][-1] == 700_000
    same = QUICK | {"battles": best["battles"], "changes": {"Red.ships": [str(out)]}}
    assert ewar.what_if(duel, **same).variants[0].outcomes[0].chance._asdict() == best["chance"]


def test_a_single_purchase_that_is_best_at_its_price_is_not_lost_to_dearer_baskets(monkeypatch):
    laser = "1 beam laser with turret 1 enlarged"

    def ending(outfit, number):
        chance = 0.9 if outfit.cost > 1_400_000 else 0.6 if outfit.label == laser else 0
        won = Random(f"{outfit} {number}").random() < chance
        return Ending("Red" if won else "Blue", Reason.VICTORY, "")

    def trials(outfits, battles):
        return [(each, [ending(each, number) for number in battles]) for each in outfits]

    monkeypatch.setattr("ewar.planner.refits.shared_out", lambda *_: trials)
    found = ewar.refit("gun-duel", budget="MCr2", seed=1, jobs=1)
    assert [each.label for each in found.by_price[:2]] == ["no refit", laser]
    assert found.by_price[-1].candidate.cost > 1_400_000


@pytest.mark.parametrize(
    ("gains", "prices"),
    [
        ({9: 20, 5: 10.5, 1: 10, 0: 0}, [0, 1, 9]),
        ({9: 20, 5: 12, 1: 10, 0: 0}, [0, 1, 5, 9]),
        ({5: 20, 9: 19, 0: 0, 1: -3}, [0, 5]),
        ({0: 0, 1: 0.5}, [0]),
    ],
)
def test_each_price_short_of_the_best_refits_has_to_gain_a_point(tmp_path, gains, prices):
    found = ewar.refit(unarmed(tmp_path), budget="MCr1", **QUICK)
    rating = found.refits[0]
    ranked = [
        evolve(rating, candidate=evolve(rating.candidate, cost=cost), edge=Interval(it / 100, 0, 1))
        for cost, it in gains.items()
    ]
    assert [each.candidate.cost for each in evolve(found, refits=ranked).by_price] == prices


def test_several_scenarios_count_equally_whatever_the_side_is_called(tmp_path):
    near, far = (
        unarmed(tmp_path / "a"),
        unarmed(tmp_path / "b", sides=("Us", "Them"), range="Distant"),
    )
    found = ewar.refit(far, near, budget=700_000, ship="red skiff", **QUICK)
    out_of_reach, in_reach = found.by_scenario[found.refits[0].candidate]
    assert out_of_reach.value == 0
    assert in_reach.value > 0.7
    assert found.refits[0].chance.value == pytest.approx(in_reach.value / 2, abs=0.04)
    assert "The best at each price" in as_text(refits.board(found))


def test_a_ship_that_is_fitted_otherwise_in_one_scenario_is_refused(tmp_path):
    with pytest.raises(ewar.InputError, match="differ in how Red Skiff is fitted"):
        ewar.refit(unarmed(tmp_path / "a"), write_duel(tmp_path), budget="MCr1")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gun-duel --budget 2", "Cr2 buys nothing for Red Gunboat; the cheapest purchase is"),
        ("gun-duel --budget 0", "nothing can be bought for Cr0"),
        ("gun-duel --budget=-5", "--budget"),
        ("gun-duel --budget lots", "write it like MCr2"),
        (
            "scout vs corsair --budget MCr2 --ship Scot",
            "unknown ship 'Scot'; did you mean 'Scout'?",
        ),
        ("gun-duel --budget MCr2 --without nukes", "unknown part 'nukes'"),
        ("efate-bank --budget MCr2", "has no ship to refit"),
    ],
)
def test_a_question_that_has_no_answer_is_refused(ewar_cli, words, message):
    code, _, error = ewar_cli("refit", *words.split())
    assert code == 2
    assert message in error


def test_a_refit_says_whose_post_it_takes_away(tmp_path):
    crew = {"skill": 3, "members": [{"name": "Ana", "post": "datacaster"}]}
    red = skiff("Red Skiff", turrets=[["datacaster"]], electronics="Basic Military", crew=crew)
    found = ewar.refit(write_duel(tmp_path, red), budget="MCr0.5", **QUICK)
    assert "in place of 1 datacaster" in found.refits[0].label
    assert "It leaves Ana with no post" in as_text(refits.board(found))
