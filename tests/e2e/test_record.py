"""The game record's rules where they need a browser. `web/tests` has the rest."""

import re

from playwright.sync_api import expect

from tests.e2e.actions import (
    best_guess,
    has_board,
    open_with,
    pick,
    press,
    shows,
    solver_ready,
    stored,
)

MOUND = "starebbbbbcloudbbyyg"
TAP_TWICE = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
  const [first, second] = [new MouseEvent("click", at), new MouseEvent("click", at)];
  const tap = (event) => document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(event);
  tap(first);
  return new Promise((done) => setTimeout(() => done(tap(second)), 100));
}"""


def double_tap(button):
    """Both taps are made in the page, since a busy machine could not send them close enough."""
    button.click(trial=True)
    button.evaluate(TAP_TWICE)


def test_double_taps_and_an_impossible_win_leave_the_record_true(page, site):
    open_with(page, site, "nyt")
    solver_ready(page)
    page.keyboard.type(MOUND)
    expect(best_guess(page)).to_be_visible()
    double_tap(page.locator(".best-word .button"))
    (turns,) = stored(page, "turns")
    assert len(turns) == 3
    assert not turns[-1].endswith("GGGGG")

    press(page, "Undo the last row")
    page.keyboard.type("crate")
    press(page, "That was it: CRATE")
    shows(page, "CRATE in row 3 does not fit the colours of rows 1 and 2")
    page.goto(site + "#/review")
    shows(page, "Not counted")
    expect(page.get_by_role("heading", name="Your record")).to_have_count(0)

    page.get_by_label("type your words").fill("slate murky")
    page.keyboard.press("Enter")
    press(page, "Yesterday’s")
    page.goto(site + "#/review")
    double_tap(page.get_by_role("button", name="Delete CRATE"))
    assert [bool(day) for day in stored(page, "deleted")] == [True, False]


def test_hints_hide_a_typos_neighbours_and_a_friends_link(page, site):
    open_with(page, site, "nyt", help="hints")
    shows(page, "Show the best opener")
    page.keyboard.type(MOUND + "oound\n")
    shows(page, "OOUND is not in the list")
    assert not re.search("[MWB]OUND|No word fits", page.inner_text("body"))

    page.goto(site + "#/solve?game=nyt&turns=crane:BBBGB,mound:GGGGG")
    shows(page, "Spoilers ahead")
    assert "MOUND" not in page.inner_text("body")
    press(page, "Show the words")
    page.get_by_role("link", name="Open it").click()
    shows(page, "OOUND is not in the list")


def test_the_picker_keeps_each_games_board_and_a_pack_takes_a_missing_word(page, site):
    open_with(page, site, "nyt")
    page.keyboard.type("cranebybbg")
    pick(page, "English, 4 letters", rare=True)
    page.keyboard.type("zzxq")
    press(page, "That was it")
    press(page, "Add it to this game")
    shows(page, "Solved in 1")
    pick(page, "Wordle")
    has_board(page, "crane:BYBBG")


def test_a_missing_word_that_cannot_be_the_answer_is_refused_at_once(page, site):
    open_with(page, site, "fr")
    page.keyboard.type("ecoleggggbecolabbbbb")
    page.get_by_label("The missing word").fill("señor")
    press(page, "Add it to this game")
    expect(page.locator("form .notice.error")).to_contain_text("SENOR does not fit")
    assert "added" not in stored(page, "game")[0]
