"""What a review holds. Figures are in guesses, but for the scores from 0 to 99."""

from dataclasses import dataclass, field
from typing import Literal

from serai.clues import Clue, Word
from serai.coach.grades import Fortune, Grade
from serai.coach.typical import Typical
from serai.display import Brief, Row, Tabular, rows_of
from serai.variants.played import PlayedTurn

Note = Literal[
    "unlisted",
    "broke-hard-mode",
    "could-not-win",
    "missed-sure-win",
    "risked-the-game",
    "unexpected-answer",
]
Cause = Literal[
    "broke-the-rule",
    "ignored-a-clue",
    "left-out-a-clue",
    "trap",
    "risk",
    "past-answer",
    "unlikely-word",
    "passed-up-a-win",
    "repeated-letter",
    "few-new-letters",
    "words-not-told-apart",
    "rare-letters",
    "known-answer",
    "neglected-board",
]
"""What made a guess worse than the best."""


@dataclass(frozen=True)
class Cell:
    """One clue that a guess could have got."""

    clue: Clue
    size: int
    chance: float


@dataclass(frozen=True)
class WordLeft:
    """A word that could still be the answer."""

    word: Word
    chance: float
    used: bool
    """It had been an answer before."""


@dataclass(frozen=True)
class ReviewedTurn(Brief):
    """One turn, graded. Expected guesses count from this turn on, itself included."""

    guess: Word
    clue: Clue
    clues: tuple[Clue, ...] = field(repr=False)
    """The clue of each board."""
    remaining_before: int
    remaining: int
    """The candidates, summed over the unsolved boards."""
    contenders_before: int = field(repr=False)
    contenders: int = field(repr=False)
    """Those of them that players are shown as "likely words"."""
    best: Word
    best_familiar: Word | None
    """A word that is easier to think of than `best`, and that beats the guess too."""
    cost: float
    """The guess's expected guesses, less the best guess's."""
    luck: float
    """The guesses expected to follow before the clue was seen, less those expected after."""
    proven: bool
    """No guess beats `best` (in a familiar review, no familiar one), and the cost is exact."""
    exact: bool
    """Neither the cost nor the luck rests on an estimate."""
    expected_guesses: float
    best_expected_guesses: float
    win_chance: float
    best_win_chance: float
    notes: tuple[Note, ...]
    split: tuple[Cell, ...] = field(repr=False)
    """The guess's cells, likeliest first."""
    shortfall: float
    """The cost with the risk of losing priced in. It sets `grade` and `skill`."""
    grade: Grade
    skill: int
    fortune: Fortune
    luck_score: int
    words: tuple[WordLeft, ...] = field(repr=False)
    """The likeliest candidates before the turn."""
    why: tuple[str, ...] = field(repr=False)
    """Sentences that explain the grade."""
    causes: tuple[Cause, ...] = field(repr=False)
    """The faults that those sentences name."""

    @property
    def risk(self) -> float:
        """The chance of winning that the guess gave away."""
        return self.best_win_chance - self.win_chance


@dataclass(frozen=True)
class Review(Tabular):
    """A graded game, in which `len(turns) + to_go == par + cost - luck`."""

    game: str
    """Which game it was: its name, and its boards if it has several."""
    par: float
    """The guesses that the best known play expects to need from the start."""
    turns: tuple[ReviewedTurn, ...]
    cost: float
    luck: float
    to_go: float
    """The guesses still expected after the last turn: 0 if it found the answer."""
    outcome: Literal["won", "lost", "unfinished"]
    answer: str | None
    """Several stand between commas. None if it was not given and several words still fit."""
    solver: tuple[PlayedTurn, ...]
    """How the best known play finds the answer after the same opener, if the answer is known."""
    exact: bool
    settled: bool
    """False for a draft, whose figures may still change."""
    skill: int = 0
    luck_score: int = 50
    familiar: bool = False
    """The standard is the best play with familiar words and candidates."""
    remember_answers: bool = False
    """The standard knows which words have been answers."""
    lost_at: int | None = None
    """In a lost game, the turn, from 1, that gave away most of the chance to win."""
    winning_line: tuple[PlayedTurn, ...] = ()
    """In a lost game: the player's first turns, then best play that finds the answer in time."""
    typical: Typical | None = None
    """The game beside typical players', where one hidden word is known."""

    def rows(self) -> list[Row]:
        """A row for each turn."""
        return rows_of(self.turns)
