"""`ewar play --seats`: a crew and their GM around one terminal."""

import io
import re
import sys

import pytest

import ewar
from support.seats import HARRIER


@pytest.fixture
def play(ewar_cli, monkeypatch):
    def typed(*lines, options=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{it}\n" for it in lines)))
        fight = (HARRIER, "vs", "corsair", "--set", "Enemy.doctrine=stand-and-fire")
        code, out, _ = ewar_cli("play", *fight, "--seats", "--seed=3", "--replay=g.jsonl", *options)
        assert code == 0
        return " ".join(out.split())

    return typed


def orders(kind):
    choices = [it for it in ewar.read_replay("g.jsonl").events if it.event == "choice"]
    own = [it.facts for it in choices if it.ship == "Harrier"]
    return [facts["order"] for facts in own if facts["decision"] == kind]


def test_a_question_names_its_player_and_each_order_explains_itself(play):
    out = play("hold", "explain line", "line up")
    assert "Mara Okonkwo. How does Harrier spend Thrust 1?" in out
    assert "helps, or hinders, every gunner this turn. 2d6 + Pilot 2 + Dex 1: needs 5" in out
    assert "Mara Okonkwo rolls 2d6, line up." in out


def test_a_player_gives_an_order_ahead_and_takes_it_back(play):
    out = play("Jek: defend", "status", "Jek: pass the salt", "ask Jek", "status", "Sable: hack")
    assert out.count("Orders given: defend (Jek Tarrow).") == 1
    assert "! unknown order 'pass the salt'" in out
    assert "! Sable has nothing to order just now" in out


def test_an_order_given_ahead_is_carried_out(play):
    play("Jek: defend", "turn", options=["--dice=auto"])
    assert orders("gunnery")[0] == "defend"


def test_an_order_given_ahead_may_be_for_always(play):
    assert "Jek Tarrow: defend." in play("Jek: always defend")


def test_a_refusal_on_the_players_screen_names_none_of_the_enemy_s_secrets(play):
    crew = ["--set", "Corsair.crew.members=[{name: Zorblax, post: pilot}]"]
    tries = [
        "check Corsair.Zorblux: Pilot",
        "set Corsair.wounds.x=1",
        "set Corsair.hits.turret 9=1",
    ]
    out = play(*tries, "check Corsair.Pilot: Pilot dex", options=crew)
    refusals = re.findall(r"! (.*?) >", out)
    assert len(refusals) == 3
    assert not re.search(r"Zorblax|\d", " ".join(refusals).replace("9", ""))
    assert "It is rolled in secret" in out


def test_ewar_rolls_for_everyone_once_it_is_told_to(play):
    assert "rolls 2d6" not in play("dice auto", *[""] * 8)


def test_the_gm_referees_on_the_players_screen_and_shows_them_no_secret(play):
    out = play(
        "dm Jek +2 a tip",
        "check Hroth: Mechanic edu 10+",
        "3 4",
        "say Corsair: Heave to!",
        "reinforce Enemy: scout",
        "set Enemy.goal=capture",
        "check Hroth",
        "turn",
        "auto",
    )
    assert "2d6 + Mechanic 2 + Edu 1: needs 7 or more" in out
    assert 'Corsair: "Heave to!"' in out
    assert "Scout joins the battle" in out
    assert "! write it with a colon" in out
    assert (out.count("a tip"), out.count("goal")) == (1, 1)  # As they were typed.
    assert ewar.verify_replay("g.jsonl").standing == "verified"
