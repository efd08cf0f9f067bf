"""Other ways to say the same thing, and sayings that must not be mistaken for figures."""

import pytest

from support.paragraphs import FIGURES, figures, kestrel, read

BEAM, PULSE, RACK, SAND = "beam laser", "pulse laser", "missile rack", "sandcaster"


def test_a_paragraph_is_read_whole():
    reading = read(kestrel())
    assert figures(kestrel()) == FIGURES
    assert (reading.name, reading.purpose) == ("Kestrel", "the Kestrel guards ore convoys.")
    assert reading.not_understood == []


@pytest.mark.parametrize(
    ("topic", "sentence"),
    [
        ("hull", "Using a twelve hundred ton hull (twenty-four Hull, twenty-four Structure)."),
        ("hull", "The Kestrel displaces 1200 tons, with Structure 24 and Hull 24."),
        ("hull", "The Kestrel is a 1200-dton escort. Hull: 24, Structure: 24."),
        ("hull", "It has a hull of 1\u202f200 tons, 24 hull points and 24 structure points."),
        ("hull", "Using a 1200-ton hull (24 Hull, 24 Structure, in two sections of 12 Hull each)."),
        ("drives", "It is capable of jump 3 and 4G."),
        ("drives", "It has Thrust 4 and a jump rating of three."),
        (
            "drives",
            "It has four-G thrust and Jump\u20113, with fuel for three Jump-1 jumps.",
        ),
        ("drives", "Its performance of Jump-3 and 4-G acceleration outdoes any Jump-2, 2-G rival."),
        ("computer", "It has a Model/4fib computer."),
        ("computer", "It has a hardened Model Four computer."),
        ("computer", "It has a Model 9 galley. Its computer is a Model 4 (fib)."),
        ("sensors", "Its electronics are very advanced."),
        ("sensors", "It has a Very-Advanced sensor suite (+2 DM)."),
        ("missiles", "It carries twelve dozen smart missiles for its missile turrets."),
        ("screens", "It has one screen: a nuclear damper. It is not fitted with a meson screen."),
        ("craft", "It carries a pair of 10-ton fighters and a pinnace."),
        ("craft", "Two fighters and one pinnace are carried. It cannot carry a shuttle."),
        ("armour", "Its stealth hull has seven points of Bonded Superdense armour."),
        ("armour", "It has armor 7 and a stealth coating, but no reflec coating."),
        ("armour", "It is armored with a stealth coating over titanium (7 points)."),
        ("crew", "It has barracks for 40 troops. Its crew of 21 has a captain and 12 marines."),
        ("price", "The price is Cr1,034,560,000."),
        ("price", "It costs 1034.56 million credits. Its yearly upkeep is MCr3."),
        ("more", "Three triple turrets armed with beam lasers can be installed."),
        ("more", "Some variants have a computer Model 6 and 6-G acceleration."),
        ("more", "(If weapons are added, it will need nine gunners.)"),
        ("more", "It has a 30-ton cargo bay."),
    ],
)
def test_a_rewording_gives_the_same_figures(topic, sentence):
    assert figures(kestrel(**{topic: sentence})) == FIGURES


@pytest.mark.parametrize(
    ("armament", "turrets"),
    [
        ("two triple beam laser turrets", [[BEAM] * 3] * 2),
        ("2x double pulse laser turrets", [[PULSE] * 2] * 2),
        ("a pulse laser triple turret", [[PULSE] * 3]),
        ("two triple turrets, each with three beam lasers", [[BEAM] * 3] * 2),
        ("two triple turrets armed with six beam lasers", [[BEAM] * 3] * 2),
        ("a triple turret armed with a beam laser", [[BEAM]]),
        ("a triple turret armed with missiles and a pulse laser", [[RACK, RACK, PULSE]]),
        ("a triple turret armed with two missiles and a sandcaster", [[RACK, RACK, SAND]]),
        ("a triple turret (beam laser, missile rack, sand caster)", [[BEAM, RACK, SAND]]),
        ("a double turret holding beam lasers and sandcasters", [[BEAM, SAND]]),
        ("a turret with a datacaster and a missile launcher", [["datacaster", RACK]]),
        ("two beam lasers in a double turret", [[BEAM] * 2]),
        ("a fixed mount armed with a pulse laser", [[PULSE]]),
        ("a pop-up single turret armed with a particle accelerator", [["particle beam"]]),
        (
            "three single turrets, two armed with beam lasers and one with a sandcaster",
            [[BEAM], [BEAM], [SAND]],
        ),
        (
            "a single turret with a beam laser and two double missile turrets",
            [[BEAM], [RACK] * 2, [RACK] * 2],
        ),
        (
            "a pulse laser in a single turret and two beam lasers in a double turret",
            [[PULSE], [BEAM] * 2],
        ),
        (
            "a single beam laser turret, two pulse lasers in a double turret",
            [[BEAM], [PULSE] * 2],
        ),
        ("one double turret, but no weapons are fitted", None),
        ("a single turret with a beam laser and two with missiles", [[BEAM], [RACK], [RACK]]),
        ("a triple turret armed with pulse lasers and sand", [[PULSE, PULSE, SAND]]),
        ("an empty triple turret", None),
    ],
)
def test_turrets(armament, turrets):
    text = kestrel(weapons=f"It mounts {armament}.")
    assert figures(text).get("turrets") == turrets
    assert [part for part in read(text).not_understood if "laser" in part.text] == []


@pytest.mark.parametrize(
    ("armament", "bays"),
    [
        ("two missile bays and a fusion gun bay", ["missile bank"] * 2 + ["fusion gun"]),
        ("two 50-ton bays armed with particle beams", ["particle beam"] * 2),
        ("a missile bank and a meson bay", ["missile bank", "meson gun"]),
        ("a single turret armed with missiles and one particle beam bay", ["particle beam"]),
    ],
)
def test_bays(armament, bays):
    assert figures(kestrel(weapons=f"It mounts {armament}."))["bays"] == bays


@pytest.mark.parametrize(
    ("stores", "ammunition"),
    [
        ("24 missiles and 40 canisters", {"standard missiles": 24, "sand": 40}),
        ("12 smart and two nuclear missiles", {"smart missiles": 12, "nuclear missiles": 2}),
        ("twenty barrels of sand", {"sand": 20}),
    ],
)
def test_ammunition(stores, ammunition):
    assert figures(kestrel(missiles=f"It carries {stores}."))["ammunition"] == ammunition


@pytest.mark.parametrize(
    ("hangars", "craft"),
    [
        ("two hangars, each holding a life boat/launch", {"launch": 2}),
        ("two hangers, each holding three fighters and a cutter", {"fighter": 6, "cutter": 2}),
        ("two hangars holding five fighters", {"fighter": 5}),
        ("one hangar carrying a ship\u2019s boat", {"ships-boat": 1}),
    ],
)
def test_craft(hangars, craft):
    carried = figures(kestrel(craft=f"It has {hangars}."))["craft"]
    assert {entry["use"]: entry["count"] for entry in carried} == craft


def test_software_is_not_mistaken_for_the_jump_rating_or_the_tl():
    text = kestrel(more="It runs TL11 Jump Control/2, Fire Control 1 and Security/0 software.")
    software = ["Jump Control/2", "Fire Control/1"]
    assert figures(text) == FIGURES | {"computer": FIGURES["computer"] | {"software": software}}


def test_a_ship_may_lack_armour_and_a_jump_drive():
    found = figures(kestrel(armour="No armor is fitted.", drives="It gives 1-G acceleration."))
    assert (found["armour"], found["jump"], "stealth" in found) == (0, 0, False)


@pytest.mark.parametrize("name", ["Jump-6 Courier", "Seven Sisters", "Model 7", "Stealth, Mk. II"])
def test_a_name_is_not_read_for_figures(name):
    text = kestrel(armour="It has armor 7.").replace("Kestrel", name)
    assert read(text).name == name
    assert figures(text) == {key: value for key, value in FIGURES.items() if key != "stealth"}


@pytest.mark.parametrize(
    "sentence",
    [
        "Each of the twelve hardpoints holds a double turret armed with missiles.",
        "It has twelve hardpoints, each fitted with a double missile turret.",
        "All twelve hardpoints have a double missile turret.",
        "There is a double missile turret on each of its twelve hardpoints.",
    ],
)
def test_a_turret_on_each_hardpoint(sentence):
    assert figures(kestrel(weapons=sentence))["turrets"] == [[RACK, RACK]] * 12


@pytest.mark.parametrize(
    "sentence",
    [
        "It has a crew of 21 under a captain, of whom twelve are marines.",
        "It has a crew of nine, plus a squad of twelve marines, under its captain.",
        "Its crew is 21: a captain and twelve marines (including one marine officer).",
    ],
)
def test_marines_are_counted_once(sentence):
    assert figures(kestrel(crew=sentence))["crew"] == FIGURES["crew"]


@pytest.mark.parametrize(
    ("topic", "sentence", "key", "value"),
    [
        ("drives", "It makes J-3 and 4G.", "jump", 3),
        ("sensors", "It has a Countermeasure suite.", "electronics", "Countermeasures"),
        ("armour", "It has Armour 7, and reflec and stealth coatings.", "stealth", True),
        ("computer", "Its computer is a Model 4 with the fib option.", "computer", {"fib": True}),
        (
            "computer",
            "Its Model 4 computer runs Intrusion Countermeasures/2.",
            "computer",
            {"software": ["ICE/2"]},
        ),
    ],
)
def test_other_names_for_equipment(topic, sentence, key, value):
    expected = {"model": 4} | value if key == "computer" else value
    assert figures(kestrel(**{topic: sentence}))[key] == expected


@pytest.mark.parametrize("last", [", and gunner", " and gunner"])
def test_the_last_post_in_a_list_is_understood_with_or_without_a_comma(last):
    crew = f"It requires a crew of three: pilot, engineer{last}."
    assert read(kestrel(crew=crew)).not_understood == []
