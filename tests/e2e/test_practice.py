"""Practice and Absurdle, as a player goes through them."""

from playwright.sync_api import expect

from tests.e2e.actions import open_with, press, saved_offline, shows, solver_ready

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
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('answers'))")
    press(page, "Deal another")
    shows(page, "A word is hidden")


def test_a_friend_gets_the_same_word_and_a_quiet_coach_waits(page, site):
    page.add_init_script("navigator.share = async ({text}) => { window.sent = text }")
    open_with(page, site + "#/practice", coach="end")
    page.get_by_role("link", name="Traps").click()
    press(page, "Send this word to a friend")
    link = page.evaluate("sent").split()[-1]
    page.keyboard.type("fuzzy\n")
    expect(page.get_by_role("button", name="Take back row 3")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text("skill")
    press(page, "Practice: Original Wordle")
    press(page, "Give up")
    shows(page, "skill")
    word = page.locator("h2 .word").inner_text().lower()
    assert word not in link
    page.goto(link)
    shows(page, "Play on from here")
    page.keyboard.type(word + "\n")
    shows(page, "Solved in 3")


def test_absurdle_is_advised_and_played(page, site):
    open_with(page, site + "#/absurdle?turns=agile:BBBBB", help="hints")
    solver_ready(page)
    shows(page, "Win in 3 more, 4 in all")
    expect(page.get_by_role("main")).not_to_contain_text("SNORT")
    press(page, "Show the words")
    press(page, "Play SNORT")
    page.get_by_text("End on a word").click()
    page.get_by_label("Target word").fill("Fuzzy")
    shows(page, "End on FUZZY in 3 more")
    press(page, "Absurdle")
    page.get_by_role("link", name="Play against the host").click()
    shows(page, "Corner it")
    page.keyboard.type("agile\nsnort\ndumpy\nchuck\n")
    shows(page, "Solved in 4")
