"""Who gets to the table, by which way, and for how long."""

import os
import re
import shutil
import socket

import pytest

from ewar.limits import MOST_GUESTS
from support.guests import Caller, Player, eventually, invitation, lay
from support.server import PLAYERS_AT, serving

TUNNEL = "table.example.test"


def port_of(app):
    return int(app.origin.rpartition(":")[2])


def listens_for_players(app):
    with socket.socket() as probe:
        return probe.connect_ex((PLAYERS_AT, port_of(app))) == 0


def test_the_network_is_opened_by_an_invitation_and_closed_with_the_table(app):
    lay(app)
    assert app.http.get("/table").status_code == 200
    assert not listens_for_players(app)
    link = invitation(app)
    assert link.startswith(f"http://{PLAYERS_AT}:{port_of(app)}/seat?token=")
    player = Player(link, "Wren").follow()
    app.call("/api/table/clear")
    eventually(lambda: not player.reader.is_alive())
    assert "no longer leads to the table" in player.panels["faults"][0]["message"]
    assert not listens_for_players(app)


def test_only_an_address_on_offer_is_opened(app):
    lay(app)
    refused = app.http.post("/api/table/ways-in", json={"address": "127.0.0.3"})
    assert (refused.status_code, "not at 127.0.0.3" in refused.text) == (422, True)


def test_the_gm_s_token_is_no_good_at_the_players_entrance(app):
    lay(app)
    impostor = Caller(f"{invitation(app).partition('=')[0]}={app.token}")
    assert impostor.get("/").status_code == 401
    assert impostor.post("/api/files/list").status_code == 401


def test_no_guest_and_no_invitation_reaches_any_route_of_the_gm_s(app):
    lay(app)
    link = invitation(app)
    posts = app.http.get("/api/openapi.json").json()["paths"]
    pages = re.findall(r'<a href="(/\w*)"', app.http.get("/table").text)
    pages += ["/table/shared", "/api/openapi.json", "/edit?file=encounter.yaml"]
    assert {"/", "/table", "/review"} < set(pages)
    for caller, open_to_it in (
        (Caller(link), {"/api/seat/join"}),
        (Player(link, "Wren"), {it for it in posts if "/seat/" in it} - {"/api/seat/join"}),
    ):
        for origin in (caller.origin, app.origin):
            caller.origin = origin
            assert {caller.post(it).status_code for it in posts.keys() - open_to_it} == {403}
            assert {caller.get(page).status_code for page in pages} == {403}
        assert str(app.folder) not in str(caller.heard)


def test_an_invitation_is_to_one_side_and_a_seat_is_one_person_s(app):
    lay(app)
    first, second = Player(invitation(app), "Wren"), Player(invitation(app))
    for key, name in app.call("/api/table/station")["places"].items():
        if name in ("Wren", "Red Jackal", "Raiders"):
            assert second.post("/api/seat/take", place=key).status_code == 422
    assert "seat" not in second.station()
    assert first.station()["seat"]["name"] == "Wren"
    assert "Red Jackal" in Player(invitation(app, "Raiders")).station()["places"].values()


def test_the_gm_moves_a_player_to_any_side_or_removes_them(app):
    lay(app)
    link = invitation(app)
    player = Player(link, "Wren").follow()
    table = app.call("/api/table/station")
    (number,) = map(int, table["guests"])
    jackal = next(key for key, name in table["places"].items() if name == "Red Jackal")
    app.call("/api/table/move", guest=number, place=jackal)
    eventually(lambda: "Red Jackal" in player.panels["who"])
    assert player.station()["seat"]["side"] == "Raiders"

    app.call("/api/table/remove", guest=number)
    eventually(lambda: not player.reader.is_alive())
    assert player.post("/api/seat/station").status_code == 410
    assert Caller(link).post("/api/seat/join").status_code == 410
    assert Player(invitation(app), "Wren").station()["seat"]["name"] == "Wren"


def test_players_keep_their_characters_for_the_next_game(app):
    first = lay(app)
    player = Player(invitation(app), "Wren")
    assert app.call("/api/table/lay", file="encounter.yaml")["file"] != first
    assert player.station()["seat"]["name"] == "Wren"
    app.call("/api/table/lay", file="efate-bank")
    assert player.station() == {"places": {}, "begun": False}
    invitation(app)
    assert list(player.station()["places"].values()) == ["Ilo"]


def test_those_who_never_sat_down_cannot_fill_the_table(app):
    lay(app)
    link = invitation(app)
    seated = Player(link, "Wren")
    for _ in range(MOST_GUESTS):
        Player(link)
    assert seated.station()["seat"]["name"] == "Wren"
    for _ in range(MOST_GUESTS - 1):
        Player(link, "screen")
    assert f"limit of {MOST_GUESTS}" in Caller(link).post("/api/seat/join").text


@pytest.mark.parametrize("keeps_its_name", [True, False])
def test_a_tunnel_lets_players_in_once_the_gm_names_it(app, keeps_its_name):
    """The requests are those that a tunnel would hand to ewar's port."""
    lay(app)
    through = {"Origin": f"https://{TUNNEL}"} | ({"Host": TUNNEL} if keeps_its_name else {})
    app.call("/api/table/ways-in", tunnel=f" HTTPS://{TUNNEL}/ ")
    link = invitation(app)
    assert link.startswith(f"https://{TUNNEL}/seat?token=")
    assert not listens_for_players(app)
    player = Player(link.replace(f"https://{TUNNEL}", app.origin), "Wren", **through).follow()
    assert "Wren" in player.panels["who"]
    assert app.http.post("/api/files/list", json={}, headers=through).status_code == 401

    app.call("/api/table/ways-in")
    eventually(lambda: not player.reader.is_alive())
    assert player.post("/api/seat/station").status_code in (403, 421)


def test_a_seat_outlasts_a_kill_but_no_file_or_copy_or_later_day_has_it(tmp_path):
    folder = tmp_path / "campaign"
    with serving(folder) as app:
        lay(app)
        link = invitation(app)
        player = Player(link, "Ysolde Marr")
        app.call("/api/table/begin")
        before, port = player.station(), port_of(app)
        app.process.kill()
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    for token in (player.token, Caller(link).token, app.token):
        assert token.encode() not in stored

    with serving(folder, port) as app:
        assert "still invited" in "".join(app.process.stdout.readline() for _ in range(2))
        assert player.station() == before

    shutil.copytree(folder, tmp_path / "copy")
    os.utime(folder / ".table.json", (0, 0))
    player.origin = app.origin
    for other in (tmp_path / "copy", folder):
        with serving(other, port) as app:
            assert player.post("/api/seat/station").status_code == 410
            assert not listens_for_players(app)
