"""Where a search leaves unlikely words out, its figures are still those of following the advice."""

import datetime
import random
from dataclasses import replace

import pytest

from serai import Game, History, clue_for
from serai.engines import book
from serai.engines.risk import in_light_of
from serai.nyt import REFERENCE_DATE


@pytest.fixture(scope="module")
def nyt():
    return Game.named(date=REFERENCE_DATE)


def cost(guess):
    return guess.expected_guesses + 50 * (1 - guess.win_chance)


def followed(position, word):
    """The expected guesses and the chance of losing, if all later advice is taken."""
    guesses, lost = 1.0, 0.0
    for cell in position.split(word).values():
        if not cell.won:
            best, chance = (
                cell.suggest(1).suggestions[0],
                cell.weights.sum() / position.weights.sum(),
            )
            exact = best.expected_guesses, 1 - best.win_chance
            more, risk = exact if best.exact else followed(cell, best.word)
            guesses, lost = guesses + chance * more, lost + chance * risk
    return guesses, lost


def assert_true_to_play(position, guess, within=0.02):
    (guesses, lost), shown = followed(position, guess.word), 1 - guess.win_chance
    assert guess.expected_guesses == pytest.approx(guesses, abs=within)
    assert abs(shown - lost) <= 1e-4 or 1 / 2 <= shown / lost <= 2


def seeded_position(game, seed):
    rng = random.Random(seed)
    familiar = [word for word in game.words if game.familiar[game.ids[word]]]
    while True:
        opener, (answer,) = rng.choice(familiar), rng.choices(game.words, game.weights)
        position = game.start().after(opener, clue_for(opener, answer))
        if 100 < position.remaining < 400:
            return position


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_the_order_and_the_figures_agree_with_the_advice(nyt, hard, seed):
    position = seeded_position(nyt.replace(hard=hard), seed)
    advice = position.suggest()
    costs = [cost(guess) for guess in advice.suggestions]
    assert costs == pytest.approx(sorted(costs), abs=1e-12)
    assert cost(advice.best_candidate) >= costs[0]
    assert position.suggest(1).suggestions[0] == advice.suggestions[0]
    assert_true_to_play(position, advice.suggestions[0])


def test_a_proof_over_the_likely_words_gives_way_to_better_figures(nyt):
    position = nyt.replace(hard=True).start().after("audio:BBYYB")
    advice = position.suggest()
    assert advice.suggestions[0].word != "lited"
    assert cost(advice.suggestions[0]) == min(map(cost, advice.suggestions))
    assert not advice.proven
    assert not advice.settled


def test_no_proof_is_claimed_beside_a_guess_with_better_figures(nyt):
    advice = nyt.start().after("crane:BYBBG").suggest(2)
    second = advice.suggestions[1]
    assert in_light_of(advice, [second], 50).proven
    assert not in_light_of(advice, [replace(second, expected_guesses=1.5)], 50).proven


def test_unlikely_words_are_not_lost_for_want_of_care(nyt):
    position = nyt.start().after("crane:BBYBY")
    assert_true_to_play(position, position.suggest().suggestions[0])


@pytest.mark.parametrize(
    ("history", "date", "played_out"),
    [(History(), REFERENCE_DATE, 3.448), (None, datetime.date(2023, 1, 1), 3.429)],
)
def test_an_opener_has_the_figure_of_its_own_weights(history, date, played_out):
    """`played_out` is SALET's mean over every answer, which takes a quarter of a minute."""
    start = Game.named(history=history, date=date).start()
    first = start.suggest(1).suggestions[0]
    assert first == start.assess(first.word)
    assert start.assess("salet").expected_guesses == pytest.approx(played_out, abs=0.03)
    assert first.expected_guesses == pytest.approx(played_out, abs=0.03)
    assert book.is_current(start.game) == bool(book.openers(start.game)) == (history is not None)
