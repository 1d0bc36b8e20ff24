"""A word that most players know, to stand beside an obscure best guess."""

from dataclasses import replace

from serai.core import Advice, Position, Strategy, Suggestion
from serai.core.offensive import is_offensive, polite
from serai.strategies import Greedy, Optimal
from serai.work import Work, quietly


def familiar_guess(
    position: Position, strategy: Strategy, advice: Advice
) -> Work[Suggestion | None]:
    """The best familiar guess that is found; None if the advice leads with one already."""
    game = position.game

    def is_known(guess: Suggestion) -> bool:
        return bool(game.familiar[game.ids[guess.word]]) and not is_offensive(game, guess.word)

    ranked = polite(game, advice).suggestions
    if not ranked or is_known(ranked[0]) or advice.remaining == 1:
        return None
    if not any(map(is_known, ranked)):
        if isinstance(strategy, Optimal) and not strategy.familiar:
            strategy = replace(strategy, familiar=True, compare=False, prove=False)
        elif isinstance(strategy, Greedy) and not strategy.familiar:
            strategy = replace(strategy, familiar=True)
        else:
            return None
        ranked = (yield from quietly(strategy.advise(position, 3))).suggestions
    return next(filter(is_known, ranked), None)
