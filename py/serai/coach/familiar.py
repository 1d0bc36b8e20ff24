"""A word that most players know, to stand beside an obscure best guess."""

from dataclasses import replace

from serai.core import Advice, State, Strategy, Suggestion
from serai.core.offensive import inoffensive, is_offensive
from serai.engines.greedy import Greedy
from serai.engines.strategies import Optimal
from serai.work import Work, without_partial_results


def familiar_guess(state: State, strategy: Strategy, advice: Advice) -> Work[Suggestion | None]:
    """The best familiar guess that is found; None if the advice leads with one already."""
    game = state.game

    def is_known(guess: Suggestion) -> bool:
        return bool(game.familiar[game.ids[guess.word]]) and not is_offensive(game, guess.word)

    ranked = inoffensive(game, advice).suggestions
    if not ranked or is_known(ranked[0]) or state.known or advice.line:
        return None
    if not any(map(is_known, ranked)):
        if isinstance(strategy, Optimal) and not strategy.familiar:
            strategy = replace(strategy, familiar=True, compare=False, prove=False)
        elif isinstance(strategy, Greedy) and not strategy.familiar:
            strategy = replace(strategy, familiar=True)
        else:
            return None
        ranked = (yield from without_partial_results(strategy.advise(state, 3))).suggestions
    return next(filter(is_known, ranked), None)
