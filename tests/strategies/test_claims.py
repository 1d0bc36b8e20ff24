"""What advice claims, what it says of risk, and that neither depends on how it was searched."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

from serai import Game, InputError, Optimal, optimal
from serai.engines.risk import why_slower
from serai.engines.search import problem, ranking
from serai.engines.search.effort import Meter
from serai.engines.search.solver import Solver
from serai.engines.search.tables import Tables
from serai.work import finish

DAY = datetime.date(2027, 1, 1)
FAMILY = Game(["hmbz"], {"baaa": 700, "haaa": 270, "maaa": 20, "zaaa": 10}, max_guesses=2)


@pytest.fixture(scope="module")
def nyt():
    return Game.named(date=DAY)


def test_a_loss_of_rare_words_is_counted(nyt):
    advice = (
        nyt.replace(hard=True)
        .start()
        .after("adieu:BYYYB")
        .suggest(2, Optimal(prove=True, loss_price=1000))
    )
    assert (advice.proven, advice.proven_over) == (True, 82)
    assert advice.suggestions[0].word == "wield"
    diode = nyt.replace(hard=True).start().after("adieu:BYYYB").assess("diode")
    assert diode.exact
    assert diode.win_chance < 1


def test_nothing_is_exact_where_words_are_left_out(nyt):
    position = nyt.start().after("crane:BYBBG")
    advice = position.suggest(3)
    assert (advice.proven, advice.proven_over, advice.remaining) == (True, 52, 173)
    assert not any(guess.exact for guess in advice.suggestions)
    assert advice.settled
    assert position.suggest(3, Optimal(prove=True)) == advice


def test_advice_is_settled_only_once_every_place_is(original):
    steps = Optimal(prove=True).advise(original.start().after("crane:BYYBB"), 5)
    drafts = [step.best for step in steps if step.best]
    assert any(draft.proven for draft in drafts)
    assert not any(draft.settled for draft in drafts)


def test_a_slower_guess_that_leads_says_why():
    safe = FAMILY.start().suggest()
    assert (safe.suggestions[0].word, safe.quicker.word) == ("hmbz", "baaa")
    assert why_slower(FAMILY, safe) == (
        "BAAA is quicker by 0.66 guesses on average, but HMBZ is safer: "
        "it wins 100% of the time, against 97%."
    )
    bold = FAMILY.start().suggest(strategy=Optimal(loss_price=10))
    assert (bold.suggestions[0].word, why_slower(FAMILY, bold)) == ("baaa", None)


@pytest.mark.parametrize("price", [-1, 2.5, 1e9, float("nan"), float("inf")])
def test_a_bad_price_is_refused(price):
    with pytest.raises(InputError, match="whole number from 0 to 10,000"):
        Optimal(loss_price=price)


def test_a_game_is_immutable_and_no_cache_outlives_its_rules(original):
    assert original.start().suggest(1).proven
    with pytest.raises(AttributeError):
        original.max_guesses = 3
    game = original.replace(max_guesses=3)
    first = next(step.best for step in optimal.advise(game.start(), 1) if step.best)
    assert not first.proven
    assert first.suggestions[0].win_chance < 1
    assert game.replace(strict=True).hard


def test_every_guess_can_be_ranked_with_true_progress():
    original = Game.named("original")
    game = Game(original.words[::20], original.answers[::100])
    hasty = Optimal(effort=0)
    steps = hasty.advise(game.start(), 1_000_000)
    shares = [step.done / step.total for step in steps if step.label == "Valuing guesses"]
    assert len(game.start().suggest(1_000_000, hasty).suggestions) > 0.99 * len(game.words)
    assert shares == sorted(shares)
    assert 0.8 < shares[-1] <= 1


@pytest.mark.native
@pytest.mark.parametrize("familiar", [False, True])
def test_workers_give_the_result_of_one_process(nyt, familiar, monkeypatch):
    monkeypatch.setattr(ranking, "LONG_WORK", 0)
    position = nyt.start().after("crane:BYBBG")
    with ThreadPoolExecutor(2) as threads:
        shared = position.suggest(3, Optimal(familiar, prove=True, executor=threads))
    assert shared == position.suggest(3, Optimal(familiar, prove=True))


def test_a_search_keeps_to_its_memory(original, monkeypatch):
    held = []

    def noting(tables, node, of=Tables.of):
        table = of(tables, node)
        held.append(sum(kept.nbytes for kept in tables._kept.values() if kept))
        return table

    monkeypatch.setattr(problem, "MEMORY", 24 << 20)
    monkeypatch.setattr(Tables, "of", noting)
    # Under a ceiling, the cells get their tables before any is solved and freed.
    solver = Solver(problem.Problem.of(original.start()), Meter())
    assert finish(solver.value("salet", 7921)).cost == 7920
    assert 12 << 20 < max(held) < 24 << 20
