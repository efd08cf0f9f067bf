"""The fight for a ship's computer: breaches, overrides, viruses, and the defence against them."""

from typing import Final

from ewar.model.definitions.ship import Task
from ewar.model.record.events import Event
from ewar.model.record.kinds import LEARNED_EVENT, AnyKind
from ewar.model.terms import ICE, Override, Payload, Secret
from ewar.names import capital, listed
from ewar.report.story.harm import harm, system
from ewar.report.story.voice import Teller, Voice, attempts, failures, saying, singly
from ewar.report.story.words import owned, pick, sentences, worked
from ewar.rules.computers import viruses
from ewar.rules.computers.breach import HACK_EVENT
from ewar.rules.computers.kick_outs import KICK_OUT_EVENT, REMOVE_VIRUS_EVENT
from ewar.rules.computers.overrides import DATA_STOLEN_EVENT, MIMICKED_EVENT, OVERRIDE_EVENT
from ewar.rules.computers.shutdown import RESTART_EVENT, SHUTDOWN_EVENT
from ewar.rules.computers.uploads import UPLOAD_EVENT, WRITE_VIRUS_EVENT
from ewar.rules.damage.dependencies import ACCESS_ENDED_EVENT, KICKED_OUT

_HELD: Final = {
    Override.RECORDS: "opens {its} records, and its design and damage are laid bare",
    Override.DOORS: "takes {its} doors and alarms: the way is open for boarders",
    Override.GRAVITY: "takes {its} gravity, and throws its crew about: their every check suffers",
    Override.WEAPONS: "takes {its} weapons: not one will fire, not even sand or point defence",
    Override.SENSORS: "takes {its} sensors: it can hold no lock",
    Override.HELM: "takes {its} helm: it flies where the intruder says, and cannot dodge",
    Override.JUMP_DRIVE: "takes {its} jump drive: it cannot jump",
    Override.LIFE_SUPPORT: "takes {its} life support: the crew's lives are in the intruder's hands",
    Override.COMPUTER: "takes {its} computer: its ship software stops",
}


def _hack(event: Event, voice: Voice) -> str:
    who, computer = voice.who(event), f"{owned(event.target)} computer"
    facts = HACK_EVENT.facts(event)
    if worked(event):
        did = pick(event, "breaks into", "cracks", "slips into")
        return f"{who} {did} {computer}, with a breach of {facts['breach']}."
    if facts["hit"]:
        return f"{who} reaches {computer}, but its defences hold."
    return pick(
        event,
        f"{who} probes {computer}, and finds no way in.",
        f"{who} tries to hack {event.target}, and cannot get a link.",
        f"{who} goes after {computer}, and misses.",
    )


def _override(event: Event, voice: Voice) -> str:
    who, what, its = voice.who(event), OVERRIDE_EVENT.facts(event)["override"], owned(event.target)
    if what == Override.CREDENTIALS:
        dm = OVERRIDE_EVENT.secrets(event).get("dm")
        gives = f": {dm:+} to the next override" if dm else ""
        did = "forges" if worked(event) else "botches"
        return f"{who} {did} credentials aboard {event.target}{gives}."
    if worked(event):
        return f"{who} {_HELD[what].format(its=its)}."
    trying = pick(event, "reaches for", "goes for")
    return f"{who} {trying} {its} {what}, and is refused."


def _plant(event: Event, voice: Voice) -> str:
    who, facts = voice.who(event), UPLOAD_EVENT.facts(event)
    built = f"to {listed(map(_task, facts['tasks']))}"
    if not worked(event):
        return f"{who} tries to write a virus on the spot, {built}, and it comes to nothing."
    if UPLOAD_EVENT.matches(event):
        did = f"plants {facts['virus']} in {owned(event.target)} computer: a virus built {built}"
    else:
        did = f"writes a virus straight into {owned(event.target)} computer, {built}"
    if not facts["runs"]:
        return f"{who} {did}. It is of the wrong TL, and will never run."
    return sentences(f"{who} {did}.", voice.once("virus", "It will outlast the intruder."))


def _task(written: str) -> str:
    task = Task.parse(written)
    if task.on_data:
        return written
    verb = "shut down" if task.payload is Payload.SHUTDOWN else task.payload
    return f"{verb} {f'{task.subject} {task.number}' if task.number else system(task.subject)}"


def _name(hidden: viruses.VirusHidden, voice: Voice) -> str:
    """A virus's name, which only the GM is told."""
    name = hidden.get("virus", "")
    return name if name in voice.viruses else ""


def _numbered(number: int) -> str:
    """A crew tells its viruses apart as its orders do."""
    return "the virus" if number == 1 else f"virus {number}"


def _virus(events: list[Event], voice: Voice) -> str:
    """A virus's roll, with whatever it then does to the ship."""
    first, facts = events[0], viruses.VIRUS_EVENT.facts(events[0])
    name = _name(viruses.VIRUS_EVENT.hidden(first), voice)
    new = "A virus" if facts["number"] == 1 else "Another virus"
    virus = name or (new if facts["first"] else capital(_numbered(facts["number"])))
    computer = f"{owned(first.ship)} computer"
    if worked(first):
        again = pick(first, "strikes again in", "runs on in")
        told = f"{virus} {'wakes and runs in' if facts['first'] else again} {computer}."
    else:
        told = f"{virus} stirs in {computer}, but is held in check."
    alarm = "Now the crew know that it is there." if facts["first"] else ""
    return sentences(told, harm(events, voice, named=False), alarm)


def _defender(event: Event, voice: Voice) -> str:
    if voice.has_name(event) or not event.by:
        return voice.who(event)
    return f"{owned(event.ship)} {ICE if event.by == ICE else 'computer officer'}"


def _kick_out(event: Event, voice: Voice) -> str:
    if worked(event):
        did = pick(event, "kicks out", "hunts down and ejects", "throws out")
    else:
        did = pick(event, "cannot dislodge", "fails to eject")
    return f"{_defender(event, voice)} {did} {owned(event.target)} intruder."


def _remove(event: Event, voice: Voice) -> str:
    did = pick(event, "purges", "scrubs out") if worked(event) else "cannot root out"
    name = _name(REMOVE_VIRUS_EVENT.hidden(event), voice)
    virus = name or _numbered(REMOVE_VIRUS_EVENT.facts(event)["number"])
    return f"{_defender(event, voice)} {did} {virus}."


def _access_ended(event: Event, voice: Voice) -> str:
    why = ACCESS_ENDED_EVENT.secrets(event).get("why")
    held = ACCESS_ENDED_EVENT.facts(event)["overrides"]
    regains = f"{event.target} has its {listed(held)} back." if held else ""
    if why == KICKED_OUT:
        return regains
    lost = f"{event.ship} loses its access to {event.target}"
    return sentences(f"{lost}: {why}." if why else f"{lost}.", regains)


def _held_off(event: Event, voice: Voice) -> str:
    held = system(viruses.HELD_OFF_EVENT.facts(event)["name"])
    return f"Aboard {event.ship}, the virus shuts down {held}."


def _stolen(event: Event, voice: Voice) -> str:
    data = DATA_STOLEN_EVENT.facts(event)["data"]
    if DATA_STOLEN_EVENT.hidden(event).get("junk"):
        return f"{event.ship} seems to copy {data}. GM only: a fake shell has fed it junk."
    return f"{event.ship} now has a copy of {owned(event.target)} {data}."


def _erased(event: Event, voice: Voice) -> str:
    data = viruses.DATA_ERASED_EVENT.facts(event)["data"]
    return f"{data} is wiped from {owned(event.target)} computer."


def _blocked(event: Event, voice: Voice) -> str:
    data = viruses.DATA_BLOCKED_EVENT.facts(event)["data"]
    return f"The virus has {owned(event.ship)} {data}, but cannot get a signal out."


def _shutdown(event: Event, voice: Voice) -> str:
    if SHUTDOWN_EVENT.secrets(event).get("cause") == "order":
        told = f"{event.ship} shuts its computer down."
    else:
        told = f"{owned(event.ship)} computer goes down."
    stakes = "No intruder, virus or software can run until it restarts."
    return sentences(told, voice.once("shutdown", stakes))


def _restart(event: Event, voice: Voice) -> str:
    does = "restarts" if RESTART_EVENT.facts(event)["runs"] else "stays down"
    return f"{owned(event.ship)} computer {does}."


def _learned(event: Event, voice: Voice) -> str:
    """Only a side's view has these."""
    facts = LEARNED_EVENT.facts(event)
    coatings = filter(facts.get("design", {}).get, (Secret.REFLEC, Secret.STEALTH))
    new = [each for each in coatings if voice.once(f"{event.ship} has {each}", each)]
    found = {"has": listed(new), "runs": listed(facts["software"])}
    news = " and ".join(f"{verb} {what}" for verb, what in found.items() if what)
    return news and f"It is now known that {event.ship} {news}."


TELLERS: Final[dict[AnyKind, Teller]] = {
    HACK_EVENT: attempts(
        _hack,
        failures,
        "hack {}",
        "broken into {}",
        "Until kicked out, an intruder can override the ship's systems or plant a virus.",
    ),
    OVERRIDE_EVENT: singly(_override),
    MIMICKED_EVENT: saying("A fake shell took that override, and nothing real has changed."),
    UPLOAD_EVENT: singly(_plant),
    WRITE_VIRUS_EVENT: singly(_plant),
    viruses.VIRUS_EVENT: Teller(_virus),
    KICK_OUT_EVENT: singly(_kick_out),
    REMOVE_VIRUS_EVENT: singly(_remove),
    ACCESS_ENDED_EVENT: singly(_access_ended),
    viruses.HELD_OFF_EVENT: singly(_held_off),
    DATA_STOLEN_EVENT: singly(_stolen),
    viruses.DATA_ERASED_EVENT: singly(_erased),
    viruses.DATA_BLOCKED_EVENT: singly(_blocked),
    SHUTDOWN_EVENT: singly(_shutdown),
    RESTART_EVENT: singly(_restart),
    LEARNED_EVENT: singly(_learned),
}
