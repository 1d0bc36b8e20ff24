"""Practice and Absurdle, as a player goes through them."""

import re

from playwright.sync_api import expect

from serai import Game, difficulty
from serai.coach.typical import wording
from tests.e2e.actions import (
    at_rest,
    best_guess,
    open_with,
    pick,
    press,
    reviewed,
    saved_offline,
    shows,
    solver_ready,
    stored,
    unfold,
)

HATCH = "#/practice?game=original&deal=Y3JhbmU6WUJZQkI7aGF0Y2gu"
"""The hidden word HATCH, after CRANE."""


def has_rows(page, words):
    letters = page.locator(".grid .tile[data-colour]")
    expect(letters).to_have_text([*words.replace(" ", "").upper()])


def test_a_dealt_game_is_coached_survives_a_reload_and_needs_no_server(new_page, server):
    page = new_page(service_workers="allow")
    open_with(page, server.url + "#/help")
    saved_offline(page)
    server.stop()
    page.goto(server.url + HATCH)
    page.reload()
    solver_ready(page)
    has_rows(page, "crane")
    page.keyboard.type("match\nzzzzz\n")
    shows(page, "ZZZZZ is not in the list")
    shows(page, "skill")
    expect(page.get_by_role("button", name="T: green, in place", exact=True)).to_be_visible()
    page.reload()
    has_rows(page, "crane match")
    press(page, "Take back row 2")
    has_rows(page, "crane")
    for key in ("H", "A: yellow, elsewhere", "T", "C: yellow, elsewhere", "H", "Enter"):
        page.get_by_role("button", name=key, exact=True).click()
    shows(page, "Solved in 2")
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('answers/'))")
    press(page, "Deal another")
    shows(page, "A word is hidden")


def test_a_friend_gets_the_same_word_and_a_quiet_coach_waits(page, site):
    page.add_init_script("navigator.share = async ({text}) => { window.sent = text }")
    open_with(page, site + "#/practice", coach="end")
    press(page, "Traps")
    shows(page, "one by one")
    press(page, "Drill: Original Wordle")
    press(page, "Send to a friend")
    link = page.evaluate("sent").split()[-1]
    page.keyboard.type("fuzzy\n")
    expect(page.get_by_role("button", name="Take back row 3")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text("skill")
    press(page, "Drill: Original Wordle")
    press(page, "Give up")
    shows(page, "skill")
    word = page.locator(".ending .word").inner_text().lower()
    assert word not in link
    page.goto(link)
    shows(page, "Play on from here")
    page.keyboard.type(word + "\n")
    shows(page, "Solved in 3")


def test_an_undo_is_gone_once_another_guess_is_played(page, site):
    open_with(page, site + HATCH)
    page.keyboard.type("match\n")
    press(page, "Take back row 2")
    undo = page.get_by_role("button", name="Undo", exact=True)
    undo.click()
    has_rows(page, "crane match")
    press(page, "Take back row 2")
    expect(undo).to_be_visible()
    page.keyboard.type("hatch\n")
    shows(page, "Solved in 2")
    assert not undo.count()


def test_the_coach_and_the_review_give_one_grade_under_guard_my_streak(page, site):
    turns = "slate:BBYYB,crony:YBBBB,batch:BGGGG,match:BGGGG,watch:GGGGG"
    open_with(page, f"{site}#/review?game=nyt&date=2026-01-15&turns={turns}", guardStreak=True)
    reviewed(page)
    turn = page.locator(".review-turn").nth(3)
    if turn.get_attribute("open") is None:
        turn.click()
    grade = turn.locator(".review-left strong").inner_text()
    (skill,) = re.findall(r"Skill (\d+)", turn.inner_text())
    turn.get_by_role("link", name="Try again").click()
    has_rows(page, "slate crony batch")
    page.keyboard.type("match\n")
    expect(page.locator(".verdict-card")).to_contain_text(f"MATCH{grade}skill {skill}")


def test_practice_falls_back_when_its_list_is_deleted(page, site):
    open_with(page, site + "#/words")
    page.get_by_role("textbox").first.fill("apple mango lemon melon peach grape")
    press(page, "Add this list")
    page.goto(site + "#/solve")
    pick(page, "My words", practise=True)
    page.keyboard.type("apple\n")
    has_rows(page, "apple")
    page.goto(site + "#/words")
    press(page, "Delete My words")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    page.goto(site + "#/solve")
    page.reload()
    shows(page, "word list of your last game was deleted")
    pick(page, "Wordle", practise=True)
    shows(page, "A word is hidden")


def test_absurdle_is_advised_stored_and_reviewed(page, site):
    open_with(page, site + "#/absurdle?turns=agile:BBBBB", help="hints")
    at_rest(page)
    expect(page.get_by_role("main")).not_to_contain_text("SNORT")
    press(page, "Best guess")
    shows(page, "Win in 3 more, 4 in all")
    expect(best_guess(page)).to_have_text("SNORT")
    best_guess(page).click()
    has_rows(page, "agile snort")
    press(page, "Best guess")
    unfold(page, "The whole way")
    page.get_by_label("End on a word").fill("Fuzzy")
    shows(page, "End on FUZZY in 3 more")
    page.goto(site)
    has_rows(page, "agile snort")
    pick(page, "Absurdle", practise=True)
    shows(page, "Corner it")
    page.keyboard.type("agile\nsnort\ndumpy\nchuck\n")
    shows(page, "Solved in 4")
    assert [len(turns) for turns in stored(page, "turns")] == [2, 4]
    press(page, "Review this game")
    shows(page, "Every guess was the best")


def test_following_absurdles_advice_at_once_keeps_its_shortest_win(page, site):
    open_with(page, site + "#/absurdle")
    page.keyboard.type("alone\n")
    for row in range(1, 4):
        expect(page.locator(".grid .tile[data-colour]")).to_have_count(5 * row)
        best_guess(page).click()
    shows(page, "Solved in 4")


def test_an_easy_word_is_dealt(page, site):
    open_with(page, site)
    pick(page, "An easy word", practise=True)
    page.keyboard.type("fuzzy\n")
    has_rows(page, "fuzzy")
    ((word,),) = stored(page, "secret")
    assert wording.label(difficulty(word, Game.named("original")).mean) == "Easy"
