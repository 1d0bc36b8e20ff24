"""One fork of a strategy's decision tree at a time, without building the rest."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, replace

from serai.clues import Clue, Turn, Word
from serai.core import Position
from serai.core.offensive import is_offensive
from serai.display import Brief, Row, Tabular
from serai.engines.common import advising_inoffensively, check_request
from serai.engines.function import StrategyLike
from serai.jobs import ONE_CORE, Workers
from serai.lab.playing import Player
from serai.variants import Wordle
from serai.work import Progress, Work, without_partial_results

EXAMPLES = 5
_UPDATES = 20
"""A fork can have thousands of branches, so past its first ones it is reported in batches."""


@dataclass(frozen=True)
class Branch(Brief):
    """A clue, its cell, and what the strategy plays next."""

    clue: Clue
    size: int
    chance: float
    examples: tuple[Word, ...]
    """The cell's likeliest words."""
    guess: Word | None = None
    """None until it has been worked out."""

    @classmethod
    def of(cls, before: Position, after: Position) -> "Branch":
        """The branch from one position to the next."""
        chance = float(after.weights.sum() / before.weights.sum())
        words = after.candidates
        return cls(after.turns[-1].clue, len(words), chance, words[:EXAMPLES])

    def row(self) -> Row:
        return dict(vars(self))

    def row_to_draw(self, played: Word) -> Row:
        """A row in which the clue is drawn on the guess that got it."""
        row = self.row()
        row["next guess"] = row.pop("guess")
        return {"guess": played, **row}


@dataclass(frozen=True)
class Fork(Tabular):
    """A strategy's guess, and a branch for each clue but the winning one, in the order of clues."""

    guess: Word
    remaining: int
    can_win: bool
    branches: tuple[Branch, ...]

    def rows(self) -> list[Row]:
        return [branch.row() for branch in self.branches]

    def _rows_to_draw(self) -> list[Row]:
        likeliest_first = sorted(self.branches, key=lambda branch: -branch.chance)
        return [branch.row_to_draw(self.guess) for branch in likeliest_first]


def forking(
    position: Wordle,
    strategy: StrategyLike,
    opening: Sequence[str] = (),
    replies: Mapping[Clue, Word] | None = None,
    workers: Workers = ONE_CORE,
) -> Work[Fork]:
    """The fork at a position, filled in from the likeliest branch on. `replies` need no work."""
    check_request(position)
    if position.won:
        return Fork(position.turns[-1].guess, 1, can_win=True, branches=())
    player = Player(position.start(), strategy, opening)
    guess = yield from without_partial_results(player.choose(position))
    cells = {clue: after for clue, after in position.split(guess).items() if not after.won}
    booked = {c: w for c, w in (replies or {}).items() if not is_offensive(position.game, w)}
    branches = {
        clue: replace(Branch.of(position, after), guess=booked.get(clue))
        for clue, after in cells.items()
    }
    can_win = guess in position.probabilities
    fork = Fork(guess, len(position.candidate_ids), can_win, tuple(branches.values()))
    unanswered = [branch for branch in branches.values() if not branch.guess]
    unanswered.sort(key=lambda branch: -branch.chance)
    answered = words = 0
    for done in workers.spread(_choosing, player, [cells[one.clue].turns for one in unanswered]):
        if done:
            branch = unanswered[answered]
            branches[branch.clue] = replace(branch, guess=done.result)
            answered, words = answered + 1, words + branch.size
            if answered < _UPDATES or answered % (len(cells) // _UPDATES) == 0:
                fork = replace(fork, branches=tuple(branches.values()))
        yield Progress("Choosing the next guesses", words, fork.remaining, fork)
    return replace(fork, branches=tuple(branches.values()))


def _choosing(player: Player, turns: tuple[Turn, ...]) -> Generator[object, None, Word]:
    """A sheet is for people, so it names the best word that may be shown."""
    position = player.position(turns)
    guess = yield from player.choose(position)
    if is_offensive(position.game, guess) and not player.fixed(position):
        guess = (yield from advising_inoffensively(player.strategy, position)).suggestions[0].word
    return guess
