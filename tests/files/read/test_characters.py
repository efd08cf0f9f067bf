"""A ship's file takes its crew as character sheets print them."""

import pytest

import ewar
from ewar.files.check.file import check_file
from ewar.files.check.posts import manned
from ewar.model.figures.house_rules import HouseRules
from ewar.model.terms import Skill


def crewed(keys, tons=200):
    return f"name: S\ntons: {tons}\ncrew:\n  - name: Ana\n    " + keys.replace("\n", "\n    ")


@pytest.mark.parametrize(
    "keys",
    [
        "upp: 7A8B9G",
        "UPP: 7a8b9g-4",
        "upp: 7 A 8 B 9 G",
        "upp: 7A8B96\nsoc: 16",
        "stats: [7, 10, 8, 11, 9, 16]",
        "characteristics: {STR: 7, DEX: A, END: 8, INT: b, EDU: 9, SOC: G, PSI: 3}",
        "dex: A\nend: 8\nintellect: B\nedu: 9\nsocial: G",
    ],
)
def test_characteristics(load, keys):
    [ana] = load(crewed(keys)).crew.members
    assert (ana.str, ana.dex, ana.end, ana.int, ana.edu, ana.soc) == (7, 10, 8, 11, 9, 16)


@pytest.mark.parametrize(
    "skills",
    [
        "Pilot (spacecraft) 2, Gunner (turrets) 1, Medic 3, Zero-G 0",
        "Piloting-2, Turret Weapons-1, Medicine-3, Zero-G-0.",
        "Pilot-2 Gunnery-1 Medical-3 Zero-G-0",
        "Pilot 0; Pilot 2 (spacecraft); Gunner(Turret)\u20131; Medic (3) and Zero G 0",
        "[Pilot 2, Gunner/turret 1, {Medic: 3}, zero-g +0]",
        "{Pilot (spacecraft): 2, Gunner: {turrets: 1}, medic: 3, Zero-G: 0}",
        "{Pilot 2, Gunner 1, Medic 3, Zero-G 0}",
        "|\n  Pilot 2\n  Gunner (turret 1)\n  Medic: 3\n  Zero-G 0",
    ],
)
def test_skills(load, skills):
    [ana] = load(crewed(f"skills: {skills}")).crew.members
    assert ana.skills == {"Pilot": 2, "Gunner": 1, "Medic": 3, "Zero-G": 0}


@pytest.mark.parametrize(
    ("keys", "tons", "levels"),
    [
        ("skills: Engineer (m-drive) 3, Engineer (j-drive) 1", 200, {"Engineer": 1}),
        ("skills: Engineer (power) 3", 200, {"Engineer": 0, "Mechanic": -3}),
        ("skills: Electronics (comms) 2", 200, {"Comms": 2, "Sensors": 0, "Computers": 0}),
        ("skills: Comms 2", 200, {"Comms": 2, "Sensors": -3}),
        ("skills: Gunner (capital) 2", 200, {"Capital Weapons": 2, "Gunner": 0, "Screens": 0}),
        ("skills: Pilot (small craft) 3, Pilot (spacecraft) 1", 200, {"Pilot": 1}),
        ("skills: Ship's Boat-3, Pilot-1", 30, {"Pilot": 3}),
        ("skills: Pilot (capital ships) 2", 6000, {"Pilot": 2}),
        ("skills: Tactics (military) 2\npost: marine", 200, {"Tactics": 2}),
        ("skills: Tactics (military) 2\npost: captain", 200, {"Tactics": 0}),
        ("skills: Astrogation 1, Navigation 3", 200, {"Astrogation": 1}),
    ],
)
def test_a_speciality_serves_where_it_applies_and_is_level_0_elsewhere(load, keys, tons, levels):
    skills = manned(load(crewed(keys, tons)), HouseRules()).crew[0].skills
    assert {name: skills[Skill(name)] for name in levels} == levels


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("skills: Pilto 2, Medic 1", "did you mean 'Pilot'?"),
        ("skills: {Medci: 1}", "did you mean 'Medic'?"),
        ("skills: [Gunner (turets) 1]", "speciality of Gunner 'turets'; did you mean 'turrets'?"),
        ("skills: Pilot 2, Vacc Suit, Medic 1", "'Vacc Suit' is not a skill and its level"),
        ("skills: Pilot 1.5", "'Pilot 1.5' is not a skill and its level"),
        ("skills: Pilot 2, Pilot 1", "'Pilot' is given twice"),
        ("post: stewrad", "did you mean 'steward'?"),
        ("upp: 7A8B9", "give one digit each"),
        ("upp: 7A8O96", "give one digit each"),
    ],
)
def test_a_typing_mistake_is_caught(refusal, keys, complaint):
    [line] = refusal(crewed(keys))
    assert line.startswith("file.yaml:5: ")
    assert complaint in line


def test_a_path_reaches_a_skill_by_any_of_its_names(load):
    changes = ["crew.members.Ana.skills.computers=4", "crew.members.Ana.dex=C"]
    [ana] = load(crewed("upp: 777777\nskills: Computer-1"), *changes).crew.members
    assert (ana.skills, ana.dex) == ({"Computers": 4}, 12)


def test_what_no_battle_uses_is_kept_in_replays_and_survivors(write, ewar_cli):
    keys = "post: Pilot/Doctor\nage: 34\nskills: Pilot 1, Science (xenology) 2, Navigation 1"
    ship = ewar.load_ship(write(crewed(keys), "s.yaml"))
    [ana] = ship.crew.members
    assert (ana.post, ana.skills["Science (xenology)"]) == (("pilot", "medic"), 2)
    assert "age: 34" in ana.note
    fight = write("{range: Distant, turn_limit: 1, sides: {A: [s.yaml], B: [scout]}}")
    assert ewar_cli("run", fight, "--seed", "1", "--replay", "kept.jsonl")[0] == 0
    survivor, _ = ewar.surviving_ships("kept.jsonl", "after")
    assert ewar.load_ship(survivor).crew.members == (ana,)


def notes(write, text):
    return [note.message for note in check_file(write(text)).notes]


def test_check_names_each_empty_post_and_its_cost(write):
    party = """
        name: S
        tons: 200
        jump: 1
        computer: {model: 3, software: [ICE/1]}
        turrets: [[beam laser], [beam laser]]
        crew:
          only: true
          members:
            - {name: Ana, post: pilot, skills: Mechanic 2}
            - {name: Bo, post: medic, skills: Gunner 0}
    """
    assert notes(write, party) == [
        "S: Ana (pilot) lacks Pilot, and so rolls at -3",
        "S: nobody is at turret 1 and turret 2, so those weapons neither fire nor defend; "
        "Bo (Gunner 0) could take it",
        "S: nobody is at the engineer post, so it cannot jump",
        "S: nobody is at the sensors operator post, so it cannot lock on or jam from the bridge, "
        "and resists jamming at -3",
        "S: nobody is at the computer officer post, so only its ICE fights intruders and viruses",
        "S: nobody is at the damage control post, so nothing is repaired in battle; "
        "Ana (Mechanic 2) could take it as a second post",
    ]


@pytest.mark.parametrize("count", [1, 2])
def test_in_a_scenario_a_note_on_a_post_points_at_that_ship_s_crew(write, count):
    scenario = f"""sides:
      Red: {{ships: [{{name: R, tons: 100}}]}}
      Blue:
        ships:
          - name: S
            tons: 100
            count: {count}
            crew: [{{name: Ana, post: pilot, skills: Mechanic 2}}]
    """
    found = check_file(write(scenario)).notes
    assert {note.line for note in found if "lacks Pilot" in note.message} == {8}


@pytest.mark.parametrize(("skill", "lacking"), [("Comms", False), ("Pilot", True)])
def test_a_datacaster_s_operator_needs_only_one_of_its_skills(write, skill, lacking):
    ship = crewed(f"post: datacaster\nskills: {skill} 2")
    ship += "\nelectronics: Advanced\nturrets: [[datacaster]]"
    told = "lacks Computers, Comms and Sensors, and so rolls at -3"
    assert [told in note for note in notes(write, ship)] == [True] * lacking


def test_unnamed_hands_leave_no_post_empty(write):
    assert notes(write, crewed("post: pilot\nskills: Pilot 1")) == []


@pytest.mark.parametrize(("level", "noted"), [(2, True), (1, False)])
def test_check_names_an_idle_member_who_is_better_than_a_hand(write, level, noted):
    medic = f"{{name: Bex, post: medic, skills: Gunner {level}}}"
    ship = (
        f"{{name: S, tons: 100, turrets: [[beam laser]], crew: {{skill: 1, members: [{medic}]}}}}"
    )
    note = "S: Bex (Gunner 2) has no post in a battle, and is better than the hand at turret 1"
    assert notes(write, ship) == [note] * noted
