"""A job's options as the fields of a form."""

from typing import NamedTuple

from attrs import NOTHING

from ewar.fields import about
from ewar.files.offers import offered
from ewar.files.read import scalars
from ewar.files.read.field_types import Field, Leaf, Many, bare, record
from ewar.files.write.to_data import to_data
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.figures import AdvancedSkill
from ewar.rigs.machines import Rig
from ewar.web.campaign.contents import Contents
from ewar.web.forms.captions import caption
from ewar.web.forms.suggestions import suggested
from ewar.web.forms.wording import as_text
from ewar.web.shelves import Choices, choices
from ewar.web.workshop.benches import OptionWords, Section


class OptionField(NamedTuple):
    key: str
    label: str
    hint: str
    control: str
    """`menu`, `checkbox`, `number` or `text`."""
    choices: Choices
    suggestions: list[str]
    usual: str
    """What it is if it is left alone."""
    like: str
    required: bool
    several: bool


def fields_of(contents: Contents, request: type, section: Section) -> list[OptionField]:
    fields = record(request).fields
    return [
        _field(contents, fields[key], it if isinstance(it, OptionWords) else OptionWords(it or ""))
        for key, it in section.items()
    ]


def _field(contents: Contents, field: Field, words: OptionWords) -> OptionField:
    shape, attribute = bare(field.shape), field.attribute
    leaf = shape.item if isinstance(shape, Many) else shape
    assert attribute
    assert isinstance(leaf, Leaf), "an option is one value, or a list of them"
    kind, required = leaf.kinds[0], attribute.default is NOTHING
    terms = [(str(term), str(term)) for term in scalars.choices(kind) if kind is not bool]
    menu = _menu(contents, words.menu) if words.menu else {"": terms} if terms else {}
    return OptionField(
        field.key,
        words.label or about(attribute).help.removesuffix("."),
        words.hint,
        "menu" if menu else {bool: "checkbox", int: "number"}.get(kind, "text"),
        menu,
        suggested(words.suggests, lambda *_: None),
        usual="" if required else as_text(to_data(attribute.default)),
        like=words.like,
        required=required,
        several=isinstance(shape, Many),
    )


def _menu(contents: Contents, name: str) -> Choices:
    match name:
        case "ship" | "rig":
            return choices(contents, name)
        case "take":
            return {"": [(number, f"Take {number}") for number in ("10", "20")]}
        case "advanced skill":
            return {"": [(skill, skill) for skill in AdvancedSkill]}
    rules, place = HouseRules(), (Rig, name)
    return {"": [(part, caption(place, part, rules)) for part in offered(rules)[place]]}
