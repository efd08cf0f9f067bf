"""Planted secrets are in nothing that the command line gives to a side."""

from pathlib import Path

import pytest

import ewar
from support.fights import scenario_of
from support.replays import slugfest

NETWORK = {
    "terminals": [{"name": "Hushdesk", "to": ["Hushhost"], "location": "Hushroom"}],
    "computers": [
        {
            "name": "Hushhost",
            "programs": [
                {"name": "Hushgate", "type": "security"},
                {"name": "Hushstore", "type": "information storage", "data": ["Hushfile"]},
            ],
        }
    ],
}
RIG = {"case": "Standard", "processors": ["NovaII"], "memory": "6D"}


def given_to(ewar_cli, side, ships=True):
    """All that is printed or written for a side, from r.jsonl."""
    jobs = [("show", "--json"), ("show", "-v"), ("html", "--out", f"{side}/page.html")]
    jobs += [("ships", "--out", side, "--json")] * ships
    printed = [ewar_cli("replay", job, "r.jsonl", "--side", side, *rest) for job, *rest in jobs]
    assert [(code, err) for code, _, err in printed] == [(0, "")] * len(jobs)
    written = [path.read_text(encoding="utf-8") for path in Path(side).iterdir()]
    return "".join([*[out for _, out, _ in printed], *written])


def test_an_enemy_s_rig_network_and_scripted_orders_stay_secret(ewar_cli):
    blue = {"computer": {"model": 3, "rig": [RIG]}, "network": NETWORK}
    orders = [{"turn": turn, "ship": "Blue", "order": "open 2"} for turn in (1, 40)]
    ewar.run(scenario_of(slugfest(blue=blue, orders=orders)), seed=1, replay="r.jsonl")
    whole, own = Path("r.jsonl").read_text(encoding="utf-8"), given_to(ewar_cli, "Blues")
    enemys = given_to(ewar_cli, "Reds")
    for secret in ("NovaII", "Hushdesk", "Hushgate", "Hushfile", "open 2"):
        assert (secret in whole, secret in own, secret in enemys) == (True, True, False), secret
    assert "Hush" not in enemys
    assert '"turn":40,' in whole
    assert '"turn":40,' not in (own + enemys).replace(" ", "")


@pytest.mark.parametrize(
    ("side", "secrets"),
    [("intruder", ["Samurai", "Accounts", "Hushguard"]), ("defender", ["Decryptor", "give up"])],
)
def test_each_party_to_a_hack_keeps_what_never_showed(ewar_cli, side, secrets):
    changes = [
        "network.computers.Bank.countermeasures=[{type: alarm, notifies: Hushguard}]",
        "steps=[give up]",
    ]
    ewar.run("efate-bank", seed=1, changes=changes, replay="r.jsonl")
    whole, given = Path("r.jsonl").read_text(encoding="utf-8"), given_to(ewar_cli, side, False)
    assert [(it in whole, it in given) for it in secrets] == [(True, False)] * len(secrets)
