"""A practice game in progress."""

from dataclasses import dataclass, field, replace

from serai.coach.review import Review, ReviewedTurn, grading_turn, replay, reviewing
from serai.coach.review.standard import Standard
from serai.display import Brief
from serai.errors import InputError
from serai.variants import Answers, Variant
from serai.work import Work, finish


@dataclass(frozen=True)
class Practice(Brief):
    """An immutable game. Get one from `serai.practice()`, and the next from `guess()`."""

    position: Variant
    answer: str | None = field(repr=False)
    """The hidden word, or several between commas. Absurdle's host has none."""
    given: int = 0
    """How many of the turns were dealt, and not played."""
    task: str = ""
    """What a drill asks of the player."""
    remember_answers: bool = False
    """Grades expect the player to know which words have been answers."""

    @property
    def answers(self) -> Answers:
        return self.position.hidden(self.answer or ())

    @property
    def over(self) -> bool:
        """Whether the game is won, or out of guesses."""
        return self.position.over

    def guess(self, word: str) -> "Practice":
        """The game after one more guess. What the real game would refuse raises `InputError`."""
        if self.over:
            raise InputError("The game is over. Take back a guess, or start another game.")
        if refusal := self.position.refusal(self.position.game.word(word)):
            raise InputError(refusal)
        return replace(self, position=self.position.play(word, self.answers))

    def take_back(self, turn: int | None = None) -> "Practice":
        """The game just before a turn, counted from 1; by default, before the last."""
        played = len(self.position.turns)
        if played == self.given:
            raise InputError("There is no guess to take back.")
        if turn is not None and not self.given < turn <= played:
            raise InputError(f"Choose a turn of yours to take back: {self.given + 1} to {played}.")
        return replace(self, position=self._before(turn or played))

    def grade(self, *, familiar: bool = False) -> ReviewedTurn:
        """Grade the last guess. With `familiar`, against the best play in familiar words."""
        return finish(self.grading(familiar=familiar))

    def grading(self, *, familiar: bool = False) -> Work[ReviewedTurn]:
        """`grade`, with progress."""
        turns = self.position.turns
        if not turns:
            raise InputError("There is no guess to grade yet.")
        before = self._before(len(turns))
        return grading_turn(before, turns[-1], self._standard(familiar))

    def review(self, *, familiar: bool = False) -> Review:
        """The review of the game so far, which tells the answer."""
        return finish(self.reviewing(familiar=familiar))

    def reviewing(self, *, familiar: bool = False) -> Work[Review]:
        """`review`, with progress."""
        played = replay(self.position.start(), self.position.turns, self.answers)
        return reviewing(played, self._standard(familiar))

    def _standard(self, familiar: bool) -> Standard:
        return Standard(familiar, remember_answers=self.remember_answers, answers=self.answers)

    def _before(self, turn: int) -> Variant:
        return self.position.start().replay(self.position.turns[: turn - 1])
