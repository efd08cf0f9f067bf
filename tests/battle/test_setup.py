from support.fights import duel
from support.gambits import infected, outnumbered


def test_a_ship_may_start_damaged():
    condition = "hull: 3, structure: 7, armour: 1, fuel: 2.5, cargo_lost: 40, hits: {m-drive: 1}"
    red = duel(f"armour: 4, condition: {{{condition}}}").red
    assert (red.hull, red.structure, red.armour, red.thrust) == (3, 7, 1, 1)
    assert (red.fuel / 10, red.cargo_lost) == (2.5, 40)


def test_a_ship_that_starts_without_a_power_plant_is_disabled_with_its_craft():
    wreck = "condition.hits: {power plant: 3}, craft: [{name: Boat, tons: 30}]"
    fight = outnumbered(blue=wreck)
    assert "lock Blue" not in fight.play().options("Red", "ship action")
    assert (fight.blue.fate, fight["Blue Boat"].fate) == ("disabled", "disabled")


def test_a_virus_that_a_ship_starts_with_works_for_its_enemy():
    fight = duel(f"computer.data: [Ledger], {infected('steal Ledger')}")
    fight.play()
    assert (fight.red.side.stolen, fight.blue.side.stolen) == ([], ["Ledger"])


def test_battles_from_one_engine_share_no_state():
    fight = duel("turrets: [[missile rack]], ammunition: {smart missiles: 2}")
    fresh = fight.engine.start(1).save()
    fight.play("Red: fire at Blue")
    fight.play("Red rolls 12 for missile")
    assert fight.engine.start(1).save() == fresh


def test_an_unnamed_hand_never_takes_the_name_of_a_named_member():
    crew = duel("crew.members: [{name: Pilot, post: engineer}, {name: Pilot (second)}]").red.crew
    assert [each.name for each in crew[:3]] == [
        "Pilot",
        "Pilot (second)",
        "Pilot (second) (second)",
    ]
