"""`ewar workshop`: one command for each job, whose options are the fields of its request."""

from collections.abc import Callable, Iterator
from inspect import Parameter as Argument
from inspect import Signature
from typing import Annotated, Any, get_args, get_origin

import attrs
from cyclopts import App, Group, Parameter

from ewar.api.workshop import workshop_job
from ewar.cli.options import Changes, Force, HouseRulesFile, Json
from ewar.cli.output import report, warn
from ewar.dice.codes import DieCode, WholeDice
from ewar.fields import about
from ewar.workshop.catalogue import JOBS, flag
from ewar.workshop.jobs import Request

_FAMILIES = {
    "software": "Design a program, or load one into a rig.",
    "damage": "A case against a damage roll, or a hot case over some hours.",
    "forgery": "Make or detect a forged document.",
    "repair": "Repair a ship, a module or a computer, or write a program afresh.",
}
_OTHER_NAMES = {
    "against": ("--difficulty",),
    "armoured": ("--armored",),
    "edu": ("--education",),
    "no_licence": ("--no-license",),
}
_JOB = Group("The job", sort_key=1)
_DOING = Group("Doing it", sort_key=2)
_ROLL = "Roll it, and show the working."
_DICE = (
    "The table's dice, in the order rolled: faces like 4,5, or total=9 for a whole roll. "
    "Among faces, a wild die comes first. Any that are left out are rolled."
)


def _argument(name: str, hint: Any, default: object, *details: Parameter) -> Argument:
    annotation = Annotated[hint, Parameter(show_default=False), *details]
    return Argument(name, Argument.KEYWORD_ONLY, default=default, annotation=annotation)


def _placeholder(field: "attrs.Attribute[Any]") -> str:
    kinds = {field.type, *get_args(field.type)}
    if kinds & {DieCode, WholeDice}:
        return "DICE"
    return "N" if kinds & {int, float} else "FILE" if about(field).prose else "TEXT"


def _job_arguments(request: type[Request]) -> Iterator[Argument]:
    """A job's own options. They pass through as text, to be read as a file's values are."""
    fields = sorted(attrs.fields(request), key=lambda field: field.inherited)
    for field in sorted(fields, key=lambda field: not about(field).subject):
        many, meaning = get_origin(field.type) is tuple, about(field).help
        hint = bool if field.type is bool else tuple[str, ...] if many else str
        required = field.default is attrs.NOTHING
        detail = Parameter(
            name=(flag(field.name), *_OTHER_NAMES.get(field.name, ())),
            help=f"{meaning} May be given again." if many else meaning,
            group=_JOB,
            json_list=False,
            metavar=_placeholder(field),
        )
        argument = _argument(field.name, hint, Argument.empty if required else None, detail)
        subject = about(field).subject
        yield argument.replace(kind=Argument.POSITIONAL_OR_KEYWORD) if subject else argument


def _common_arguments(request: type[Request]) -> Iterator[Argument]:
    offered: list[tuple[object, str, Any, object, str | None]] = [
        (True, "roll", bool, False, _ROLL if request.ROLLED else "Does nothing: it has no dice."),
        (request.ROLLED, "dice", tuple[str, ...], (), _DICE),
        (request.ROLLED, "seed", int, None, "Roll it with this seed."),
        (request.SECRET, "secret", str, None, "Roll it, and put the result in this file alone."),
        (request.WRITES, "out", str, None, f"Write the {request.WRITES} to this file."),
        (request.WRITES or request.SECRET, "overwrite", Force, False, None),
        (True, "house_rules", HouseRulesFile, None, None),
        (True, "changes", Changes, (), "Change a house rule, as PATH=VALUE. May be given again."),
        (True, "json", Json, False, None),
    ]
    for wanted, name, hint, default, meaning in offered:
        if wanted:
            details = [Parameter(group=_DOING), *([Parameter(help=meaning)] if meaning else [])]
            yield _argument(name, hint, default, *details)


def _command(job: str, request: type[Request]) -> Callable[..., None]:
    signature = Signature([*_job_arguments(request), *_common_arguments(request)])

    def command(*subject: str, **options: Any) -> None:
        given = signature.bind(*subject, **options).arguments
        as_json = given.pop("json", False)
        work = workshop_job(job, **given)
        report(as_json, work.as_data, work.as_text)
        if given.get("out") and not work.written:
            warn(f"{given['out']} was not written, as the job left nothing to put in it")

    command.__signature__ = signature  # type: ignore[attr-defined]
    command.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
    command.__doc__ = request.__doc__
    return command


def _app() -> App:
    workshop = App(name="workshop")
    for place, (job, request) in enumerate(JOBS.items()):
        family, _, name = job.rpartition(" ")
        if family and family not in workshop:
            workshop.command(App(name=family, help=_FAMILIES[family], sort_key=place))
        parent = workshop[family] if family else workshop
        parent.command(_command(job, request), name=name, sort_key=place)
    return workshop


app = _app()
