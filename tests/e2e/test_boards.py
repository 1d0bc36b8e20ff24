"""Several boards, in the same view as one."""

import re

from playwright.sync_api import expect

from serai import clue_for
from tests.e2e.actions import (
    best_guess,
    has_board,
    open_with,
    pick,
    press,
    reviewed,
    shows,
    stored,
)
from tests.readers.boards import boards_scene

ANSWERS = ("mound", "crate", "fight", "jolly")
SHARED = (
    "Daily Dordle 0500 2&3/7\n⬛🟨⬛⬛🟩 ⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
)


def tab(page, number):
    return page.get_by_role("button", name=f"Board {number}")


def colour_boards(page, clues):
    for number, clue in clues:
        expect(tab(page, number)).to_have_attribute("aria-pressed", "true")
        page.keyboard.type(clue.lower())


def test_quordle_is_played_to_its_review_and_is_there_after_a_restart(page, site):
    open_with(page, site)
    pick(page, "Quordle")
    page.keyboard.type("crane\n")
    press(page, "Next board")
    page.goto(site)  # A half-coloured guess is kept.
    colour_boards(page, [(2, "GGGBG"), (3, "GGGGY"), (4, "BBBBB")])
    shows(page, "No word fits board 3.")
    press(page, "Undo the last row")
    played = []
    while not set(ANSWERS) <= set(played):
        best_guess(page).click()
        expect(page.locator(".advice")).to_have_count(0)
        guess = stored(page, "turns")[0][-1].partition(":")[0]
        # A board whose answer was known is coloured already.
        while asked := re.search(r"Colour board\s(\d)", page.inner_text("main")):
            page.keyboard.type(clue_for(guess, ANSWERS[int(asked[1]) - 1]).lower())
            expect(page.get_by_role("main")).not_to_contain_text(asked[0])
        played.append(guess)
    expect(page.get_by_role("heading", name=f"Solved in {len(played)}")).to_be_visible()
    press(page, "Review this game")
    reviewed(page)
    page.locator(".review-turn:not([open])").first.click()
    page.get_by_role("link", name="Try again").first.click()
    shows(page, "Practice: Quordle")
    page.goto(site + "#/review")
    shows(page, "Your record")


def test_a_released_challenge_deals_its_words_and_hints_give_nothing_away(page, site):
    first, second = "fjord", "cedar"
    open_with(page, site + "#/boards?boards=2&deal=7")
    page.keyboard.type(first + "\n")
    expect(tab(page, 1)).to_contain_text("in 1")
    press(page, "How many?")
    expect(tab(page, 2)).to_contain_text("words")
    expect(best_guess(page)).to_have_count(0)
    assert second not in page.get_by_role("main").inner_html().lower()
    page.keyboard.type(second + "\n")
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()


def test_share_text_leads_to_a_review_and_a_screenshot_to_the_boards(page, site):
    open_with(page, site + "#/review")
    press(page, "Paste")
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("textbox").fill(SHARED)
    press(page, "Read the text")
    for number, word in enumerate(("crane", "verse", "might"), 1):
        sheet.get_by_label(f"Word {number}").fill(word)
    press(page, "Use this game")
    reviewed(page)
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()

    page.goto(site + "#/solve")
    picture = boards_scene(["slate", "crate"], ANSWERS, theme="quordle dark", tile=36, gap=2).file()
    file = {"name": "boards.jpg", "mimeType": "image/jpeg", "buffer": picture}
    page.get_by_label("Screenshot").set_input_files(file)
    press(page, "Use this game")
    expect(tab(page, 2)).to_contain_text("in 2")
    has_board(page, "slate:BBBBB crate:BBBBB")
    expect(best_guess(page)).to_be_visible()
