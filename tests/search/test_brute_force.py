"""A wrong bound gives a wrong proof silently, so every claim is held to brute force."""

import itertools
import os
import random
from functools import cache

import pytest

from serai import Game, Optimal, clue_for, evaluate
from serai.core.price import LOSS_FIRST, LOSS_PRICE
from serai.engines.search import (
    batches,
    bounds,
    leads,
    memo,
    planes,
    problem,
    ranking,
    sieve,
    solver,
    splits,
    tables,
)
from serai.work import finish
from tests.search.plain import BruteForce, is_legal

SEEDS = range(int(os.environ.get("SERAI_SEARCH_SEEDS", "40")))


@cache
def random_position(seed, scales=((1,), (1,), (1, 2, 3), (1, 5, 40, 1000))):
    """A small game with few letters, so that its words form families that are hard to part."""
    rng = random.Random(seed)
    length, alphabet = rng.choice([3, 4, 4, 5, 6, 11]), "abcdefgh"[: rng.randint(3, 8)]
    stem = rng.choices(alphabet, k=length)
    change = rng.choice([0.25, 0.4, 1.0])

    def word(chance):
        return "".join(rng.choice(alphabet) if rng.random() < chance else old for old in stem)

    answers = sorted({word(change) for _ in range(rng.randint(4, 16))})
    probes = sorted({word(0.7) for _ in range(rng.randint(0, 10))})
    scale = rng.choice(scales)
    game = Game(
        answers + probes,
        {answer: rng.choice(scale) for answer in answers},
        hard=rng.random() < 0.4,
        strict=rng.random() < 0.2,
        max_guesses=rng.choice([1, 2, 3, 3, 4, 4, 5, 9]),
        familiar=[word for word in sorted({*answers, *probes}) if rng.random() < 0.5],
    )
    position, guess, answer = game.start(), word(1.0), rng.choice(answers)
    if rng.random() < 0.3 and guess != answer:
        position = position.after(guess, clue_for(guess, answer))
    return position


@cache
class Truth:
    def __init__(self, position, familiar=False, price=None):
        game = position.game
        weights = dict(zip(game.words, game.weights.tolist(), strict=True))
        self.weight = sum(weights[word] for word in position.candidates)
        self.penalty = LOSS_FIRST if game.equal_weights else LOSS_PRICE
        self.penalty = self.penalty if price is None else price
        pool = set(itertools.compress(game.words, game.familiar)) if familiar else None
        self.force = BruteForce(weights, game.rule, self.penalty, pool)
        legal = [word for word in game.words if is_legal(word, position.turns, game.rule)]
        self.question = tuple(sorted(position.candidates)), tuple(legal), position.guesses_left
        values = self.force.values(*self.question)
        offered = values.keys() & {*pool, *position.likely} if familiar else values
        self.costs = {word: float(values[word][0]) / self.weight for word in offered}
        self.best = min(self.costs.values())

    def cost_of(self, suggestion):
        return suggestion.expected_guesses + self.penalty * (1 - suggestion.win_chance)

    def close(self, cost):
        return pytest.approx(cost, abs=1e-5, rel=0)


@pytest.fixture(params=["as shipped", "cramped", "wide"])
def limits(request, monkeypatch):
    """Small games reach the code for large ones only if its limits shrink with them."""
    if request.param == "cramped":
        monkeypatch.setattr(bounds, "FIRST_PROBES", 1)
        monkeypatch.setattr(splits, "FEW_LEGAL", 0.8)
        monkeypatch.setattr(memo, "MEMO_SHARE", 3000 / problem.MEMORY)
        monkeypatch.setattr(planes, "COPIED_BYTES", 4)
        monkeypatch.setattr(splits, "SIFTED_FROM", 1)
        monkeypatch.setattr(splits, "FEW_COLUMNS", 5)
        monkeypatch.setattr(planes, "FEW_COLUMNS", 5)
        monkeypatch.setattr(splits, "ROUGH_LEVELS", (1, 2.5))
        monkeypatch.setattr(splits, "FINE_LEVELS", (2, 2.5))
        monkeypatch.setattr(leads, "COMPACT_FROM", 1)
    if request.param == "wide":
        monkeypatch.setattr(tables, "KEPT_SHARE", 1500 / problem.MEMORY)
        monkeypatch.setattr(bounds, "TABLES_WORK", 400)
        monkeypatch.setattr(tables, "KEPT_FLAGS", 0)
        monkeypatch.setattr(tables, "OVERHEAD", 0)
        monkeypatch.setattr(solver, "SKETCH_GUESSES", 2)
    if request.param != "as shipped":
        monkeypatch.setattr(tables, "COMPARED_FROM", 0)
        monkeypatch.setattr(ranking, "PLACES_PASS", (0, 1))
        monkeypatch.setattr(ranking, "LEADER_PASS", (0, 1))
        monkeypatch.setattr(leads, "BATCH", 3)
        monkeypatch.setattr(leads, "FIRST_FEW", 1)
        monkeypatch.setattr(leads, "FEWEST_SIEVED", 1)
        monkeypatch.setattr(leads, "SIEVED_CLUES", range(80))
        monkeypatch.setattr(sieve, "SMALLEST", 3)
        monkeypatch.setattr(sieve, "ROUND", 1)
        monkeypatch.setattr(batches, "FIRST", 3)
        monkeypatch.setattr(solver, "WIDTHS", (solver.EVERY_GUESS,))


@pytest.mark.usefixtures("limits")
def test_proofs_and_rankings_agree_with_brute_force():
    for seed in SEEDS:
        position, top = random_position(seed), 1 + seed % 4
        truth = Truth(position)
        advice = position.suggest(top, Optimal(effort=1000))
        assert advice.proven, seed
        assert advice.settled, seed
        costs = [truth.cost_of(suggestion) for suggestion in advice.suggestions]
        assert costs == truth.close(sorted(truth.costs.values())[:top]), seed
        for suggestion in (*advice.suggestions, advice.best_candidate):
            assert suggestion.exact, seed
            assert truth.cost_of(suggestion) == truth.close(truth.costs[suggestion.word]), seed
        best_candidate = min(truth.costs[word] for word in position.candidates)
        assert truth.cost_of(advice.best_candidate) == truth.close(best_candidate), seed
        if best_candidate == truth.best:
            assert advice.suggestions[0].is_candidate, seed


@pytest.mark.usefixtures("limits")
def test_familiar_play_agrees_with_brute_force():
    for seed in SEEDS:
        position = random_position(-1 - seed)
        mine, free = Truth(position, familiar=True), Truth(position)
        advice = position.suggest(2, Optimal(familiar=True, prove=True))
        first, better = advice.suggestions[0], advice.best_of_all
        assert mine.cost_of(first) == mine.close(mine.best), seed
        assert mine.costs[first.word] == mine.close(mine.best), seed
        assert free.costs[(better or first).word] == free.close(free.best), seed
        assert advice.proven == (better is None), seed


@pytest.mark.usefixtures("limits")
def test_any_word_is_assessed_as_brute_force_does():
    for seed in SEEDS:
        position = random_position(10**6 + seed)
        truth, game = Truth(position), position.game
        for word in (
            game.words[seed % len(game.words)],
            ("abc" * 4)[: game.length],
            "z" * game.length,
        ):
            found = finish(Optimal(prove=True).assess(position, word))
            cost, _ = truth.force.value(word, *truth.question)
            assert found.exact, seed
            assert truth.cost_of(found) == truth.close(float(cost) / truth.weight), seed


@pytest.mark.usefixtures("limits")
def test_a_hasty_value_is_an_upper_bound():
    for seed in SEEDS:
        position = random_position(2 * 10**6 + seed)
        truth = Truth(position)
        for suggestion in position.suggest(3, Optimal(effort=0)).suggestions:
            cost, true_cost = truth.cost_of(suggestion), truth.costs[suggestion.word]
            assert cost == truth.close(true_cost) or (cost > true_cost and not suggestion.exact)


def test_playing_a_proven_total_out_gives_that_total():
    for seed in SEEDS:
        game = random_position(3 * 10**6 + seed).game
        if game.equal_weights:
            best, played = game.start().suggest().suggestions[0], evaluate(game)
            assert played.proven, seed
            assert played.total == best.total, seed
            assert len(played.lost) == round((1 - best.win_chance) * played.games), seed


@pytest.mark.usefixtures("limits")
def test_claims_hold_when_words_are_left_out(monkeypatch):
    monkeypatch.setattr(problem, "ALL_WORDS", 0)
    monkeypatch.setattr(problem, "FEW_WORDS", 3)
    monkeypatch.setattr(problem, "MANY_WORDS", 4)
    monkeypatch.setattr("serai.core.position.LIKELY_SHARE", 0.8)
    partial = 0
    for seed in SEEDS:
        position = random_position.__wrapped__(4 * 10**6 + seed, scales=[[1, 5, 40, 1000]])
        advice, truth = position.suggest(3, Optimal(prove=True)), Truth(position)
        if advice.proven_over in (None, advice.remaining):
            continue
        partial += 1
        for guess in (
            *advice.suggestions,
            advice.best_candidate,
            position.assess("z" * position.game.length),
        ):
            best, _ = truth.force.value(guess.word, *truth.question)
            assert truth.cost_of(guess) > float(best) / truth.weight - 1e-5, seed
            assert not guess.exact, seed
        costs = [truth.cost_of(guess) for guess in advice.suggestions]
        assert costs == truth.close(sorted(costs)), seed
        searched = problem.Problem.of(position, count=advice.proven_over)
        covered = [position.game.words[at] for at in searched.words]
        values = truth.force.values(tuple(sorted(covered)), *truth.question[1:])
        assert advice.proven, seed
        assert values[advice.suggestions[0].word][0] == min(values.values())[0], seed
    assert partial > len(SEEDS) / 3


@pytest.mark.parametrize("price", [0, 1, 3, 1000])
def test_any_price_of_a_loss_agrees_with_brute_force(price):
    for seed in SEEDS[::3]:
        position = random_position(seed)
        truth = Truth(position, price=price)
        best = position.suggest(1, Optimal(prove=True, loss_price=price)).suggestions[0]
        assert truth.cost_of(best) == truth.close(truth.best), seed
        assert truth.costs[best.word] == truth.close(truth.best), seed
