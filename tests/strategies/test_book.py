import datetime

import pytest

from serai import Game, History, Optimal
from serai.engines import book
from serai.nyt import REFERENCE_DATE


def totals(game):
    return {opener.word: opener.total for opener in book.openers(game)}


def test_the_best_openers_are_those_that_selby_found(original):
    easy, hard = totals(original), totals(original.replace(hard=True))
    best = {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928}
    assert dict(list(easy.items())[:6]) == best | {"crane": 7930}
    assert list(hard.items())[:3] == [("salet", 8122), ("least", 8127), ("reast", 8134)]
    assert [easy["raise"], easy["stare"], easy["adieu"]] == [8014, 7974, 8370]
    assert [hard["crane"], hard["stare"]] == [8155, 8208]
    assert [list(easy.values())[99], list(hard.values())[99]] == [8014, 8220]
    assert [easy["drant"], hard["drant"]] == [7991, 8196]


@pytest.mark.parametrize("hard", [False, True])
def test_the_original_game_has_a_hundred_exact_openers_and_the_popular_ones(original, hard):
    openers = book.openers(original.replace(hard=hard))
    assert len(openers) >= 100
    assert all(opener.exact for opener in openers)
    assert {"adieu", "audio", "stare", "raise", "arise", "house"} < {one.word for one in openers}


def test_other_lists_or_rules_have_no_book(original):
    assert not book.openers(Game(original.words, original.answers[1:]))
    assert not book.openers(original.replace(max_guesses=5))


def test_other_past_answers_keep_the_openers_but_not_their_figures():
    shipped = Game.named(date=REFERENCE_DATE)
    history = History.shipped() | History({datetime.date(2026, 3, 1): "murky"})
    moved = Game.named(history=history, date=REFERENCE_DATE)
    assert book.leading_words(moved.start(), False, None)[0] == book.openers(shipped)[0].word
    assert not book.openers(moved)
    assert (book.is_current(shipped), book.is_current(moved)) == (True, False)


def test_each_price_has_its_own_book_and_none_is_exact_over_unlikely_words():
    game = Game.named(date=REFERENCE_DATE)
    usual, careful = (book.openers(game, False, price)[0] for price in (None, book.STREAK_PRICE))
    assert careful.win_chance > usual.win_chance
    assert careful.expected_guesses > usual.expected_guesses
    assert not any([usual.exact, careful.exact, book.is_current(game, 200)])


def test_a_familiar_opener_is_shown_with_the_best_of_all(original):
    advice = original.start().suggest(strategy=Optimal(familiar=True))
    assert all(original.familiar[original.ids[guess.word]] for guess in advice.suggestions)
    assert (advice.best_of_all.word, advice.proven) == ("salet", False)


def test_another_price_reorders_the_openers_and_proves_nothing(original):
    """In hard mode SLATE is quicker than REAST, but loses a game."""
    advice = original.replace(hard=True).start().suggest(30, Optimal(loss_price=0))
    words = [guess.word for guess in advice.suggestions]
    assert words.index("slate") < words.index("reast")
    assert not any([advice.proven, advice.settled, *(guess.exact for guess in advice.suggestions)])


def test_strict_mode_has_a_book_of_its_own(original):
    assert book.openers(original.replace(strict=True))[0].total > 8122


def test_an_unproven_opener_is_not_settled():
    assert not Game.named(date=REFERENCE_DATE).start().suggest().settled
