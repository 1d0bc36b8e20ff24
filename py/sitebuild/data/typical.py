"""Make data/typical/: fit the typical player to the NYT's published statistics of its players.

The last `HELD_OUT` days take no part. `python build.py bench typical` reports on them.
"""

import csv
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from serai import Game
from serai.coach.typical import constants as files
from serai.coach.typical.constants import Constants, Habits
from serai.coach.typical.crowd import PLAYERS, Crowd
from serai.coach.typical.difficulties import correction_terms, shares_of
from serai.coach.typical.player import TypicalPlayer
from serai.coach.typical.spelling import Spelling
from serai.table import Floats
from serai.words import builtin
from sitebuild.data import nyt
from sitebuild.data.nyt_model import Features
from sitebuild.data.pypi import DATA

HELD_OUT = 150
OPENERS = 100
FAMILIARITY_TERMS = (
    "zipf",
    "zipf²",
    "original",
    "small",
    "medium",
    "knuth",
    "inflects",
    "name",
    "past",
    "plural",
)

_START = Habits(
    focus=0.875,
    recall_spread=0.4,
    stuck=0.08,
    second_probes=0.3,
    later_probes=0.15,
    new_letters=6.25,
    early_letters=2.4,
)
_STEP = 1.25
"""Each habit is tried this much higher and lower than at the start."""
_SEARCH_PLAYERS = 250


@dataclass(frozen=True)
class Day:
    answer: str
    shares: Floats
    """`shares[hard]`: of 1 to 6 guesses, and of losses."""


def make(cases: Path) -> None:
    game, days = Game.named("nyt"), read_days(cases)[:-HELD_OUT]
    first, later = _word_counts(cases, game)
    terms = _word_terms(game, later)
    scores = familiarity(terms)
    commonest = np.argsort(-first, kind="stable")[:OPENERS].tolist()
    openers = {game.words[word]: round(float(first[word] / first.sum()), 4) for word in commonest}
    draft = Constants(_START, terms, openers, [], [], [])

    def player(constants: Constants) -> TypicalPlayer:
        return TypicalPlayer(game, constants, scores / files.FAMILIARITY_SCALE)

    others = np.delete(player(draft).opener_traits, commonest, axis=0), np.delete(first, commonest)
    draft = replace(draft, opener_terms=_likeliest_terms(*others))

    def fitted(habits: Habits, players: int = _SEARCH_PLAYERS) -> tuple[float, Constants]:
        return corrected(player(replace(draft, habits=habits)), days, players)

    distance, best = fitted(_START)
    for name in vars(_START):
        for factor in (_STEP, 1 / _STEP):
            value = round(getattr(best.habits, name) * factor, 3)
            trial = fitted(replace(best.habits, **{name: value}))
            if trial[0] < distance:
                distance, best = trial
                break
        print(f"{distance:.4f} {name} {getattr(best.habits, name)}", flush=True)
    distance, best = fitted(best.habits, PLAYERS)
    print(f"The distance on the {len(days)} days of the fit is {distance:.4f}.")
    _write(files.MODEL_FILE, json.dumps(asdict(best), indent=1, ensure_ascii=False))
    _write(files.FAMILIARITY_FILE, "\n".join(f"{score:z.0f}" for score in scores))


def read_days(cases: Path) -> list[Day]:
    days = []
    for row in _rows(cases / "crowd-days.tsv"):
        results = (*range(1, 7), "lost")
        counts = np.array(
            [[int(row[f"{mode}_{n}"]) for n in results] for mode in ("normal", "hard")]
        )
        days.append(Day(row["answer"], counts / counts.sum(axis=1, keepdims=True)))
    return days


def familiarity(terms: dict[str, float]) -> Floats:
    """The whole numbers of the familiarity file."""
    scores = _features().matrix(FAMILIARITY_TERMS) @ [terms[name] for name in FAMILIARITY_TERMS]
    return np.asarray(np.rint((files.FAMILIARITY_SCALE * scores).round(6)))


def _features() -> Features:
    features = Features.parse(nyt.read("features.tsv"))
    features.columns["original"] = features.among(builtin("original-answers").words).astype(
        np.float64
    )
    return features


def _word_counts(cases: Path, game: Game) -> Floats:
    """How often each word was played first, and later."""
    counts = np.zeros((2, len(game.words)))
    for row in _rows(cases / "crowd-words.tsv"):
        if row["word"] in game.ids:
            counts[:, game.ids[row["word"]]] = int(row["first"]), int(row["later"])
    return counts


def _word_terms(game: Game, later: Floats) -> dict[str, float]:
    """Regress the log of a word's later plays on its traits. Likely answers count most."""
    features = _features()
    original, small = features.columns["original"], features.columns["small"]
    lexical = {name: features.columns[name] for name in FAMILIARITY_TERMS}
    columns = lexical | Spelling(game.table.letters, original > 0).traits()
    terms = np.column_stack([*columns.values(), features.columns["constant"]])
    found = _least_squares(terms, np.log(later + 100), original + 0.3 * small + 0.02)
    return dict(zip(columns, found, strict=False))


def corrected(player: TypicalPlayer, days: list[Day], players: int) -> tuple[float, Constants]:
    """The best correction of a model's simulation, and its mean distance from the real days."""
    crowd, answers = Crowd(player, players), [player.game.ids[day.answer] for day in days]
    rates = [crowd.win_rates(answer) for answer in answers]
    cases = [(*pair, hard) for pair in zip(answers, rates, strict=True) for hard in (False, True)]
    real = np.concatenate([day.shares for day in days])
    playing = np.cumsum(real[:, ::-1], axis=1)[:, ::-1]
    winning = (real / playing)[:, 1:-1]
    weights = playing[:, 1:-1] * winning * (1 - winning)
    weights[1::2] /= 4  # hard mode has about a quarter as many players
    terms = np.concatenate([correction_terms(player, *case) for case in cases])
    unexplained = real[:, 0].reshape(-1, 2) - player.opening[answers, None]
    player.constants = replace(
        player.constants,
        correction=_least_deviations(
            terms, np.log(winning / (1 - winning)).ravel(), weights.ravel()
        ),
        instant_wins=np.median(unexplained, axis=0).round(4).tolist(),
    )
    modelled = np.array([shares_of(player, *case) for case in cases])
    return float(np.abs(modelled - real)[::2].sum(axis=1).mean() / 2), player.constants


def _likeliest_terms(traits: Floats, counts: Floats) -> list[float]:
    """The terms under which shares of exp(traits @ terms) fit the counts best: Newton's method."""
    terms = np.zeros(traits.shape[1])
    for _ in range(60):
        shares = np.exp(traits @ terms)
        shares /= shares.sum()
        slope = (counts / counts.sum() - shares) @ traits
        terms += 0.3 * np.linalg.solve(np.cov(traits.T, aweights=shares, ddof=0), slope)
    found: list[float] = terms.round(3).tolist()
    return found


def _least_deviations(terms: Floats, values: Floats, weights: Floats) -> list[float]:
    """Least squares, reweighted so that a few odd days count less."""
    found = _least_squares(terms, values, weights)
    for _ in range(5):
        found = _least_squares(
            terms, values, weights / np.maximum(abs(terms @ found - values), 0.1)
        )
    return found


def _least_squares(terms: Floats, values: Floats, weights: Floats) -> list[float]:
    roots = np.sqrt(weights)
    found: list[float] = (
        np.linalg.lstsq(terms * roots[:, None], values * roots)[0].round(3).tolist()
    )
    return found


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _write(name: str, text: str) -> None:
    (DATA / name).write_text(text + "\n", encoding="utf-8", newline="\n")
