"""The search for a shortest win, held to a plain breadth-first search."""

import numpy as np
import pytest

import serai
from serai.engines.absurdle import finishers, replies, search, shortest
from serai.work import finish
from tests.absurdle.plain import clue_for, fewest_guesses, reply, small_game, wins


@pytest.fixture(scope="module")
def absurdle():
    return serai.Game.named("absurdle")


@pytest.mark.parametrize("rule", ["normal", "hard", "strict"])
def test_the_line_is_as_short_as_brute_force_finds(rule):
    for seed in range(25):
        game = small_game(seed, rule)
        win = serai.shortest_win(game.start())
        assert win.proven
        assert wins(game.start(), win.line)
        assert len(win.line) == fewest_guesses(game, game.words)
        assert len(win.familiar_line or win.line) == fewest_guesses(game, game.answers)
        assert all(step.familiar for step in win.steps) == (win.familiar_line is None)


@pytest.mark.parametrize("rule", ["normal", "hard"])
def test_a_target_is_reached_as_brute_force_reaches_it(rule, monkeypatch):
    monkeypatch.setattr(search, "_NARROW", 1)
    outcomes = set()
    for seed in range(12):
        game = small_game(seed, rule)
        for target in game.answers[:3]:
            fewest = fewest_guesses(game, game.words, target)
            outcomes.add(fewest is None)
            if fewest is None:
                with pytest.raises(serai.NoFitError, match="whatever is played"):
                    serai.shortest_win(game.start(), target)
                continue
            win = serai.shortest_win(game.start(), target)
            assert (len(win.line), win.line[-1], win.proven) == (fewest, target, True)
            assert wins(game.start(), win.line)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("words", "pairs"), [(100, 1000), (100, 3), (2, 1)])
def test_finishers_are_the_guesses_that_tell_a_cell_apart(words, pairs, monkeypatch):
    monkeypatch.setattr(finishers, "_WORDS_COMPARED", words)
    monkeypatch.setattr(finishers, "_PAIRS", pairs)
    for seed in range(25):
        game = small_game(seed, "normal")
        rows, plain = np.arange(len(game.words)), {}
        for row, guess in enumerate(game.words):
            _, kept = reply(guess, game.answers)
            clues = [{clue_for(other, word) for word in kept} for other in game.words]
            if apart := [at for at, own in enumerate(clues) if len(own) == len(kept)]:
                plain[row] = apart
        found = finishers.Finishers(finish(replies.replies_to(game.start(), rows)), rows)
        assert {row: guesses.tolist() for row, guesses in found.of(rows)} == plain


@pytest.mark.parametrize(("target", "guesses"), [("twixt", 4), ("lower", 5), ("payer", 5)])
def test_a_line_to_a_target_is_proven_from_the_start(absurdle, target, guesses):
    win = serai.shortest_win(absurdle.start(), target)
    assert (len(win.line), win.line[-1], win.proven) == (guesses, target, True)
    assert wins(absurdle.start(), win.line)


def test_an_offensive_line_in_the_book_is_not_volunteered(absurdle):
    win = serai.shortest_win(absurdle.start(), "scoff")
    assert (len(win.line), win.proven, win.settled) == (5, False, True)


@pytest.mark.slow
def test_four_guesses_win_from_the_start_and_three_never_do(absurdle):
    win = absurdle.start().suggest()
    assert (len(win.line), win.proven, win.familiar_line) == (4, True, None)
    assert win.suggestions[0].word == win.line[0]
    assert wins(absurdle.start(), win.line)


def test_obscure_words_are_used_only_where_they_are_quicker(absurdle):
    assert serai.shortest_win(absurdle.start().after("agile")).familiar_line is None
    position = absurdle.start().after("raise")
    win = serai.shortest_win(position)
    assert (len(win.line), len(win.familiar_line), win.proven) == (3, 4, True)
    assert "Every way this short needs an obscure word." in win.remarks
    familiar = serai.shortest_win(position, familiar=True)
    assert (familiar.line, familiar.proven) == (win.familiar_line, False)


def test_a_search_that_runs_out_of_effort_claims_no_proof(absurdle, monkeypatch):
    monkeypatch.setattr(shortest, "TARGET_EFFORT", 3e6)
    win = serai.shortest_win(absurdle.start().after("agile"), "fuzzy")
    assert (win.line[-1], win.proven, win.settled) == ("fuzzy", False, False)


def test_an_offensive_word_is_not_volunteered():
    answers = ["batch", "catch", "hatch"]
    win = serai.shortest_win(serai.Game(["bitch"], [*answers, "ditch"], adversary=True).start())
    assert "bitch" not in win.line
    only = serai.shortest_win(serai.Game(["bitch"], adversary=True).start())
    assert only.line == ("bitch",)


def test_a_bad_target_is_explained(absurdle):
    position = absurdle.start().after("agile")
    with pytest.raises(serai.NoFitError, match="gave up CRANE at turn 1, AGILE"):
        serai.shortest_win(position, "crane")
    with pytest.raises(serai.InputError, match="not one of the host's answers"):
        serai.shortest_win(position, "soare")


def test_too_many_words_are_refused(monkeypatch):
    monkeypatch.setattr(replies, "MAX_CLUES", 1000)
    with pytest.raises(serai.InputError, match="too many"):
        serai.shortest_win(serai.Game.named("absurdle").start())


def test_a_hidden_word_has_no_line(original):
    with pytest.raises(serai.InputError, match="Absurdle"):
        serai.shortest_win(original.start())


def test_a_guess_costs_what_it_adds_to_the_shortest_win(absurdle):
    position = absurdle.start().after("agile").after("snort")
    assert position.assess("dumpy").expected_guesses == 2
    assert serai.grade_turn(position, "dumpy").cost == 0
    wasted = serai.grade_turn(position, "agile")
    assert (wasted.cost, wasted.luck, wasted.fortune) == (1, 0, "No luck involved")
    assert "would have kept it to 4" in wasted.why[0]


def test_the_rest_of_a_line_shows_at_once_and_no_draft_is_longer():
    start = serai.Game.named("absurdle").start().after("raise")
    win = serai.shortest_win(start)
    work = serai.optimal.advise(start.after(win.line[0]), 1)
    drafts = [progress.best.line for progress in work if progress.best]
    assert drafts in ([], [win.line[1:]])
    assert len(start.after(win.line[0]).suggest().line) == len(win.line) - 1
