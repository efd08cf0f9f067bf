"""Players at the app's table, over HTTP, and a battle for five of them."""

import json
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import httpx

CREW = ["Ysolde Marr", "Tam Okoro", "Wren", "Brannoch", "Captain Adeyemi"]
LONG_ODDS = """\
name: Long Odds
range: Medium
turn_limit: 3
sides:
  Party:
    ships:
      - name: Kestrel
        tons: 400
        armour: 6
        thrust: 3
        jump: 2
        electronics: Advanced
        computer: {model: 3, software: [Intrusion/3, Security/2]}
        turrets: [[beam laser, pulse laser], [datacaster, beam laser]]
        condition: {hits: {j-drive: 1}}
        crew:
          only: true
          members:
            - {name: Ysolde Marr, post: pilot, dex: 10, skills: {Pilot: 2}}
            - {name: Tam Okoro, post: gunner, dex: 9, skills: {Gunner: 2}}
            - {name: Wren, post: datacaster, int: 12, skills: {Computers: 3, Comms: 2, Sensors: 1}}
            - {name: Brannoch, post: [engineer, damage control], skills: {Mechanic: 2}}
            - {name: Captain Adeyemi, post: [captain, sensors], skills: {Tactics: 2, Sensors: 1}}
  Raiders:
    doctrine: stand-and-fire
    ships:
      - use: corsair
        name: Red Jackal
        turrets: [[beam laser], [missile rack]]
        ammunition: {standard missiles: 6}
"""

_HTTP = httpx.Client(trust_env=False, timeout=60, limits=httpx.Limits(max_keepalive_connections=0))


def lay(app, text=LONG_ODDS, seed=5):
    """Put an encounter on an empty table. Gives the game's file."""
    app.call("/api/table/clear")
    app.write("encounter.yaml", text)
    return app.call("/api/table/lay", file="encounter.yaml", seed=seed)["file"]


def invitation(app, side=None):
    return app.call("/api/table/invite", side=side)["links"][0]


class Caller:
    """Whoever has a link. `heard` is all that they have been sent."""

    def __init__(self, link, **headers):
        parts = urlsplit(link)
        self.origin, self.token = f"http://{parts.netloc}", parts.query.removeprefix("token=")
        self.link, self.headers, self.heard = link, headers, []
        self.panels, self.arrivals = {}, []

    def _request(self, path, **more):
        address = f"{self.origin}{path}{'&' if '?' in path else '?'}token={self.token}"
        return {"url": address, "headers": self.headers, **more}

    def _hear(self, answer):
        self.heard.append(f"{answer.headers} {answer.text}")
        return answer

    def get(self, path):
        return self._hear(_HTTP.get(**self._request(path)))

    def post(self, path, /, **asked):
        return self._hear(_HTTP.post(**self._request(path, json=asked)))

    def call(self, path, /, **asked):
        answer = self.post(path, **asked)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def follow(self, path="/api/seat/follow"):
        """Keep `panels` up to date from now on, and note in `arrivals` when each change came."""

        def read():
            with (
                suppress(httpx.HTTPError),
                _HTTP.stream("POST", **self._request(path, json={})) as it,
            ):
                for line in it.iter_lines():
                    self.heard.append(line)
                    if line.startswith("data: ") and (news := json.loads(line[6:])):
                        self.arrivals.append(time.time())
                        self.panels |= news

        self.reader = threading.Thread(target=read, daemon=True)
        self.reader.start()
        eventually(lambda: self.panels)
        return self


class Player(Caller):
    """Joins by an invitation, and takes the place of that name."""

    def __init__(self, invited, place=None, **headers):
        token = Caller(invited, **headers).call("/api/seat/join")["token"]
        super().__init__(f"{invited.partition('=')[0]}={token}", **headers)
        if place:
            keys = {name: key for key, name in self.station()["places"].items()}
            self.call("/api/seat/take", place=keys.get(place, place))

    def station(self):
        return self.call("/api/seat/station")

    def order(self, question, answer=""):
        return self.call("/api/seat/order", question=question["id"], answer=answer)["taken"]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.01)


def due(players):
    """Whom the table is waiting for, and their question. None if it is none of these."""
    asked = ((it, q) for it in players for q in it.station()["questions"] if q["due"])
    return next(asked, None)


def play_until(players, kind):
    """Take every default up to a question of that kind."""
    while (found := due(players))[1]["kind"] != kind:
        assert found[0].order(found[1])
    return found
