"""The forms for the workshop's jobs."""

import html
import re

import pytest
import yaml

from ewar.files.read.field_types import record
from ewar.web.workshop.benches import FORMS, REQUESTS
from support.browser import PHONE, barriers, by_keyboard, in_both_browsers, overflows, tab_to, typed
from support.job_forms import follow, press


@pytest.mark.parametrize("job", REQUESTS)
def test_a_job_s_form_has_each_of_its_options_once_and_in_plain_words(app, job):
    page = app.http.get("/workshop", params={"job": job}).text
    fields = re.findall(r'name="options\.(\w+)', re.sub(r"<template>(?s:.*?)</template>", "", page))
    assert sorted(fields) == sorted(record(REQUESTS[job]).fields)
    words = html.unescape(re.sub(r"<[^>]*>", " ", page.partition("<main")[2]))
    assert re.findall(r"--\w+|\w+_\w+|`", words) == []


def test_every_form_is_of_a_job():
    assert FORMS.keys() == REQUESTS.keys()


@in_both_browsers
def test_a_virus_is_rolled_with_the_table_s_dice_and_kept_by_keyboard(app, visit):
    page = visit("/workshop", width=PHONE)
    by_keyboard(page, "link", "Write a virus")
    typed(page, "Its name", "Wasp")
    typed(page, "What it does", "damage m-drive")
    by_keyboard(page, "button", "Add another: What it does")
    page.keyboard.type("shutdown turret")
    typed(page, "TL of the computers that it attacks", "9")
    tab_to(page, page.get_by_text("Written elsewhere")).press("Enter")
    typed(page, "TL of the writer's computer", "9")
    typed(page, "Skill level", "4")
    typed(page, "Education", "7")
    tab_to(page, page.get_by_text("Use the table's own dice")).press("Enter")
    typed(page, "Their faces", "6,6")
    assert "2d6 (6+6)" in press(page, "Roll it").inner_text()
    assert not overflows(page)
    assert barriers(page) == []
    follow(page, "Save the virus", "/edit")
    tasks = yaml.safe_load(app.read("wasp.yaml"))["virus"]["tasks"]
    assert tasks == ["damage m-drive", "shutdown turret"]


def test_a_fault_is_told_by_its_field_s_label_and_marks_that_field(visit):
    page = visit("/workshop?job=rig")
    program = page.get_by_label("A program to run", exact=True)
    program.fill("Security lots")
    program.press("Enter")
    assert page.inner_text("[data-state=failed] > .job-message").startswith("A program to run: ")
    assert program.get_attribute("aria-invalid") == "true"


def test_the_odds_of_a_hack_are_a_job_too(app):
    found = app.job("/api/workshop", job="frontiers", options={"skill": 2, "level": 1})["found"]
    # Defeating security is 60%, and 10% more for each level of skill over the program's.
    assert found["success"] == "7/10"


def test_an_option_cannot_name_a_file_to_write(app):
    asked = {"job": "rig", "options": {"program": "Security 1D", "out": "rig.yaml"}}
    *_, (kind, _) = app.events("/api/workshop", **asked)
    assert kind == "failed"
    assert not list(app.folder.iterdir())
