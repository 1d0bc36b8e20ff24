"""A practice game in progress."""

from dataclasses import dataclass, field, replace
from functools import reduce

from serai.absurdle.grading import GradedGuess, grading_guess
from serai.clues import Word
from serai.coach.review import Review, ReviewedTurn, grading_turn, review
from serai.core import Position
from serai.core.diagnosis import not_in_list
from serai.core.host import Adversary, HiddenWord, play
from serai.display import Brief
from serai.errors import InputError
from serai.work import Work, finish, quietly


@dataclass(frozen=True)
class Practice(Brief):
    """An immutable game. Get one from `serai.practice()`, and the next from `guess()`."""

    position: Position
    answer: Word | None = field(repr=False)
    """The hidden word. Absurdle's host has none."""
    given: int = 0
    """How many of the turns were dealt, and not played."""
    task: str = ""
    """What a drill asks of the player."""

    @property
    def over(self) -> bool:
        """Whether the game is won, or out of guesses."""
        return self.position.won or not self.position.guesses_left

    def guess(self, word: str) -> "Practice":
        """The game after one more guess. What the real game would refuse raises `InputError`."""
        host = HiddenWord(self.answer) if self.answer else Adversary()
        return replace(self, position=play(self.position, _playable(self.position, word), host))

    def take_back(self, turn: int | None = None) -> "Practice":
        """The game just before a turn, counted from 1; by default, before the last."""
        played = len(self.position.turns)
        if played == self.given:
            raise InputError("There is no guess to take back.")
        if turn is not None and not self.given < turn <= played:
            raise InputError(f"Choose a turn of yours to take back: {self.given + 1} to {played}.")
        return replace(self, position=self._before(turn or played))

    def grade(self, *, familiar: bool = False) -> ReviewedTurn | GradedGuess:
        """Grade the last guess. With `familiar`, against the best play in familiar words."""
        return finish(self.grading(familiar=familiar))

    def grading(self, *, familiar: bool = False) -> Work[ReviewedTurn | GradedGuess]:
        """`grade`, with progress."""
        turns = self.position.turns
        if not turns:
            raise InputError("There is no guess to grade yet.")
        before = self._before(len(turns))
        if before.game.adversary:
            return (yield from quietly(grading_guess(before, turns[-1].guess, familiar=familiar)))
        return (yield from quietly(grading_turn(before, turns[-1], familiar=familiar)))

    def review(self, *, familiar: bool = False) -> Review:
        """The review of the game so far, which tells the answer."""
        self.position.game.check_hidden_word("A review")
        return review(self.position.game, self.position.turns, self.answer, familiar=familiar)

    def _before(self, turn: int) -> Position:
        return reduce(Position.after, self.position.turns[: turn - 1], self.position.game.start())


def _playable(position: Position, text: str) -> Word:
    """A typed guess, unless the game is over, the list lacks it or the game's mode forbids it."""
    game = position.game
    if position.won or not position.guesses_left:
        raise InputError("The game is over. Take back a guess, or start another game.")
    word = game.word(text)
    if word not in game.ids:
        raise InputError(not_in_list(game, word))
    if breach := position.hard_mode_breach(word):
        raise InputError(f"{game.show(word)} breaks {game.rule} mode: {breach}.")
    return word
