import numpy as np
import pytest

from serai import Game, InputError, difficulty, practice, review
from serai.bridge import typical as routes
from serai.bridge.session import GameSpec, Session
from serai.clues import Turn, clue_for
from serai.coach.typical import Typical, TypicalPlayer
from serai.coach.typical.crowd import Crowd
from serai.coach.typical.wording import comparison, label
from serai.work import finish


def test_a_trap_and_a_rare_word_are_harder_than_a_plain_one(original):
    plant, foyer, jazzy = (difficulty(word, original) for word in ("plant", "foyer", "jazzy"))
    assert 3 < plant.mean < 3.6 < 4.3 < min(foyer.mean, jazzy.mean)
    for found in (plant, foyer, jazzy):
        assert sum(found.distribution) == pytest.approx(1)
        assert found.mean == pytest.approx(np.arange(1, 8) @ found.distribution, abs=1e-3)


def test_a_word_has_the_same_figures_in_every_english_game_and_at_any_time(original):
    nyt = Game.named("nyt")
    difficulty("crane", nyt)
    assert difficulty(" Murky", nyt) == difficulty("murky", original)
    assert difficulty("murky", original.replace(hard=True)) == difficulty("murky", nyt, hard=True)
    assert difficulty("murky", nyt, hard=True) != difficulty("murky", nyt)


def test_a_common_opener_is_often_won_in_one(original):
    assert difficulty("stare", original).distribution[0] > 0.04
    assert difficulty("murky", original).distribution[0] < 0.01


def test_an_obscure_word_has_figures_and_a_misspelt_one_an_error(original):
    assert difficulty("xylyl", original).mean > 5
    with pytest.raises(InputError, match="QQQQQ is not in"):
        difficulty("qqqqq", original)


@pytest.mark.parametrize("words", [["aaa"], ["cat", "dog"], ["слово", "книга", "народ", "война"]])
def test_any_list_gets_figures_that_say_they_are_unchecked(words):
    found = difficulty(words[0], Game(words))
    assert not found.checked
    assert 1 <= found.mean < 3
    assert sum(found.distribution) == pytest.approx(1)


def test_the_crowd_follows_the_chances_of_the_model_that_friends_uses():
    """The win rate of the second turn, worked out in full for a list that everyone knows."""
    words = ["batch", "catch", "hatch", "latch", "match", "mound", "pound", "round", "crane"]
    game = Game(words)
    player, answer = TypicalPlayer.of(game), np.array([game.ids["match"]])
    won = playing = 0
    for opener in set(words) - {"match"}:
        turn = Turn(opener, clue_for(opener, "match"))
        fitting = game.start().after(turn).candidate_ids
        share = player.opening[game.ids[opener]]
        won += share * player.chances([turn], fitting, answer, False)[0]
        playing += share
    assert Crowd(player).win_rates(answer[0])[0] == pytest.approx(won / playing, abs=0.06)


def test_a_review_says_how_many_were_beaten(original):
    won = review(original, ["crane", "moist", "verse"]).typical
    assert won.distribution == difficulty("verse", original).distribution
    assert won.beaten == pytest.approx(sum(won.distribution[3:]))
    assert review(original, ["crane:BYBBG"]).typical is None
    words = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
    assert review(Game(words), words[:6], "watch").typical.beaten == 0


@pytest.mark.parametrize(
    ("guesses", "won", "ending"),
    [
        (2, True, "Your 2 beats nearly all of them."),
        (4, True, "Your 4 beats about half of them."),
        (5, True, "Your 5 matches or beats about half of them."),
        (6, True, "Your 6 matches or beats about 2 in 10 of them."),
        (6, False, "It defeats about 1 in 20 of them too."),
    ],
)
def test_the_sentence(guesses, won, ending):
    shares = (0, 0.02, 0.18, 0.3, 0.3, 0.15, 0.05)
    found = Typical(4.53, shares, sum(shares[guesses:]), True)
    assert (
        comparison(found, guesses, won) == f"Typical players need about 4.5 for this word. {ending}"
    )


def test_practice_deals_an_easy_or_a_hard_word(original):
    for seed in range(3):
        for level in ("easy", "hard"):
            word = practice(original, seed=seed, difficulty=level).answer
            assert label(difficulty(word, original).mean).lower() == level
    with pytest.raises(InputError, match="Choose easy or hard"):
        practice(original, difficulty="medium")
    with pytest.raises(InputError, match="Leave out the answer"):
        practice(original, difficulty="easy", answer="verse")


def test_the_page_gets_many_means_at_once(original):
    request = routes.WordsInGame(GameSpec("original"), ("murky", "qqqqq"))
    assert finish(routes.means(Session(), request)) == (difficulty("murky", original).mean, None)
