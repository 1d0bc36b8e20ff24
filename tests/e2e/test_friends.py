"""Friends and Find, as a player uses them."""

from playwright.sync_api import expect

from tests.e2e.actions import open_with, press, shows, solver_ready
from tests.friends.chats import GRIDS, share, whatsapp

ANN, BO, _ = GRIDS.values()


def test_a_chat_leads_to_standings_estimates_and_a_review(page, site):
    open_with(page, site + "#/friends", game="nyt")
    solver_ready(page)
    chat = whatsapp([("<b>Ann</b>", share(ANN)), ("Bo", share(BO))])
    page.get_by_label("Paste messages or grids").fill(chat)
    press(page, "Read these")
    press(page, "Add 2 games")
    expect(page.get_by_role("row").nth(1)).to_contain_text("<b>Ann</b>3.00")

    page.get_by_role("link", name="Ann</b> 3/6").click()
    shows(page, "they wait until you have finished")
    press(page, "Show them")
    page.get_by_label("What was the answer?").fill("verse")
    press(page, "Estimate")
    shows(page, "estimates from the colours alone")
    page.get_by_label("The words, in order").fill("crane moist")
    press(page, "Review this game")
    expect(page.get_by_role("link", name="Full review")).to_be_visible()


def test_discord_s_summary_is_dated_once_and_the_day_gets_its_difficulty(page, site):
    open_with(page, site + "#/friends", game="nyt")
    summary = "Wordle\nAPP\n — 8:01 AM\nHere are yesterday's results:\n3/6: @Ann @You\nX/6: @Di"
    page.get_by_label("Paste messages or grids").fill(summary)
    press(page, "Read these")
    page.get_by_label("The day of game 1").fill("2024-11-04")
    press(page, "Add 3 games")
    expect(page.get_by_role("row").nth(3)).to_contain_text("Di7.00")
    page.get_by_role("link", name="Di X/6").click()
    shows(page, "Only the score was shared")

    page.goto(site + "#/history")
    page.get_by_label("Paste a list").fill("2024-11-04 vinyl")
    press(page, "Add these")
    page.goto(site + "#/friends")
    page.reload()
    shows(page, "Typical players need about")


def test_with_hints_found_words_wait_to_be_asked_for(page, site):
    open_with(page, site + "#/find?pattern=pape", game="nyt", help="hints")
    solver_ready(page)
    shows(page, "words fit")
    expect(page.get_by_role("main")).not_to_contain_text("PAPER")
    press(page, "Show the words")
    shows(page, "PAPERused")
    page.get_by_label("With", exact=True).fill("r")
    page.get_by_label("Without").fill("r")
    shows(page, "R is both wanted and ruled out")

    page.goto(site + "#/find?game=original&pattern=pape")
    page.reload()
    shows(page, "1 word fits")
    expect(page.get_by_role("main")).not_to_contain_text("PAPER")
