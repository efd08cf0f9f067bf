"""The Computers Compendium's catalogue of parts.

The text calls three things power. Here a processor's `power` is the largest program that it runs,
a part's `draw` is what it consumes, and a case's `output` is what it supplies.
"""

from enum import StrEnum

from attrs import Factory, frozen

from ewar.dice.codes import DieCode, WholeDice
from ewar.fields import declared
from ewar.limits import MOST_NUMBER
from ewar.rigs.figures import SkillFigures


class ProgramKind(StrEnum):
    """The kind of skill that a program holds, which sets the memory that it takes."""

    REGULAR = "regular"
    SPECIALISED = "specialised"
    ADVANCED = "advanced"


class Mishap(StrEnum):
    """What an hour in a hot case can do."""

    NOTHING = "nothing"
    SHUTDOWN = "shutdown"
    CIRCUIT_BLOWN = "circuit blown"
    PERIPHERAL_FRIED = "peripheral fried"
    CASE_RUINED = "case ruined"
    PROCESSOR_DESTROYED = "processor destroyed"


@frozen
class Processor:
    cost: int = declared(least=0, most=MOST_NUMBER)
    power: WholeDice = declared()
    draw: WholeDice = declared()
    availability: int = 1
    restricted: bool = False
    """Whether buying one needs a licence."""


@frozen
class Part:
    """A peripheral, or one die of memory."""

    cost: int = declared(least=0, most=MOST_NUMBER)
    availability: int = 1
    draw: WholeDice = WholeDice(0)


@frozen
class Case:
    cost: int = declared(least=0, most=MOST_NUMBER)
    output: WholeDice = declared()
    strength: DieCode = DieCode.of(1)
    availability: int = 1
    physical_armour: DieCode = DieCode()
    energy_armour: DieCode = DieCode()
    infrared: DieCode = DieCode()
    """Taken from infrared searches for it. A case that hides its heat allows no peripherals."""
    waterproof: bool = False
    mishaps: dict[int, Mishap] = Factory(dict)
    """By the second die of the hourly roll. A case that has any runs hot."""

    @property
    def runs_hot(self) -> bool:
        return any(mishap is not Mishap.NOTHING for mishap in self.mishaps.values())

    @property
    def armoured(self) -> bool:
        return bool(self.physical_armour.pips or self.energy_armour.pips)

    @property
    def stealthy(self) -> bool:
        return bool(self.infrared.pips)


@frozen
class Archetype:
    """A common kind of computer. Its range of memory is a guide, and no rule."""

    miniature: bool = False
    """Whether it has to be miniature."""
    least_memory: WholeDice = WholeDice(1)
    most_memory: WholeDice | None = None


POCKET_COMPUTER = "pocket computer"

# Both are spelled as `names.key` leaves them.
MAKERS = (
    *("xeoncomputersystems", "sorosuub", "taggeco", "craysupercomputing"),
    *("holowanresearchanddevelopment", "mechisdroidworks"),
)
NICKNAMES = {"novadeuce": "novaii", "normal": "standard"}

_D = WholeDice


def _by_face(mishaps: str) -> dict[int, Mishap]:
    return {face: Mishap(mishap) for face, mishap in enumerate(mishaps.split(", "), 1)}


_PROCESSORS = {
    "Ion": Processor(45, _D(1), _D(1)),
    "x3200": Processor(65, _D(2), _D(2)),
    "NovaII": Processor(105, _D(3), _D(4)),
    "Quark": Processor(220, _D(4), _D(6), 2),
    "Bulwark": Processor(310, _D(5), _D(8), 2),
    "x9600": Processor(415, _D(6), _D(9), 2),
    "IF-72": Processor(635, _D(7), _D(12), 3),
    "IntelliChip": Processor(1_900, _D(8), _D(13), 3, restricted=True),
    "NovaIII": Processor(3_500, _D(9), _D(15), 3, restricted=True),
    "Reliant": Processor(5_400, _D(10), _D(18), 4, restricted=True),
}

_POOR = "processor destroyed, case ruined, case ruined, peripheral fried, circuit blown, nothing"
_HIGH_POWER = "circuit blown, case ruined, case ruined, shutdown, shutdown, nothing"
_CASES = {
    "Standard": Case(200, _D(30)),
    "Poor": Case(50, _D(18), DieCode(), mishaps=_by_face(_POOR)),
    "Armoured": Case(
        2_000, _D(25), DieCode.of(2), physical_armour=DieCode.of(2), energy_armour=DieCode.of(1)
    ),
    "High Power": Case(2_500, _D(45), mishaps=_by_face(_HIGH_POWER)),
    "Infrared Stealth": Case(4_000, _D(25), infrared=DieCode.of(6)),
    "Waterproof": Case(500, _D(28), waterproof=True),
}

# The recorder and the holocam vary widely in price; these are the cheapest.
_PERIPHERALS = {
    "Flimsiprinter": Part(50),
    "Visual Scanner": Part(100),
    "Audio Recording Device": Part(15),
    "Holocam": Part(50),
    "Retinal Scanner": Part(250, 2),
    "Thumbprint Scanner": Part(250, 2),
    "Pheromone Detector": Part(250, 2),
    "Voiceprint Analyzer": Part(250, 2),
}

_ARCHETYPES = {
    "datapad": Archetype(miniature=True),
    POCKET_COMPUTER: Archetype(miniature=True, most_memory=_D(5)),
    "reading stylus": Archetype(most_memory=_D(1)),
    "portable computer": Archetype(least_memory=_D(5), most_memory=_D(20)),
    "terminal": Archetype(),
    "workstation": Archetype(),
    "mainframe": Archetype(),
}


@frozen
class Parts:
    """The catalogue and its figures. `Parts()` is stock, and `house_rules.rigs` amends it."""

    processors: dict[str, Processor] = Factory(_PROCESSORS.copy)
    memory: Part = Part(50, draw=_D(1))
    cases: dict[str, Case] = Factory(_CASES.copy)
    peripherals: dict[str, Part] = Factory(_PERIPHERALS.copy)
    archetypes: dict[str, Archetype] = Factory(_ARCHETYPES.copy)
    storage_percent: dict[ProgramKind, int] = declared(
        dict(zip(ProgramKind, (100, 50, 200), strict=True)), least=0, most=1_000
    )
    """The memory that a program takes, against its dice."""
    miniature_case_percent: int = declared(50, least=0, most=1_000)
    miniature_output_percent: int = declared(50, least=0, most=100)
    miniature_parts_percent: int = declared(200, least=0, most=10_000)
    miniature_processors: int = declared(1, least=1, most=100)
    waterproofing_thirds: int = declared(1, least=0, most=100)
    """The surcharge on a peripheral for a waterproof case, in thirds of its price."""
    overheats_on: int = declared(1, least=0, most=6)
    """The highest hourly roll on which a hot case rolls for a mishap."""
    skills: SkillFigures = Factory(SkillFigures)
