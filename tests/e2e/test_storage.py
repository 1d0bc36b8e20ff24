import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.actions import has_board, open_with, press, shows, stored

FORMAT_1 = Path(__file__).with_name("backup-1.json")
FORMAT_2 = Path(__file__).with_name("backup-2.json")
"""Every kind of record as two releases stored it. Each later one must open them as they are."""


def test_the_first_format_opens_whole_and_is_exported_again(new_page, site):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-02T12:00:00Z")
    page.goto(site + "#/settings")
    page.get_by_label("Import").set_input_files(FORMAT_1)
    shows(page, "2 games, 2 added answers and 1 word list")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    with page.expect_download() as download:
        press(page, "Export")
    exported = json.loads(download.value.path().read_bytes())
    exported["records"]["lists/d"]["data"].pop("keys", None)  # The solver adds its keyboard.
    assert exported == json.loads(FORMAT_1.read_bytes())
    page.goto(site + "#/solve")
    has_board(page, "crane:BYBBG")
    expect(page.get_by_role("textbox", name="So far: P U")).to_be_attached()


def test_the_second_format_opens_whole_and_is_exported_again(new_page, site):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-12-31T12:00:00Z")
    page.goto(site + "#/settings")
    page.get_by_label("Import").set_input_files(FORMAT_2)
    shows(page, "4 games, 2 added answers and 1 word list")
    with page.expect_download() as download:
        press(page, "Export")
    exported, released = (
        json.loads(path.read_bytes()) for path in (download.value.path(), FORMAT_2)
    )
    assert exported == released
    page.goto(site + "#/solve")
    has_board(page, "crane:BBBBB")
    expect(page.get_by_role("textbox", name="Guess 2 of 7. So far: M O")).to_be_attached()
    page.goto(site + "#/boards?id=myb67syw3ovtw0")
    has_board(page, "crane:BBBYB")
    page.goto(site + "#/practice?id=myb67mpug64pny")
    has_board(page, "slate:BBYBY")
    page.keyboard.type("waver\n")
    shows(page, "Solved in 2")
    page.goto(site + "#/friends")
    shows(page, "Ann")
    page.goto(site + "#/review")
    shows(page, "MOUND 3/6")


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"version": 1, "sav', "damaged"), ('{"version": 99, "saved": 1, "data": 0}', "newer Serai")],
)
def test_what_cannot_be_read_is_reported_and_never_overwritten(page, site, text, message):
    page.add_init_script(f"localStorage['serai:board/open'] ??= {json.dumps(text)}")
    open_with(page, site)
    shows(page, message)
    page.keyboard.type("cranebybbg")
    shows(page, "40 words left")
    assert page.evaluate("localStorage['serai:board/open']") == text


def test_full_storage_is_reported_and_the_solver_still_works(page, site):
    open_with(page, site)
    page.evaluate(
        """() => {
          for (let size = 1 << 22, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size >>= 1 }
          }
        }"""
    )
    page.keyboard.type("cranebybbg")
    shows(page, "Storage is full")
    shows(page, "40 words left")


def test_blocked_storage_is_reported_and_the_solver_still_works(page, site):
    page.add_init_script(
        """Object.defineProperty(self, 'localStorage', {
          get() { throw new DOMException('Access is denied.', 'SecurityError') }
        })"""
    )
    page.goto(site)
    shows(page, "blocks storage")
    page.keyboard.type("cranebybbg")
    press(page, "How many?")
    shows(page, " likely words")


def test_two_tabs_play_one_game(page, site):
    open_with(page, site)
    page.keyboard.type("cranebybbg")
    other = page.context.new_page()
    other.goto(site)
    has_board(other, "crane:BYBBG")
    other.keyboard.type("moistbbbgb")
    page.bring_to_front()
    has_board(page, "crane:BYBBG moist:BBBGB")
    page.keyboard.type("purse\n")
    has_board(other, "crane:BYBBG moist:BBBGB purse:BBYGG")
    assert stored(page, "turns") == [["crane:BYBBG", "moist:BBBGB", "purse:BBYGG"]]


def test_a_file_that_is_no_backup_changes_nothing(page, site):
    page.goto(site + "#/settings")
    file = {"name": "<i>notes.json", "mimeType": "application/json", "buffer": b"[1, 2]"}
    page.get_by_label("Import").set_input_files(file)
    shows(page, "<i>notes.json is not a Serai backup")
    assert page.evaluate("localStorage.length") == 0


def test_a_second_game_asks_the_browser_to_keep_the_data(page, site):
    page.add_init_script("navigator.storage.persist = async () => (self.asked = true)")
    open_with(page, site)
    page.keyboard.type("crane\n")
    assert not page.evaluate("self.asked")
    press(page, "New game")
    page.keyboard.type("slate\n")
    assert page.evaluate("self.asked")
