"""Fibble, Xordle, Sequence and Nerdle against plain play, and a review of four boards."""

import os
import time
from statistics import fmean, median, stdev

import serai
from serai.lab.evaluate import deal

GAMES = int(os.environ.get("FAMILY_GAMES", 300))
SEED = 23
TIMED = 25
ENTROPY_OF_ALL = serai.strategy_named("entropy", pool="all")


def run(bench):
    wordle = move_time(serai.Game.named("nyt").start())
    for name in ("fibble", "xordle"):
        start = serai.Game.named(name).start()
        against(bench, name, start, {"entropy": serai.entropy, "entropy:all": ENTROPY_OF_ALL})
        bench.report(f"{name}: a move over Wordle's", move_time(start) / wordle, at_most=5)
    sequence = serai.BoardSequence(serai.Game.named("original"), 4)
    against(bench, "sequence", sequence, {"board by board": board_by_board})
    nerdle(bench, wordle)
    reviews(bench)


def board_by_board(state):
    return state.unsolved[0].suggest(1).suggestions[0].word


def against(bench, name, start, rivals):
    games = deal(start, GAMES, SEED)
    keys = [answers if len(answers) > 1 else answers[0] for answers in games]
    ours = serai.evaluate(start, targets=games)
    bench.report(f"{name}: guesses, with {len(ours.lost)} of {GAMES} lost", ours.mean)
    for label, strategy in rivals.items():
        theirs = serai.evaluate(start, strategy, targets=games)
        gains = [len(theirs.lines[key]) - len(ours.lines[key]) for key in keys]
        error = stdev(gains) / len(gains) ** 0.5
        bench.report(f"  {label}: guesses", theirs.mean)
        bench.report(f"  {label}: lost", len(theirs.lost), at_least=len(ours.lost))
        bench.report(f"  the gain, in errors of {error:.3f}", fmean(gains) / error, at_least=2)


def move_time(start, opener=None):
    """The mean CPU time of default advice after a first row."""
    times = []
    for answers, (word, *_) in zip(deal(start, TIMED, SEED), deal(start, TIMED, 1), strict=True):
        state = start.play(opener or word, answers)
        times.append(cpu_time(state.suggest))
    return fmean(times)


def cpu_time(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def nerdle(bench, wordle):
    game = serai.Game.named("nerdle")
    opener = game.start().suggest().suggestions[0].word
    bench.report(
        "nerdle: a move over Wordle's", move_time(game.start(), opener) / wordle, at_most=1
    )
    result = serai.evaluate(game)
    bench.report(f"nerdle: the mean from {opener}", result.mean, at_most=3.03)
    bench.report("nerdle: games lost", len(result.lost), at_most=0)


def reviews(bench):
    """Each review has a new game, so that none shares a search with another."""
    times = {}
    for count in (1, 4):
        games = deal(serai.Boards(serai.Game.named("everyday"), count), 8, SEED)
        times[count] = median(review_time(answers) for answers in games)
    bench.report("a review of four boards over one of one", times[4] / times[1], at_most=4)


def review_time(answers):
    def start():
        game = serai.Game.named("everyday")
        return serai.Boards(game, len(answers)) if len(answers) > 1 else game

    played = serai.solve(start(), answers, lambda state: state.candidates[0], ["crane", "moist"])
    words, fresh = [turn.guess for turn in played.turns], start()
    return cpu_time(lambda: serai.review(fresh, words, answers, familiar=True))
