"""The workshop's jobs by name, and reading a request for one."""

from collections.abc import Mapping
from pathlib import Path

from ewar import names
from ewar.errors import InputError
from ewar.files.read.build import Builder
from ewar.files.read.draft import Drafter
from ewar.files.read.field_types import record
from ewar.files.read.nodes import Faults, Node, Origin, node_of
from ewar.files.write.to_data import to_data
from ewar.workshop.compendium.assistance import Assist
from ewar.workshop.compendium.build_rig import BuildRig
from ewar.workshop.compendium.damage import Heat, Hit
from ewar.workshop.compendium.engineers import Train
from ewar.workshop.compendium.software import DesignSoftware, LoadSoftware
from ewar.workshop.frontiers import RepairComputer, WriteProgram
from ewar.workshop.jobs import Request
from ewar.workshop.rangers import DetectForgery, MakeForgery, RepairModule
from ewar.workshop.traveller.ship_repair import RepairShip
from ewar.workshop.traveller.viruses import MakeVirus

JOBS: dict[str, type[Request]] = {
    "virus": MakeVirus,
    "rig": BuildRig,
    "software design": DesignSoftware,
    "software load": LoadSoftware,
    "assist": Assist,
    "damage hit": Hit,
    "damage heat": Heat,
    "train": Train,
    "forgery make": MakeForgery,
    "forgery detect": DetectForgery,
    "repair ship": RepairShip,
    "repair module": RepairModule,
    "repair computer": RepairComputer,
    "repair program": WriteProgram,
}


def flag(key: str) -> str:
    """A request's field as its command spells it."""
    return "--" + key.removesuffix("_").replace("_", "-")


def request(job: str, options: Mapping[str, object]) -> Request:
    """The request for a job, read as a file is. Raises InputError with every fault in it."""
    kind: type = JOBS[names.spelled("job", job, JOBS)]
    shape, faults = record(kind), Faults()
    drafter, drafts = Drafter(faults), {}
    for key, value in options.items():
        if (field := shape.field(key)) is None:
            raise InputError(names.unknown("option", key, shape.fields))
        if value is not None:
            data = str(value) if isinstance(value, Path) else to_data(value)
            drafts[field.key] = drafter.draft(field.shape, node_of(data, Origin(flag(field.key))))
    whole = Node(drafts, Origin(""))
    missing = [key for key in shape.required if key not in drafts]
    for key in missing:
        faults.add(whole, f"this job needs {flag(key)}")
    faults.settle()
    asked: Request = Builder(faults).build(shape, whole)
    faults.settle()
    return asked
