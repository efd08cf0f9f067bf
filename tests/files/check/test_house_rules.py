import pytest

from ewar.dice.throws import Throw
from ewar.errors import InputError
from ewar.files.load import from_data, load_house_rules, load_scenario, load_ship
from ewar.files.write.house_rule_list import differences, figures, written
from ewar.files.write.to_data import to_data
from ewar.model.definitions.scenario import Scenario
from ewar.model.figures.house_rules import HouseRules

SIDES = "sides: {Red: {ships: scout}, Blue: {ships: corsair}}\n"
RAILGUN = """
    weapons:
      Railgun:
        kind: particle
        damage: 3D
        ranges: {Adjacent: 0, Close: 0, Short: 0, Medium: -2, Long: none, Very Long: ~, Distant: ~}
"""


def test_switches_apply_first_and_amendments_on_top_whatever_their_order(load):
    text = "house_rules: {weapons: {Beam-Laser: {damage: 3d6}}, high_guard_lasers: on}"
    weapons = load(SIDES + text).house_rules.weapons
    assert (weapons["beam laser"].damage, weapons["beam laser"].tl) == (Throw(3), 9)
    assert (weapons["pulse laser"].damage, weapons["pulse laser"].to_hit) == (Throw(2), -2)


@pytest.mark.parametrize(
    "named", ["{use: campaign.yaml, hack: {breach: 2d6}}", "[campaign.yaml, {hack.breach: 2d6}]"]
)
@pytest.mark.parametrize("campaign", ["hack: {against: 10}", "house_rules: {hack.against: 10}"])
def test_a_scenario_amends_its_campaign_file(write, load, named, campaign):
    write(f"name: Ours\n{campaign}", "campaign.yaml")
    hack = load(f"{SIDES}house_rules: {named}").house_rules.hack
    assert (hack.against, hack.breach) == (10, Throw(2))


def test_a_new_weapon_can_be_mounted(write):
    rules = load_house_rules(write(RAILGUN, "campaign.yaml"))
    ship = load_ship(write("{tons: 100, turrets: [[railgun]]}"), rules=rules)
    assert ship.turrets == (("Railgun",),)
    assert from_data(HouseRules, to_data(rules)) == rules


def test_what_differs_from_stock_is_listed_with_a_switch_as_one_line():
    changes = ["high_guard_lasers=true", "missiles.standard.damage=2d6", "tasks.chain.6=none"]
    assert list(map(str, differences(load_house_rules(None, changes)))) == [
        "high_guard_lasers: true (stock: false)",
        "missiles.standard.damage: 2d6 (stock: 1d6)",
        "tasks.chain.6: none (stock: 2)",
    ]
    assert differences(HouseRules()) == []


def test_a_new_row_of_a_stepped_table_takes_its_place_in_order():
    rules = load_house_rules(None, ["initiative.reactions.3=2"])
    assert list(rules.initiative.reactions) == [0, 3, 5, 9, 13]


def test_every_listed_path_takes_its_listed_default():
    changes = [f"{rule.path}={written(rule.default)}" for rule in figures(HouseRules())]
    assert len(changes) > 500
    assert load_house_rules(None, changes) == HouseRules()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("movement.thrust_to_leave.Short=0", "the limits are 1 and"),
        ("damage.further_single=0", "the limits are 1 and"),
        ("overload.damage=1d6+999999999", "out of range"),
        ("weapons.beam laser.cost=-1", "the limits are 0 and"),
        ("damage.hits.1.singles=101", "damage.hits.1.singles: 101 is out of range"),
        ("prices.sand=-1", "the limits are 0 and 1,000,000,000,000"),
        ("networks.tne.mainframe=0", "the limits are 1 and 1,000,000"),
        ("attack.dodge=-10001", "the limits are -10,000 and 10,000"),
        ("weapons.beam laser=none", "the rules need 'beam laser'"),
        ("weapons.gauss={kind: laser}", "give a DM"),
        ("weapons.missile rack.missiles=0", "at least one"),
        ("damage.external.7=none", "each roll from 2 to 12"),
        ("prices.turrets={1: none, 2: none, 3: none}", "at least one row"),
        ("software.Security.7={tl: 16, cost: 1}", "needs its 'difficulty'"),
        ("security_value=levels", "did you mean 'level'?"),
    ],
)
def test_a_table_that_no_battle_could_use_is_refused(change, message):
    with pytest.raises(InputError) as caught:
        load_house_rules(None, [change])
    assert message in str(caught.value)


def test_a_stored_scenario_is_held_to_the_same_limits():
    stored = to_data(load_scenario("gun-duel"))
    stored["house_rules"]["flight"]["endurance"] = 0
    with pytest.raises(InputError, match=r"flight\.endurance: 0 is out of range"):
        from_data(Scenario, stored)
