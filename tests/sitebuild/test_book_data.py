from dataclasses import replace

import pytest

from serai.engines import book as shipped
from serai.lab.opener_proof import OpenerSearch
from serai.work import finish
from sitebuild.data import book


@pytest.mark.parametrize("chapter", book.books(), ids=str)
def test_every_book_is_made_for_todays_game(chapter):
    assert shipped.is_current(chapter.game, chapter.loss_price)


@pytest.mark.slow
@pytest.mark.parametrize(("number", "first"), list(enumerate(book.books())), ids=str)
def test_a_sample_of_each_book_is_searched_again(number, first):
    chapter = replace(first, familiar=number % 3 == 1)
    game, familiar, price = chapter.game, chapter.familiar, chapter.loss_price
    best = shipped.openers(game, familiar, price)[0]
    again = finish(book.value(chapter, best.word))
    assert (again.exact, again.total) == (best.exact, best.total)
    assert again.expected_guesses == pytest.approx(best.expected_guesses, abs=0.002)
    assert again.win_chance == pytest.approx(best.win_chance, abs=5e-5)
    for clue, reply in list(shipped.replies(game, "crane", familiar, price).items())[5::30]:
        advice = game.start().after("crane", clue).suggest(1, chapter.player)
        assert advice.suggestions[0].word == reply


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["normal", "hard", "strict"])
def test_a_sample_of_the_proof_that_no_other_opener_takes_a_proven_place(rule):
    """The last proven opener itself shows that the check can say yes."""
    chapter = book.Chapter("original", rule)
    proven = shipped.openers(chapter.game)[: shipped.proven_top(chapter.game)]
    search, ceiling = OpenerSearch(chapter.game, chapter.player), proven[-1].total + 1
    others = set(chapter.game.words[::1500]) - {opener.word for opener in proven}
    assert not any(finish(search.value((word, ceiling))) for word in others)
    assert finish(search.value((proven[-1].word, ceiling))).cost == proven[-1].total
