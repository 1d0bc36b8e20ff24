"""Show a position and a strategy's advice, in words and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from serai.cli.output import count, fields_of, percent, styled, table, tiles
from serai.clues import Word
from serai.core import Advice, Game, Position, Suggestion
from serai.core.offensive import mask, masked, short_list
from serai.engines.risk import why_slower

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.table import Table
    from rich.text import Text

    from serai.nyt import History

CANDIDATES_SHOWN = 12
_OFFENSIVE_LEADER = "The first choice is an offensive word. --unmask shows it."
_RISK_WORTH_SAYING = 0.01  # with unequal weights, some unlikely word nearly always loses


def suggestion_json(suggestion: Suggestion) -> dict[str, Any]:
    """Its fields, without those that only a search fills in."""
    return {name: value for name, value in fields_of(suggestion).items() if value is not None}


def advice_json(position: Position, advice: Advice, past: History | None) -> dict[str, Any]:
    result = fields_of(advice)
    result["suggestions"] = [suggestion_json(guess) for guess in advice.suggestions]
    for name in ("best_of_all", "best_candidate", "quicker"):
        result[name] = result[name] and suggestion_json(result[name])
    if not position.equal_weights:
        result |= {"likely": len(position.likely_ids), "probabilities": position.probabilities}
    if past is not None:
        used = [word for word in advice.candidates if word in past]
        result |= {"past_answers": used, "known_to": past.known_to}
    return result


def suggestions_table(game: Game, suggestions: Sequence[Suggestion]) -> Table:
    """Ranked guesses. The columns of a search appear if any guess has them."""
    searched = any(guess.expected_guesses is not None for guess in suggestions)
    search_headers = [">Guesses", ">Win", ""] if searched else []
    headers = [">#", "Guess", *search_headers, ">Bits", ">Largest", ">Cells", ""]
    rows: list[list[str | Text]] = [
        [
            str(rank),
            styled(game.show(guess.word), "bold"),
            *(_search_columns(guess) if searched else ()),
            f"{guess.entropy:.3f}",
            f"{guess.largest_cell:,}",
            str(guess.cells),
            styled("could win" if guess.is_candidate else "", "green"),
        ]
        for rank, guess in enumerate(suggestions, 1)
    ]
    return table(headers, rows)


def _search_columns(guess: Suggestion) -> list[str]:
    if guess.expected_guesses is None or guess.win_chance is None:
        return ["", "", ""]
    kind = "exact" if guess.exact else "estimated"
    return [f"{guess.expected_guesses:.3f}", percent(guess.win_chance), kind]


def describe_position(
    position: Position, past: History | None, shown: int = CANDIDATES_SHOWN, unmask: bool = False
) -> Iterator[RenderableType]:
    """The board, and the words that are left."""
    yield from (tiles(position.game.show(guess), clue) for guess, clue in position.turns)
    if position.turns:
        yield ""
    if position.won:
        yield styled(f"Solved in {count(len(position.turns), 'guess', 'guesses')}.", "bold")
    elif position.candidates:
        yield from _words_left(position, past, shown, unmask)


def _words_left(
    position: Position, past: History | None, shown: int, unmask: bool
) -> Iterator[RenderableType]:
    words, likely = position.candidates, len(position.likely_ids)
    some = words[:shown] if unmask else short_list(position.game, words, shown)
    if position.fallback:
        yield "No word of the answer list fits, so these are the other allowed words that do."
    split = (
        "" if position.equal_weights else f": {likely:,} likely, {len(words) - likely:,} unlikely"
    )
    yield styled(f"{count(len(words), 'word')} left{split}", "bold")
    if position.turns or shown >= len(words):
        more = [f"and {len(words) - len(some):,} more"] if len(words) > len(some) else []
        yield ", ".join([*(_candidate(position, word, past, unmask) for word in some), *more])
    if past is not None:
        marked = "* was an answer before. " if position.turns and past.words & {*some} else ""
        known = f"known to {past.known_to}" if past.known_to else "not fully known for this date"
        yield styled(f"{marked}Past answers are {known}.", "dim")


def _candidate(position: Position, word: Word, past: History | None, unmask: bool) -> str:
    mark = "*" if past is not None and word in past else ""
    chance = "" if position.equal_weights else f" ({percent(position.probabilities[word])})"
    return f"{word if unmask else mask(position.game, word)}{mark}{chance}"


def describe_advice(
    position: Position,
    advice: Advice,
    unmask: bool = False,
    familiar: Suggestion | None = None,
    loss_price: float | None = None,
) -> Iterator[RenderableType]:
    """The ranked guesses, and what can be said about the best. `familiar` stands beside it.

    With a `loss_price`, the best guess need not be the one with the best chance.
    """
    if not advice.suggestions:
        return
    leader = advice.suggestions[0]
    advice = advice if unmask else masked(position.game, advice)
    yield from ("", suggestions_table(position.game, advice.suggestions))
    best = advice.suggestions[0]
    remarks = [
        _proof(position.game, advice, best) if best == leader else _OFFENSIVE_LEADER,
        _risk(position, advice, best, loss_price is not None),
        why_slower(position.game, advice),
        _beside(position.game, "Best of all words", advice.best_of_all, best),
        _beside(position.game, "Of familiar words", familiar, best),
        _beside(position.game, "Best that could win now", _rival_candidate(advice), best),
    ]
    if any(remarks):
        yield from ("", *filter(None, remarks))


def describe_assessed(game: Game, assessed: Sequence[Suggestion]) -> Iterator[RenderableType]:
    """The guesses that the player asked about, in the order asked."""
    if assessed:
        yield from ("", styled("Your guesses", "bold"), suggestions_table(game, assessed))


def _proof(game: Game, advice: Advice, best: Suggestion) -> str | None:
    if best.expected_guesses is None:
        return None
    word, over = game.show(best.word), advice.proven_over
    scope = f" over the {over:,} likeliest words" if over and over < advice.remaining else ""
    if advice.proven:
        return f"{word} is proven best{scope}."
    if advice.settled and advice.best_of_all:
        return f"{word} is the best familiar word{scope}."
    if advice.settled:
        return f"{word} is the best found."
    return f"{word} is the best found so far. --prove searches to the end."


def _risk(position: Position, advice: Advice, best: Suggestion, has_price: bool) -> str | None:
    if not position.guesses_left:
        return f"All {position.game.max_guesses} guesses are used, so the game is lost."
    margin = 1e-9 if position.equal_weights else _RISK_WORTH_SAYING
    if best.win_chance is None or best.win_chance > 1 - margin:
        return None
    word = position.game.show(best.word)
    wins = f"{round(best.win_chance * advice.remaining):,} of {advice.remaining:,}"
    chance = wins if position.equal_weights else percent(best.win_chance)
    if advice.proven and position.equal_weights and not has_price:
        return f"No guess is sure to win. {word} has the best chance: {chance}."
    return f"This game may be lost. The chance to win with {word} is {chance}."


def _rival_candidate(advice: Advice) -> Suggestion | None:
    """The best guess that could win now, unless it leads or has been compared already."""
    is_told = advice.suggestions[0].is_candidate or advice.best_candidate == advice.quicker
    return None if is_told else advice.best_candidate


def _beside(game: Game, label: str, other: Suggestion | None, best: Suggestion) -> str | None:
    return f"{label}: {game.show(other.word)}{_margin(other, best)}." if other else None


def _margin(other: Suggestion, best: Suggestion) -> str:
    """How one guess compares with the first suggestion."""
    if other.expected_guesses is None or best.expected_guesses is None:
        return f" ({other.entropy:.3f} bits, largest cell {other.largest_cell:,})"
    extra = other.expected_guesses - best.expected_guesses
    guesses = f"{abs(extra):.3f} guesses {'more' if extra > 0 else 'fewer'}"
    chance, best_chance = (percent(guess.win_chance or 0) for guess in (other, best))
    return f" ({guesses})" if chance == best_chance else f" ({guesses}, wins {chance})"
