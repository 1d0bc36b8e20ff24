import math
from collections import Counter
from dataclasses import replace

import pytest

from serai import Game, clue_for, entropy, evaluate, judge_opener, minimax, rank_openers
from serai.engines.strategies import optimal
from serai.lab import openers
from serai.lab.openers import judging_opener
from serai.lab.trees.browsing import forking
from serai.work import finish


@pytest.fixture(scope="module")
def small(original):
    return Game(original.answers[::20], original.answers[::40])


def plain_measures(game, word):
    sizes = Counter(clue_for(word, answer) for answer in game.answers).values()
    bits = -sum(n / len(game.answers) * math.log2(n / len(game.answers)) for n in sizes)
    return round(bits, 9), max(sizes), len(sizes)


def test_a_greedy_strategy_ranks_openers_as_it_suggests_them(small):
    assert rank_openers(small, minimax, 7) == small.start().suggest(7, minimax).suggestions


def test_openers_past_the_searched_ones_go_by_entropy(small):
    ranked = rank_openers(small, top=1000)
    searched, rest = ranked[: openers.SEARCHED], ranked[openers.SEARCHED :]
    assert sorted(opener.word for opener in ranked) == list(small.words)
    assert [one.total for one in searched] == sorted(one.total for one in searched)
    assert {one.total for one in rest} == {None}
    bits = [round(one.entropy, 9) for one in rest]
    assert bits == sorted(bits, reverse=True)


@pytest.mark.parametrize("place", [0, 17, 61])
def test_an_opener_is_ranked_among_all_words(small, place):
    word = small.words[place]
    bits, largest, cells = plain_measures(small, word)
    others = [plain_measures(small, other) for other in small.words]
    report = judge_opener(small, word.upper())
    assert report.ranks.entropy == 1 + sum(other[0] > bits for other in others)
    assert report.ranks.largest_cell == 1 + sum(other[1] < largest for other in others)
    assert report.ranks.cells == 1 + sum(other[2] > cells for other in others)
    assert (len(report.cells), report.cells[0].size) == (cells, largest)
    assert sum(cell.chance for cell in report.cells) == pytest.approx(1)
    extra = evaluate(small, opening=[word]).total - evaluate(small).total
    assert report.cost == pytest.approx(extra / len(small.answers))


def test_the_best_opener_costs_nothing(small):
    (best,) = rank_openers(small, top=1)
    report = judge_opener(small, best.word)
    assert (report.best.word, report.cost) == (best.word, 0)


def test_a_quicker_opener_that_loses_games_is_not_the_best():
    game = Game(["flame"], ["fight", "light", "might"], max_guesses=2)
    report = judge_opener(game, "fight")
    assert (report.best.word, report.best.win_chance) == ("flame", 1)
    assert report.opener.win_chance == pytest.approx(2 / 3)


def test_a_word_outside_the_list_is_judged_but_is_never_the_best():
    report = judge_opener(Game(["fight", "light", "might", "night"]), "flamn")
    assert report.best.word == "fight"
    assert report.cost == pytest.approx(2 - 2.5)


def test_the_cells_are_reported_before_any_long_work(small):
    early = next(judging_opener(small, "crane")).best
    assert early.cells == judge_opener(small, "crane").cells
    assert (early.ranks, early.cost) == (None, None)


@pytest.mark.parametrize("strategy", [entropy, optimal])
@pytest.mark.parametrize("opening", [(), ("crane", "moist")])
def test_browsing_a_tree_finds_the_games_that_evaluate_plays(small, strategy, opening):
    def lines(position, expected=None):
        fork = finish(forking(position, strategy, opening))
        assert expected in (None, fork.guess)
        assert fork.remaining == fork.can_win + sum(branch.size for branch in fork.branches)
        if fork.can_win:
            yield fork.guess, (*(turn.guess for turn in position.turns), fork.guess)
        for branch in fork.branches:
            yield from lines(position.after(fork.guess, branch.clue), branch.guess)

    game = small.replace(hard=bool(opening))
    assert dict(lines(game.start())) == evaluate(game, strategy, opening).lines


def test_a_fork_is_reported_before_its_next_guesses_are_known(small):
    first = next(step.best for step in forking(small.start(), entropy) if step.best)
    final = finish(forking(small.start(), entropy))
    assert first.branches == tuple(replace(branch, guess=None) for branch in final.branches)
