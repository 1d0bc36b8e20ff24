"""Help with mistyped turns: near matches for a word, and the tile that may be wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from serai.alphabets import without_accents
from serai.clues import COLOURS, GREEN, Turn, Word, encode
from serai.core.diagnosis_rules import Fault, colour_name, find_fault
from serai.core.offensive import is_offensive, mask, short_list
from serai.core.position import Position
from serai.core.rules import Rules
from serai.table import Flags, spell
from serai.words import builtin

PACK_NOTE = "A pack is a dictionary's model of a game, so it may lack the real answer."
DOUBT_RATIO = 50
"""A tile is doubted when another colour would make the board this many times likelier."""
NEWCOMER_DOUBT_RATIO = 3
"""The same, on an NYT board that only words from outside the original answers fit."""
MAX_DOUBTS = 5
_EXAMPLES_TRIED = 4


@dataclass(frozen=True)
class Correction:
    """One tile in another colour, and the candidates that it would leave. Places count from 0."""

    turn: int
    tile: int
    letter: str
    colour: str
    fixed: Turn
    remaining: int
    example: Word
    """The likeliest of those candidates that is not offensive; failing that, a masked one."""

    def describe(self, game: Rules) -> str:
        others = f" and {self.remaining - 1:,} more" if self.remaining > 1 else ""
        return (
            f"{game.show(self.letter)} {colour_name(self.colour)} in turn {self.turn + 1} "
            f"({self.fixed}) leaves {game.show(self.example)}{others}"
        )


@dataclass(frozen=True)
class Diagnosis:
    """With a fault, no word fits. Without one, any corrections are tiles worth a second look."""

    fault: Fault | None
    corrections: tuple[Correction, ...]


def diagnose(game: Rules, turns: Sequence[Turn]) -> Diagnosis:
    """What is or may be wrong with a board, and the one-tile corrections, likeliest first."""
    board = _Board(game, turns)
    fitting: Flags = np.logical_and.reduce(board.fits)
    if not fitting.any():
        fault = find_fault(turns, game.show) or board.dead_end()
        return Diagnosis(fault, tuple(correction for _, correction in board.corrections()))
    if not turns or board.won:
        return Diagnosis(None, ())
    floor = _doubt_floor(game, fitting)
    doubts = [correction for weight, correction in board.corrections() if weight > floor]
    return Diagnosis(None, tuple(doubts[:MAX_DOUBTS]))


def diagnose_board(position: Position) -> Diagnosis:
    """`diagnose`, for a board of any game."""
    if position.is_plain:
        return diagnose(position.game, position.turns)
    return _diagnose_by_replay(position)


def no_fit_message(position: Position, limit: int = 6) -> str:
    """Why no word fits a board, and how to correct it."""
    game, turns, diagnosis = position.game, position.turns, diagnose_board(position)
    cause = diagnosis.fault.message if diagnosis.fault else ""
    if game.is_pack and not find_fault(turns):
        cause += f" {PACK_NOTE} If you know it, add it with --add WORD."
    if not diagnosis.corrections:
        return f"No word fits. {cause} No single tile would fix that: check the words and colours."
    offers = "".join(
        f"\n  {correction.describe(game)}" for correction in diagnosis.corrections[:limit]
    )
    return f"No word fits. {cause} One changed tile would fit:{offers}"


def near_matches(
    game: Rules, word: Word, limit: int = 5, *, offensive: bool = False
) -> tuple[Word, ...]:
    """The words that a slip of the finger could have turned into this one, likeliest first.

    Offensive words are left out unless they are asked for.
    """
    if len(word) != game.length:
        return ()
    letters, typed = game.table.letters, spell([word])
    wrong = (letters != typed).sum(axis=1)
    same_letters = (np.sort(letters, axis=1) == np.sort(typed, axis=1)).all(axis=1)
    slips = np.where(same_letters & (wrong == 2), 0.5, wrong)  # two letters changed places
    if not game.alphabet.isascii():
        bare = without_accents(word)
        slips[[other == bare for other in game.bare_words]] = 0.25
    slips[wrong == 0] = np.inf
    near = np.flatnonzero(slips <= (1 if slips.min() <= 1 else 2))
    ranked = near[np.lexsort((-game.weights[near], slips[near]))]
    words = (game.words[number] for number in ranked.tolist())
    return tuple(word for word in words if offensive or not is_offensive(game, word))[:limit]


def not_in_list(game: Rules, word: Word) -> str:
    """Say that a word is unknown, with its near matches."""
    return f"{unlisted(game, word)}{did_you_mean(game, near_matches(game, word))}"


def unlisted(game: Rules, word: Word) -> str:
    if not word.startswith(game.first):
        return (
            f"{game.show(word)} does not start with {game.show(game.first)}, as every guess must."
        )
    return f"{game.show(word)} is not in the list."


def did_you_mean(game: Rules, words: Sequence[Word]) -> str:
    return f" Did you mean {', '.join(map(game.show, words))}?" if words else ""


def _diagnose_by_replay(position: Position) -> Diagnosis:
    """For any colours: where no answer fits, try each other colour of each tile."""
    game, turns = position.game, position.turns
    if position.remaining and not position.fallback:
        return Diagnosis(None, ())
    states = [*accumulate(turns[:-1], type(position).after, initial=position.first(game))]
    found = []
    for index, before in enumerate(states if game.clue_rule is None else ()):
        for tile, fixed in _recolourings(turns, index):
            state = before
            for turn in (fixed, *turns[index + 1 :]):
                state = state.after(turn) if state.remaining and not state.fallback else state
            if state.remaining and not state.fallback:
                example = mask(game, (*state.candidates, fixed.guess)[0])
                tiles = fixed.guess[tile], fixed.clue[tile]
                found.append(Correction(index, tile, *tiles, fixed, state.remaining, example))
    found.sort(key=lambda correction: -correction.remaining)
    if position.remaining:
        return Diagnosis(None, tuple(found[:MAX_DOUBTS]))
    index = sum(state.remaining > 0 for state in states) - 1
    return Diagnosis(_runs_out(game, turns, index), tuple(found))


def _runs_out(game: Rules, turns: Sequence[Turn], index: int) -> Fault:
    guess = game.show(turns[index].guess)
    return Fault(index, None, f"The list runs out of words at turn {index + 1}, {guess}.")


def _recolourings(turns: Sequence[Turn], index: int) -> Iterator[tuple[int, Turn]]:
    guess, clue = turns[index]
    for tile, shown in enumerate(clue):
        for colour in COLOURS:
            other = clue[:tile] + colour + clue[tile + 1 :]
            ends_early = set(other) == {GREEN} and index < len(turns) - 1
            if colour != shown and not ends_early:
                yield tile, Turn(guess, other)


def _doubt_floor(game: Rules, fitting: Flags) -> float:
    """The weight that another board must pass to cast doubt on this one."""
    ratio = DOUBT_RATIO
    if game.name == "nyt" and not game.first:
        original = [game.ids[word] for word in builtin("original-answers")]
        ratio = DOUBT_RATIO if fitting[original].any() else NEWCOMER_DOUBT_RATIO
    return ratio * float(game.weights[fitting].sum())


class _Board:
    """The turns, and the clue that every word would have given each of them."""

    def __init__(self, game: Rules, turns: Sequence[Turn]) -> None:
        every_word = np.arange(len(game.words))
        self.game, self.turns = game, turns
        self.won = bool(turns) and set(turns[-1].clue) == {GREEN}
        self.codes = [game.table.row(turn.guess, every_word) for turn in turns]
        fits = [codes == encode(turn.clue) for codes, turn in zip(self.codes, turns, strict=True)]
        self.fits: Flags = np.array(fits, np.bool_).reshape(len(turns), len(game.words))

    def corrections(self) -> list[tuple[float, Correction]]:
        """Each one-tile change that some word fits, with the weight of those words."""
        found = []
        for index in range(len(self.turns)):
            fit_the_rest = np.delete(self.fits, index, axis=0).all(axis=0)
            for tile, fixed in _recolourings(self.turns, index):
                fitting = fit_the_rest & (self.codes[index] == encode(fixed.clue))
                if fitting.any():
                    found.append(self._correction(index, tile, fixed, fitting))
        return sorted(found, key=lambda pair: (-pair[0], -pair[1].remaining))

    def dead_end(self) -> Fault:
        """Clues that agree with each other, but with no word: name the turn that lost the last."""
        alive = np.logical_and.accumulate(self.fits, axis=0).any(axis=1)
        return _runs_out(self.game, self.turns, int(np.argmin(alive)))

    def _correction(
        self, index: int, tile: int, fixed: Turn, fitting: Flags
    ) -> tuple[float, Correction]:
        ids = np.flatnonzero(fitting)
        weights = self.game.weights[ids]
        remaining = int(np.count_nonzero(weights)) or len(ids)
        likeliest = ids[np.argsort(-weights, kind="stable")[:_EXAMPLES_TRIED]]
        words = [self.game.words[number] for number in likeliest.tolist()]
        example = mask(self.game, (short_list(self.game, words, 1) or words)[0])
        letter, colour = fixed.guess[tile], fixed.clue[tile]
        correction = Correction(index, tile, letter, colour, fixed, remaining, example)
        return float(weights.sum()), correction
