"""Dordle, Quordle, Octordle: several boards that share their guesses."""

from collections.abc import Sequence
from typing import Self

from serai.clues import GREEN, SOLVED, Clue, Turn, Word
from serai.core import Engine, Position, Rules, SearchOptions
from serai.core.phrases import count
from serai.core.rules import MAX_GUESS_LIMIT
from serai.engines.exact import Exact
from serai.errors import InputError
from serai.variants.game import Game
from serai.variants.variant import Answers, Variant
from serai.variants.wordle import Wordle

MAX_BOARDS = 32
_DASHES = (SOLVED, "\u2013", "—")  # Phones lengthen a dash that stands alone.


class Boards(Variant):
    """An immutable position on `count` boards of one game.

    The limit is `count + 5` guesses unless `max_guesses` is given. The game's own is not used.
    """

    spare_guesses = 5

    def __init__(self, game: Game, count: int, *, max_guesses: int | None = None) -> None:
        if not 1 <= count <= MAX_BOARDS:
            raise InputError(f"Asked for {count} boards. Use 1 to {MAX_BOARDS}.")
        game.check_one_word("A game of several boards")
        if game.hard and count > 1:
            raise InputError(
                "Several boards have no hard or strict mode, since one guess cannot obey the "
                "clues of every board. Play them in normal mode."
            )
        limit = count + self.spare_guesses if max_guesses is None else max_guesses
        if not count <= limit <= MAX_GUESS_LIMIT:
            raise InputError(
                f"The guess limit is {limit}. Each board takes a guess, so use {count} to "
                f"{MAX_GUESS_LIMIT}."
            )
        game = game if game.max_guesses == limit else game.replace(max_guesses=limit)
        self.game, self.turns, self._positions = game, (), (game.start(),) * count

    @property
    def positions(self) -> tuple[Wordle, ...]:
        return self._positions

    @property
    def boards(self) -> tuple[Position, ...]:
        return self.positions

    @property
    def title(self) -> str:
        return f"{self.game.name} on {count(len(self.boards), 'board')}"

    def start(self, game: Rules | None = None) -> Self:
        first = self.positions[0].start(game)
        return self._with((), (first,) * len(self.positions))

    def reply(self, guess: Word, answers: Answers) -> Clue:
        return ",".join(
            SOLVED if board.won else board.reply(guess, (answer,))
            for board, answer in zip(self.positions, answers, strict=True)
        )

    def engine(self, options: SearchOptions) -> Engine:
        from serai.engines.boards.planning import Planner

        return Planner(self, options) if len(self.boards) > 1 else Exact(self.boards[0], options)

    def after(self, guess: str | Turn, clue: str | Sequence[str] | None = None) -> Self:
        """The position after one more turn, such as `after("crane:BYBBG,BBBBB,-,GBBBB")`."""
        try:
            turn = self._turn(guess, clue if isinstance(clue, str | None) else ",".join(clue))
        except InputError as error:
            raise InputError(f"Turn {len(self.turns) + 1}: {error}") from None
        positions = (
            self._board_after(board, Turn(turn.guess, clue))
            for board, clue in zip(self.positions, turn.clues, strict=True)
        )
        return self._with((*self.turns, turn), tuple(positions))

    def _board_after(self, board: Wordle, turn: Turn) -> Wordle:
        return board if board.won else board._after(turn)

    def _with(self, turns: tuple[Turn, ...], positions: tuple[Wordle, ...]) -> Self:
        boards = object.__new__(type(self))
        boards.game, boards.turns, boards._positions = positions[0].game, turns, positions
        return boards

    def _turn(self, guess: str | Turn, clue: str | None) -> Turn:
        """A typed turn, checked against the boards."""
        typed, clues = Turn.parts(guess, clue)
        word, texts = self.game.word(typed), clues.strip().removesuffix(",").split(",")
        if self.won:
            raise InputError(
                f"{self.game.show(word)} comes after every board is solved. "
                "Remove it, or correct the turn before."
            )
        if len(texts) != len(self.boards):
            raise InputError(
                f"{self.game.show(word)} has {count(len(texts), 'clue')} for "
                f"{count(len(self.boards), 'board')}. Give one for each board, with commas between "
                f"them and {SOLVED} for a board that is already solved."
            )
        return Turn(word, ",".join(self._clue(at, word, text) for at, text in enumerate(texts)))

    def _clue(self, at: int, guess: Word, text: str) -> Clue:
        board, is_dash = self.positions[at], text.strip() in _DASHES
        if board.won and not is_dash:
            raise InputError(
                f"Turn {len(board.turns)} solved board {at + 1}. Write {SOLVED} in place of {text}."
            )
        if is_dash and not board.won:
            raise InputError(
                f"Board {at + 1} is not solved yet. In place of {SOLVED}, give its clue: "
                f"{GREEN * self.game.length} if this guess solved it."
            )
        try:
            return SOLVED if is_dash else board.game.turn(guess, text).clue
        except InputError as error:
            raise InputError(f"Board {at + 1}: {error}") from None

    def __repr__(self) -> str:
        left = ", ".join(SOLVED if board.won else str(board.remaining) for board in self.boards)
        return f"<Boards {self.game.name} after {len(self.turns)} turns: {left} candidates>"
