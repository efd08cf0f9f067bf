import pytest

from ewar.files import kinds
from ewar.files.load import load_house_rules, open_text
from ewar.model.figures.house_rules import HouseRules
from ewar.rules.design.legality import judge_rig, review
from ewar.rules.design.prices import bill, price, refit_cost, unpriced_changes

STOCK = HouseRules()


def ship(keys):
    return open_text(f"{{name: A, {keys}}}", kinds.SHIP, "a.yaml").inspect().value


def broken(design, rules=STOCK):
    return [(each.message, each.cost) for each in review(design, rules) if each.broken]


def test_a_datacaster_on_a_trader_needs_better_electronics_at_the_difference_in_price():
    trader = "tons: 200, turrets: [[datacaster]], electronics: Basic "
    ((message, cost),) = broken(ship(trader + "Civilian"))
    assert "needs Basic Military" in message
    assert cost == 1_000_000 - 50_000
    assert broken(ship(trader + "Military")) == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("tons: 200, turrets: [[], []], bays: meson gun", "take 3 hardpoints, but it has 2"),
        (f"tons: 100, turrets: [[{'beam laser, ' * 4}]]", "a turret holds 3"),
        ("tons: 100, computer: {software: ICE/6}", "ICE has levels 1 to 5"),
        ("tons: 100, computer: {model: 4, tl: 11}", "TL 12 at the least"),
        ("tons: 100, electronics: {suite: Advanced, tl: 10}", "TL 11 at the least"),
    ],
)
def test_a_design_rule_is_named_when_it_is_broken(keys, message):
    ((found, _),) = broken(ship(keys))
    assert message in found


def test_a_published_ship_may_state_too_few_hardpoints_for_its_tonnage():
    raider = ship("tons: 600, hull: 6, hardpoints: 3, turrets: [[], [], [], [], [], []]")
    assert [remark.broken for remark in review(raider, STOCK)] == [False]


def test_software_above_its_computers_tl_is_pointed_out_and_a_house_rule_forbids_it():
    design = ship("tons: 100, computer: {model: 2, software: Security/2}")
    assert [remark.broken for remark in review(design, STOCK)] == [False]
    ((_, cost),) = broken(design, load_house_rules(None, ["software_needs_tl=true"]))
    assert cost == 2_000_000 - 160_000


def test_intrusion_is_advanced_and_a_virus_is_specialised_of_at_least_one_die():
    viruses = "{name: V, tl: 9, strength: 0, tasks: damage fuel}"
    design = ship(f"tons: 100, computer: {{software: [Intrusion/2, ICE/1], viruses: {viruses}}}")
    assert judge_rig(design.computer, STOCK).memory_used == 2 * 2 + 1 + 0.5


def test_running_software_must_fit_a_processor_but_stored_software_need_not():
    rig = "rig: {case: Standard, processors: Ion, memory: 3D}"
    assert broken(ship(f"tons: 100, computer: {{stored: Security/3, {rig}}}")) == []
    ((message, _),) = broken(ship(f"tons: 100, computer: {{software: Security/3, {rig}}}"))
    assert message.startswith("outgrown processor")


def test_a_ship_is_priced_by_its_fittings():
    design = ship("""
        tons: 300, stealth: true, electronics: Advanced, screens: nuclear damper,
        computer: {model: 3, fib: true, software: ICE/2},
        turrets: [[beam laser, datacaster], []], bays: fusion gun,
        ammunition: {smart missiles: 12, sand: 20}
    """)
    listed = [
        500_000 + 2 * 1_000_000 + 200_000,
        8_000_000,
        50_000_000,
        12 * 2_500 + 20 * 500,
        2_000_000,
        30_000_000,
        3_000_000,
        150_000,
        200 + 65 + 2 * 50,
    ]
    assert price(bill(design, STOCK)) == sum(listed)


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ("armour: 4", "armour"),
        ("computer: {tl: 15}", "computer.tl"),
        ("computer: {unfamiliar: 2}", "computer.unfamiliar"),
        ("electronics: {tl: 15}", "electronics.tl"),
        ("fuel: 50", "fuel"),
        ("crew: {marines: 8}", "crew"),
        ("condition: {hull: 1}", "condition"),
    ],
)
def test_a_change_that_has_no_price_is_named(change, path):
    before, after = ship("tons: 100"), ship(f"tons: 100, {change}")
    assert bill(before, STOCK) == bill(after, STOCK)
    assert unpriced_changes(before, after) == [path]


@pytest.mark.parametrize(
    ("rules", "cost"), [([], 1_000_000 - 250_000), (["prices.resale_percent=0"], 1_000_000)]
)
def test_a_part_that_is_taken_out_fetches_a_share_of_its_price(rules, cost):
    rules = load_house_rules(None, rules)
    before = bill(ship("tons: 100, turrets: [[pulse laser, sandcaster]]"), rules)
    after = bill(ship("tons: 100, turrets: [[sandcaster, beam laser]]"), rules)
    assert refit_cost(before, after, rules) == cost
