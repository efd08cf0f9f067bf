"""What a side did not know is absent from its page."""

import json

import pytest
from hypothesis import given

import ewar
from ewar.replay.format.jsonl import parse
from support.fights import scenario_of
from support.fleets import encounters, seeds
from support.replays import as_lines, as_text, battles, played, slugfest
from support.viewer import reel_of, refitted_network

SEED = 918273645


def duel(**blue):
    return ewar.run(scenario_of(slugfest(blue=blue)), seed=SEED).replay


SECRETIVE = {
    "note": "a Zhodani spy is aboard",
    "computer": {
        "model": 3,
        "software": ["Intrusion/2"],
        "viruses": [{"name": "Nightshade", "tl": 9, "strength": 2, "tasks": ["damage bridge"]}],
        "rig": {"case": "Standard", "processors": ["NovaII"], "memory": "17D"},
    },
}


def test_the_gm_s_page_has_what_a_side_s_lacks():
    replay = duel(**SECRETIVE)
    gms, reds = ewar.replay_page(replay, battles=2), ewar.replay_page(replay, side="Reds")
    for secret in (
        *(str(SEED), "Nightshade", "Intrusion/2", "NovaII", "17D", "Blue, attack"),
        *("Chance of winning", "<h3>Blues</h3>", "add up"),
    ):
        assert secret in gms
        assert secret not in reds
    assert "<h3>Reds</h3>" in reds


def test_battles_that_differ_only_in_secrets_give_a_side_the_same_file():
    plain = duel(computer={"model": 3})
    assert ewar.replay_page(duel(**SECRETIVE), side="Reds") == ewar.replay_page(plain, side="Reds")


def test_a_side_is_told_that_a_replay_fails_but_not_why():
    lines = as_lines(duel(**SECRETIVE))
    lines[0]["ships"][1]["computer"]["rig"]["memory"] = "77D"
    tampered = parse(as_text(lines))
    assert "Blue&#39;s rig" in ewar.replay_page(tampered)
    reds = ewar.replay_page(tampered, side="Reds")
    assert "Does not verify" in reds
    assert "s rig:" not in reds
    assert "77D" not in reds


def test_an_intruder_s_page_has_only_the_parts_that_were_found():
    replay = played("efate-bank", 1, "turn_limit=1")
    known = replay.last_state()["ships"]["Ilo"]["seen"]
    page = ewar.replay_page(replay, side="intruder")
    assert "Bank/Codegate" in page
    assert "alarm on Bank" not in page
    for part in ("Watchdog", "Accounts", "Samurai"):
        assert part in ewar.replay_page(replay, battles=0)
        assert (part in page) == (f"Bank/{part}" in known)


def test_a_fake_shell_looks_real_on_its_victim_s_page():
    fooled = next(
        replay
        for replay in (played("organizer-hack", seed) for seed in range(200))
        if "fake shell" in replay.outcome["detail"]
    )
    assert '["fake shell", "setback"]' in json.dumps(reel_of(ewar.replay_page(fooled, battles=0)))
    page = ewar.replay_page(fooled, side="intruder")
    assert "Victory for the intruder" in page
    for secret in ("fake shell on", '"fake shell"', "fooled", "GM only"):
        assert secret not in page


@pytest.mark.parametrize("side", ["Travellers", "Zhodani"])
def test_a_ship_s_network_is_secret_until_it_is_entered(side):
    page = ewar.replay_page(
        played("behind-the-firewall", 1, "range=Distant", "turn_limit=1"), side=side
    )
    assert ("Sentinel" in page) == (side == "Zhodani")


@battles(0.15)
@given(encounters("random", "standard"), seeds)
def test_any_side_s_page_shows_only_ships_and_rolls_that_it_saw(data, seed):
    scenario = scenario_of(data | {"note": "GM's eyes", "turn_limit": min(data["turn_limit"], 4)})
    replay = ewar.run(scenario, seed=seed).replay
    assert reel_of(ewar.replay_page(replay, battles=1))["frames"][-1]["turn"] == replay.turns
    side = next(iter(scenario.sides))
    page = ewar.replay_page(replay, side=side)
    reel = reel_of(page)
    assert "s eyes" not in page
    joined = {ship["name"] for ship in replay.outcome["ships"] if ship["joined"]}
    assert {ship["name"] for ship in reel["ships"]} <= joined
    enemies = {name for name, it in scenario.sides.items() if not it.allies} - {side}
    enemies -= {ally for it in scenario.sides.values() for ally in it.allies}
    rollers = tuple(f"{ship['name']}, " for ship in reel["ships"] if ship["side"] in enemies)
    entries = [entry for frame in reel["frames"] for entry in frame["entries"]]
    assert not any(line[0].startswith(rollers) for it in entries for line in it["working"])


def test_a_branch_s_page_has_an_enemy_s_network_as_it_was_found():
    replay, turn = refitted_network()
    assert "Spy List" not in ewar.replay_page(replay, side="Travellers")
    theirs = reel_of(ewar.replay_page(replay, side="Travellers"))["networks"]
    assert '"level": 9' not in json.dumps(theirs)
    own = reel_of(ewar.replay_page(replay, side="Zhodani"))["networks"]
    assert [(it["since"], "Spy List" in json.dumps(it)) for it in own] == [(1, False), (turn, True)]
