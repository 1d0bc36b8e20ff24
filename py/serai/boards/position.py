"""Several boards: a tuple of positions that share their guesses."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING

from serai.boards.turns import SOLVED, BoardsTurn
from serai.clues import Turn, Word, clue_for
from serai.core import Game, Position, Strategy
from serai.core.game import MAX_GUESS_LIMIT
from serai.errors import InputError
from serai.strategies import optimal
from serai.work import finish

if TYPE_CHECKING:
    from serai.boards.advice import BoardsAdvice, BoardsSuggestion

MAX_BOARDS = 32
SPARE_GUESSES = 5
"""The usual limit is a guess for each board and this many more."""


class Boards:
    """An immutable position on `count` boards of one game, as in Dordle, Quordle and Octordle.

    The limit is `count + 5` guesses unless `max_guesses` is given. The game's own is not used.
    """

    def __init__(self, game: Game, count: int, *, max_guesses: int | None = None) -> None:
        if not 1 <= count <= MAX_BOARDS:
            raise InputError(f"Asked for {count} boards. Use 1 to {MAX_BOARDS}.")
        game.check_hidden_word("A game of several boards")
        if game.hard and count > 1:
            raise InputError(
                "Several boards have no hard or strict mode, since one guess cannot obey the "
                "clues of every board. Play them in normal mode."
            )
        limit = count + SPARE_GUESSES if max_guesses is None else max_guesses
        if not count <= limit <= MAX_GUESS_LIMIT:
            raise InputError(
                f"The guess limit is {limit}. Each board takes a guess, so use {count} to "
                f"{MAX_GUESS_LIMIT}."
            )
        self.game = game if game.max_guesses == limit else game.replace(max_guesses=limit)
        self.turns: tuple[BoardsTurn, ...] = ()
        self.positions: tuple[Position, ...] = (self.game.start(),) * count
        """Each board on its own. A solved board's turns end with the one that solved it."""

    def after(self, guess: str | BoardsTurn, clues: str | Sequence[str] | None = None) -> Boards:
        """The position after one more turn, such as `after("crane:BYBBG,BBBBB,-,GBBBB")`.

        The guess need not be in the list, and no word need fit.
        """
        number, spell = len(self.turns) + 1, self.game.alphabet.spell
        if isinstance(guess, BoardsTurn):
            guess, clues = guess
        try:
            turn = (
                BoardsTurn.parse(guess, spell)
                if clues is None
                else BoardsTurn.of(guess, clues, spell)
            )
            self.game.word(turn.guess)
        except InputError as error:
            raise InputError(f"Turn {number}: {error}") from None
        if fault := self._fault(turn):
            raise InputError(f"Turn {number}, {self.game.show(turn.guess)}, {fault}")
        return self._after(turn)

    def play(self, guess: str, answers: Sequence[str]) -> Boards:
        """The position after a guess, coloured by each board's answer."""
        self.check_answers(answers)
        word = self.game.word(guess)
        clues = [
            SOLVED if board.won else clue_for(word, self.game.word(answer))
            for board, answer in zip(self.positions, answers, strict=True)
        ]
        return self.after(word, clues)

    def suggest(self, top: int = 5, strategy: Strategy = optimal) -> BoardsAdvice:
        """The best next guesses for all the boards. The strategy is `optimal` or `entropy`."""
        from serai.boards.strategies import advising

        return finish(advising(self, top, strategy))

    def assess(self, word: str, strategy: Strategy = optimal) -> BoardsSuggestion:
        """The value of any one word."""
        from serai.boards.strategies import assessing

        return finish(assessing(self, word, strategy))

    def chance_to_solve(self, word: Word) -> float:
        """The chance that a word is the answer of at least one unsolved board."""
        number = self.game.ids.get(word, -1)
        return 1 - prod(
            float(board.weights[board.candidate_ids != number].sum() / board.weights.sum())
            for board in self.unsolved
        )

    def check_answers(self, answers: Sequence[str]) -> None:
        """Refuse any number of answers but one for each board."""
        if len(answers) != len(self.positions):
            raise InputError(
                f"Got {_count(len(answers), 'answer')} for {_count(len(self.positions), 'board')}."
                " Give one for each board."
            )

    @property
    def unsolved(self) -> tuple[Position, ...]:
        """The boards that are still in play."""
        return tuple(board for board in self.positions if not board.won)

    @property
    def known(self) -> tuple[Word, ...]:
        """The answers of the unsolved boards that only one word fits."""
        alone = (board for board in self.unsolved if len(board.candidate_ids) == 1)
        return tuple(dict.fromkeys(board.candidates[0] for board in alone))

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return not self.unsolved

    @property
    def guesses_left(self) -> int:
        """The guesses that remain within the limit."""
        return max(0, self.game.max_guesses - len(self.turns))

    def _after(self, turn: BoardsTurn) -> Boards:
        after = copy.copy(self)
        after.turns = (*self.turns, turn)
        after.positions = tuple(
            board if board.won else board.after(Turn(turn.guess, clue))
            for board, clue in zip(self.positions, turn.clues, strict=True)
        )
        return after

    def _fault(self, turn: BoardsTurn) -> str | None:
        """Why a well-formed turn cannot be the next one, and the fix."""
        if self.won:
            return "comes after every board is solved. Remove it, or correct the turn before."
        if len(turn.clues) != len(self.positions):
            return (
                f"has {_count(len(turn.clues), 'clue')} for {_count(len(self.positions), 'board')}."
                f" Give one for each board, with commas between them and {SOLVED} for a board that "
                "is already solved."
            )
        for number, (board, clue) in enumerate(zip(self.positions, turn.clues, strict=True), 1):
            if board.won and clue != SOLVED:
                return (
                    f"has a clue for board {number}, which turn {len(board.turns)} solved. "
                    f"Write {SOLVED} in place of {clue}."
                )
            if clue == SOLVED and not board.won:
                return (
                    f"has {SOLVED} for board {number}, which is not solved yet. Give its clue: "
                    f"{'G' * self.game.length} if this guess solved it."
                )
        return None

    def __repr__(self) -> str:
        left = ", ".join(SOLVED if b.won else str(len(b.candidate_ids)) for b in self.positions)
        return f"<Boards {self.game.name} after {len(self.turns)} turns: {left} candidates>"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
