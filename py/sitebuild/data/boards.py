"""Make data/boards/openers.json: measure the openers of `original` on several boards.

Whole games vary too much to tell good openers apart, so an opener is measured by what the default
strategy expects after it. The games are drawn so that cells of every size get their due share.
"""

import json
from collections.abc import Sequence

import numpy as np

from serai import Game, Optimal
from serai.clues import Word
from serai.core.offensive import is_offensive
from serai.engines.boards import openers
from serai.engines.boards.lookahead import draw
from serai.engines.measures import measure_all
from serai.engines.search.shortlist import lowest
from serai.jobs import Workers, every_core
from serai.variants import Boards
from serai.work import Progress, Work, finish
from sitebuild.data.pypi import DATA

COUNTS = (2, 4, 8, 16)
SURVEY_BOARDS, FINAL_BOARDS = 384, 2304
"""How many boards each opener is tried on in the two rounds, over all of its games."""
FINALISTS = 5
"""So many of all words, and so many familiar ones, reach the second round."""
QUICK = Optimal(effort=0.125)


def make() -> None:
    game = Game.named("original")
    words, waste = contenders(game), {}
    for count in COUNTS:
        start = Boards(game, count)
        ranked = list(measure(start, words, SURVEY_BOARDS))
        familiar = [word for word in ranked if game.familiar[game.ids[word]]]
        finalists = sorted({*ranked[:FINALISTS], *familiar[:FINALISTS]})
        waste[count] = measure(start, finalists, FINAL_BOARDS)
        print(count, "boards:", waste[count], flush=True)
    book = {"made_for": openers.fingerprint(game), "waste": waste}
    (DATA / openers.FILE).write_text(json.dumps(book, indent=1) + "\n", encoding="utf-8")


def contenders(game: Game) -> list[Word]:
    """The openers with the most cells, with the most entropy, and with the best mix of both."""
    found = finish(measure_all(game.start()))
    mixed = found.entropy + 0.5 * np.log2(found.cells)
    leaders = ((found.cells.astype(float), 8), (found.entropy, 6), (mixed, 20))
    words = {game.words[word] for scores, top in leaders for word in lowest(-scores, top).tolist()}
    return sorted(word for word in words if not is_offensive(game, word))


def measure(start: Boards, words: Sequence[Word], boards: int) -> dict[Word, float]:
    """The guesses that each opener wastes, fewest first."""
    results = Workers(every_core()).spread(waste_after, (start, boards), words)
    return dict(sorted((done for done in results if done), key=lambda done: done.result))


def waste_after(trial: tuple[Boards, int], opener: Word) -> Work[float]:
    """The guesses of a game that solve no board, this opener included."""
    (start, boards), totals = trial, []
    for answers in _games(start, opener, boards // len(start.positions)):
        position = start.play(opener, answers)
        while position.known:
            position = position.play(position.known[0], answers)
        advice = position.suggest(1, QUICK)
        to_go = sum(guess.expected_guesses or 0 for guess in advice.suggestions)
        wasted = sum(turn.guess not in answers for turn in position.turns)
        totals.append(wasted + to_go - len(position.unsolved))
        yield Progress("Measuring")
    return round(float(np.mean(totals)), 3)


def _games(start: Boards, opener: Word, count: int) -> list[list[Word]]:
    cells = sorted(start.positions[0].split(opener).values(), key=lambda cell: len(cell.candidates))
    words = np.array([word for cell in cells for word in cell.candidates])
    chances = np.full(len(words), 1 / len(words))
    picks = [draw(chances, count, 100 + board) for board in range(len(start.positions))]
    games: list[list[Word]] = words[np.transpose(picks)].tolist()
    return games
