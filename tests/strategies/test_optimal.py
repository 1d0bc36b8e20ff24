"""Totals of the original game, as Alex Selby's program computes them, and the search's manners."""

import datetime
import gc
import itertools

import pytest

from serai import Game, Optimal, evaluate, optimal
from serai.engines.exact import Exact
from serai.engines.search.splits import Splits
from serai.nyt import REFERENCE_DATE
from serai.work import finish

POSITIONS = [
    ("normal", "adieu:YBBYB cheap:BBYYB", 72, 185),
    ("normal", "crane:BBYYB", 47, 114),
    ("normal", "crane:BYYBB", 65, 169),
    ("normal", "least:BBYBB", 136, 358),
    ("normal", "least:BYBBB", 207, 586),
    ("normal", "irate:BBYBB local:BBBYB", 28, 68),
    ("normal", "crane:BYBBY", 122, 355),
    ("normal", "least:BBBBY", 86, 221),
    ("normal", "stare:BBYYB", 64, 165),
    ("normal", "irate:BBBBY", 106, 279),
    ("normal", "crane:BBBGB mound:BBBGB", 19, 41),
    ("normal", "house:BYBBG", 40, 100),
    ("normal", "crane:BBBYY", 58, 148),
    ("normal", "raise:YGBBB", 26, 64),
    ("normal", "slate:BGYBB", 13, 28),
    ("normal", "irate:BBBYY unmet:BBBYG", 10, 20),
    ("hard", "raise:YYBBG", 26, 74),
    ("hard", "crane:BBYBB", 134, 365),
    ("hard", "least:BYYBB", 78, 214),
    ("hard", "trace:BBGBG", 35, 100),
    ("hard", "house:BGBBB", 101, 292),
    ("hard", "adieu:BBBBY", 188, 536),
    ("hard", "arise:BBGYG smite:GBGBG", 10, 23),
    ("hard", "stare:BYYBB", 74, 218),
    ("hard", "adieu:BBYGB liner:BGBGG", 12, 34),
    ("hard", "house:BBBBY parer:BBBGG", 33, 88),
]
OPENERS = [
    ("normal", "salet", 7920),
    ("normal", "raise", 8014),
    ("normal", "crane", 7930),
    ("hard", "salet", 8122),
    ("hard", "crane", 8155),
]


def after(game, turns, mode="normal"):
    position = game.replace(hard=mode == "hard").start()
    for turn in turns.split():
        position = position.after(turn)
    return position


@pytest.mark.parametrize(("mode", "turns", "candidates", "total"), POSITIONS)
def test_a_positions_total(original, mode, turns, candidates, total):
    advice = after(original, turns, mode).suggest(1, Optimal(prove=True))
    assert (advice.remaining, advice.proven) == (candidates, True)
    assert advice.suggestions[0].total == total


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "opener", "total"), OPENERS)
def test_an_openers_total_without_the_book(original, mode, opener, total):
    found = finish(Exact(after(original, "", mode), Optimal(prove=True)).value(opener))
    assert (found.total, found.exact, found.win_chance) == (total, True, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "total"), [("normal", 7920), ("hard", 8122)])
def test_playing_every_game_gives_the_proven_total(original, mode, total):
    result = evaluate(original.replace(hard=mode == "hard"))
    assert (result.total, result.proven, result.lost) == (total, True, ())


def test_where_a_loss_cannot_be_avoided_it_plays_for_the_best_chance(original):
    advice = after(original, "fight:BGGGG", "hard").suggest()
    assert (advice.proven, advice.suggestions[0].win_chance) == (True, 5 / 8)


def test_fewer_losses_come_before_fewer_guesses():
    game = Game(["hmbz"], ["baaa", "haaa", "maaa", "zaaa"])
    free, tight = (game.replace(max_guesses=n).start().suggest(1).suggestions[0] for n in (9, 1))
    assert (free.word, free.total, free.win_chance) == ("hmbz", 8, 1)
    assert (tight.is_candidate, tight.total, tight.win_chance) == (True, 10, 1 / 4)


def test_advice_does_not_depend_on_what_was_asked_before():
    hasty, day = Optimal(effort=0.01), datetime.date(2027, 1, 1)
    fresh, used = Game.named(date=day), Game.named(date=day)
    for turn in ("crane:BYBBB", "crane:BBBBY"):
        used.start().after(turn).suggest(strategy=hasty)
    first, second = (g.start().after("crane:BBBBY").suggest(strategy=hasty) for g in (fresh, used))
    assert first == second
    assert not first.proven


@pytest.mark.parametrize("turn", ["heart:BYBYB", "chess:BBYYB"], ids=["large", "overturned"])
def test_patient_advice_goes_on_to_prove_its_guess(turn):
    position = Game.named("nyt", date=REFERENCE_DATE).start().after(turn)
    patient, hasty = (position.suggest(5, Optimal(patient=waits)) for waits in (True, False))
    assert (patient.proven, hasty.proven) == (True, False)
    gain = hasty.suggestions[0].expected_guesses - patient.suggestions[0].expected_guesses
    assert -0.001 < gain < 0.01


def test_a_hasty_search_gives_this_advice_on_every_platform(original):
    """The tests also run in Pyodide, where integers have 32 bits and the clock runs slower."""
    advice = original.start().after("house:BBBBY").suggest(3, Optimal(effort=0.1))
    assert [(guess.word, guess.total) for guess in advice.suggestions] == [
        ("larnt", 949),
        ("deter", 954),
        ("clart", 956),
    ]


def test_an_answer_comes_first_and_only_improves(original):
    steps = optimal.advise(original.start().after("crane:BYBBY"), 3)
    totals = [step.best.suggestions[0].total for step in steps if step.best]
    assert totals == sorted(totals, reverse=True)
    assert totals[0] > totals[-1] == 355


@pytest.mark.parametrize("steps", [3, None], ids=["dropped", "finished"])
def test_a_search_frees_its_tables_without_the_garbage_collector(original, steps):
    gc.collect()
    gc.disable()
    try:
        work = Optimal(familiar=True).advise(original.start().after("crane:BYBBY"), 3)
        assert list(itertools.islice(work, steps))
        work.close()
        assert not [kept for kept in gc.get_objects() if type(kept) is Splits]
    finally:
        gc.enable()
