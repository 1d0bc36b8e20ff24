"""How often "check this tile?" is asked of true boards, and of boards with one wrong tile."""

import random
from dataclasses import dataclass

from serai import Game, Turn, clue_for
from serai.core.diagnosis import diagnose
from serai.nyt import REFERENCE_DATE

OPENERS = ("adieu", "audio", "crane", "house", "raise", "slate", "stare")


@dataclass(frozen=True)
class Rates:
    boards: int
    false_alarms: float
    """The share of true boards that are doubted."""
    caught: float
    """Of the wrong boards that some word still fits, the share whose offers mend them."""


def measure(game, games, rng):
    """Answers are drawn by weight. Each game opens with a popular word, then plays candidates."""
    alarms, catches = [], []
    for answer in rng.choices(game.words, game.weights.tolist(), k=games):
        position, guess = game.start(), rng.choice(OPENERS)
        while guess != answer:
            position = position.after(guess, clue_for(guess, answer))
            alarms.append(bool(diagnose(game, position.turns).corrections))
            index, wrong = _miscolour(position.turns, rng)
            found = diagnose(game, wrong)
            if not found.fault and wrong[index].clue != "GGGGG":
                offers = [(offer.turn, offer.fixed) for offer in found.corrections]
                catches.append((index, position.turns[index]) in offers)
            (guess,) = rng.choices(position.candidates, position.probabilities.values())
    return Rates(len(alarms), sum(alarms) / len(alarms), sum(catches) / len(catches))


def _miscolour(turns, rng):
    index, tile = rng.randrange(len(turns)), rng.randrange(5)
    guess, clue = turns[index]
    colour = rng.choice("BYG".replace(clue[tile], ""))
    wrong = Turn(guess, clue[:tile] + colour + clue[tile + 1 :])
    return index, [*turns[:index], wrong, *turns[index + 1 :]]


def run(bench):
    rates = measure(Game.named("nyt", date=REFERENCE_DATE), 1000, random.Random(1))
    bench.report("boards", rates.boards)
    bench.report("true boards that are doubted", 100 * rates.false_alarms, "%")
    bench.report("wrong boards whose offers mend them", 100 * rates.caught, "%")
