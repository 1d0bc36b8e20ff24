"""A winning line in plain words, the same on the command line and on the page."""

from serai.core import Advice, Position
from serai.core.phrases import count, named


def remarks(position: Position, win: Advice) -> tuple[str, ...]:
    """How many guesses a line takes, whether it is the shortest, and what its words are like."""
    game, played, more = position.game, len(position.turns), len(win.line)
    aim = f"End on {game.show(win.target)}" if win.target else "Win"
    length = f"{more} more, {played + more} in all" if played else count(more, "guess")
    said = [f"{aim} in {length}."]
    if more < 2:
        return tuple(said)
    if win.proven:
        said.append("No way is shorter.")
    elif win.settled:
        said.append("There is a shorter way, but it needs a word that is obscure or offensive.")
    else:
        said.append("There may be a shorter way.")
    if not all(step.familiar for step in win.steps):
        none = "Every way this short needs an obscure word."
        said.append(none if win.settled else "No way this short was found in familiar words.")
    if win.familiar_line:
        words = ", ".join(named(game, word) for word in win.familiar_line)
        said.append(f"With familiar words it takes {len(win.familiar_line)}: {words}.")
    return tuple(said)
