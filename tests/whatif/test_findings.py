"""What a what-if finds, held to the same battles played one at a time."""

from collections import Counter
from statistics import mean, median_low

import pytest

from ewar import InputError, check, load_scenario, run, what_if
from ewar.dice.sources import derived_seed
from ewar.games import engine_for
from ewar.model.decisions import Chooser
from ewar.model.record.log import Log
from ewar.report.whatif.tables import losses
from ewar.report.whatif.text import as_text
from ewar.whatif.counts import Counts
from ewar.whatif.findings import Lapse
from ewar.whatif.intervals import difference
from ewar.whatif.tally import play_battles
from support.duels import BORDER_INCIDENT, skiff, write_duel

CREWED = skiff("Red Skiff", structure=3, crew={"members": [{"name": "Ana", "post": "gunner"}]})


def singly(ref, seed, battles, changes=()):
    engine, played = engine_for(load_scenario(ref, changes)), []
    for number in range(battles):
        log = Log()
        game = engine.start(derived_seed(seed, number), log)
        game.play()
        played.append((game.result(), log.events))
    return [result for result, _ in played], [event for _, events in played for event in events]


def test_outcomes_ships_and_crew_are_those_of_the_battles(tmp_path):
    duel = write_duel(tmp_path, CREWED)
    results, events = singly(duel, 5, 120)
    (found,) = what_if(duel, battles=120, seed=5).variants
    ships = [result.ships[0] for result in results]
    ana = Counter(hand.state for ship in ships for hand in ship.crew if hand.name == "Ana")

    assert Counter(found.wins) == Counter(each.winner for each in results if each.winner)
    assert Counter(found.undecided) == Counter(each.reason for each in results if not each.winner)
    assert sum(found.wins.values()) + sum(found.undecided.values()) == 120
    assert found.mean_turns == pytest.approx(mean(each.turns for each in results))
    assert found.attacks == sum(event.event == "attack" for event in events)
    assert found.ships[0].fates == Counter(ship.fate for ship in ships)
    assert found.ships[0].left["structure"] == pytest.approx(mean(s.structure for s in ships))
    hits = sum((Counter(ship.hits) for ship in ships), Counter())
    assert found.ships[0].hits == {system: count / 120 for system, count in hits.items()}
    assert found.ships[0].crew[0].dead.value == ana["dead"] / 120 > 0
    assert found.ships[0].crew[0].injured.value == (ana["wounded"] + ana["unconscious"]) / 120 > 0
    assert found.answers[-1].battles == ana["dead"]
    red_wins = [each for each in results if each.winner == "Red"]
    assert found.answers[0].typical.turns == median_low(each.turns for each in red_wins)


def test_electronic_warfare_is_counted_as_the_events_tell_it():
    changes = ["turn_limit=6"]
    _, events = singly(BORDER_INCIDENT, 1, 8, changes)
    found = what_if(BORDER_INCIDENT, battles=8, seed=1, changes=changes, named_variants=False)
    locks = [each for each in events if (each.event, each.ship) == ("lock", "Big Macintosh")]
    counted = {(each.side, each.action): each for each in found.variants[0].warfare}
    assert counted["Travellers", "lock"].tried == len(locks)
    assert counted["Travellers", "lock"].worked == sum(each.result == "success" for each in locks)


def test_a_battle_owes_nothing_to_those_played_before_it():
    """Doctrine keeps its odds from battle to battle, and a worker starts with none."""
    scenario = load_scenario(BORDER_INCIDENT)
    together = play_battles(engine_for(scenario), 1, range(6))[1]
    apart = [play_battles(engine_for(scenario), 1, range(n, n + 1))[1] for n in range(6)]
    assert sum(apart, Counts()) == Counts() + together


def test_a_variant_is_compared_battle_by_battle(tmp_path):
    duel = write_duel(tmp_path)
    won = [
        [each.winner == "Red" for each in singly(duel, 3, 100, changes)[0]]
        for changes in ([], ["Red.crew.skill=3"])
    ]
    _, better, same = what_if(duel, battles=100, seed=3, vary={"Red.crew.skill": [3, 1]}).variants
    assert better.answers[0].difference == difference(*won)
    assert better.answers[0].difference.low > 0
    assert same.is_baseline
    assert same.answers[0].difference.value == 0


def test_a_mirror_match_is_even_whichever_side_is_listed_first(tmp_path):
    ships = skiff("Red Skiff"), skiff("Blue Skiff")
    (first,) = what_if(write_duel(tmp_path, *ships), battles=1000, seed=1).variants
    turned = write_duel(tmp_path, *ships[::-1], sides=("Blue", "Red"))
    (second,) = what_if(turned, battles=1000, seed=1).variants
    red, blue = first.wins.values()
    assert second.wins == first.wins
    assert abs(red - blue) < 3 * (red + blue) ** 0.5


def test_a_run_stops_once_every_side_is_within_the_margin(tmp_path):
    duel = write_duel(tmp_path)
    (even,) = what_if(duel, margin=5, seed=1).variants
    (lopsided,) = what_if(duel, margin=5, seed=1, changes="Blue Skiff.armour=15").variants
    assert all(answer.chance.margin <= 0.05 for answer in even.answers[:2])
    assert lopsided.battles < even.battles <= 500


def test_allies_have_a_chance_together(tmp_path):
    green = "sides.Green={doctrine: stand-and-fire, allies: [Red], ships: [{name: G, tons: 100}]}"
    (found,) = what_if(write_duel(tmp_path), battles=40, seed=1, changes=green).variants
    assert found.answers[-1].question.subjects == ("Red", "Green")
    assert found.answers[-1].battles == found.wins["Red"] + found.wins["Green"]


def test_a_variant_is_priced_by_the_tables(tmp_path):
    variants = {
        "second laser": {"Red Skiff.turrets": [["beam laser", "beam laser"]]},
        "plate": {"Red Skiff.armour": 4},
        "drill": {"Red.crew.skill": 2},
        "dearer": {"house_rules.weapons.beam laser.cost": "MCr2"},
    }
    duel = write_duel(tmp_path, variants=variants)
    rules = load_scenario(duel).house_rules
    bigger_turret = rules.prices.turrets[2] - rules.prices.turrets[1] // 2
    _, laser, plate, drill, dearer = what_if(duel, battles=1, seed=1).variants
    assert laser.costs[0].credits == rules.weapons["beam laser"].cost + bigger_turret
    assert [(each.side, each.credits, each.unpriced) for each in plate.costs] == [
        ("Red", 0, ("armour",))
    ]
    assert (drill.costs[0].unpriced, dearer.costs) == (("crew",), ())


def test_a_hack_is_played_like_a_battle():
    results, _ = singly("efate-bank", 2, 15)
    (found,) = what_if("efate-bank", battles=15, seed=2, named_variants=False).variants
    assert Counter(found.wins) == Counter(each.winner for each in results if each.winner)
    assert found.endings == Counter(each.detail for each in results)


def test_a_battle_that_raises_stops_the_run_and_names_its_seed(tmp_path):
    class Faulty(Chooser):
        def choose(self, decision):
            if decision.battle.seed == derived_seed(4, 17):
                raise KeyError("helm")
            return decision.options()[0]

    with pytest.raises(InputError, match=f"seed {derived_seed(4, 17)} .*KeyError"):
        what_if(write_duel(tmp_path), battles=50, seed=4, doctrines={"Red": Faulty()})


def test_an_order_lapses_in_each_battle_that_ends_before_its_turn(tmp_path):
    orders = ["turn 2, Red Skiff: hold"]
    found = what_if(write_duel(tmp_path), orders=orders, battles=40, seed=1)
    (variant,) = found.variants
    assert variant.lapses == (Lapse(orders[0], variant.lengths[1], "the encounter ended first"),)
    assert "Lapsed in" in as_text(found)


def test_a_step_that_a_hack_has_not_reached_lapses():
    orders = ["turn 2: copy Account File"]
    (variant,) = what_if("efate-bank", orders=orders, named_variants=False, battles=4).variants
    assert variant.lapses[0].battles == 4


@pytest.mark.parametrize(
    ("change", "claim"),
    [
        ("Far Trader.condition.fuel=20", "can jump from turn 2"),
        ("Far Trader.condition.fuel=19.9", "cannot jump, as it has too little fuel"),
        ("Far Trader.condition.hits.j-drive=3", "cannot jump, as its j-drive is destroyed"),
        ("Far Trader.jump=0", "cannot jump, as it has no jump drive"),
        ("turn_limit=1", "cannot jump, as it is not clear"),
        ("Corsair.thrust=0", "Customs cannot meet its goal (escape)"),
        ("Party.goal=capture", "Party cannot meet its goal (capture)"),
    ],
)
def test_no_report_claims_what_a_ships_state_rules_out(tmp_path, change, claim):
    file = tmp_path / "dry.yaml"
    file.write_text("""sides:
      Party: {goal: escape, ships: [{use: far-trader, can_jump_from_turn: 2, turrets: none}]}
      Customs: {goal: escape, ships: [corsair]}""")
    told = " ".join(as_text(what_if(file, changes=[change], battles=1)).split())
    assert claim in told
    assert ("can jump" in told) != ("cannot jump" in told)
    (checked,) = check(file, changes=[change])
    assert checked.ok
    assert any(claim in note.message for note in checked.notes) == ("cannot" in claim)


def test_a_draw_in_which_a_side_is_destroyed_says_so(tmp_path):
    """Blue cannot fight or give up, and every hit is likely to break up the ship that Red wants."""
    red = skiff("Red Skiff", turrets=[["particle beam"]], tl=15, crew={"skill": 9})
    duel = write_duel(tmp_path, red, skiff("Blue Skiff", turrets=[]))
    asked = {"changes": {"Red.goal": "capture"}, "seed": 1}
    found = what_if(duel, battles=20, jobs=1, **asked)
    assert "Draw (most with Blue destroyed)" in as_text(found)
    draw = next(it for it in found.variants[0].outcomes if it.question.subjects == ("draw",))
    told = run(duel, **asked | {"seed": draw.typical.seed}).story()
    assert "Blue Skiff is destroyed, and nobody has what they came for" in " ".join(told.split())


def test_the_party_is_told_how_its_ship_is_lost(tmp_path):
    orders = [{"turn": 1, "ship": "Red Skiff", "order": "surrender"}]
    found = what_if(write_duel(tmp_path, orders=orders), battles=5, jobs=1, seed=1)
    assert list(losses(found.variants[0])) == ["Red Skiff surrenders in 100.0%."]
