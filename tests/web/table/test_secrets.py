"""Over generated games, no seat is sent what its side does not know, or can act for another."""

import json
import os
import re
from random import Random

import pytest

import ewar
from ewar.replay.format.jsonl import to_text
from support.fleets import Shipyard
from support.guests import Caller, Player, eventually, invitation, lay

GAMES = int(os.environ.get("EWAR_TABLE_GAMES", "3"))
SEED = 7_364_019_285_512
SIDES = ("Reds", "Blues")
MOST_INPUTS = 25


def planted(random):
    """An encounter, and the words that only each side, or only the GM, starts out knowing."""
    encounter = Shipyard(random).encounter(["stand-and-fire", "random"], 2)
    secrets = {side: [] for side in (*SIDES, "GM")}

    def word(keeper):
        secrets[keeper].append(f"Zq{random.getrandbits(32):08x}")
        return secrets[keeper][-1]

    for name, side in encounter["sides"].items():
        late = {"turn": 50, "ships": [{"use": "scout", "name": word(name)}]}
        side["reinforcements"] = [*side.get("reinforcements", ()), late]
        for ship in side["ships"]:
            ship["note"] = word("GM")
            ship["computer"]["data"] = [*ship["computer"].get("data", ()), word(name)]
            ship["crew"]["members"].append(
                {"name": word(name), "post": "gunner", "note": word("GM")}
            )
            virus = {"name": word(name), "tl": 9, "strength": 1, "tasks": ["damage bridge"]}
            ship["computer"]["viruses"].append(virus)
    return encounter | {"name": "Generated", "note": word("GM")}, secrets, word


@pytest.mark.parametrize("number", range(GAMES))
def test_nothing_leaks_and_nobody_acts_for_another(app, number):
    random = Random(number)
    encounter, secrets, word = planted(random)
    file = app.folder / lay(app, json.dumps(encounter), SEED + number)
    seated = {
        side: [
            Player(invitation(app, side), place).follow()
            for place in (side, encounter["sides"][side]["ships"][0]["crew"]["members"][-1]["name"])
        ]
        for side in SIDES
    }
    players = [player for side in SIDES for player in seated[side]]
    screen = Player(invitation(app, "Reds"), "screen")
    screen.heard.clear()  # Whoever set it up chose from Reds' places.
    screen.follow()
    undecided = Player(invitation(app, "Blues")).follow()
    gm = Caller(app.link).follow("/api/table/follow")
    window = Caller(app.link).follow("/api/table/shared")
    app.call("/api/table/begin")
    ship = {"ship": encounter["sides"]["Reds"]["ships"][0]["name"]}
    app.http.post("/api/table/give-dm", json={"to": ship, "value": 1, "reason": word("GM")})
    app.http.post("/api/table/say", json={"text": word("GM")})

    for _ in range(MOST_INPUTS):
        asked = [(it, question) for it in players for question in it.station()["questions"]]
        if not asked:
            break
        player, question = random.choice([it for it in asked if it[1]["due"]] * 3 + asked)
        answer = random.choice([it["name"] for it in question["options"]] or [""])
        before = file.read_bytes()
        other = random.choice([it for it in players if it is not player])
        assert not other.order(question, answer)
        assert screen.post("/api/seat/order", question=question["id"]).status_code == 422
        assert file.read_bytes() == before
        player.post("/api/seat/order", question=question["id"], answer="no such order")
        assert player.order(question, "" if answer == "surrender" else answer)
    app.http.post("/api/table/finish", json=app.call("/api/table/station"))
    for caller in (*players, screen, gm, window):
        eventually(lambda caller=caller: caller.panels["ending"])
    for player in (seated[side][0] for side in SIDES):
        assert player.get("/seat").status_code == player.get("/seat/replay").status_code == 200

    # A secret may come out in play, as when a hacker reads a ship's records.
    known = {side: to_text(ewar.read_replay(file, side=side)) for side in SIDES}
    words = [str(SEED + number), *[it for kept in secrets.values() for it in kept]]
    hidden = {side: [it for it in words if it not in known[side]] for side in SIDES}
    assert {str(SEED + number), *secrets["GM"]} <= {*hidden["Reds"]} & {*hidden["Blues"]}
    assert any(it in str(gm.heard) for it in hidden["Reds"])
    tokens = [it.token for it in (*players, screen, gm)]
    for caller, unknown in [
        *[(player, hidden[side]) for side in SIDES for player in seated[side]],
        (undecided, hidden["Blues"]),
        *[(shared, hidden["Reds"] + hidden["Blues"]) for shared in (screen, window)],
    ]:
        heard = str(caller.heard)
        leaked = [it for it in (*unknown, *tokens) if it in heard and it != caller.token]
        assert [heard[heard.index(it) - 100 :][:200] for it in leaked] == []


def test_games_that_differ_only_in_secrets_look_the_same_from_a_seat(app):
    def screens(secrets):
        blue = {"use": "corsair", "name": "Blue"} | secrets
        sides = {"Reds": ["corsair"], "Blues": {"ships": [blue], "doctrine": "stand-and-fire"}}
        lay(app, json.dumps({"name": "Twins", "range": "Long", "sides": sides}))
        player = Player(invitation(app), "Corsair")
        app.call("/api/table/begin")
        app.call("/api/table/finish-turn", **app.call("/api/table/station"))
        # A question's id is drawn from its seat's, and each guest has a new one.
        return {name: re.sub("[0-9a-f]{18}", "", it) for name, it in player.follow().panels.items()}

    hidden = {"fuel": 77, "stealth": False, "computer.stored": ["Intrusion/1"], "crew.marines": 9}
    assert screens({}) == screens(hidden | {"ammunition": {"sand": 3}, "note": "It is a trap"})


def test_a_hacker_is_sent_only_the_parts_of_the_network_that_they_have_found(app):
    app.call("/api/table/clear")
    file = app.folder / app.call("/api/table/lay", file="efate-bank", seed=1)["file"]
    hacker = Player(invitation(app), "Ilo").follow()
    gm = Caller(app.link).follow("/api/table/follow")
    app.call("/api/table/begin")
    assert hacker.order(hacker.station()["questions"][0])
    hacker.follow()
    seen = ewar.read_replay(file).last_state()["ships"]["Ilo"]["seen"]
    unfound = [part for part in ("Watchdog", "Samurai") if f"Bank/{part}" not in seen]
    assert unfound
    for part in unfound:
        assert (part in str(gm.heard), part in str(hacker.heard)) == (True, False)
