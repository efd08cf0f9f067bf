"""What happens inside a network, in sentences that can be read aloud."""

from collections.abc import Callable

from ewar.dice.throws import written_sum
from ewar.model.record.events import Event, Json
from ewar.names import counted, listed

# For each act, what a success does and what a failure fails to do.
_ACTS = {
    "access": ("accesses {at}", "access {at}"),
    "activate": ("wakes {at}", "wake {at}"),
    "add": ("adds {subject} to {at}", "add {subject} to {at}"),
    "alter": ("alters {at}", "alter {at}"),
    "attack": ("hits {at}", "hit {at}"),
    "breach": ("breaches {at}", "breach {at}"),
    "break": ("breaks through {at}", "break through {at}"),
    "bypass": ("bypasses {at} by hand", "bypass {at}"),
    "circumvent": ("gets past {at}", "get past {at}"),
    "clean": ("cleans out the feedback from {at}", "clean out the feedback from {at}"),
    "consult": ("runs the {subject} program", ""),
    "control": ("takes control of {at}", "take control of {at}"),
    "copy": ("copies {subject} from {at}", "copy {subject}"),
    "crack": ("cracks {at}", "crack {at}"),
    "decrypt": ("decrypts and copies {subject}", "decrypt {subject}"),
    "defeat": ("defeats {at}", "defeat {at}"),
    "destroy": ("destroys {at}", "destroy {at}"),
    "detect": ("checks {at} for a fake shell", ""),
    "disable": ("disables {at}", "disable {at}"),
    "display": ("displays the {subject} of {at}", "display the {subject} of {at}"),
    "erase": ("erases {subject}", "erase {subject}"),
    "face scanner": ("is recognised by {at}", "satisfy {at}"),
    "force": ("forces the lockout on {at}", "force the lockout on {at}"),
    "give up": ("gives up", ""),
    "go": ("goes to {subject}", ""),
    "grant": ("grants {subject} root on {at}", "grant {subject} root on {at}"),
    "hack": ("hacks {at}", "hack {at}"),
    "interface": ("lays a channel from {subject} to {at}", "lay a channel from {subject} to {at}"),
    "load": ("loads {subject}", ""),
    "operate": ("works out how to operate {at}", "operate {at}"),
    "password": ("gives {at} its password, and is let through", "get {at} to take its password"),
    "recover": ("recovers {subject}", "recover {subject}"),
    "remove": ("removes {at}", "remove {at}"),
    "remove block": ("removes the command block {at}", "remove the command block {at}"),
    "repair": ("repairs {at}", "repair {at}"),
    "revoke": ("takes root on {at} from {subject}", "take root on {at} from {subject}"),
    "root": ("gains root on {at}", "gain root on {at}"),
    "run skill": ("runs {subject}, which succeeds", "get an answer from {subject}"),
    "switch on": ("activates {at}", "activate {at}"),
    "unload": ("unloads {subject}", ""),
    "wait": ("waits", ""),
    "wire": ("wires round {at}", "wire round {at}"),
}

# The other events, by kind and result.
_PLAIN = {
    ("alerted", ""): "{at} alerts its computer.",
    ("catastrophe", "failure"): "The miss is catastrophic, and cannot go unnoticed.",
    ("catastrophe", "success"): "It is a bad miss, but no worse.",
    ("closed", ""): "{at} closes again.",
    ("ejection", "failure"): "The {who} fails to kick {hacker} out.",
    ("ejection", "success"): "The {who} kicks {hacker} out.",
    ("feedback", ""): "Feedback from {at} infects {hacker}'s device: {penalty} on every check.",
    ("lockout", ""): "{at} locks everyone out for {length}.",
    ("mimicked", ""): "A fake shell took that override, and nothing real has changed.",
    ("recorded", ""): "{at} records who tried it: {hacker}.",
    ("secret roll", "fake shell"): "GM only: the hack of {at} leads into a fake shell.",
    ("shock", "burned"): "A shock grid on {at} burns {hacker} for {damage} damage.",
    (
        "shock",
        "felled",
    ): "A shock grid on {at} burns {hacker} for {damage} damage, and that is that.",
    ("shock", "stunned"): "A shock grid on {at} stuns {hacker} for a round.",
    ("shock", "warned"): "A shock grid on {at} gives {hacker} a warning jolt.",
    ("shut off", ""): "The time-switch shuts {at} down.",
    ("stealth", "detected"): "{at} detects {hacker}.",
    ("stealth", "unseen"): "{tool} hides {hacker} from {at}.",
    ("stopped", "caught"): "The alarm is answered, and {hacker} is caught.",
    ("stopped", "out of time"): "Time runs out.",
    ("summoned", ""): "The computer summons {at}.",
    ("under way", ""): "{hacker} sets out to {step}, which will take more than this turn.",
    ("unlocked", ""): "The lockout on {at} ends.",
}
_WOUNDS = {"scratch": "a scratch", "critical": "a fatal wound"}


def span(seconds: int) -> str:
    """`18 seconds`, `6 minutes`, `2 hours 30 minutes`."""
    hours, rest = divmod(seconds, 3600)
    parts = zip((hours, *divmod(rest, 60)), ("hour", "minute", "second"), strict=True)
    return " ".join(counted(count, unit) for count, unit in parts if count) or "no time"


def sentence(event: Event) -> str:
    """What an event of one of the `KINDS` says. Some say nothing."""
    if event.event in _TOLD:
        return _TOLD[event.event](event)
    length = span(60 * event.facts.get("minutes", 0))
    return _PLAIN.get((event.event, event.result), "").format(**event.facts, length=length)


def working(event: Event) -> list[str]:
    """How a target was reached, where the dice's own record does not show it."""
    facts = event.facts
    if "target" in facts and "working" in facts:
        total = written_sum("", facts["working"])
        total = f"({total}) x {facts['percent']}%" if "percent" in facts else total
        return [f"{total} = {facts['target']} or less; rolled {facts['rolled']}"]
    if "dice" in facts and "difficulty" in facts:
        untrained = ", untrained" if facts["untrained"] else ""
        return [f"{facts['dice']}{untrained} against a difficulty of {facts['difficulty']}"]
    if event.event == "save":
        return [f"{facts['save']} save: {facts['total']} against {facts['dc']}"]
    return []


def situation(state: Json) -> list[str]:
    """Where a hacker stands, from the intruder's entry in a state."""
    inside = [f"{computer} ({level})" for computer, level in state["access"].items()]
    rows = {
        "Access": inside,
        "Past": state["passed"] + state["admitted"],
        "Loaded": state["loaded"],
        "Hunted by": [name for name in state["hunting"] if name not in state["disabled"]],
        "Locked out of": state["locked"],
        "Copied": state["copied"],
    }
    lines = [f"At {state['terminal']}, with {span(state['clock'])} gone."]
    return lines + [f"{label}: {listed(items)}." for label, items in rows.items() if items]


def _attempt(event: Event) -> str:
    facts = event.facts
    does, to_do = _ACTS.get(facts["act"], ("manages to {step}", "{step}"))
    deed = (does if event.result == "success" else f"fails to {to_do}").format(**facts)
    took = f" ({span(facts['seconds'])})" if facts["seconds"] >= 15 else ""
    manner = next((f", taking {n}" for n in (10, 20) if facts["step"].endswith(f"taking {n}")), "")
    return " ".join([f"{facts['hacker']} {deed}{manner}{took}{_outcome(facts)}.", *_asides(facts)])


def _outcome(facts: Json) -> str:
    if facts["act"] == "activate":
        return f", which offers {listed(facts['shown'])}" if facts.get("shown") else ""
    if "shown" in facts:
        return f": {'; '.join(facts['shown']) or 'nothing'}"
    if "breach" in facts:
        return f", by {facts['breach']}"
    if "bonus" in facts:
        return f", for +{facts['bonus']}"
    if "minutes" in facts:
        return (
            f", and it is open for {span(60 * facts['minutes']) if facts['minutes'] else 'a round'}"
        )
    if "damage" in facts:
        rest = f"leaving {facts['left']}" if facts["left"] else "and it de-rezzes"
        return f" with {facts['tool']} for {facts['damage']} damage, {rest}"
    return ", and finds nothing amiss" if facts["act"] == "detect" and "shell" not in facts else ""


def _asides(facts: Json) -> list[str]:
    asides = {
        "shell": "All that it had shown so far was a fake shell.",
        "root": "The hack is good enough to give root.",
        "passwords": f"It gives away the password of {listed(facts.get('passwords', ()))}.",
        "voided": f"The {listed(facts.get('voided', ()))} will not work again.",
        "destroyed": "The botched repair destroys it.",
        "complication": "The wild die brings a complication.",
    }
    return [text for key, text in asides.items() if facts.get(key)]


def _ice_attack(event: Event) -> str:
    facts = event.facts
    ice, hacker, shield = facts["at"], facts["hacker"], facts["tool"]
    if event.result == "miss":
        return f"{ice} attacks {hacker}, and misses."
    if not shield:
        return f"{ice} finds {hacker} undefended, and throws them out of the net."
    fate = f"leaving {facts['left']}" if facts["left"] else "destroying it"
    out = f" {hacker} is thrown out of the net." if event.result == "ejected" else ""
    return f"{ice} hits {shield} for {facts['damage']} damage, {fate}.{out}"


def _head_hit(event: Event) -> str:
    facts, wound = event.facts, _WOUNDS.get(event.result, f"a {event.result} wound")
    after = ", and a stunning one" if facts["stunned"] else ""
    return f"The cyberdeck puts {facts['damage']} into {facts['hacker']}'s head: {wound}{after}."


def _alarm(event: Event) -> str:
    whom = f" to {event.facts['notifies']}" if event.facts["notifies"] else ""
    return f"{event.facts['at']} sends a silent alarm{whom}."


_TOLD: dict[str, Callable[[Event], str]] = {
    "attempt": _attempt,
    "alarm": _alarm,
    "head hit": _head_hit,
    "ice attack": _ice_attack,
    "wipe": lambda event: f"{event.facts['at']} wipes {listed(event.facts['data'])}.",
}

KINDS = frozenset({*_TOLD, *(kind for kind, _ in _PLAIN), "save", "leaves"})
