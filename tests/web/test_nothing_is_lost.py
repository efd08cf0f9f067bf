"""Edits, files and comments all survive a reload, a second tab, a deletion and a stopped server."""

from playwright.sync_api import expect

from ewar.web.campaign.store import digest
from support.browser import by_keyboard, in_both_browsers, retype
from support.server import serving

KESTREL = "# Won at cards\r\nuse: scout\r\nname: Kestrel\r\narmour: 2   # patched\r\n"
EDITOR = "/edit?file=kestrel.yaml"


def change(page, label, value):
    retype(page.get_by_label(label, exact=True), value)
    page.keyboard.press("Tab")
    expect(page.locator("#standing")).to_have_text("Not saved")


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()


@in_both_browsers
def test_unsaved_edits_outlast_a_reload_and_the_tab_and_comments_outlast_saving(visit, app):
    app.write("kestrel.yaml", KESTREL)
    page = visit(EDITOR)
    change(page, "Armour", "6")
    page.reload()
    expect(page.get_by_label("Armour", exact=True)).to_have_value("6")
    page.close()
    page = visit("/ships")
    expect(page.get_by_text("Unsaved edits")).to_be_visible()
    page.get_by_role("link", name="Kestrel").click()
    expect(page.locator("#standing")).to_have_text("Not saved")
    assert app.read("kestrel.yaml") == KESTREL
    save(page)
    expect(page.locator("#standing")).to_have_text("Saved")
    assert app.read("kestrel.yaml") == KESTREL.replace("2 ", "6 ")


@in_both_browsers
def test_a_change_made_elsewhere_is_shown_before_anything_replaces_it(visit, app):
    app.write("kestrel.yaml", KESTREL)
    first, second = visit(EDITOR), visit(EDITOR)
    change(first, "Armour", "6")
    change(second, "Thrust", "5")
    save(second)
    expect(second.locator("#standing")).to_have_text("Saved")
    save(first)
    expect(first.locator(".differences del")).to_contain_text(["armour: 2", "thrust: 5"])
    app.write("kestrel.yaml", KESTREL + "jump: 1\r\n")
    first.get_by_role("button", name="Replace it with mine").click()
    expect(first.locator(".differences del")).to_contain_text(["jump: 1"])
    first.get_by_role("button", name="Keep both").click()
    first.wait_for_url("**/edit?file=kestrel-copy.yaml")
    assert "jump: 1" in app.read("kestrel.yaml")
    assert "armour: 6" in app.read("kestrel-copy.yaml")


def test_a_closed_tab_s_edits_outlast_another_tab_s_save(visit, app):
    app.write("kestrel.yaml", KESTREL)
    first, second = visit(EDITOR), visit(EDITOR)
    change(second, "Thrust", "5")
    second.close()
    change(first, "Armour", "6")
    save(first)
    expect(first.locator("#standing")).to_have_text("Saved")
    third = visit(EDITOR)
    expect(third.get_by_label("Thrust", exact=True)).to_have_value("5")
    expect(third.locator("#changed")).to_be_visible()


@in_both_browsers
def test_a_deletion_is_undone_even_after_its_name_is_taken(visit, app):
    app.write("kestrel.yaml", KESTREL)
    page = visit(EDITOR)
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("kestrel.yaml was deleted")).to_be_visible()
    app.write("kestrel.yaml", "tons: 100")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="Kestrel", exact=True)).to_be_visible()
    assert (app.read("kestrel.yaml"), app.read("kestrel-2.yaml")) == ("tons: 100", KESTREL)


@in_both_browsers
def test_a_file_in_another_encoding_is_read_as_the_gm_says_and_its_bytes_are_kept(visit, app):
    text = "name: Ren\xe9e\ntons: 100\n"
    (app.folder / "old.yaml").write_bytes(text.encode("mac_roman"))
    page = visit("/")
    page.locator("#faulty").get_by_role("link").click()
    page.get_by_role("radio", name="Ren\xe9e").press("Space")
    by_keyboard(page, "button", "Save it that way")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Ren\xe9e")
    assert app.read("old.yaml") == text
    assert next(app.folder.glob(".trash/*/old.yaml")).read_bytes() == text.encode("mac_roman")


def test_a_file_that_has_changed_since_its_readings_were_shown_is_left_alone(app):
    (app.folder / "old.yaml").write_bytes(b"name: Ren\xe9e")
    asked = {"file": "old.yaml", "encoding": "cp1252", "version": digest(b"name: Zo\xeb")}
    assert app.http.post("/api/files/recode", json=asked).status_code == 409
    assert (app.folder / "old.yaml").read_bytes() == b"name: Ren\xe9e"


@in_both_browsers
def test_a_file_that_cannot_be_read_is_listed_and_mended_as_text(visit, app):
    app.write("old.yaml", "name: Ren\xe9e\ntons: 100\n\tarmour: 2\n")
    page = visit("/")
    page.locator("#faulty").get_by_role("link").click()
    page.get_by_role("link", name="indented with a tab").click()
    page.keyboard.type("armour: 2")
    expect(page.locator("#checks")).to_contain_text("Ready to use")
    save(page)
    expect(page.locator("#standing")).to_have_text("Saved")
    assert app.read("old.yaml") == "name: Ren\xe9e\ntons: 100\narmour: 2\n"


@in_both_browsers
def test_a_stopped_server_is_said_to_be_so_and_no_edit_goes_with_it(browser, tmp_path):
    (tmp_path / "kestrel.yaml").write_text("tons: 100\n")
    page = browser.new_page()
    with serving(tmp_path) as app:
        page.goto(app.link)
        page.goto(app.origin + EDITOR)
        expect(page.locator("#standing")).to_have_text("Saved")
    assert app.process.returncode == 0
    retype(page.get_by_label("Armour", exact=True), "6")
    expect(page.get_by_role("alert")).to_contain_text("ewar has stopped")
    with serving(tmp_path, app.origin.rpartition(":")[2]) as app:
        page.goto(app.link)
        page.goto(app.origin + EDITOR)
        expect(page.get_by_label("Armour", exact=True)).to_have_value("6")
    page.close()


@in_both_browsers
def test_a_save_that_fails_says_so(visit, app):
    app.write("a.yaml", "tons: 100\n")
    page = visit("/edit?file=a.yaml")
    full = {"faults": [{"message": "the disk is full", "file": "a.yaml", "line": 0}]}
    page.route("**/api/files/save", lambda it: it.fulfill(status=422, json=full))
    retype(page.get_by_label("Armour", exact=True), "3")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#notices")).to_contain_text("he disk is full")
    expect(page.locator("#standing")).to_have_text("Not saved")
