import datetime
from dataclasses import replace

import pytest

from serai import InputError, Optimal
from serai.bridge import play, review
from serai.bridge.session import GameSpec, Session
from serai.work import finish

NYT = GameSpec("nyt", date=datetime.date(2026, 3, 2))
TRAP = (GameSpec("original", hard=True), ("fight:BGGGG",))
LATE = ("crane:BBGBG", "moist:BBBYB", "lucky:BBBBB")
THREE = GameSpec("original", boards=3)
TURNS = ("crane:GGGGG,YYYBG,BBBBB",)


@pytest.fixture(scope="module")
def session():
    return Session()


def test_guarding_a_streak_gives_a_slower_and_safer_guess(session):
    usual, guarded = (
        finish(play.advise(session, play.AdviceRequest(replace(NYT, guard_streak=guard), LATE)))
        for guard in (False, True)
    )
    quick, safe = usual.suggestions[0], guarded.suggestions[0]
    assert safe.win_chance > quick.win_chance
    assert safe.expected_guesses > quick.expected_guesses
    library = session.position(NYT, LATE).suggest(strategy=Optimal(loss_price=1000), top=5)
    assert guarded.suggestions == library.suggestions


def test_a_slower_guess_comes_with_its_reason(session):
    turns = ("crane:BBYBB", "moist:BBBBB", "lucky:BBBBG", "bowed:BBBBB")
    advice = finish(play.advise(session, play.AdviceRequest(NYT, turns)))
    assert f"{advice.quicker.word.upper()} is quicker" in advice.remarks[-1]
    assert f"{advice.suggestions[0].word.upper()} is safer" in advice.remarks[-1]


def test_a_greedy_guess_in_a_trap_has_its_chance_to_win(session):
    advice = finish(play.advise(session, play.AdviceRequest(*TRAP, strategy="minimax")))
    request = play.WordRequest(*TRAP, advice.suggestions[0].word)
    (remark,) = finish(play.prospects(session, request))
    assert remark.endswith("is 5 of 8.")


def test_a_typos_refusal_names_no_word_that_could_be_the_answer(session):
    (row,) = play.inspect(session, play.Played(NYT, ("oound:BGGGG",))).rows
    assert row.refusal == "OOUND is not in the list."
    assert row.near_matches


def test_a_wrong_tile_is_found_on_its_own_board(session):
    boards = play.inspect(session, play.Played(THREE, (*TURNS, "fight:-,GBBBB,BGGGY"))).boards
    assert [bool(board.fault) for board in boards] == [False, False, True]
    assert (1, "BGGGG") in [(fix.row, fix.clue) for fix in boards[2].corrections]


def test_each_board_forces_its_own_colours(session):
    found = play.inspect(session, play.Played(THREE, (*TURNS, "route:-,?????,?????")))
    assert found.rows[-1].turn == "route:-,YBBBG,BBBBB"


def test_a_known_answer_is_named_and_advised(session):
    boards = play.inspect(session, play.Played(THREE, TURNS)).boards
    assert [board.known for board in boards] == [None, "farce", None]
    advice = finish(play.advise(session, play.AdviceRequest(THREE, TURNS)))
    assert (advice.suggestions[0].word, advice.proven) == ("farce", True)


def test_a_dealt_game_takes_only_listed_words(session):
    def guess(word):
        return play.guess(session, play.DealtGuess(THREE, TURNS, word, ("crane", "farce", "moist")))

    assert guess("moist") == play.Replied((*TURNS, "moist:-,BBBBB,GGGGG"), won=False, over=False)
    with pytest.raises(InputError, match="MOIXT is not in the list"):
        guess("moixt")


def test_a_challenge_deals_the_words_that_it_was_released_with(session):
    request = play.DealingRequest(GameSpec("original", boards=2), (), 7)
    assert play.deal(session, request).answers == ("fjord", "cedar")


@pytest.mark.slow
def test_a_seed_deals_the_same_words_on_every_day(session):
    specs = [GameSpec("nyt", date=datetime.date(year, 1, 1), boards=8) for year in (2022, 2026)]
    first, second = (play.deal(session, play.DealingRequest(spec, (), 5)) for spec in specs)
    assert first == second


@pytest.mark.slow
@pytest.mark.native
@pytest.mark.parametrize(("word", "message"), [("ecolz", None), ("zzzzz", "does not fit")])
def test_a_missing_word_must_fit_the_colours(session, word, message):
    request = play.MissingWordRequest(GameSpec("fr"), ("ecole:GGGGB",), word, 0)
    if message:
        with pytest.raises(InputError, match=message):
            play.missing_word(session, request)
    else:
        assert play.missing_word(session, request) == word


def test_only_the_nyts_answers_must_be_in_its_list(session):
    games = tuple(review.EndedGame(name, ("zzxqk:GGGGG",), "zzxqk") for name in ("nyt", "es"))
    found = review.clashes(session, review.EndedGames(games))
    assert found == ("ZZXQK in row 1 is not in the word list.", None)


def test_a_review_names_the_turn_that_mattered_and_its_lesson(session):
    def verdict(*words):
        request = review.ReviewRequest(GameSpec("original"), words, familiar=True)
        whole = finish(review.grade(session, request)).whole
        return whole.key_turn, whole.next_time

    turn, sentence = verdict("slate", "batch", "match", "patch", "watch")
    assert sentence.startswith(f"Turn {turn}, ")
    assert sentence.endswith("in one guess when the words left look alike.")
    assert verdict("slate") == (None, "No guess gave much away.")


@pytest.mark.parametrize(
    ("turns", "goes_on", "won", "may_go_on"),
    [
        (("abbot:GGGGG",), False, True, False),
        (("abbot:GGGGG",), True, True, False),
        (("badge:GGGGG",), False, True, True),
        (("badge:GGGGG",), True, False, False),
        (("badge:GGGGG", "barge:GGGGG"), False, True, False),
    ],
)
def test_a_green_row_in_fibble_may_be_a_lie_if_another_word_fits(
    session, turns, goes_on, won, may_go_on
):
    checked = play.inspect(session, play.Played(GameSpec("fibble", goes_on=goes_on), turns))
    assert (checked.won, checked.may_go_on, len(checked.rows)) == (won, may_go_on, len(turns))
