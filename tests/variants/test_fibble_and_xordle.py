"""Both games against plain filters, and their exact figures against brute force."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import serai
from serai import clue_for
from serai.variants.fibble import Fibble
from serai.variants.xordle import Xordle


@pytest.fixture(scope="module")
def words(original):
    return original.answers[::9]


def wrong_tiles(guess, clue, word):
    return [place for place, true in enumerate(clue_for(guess, word)) if true != clue[place]]


def better(guess, pair):
    return "".join(
        max(tile, key="BYG".index) for tile in zip(*(clue_for(guess, w) for w in pair), strict=True)
    )


def random_states(start, games=6):
    for seed in range(games):
        game, rng = serai.practice(start, seed=seed), random.Random(seed)
        for _ in range(3):
            if not game.over:
                yield game.position
                game = game.guess(rng.choice(start.game.words))


def test_fibble_s_candidates_and_lies_are_those_of_a_plain_filter(words):
    for state in random_states(serai.Game(words, variant=Fibble).start()):
        fitting = [
            word
            for word in words
            if all(
                len(wrong_tiles(*turn, word)) == 1 and word != turn.guess for turn in state.turns
            )
        ]
        assert list(state.candidates) == fitting
        lies = Counter(wrong_tiles(*state.turns[0], word)[0] for word in fitting)
        assert state.lies[0] == pytest.approx([lies[place] / len(fitting) for place in range(5)])


@pytest.mark.parametrize("size", [5, 100])
def test_fibble_s_cells_are_the_words_left_by_each_lie(words, size):
    state = serai.Game(words[:size], variant=Fibble).start()
    shown = Counter(
        true[:place] + colour + true[place + 1 :]
        for true in (clue_for(words[0], word) for word in words[1:size])
        for place in range(5)
        for colour in "BYG".replace(true[place], "")
    )
    (cells,) = state.cells(state.clues_of(words[0])[None])
    assert sorted(cells[cells > 0]) == sorted([*shown.values(), *[1] * 10])


def test_an_all_green_row_that_the_game_goes_on_from_was_a_lie():
    start = serai.Game(["batch", "catch", "crane"], variant=Fibble).start()
    assert start.after("batch:GGGGG").won
    assert start.after("batch:GGGGG").after("crane:GBYBY").candidates == ("catch",)
    lied = start.after("batch:GGGGG").going_on()
    assert not lied.won
    assert lied.suggest().suggestions[0].word == "catch"
    assert not lied.under(start.game.replace(max_guesses=5)).won
    assert lied.after("catch:GGGGG").going_on().won
    assert start.after("crane:GGGGG").going_on().won


def test_a_review_knows_an_all_green_lie_by_the_next_row_or_the_answer():
    game = serai.Game(["batch", "catch", "hatch", "crane"], variant=Fibble)
    won = serai.review(game, "batch:GGGGG hatch:GGGGG catch:GGGGG")
    assert won.outcome == "won"
    assert [turn.remaining for turn in won.turns] == [2, 1, 1]
    lost = serai.review(game.replace(max_guesses=1), "batch:GGGGG", answer="catch")
    assert lost.outcome == "lost"


def test_fibble_colours_that_no_word_fits_get_the_likeliest_correction():
    start = serai.Game(["batch", "catch", "crane"], variant=Fibble).start()
    with pytest.raises(serai.NoFitError, match=r"turn 1, CRANE\. One changed tile would fit"):
        start.after("crane:YGYBY").suggest()
    with pytest.raises(serai.InputError, match=r"has no colours\. Give its clue\."):
        serai.review(start, "crane catch")


def test_xordle_s_pairs_are_those_of_a_plain_filter(words):
    pairs = [pair for pair in combinations(words, 2) if not set(pair[0]) & set(pair[1])]
    start = serai.Game(words, variant=Xordle).start()
    assert start.remaining == len(pairs)
    for state in random_states(start, games=2):
        fitting = [p for p in pairs if all(better(g, p) == clue for g, clue in state.turns)]
        played = {turn.guess for turn in state.turns}
        assert state.remaining == len(fitting)
        assert set(state.candidates) == {word for pair in fitting for word in pair} - played


def test_xordle_is_won_with_both_words_and_finds_answers_outside_its_list():
    game = serai.Game(["crane", "moist", "jumpy", "fight"], ["crane", "moist"], variant=Xordle)
    half = game.start().play("crane", "crane,moist")
    assert (half.won, half.known, half.play("moist", "crane,moist").won) == (
        False,
        ("moist",),
        True,
    )
    assert {turn.guess for turn in serai.solve(game, "jumpy,fight").turns} >= {"jumpy", "fight"}
    with pytest.raises(serai.InputError, match="Both answers have I"):
        serai.solve(game, "moist,fight")


def test_a_proven_figure_is_that_of_playing_it_out(words):
    proven = 0
    for state in random_states(serai.Game(words, variant=Xordle).start()):
        advice = state.suggest(1)
        if advice.proven:
            pairs = np.array(state.game.words)[state.pairs.T].tolist()
            lengths = [len(serai.solve(state, pair).turns) for pair in pairs]
            assert advice.suggestions[0].expected_guesses == pytest.approx(np.mean(lengths))
            proven += 1
    assert proven


@pytest.mark.parametrize("variant", [Fibble, Xordle])
def test_there_is_no_hard_mode(words, variant):
    with pytest.raises(serai.InputError, match="normal mode"):
        serai.Game(words, variant=variant, hard=True).start()


def test_a_sample_of_pairs_stands_for_them_all(words):
    state = serai.Game(words, variant=Xordle).start()
    for _, codes in state.clue_blocks(state.guess_ids):
        assert codes.shape[1] < state.remaining
        assert state.cells(codes).sum(axis=1) == pytest.approx(state.remaining)
