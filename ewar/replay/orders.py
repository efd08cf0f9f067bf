"""Orders typed on one line, as changes to a scenario's script."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Final

from ewar import names
from ewar.errors import Fault, InputError
from ewar.model.scenario import Scenario
from ewar.replay.header import Encounter

_TURN: Final = re.compile(r"\s*(?:turn\s*)?(\d{1,9})\s*[,:]", re.IGNORECASE)
_FORM: Final = "write an order as 'SHIP: ORDER', or in full as 'turn 3, SHIP, WHO: ORDER'"


def as_changes(typed: Iterable[str], scenario: Encounter, turn: int) -> Iterator[str]:
    """Each joins the end of the script. One that names no turn is for `turn`."""
    for number, text in enumerate(typed, len(scenario.orders) + 1):
        when = _TURN.match(text)
        try:
            order = _addressed(text[when.end() :] if when else text, scenario)
        except ValueError as error:
            raise InputError(Fault(str(error), f"--order {text}")) from None
        entry = {"turn": int(when[1]) if when else turn} | order
        yield f"orders.{number}={json.dumps(entry, ensure_ascii=False)}"


def _addressed(text: str, scenario: Encounter) -> dict[str, object]:
    """A hack has only its hacker to give orders to. A ship's name may hold a comma or a colon."""
    if not isinstance(scenario, Scenario):
        return {"order": text.strip()}
    ships = [design.name for design in scenario.designs()]
    marks = list(re.finditer("[,:]", text))
    for mark in reversed(marks):
        if ship := names.match(text[: mark.start()], ships):
            by, colon, order = text[mark.start() :].removeprefix(",").partition(":")
            if colon and order.strip():
                who = {"by": by.strip()} if by.strip() else {}
                return {"ship": ship, **who, "order": order.strip()}
    if ":" not in text or names.match(addressee := text[: marks[0].start()].strip(), ships):
        raise ValueError(_FORM)
    raise ValueError(names.unknown("ship", addressee, ships))
