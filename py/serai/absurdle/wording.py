"""A winning line in plain words, the same on the command line and on the page."""

from serai.core import Position
from serai.engines.absurdle.shortest import WinningLine


def headline(position: Position, win: WinningLine) -> str:
    """How many guesses the line takes."""
    played, more = len(position.turns), len(win.line)
    if not more:
        return f"Won in {guesses(played)}"
    aim = f"End on {position.game.show(win.target)}" if win.target else "Win"
    return (
        f"{aim} in {more} more, {played + more} in all" if played else f"{aim} in {guesses(more)}"
    )


def remarks(win: WinningLine) -> tuple[str, ...]:
    """Whether the line is the shortest, and whether it needs an obscure word."""
    if len(win.line) < 2:
        return ()
    if win.proven:
        claim = "No way is shorter."
    elif win.settled:
        claim = "There is a shorter way, but it needs a word that is obscure or offensive."
    else:
        claim = "There may be a shorter way."
    if all(step.familiar for step in win.steps):
        return (claim,)
    if win.settled:
        return (claim, "Every way this short needs an obscure word.")
    return (claim, "No way this short was found in familiar words.")


def guesses(number: int) -> str:
    return f"{number} {'guess' if number == 1 else 'guesses'}"
