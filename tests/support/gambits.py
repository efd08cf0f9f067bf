"""Fittings and openings that many tests of the rules share. Red does the attacking."""

from support.fights import Fight, duel, ship, side

LASER = "turrets: [[beam laser]]"
RACKS = "turrets: [[missile rack, missile rack, missile rack]]"
SMART = f"{RACKS}, ammunition: {{smart missiles: 3}}"
STANDARD = f"{RACKS}, ammunition: {{standard missiles: 3}}"
SANDCASTER = "turrets: [[sandcaster]], ammunition: {sand: 2}"
DATACASTER = "turrets: [[datacaster]]"
HACKER = f"{DATACASTER}, computer.software: [Intrusion/2]"

LOCK_ON = ("Red: lock Blue", "Red rolls 8 for lock")
JAM = ("Red: jam Blue", "Red rolls 12 for jam")
GET_IN = ("Red: hack Blue", "Red rolls 12 for hack")
"""With `HACKER` against a plain ship, the breach is 5."""


def seize(override):
    """A `HACKER` gets in, and takes an override with its first act."""
    return (*GET_IN, f"Red: override {override}", "Red rolls 12 for override")


def shoot(*locations):
    """Red's one gun hits Blue, and its hits land on these rolls."""
    where = [f"Blue rolls {roll} for location" for roll in locations]
    return ("Red: fire at Blue", "Red rolls 12 for attack", *where)


def shelling(damage, blue="", **keys):
    """A duel in which Red's laser always does that much damage."""
    return duel(LASER, blue, house_rules={"weapons": {"beam laser": {"damage": damage}}}, **keys)


def virus(*tasks, strength=2, tl=12, name="Worm"):
    return f"{{name: {name}, tl: {tl}, strength: {strength}, tasks: [{', '.join(tasks)}]}}"


def infected(*tasks, **figures):
    return f"condition.viruses: [{virus(*tasks, **figures)}]"


def carrying(*tasks, **figures):
    return f"{HACKER}, computer.viruses: [{virus(*tasks, **figures)}]"


def member(post, fields="", name="Ada"):
    """A crew with one named member."""
    return f"crew.members: [{{name: {name}, post: {post}, {fields}}}]"


def outnumbered(red="", blue="", cyan="", reds=(), blues=(), **keys):
    """Red, against Blue and its consort Cyan."""
    sides = {
        "Reds": side(ship("Red", red), **dict(reds)),
        "Blues": side(ship("Blue", blue), ship("Cyan", cyan), **dict(blues)),
    }
    return Fight(sides, **keys)
