"""Every game of the menu keeps one contract: advice, hints, practice, review and strategies."""

import pickle
import random

import pytest

import serai
from serai.coach.colouring import coloured
from serai.coach.review import wording
from serai.variants.menu import MENU, limit_of, start_of

QUICK = serai.Optimal(effort=0.02)
ANSWERS = 150
"""The contract is about the rules, so each game keeps only so many answers, and few other words."""


def small_start(entry):
    whole = serai.Game.named(entry.name)
    rng, weights = random.Random(entry.title), dict(zip(whole.words, whole.weights, strict=True))
    answers = rng.sample(whole.answers, min(ANSWERS, len(whole.answers)))
    game = serai.Game(
        rng.sample(whole.words, min(ANSWERS, len(whole.words))),
        {word: float(weights[word]) for word in answers},
        alphabet=whole.alphabet,
        variant=whole.variant,
    )
    return start_of(game, entry.boards, entry.max_guesses, sequence=entry.sequence)


def marked(entry):
    is_long = entry.boards > 4 or entry.rare
    return pytest.param(entry, id=entry.title, marks=[pytest.mark.slow] * is_long)


@pytest.fixture(scope="module", params=map(marked, MENU))
def entry(request):
    return request.param


@pytest.fixture(scope="module")
def start(entry):
    return small_start(entry)


def likeliest(state):
    return state.candidates[0]


def test_the_layout_describes_the_game(entry, start):
    layout = start.layout
    assert layout.boards == entry.boards
    limit = limit_of(entry.name, entry.boards, entry.max_guesses, sequence=entry.sequence)
    assert layout.limit in (None, limit)
    assert set("".join(start.game.words)) <= set("".join(layout.keys.rows))


def test_a_dealt_game_is_advised_hinted_graded_and_reviewed(start):
    rng, game = random.Random(1), serai.practice(start, seed=1)
    assert game.answers == serai.practice(start, seed=1).answers
    assert len(game.answers) == start.answer_count
    grades = []
    while not game.over:
        state = game.position
        advice = state.suggest(2, QUICK)
        best = advice.suggestions[0]
        assert state.refusal(best.word) is None
        assert best.expected_guesses >= 1
        assert 0 <= best.win_chance <= 1
        assert all(
            hint.text and not state.boards[hint.board - 1].won for hint in serai.hints(state)
        )
        is_random = len(state.turns) < 3 and rng.random() < 0.7
        game = game.guess(rng.choice(state.game.words) if is_random else best.word)
        assert game.take_back().position.turns == state.turns
        turn = coloured(state, str(game.position.turns[-1]))
        assert state.after(turn).turns == game.position.turns
        grades += [game.grade()] if len(grades) < 3 else []
    review = game.review()
    assert review.par + review.cost - review.luck == pytest.approx(len(review.turns) + review.to_go)
    assert list(review.turns[game.given :][: len(grades)]) == grades
    assert all(turn.why and len(turn.clues) == len(start.boards) for turn in review.turns)
    assert (review.outcome == "won") == game.position.won
    assert review.solver[0].guess == review.turns[0].guess
    assert wording.summary(start.game, review)
    assert serai.review(start, [str(turn) for turn in game.position.turns]).turns == review.turns
    copied = pickle.loads(pickle.dumps(game.position))
    assert (copied.turns, copied.remaining) == (game.position.turns, game.position.remaining)


def test_any_strategy_plays_it(start):
    singles = serai.greedy(lambda cells: -(cells > 0).sum(axis=1))
    strategies = {"mine": likeliest, "my rule": singles, "entropy": serai.entropy}
    standings = serai.compare(start, strategies, games=1, seed=2)
    assert [standing.name for standing in standings] == [*strategies]
    assert all(standing.total >= max(1, start.answer_count) for standing in standings)
