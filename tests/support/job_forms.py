"""Driving the app's forms that run jobs."""

import re

import yaml

from support.browser import tab_to

SKIFF = {"tons": 100, "thrust": 2, "turrets": [["beam laser"]]}


def duel(**keys):
    """The text of a quick fight, in which Ana flies for Red."""
    red = SKIFF | {"name": "Kestrel", "crew": {"members": [{"name": "Ana", "post": "pilot"}]}}
    sides = {"Red": {"ships": [red]}, "Blue": {"ships": [SKIFF | {"name": "Shrike"}]}}
    return yaml.safe_dump(
        {"name": "Duel", "range": "Close", "sides": sides} | keys, sort_keys=False
    )


def press(page, button, battles=None):
    """Press a form's button by keyboard, and wait for the job's answer, which is returned."""
    pressed = tab_to(page, page.get_by_role("button", name=button))
    job = pressed.locator("xpath=ancestor::job-form[1]").element_handle()
    if battles:
        also_ask(pressed, battles=battles)
    pressed.press("Enter")
    page.wait_for_function("job => job.dataset.state !== 'running'", arg=job, timeout=90_000)
    assert job.get_attribute("data-state") == "done", job.inner_text()
    return job.query_selector(":scope > .job-answer")


def follow(page, button, address, battles=None):
    """Press a button whose job leads to another page."""
    pressed = tab_to(page, page.get_by_role("button", name=button))
    if battles:
        also_ask(pressed, battles=battles)
    pressed.press("Enter")
    page.wait_for_url(re.compile(address), timeout=90_000)


def also_ask(button, **numbers):
    """Add to what a button's form sends, so that its job is quick."""
    for field in numbers.items():
        button.locator("xpath=ancestor::job-form[1]").evaluate(_ADD_FIELD, field)


_ADD_FIELD = """(job, [name, value]) => {
    job.querySelector(`[name=${name}]`)?.remove();
    const field = { type: "number", name, value, hidden: true };
    job.querySelector("form").append(Object.assign(document.createElement("input"), field));
}"""
