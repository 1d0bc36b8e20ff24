import json
import re

import pytest
from playwright.sync_api import expect

from serai import Turn, clue_for
from tests.e2e.actions import press, saved_offline, shows
from tests.readers.boards import Scene, game

ORIGINAL = {"name": "original", "hard": False, "maxGuesses": 6}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def turns(words, answer=None):
    guesses = words.split()
    return [str(Turn(guess, clue_for(guess, answer or guesses[-1]))) for guess in guesses]


def backup(*games):
    """A file as Export writes it: the original game is chosen, and these games are kept."""
    records = {"settings/game": {"id": "game", "value": ORIGINAL}}
    for day, saved in enumerate(games, 1):
        known = {"id": f"g{day}", "kind": "practice", "date": f"2026-03-0{day}", "game": ORIGINAL}
        records[f"games/g{day}"] = known | saved
    stored = {key: {"version": 1, "saved": 1, "data": data} for key, data in records.items()}
    text = json.dumps({"format": "serai-backup", "version": 1, "records": stored})
    return {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}


def figure(page, name):
    return expect(page.locator(".figures div", has_text=name).first.locator("dd"))


@pytest.fixture
def page(new_page, site):
    page = new_page(permissions=CLIPBOARD)
    page.goto(site + "#/review")
    return page


def test_from_a_screenshot_to_a_finished_review_offline(new_page, server):
    page = new_page(service_workers="allow")
    page.goto(server.url)
    saved_offline(page)
    server.stop()
    page.reload()
    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_label("Import").set_input_files(backup())
    press(page, "Paste a screenshot")
    picture = Scene(game("crane", "moist", "verse")).file()
    upload = {"name": "board.png", "mimeType": "image/png", "buffer": picture}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(upload)
    page.get_by_role("dialog").locator("button[type=submit]").click()

    shows(page, "How the solver would have played")
    expect(page.get_by_role("heading", level=1)).to_have_text("Solved in 3")
    expect(page.locator(".review-sum")).to_have_text(
        "3.42 par + 0.23 choices − 0.65 luck = 3 guesses"
    )
    first, second, _ = page.get_by_role("list", name="Turns").locator("> li").all()
    expect(first).to_contain_text("The best guess was SALET")
    expect(second).to_contain_text("MOIST could not be the answer")
    first.get_by_text("The figures").click()
    figure(first, "Cost").to_have_text("0.004")
    press(page, "Your games")
    figure(page, "Average cost").to_have_text("0.23")


def test_a_typed_game_is_shared_without_spoilers(page):
    page.get_by_label("Import").set_input_files(backup())
    typed = page.get_by_label("type your words")
    typed.fill("crane, vesre")
    typed.press("Enter")
    shows(page, "Did you mean VERSE")
    expect(typed).to_have_value("crane, vesre")
    typed.fill("Crane, verse")
    typed.press("Enter")
    shows(page, "How the solver would have played")

    shared = []
    for button in ("Share this text", "Share a link"):
        press(page, button)
        shared.append(page.evaluate("navigator.clipboard.readText()"))
    text, link = shared
    assert "2/6\n⬛🟨⬛⬛🟩 Excellent" in text
    assert not re.search("crane|verse|salet", text + link, re.IGNORECASE)

    press(page, "Delete this game")
    page.goto(link[:-4])
    shows(page, "cut short")
    page.goto(link)
    shows(page, "Spoilers ahead")
    assert not re.search("crane|verse", page.content(), re.IGNORECASE)
    press(page, "Show the words")
    shows(page, "Solved in 2")
    press(page, "Keep with friends’ games")
    press(page, "Your games")
    expect(page.get_by_role("heading", name="Your record")).to_have_count(0)
    page.get_by_text("Friends’ games (1)").click()
    shows(page, "VERSE 2/6")


def test_kept_games_are_averaged_deleted_and_exported(page):
    won = {"turns": turns("salet verse"), "review": {"par": 3.4, "cost": 0.5, "luck": 1.9}}
    lost = {"turns": turns("salet fight might night right tight", "wight")}
    page.get_by_label("Import").set_input_files(backup(won, lost))
    shows(page, "Added 2 games")
    figure(page, "Won").to_have_text("50%")
    press(page, "Review 2 more games")
    shows(page, "Over time")

    page.get_by_role("link", name="X/6").click()
    shows(page, "Not solved")
    press(page, "Change the details")
    page.get_by_label("The answer").fill("crane")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("CRANE does not fit turn 1")
    page.get_by_label("The answer").fill(" Wight")
    press(page, "Save")
    press(page, "Your games")
    press(page, "Delete WIGHT")
    figure(page, "Played").to_have_text("1")
    press(page, "Undo")
    with page.expect_download() as download:
        press(page, "Export")
    records = json.loads(download.value.path().read_text())["records"]
    assert records["games/g2"]["data"]["answer"] == "wight"
