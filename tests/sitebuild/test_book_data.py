from dataclasses import replace

import pytest

from serai.engines import book as shipped
from serai.lab.opener_proof import OpenerSearch
from serai.work import finish
from sitebuild.data import book


@pytest.mark.slow
@pytest.mark.parametrize(("name", "price"), shipped.BOOKS)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("familiar", [False, True])
def test_a_sample_of_each_chapter_is_searched_again(name, price, hard, familiar):
    chapter = book.Chapter(name, hard, price, familiar)
    assert shipped.is_current(chapter.game, price)
    best = shipped.openers(chapter.game, familiar, price)[0]
    _, again = finish(book.value(chapter, best.word))
    assert replace(again, entropy=pytest.approx(again.entropy)) == best
    for clue, reply in list(shipped.replies(chapter.game, "crane", familiar, price).items())[5::30]:
        advice = chapter.game.start().after("crane", clue).suggest(1, chapter.player)
        assert advice.suggestions[0].word == reply


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_a_sample_of_the_proof_that_no_other_opener_takes_a_proven_place(hard):
    """The last proven opener itself shows that the check can say yes."""
    chapter = book.Chapter("original", hard)
    proven = shipped.openers(chapter.game)[: shipped.proven_top(chapter.game)]
    search, ceiling = OpenerSearch(chapter.game, chapter.player), proven[-1].total + 1
    others = set(chapter.game.words[::1500]) - {opener.word for opener in proven}
    assert not any(finish(search.value((word, ceiling))) for word in others)
    assert finish(search.value((proven[-1].word, ceiling))).cost == proven[-1].total
