"""Figures over every candidate, against playing each game one turn at a time."""

import datetime
import random
from functools import cache

import pytest

from serai import Game
from serai import clue_for as plain_clue_for
from serai.engines.search import playout
from serai.engines.search.effort import Meter
from serai.engines.search.problem import Problem
from serai.engines.search.solver import Solver
from serai.work import finish

DAY = datetime.date(2027, 1, 1)
clue_for = cache(plain_clue_for)


def turns_taken(game, words, guess, plans, answer):
    """Follow the plans while there are any, and then play the likeliest word."""
    turns = 1
    while guess != answer:
        words = [word for word in words if clue_for(guess, word) == clue_for(guess, answer)]
        plan = next((plan for plan in plans if game.words[plan.word] == words[0]), None)
        guess, plans = (game.words[plan.guess], plan.cells) if plan else (words[0], ())
        turns += 1
    return turns


@pytest.mark.parametrize("hard", [False, True])
def test_plans_are_followed_and_a_second_look_only_helps(hard, monkeypatch):
    position = Game.named(date=DAY, hard=hard).start().after("saber:BBBGG")
    game, likely = position.game, Problem.of(position)
    whole = Problem.of(position, count=len(position.candidates))
    guesses = [
        (word, finish(Solver(likely, Meter()).value(word, width=2))) for word in ("lower", "diner")
    ]
    assert playout.play_out(likely, guesses)[0].cost <= guesses[0][1].cost
    careful = playout.play_out(whole, guesses)
    monkeypatch.setattr(playout, "CARED_FOR", 0)
    monkeypatch.setattr(playout, "UNSEARCHED_CHANCE", 1)
    words = [game.words[at] for at in whole.words]
    for (word, value), plain, better in zip(
        guesses, playout.play_out(whole, guesses), careful, strict=True
    ):
        turns = [turns_taken(game, words, word, value.plans, answer) for answer in words]
        assert plain.lost == sum(whole.weights[[taken > 5 for taken in turns]]) > 0
        assert plain.cost == sum(whole.weights * turns) + whole.penalty * plain.lost
        assert better.cost < plain.cost


def test_a_guess_gets_the_same_figures_alone_and_among_others():
    position = Game.named(date=DAY).start().after("crane:BYBBG")
    solver = Solver(Problem.of(position), Meter())
    whole = Problem.of(position, count=len(position.candidates))
    words = random.Random(1).sample(position.game.words, 6)
    guesses = [(word, finish(solver.value(word, width=1))) for word in words]
    alone = [playout.play_out(whole, [guess])[0] for guess in guesses]
    assert playout.play_out(whole, guesses) == alone
