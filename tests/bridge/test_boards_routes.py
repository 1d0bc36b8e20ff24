import datetime

import pytest

from serai.bridge import boards as routes
from serai.bridge.session import GameSpec, Session
from serai.work import finish

SPEC = GameSpec("original", max_guesses=8)
TURNS = ("crane:GGGGG,YYYBG,BBBBB",)


@pytest.fixture(scope="module")
def session():
    return Session()


def test_a_wrong_tile_is_found_on_its_own_board(session):
    turns = (*TURNS, "fight:-,GBBBB,BGGGY")
    found = routes.inspect(session, routes.BoardsRequest(SPEC, 3, turns))
    assert [bool(board.fault) for board in found] == [False, False, True]
    assert (1, "BGGGG") in [(fix.row, fix.clue) for fix in found[2].fixes]


def test_each_board_forces_its_own_colours(session):
    forced = routes.forced(session, routes.BoardsGuessRequest(SPEC, 3, TURNS, "route"))
    assert forced[1:] == ("YBBBG", "BBBBB")


def test_advice_names_the_board_that_is_known(session):
    found = finish(routes.advise(session, routes.BoardsAdviseRequest(SPEC, 3, TURNS)))
    assert found.known == (routes.KnownAnswer(1, "farce"),)
    assert (found.suggestions[0].word, found.proven, found.can_prove) == ("farce", True, False)


def test_a_dealt_game_takes_only_listed_words(session):
    def play(guess):
        answers = ("crane", "farce", "moist")
        return routes.play(session, routes.BoardsPlayRequest(SPEC, 3, TURNS, guess, answers))

    assert (play("moist"), play("moixt")) == ("moist:-,BBBBB,GGGGG", None)


@pytest.mark.slow
def test_a_seed_deals_the_same_words_on_every_day(session):
    specs = [GameSpec("nyt", date=datetime.date(year, 1, 1)) for year in (2022, 2026)]
    first, second = (routes.deal(session, routes.BoardsDealRequest(s, 8, 5)) for s in specs)
    assert first == second
