"""What every strategy does before and after its own ranking."""

from collections.abc import Iterable

from serai.core import Advice, Position, Suggestion
from serai.core.diagnosis import no_fit_message
from serai.errors import InputError, NoFitError


def check_request(position: Position, top: int = 1) -> None:
    """Refuse to advise where no word fits, or where no suggestion is wanted."""
    if top < 1:
        raise InputError(f"Asked for {top} suggestions. Ask for 1 or more.")
    if not len(position.candidate_ids):
        raise NoFitError(no_fit_message(position.game, position.turns))


def advice_for(position: Position, suggestions: Iterable[Suggestion]) -> Advice:
    """Advice that claims no proof."""
    ranked = tuple(suggestions)
    return Advice(
        remaining=len(position.candidate_ids),
        candidates=position.candidates,
        fallback=position.fallback,
        suggestions=ranked,
        best_candidate=next((guess for guess in ranked if guess.is_candidate), None),
    )
