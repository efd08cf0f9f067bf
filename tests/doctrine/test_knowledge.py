"""A crew's choices never turn on what it has not been shown."""

import ast
from pathlib import Path

import pytest

import ewar
from ewar.model.state.contact import Contact
from support.crews import Fought, pair

HACKER = (
    "turrets: [[datacaster], [beam laser, missile rack, datacaster]], crew.skill: 3,"
    "ammunition: {smart missiles: 20}, computer.software: [Intrusion/2]"
)
FOE = "turrets: [[beam laser, sandcaster], [missile rack], [datacaster]], armour: 4"
STEADY = {"doctrine": "stand-and-fire"}
SLEEPER = "{name: Sleeper, tl: 12, strength: 9, tasks: [damage sensors]}"


def seen(fought):
    return [e for e in fought.events if "Reds" in e.seen_by and e.event not in ("turn", "upkeep")]


def revealed(event):
    blue = event.changes.get("ships", {}).get("Blue", {})
    return blue.get("revealed", {}).get("Reds", []) + ["gunnery"] * ("has_fired" in blue)


def choices_in_common(first, second, secrets):
    """Red's choices until something that it sees differs. Fails if a choice differs sooner."""
    count = 0
    for one, other in zip(seen(first), seen(second), strict=False):
        shown = [(each.event, each.ship, each.result, each.facts) for each in (one, other)]
        if one.event == other.event == "choice":
            assert (one.facts, one.reason) == (other.facts, other.reason)
            count += 1
        elif shown[0] != shown[1] or {*secrets, "records"} & {*revealed(one), *revealed(other)}:
            break
    return count


@pytest.mark.parametrize(
    ("hidden", "secrets"),
    [
        ("computer.software: [Security/6]", "security"),
        ("computer.software: [ICE/5]", "security"),
        ("computer.software: [Intrusion/6]", ""),
        (f"computer.viruses: [{SLEEPER}]", ""),
        ("crew.skill: 4", "sensors operator, gunnery"),
        ("crew.marines: 20", ""),
        ("ammunition: {sand: 100}", ""),
        ("condition: {hits: {power plant: 2, hold: 1}}", ""),
        ("computer.data: [Codes]", ""),
    ],
)
def test_no_choice_changes_before_a_hidden_fact_shows(hidden, secrets):
    plain, changed = [pair(HACKER, blue, blues=STEADY) for blue in (FOE, f"{FOE}, {hidden}")]
    compared = [
        choices_in_common(Fought(plain, seed, 3), Fought(changed, seed, 3), secrets.split(", "))
        for seed in range(4)
    ]
    assert sum(compared) >= 8


def test_a_crew_knows_nothing_of_a_virus_until_it_runs():
    dormant = "condition: {viruses: [{name: Dud, tl: 3, strength: 9, tasks: [damage sensors]}]}"
    clean, infected = [pair(red, FOE, blues=STEADY) for red in (HACKER, f"{HACKER}, {dormant}")]
    assert Fought(clean, turns=4).orders() == Fought(infected, turns=4).orders()


def test_a_crew_stops_hacking_once_it_has_met_security_that_it_cannot_beat():
    blue = "computer: {model: 7, software: [Security/6]}, turrets: [[pulse laser]]"
    red = "turrets: [[datacaster]], crew.skill: 4, computer: {model: 6, software: [Intrusion/1]}"
    events = Fought(
        pair(red, f"{blue}, computer.data: [Codes]", {"goal": "steal"}, STEADY), turns=12
    ).events
    hacks = [each.facts["hit"] for each in events if each.event == "hack"]
    assert hacks[-1]
    assert not any(hacks[:-1])


def test_gunnery_is_taken_to_be_ordinary_until_a_ship_has_fired():
    """Gunner 4 with Dex 9, and Gunner 1 with Dex 7, average 3."""
    gunners = "{name: Ace, post: gunner, dex: 9, skills: {gunner: 4}}"
    blue = f"turrets: [[beam laser], [beam laser]], crew: {{skill: 1, members: [{gunners}]}}"
    believed = []
    for turns in (0, 1):
        battle = Fought(pair("armour: 12", blue, blues=STEADY), turns=turns).battle
        believed.append(Contact(battle, battle.ship("Red"), battle.ship("Blue")).gunnery)
    assert believed == [1, 3]


def test_a_doctrine_reaches_other_ships_only_through_a_contact():
    """These are the ways from a battle, a side or a decision to a true enemy ship."""
    ways = {"ships", "fighting", "enemies", "attacker", "source", "locks", "gaps", "_foe"}
    folder = Path(ewar.__file__).parent / "doctrine"
    crews = [path for path in folder.rglob("*.py") if not path.name.startswith("script")]
    assert len(crews) > 20
    assert [
        f"{path.name}:{node.lineno}"
        for path in crews
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ways
    ] == []


def test_a_crew_fires_lasers_at_reflec_until_it_has_seen_them_fail():
    red, blue = "turrets: [[beam laser]], crew.skill: 6", "armour: 9, reflec: true"
    events = Fought(pair(red, blue, blues=STEADY), turns=4).events
    assert [each.facts["armour"] for each in events if each.event == "damage"] == [12]
