import json
import re

import pytest
from playwright.sync_api import expect

from serai import Turn, clue_for
from tests.e2e.actions import open_with, press, reviewed, saved_offline, shows, solver_ready, unfold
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
        known = {"id": f"g{day}", "kind": "practice", "date": f"2026-03-{day:02}", "game": ORIGINAL}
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
    picture = Scene(game("crane", "moist", "verse")).file()
    upload = {"name": "board.png", "mimeType": "image/png", "buffer": picture}
    page.get_by_label("Screenshot").set_input_files(upload)

    shows(page, "How the solver would have played")
    expect(page.get_by_role("heading", level=1)).to_have_text("Solved in 3")
    expect(page.locator(".review-scores strong")).to_have_text(["90", "63"])
    unfold(page, "The figures")
    page.get_by_label("All words").check()
    expect(page.locator(".review-sum")).to_have_text(
        "3.42 par + 0.23 choices − 0.65 good luck = 3 guesses"
    )
    first, second, _ = page.get_by_role("list", name="Turns").locator("> li").all()
    first.locator("summary").click()
    expect(first).to_contain_text("Proven best: SALET")
    expect(second).to_contain_text("MOIST could not tell PUREE")
    second.get_by_text("Words and groups").click()
    expect(second.locator(".yours")).to_contain_text("purse, reuse, verse")
    expect(second).to_contain_text("The best, SOUTH")
    figure(second, "Cost").to_have_text("0.225")
    press(page, "Your games")
    figure(page, "Average skill").to_have_text("90")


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
    unfold(page, "Share")
    for button in ("Share this text", "Share a link"):
        press(page, button)
        shared.append(page.evaluate("navigator.clipboard.readText()"))
    text, link = shared
    assert "2/6\n⬛🟨⬛⬛🟩 Best" in text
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


def test_six_typed_words_ask_whether_the_last_one_won(page):
    for answer, headline in (("wight", "Not solved"), ("", "Solved in 6")):
        page.get_by_label("type your words").fill("salet fight might night right tight")
        page.keyboard.press("Enter")
        shows(page, "Did TIGHT win?")
        page.get_by_label("No, the answer was").fill(answer)
        press(page, "Review the loss" if answer else "Yes, it was")
        expect(page.get_by_role("heading", level=1)).to_have_text(headline)
        press(page, "Your games")


def test_kept_games_are_averaged_deleted_and_exported(page):
    won = {"turns": turns("salet verse"), "review": {"par": 3.4, "cost": 0.5, "luck": 1.9}}
    lost = {"turns": turns("salet fight might night right fuzzy", "wight")}
    page.get_by_label("Import").set_input_files(backup(won, lost))
    shows(page, "Added 2 games")
    figure(page, "Won").to_have_text("50%")
    shows(page, "Skill and luck over time")

    page.get_by_role("link", name="X/6").last.click()
    shows(page, "Not solved")
    page.get_by_label("What was the answer?").fill("crane")
    press(page, "Save")
    shows(page, "CRANE does not fit turn 1")
    page.get_by_label("What was the answer?").fill(" Wight")
    press(page, "Save")
    shows(page, "The answer was WIGHT. Turn")
    press(page, "Your games")
    press(page, "Delete WIGHT")
    figure(page, "Played").to_have_text("1")
    press(page, "Undo")
    with page.expect_download() as download:
        press(page, "Export")
    records = json.loads(download.value.path().read_text())["records"]
    assert records["games/g2"]["data"]["answer"] == "wight"


def test_a_link_shows_the_sender_s_review_whatever_the_friend_knows(new_page, site):
    address = "#/review?game=nyt&date=2026-01-15&turns=" + ",".join(turns("crane moist verse"))
    sender = new_page(permissions=CLIPBOARD)
    open_with(sender, site + address, rememberAnswers=True)
    solver_ready(sender)
    reviewed(sender)
    unfold(sender, "Share")
    press(sender, "Share a link")

    friend = new_page()
    open_with(friend, sender.evaluate("navigator.clipboard.readText()"), useHistory=False)
    press(friend, "Show the words")
    solver_ready(friend)
    for part in (".review-verdict", "[aria-label=Turns]"):
        expect(friend.locator(part)).to_have_text(sender.locator(part).text_content())


def test_ten_games_give_a_lesson_with_its_drill(page):
    answers = "adobe aided admit audit abide oxide video diode undue guide"
    games = [{"turns": turns(f"adieu {answer}")} for answer in answers.split()]
    page.get_by_label("Import").set_input_files(backup(*games))
    solver_ready(page)
    shows(page, "Lessons begin at 10 reviewed games")
    shows(page, "You opened with ADIEU in 10 of your 10 games")
    drill = page.get_by_role("link", name=re.compile("Practise this.*Your opener"))
    expect(drill).to_have_attribute("href", re.compile("practice.*drill=opener"))


def test_the_first_screen_has_typical_players_the_key_turn_and_its_lesson(page, site):
    page.goto(site + "#/review?game=original&turns=" + ",".join(turns("slate batch match watch")))
    reviewed(page)
    for text in ("Typical players need about", "This is", "mattered most. Next time"):
        expect(page.locator(".review-verdict p", has_text=text)).to_be_in_viewport(ratio=1)
    expect(page.locator(".review-typical .yours")).to_contain_text("4You")
    expect(page.locator(".review-turn[open]")).to_have_count(1)


def nyt_game(day, words, status="WIN"):
    rows = [*words.split(), *[""] * 6][:6]
    saved = {"game_data": {"boardState": rows, "status": status}, "timestamp": 1772452800}
    return saved | {"puzzle_id": str(day), "print_date": f"2026-02-{day:02}"}


def test_a_history_is_previewed_added_once_undone_and_reviewed_by_itself(new_page, site):
    def choose():
        press(page, "Your NYT history")
        file = {"name": "nyt.json", "mimeType": "application/json", "buffer": history}
        page.get_by_label("Choose a history file").set_input_files(file)

    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-01T12:00:00Z")
    page.goto(site + "#/review")
    lost = nyt_game(22, "slate batch match patch catch hatch", "FAIL")
    words = ("murky", "panda", "muggy", "glare", "dumpy")
    won = [
        nyt_game(day, f"slate {word}")
        for day, word in zip((20, 21, 26, 27, 28), words, strict=True)
    ]
    history = json.dumps([lost, *won]).encode()
    choose()
    shows(page, "This adds 6 games, from 20 Feb 2026 to 28 Feb 2026.")
    press(page, "Add to my record")
    figure(page, "Played").to_have_text("6")
    press(page, "Undo")
    shows(page, "Each game that you finish")
    choose()
    press(page, "Add to my record")
    page.reload()
    figure(page, "Streak").to_have_text("3")
    shows(page, "than typical players")
    choose()
    shows(page, "This adds 0 games")
    press(page, "Close")

    page.get_by_label("Search by word or day").fill("21 feb")
    shows(page, "1 game found")
    unfold(page, "By opener")
    expect(page.get_by_role("row", name="SLATE")).to_contain_text("683%")
    page.get_by_role("region", name="Calendar").get_by_role("link", name="22 Feb").click()
    page.get_by_label("What was the answer?").fill("watch")
    press(page, "Save")
    shows(page, "The answer was WATCH")
