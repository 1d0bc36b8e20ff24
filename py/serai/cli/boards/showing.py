"""Several boards in a terminal."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING

from serai.boards import Boards, BoardsAdvice, BoardsEvaluation, BoardsSolution, BoardsSuggestion
from serai.boards.turns import SOLVED
from serai.cli.output import bar, count, percent, styled, table, tiles
from serai.clues import Clue, Word
from serai.core import Game, Position
from serai.core.offensive import is_offensive, mask, short_list
from serai.engines.boards.planning import can_prove

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

_SIDE_BY_SIDE = 4
_WORDS_SHOWN = 8
_LOSSES_SHOWN = 10


def position(boards: Boards, unmask: bool) -> Iterator[RenderableType]:
    """The boards, and the words that are left on each."""
    if not boards.turns:
        words = count(len(boards.game.answers), "word")
        yield styled(f"{count(len(boards.positions), 'board')}, {words} on each", "bold")
        return
    yield from _grids(boards.game, boards.turns)
    rows = [
        (f"Board {n}", *_words_left(board, unmask)) for n, board in enumerate(boards.positions, 1)
    ]
    yield table(["", "", ""], rows)
    if boards.won:
        yield from ("", styled(_solved(boards, len(boards.turns)), "bold"))


def advice(
    boards: Boards, found: BoardsAdvice, assessed: Sequence[BoardsSuggestion], unmask: bool
) -> Iterator[RenderableType]:
    """The ranked guesses, what can be said of the best, and the player's own words."""
    if not found.suggestions:
        return
    game = boards.game
    ranked = [
        guess
        for guess in found.suggestions
        if unmask or guess.solves or not is_offensive(game, guess.word)
    ] or [*found.suggestions]
    names = [game.show(guess.word if unmask else mask(game, guess.word)) for guess in ranked]
    yield from ("", _suggestions(ranked, names), "", *_remarks(boards, found, ranked[0], names[0]))
    if assessed:
        yield from ("", _suggestions(assessed, [game.show(guess.word) for guess in assessed]))


def solution(
    start: Boards, played: BoardsSolution, typed: Container[Word]
) -> Iterator[RenderableType]:
    """One game. `typed` are the player's own words, which are never masked."""
    yield from _grids(
        start.game,
        [
            (t.guess if t.guess in typed else mask(start.game, t.guess), t.clues)
            for t in played.turns
        ],
    )
    yield _solved(start, len(played.turns))


def evaluation(start: Boards, result: BoardsEvaluation) -> Iterator[RenderableType]:
    game, tallest = start.game, max(result.distribution.values())
    rows = [(str(size), f"{n:,}", bar(n, tallest)) for size, n in result.distribution.items()]
    headline = (
        f"{count(result.games, 'game')} of {count(len(start.positions), 'board')}, "
        f"{count(result.total, 'guess', 'guesses')}: {result.mean:.3f} ± "
        f"{result.standard_error:.3f} a game, opening with {game.show(result.lines[0][1][0])}"
    )
    yield from (styled(headline, "bold"), "", table([">Guesses", ">Games", ""], rows), "")
    yield f"Lost {len(result.lost):,}:" if result.lost else "No game was lost."
    yield from (f"  {_listed(game, answers)}" for answers in result.lost[:_LOSSES_SHOWN])
    if len(result.lost) > _LOSSES_SHOWN:
        yield "  ... (--json lists all)"


def _grids(game: Game, turns: Sequence[tuple[Word, Sequence[Clue]]]) -> Iterator[RenderableType]:
    """The boards side by side, a few at a time."""
    numbers = range(len(turns[0][1]))
    for first in numbers[::_SIDE_BY_SIDE]:
        shown = numbers[first : first + _SIDE_BY_SIDE]
        rows = [
            ["" if clues[n] == SOLVED else tiles(game.show(guess), clues[n]) for n in shown]
            for guess, clues in turns
        ]
        yield from (table([f"Board {n + 1}" for n in shown], filter(any, rows)), "")


def _words_left(board: Position, unmask: bool) -> tuple[str, str]:
    if board.won:
        return "solved", ""
    words = board.candidates
    shown = words[:_WORDS_SHOWN] if unmask else short_list(board.game, words, _WORDS_SHOWN)
    more = f", and {len(words) - len(shown):,} more" if len(words) > len(shown) else ""
    outside = " (not in the answer list)" if board.fallback else ""
    state = "known" if len(words) == 1 else count(len(words), "word")
    return state, (", ".join(shown) if unmask else _listed(board.game, shown)) + more + outside


def _listed(game: Game, words: Sequence[Word]) -> str:
    return ", ".join(mask(game, word) for word in words)


def _solved(boards: Boards, guesses: int) -> str:
    limit = boards.game.max_guesses
    late = f", past the limit of {limit}" if guesses > limit else ""
    return f"Solved in {count(guesses, 'guess', 'guesses')}{late}."


def _suggestions(guesses: Sequence[BoardsSuggestion], names: Sequence[str]) -> RenderableType:
    figures = [">Bits"] if guesses[0].expected_guesses is None else [">Guesses", ">Win", ""]
    rows: list[Sequence[str | Text]] = [
        (styled(name, "bold"), *_figures(guess), percent(guess.solves) if guess.solves else "")
        for name, guess in zip(names, guesses, strict=True)
    ]
    return table(["Guess", *figures, ">Solves a board"], rows)


def _figures(guess: BoardsSuggestion) -> list[str]:
    if guess.expected_guesses is None or guess.win_chance is None:
        return [f"{guess.entropy:.3f}"]
    if guess.exact:
        return [f"{guess.expected_guesses:.3f}", percent(guess.win_chance), "exact"]
    return [f"{guess.expected_guesses:.2f}", percent(guess.win_chance), "estimated"]


def _remarks(
    boards: Boards, found: BoardsAdvice, best: BoardsSuggestion, name: str
) -> Iterator[str]:
    if boards.known:
        numbers = [n for n, b in enumerate(boards.positions, 1) if b.candidates == (best.word,)]
        yield f"{name} is the answer of board {numbers[0]}. A known answer is always best."
    elif best.expected_guesses is None:
        yield "The bits are summed over the boards."
    elif found.proven:
        yield f"{name} is proven best, if the boards' answers are independent."
    else:
        is_open = not best.exact and can_prove(boards)
        yield f"{name} is the best found.{' --prove searches to the end.' * is_open}"
    if not boards.guesses_left:
        yield f"All {boards.game.max_guesses} guesses are used, so the game is lost."
    elif best.win_chance is not None and best.win_chance < (1 if best.exact else 0.99):
        about = "" if best.exact else "about "
        yield f"This game may be lost. The chance to win is {about}{percent(best.win_chance)}."
