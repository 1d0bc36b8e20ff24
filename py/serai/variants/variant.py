"""What a game of the family must say about itself. Most of it has a default that suits Wordle."""

from __future__ import annotations

import random
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import ClassVar, Protocol, Self, TypeVar

import numpy as np

from serai.alphabets import Keys
from serai.clues import Clue, Turn, Word, clue_for
from serai.core import Advice, Position, Rules, State, Strategy, Suggestion
from serai.core.diagnosis import did_you_mean, near_matches, not_in_list, unlisted
from serai.core.offensive import offensive_flags
from serai.core.phrases import counted
from serai.engines.function import StrategyLike, as_strategy
from serai.engines.measures import describe
from serai.engines.strategies import Optimal, optimal
from serai.errors import InputError
from serai.work import Work, finish

Answers = tuple[Word, ...]
"""The hidden words of one game."""


@dataclass(frozen=True)
class Layout:
    """All that the page needs to draw a game."""

    boards: int
    length: int
    limit: int | None
    """None where the game has no limit."""
    keys: Keys
    answers: int
    """How many words are hidden. With none, the host's colours follow from the guesses alone."""
    dealt_turns: int
    """The first rows, which the game plays itself."""
    is_plain: bool
    """Each board's colours are Wordle's and true, so earlier rows force some of the later ones."""


class Variant(State):
    """A state that knows its game's own ways: how it is dealt, coloured, refused and explained."""

    usual_limit: ClassVar[int | None] = 6
    dealt_turns: ClassVar[int] = 0
    """The first rows, which the game plays itself."""
    is_truthful: ClassVar[bool] = True
    """A guess's colours follow from the answers."""

    @abstractmethod
    def start(self, game: Rules | None = None) -> Self:
        """The state before the first guess; under other rules, if they are given."""

    @abstractmethod
    def after(self, guess: str | Turn, clue: str | None = None) -> Self:
        """The state after one more turn. The guess need not be legal, and no word need fit."""

    @property
    def positions(self) -> tuple[Position, ...]:
        """The boards with all that was typed of them, even of those that the game hides."""
        return self.boards

    @property
    def answer_count(self) -> int:
        """How many words the host hides."""
        return len(self.boards)

    @property
    def title(self) -> str:
        """What keeps this game's results and lessons apart from those of other games."""
        return self.game.name

    def reply(self, guess: Word, answers: Answers) -> Clue:
        """The colours that the host gives a guess."""
        return clue_for(guess, answers[0])

    def could_reply(self, turn: Turn, answers: Answers) -> bool:
        """Whether a host with these answers could have given the next turn its colours."""
        return self.reply(turn.guess, answers) == turn.clue

    def going_on(self) -> Self:
        """The state if the game did not end here. It differs only where a win may be a lie."""
        return self

    def accepts(self, word: Word) -> bool:
        """Whether the real game knows a word."""
        return word in self.game.ids

    def unknown(self, word: Word) -> str:
        """What is wrong with a word that the game does not accept."""
        return unlisted(self.game, word)

    def near_matches(self, word: Word) -> tuple[Word, ...]:
        """What the player may have meant by it, likeliest first."""
        return near_matches(self.game, word)

    def refusal(self, word: Word) -> str | None:
        """Why the real game would not accept a guess; None if it would."""
        game = self.game
        if not self.accepts(word):
            return f"{self.unknown(word)}{did_you_mean(game, self.near_matches(word))}"
        breach = self.boards[0].hard_mode_breach(word)
        return breach and f"{game.show(word)} breaks {game.rule} mode: {breach}."

    def deal(self, rng: random.Random, *, fair: bool = False) -> Answers:
        """Different answers that fit the boards, drawn by their weights.

        `fair` ones are for people: never offensive and, where weights differ, familiar if any is.
        """
        drawn: list[int] = []
        for board in self.boards[: self.answer_count]:
            drawn.append(draw(board, drawn, rng, fair))
        return tuple(self.game.words[number] for number in drawn)

    def aiming(self, answers: Answers, strategy: Strategy = optimal) -> Self:
        """The state of a player who wants the game to end on these words."""
        raise InputError(
            "Only Absurdle's host can be forced to a target. Choose the game absurdle."
        )

    def reason(self, played: Suggestion, best: Suggestion) -> str | None:
        """Why a guess got its grade, where the coach's usual reasons don't hold in this game."""
        return None

    def remarks(self) -> tuple[str, ...]:
        """Sentences to show beside advice."""
        return ()

    @property
    def lies(self) -> tuple[tuple[float, ...], ...]:
        """Where the host lies: for each turn, each tile's chance of showing a false colour."""
        return ()

    def is_certain(self, guess: Word) -> bool:
        """Whether the player could know a guess's colours before playing it."""
        return describe(self, guess).cells == len(self.unsolved)

    @property
    def is_one_word(self) -> bool:
        """Whether the game is to find one hidden word from Wordle's true colours."""
        return self.answer_count == 1 and self.boards[0].is_plain

    @property
    def layout(self) -> Layout:
        game = self.game
        return Layout(
            boards=len(self.boards),
            length=game.length,
            limit=self.usual_limit and game.max_guesses,
            keys=game.alphabet.keys,
            answers=self.answer_count,
            dealt_turns=self.dealt_turns,
            is_plain=self.boards[0].is_plain,
        )

    def replay(self, turns: Iterable[str | Turn]) -> Self:
        """The state after several more turns."""
        return reduce(lambda state, turn: state.after(turn), turns, self)

    def under(self, game: Rules) -> Self:
        """The same turns in a game with other weights or rules."""
        return self if game is self.game else self.start(game).replay(self.turns)

    def opened(self, answers: Answers) -> Self:
        """The state after the game has played its own first rows: the same for the same answers."""
        state, rng = self, random.Random(",".join(answers))
        taken = [self.game.ids[answer] for answer in answers]
        while len(state.turns) < self.dealt_turns:
            word = draw(Position.first(self.game), taken, rng, fair=True)
            state = state.play(self.game.words[word], answers)
        return state

    def play(self, guess: str, answers: str | Sequence[str] = ()) -> Self:
        """The state after the host has coloured a guess."""
        word = self.game.word(guess)
        return self.after(word, self.reply(word, self.hidden(answers)))

    def hidden(self, answers: str | Sequence[str]) -> Answers:
        """Typed answers, such as `mound,crate`: as many listed words as the host hides."""
        game, typed = self.game, words_in(answers)
        if len(typed) != self.answer_count:
            raise InputError(
                f"Got {counted(len(typed), 'answer')}, but this game hides "
                f"{counted(self.answer_count, 'word')}. Give that many, with commas between them."
            )
        words = tuple(map(game.word, typed))
        for word in words:
            if word not in game.ids:
                raise InputError(f"{not_in_list(game, word)} Only a listed word can be the answer.")
        return words

    def suggest(self, top: int = 5, strategy: StrategyLike | None = None) -> Advice:
        """The best next guesses, by optimal play unless another strategy is given."""
        return finish(as_strategy(strategy or optimal).advise(self, top))

    def assess(self, word: str, strategy: StrategyLike | None = None) -> Suggestion:
        """The value of any one word as the next guess, with the best play after it."""
        return finish(self.assessing(word, strategy or optimal))

    def assessing(self, word: str, strategy: StrategyLike) -> Work[Suggestion]:
        """`assess`, with progress. A strategy that does not search only measures the word."""
        if isinstance(strategy, Optimal):
            return (yield from strategy.assess(self, word))
        return describe(self, word)


V_co = TypeVar("V_co", bound=Variant, covariant=True)


class Playable(Protocol[V_co]):
    """A game, or any of its states: `Game.named("nyt")`, or `Boards(game, 4)`."""

    def start(self) -> V_co: ...


def words_in(words: str | Sequence[str]) -> Sequence[str]:
    """Words as a list, or as one text with commas or spaces between them."""
    return words.replace(",", " ").split() if isinstance(words, str) else words


def draw(board: Position, taken: list[int], rng: random.Random, fair: bool) -> int:
    """One of a board's candidates that is not taken, as `Variant.deal` says.

    Only `rng.random` is used, whose numbers are the same in every version of Python.
    """
    game, ids = board.game, board.candidate_ids
    allowed = ~np.isin(ids, taken) & ~(fair & offensive_flags(game)[ids])
    if fair and not board.equal_weights and (allowed & game.familiar[ids]).any():
        allowed &= game.familiar[ids]
    if not allowed.any():
        raise InputError(
            "This game has too few answers to deal, leaving offensive words aside. "
            "Name the answer, or use fewer boards or a longer list."
        )
    ends = np.cumsum(board.weights[allowed])
    return int(ids[allowed][ends[:-1].searchsorted(rng.random() * ends[-1], side="right")])
