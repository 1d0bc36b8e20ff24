import pytest
from playwright.sync_api import expect

from tests.e2e.actions import has_board, open_with, press, reviewed, shows, stored
from tests.readers.boards import Scene, game


@pytest.fixture
def sheet(page, site):
    open_with(page, site)
    press(page, "Paste")
    return page.get_by_role("dialog")


def upload(sheet, data):
    file = {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": data}
    sheet.locator("input[type=file]").set_input_files(file)


def test_a_screenshot_is_shown_for_correction_with_its_doubts(page, sheet):
    upload(sheet, b"\xff\xd8\xff broken")
    expect(sheet).to_contain_text("damaged")
    upload(sheet, Scene(game("crane", "moist", answer="verse"), "dark", toast=0.7).file())
    expect(sheet.get_by_role("button", name="Row 1, letter 3")).to_have_accessible_name(
        "Row 1, letter 3, A: grey, absent. Check this tile"
    )
    sheet.get_by_label("Word 2").fill("hoist")
    press(page, "Use this game")
    has_board(page, "crane:BYBBG hoist:BBBGB")


def test_share_text_checks_the_words_that_the_player_types(page, sheet):
    sheet.get_by_role("textbox").fill("Wordle 1,010 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    press(page, "Read the text")
    sheet.get_by_label("Word 1").fill("crank")
    sheet.get_by_label("Word 2").fill("verse")
    expect(sheet).to_contain_text("CRANK would not get these colours from VERSE")
    sheet.get_by_role("button", name="CRANE", exact=True).click()
    press(page, "Use this game")
    shows(page, "Solved in 2")
    assert stored(page, "turns") == [["crane:BYBBG", "verse:GGGGG"]]
    shows(page, "hard mode")


def test_a_screenshot_is_reviewed_as_mine_and_todays_with_no_further_tap(page, site):
    open_with(page, site, "nyt")
    picture = Scene(game("slate", "dumpy", "murky")).file()
    file = {"name": "board.png", "mimeType": "image/png", "buffer": picture}
    page.get_by_label("Screenshot").set_input_files(file)
    reviewed(page)
    shows(page, "Yours · Today’s Wordle")
    expect(page.get_by_role("button", name="Change the details")).to_be_visible()


def test_a_spanish_share_is_checked_and_kept_as_spanish(page, sheet):
    sheet.get_by_role("textbox").fill("Wordle (ES) #700 2/6\n\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩")
    press(page, "Read the text")
    expect(sheet).to_contain_text("By its title, this is")
    sheet.get_by_label("Word 1").fill("sueño")
    sheet.get_by_label("Word 2").fill("bueno")
    press(page, "Use this game")
    shows(page, "Solved in 2")
    assert [game["name"] for game in stored(page, "game")] == ["es"]


def test_a_share_of_scores_asks_for_the_words(page, sheet):
    share = "Daily Quordle Chill 500\n1️⃣2️⃣\n3️⃣4️⃣"
    sheet.get_by_role("textbox").fill(share)
    press(page, "Read the text")
    expect(sheet).to_contain_text("Which words did you play?")
    expect(sheet.get_by_role("textbox")).to_have_value(share)
    sheet.get_by_role("textbox").fill(f"{share}\njazzy fuzzy vivid mummy")
    press(page, "Read the text")
    expect(sheet).to_have_count(0)
    assert [(game["boards"], game["maxGuesses"]) for game in stored(page, "game")] == [(4, 12)]
