"""Make data/nyt/: the past answers, each word's appeal as an answer, and the familiar words."""

from collections.abc import Iterable

import numpy as np

from serai.words import builtin
from sitebuild.data import nyt_features
from sitebuild.data.nyt_model import (
    CHOICES,
    Features,
    Fit,
    Mask,
    best,
    chance,
    fit_fresh,
    fit_newcomers,
    picking_rate,
)
from sitebuild.data.pypi import DATA

FOLDER = DATA / "nyt"

_SCALE = 10_000
_OUTSIDER_SHARE = 0.01  # of newcomers' appeal, spread evenly, so that no word is ruled out
_UNWELCOME_FACTOR = 0.05
_CREDIT = (
    "# Adapted from wordfreq 3.1.1 by Robyn Speer, under CC BY-SA 4.0, as this file is:\n"
    "# https://creativecommons.org/licenses/by-sa/4.0/\n"
    "# Its sources include SUBTLEX by Marc Brysbaert et al., which is freely available data,\n"
    "# OpenSubtitles, Wikipedia and Google Books Ngrams. README.md has the full credits.\n\n"
)


def make() -> None:
    _write("past-answers.txt", nyt_features.past_answers(), credit="")
    _write("features.tsv", nyt_features.feature_rows())
    for name, lines in derive().items():
        _write(name, lines)


def derive() -> dict[str, list[str]]:
    """The lines of the files that follow from the committed features. Prints every fit."""
    features = Features.parse(read("features.tsv"))
    original = features.among(builtin("original-answers").words)
    past = features.among(read("past-answers.txt"))
    fresh = _choose("fresh", [fit_fresh(features, terms, original, past) for terms in CHOICES])
    newcomers = _choose(
        "newcomers", [fit_newcomers(features, terms, original, past) for terms in CHOICES]
    )
    return {
        "appeal.tsv": _appeal(features, original, fresh, newcomers),
        "familiar.txt": _familiar(features),
    }


def read(name: str) -> list[str]:
    """A file's lines, without the comments above them."""
    return (FOLDER / name).read_text(encoding="utf-8").rpartition("\n\n")[2].splitlines()


def _choose(kind: str, fits: list[Fit]) -> Fit:
    chosen = best(fits)
    print(f"{kind}: bits of surprise at a held-out word; * is chosen")
    for fit in fits:
        terms = ", ".join(f"{term} {value:+.2f}" for term, value in fit.coefficients.items())
        print(f"{'*' if fit is chosen else ' '} {fit.held_out_bits:7.4f}  {terms}")
    return chosen


def _appeal(features: Features, original: Mask, fresh: Fit, newcomers: Fit) -> list[str]:
    """Whole numbers, which compare only among original words or among the others."""
    outside = chance(newcomers.scores(features))
    outside[features.among(_unwelcome())] *= _UNWELCOME_FACTOR
    outside += _OUTSIDER_SHARE * outside[~original].mean()
    appeal = np.rint(_SCALE * np.where(original, picking_rate(fresh.scores(features)), outside))
    return [f"{word}\t{value:.0f}" for word, value in zip(features.words, appeal, strict=True)]


def _familiar(features: Features) -> list[str]:
    """The words of a small dictionary, and the well-known words that it lacks."""
    is_known = (features.columns["small"] > 0) | features.among(read("well-known.txt"))
    chosen = np.flatnonzero(is_known & ~features.among(_unwelcome()))
    by_frequency = chosen[np.argsort(-features.columns["zipf"][chosen], kind="stable")]
    return [features.words[index] for index in by_frequency]


def _unwelcome() -> list[str]:
    return [line.split("\t")[0] for line in read("unwelcome.tsv")]


def _write(name: str, lines: Iterable[str], credit: str = _CREDIT) -> None:
    text = credit + "".join(f"{line}\n" for line in lines)
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
