"""The real `ewar serve`, on loopback.

`served` is one server for a module, `app` empties its folder for each test, and `visit` opens
its pages in Chromium.
"""

import json
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from support.browser import LAPTOP

# Firefox's own reports include errors that the page has dealt with, and every aborted request.
_TELL_UNCAUGHT = """for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (it) => setTimeout(() =>
        it.defaultPrevented || console.error(`Not caught: ${it.reason ?? it.message}`)));
}"""
_ALARM = re.compile("Not caught|Content.Security")
PLAYERS_AT = "127.0.0.2"
"""Loopback too. It stands in for this machine's address on the local network."""


class App:
    def __init__(self, folder, process):
        self.folder, self.process = Path(folder), process
        self.link = process.stdout.readline().strip()
        self.origin, _, self.token = self.link.partition("/?token=")
        self.http = self.client(Authorization=f"Bearer {self.token}")

    def client(self, **headers):
        return httpx.Client(base_url=self.origin, headers=headers, trust_env=False, timeout=60)

    def write(self, file, text):
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_bytes(text.encode())

    def read(self, file):
        return (self.folder / file).read_bytes().decode()

    def call(self, path, /, **asked):
        answer = self.http.post(path, json=asked)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def events(self, path, /, **asked):
        """A job's events as they come, each as its kind and its data."""
        with self.http.stream("POST", path, json=asked) as answer:
            assert answer.status_code == 200, answer.read()
            lines = (line.partition(": ")[2] for line in answer.iter_lines() if line)
            yield from ((kind, json.loads(next(lines))) for kind in lines)

    def job(self, path, /, **asked):
        *_, (kind, data) = self.events(path, **asked)
        assert kind == "done", data
        return data

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(20)


@contextmanager
def serving(folder, port=0):
    command = [
        sys.executable,
        "-P",
        "-m",
        "ewar",
        "serve",
        folder,
        f"--port={port}",
        "--no-browser",
        f"--players-at={PLAYERS_AT}",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        app = App(folder, process)
        try:
            yield app
        finally:
            app.http.close()
            app.stop()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("gm") / "campaign") as app:
        yield app


@pytest.fixture
def app(served):
    for path in served.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    return served


@pytest.fixture
def visit(app, browser):
    """Opens a page as the GM. Its tabs share one browser's storage.

    The test fails if a script throws, a file is missing, or anything is asked of another origin.
    """
    troubles = []
    context = browser.new_context()
    context.set_default_timeout(20_000)
    context.request.get(app.link, max_redirects=0)
    context.add_init_script(_TELL_UNCAUGHT)
    context.on("request", lambda it: it.url.startswith(app.origin) or troubles.append(it.url))
    context.on(
        "response", lambda it: (it.status == 404 or it.status >= 500) and troubles.append(it.url)
    )
    context.on("console", lambda it: _ALARM.search(it.text) and troubles.append(it.text))

    def opened(path, *, width=LAPTOP, dark=False):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(app.origin + path)
        return page

    yield opened
    context.close()
    assert not troubles, troubles
