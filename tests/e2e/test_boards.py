from playwright.sync_api import expect

from serai import Boards, Game, clue_for, practice
from tests.e2e.actions import open_with, press, shows
from tests.readers.boards import boards_scene

ANSWERS = ("mound", "crate", "fight", "jolly")
SHARED = (
    "Daily Dordle 0500 2&3/7\n⬛🟨⬛⬛🟩 ⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
)


def best_guess(page):
    return page.locator(".best-word .word")


def enter(page, word):
    expect(page.get_by_role("group", name="Keyboard")).to_be_visible()
    page.keyboard.type(word + "\n")


def colour_boards(page, clues):
    for number, clue in clues:
        expect(page.get_by_role("heading", name=f"Board {number} of")).to_be_visible()
        page.keyboard.type(clue.lower() + "\n")


def clues_for(guess, played=()):
    boards = enumerate(ANSWERS, 1)
    return [(number, clue_for(guess, answer)) for number, answer in boards if answer not in played]


def test_four_boards_are_played_to_the_end(page, site):
    open_with(page, site)
    page.locator(".chip").first.click()
    page.get_by_role("link", name="4 boards").click()
    enter(page, "crane")
    press(page, "Next board")
    page.reload()  # A half-coloured guess is kept.
    colour_boards(page, [(2, "GGGBG"), (3, "GGGGY"), (4, "BBBBB")])
    shows(page, "No word fits board 3.")
    press(page, "Undo the last guess")
    played = []
    while not set(ANSWERS) <= set(played):
        guess = best_guess(page).inner_text().lower()
        page.get_by_role("button", name="Play", exact=True).click()
        colour_boards(page, clues_for(guess, played))
        played.append(guess)
    expect(page.get_by_role("heading", name=f"Solved in {len(played)}")).to_be_visible()


def test_a_dealt_game_and_hints_give_nothing_away(page, site):
    open_with(page, site + "#/boards?boards=2&deal=7", help="hints")
    first, second = practice(Boards(Game.named("original"), 2), seed=7).answers
    enter(page, first)
    shows(page, "solved in 1")
    press(page, "How many words are left?")
    expect(page.get_by_role("button", name="Board 2")).to_contain_text("words")
    expect(best_guess(page)).to_have_count(0)
    assert second not in page.get_by_role("main").inner_html().lower()
    enter(page, second)
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()


def test_share_text_and_a_screenshot_lead_to_the_boards(page, site):
    open_with(page, site)
    page.locator(".ways-in").get_by_role("button").last.click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("textbox").fill(SHARED)
    press(page, "Read the text")
    for number, word in enumerate(("crane", "verse", "might"), 1):
        sheet.get_by_label(f"Word {number}").fill(word)
    press(page, "Use this game")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()

    page.locator(".ending").get_by_role("button", name="New game").click()
    page.locator(".ways-in").get_by_role("button").click()
    picture = boards_scene(["slate", "crate"], ANSWERS, theme="quordle dark", tile=36, gap=2).file()
    file = {"name": "boards.jpg", "mimeType": "image/jpeg", "buffer": picture}
    sheet.locator("input[type=file]").set_input_files(file)
    press(page, "Use this game")
    expect(page.get_by_role("button", name="Board 2")).to_contain_text("solved in 2")
    expect(best_guess(page)).to_be_visible()
