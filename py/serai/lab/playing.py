"""A strategy plays one game, of any kind."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from serai.clues import Turn, Word
from serai.display import Row, Tabular, rows_of
from serai.engines.common import check_request
from serai.engines.function import FunctionStrategy, StrategyLike, as_strategy
from serai.engines.greedy import Greedy
from serai.engines.strategies import Optimal, optimal
from serai.errors import InputError
from serai.variants import Answers, Playable, Variant
from serai.variants.played import PlayedTurn, played_turns
from serai.variants.variant import words_in
from serai.work import Progress, Work, finish, without_partial_results


@dataclass(frozen=True)
class Solution(Tabular):
    """One game, played until it is won."""

    turns: tuple[PlayedTurn, ...]

    def rows(self) -> list[Row]:
        return rows_of(self.turns)


def solve(
    game: Playable[Variant],
    answer: str | Sequence[str] = (),
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
) -> Solution:
    """Play one game. `opening` fixes the first guesses, except where hard mode forbids one.

    Several answers stand in a list, or between commas. Absurdle needs none: with one, the game is
    a line that forces the host to it.
    """
    return finish(solving(Player(game, strategy, opening), answer))


def solve_boards(
    start: Variant,
    answers: Sequence[str],
    strategy: StrategyLike = optimal,
    opening: Sequence[str] = (),
) -> Solution:
    """`solve`, on several boards."""
    return solve(start, answers, strategy, opening)


def solving(player: "Player", answer: str | Sequence[str]) -> Work[Solution]:
    """`solve`, with progress."""
    last = yield from without_partial_results(player.play(player.checked(answer)))
    return Solution(played_turns(last)[len(player.start.turns) :])


class Player:
    """Plays a fixed opening and then a strategy, and notes whether all its choices were proven."""

    def __init__(
        self, game: Playable[Variant], strategy: StrategyLike, opening: Sequence[str] = ()
    ) -> None:
        self.start = game if isinstance(game, Variant) else game.start()
        if self.start.won:
            raise InputError("The game is won, so there is nothing to play. Undo a turn.")
        played = [turn.guess for turn in self.start.turns]
        self.opening = [*played, *map(self.start.game.word, words_in(opening))]
        self.strategy, self.proven = as_strategy(strategy), True

    def checked(self, answer: str | Sequence[str]) -> Answers:
        """A game's typed answers; or, where the host hides none, any word to force it to."""
        if self.start.answer_count or not answer:
            return self.start.hidden(answer)
        return tuple(map(self.start.game.word, words_in(answer)))

    def play(self, answers: Answers) -> Generator[Progress[Any], None, Variant]:
        """The state at the end of one game."""
        hidden = answers[: self.start.answer_count]
        state = self.start if self.opening else self.start.opened(hidden)
        while guess := not state.won and self.fixed(state):
            state = state.play(guess, hidden)
        if answers != hidden:
            state = state.aiming(answers, self.strategy)
        while not state.won:
            state = state.play((yield from self.choose(state)), hidden)
        return state

    def choose(self, state: Variant) -> Generator[Progress[Any], None, Word]:
        if fixed := self.fixed(state):
            return fixed
        if isinstance(self.strategy, Optimal | Greedy):
            for board in state.unsolved if len(state.boards) > 1 else ():
                if board.remaining == 1:  # These strategies would play it, so it needs no value.
                    return board.candidates[0]
        guess: Word
        if isinstance(self.strategy, Greedy):  # Measuring its choice would only take time.
            check_request(state)
            guess, proven = (
                state.game.words[(yield from self.strategy.choose(state, 1))[0][0]],
                False,
            )
        else:
            advice = yield from self.strategy.advise(state, 1)
            guess, proven = advice.suggestions[0].word, advice.proven
        self.proven &= proven or not state.turns
        played = [turn.guess for turn in state.turns]
        if played.count(guess) > (0 if state.is_truthful else state.game.max_guesses):
            raise InputError(
                f"The strategy {self.strategy.name} plays {state.game.show(guess)} twice in one "
                "game, so it may never finish. Make it choose a guess that can win or splits the "
                "candidates."
            )
        return guess

    def ends(self, state: Variant) -> bool:
        """Whether the only candidate is sure to be played next."""
        has_other_plans = isinstance(self.strategy, FunctionStrategy) or self.fixed(state)
        return state.remaining == 1 and not has_other_plans

    def position(self, turns: Iterable[Turn]) -> Variant:
        """The state after some turns. Tasks name it so, since a state holds its game."""
        return self.start.start().replay(turns)

    def fixed(self, state: Variant) -> Word | None:
        """The opening's next guess. Once hard mode has forbidden one, the opening is over."""
        played = [turn.guess for turn in state.turns]
        if len(played) >= len(self.opening) or played != self.opening[: len(played)]:
            return None
        guess = self.opening[len(played)]
        return None if state.boards[0].hard_mode_breach(guess) else guess
