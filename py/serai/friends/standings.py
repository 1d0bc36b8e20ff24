"""Standings that are fair when players skip days.

A plain average favours whoever skipped the hard puzzles. So each result is taken as a player's
level plus a puzzle's difficulty, and both are fitted by least squares. For two players, the gap
between their levels is then just their mean difference on the puzzles that both played.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from serai.display import Brief, Records
from serai.errors import InputError
from serai.friends.games import LIMIT, SharedGame
from serai.table import Floats, Ids

LOST_AS = LIMIT + 1
"""The guesses that a lost game counts as."""
ENOUGH_PUZZLES = 5
MAX_PLAYERS = 500
RIVALS_LISTED = 20

_MAX_ROUNDS = 500
_SETTLED = 1e-9


@dataclass(frozen=True)
class HeadToHead(Brief):
    """A player's record against one `rival`, on the `puzzles` that both played.

    `lead` is how many guesses fewer the player took, on average.
    """

    rival: str
    puzzles: int
    better: int
    level: int
    worse: int
    lead: float


@dataclass(frozen=True)
class PlayerStanding(Brief):
    """`average` is over the player's own games, and `adjusted` allows for how hard those were.

    `compared` counts the puzzles that someone else played too. With too few there is no `place`,
    and with none no `adjusted`. `versus` has the rivals who were met most often.
    """

    place: int | None
    player: str
    adjusted: float | None
    average: float
    played: int
    won: int
    compared: int
    versus: tuple[HeadToHead, ...] = field(repr=False)


def score(game: SharedGame) -> int:
    return game.guesses or LOST_AS


def places(scores: list[float]) -> list[int]:
    """The place of each score, from 1. Equal scores share one."""
    first = {value: place for place, value in reversed(list(enumerate(sorted(scores), 1)))}
    return [first[value] for value in scores]


def standings_of(games: Iterable[SharedGame]) -> Records[PlayerStanding]:
    """The best player first. Games without a player or a puzzle don't count."""
    known = [game for game in games if game.player is not None and game.number is not None]
    names = sorted({str(game.player) for game in known})
    if len(names) > MAX_PLAYERS:
        raise InputError(f"There are over {MAX_PLAYERS} players. Give a smaller chat.")
    if not known:
        return Records()
    ids = {name: number for number, name in enumerate(names)}
    players = np.array([ids[str(game.player)] for game in known], np.intp)
    puzzles = np.unique([game.number or 0 for game in known], return_inverse=True)[1]
    scores = np.array([score(game) for game in known], np.float64)

    shared = np.bincount(puzzles)[puzzles] > 1
    compared = np.bincount(players[shared], minlength=len(names)).tolist()
    levels = _levels(players[shared], puzzles[shared], scores[shared], len(names)).round(6).tolist()
    enough = max(1, min(ENOUGH_PUZZLES, max(compared) / 2))
    ranked = [player for player, count in enumerate(compared) if count >= enough]
    place_of = dict(zip(ranked, places([levels[player] for player in ranked]), strict=True))
    played, won = np.bincount(players), Counter(game.player for game in known if game.guesses)
    averages = np.bincount(players, scores) / played
    table = [
        PlayerStanding(
            place_of.get(player),
            name,
            levels[player] if compared[player] else None,
            float(averages[player]),
            int(played[player]),
            won[name],
            compared[player],
            _versus(player, names, players, puzzles, scores),
        )
        for player, name in enumerate(names)
    ]
    table.sort(key=lambda row: (row.place or len(names) + 1, row.adjusted or LOST_AS))
    return Records(table)


def _levels(players: Ids, puzzles: Ids, scores: Floats, count: int) -> Floats:
    """Each player's expected average over all the puzzles, by fitting each side in turn."""
    levels = np.zeros(count)
    if not len(scores):
        return levels
    games_of_player = np.bincount(players, minlength=count).clip(1)
    games_of_puzzle = np.bincount(puzzles)
    for _ in range(_MAX_ROUNDS):
        difficulty = np.bincount(puzzles, scores - levels[players]) / games_of_puzzle.clip(1)
        before = levels
        levels = np.bincount(players, scores - difficulty[puzzles], count) / games_of_player
        if np.abs(levels - before).max() < _SETTLED:
            break
    return levels + float(difficulty[games_of_puzzle > 0].mean())


def _versus(
    player: int, names: list[str], players: Ids, puzzles: Ids, scores: Floats
) -> tuple[HeadToHead, ...]:
    is_own = players == player
    own = np.zeros(puzzles.max() + 1)
    own[puzzles[is_own]] = scores[is_own]
    met = (own[puzzles] > 0) & ~is_own
    rivals, leads = players[met], (scores - own[puzzles])[met]
    better, level, worse = (
        np.bincount(rivals[outcome], minlength=len(names)).tolist()
        for outcome in (leads > 0, leads == 0, leads < 0)
    )
    totals = np.bincount(rivals, leads, len(names)).tolist()
    return tuple(
        HeadToHead(names[at], count, better[at], level[at], worse[at], totals[at] / count)
        for at, count in Counter(np.sort(rivals).tolist()).most_common(RIVALS_LISTED)
    )
