"""How typical players do on a word: the simulated crowd, corrected to match the real one."""

from dataclasses import dataclass

import numpy as np

from serai.clues import Word
from serai.coach.typical.crowd import Crowd
from serai.coach.typical.player import LAST_TURN, TypicalPlayer
from serai.core import Rules
from serai.display import Brief
from serai.errors import InputError
from serai.table import Floats
from serai.variants import Game

LOST_AS = LAST_TURN + 1
"""The guesses that a lost game counts as."""

_TURNS = np.eye(LAST_TURN - 1)  # a row and a column for each of turns 2 to 6
_STAGES = np.column_stack([_TURNS[0], _TURNS[1], _TURNS[2:].sum(axis=0)])  # 2, 3, and later


@dataclass(frozen=True)
class Difficulty(Brief):
    """An estimate of how typical players do on a word."""

    word: Word
    mean: float
    """Their guesses, with a loss as 7."""
    distribution: tuple[float, ...]
    """Their shares of 1 to 6 guesses, and of losses."""
    checked: bool
    """The model was checked against real players of this game."""


@dataclass(frozen=True)
class Typical(Brief):
    """A game beside those of typical players."""

    mean: float
    distribution: tuple[float, ...]
    beaten: float | None
    """The share of them who needed more guesses. None if the game is unfinished."""
    checked: bool


def difficulty(word: str, game: Rules | None = None, *, hard: bool | None = None) -> Difficulty:
    """How typical players would do on a word: by default in `nyt`, and in the game's mode."""
    game = game or Game.named("nyt")
    word, hard = game.word(word), game.hard if hard is None else hard
    if word not in game.ids:
        raise InputError(f"{game.show(word)} is not in this game's word list. Check the spelling.")
    if "typical crowd" not in game.cache:
        game.cache["typical crowd"] = Crowd(TypicalPlayer.of(game))
    crowd: Crowd = game.cache["typical crowd"]
    answer = game.ids[word]
    shares = shares_of(crowd.player, answer, crowd.win_rates(answer), hard).round(4)
    shares[shares.argmax()] += 1 - shares.sum()
    mean = round(float(shares @ np.arange(1, LOST_AS + 1)), 4)
    return Difficulty(word, mean, tuple(shares.round(4).tolist()), crowd.player.checked)


def typical(game: Rules, answer: Word, guesses: int | None) -> Typical | None:
    """A game of so many guesses beside typical players'. None if the answer is not in the list."""
    if answer not in game.ids:
        return None
    found = difficulty(answer, game)
    beaten = None if guesses is None else round(float(sum(found.distribution[guesses:])), 4)
    return Typical(found.mean, found.distribution, beaten, found.checked)


def shares_of(player: TypicalPlayer, answer: int, rates: Floats, hard: bool) -> Floats:
    """The seven shares that follow from a simulation's win rates."""
    first = player.opening[answer]
    if player.checked:
        first += player.constants.instant_wins[hard]
        log_odds = correction_terms(player, answer, rates, hard) @ player.constants.correction
        rates = 1 / (1 + np.exp(-log_odds))
    ending = np.concatenate([[first], rates, [1]])
    shares: Floats = ending * np.cumprod(np.append(1, 1 - ending[:-1]))
    return shares


def correction_terms(player: TypicalPlayer, answer: int, rates: Floats, hard: bool) -> Floats:
    """`terms[turn - 2]`: what the log-odds of real players' win rate in a turn is a sum of."""
    rates = rates.clip(1e-4, 1 - 1e-4)
    own = np.log(rates / (1 - rates))
    neighbours = own[[1, 0, 1, 2, 3]]
    return np.column_stack(
        [
            _TURNS,
            own * _TURNS[0],
            own * (1 - _TURNS[0]),
            neighbours[:, None] * _STAGES,
            player.traits["usual places"][answer] * _STAGES,
            np.full(len(own), player.traits["two consonants first"][answer]),
            hard * _STAGES,
        ]
    )
