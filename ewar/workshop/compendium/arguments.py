"""A program and a rig, as a job's request names them."""

import re

from ewar import names
from ewar.dice.codes import DieCode
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.load import load, open_file
from ewar.limits import MOST_NAME_LENGTH
from ewar.model.definitions.ship import Computer, Software, Virus
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.machines import Rig, RigProgram
from ewar.rigs.parts import ProgramKind
from ewar.rules.design.legality import as_program, stored_programs

HELP = "'Security 4D', 'Medicine 1D advanced', a ship's 'Intrusion/3', or a program file"

_SPELLED_OUT = re.compile(
    r"(\(a\) ?)?(?:(.*\S) )?(\d+d6?(?: ?\+ ?\d+)?)(?: \(?([a-z]+)\)?)?", re.IGNORECASE
)


def ship_software(typed: str, rules: HouseRules) -> Software | None:
    """The ship's program that the text names, if it names one."""
    try:
        software = Software.parse(typed)
    except ValueError:
        return None
    if (name := names.match(software.name, rules.software)) is None:
        return None
    if software.level not in (levels := rules.software[name]):
        span = f"levels {min(levels)} to {max(levels)}"
        raise InputError(f"there is no {software}; {name} has {span}")
    return Software(name, software.level)


def carried_virus(typed: str) -> RigProgram | None:
    """What a rig sees of a virus, if the text names a virus's file."""
    try:
        source = None if _SPELLED_OUT.fullmatch(typed) else open_file(typed)
    except InputError:
        return None
    if source is None or source.kind.cls is not Virus:
        return None
    return stored_programs(Computer(viruses=(source.build(),)))[0]


def named(typed: str, rules: HouseRules, option: str = "--program") -> RigProgram:
    """The program that is spelled out, or is a ship's, or is in a file."""
    try:
        return _program(typed, rules)
    except InputError as error:
        raise InputError(*(it._replace(file=it.file or option) for it in error.faults)) from None


def _program(typed: str, rules: HouseRules) -> RigProgram:
    if not (found := _SPELLED_OUT.fullmatch(" ".join(typed.split()))):
        if software := ship_software(typed, rules):
            return as_program(software)
        try:
            return load(RigProgram, typed)
        except InputError as error:
            if any(fault.file for fault in error.faults):
                raise
            raise InputError(*error.faults, f"a program is {HELP}") from None
    marked, name, dice, word = found[1], found[2] or "Program", found[3], found[4]
    if len(name) > MOST_NAME_LENGTH:
        raise InputError(f"a program's name is past the limit of {MOST_NAME_LENGTH} characters")
    unstated = ProgramKind.ADVANCED if marked else None
    kind = names.spelled("kind of program", word, ProgramKind) if word else unstated
    try:
        code = DieCode.parse(dice)
    except ValueError as error:
        raise InputError(str(error)) from None
    if not code.pips:
        raise InputError("a program needs at least one pip")
    return RigProgram(name, code, kind) if kind else RigProgram(name, code)


def working_rig(ref: str, rules: HouseRules) -> tuple[str, tuple[Rig, ...]]:
    """The name and machines in a rig's file. Raises InputError if they break a rule."""
    source = open_file(ref, kinds.RIG)
    return source.title, source.build(rules=rules)
