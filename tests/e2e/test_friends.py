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
