import re

import pytest
from playwright.sync_api import expect

from serai import Game, clue_for, solve, strategy_named
from tests.e2e.actions import (
    at_rest,
    best_guess,
    board,
    colour,
    has_board,
    open_with,
    play_out,
    press,
    shows,
    solver_ready,
    tile,
)


@pytest.mark.parametrize(
    ("game", "strategy", "answer"),
    [
        ("original", "optimal", "verse"),
        ("original", "minimax", "poker"),
        ("nyt", "optimal", "murky"),
    ],
)
def test_a_whole_game_is_played_as_the_library_plays_it(page, site, game, strategy, answer):
    open_with(page, site, game, strategy=strategy, familiar=False)
    solver_ready(page)
    solution = solve(Game.named(game), answer, strategy_named(strategy))
    assert play_out(page, answer) == [turn.guess for turn in solution.turns]


def test_three_rows_and_a_first_hint_take_the_letters_the_colours_and_one_tap(page, site):
    page.goto(site)
    solver_ready(page)
    page.evaluate("addEventListener('click', () => { self.taps = (self.taps ?? 0) + 1 }, true)")
    for letter in "CRANEMOISTBULKY":
        page.get_by_role("group", name="Keyboard").get_by_text(letter, exact=True).tap()
    for row, place in ((0, 1), (1, 1), (1, 1), (2, 4), (2, 4)):
        tile(page, row, place).tap()
    page.get_by_role("button", name=re.compile("^Hints")).tap()
    expect(page.locator(".caption")).to_contain_text(re.compile(r"\d+ likely, \d+ unlikely"))
    assert board(page) == "crane:BYBBB moist:BGBBB bulky:BBBBG"
    assert page.evaluate("taps") == 15 + 5 + 1


def test_the_hint_ladder_gives_nothing_away_before_it_is_asked(page, site):
    open_with(page, site, help="hints")
    page.keyboard.type("cranebybbg")
    press(page, "How many words are left?")
    shows(page, "40 words left")
    press(page, "Is my word a good guess?")
    page.get_by_label("Is my word a good guess?").fill("fuzzy")
    shows(page, re.compile("FUZZY: .*ostly. On average it takes"))
    press(page, "Give me a letter")
    page.get_by_text("Any letter twice?").click()
    shows(page, "repeated letter: the chance is")
    shows(page, "The word may have an S")
    assert not re.search("PURSE|SOUTH", page.inner_text("body"))
    press(page, "Show the words")
    shows(page, "PURSE")
    expect(best_guess(page)).to_have_count(0)
    press(page, "Show the best guess")
    expect(best_guess(page)).to_have_text("SOUTH")
    shows(page, "Proven best")


def test_rows_are_edited_undone_and_kept_through_a_reload_and_back(page, site):
    open_with(page, site)
    solver_ready(page)
    page.keyboard.type("cranebybbghorse")
    has_board(page, "crane:BYBBG horse:BBYBG")  # The first row forces these colours.
    press(page, "Edit row 2")
    page.get_by_role("dialog").get_by_role("textbox").fill("Purse ")
    press(page, "Save")
    press(page, "Hard mode")
    page.keyboard.type("sl")
    page.reload()
    has_board(page, "crane:BYBBG purse:BBYBG")
    page.keyboard.type("oth")
    shows(page, "SLOTH breaks hard mode: letter 5 must be E")
    page.go_back()
    has_board(page, "crane:BYBBG purse:BBYBG")
    press(page, "Undo the last row")
    press(page, "New game")
    has_board(page, "")
    shows(page, "is kept with the unfinished games")
    page.get_by_role("link", name="Open it").click()
    has_board(page, "crane:BYBBG")


def test_mistakes_are_named_and_mended_in_a_tap(page, site):
    open_with(page, site, "nyt")
    page.keyboard.type("cranw")
    shows(page, "CRANW is not in the word list")
    page.get_by_role("button", name="CRANE", exact=True).click()
    page.keyboard.type("slatebbgbb")
    shows(page, "A is grey in turn 1 and green in turn 2")
    press(page, "Row 1, green")
    has_board(page, "crane:BBGBB slate:BBGBB")

    press(page, "New game")
    page.keyboard.type("cranebbbbbloutsbbybbdumpybgybg")
    expect(best_guess(page)).to_have_text("MUGGY")
    page.get_by_text("tiles?").click()
    press(page, "MURKY")
    has_board(page, "crane:BYBBB louts:BBYBB dumpy:BGYBG")


def test_a_link_opens_its_position_and_leaves_the_players_board_alone(page, site):
    open_with(page, site)
    page.keyboard.type("slate")
    page.goto(site + "#/solve?game=original&hard=1&turns=FIGHT:bgggg,<b>x</b>")
    has_board(page, "fight:BGGGG")
    expect(page.locator(".toast")).to_contain_text("damaged from row 2")
    shows(page, "the best chance: 5 of 8")
    press(page, "Details of EIGHT")
    expect(page.get_by_role("dialog")).to_contain_text("light, might, night")
    page.goto(site + "#/solve")
    has_board(page, "slate:BBBBB")


def test_a_new_day_puts_the_board_away_and_offers_the_usual_opener(new_page, site):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-01T12:00:00Z")
    open_with(page, site, "nyt")
    page.keyboard.type("housebbybbmurky")
    press(page, "That was it")
    shows(page, "MURKY now counts as the answer of 1 Mar 2026")
    press(page, "Play another")
    page.keyboard.type("housebbbbb")
    page.clock.set_fixed_time("2026-03-02T07:00:00Z")
    page.evaluate("dispatchEvent(new Event('focus'))")
    has_board(page, "")
    press(page, "Your usual HOUSE")
    colour(page, 0, "BBYBB")
    page.keyboard.type("crankbybby")
    shows(page, re.compile(r"MURKY [\d.]+% · used"))


def test_android_keyboards_and_pasted_rows(page, site):
    open_with(page, site)
    field = page.get_by_role("textbox", name="Guess 1 of 6")
    field.focus()
    field.dispatch_event("keydown", {"key": "Unidentified", "keyCode": 229})
    page.keyboard.insert_text("Crane")
    has_board(page, "crane:BBBBB")
    page.evaluate(
        """() => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', 'crane bybbg\\r\\nMOIST 00020');
          document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
        }"""
    )
    has_board(page, "crane:BYBBG moist:BBBGB")


def test_the_board_and_the_best_guess_show_together_on_a_phone(page, site):
    open_with(page, site)
    for word in ("salet", "courd", "nymph", "jiffy", "kibbi"):
        page.keyboard.type(word + clue_for(word, "vivid").lower())
        at_rest(page)
        page.evaluate("scrollTo(0, 0)")
        best, keys = best_guess(page).bounding_box(), page.locator(".keyboard").bounding_box()
        assert best["y"] + best["height"] <= keys["y"], word


def test_every_key_is_in_view_at_320_px(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    open_with(page, site)
    keys = page.get_by_role("group", name="Keyboard").get_by_role("button").all()
    assert len(keys) == 27
    for key in keys:
        expect(key).to_be_in_viewport(ratio=0.99)
