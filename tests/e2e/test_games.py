"""The games with other tiles, other hosts or other ways to win, all in the one view."""

import re

import pytest
from playwright.sync_api import expect

from serai import clue_for
from tests.e2e.actions import (
    at_rest,
    best_guess,
    colour,
    has_board,
    open_with,
    pick,
    press,
    reviewed,
    shows,
    stored,
    until,
)


@pytest.mark.parametrize(
    ("game", "opener"),
    [
        ("game=nerdle6", "4*7=28"),
        ("game=fibble", "crane"),
        ("game=xordle", "crane"),
        ("game=original&boards=2&sequence=1", "crane"),
        ("game=de-ae", "käse"),
    ],
)
def test_a_dealt_game_is_played_to_its_review(page, site, game, opener):
    open_with(page, f"{site}#/practice?{game}&new=1&seed=2")
    shows(page, "hidden. Type a guess")
    page.keyboard.type(opener + "\n")
    until(page, "Object.keys(localStorage).some((key) => key.includes('games/'))")
    (answers,) = stored(page, "secret")
    page.keyboard.type("".join(f"{answer}\n" for answer in answers))
    press(page, "Review this game")
    reviewed(page)
    shows(page, f"Solved in {len(stored(page, 'turns')[0])}")


def test_nerdles_digits_are_tiles_and_its_colours_have_their_own_names(page, site):
    open_with(page, site + "#/solve?game=nerdle6")
    page.keyboard.type("4*7=28" + clue_for("4*7=28", "8+9=17").lower())
    has_board(page, "4*7=28:BBYGBY")
    expect(page.get_by_role("button", name="7: purple, elsewhere", exact=True)).to_be_visible()
    expect(best_guess(page)).to_contain_text("=")


def test_fibble_marks_the_likely_lie_and_xordles_first_green_row_does_not_win(page, site):
    open_with(page, site)
    pick(page, "Fibble", rare=True)
    page.keyboard.type("cranebybbymoistbbbgg")
    expect(page.locator(".tile[data-note$='%']").first).to_be_visible()
    pick(page, "Xordle", rare=True)
    page.keyboard.type("wackygggggfjordggggg")
    shows(page, "Solved in 2")


def test_a_sequences_next_board_takes_colours_for_the_earlier_rows(page, site):
    open_with(page, site)
    pick(page, "Quordle Sequence", rare=True)
    page.keyboard.type("cranebybbgverseggggg")
    shows(page, "Colour board 2")
    colour(page, 0, "BBBYB")
    press(page, "Done")
    expect(best_guess(page)).to_be_visible()
    assert stored(page, "turns") == [["crane:BYBBG,BBBYB,?,?", "verse:GGGGG,BBBBB,?,?"]]


def test_sutom_takes_its_first_letter_once(page, site):
    open_with(page, site)
    pick(page, "Sutom, 7 letters", rare=True)
    shows(page, "Type the letter that your game gives")
    page.keyboard.type("maisons" + clue_for("maisons", "matelas").lower())
    has_board(page, "maisons:GGBBBBG")
    assert best_guess(page).inner_text().startswith("M")


def test_fibble_goes_on_from_an_all_green_lie(page, site):
    open_with(page, site + "#/solve?game=fibble")
    at_rest(page)
    page.keyboard.type("badgeggggg")
    press(page, "It did not win")
    page.reload()
    shows(page, "2 words left")
    page.keyboard.type("budgeggggg")
    press(page, "Review this game")
    reviewed(page)
    shows(page, "Solved in 2")


def test_nerdle_speaks_of_equations_and_symbols(page, site):
    def says(text):
        shows(page, text)
        at_rest(page)
        assert not re.findall(r".*\b(?:[Ww]ord|[Ll]etter)s?\b.*", page.inner_text("main"))

    open_with(page, site + "#/solve?game=nerdle6")
    page.keyboard.type("4*7=28bbygby")
    press(page, "A symbol")
    says("The equation has")
    page.keyboard.type("4*7=28gbygby")
    says("No equation fits")
    page.goto(site + "#/review?game=nerdle6&turns=4*7%3D28:BBYGBY,8%2B9%3D17:GGGGGG")
    says("How the solver would have played")
    page.goto(site + "#/solve?game=original&turns=crane:BYBBG")
    shows(page, "40 words left")
