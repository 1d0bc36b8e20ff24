import re

from playwright.sync_api import expect

from serai import Game
from serai.engines import book
from tests.e2e.actions import (
    best_guess,
    has_board,
    in_python,
    open_with,
    press,
    shows,
    solver_ready,
    unfold,
    until,
)


def test_the_site_keeps_to_its_budgets(built):
    _, sizes = built
    sizes.check()
    assert all(sizes.transfer.values())


def test_two_moves_need_no_python_and_a_failed_load_can_be_retried(page, server):
    server.intercept = lambda path, data: None if "numpy" in path else data
    open_with(page, server.url, familiar=False)
    expect(best_guess(page)).to_have_text("SALET")
    shows(page, re.compile(r"Could not download numpy.* \(the server answered 503\)"))
    page.keyboard.type("cranebybbg")
    reply = book.replies(Game.named("original"), "crane")["BYBBG"]
    expect(best_guess(page)).to_have_text(reply.upper())

    server.intercept = lambda path, data: data
    press(page, "Try again")
    shows(page, "40 words left")
    has_board(page, "crane:BYBBG")


def test_the_books_advice_gives_way_to_the_players_strategy(page, site):
    open_with(page, site, strategy="minimax", familiar=False)
    solver_ready(page)
    expect(best_guess(page)).to_have_text("ARISE")


def test_a_crashed_worker_restarts_by_itself(new_page, site):
    page = new_page(own_solver=True)
    open_with(page, site)
    sabotage = "import os, serai.coach.colouring as h; h.fill_colours = lambda *_: os.abort()"
    in_python(page, sabotage)
    page.keyboard.type("cranebybbg")
    until(page, "performance.getEntriesByName('solver-ready').length === 2")
    shows(page, "40 words left")


def test_typing_drops_a_long_search(page, site):
    open_with(page, site, "scrabble")
    page.keyboard.type("fuzzy\n")
    unfold(page, "Other guesses")
    press(page, "Keep searching")
    page.keyboard.type("cranebybbgmoistbbbgb")
    shows(page, "Proven best")
