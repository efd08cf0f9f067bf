"""Rigs and programs in few words."""

from ewar.dice.codes import DieCode, WholeDice
from ewar.rigs.machines import Program, Rig
from ewar.rigs.parts import Kind

code = DieCode.parse


def rig(case="Standard", processors="NovaII", memory=6, **rest):
    return Rig(case, tuple(processors.split()), WholeDice(memory), **rest)


def program(dice, kind="regular"):
    return Program(f"{kind} {dice}", code(dice), Kind(kind))
