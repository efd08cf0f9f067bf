"""Rigs and programs in few words."""

from ewar.dice.codes import DieCode, WholeDice
from ewar.rigs.machines import Rig, RigProgram
from ewar.rigs.parts import ProgramKind

code = DieCode.parse


def rig(case="Standard", processors="NovaII", memory=6, **rest):
    return Rig(case, tuple(processors.split()), WholeDice(memory), **rest)


def program(dice, kind="regular"):
    return RigProgram(f"{kind} {dice}", code(dice), ProgramKind(kind))
