import datetime as dt
import hashlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from serai import Game
from serai.nyt import (
    REFERENCE_DATE,
    History,
    PastAnswer,
    answer_weights,
    familiar_words,
    puzzle_date,
)
from serai.words import builtin

SHIPPED = History.shipped()
ORIGINAL = set(builtin("original-answers"))
FRESH = sorted(ORIGINAL - SHIPPED.words)
WEIGHTS = answer_weights(date=REFERENCE_DATE)


def played(words):
    """The shipped history, and these words on the days that follow it."""
    days = enumerate(words, 1564)
    return SHIPPED | History.of(PastAnswer(word, puzzle_date(number)) for number, word in days)


def share(weights, words):
    return sum(weights[word] for word in words)


@settings(max_examples=15)
@given(st.integers(0, 20_000), st.sampled_from([SHIPPED, History(), played(FRESH)]))
def test_every_allowed_word_has_a_chance_on_any_day(number, history):
    weights = answer_weights(history, puzzle_date(number))
    assert tuple(weights) == builtin("nyt-guesses").words
    assert min(weights.values()) > 0
    assert sum(weights.values()) == pytest.approx(1)


def test_with_no_gap_each_kind_has_its_share():
    history = played(FRESH[:200])
    weights = answer_weights(history, puzzle_date(1764))
    assert share(weights, history.words) == pytest.approx(0.1)
    assert share(weights, FRESH[200:]) == pytest.approx(0.835)


def test_repeats_were_rare_before_they_began():
    before, after = (answer_weights(date=dt.date(2026, 2, day))["cigar"] for day in (1, 2))
    assert after / before == pytest.approx(100, rel=0.01)


def test_ordinary_words_outrank_obscure_ones_and_plurals():
    ranked = ["murky", "panda", "cigar", "muzzy", "roses", "xysts"]
    assert sorted(ranked, key=WEIGHTS.get, reverse=True) == ranked


def test_words_used_in_a_gap_take_their_part_of_the_repeats():
    assert share(WEIGHTS, SHIPPED.words) == pytest.approx(0.1 * 1564 / (1564 + 418), rel=0.01)


def test_a_gap_wears_down_the_likeliest_words_first():
    def lead(number):
        weights = answer_weights(date=puzzle_date(number))
        return weights["cruel"] / weights["gayly"]

    assert lead(1564) > lead(1800) > lead(2200)


def test_the_last_fresh_words_are_not_taken_for_certain():
    weights = answer_weights(played(FRESH[2:]), puzzle_date(1562 + len(FRESH)))
    assert max(weights.values()) < 0.06


def test_the_days_own_answer_changes_nothing():
    day = puzzle_date(1564)
    assert answer_weights(played(["murky"]), day) == answer_weights(SHIPPED, day)


def test_without_past_answers_a_used_word_is_like_any_other():
    weights = answer_weights(History(), REFERENCE_DATE)
    assert weights["cigar"] / weights["murky"] == pytest.approx(1, abs=0.1)


def test_the_weights_hold_still_for_months():
    assert answer_weights(date=REFERENCE_DATE + dt.timedelta(days=60)) == WEIGHTS


def test_the_weights_are_the_same_to_the_bit_on_every_platform():
    digest = hashlib.sha256(np.array([*WEIGHTS.values()], "<f8").tobytes()).hexdigest()
    assert digest[:16] == "966319e2edb0a151"


def test_a_word_missing_from_the_original_list_stays_a_candidate():
    start = Game.named("nyt", date=REFERENCE_DATE).start()
    candidates = start.after("crate:BYBBY").after("opsin:YBGBB").candidates
    assert candidates[0] == "loser"
    assert "roses" in candidates


def test_familiar_words():
    words = familiar_words()
    assert len(set(words)) == len(words) > 4000
    assert {"chomp", "doily", "peony", "orate"} <= set(words)
    assert not {"junto", "algal", "durst", "outgo", "septa", "mufti", "iliac"} & set(words)
    assert words[0] == "about"
    assert {"crane", "slate", "adieu", "rates", "panda", "laser"} <= set(words) <= set(WEIGHTS)
    assert not {"courd", "rownd", "soare", "james", "texas", "bitch", "gonna"} & set(words)
