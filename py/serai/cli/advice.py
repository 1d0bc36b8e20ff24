"""Show a strategy's advice, in words and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from serai.cli.boards import describe_rows
from serai.cli.output import fields_of, percent, styled, table
from serai.coach.remarks import remarks
from serai.core import Advice, Rules, State, Suggestion
from serai.core.offensive import mask, masked
from serai.variants import Variant

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.table import Table
    from rich.text import Text

    from serai.nyt import History

_OFFENSIVE_LEADER = "The first choice is an offensive word. --unmask shows it."


def suggestion_json(suggestion: Suggestion) -> dict[str, Any]:
    """Its fields, without those that only a search fills in."""
    return {name: value for name, value in fields_of(suggestion).items() if value is not None}


def advice_json(state: Variant, advice: Advice, past: History | None) -> dict[str, Any]:
    result: dict[str, Any] = fields_of(advice) | {"won": state.won}
    result["turns"] = [turn._asdict() | {"clues": turn.clues} for turn in state.turns]
    result["suggestions"] = [suggestion_json(guess) for guess in advice.suggestions]
    for name in ("best_of_all", "best_candidate", "quicker"):
        result[name] = result[name] and suggestion_json(result[name])
    board, *others = state.boards
    if not (others or board.equal_weights):
        result |= {"likely": len(board.likely_ids), "probabilities": board.probabilities}
    if state.lies:
        result["lies"] = state.lies
    if past is not None:
        used = [word for word in advice.candidates if word in past]
        result |= {"past_answers": used, "known_to": past.known_to}
    return result


def suggestions_table(game: Rules, suggestions: Sequence[Suggestion]) -> Table:
    """Ranked guesses. The columns of a search appear if any guess has them."""
    searched = any(guess.expected_guesses is not None for guess in suggestions)
    search_headers = [">Guesses", ">Win", ""] if searched else []
    headers = [">#", "Guess", *search_headers, ">Bits", ">Largest", ">Groups", ">Is an answer"]
    rows: list[list[str | Text]] = [
        [
            str(rank),
            styled(game.show(guess.word), "bold"),
            *(_search_columns(guess) if searched else ()),
            f"{guess.entropy:.3f}",
            f"{guess.largest_cell:,}",
            str(guess.cells),
            styled(percent(guess.solves) if guess.is_candidate else "", "green"),
        ]
        for rank, guess in enumerate(suggestions, 1)
    ]
    return table(headers, rows)


def _search_columns(guess: Suggestion) -> list[str]:
    if guess.expected_guesses is None or guess.win_chance is None:
        return ["", "", ""]
    kind = "exact" if guess.exact else "estimated"
    return [f"{guess.expected_guesses:.3f}", percent(guess.win_chance), kind]


def describe_advice(
    state: Variant,
    advice: Advice,
    unmask: bool = False,
    familiar: Suggestion | None = None,
    loss_price: float | None = None,
) -> Iterator[RenderableType]:
    """The ranked guesses or the line, and what can be said of the best and of `familiar`."""
    if not advice.suggestions:
        return
    game, leader = state.game, advice.suggestions[0]
    if advice.steps:
        yield from ("", *_line(game, advice, unmask), "", " ".join(advice.remarks))
        return
    advice = advice if unmask else masked(game, advice)
    yield from ("", suggestions_table(game, advice.suggestions))
    best = advice.suggestions[0]
    said = [
        _proof(state, advice, best) if best == leader else _OFFENSIVE_LEADER,
        *remarks(state, advice, loss_price),
        _beside(game, "Best of all words", advice.best_of_all, best),
        _beside(game, "Of familiar words", familiar, best),
        _beside(game, "Best that could win now", _rival_candidate(advice), best),
    ]
    if any(said):
        yield from ("", *filter(None, said))


def describe_assessed(game: Rules, assessed: Sequence[Suggestion]) -> Iterator[RenderableType]:
    """The guesses that the player asked about, in the order asked."""
    if assessed:
        yield from ("", styled("Your guesses", "bold"), suggestions_table(game, assessed))


def _line(game: Rules, advice: Advice, unmask: bool) -> Iterator[RenderableType]:
    rows = [
        (step.guess if unmask or step.guess == advice.target else mask(game, step.guess), step.clue)
        for step in advice.steps
    ]
    notes = [
        f"{step.remaining:,} left" * (step is not advice.steps[-1])
        + " (obscure)" * (not step.familiar)
        for step in advice.steps
    ]
    return describe_rows(game, rows, notes)


def _proof(state: State, advice: Advice, best: Suggestion) -> str | None:
    if best.expected_guesses is None:
        return None
    word, over = state.game.show(best.word), advice.proven_over
    scope = f" over the {over:,} likeliest words" if over and over < advice.remaining else ""
    if advice.proven:
        return f"{word} is proven best{scope}."
    if advice.settled and advice.best_of_all:
        return f"{word} is the best familiar word{scope}."
    if advice.settled:
        return f"{word} is the best found."
    return f"{word} is the best found so far. --prove searches to the end."


def _rival_candidate(advice: Advice) -> Suggestion | None:
    """The best guess that could win now, unless it leads or has been compared already."""
    is_told = advice.suggestions[0].is_candidate or advice.best_candidate == advice.quicker
    return None if is_told else advice.best_candidate


def _beside(game: Rules, label: str, other: Suggestion | None, best: Suggestion) -> str | None:
    return f"{label}: {game.show(other.word)}{_margin(other, best)}." if other else None


def _margin(other: Suggestion, best: Suggestion) -> str:
    """How one guess compares with the first suggestion."""
    if other.expected_guesses is None or best.expected_guesses is None:
        return f" ({other.entropy:.3f} bits, largest group {other.largest_cell:,})"
    extra = other.expected_guesses - best.expected_guesses
    guesses = f"{abs(extra):.3f} guesses {'more' if extra > 0 else 'fewer'}"
    chance, best_chance = (percent(guess.win_chance or 0) for guess in (other, best))
    return f" ({guesses})" if chance == best_chance else f" ({guesses}, wins {chance})"
