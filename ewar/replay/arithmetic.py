"""Whether each recorded roll adds up."""

from collections.abc import Iterator

from ewar.model.choices import Thrown
from ewar.model.events import Roll
from ewar.replay.record import Replay


def bad_sums(replay: Replay) -> Iterator[str]:
    for place, event in enumerate(replay.events):
        for roll in event.rolls:
            if slip := _slip(roll):
                yield f"{replay.where(place)}: in {roll.ship}'s {roll.name} roll, {slip}"


def _slip(roll: Roll) -> str:
    if objection := Thrown(roll.rolled, roll.faces).objection(roll.count, roll.sides):
        return objection
    if (roll.faces or not roll.supplied) and sum(roll.faces) != roll.rolled:
        return f"the dice come to {sum(roll.faces)}, not {roll.rolled}"
    total = roll.rolled + sum(modifier.value for modifier in roll.modifiers)
    if total != roll.total:
        return f"the dice and modifiers come to {total}, not {roll.total}"
    effect = None if roll.against is None else total - roll.against
    return "" if effect == roll.effect else f"the Effect is {effect}, not {roll.effect}"
