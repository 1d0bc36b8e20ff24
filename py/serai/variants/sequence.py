"""Sequence: several boards, of which only the first unsolved one is shown."""

from collections.abc import Sequence
from typing import Self

from serai.clues import HIDDEN, SOLVED, Clue, Turn, Word
from serai.core import Engine, Position, Rules, SearchOptions, Suggestion
from serai.core.phrases import named
from serai.engines.exact import Exact
from serai.errors import InputError
from serai.variants.boards import Boards
from serai.variants.variant import Answers
from serai.variants.wordle import Wordle


class BoardSequence(Boards):
    """When a board is solved, the next shows its colours for all the guesses so far.

    A board that is not yet shown has `?` for its clue. Its colours may be given all the same, as
    in a finished game: `positions` has them, while `boards` and `turns` keep them hidden.
    """

    spare_guesses = 6
    _given: tuple[Turn, ...] = ()

    @property
    def title(self) -> str:
        return f"{super().title} in sequence"

    @property
    def boards(self) -> tuple[Position, ...]:
        shown = self.positions[: self._shown]
        return (*shown, *(shown[0].start(),) * (len(self.positions) - len(shown)))

    @property
    def unsolved(self) -> tuple[Position, ...]:
        return tuple(board for board in self.positions[: self._shown] if not board.won)

    @property
    def _shown(self) -> int:
        unsolved = (at for at, board in enumerate(self.positions, 1) if not board.won)
        return next(unsolved, len(self.positions))

    def after(self, guess: str | Turn, clue: str | Sequence[str] | None = None) -> Self:
        state = super().after(guess, clue)
        state._given, shown = (*self._given, state.turns[-1]), state._shown
        hidden = (HIDDEN,) * (len(self.positions) - shown)
        state.turns = tuple(
            Turn(turn.guess, ",".join((*turn.clues[:shown], *hidden))) for turn in state._given
        )
        return state

    def under(self, game: Rules) -> Self:
        return self if game is self.game else self.start(game).replay(self._given)

    def play(self, guess: str, answers: str | Sequence[str] = ()) -> Self:
        """Colour the hidden boards of the earlier turns too, since they will be shown."""
        state = self
        if any(HIDDEN in turn.clues for turn in self._given):
            state = self.start()
            for turn in self._given:
                state = state.play(turn.guess, answers)
        return Boards.play(state, guess, answers)

    def could_reply(self, turn: Turn, answers: Answers) -> bool:
        due = self.reply(turn.guess, answers).split(",")
        return all(clue in (HIDDEN, true) for clue, true in zip(turn.clues, due, strict=True))

    def engine(self, options: SearchOptions) -> Engine:
        from serai.engines.sequence import SequenceEstimator

        for number, turn in enumerate(self.turns, 1):
            if turn.clues[self._shown - 1] == HIDDEN:
                raise InputError(
                    f"Board {self._shown} is shown now. In turn {number}, "
                    f"{self.game.show(turn.guess)}, give its colours in place of {HIDDEN}."
                )
        hidden = len(self.positions) - self._shown
        return (
            SequenceEstimator(self, options, hidden) if hidden else Exact(self.unsolved[0], options)
        )

    def is_certain(self, guess: Word) -> bool:
        return self._shown == len(self.positions) and super().is_certain(guess)

    def reason(self, played: Suggestion, best: Suggestion) -> str | None:
        gain = (played.expected_guesses or 0) - (best.expected_guesses or 0)
        if gain < 0.05 or played.entropy < best.entropy or played.solves < best.solves:
            return None
        return (
            f"{self.game.show(played.word)} was fine for this board, but "
            f"{named(self.game, best.word)} would have told more about the boards still to come."
        )

    def _clue(self, at: int, guess: Word, text: str) -> Clue:
        is_hidden = not text.strip().strip(HIDDEN) and HIDDEN in text
        if is_hidden and at < self._shown:
            fix = f"Write {SOLVED}" if self.positions[at].won else "Give its clue"
            raise InputError(f"Board {at + 1} is not hidden. {fix} in place of {HIDDEN}.")
        return HIDDEN if is_hidden else super()._clue(at, guess, text)

    def _board_after(self, board: Wordle, turn: Turn) -> Wordle:
        return board if turn.clue == HIDDEN else super()._board_after(board, turn)
