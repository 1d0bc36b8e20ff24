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
    stored,
    tile,
    unfold,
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
    page.locator(".next .tile").last.tap()
    for row, place in ((2, 4), (0, 1), (1, 1), (1, 1)):
        tile(page, row, place).tap()
    page.get_by_role("button", name="A letter").tap()
    shows(page, "The word ")
    expect(page.locator(".caption")).to_contain_text(re.compile(r"\d+ likely word"))
    assert board(page) == "crane:BYBBB moist:BGBBB bulky:BBBBG"
    assert page.evaluate("taps") == 15 + 5 + 1
    press(page, "Best guess")
    expect(best_guess(page)).to_be_visible()
    assert not re.search("python|strategy|entropy|proof|proven", page.inner_text("body").lower())


def test_each_hint_waits_for_its_button(page, site):
    open_with(page, site, help="hints")
    page.keyboard.type("cranebybbg")
    expect(page.get_by_role("button", name="How many?")).to_be_visible()
    assert "words left" not in page.inner_text("main")
    press(page, "How many?")
    shows(page, "40 words left")
    page.keyboard.type("fuzzy")
    press(page, "Is it good")
    shows(page, re.compile(r"FUZZY .*ostly \w"))
    has_board(page, "crane:BYBBG")
    press(page, "Undo the last row")
    press(page, "A letter")
    press(page, "Doubles?")
    shows(page, "repeated letter: the chance is")
    shows(page, "The word may have an S")
    assert not re.search("PURSE|SOUTH", page.inner_text("body"))
    press(page, "The words")
    shows(page, "PURSE")
    expect(best_guess(page)).to_have_count(0)
    press(page, "Best guess")
    expect(best_guess(page)).to_have_text("SOUTH")
    unfold(page, "Other guesses")
    shows(page, "Proven best")


def test_rows_are_edited_undone_and_kept_through_a_reload(page, site):
    open_with(page, site)
    page.keyboard.type("cranebybbghorse\n")
    has_board(page, "crane:BYBBG horse:BBYBG")  # The first row forces these colours.
    press(page, "Edit row 2")
    page.get_by_role("dialog").get_by_role("textbox").fill("Purse ")
    press(page, "Save")
    press(page, "Hard mode")
    page.keyboard.type("sl")
    page.reload()
    has_board(page, "crane:BYBBG purse:BBYBG")
    page.keyboard.type("oth\n")
    shows(page, "SLOTH breaks hard mode: letter 5 must be E")
    press(page, "Undo the last row")
    has_board(page, "crane:BYBBG purse:BBYBG")
    press(page, "New game")
    has_board(page, "")
    shows(page, "is kept with the unfinished games")
    page.get_by_role("link", name="Open it").click()
    has_board(page, "crane:BYBBG purse:BBYBG")


def test_back_leaves_the_view_and_never_rewinds_a_game(page, site):
    open_with(page, site + "#/help")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".keyboard")).to_be_visible()
    page.keyboard.type("cranebybbgmoistbbbgb")
    tile(page, 0, 0).click()
    page.go_back()
    shows(page, "Copy your board")
    for step in (page.go_forward, page.reload):
        step()
        has_board(page, "crane:YYBBG moist:BBBGB")
    page.keyboard.type("pursebbygg")
    assert stored(page, "turns") == [["crane:YYBBG", "moist:BBBGB", "purse:BBYGG"]]


def test_a_correction_changes_one_tile_and_no_colour_that_was_offered(page, site):
    open_with(page, site)
    page.keyboard.type("slateyggbgclash\n")
    has_board(page, "slate:YGGBG clash:BGGGB")
    page.keyboard.type("flask\n")
    has_board(page, "slate:YGGBG clash:BGGGB flask:BGGGB")
    page.get_by_role("button", name="E in Row 1, grey", include_hidden=True).dispatch_event("click")
    has_board(page, "slate:YGGBB clash:BGGGB flask:BGGGB")
    shows(page, "GLASS")

    press(page, "New game")
    page.keyboard.type("cranebygbgstare\n")
    has_board(page, "crane:BYGBG stare:BBGYG")
    page.keyboard.type("share\n")
    has_board(page, "crane:BYGBG stare:BBGYG share:BBGYG")
    tile(page, 0, 2).click()
    at_rest(page)
    assert board(page) == "crane:BYBBG stare:BBGYG share:BBGYG"


def test_the_mode_chip_comes_back_as_strict(page, site):
    open_with(page, site + "#/solve?game=original&strict=1")
    for pressed in ("false", "true"):
        page.get_by_role("button", name="Strict mode").press("Enter")
        expect(page.get_by_role("button", name="Strict mode")).to_have_attribute(
            "aria-pressed", pressed
        )


def test_mistakes_are_named_and_corrected_in_a_tap(page, site):
    open_with(page, site, "nyt")
    page.keyboard.type("cranw\n")
    shows(page, "CRANW is not in the list")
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
    page.keyboard.type("slate\n")
    page.goto(site + "#/solve?game=original&hard=1&turns=FIGHT:bgggg,<b>x</b>")
    has_board(page, "fight:BGGGG")
    expect(page.locator(".toast")).to_contain_text("damaged from row 2")
    shows(page, "the best chance: 5 of 8")
    unfold(page, "Other guesses")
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
    press(page, "New game")
    expect(page.get_by_role("button", name="Your usual")).to_have_count(0)
    page.keyboard.type("housebbbby")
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
    page.keyboard.press("Enter")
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
    assert len(keys) == 28
    for key in keys:
        expect(key).to_be_in_viewport(ratio=0.99)
