"""The figures of the Compendium's skills, and of the D6 rules beneath them."""

from enum import StrEnum

from attrs import frozen

from ewar.dice.codes import DieCode
from ewar.dice.wild import WildOne
from ewar.fields import declared


class AdvancedSkill(StrEnum):
    COMPUTER_ENGINEERING = "Computer Engineering"
    SOFTWARE_ENGINEERING = "Software Engineering"
    COMPUTER_INTRUSION = "Computer Intrusion"


PROGRAMMING = "Computer Programming"
REPAIR = "Computer Repair"
SECURITY = "Security"

BASE_SKILLS = {
    AdvancedSkill.COMPUTER_ENGINEERING: (REPAIR,),
    AdvancedSkill.SOFTWARE_ENGINEERING: (PROGRAMMING,),
    AdvancedSkill.COMPUTER_INTRUSION: (PROGRAMMING, SECURITY),
}


class Difficulty(StrEnum):
    VERY_EASY = "very easy"
    EASY = "easy"
    MODERATE = "moderate"
    DIFFICULT = "difficult"
    VERY_DIFFICULT = "very difficult"
    HEROIC = "heroic"


class Harm(StrEnum):
    """The state of an object that has been hit."""

    NONE = "unharmed"
    SLIGHT = "not seriously damaged"
    LIGHT = "lightly damaged"
    HEAVY = "heavily damaged"
    SEVERE = "severely damaged"
    DESTROYED = "destroyed"


# The combined-actions table. Each digit counts along Difficulty, for a skill of 1D to 8D.
_COMMAND = {
    2: "22111000",
    4: "32221100",
    6: "33222211",
    10: "33322211",
    15: "43332221",
    25: "44333222",
    40: "44433322",
    60: "54443332",
    100: "55444333",
    150: "55544433",
    250: "55554443",
    400: "55555444",
    600: "55555544",
    1000: "55555554",
    1500: "55555555",
}
_LEVELS = tuple(Difficulty)
_COMBINED = {people: tuple(_LEVELS[int(cell)] for cell in row) for people, row in _COMMAND.items()}


@frozen
class SkillFigures:
    wild_one: WildOne = WildOne.COMPLICATION
    difficulties: dict[Difficulty, int] = declared(
        dict(zip(Difficulty, (5, 10, 15, 20, 30, 40), strict=True)), least=1, most=1_000
    )
    """The number to roll for each level: the top of its band."""
    combined: dict[int, tuple[Difficulty, ...]] = declared(_COMBINED)
    """By people, then by their average skill from 1D. Each row is worth 1D more than the last."""
    working_leader: DieCode = DieCode.of(1)
    """Taken from the Command of a leader who also does the work."""
    assistance_percent: int = declared(50, least=0, most=1_000)
    """How much of what a program has worked out is added to its user's skill."""
    time_a_die: int = declared(2, least=1, most=100)
    """The extra days, or minutes, that earn 1D."""
    most_extra_dice: int | None = declared(None, least=0, most=1_000)
    """A cap on the dice earned by taking longer."""
    untrained_divisor: int = declared(3, least=1, most=10)
    untrained_penalty: int = declared(10, least=0, most=100)
    prerequisite: DieCode = DieCode.of(5)
    """What an advanced skill needs in each of its base skills."""
    build_percent: int = declared(50, least=0, most=1_000)
    """The difficulty of building a rig, against its power and memory."""
    hours_a_day: int = declared(8, least=1, most=100)
    design_percent: int = declared(250, least=0, most=1_000)
    """The difficulty of designing a program, against its dice."""
    design_exponent: int = declared(3, least=0, most=5)
    """Designing a program takes its dice to this power in days."""
    training_multiple: int = declared(2, least=0, most=100)
    """A pip of an advanced skill costs this, times its dice and the prerequisite together."""
    weeks_a_point: int = declared(1, least=0, most=100)
    untaught_multiple: int = declared(2, least=0, most=100)
    harm: dict[int, Harm] = declared(dict(zip((0, 4, 9, 13, 16), tuple(Harm)[1:], strict=True)))
    """By the least excess of damage over a case's Strength."""
