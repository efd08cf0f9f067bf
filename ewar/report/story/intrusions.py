"""The fight for a ship's computer: breaches, overrides, viruses, and the defence against them."""

from collections.abc import Sequence
from typing import Final

from ewar.model.record.events import Event
from ewar.names import listed
from ewar.report.story.harm import harm, system
from ewar.report.story.voice import Teller, Voice, capital, owned, pick, sentences, singly, worked
from ewar.report.story.warfare import attempts

_HELD: Final = {
    "records": "opens {its} records, and its design and damage are laid bare",
    "doors": "takes {its} doors and alarms: the way is open for boarders",
    "gravity": "takes {its} gravity, and throws its crew about: their every check suffers",
    "weapons": "takes {its} weapons: not one will fire, not even sand or point defence",
    "sensors": "takes {its} sensors: it can hold no lock",
    "helm": "takes {its} helm: it flies where the intruder says, and cannot dodge",
    "jump drive": "takes {its} jump drive: it cannot jump",
    "life support": "takes {its} life support: the crew's lives are in the intruder's hands",
    "computer": "takes {its} computer: its ship software stops",
}


def _hack(event: Event, voice: Voice) -> str:
    who, computer = voice.who(event), f"{owned(event.target)} computer"
    if worked(event):
        did = pick(event, "breaks into", "cracks", "slips into")
        return f"{who} {did} {computer}, with a breach of {event.facts['breach']}."
    if event.facts["hit"]:
        return f"{who} reaches {computer}, but its defences hold."
    return pick(
        event,
        f"{who} probes {computer}, and finds no way in.",
        f"{who} tries to hack {event.target}, and cannot get a link.",
        f"{who} goes after {computer}, and misses.",
    )


def _override(event: Event, voice: Voice) -> str:
    who, what, its = voice.who(event), event.facts["override"], owned(event.target)
    if what == "credentials":
        dm = event.secrets.get("dm")
        gives = f": {dm:+} to the next override" if dm else ""
        did = "forges" if worked(event) else "botches"
        return f"{who} {did} credentials aboard {event.target}{gives}."
    if worked(event):
        return f"{who} {_HELD[what].format(its=its)}."
    trying = pick(event, "reaches for", "goes for")
    return f"{who} {trying} {its} {what}, and is refused."


def _plant(event: Event, voice: Voice) -> str:
    who, facts = voice.who(event), event.facts
    built = f"to {listed(map(_task, facts['tasks']))}"
    if not worked(event):
        return f"{who} tries to write a virus on the spot, {built}, and it comes to nothing."
    if event.event == "upload":
        did = f"plants {facts['virus']} in {owned(event.target)} computer: a virus built {built}"
    else:
        did = f"writes a virus straight into {owned(event.target)} computer, {built}"
    if not facts["runs"]:
        return f"{who} {did}. It is of the wrong TL, and will never run."
    return sentences(f"{who} {did}.", voice.once("virus", "It will outlast the intruder."))


def _task(task: str) -> str:
    verb, _, subject = task.partition(" ")
    if verb in ("steal", "erase"):
        return task
    return f"{'shut down' if verb == 'shutdown' else verb} {system(subject)}"


def _name(event: Event) -> str:
    """A virus's name, for the GM. One written in battle has only its quoted tasks for a name."""
    name: str = event.hidden.get("virus", "")
    return "" if name.endswith("'") else name


def _numbered(event: Event) -> str:
    """A crew tells its viruses apart as its orders do."""
    return "the virus" if event.facts["number"] == 1 else f"virus {event.facts['number']}"


def _virus(events: Sequence[Event], voice: Voice) -> str:
    """A virus's roll, with whatever it then does to the ship."""
    first = events[0]
    new = "A virus" if first.facts["number"] == 1 else "Another virus"
    virus = _name(first) or (new if first.facts["first"] else capital(_numbered(first)))
    computer = f"{owned(first.ship)} computer"
    if worked(first):
        did = (
            "wakes and runs in"
            if first.facts["first"]
            else pick(first, "strikes again in", "runs on in")
        )
        told = f"{virus} {did} {computer}."
    else:
        told = f"{virus} stirs in {computer}, but is held in check."
    alarm = "Now the crew know that it is there." if first.facts["first"] else ""
    return sentences(told, harm(events, voice, named=False), alarm)


def _defender(event: Event, voice: Voice) -> str:
    if voice.has_name(event) or not event.by:
        return voice.who(event)
    return f"{owned(event.ship)} {'ICE' if event.by == 'ICE' else 'computer officer'}"


def _kick_out(event: Event, voice: Voice) -> str:
    who, intruder = _defender(event, voice), f"{owned(event.target)} intruder"
    if worked(event):
        return (
            f"{who} {pick(event, 'kicks out', 'hunts down and ejects', 'throws out')} {intruder}."
        )
    return f"{who} {pick(event, 'cannot dislodge', 'fails to eject')} {intruder}."


def _remove(event: Event, voice: Voice) -> str:
    did = pick(event, "purges", "scrubs out") if worked(event) else "cannot root out"
    return f"{_defender(event, voice)} {did} {_name(event) or _numbered(event)}."


def _access_ended(event: Event, voice: Voice) -> str:
    why, held = event.secrets.get("why", ""), event.facts["overrides"]
    regains = f"{event.target} has its {listed(held)} back." if held else ""
    if why == "kicked out":
        return regains
    lost = f"{event.ship} loses its access to {event.target}"
    return sentences(f"{lost}: {why}." if why else f"{lost}.", regains)


def _held_off(event: Event, voice: Voice) -> str:
    return f"Aboard {event.ship}, the virus shuts down {system(event.facts['name'])}."


def _data(event: Event, voice: Voice) -> str:
    data = event.facts["data"]
    if event.hidden.get("junk"):
        return f"{event.ship} seems to copy {data}. GM only: a fake shell has fed it junk."
    return {
        "data-stolen": f"{event.ship} now has a copy of {owned(event.target)} {data}.",
        "data-erased": f"{data} is wiped from {owned(event.target)} computer.",
        "data-blocked": f"The virus has {owned(event.ship)} {data}, but cannot get a signal out.",
    }[event.event]


def _shutdown(event: Event, voice: Voice) -> str:
    if event.secrets.get("cause") == "order":
        told = f"{event.ship} shuts its computer down."
    else:
        told = f"{owned(event.ship)} computer goes down."
    stakes = "No intruder, virus or software can run until it restarts."
    return sentences(told, voice.once("shutdown", stakes))


def _restart(event: Event, voice: Voice) -> str:
    return f"{owned(event.ship)} computer " + (
        "restarts." if event.facts["runs"] else "stays down."
    )


def _learned(event: Event, voice: Voice) -> str:
    """Only a side's view has these."""
    found = listed(event.facts["software"])
    return f"It is now known that {event.ship} runs {found}." if found else ""


TELLERS: Final[dict[str, Teller]] = {
    "hack": attempts(
        _hack,
        "hack {}",
        "broken into {}",
        "Until kicked out, an intruder can override the ship's systems or plant a virus.",
    ),
    "override": singly(_override),
    "upload": singly(_plant),
    "write-virus": singly(_plant),
    "virus": _virus,
    "kick-out": singly(_kick_out),
    "remove-virus": singly(_remove),
    "access-ended": singly(_access_ended),
    "held-off": singly(_held_off),
    **dict.fromkeys(["data-stolen", "data-erased", "data-blocked"], singly(_data)),
    "shutdown": singly(_shutdown),
    "restart": singly(_restart),
    "learned": singly(_learned),
}
