import itertools
import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from serai import Game, InputError, clue_for
from serai.lab import pairs
from serai.lab.openings import score_opening
from serai.lab.pairs import best_pair, finding_pair, finding_partners
from serai.work import finish


def plain_cells(game, words):
    return Counter(tuple(clue_for(word, answer) for word in words) for answer in game.answers)


def plain_scores(game):
    clues = {word: [clue_for(word, answer) for answer in game.answers] for word in game.words}
    return {
        (one, other): max(Counter(zip(clues[one], clues[other], strict=True)).values())
        for one, other in itertools.combinations(game.words, 2)
    }


@st.composite
def games(draw):
    """Few letters make large cells; many letters make words that a partner leaves untouched."""
    alphabet = draw(st.sampled_from(["ab", "abcd", "абвгдежзик", "abcdefghijklmnopqrstuvwxyz"]))
    length, random = draw(st.integers(4, 8)), draw(st.randoms(use_true_random=True))
    variety = draw(st.integers(2, length))

    def word():
        letters = random.choices(alphabet, k=variety)
        return "".join(random.choices(letters, k=length))

    words = sorted({word() for _ in range(draw(st.integers(2, 45)))} | {"x" * length, "y" * length})
    return Game(words, random.sample(words, random.randint(len(words) // 2, len(words))))


@pytest.fixture
def small_steps(monkeypatch):
    """Let short lists cross the strides and batches that only long lists reach."""
    monkeypatch.setattr(pairs, "_STRIDE", 3)
    monkeypatch.setattr(pairs, "_BATCH", 4)
    monkeypatch.setattr(pairs, "_TOUCHED_SHARE", 1)
    monkeypatch.setattr(pairs, "_SAMPLE", 3)


@pytest.mark.slow
@settings(max_examples=120)
@given(games())
def test_the_search_agrees_with_brute_force(small_steps, game):
    scores, found = plain_scores(game), best_pair(game)
    assert found.proven
    assert found.largest_cell == scores[found.pair] == min(scores.values())


@settings(max_examples=30)
@given(games(), st.integers(1, 6))
def test_partners_agree_with_brute_force(small_steps, game, top):
    first, *others = game.words
    ranked = sorted((max(plain_cells(game, [first, word]).values()), word) for word in others)
    found = finish(finding_partners(game, first, top))
    assert [(partner.largest_cell, partner.word) for partner in found] == ranked[:top]


@settings(max_examples=30)
@given(games(), st.integers(1, 9))
def test_an_opening_of_any_length_is_scored_by_its_joint_clues(game, length):
    cells, opening = (
        plain_cells(game, game.words[:length]),
        score_opening(game, game.words[:length]),
    )
    assert (opening.largest_cell, opening.cells) == (max(cells.values()), len(cells))
    assert opening.sizes == Counter(cells.values())
    assert cells[opening.worst_clues] == len(opening.worst_words)
    chances = [size / len(game.answers) for size in cells.values()]
    assert opening.entropy == pytest.approx(-sum(p * math.log2(p) for p in chances))


@pytest.mark.slow
def test_the_search_at_its_real_strides(scrabble):
    game = Game(scrabble.words[::11])
    table = game.table.block(game.answer_ids, game.answer_ids).tolist()
    found = best_pair(game)
    assert found.largest_cell == max(plain_cells(game, found.pair).values())
    # Brute force on the words most likely to beat it: those with the smallest cells.
    rows = sorted(table, key=lambda row: max(Counter(row).values()))[:110]
    scores = (
        max(Counter(zip(*two, strict=True)).values()) for two in itertools.combinations(rows, 2)
    )
    assert found.largest_cell <= min(scores)


def test_ikons_and_ratel_leave_94(scrabble):
    opening = score_opening(scrabble, ["IKONS", " ratel"])
    assert (opening.pair, opening.largest_cell, opening.proven) == (("ikons", "ratel"), 94, False)


def test_ratel_is_the_best_partner_of_ikons(scrabble):
    best, second = finish(finding_partners(scrabble, "ikons", top=2))
    assert (best.word, best.largest_cell) == ("ratel", 94)
    assert second.largest_cell > 94


def test_progress_counts_pairs_and_never_claims_a_proof(original):
    game = Game(original.answers[::12])
    reports = [report for report in finding_pair(game) if report.best]
    assert {report.total for report in reports} == {math.comb(len(game.words), 2)}
    assert [report.done for report in reports] == sorted(report.done for report in reports)
    assert not any(report.best.proven for report in reports)


def test_an_opening_is_weighted_in_its_entropy_but_not_in_its_cells():
    opening = score_opening(Game({"aaaa": 3, "bbbb": 0.5, "cccc": 0.5}), ["aaaa"])
    assert opening.largest_cell == 2
    assert opening.entropy == pytest.approx(0.8113, abs=1e-4)


def test_impossible_requests_are_refused(original):
    with pytest.raises(InputError, match="no pair"):
        best_pair(Game(["crane"]))
    with pytest.raises(InputError, match="at least one word"):
        score_opening(original, [])
    with pytest.raises(InputError, match="CRANES has 6 letters"):
        score_opening(original, "slate,cranes")
