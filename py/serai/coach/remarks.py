"""What to say beside advice, the same on the command line and on the page."""

from serai.core import Advice, State, Suggestion
from serai.core.phrases import percent
from serai.engines.risk import why_slower
from serai.variants import Variant

RISK_WORTH_SAYING = 0.01
"""Where figures are estimates or weights differ, some unlikely word nearly always loses."""


def remarks(state: Variant, advice: Advice, loss_price: float | None = None) -> tuple[str, ...]:
    """The engine's own sentences, then those about a known answer and the risk of losing."""
    if not advice.suggestions:
        return ()
    best = advice.suggestions[0]
    is_safest = advice.proven and best.total is not None and loss_price is None
    said = (_known(state, best), _risk(state, best, is_safest), why_slower(state.game, advice))
    return (*advice.remarks, *state.remarks(), *filter(None, said))


def _known(state: State, best: Suggestion) -> str | None:
    if len(state.boards) == 1 or best.word not in state.known:
        return None
    chances = [board.chance_of(best.word) * (board in state.unsolved) for board in state.boards]
    sure = "" if max(chances) == 1 else "almost surely "
    return (
        f"{state.game.show(best.word)} is {sure}the answer of board "
        f"{chances.index(max(chances)) + 1}. Play a known answer first."
    )


def _risk(state: State, best: Suggestion, is_safest: bool) -> str | None:
    if not state.guesses_left:
        return f"All {state.game.max_guesses} guesses are used, so the game is lost."
    is_counted = best.exact and best.total is not None
    if best.win_chance is None or best.win_chance > 1 - (1e-9 if is_counted else RISK_WORTH_SAYING):
        return None
    chance = f"{'' if best.exact else 'about '}{percent(best.win_chance)}"
    if is_counted:
        chance = f"{round(best.win_chance * state.remaining):,} of {state.remaining:,}"
    if is_safest:
        return (
            f"No guess is sure to win. {state.game.show(best.word)} has the best chance: {chance}."
        )
    return (
        f"This game may be lost. The chance to win with {state.game.show(best.word)} is {chance}."
    )
