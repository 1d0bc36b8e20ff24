"""How likely each allowed word is to be a day's answer.

An answer is one of three kinds: a repeat, a fresh word of the original list, or a newcomer from
outside it. Each kind has its share of the days, which its words divide by their fitted appeal.

The opening book is tied to these numbers, so they must be the same on every platform: only
correctly rounded operations are used, and sums are taken in a fixed order.
"""

import datetime as dt

import numpy as np
from numpy.typing import NDArray

from serai.clues import Word
from serai.nyt.history import History
from serai.resources import data_path
from serai.words import builtin

Floats = NDArray[np.float64]

REFERENCE_DATE = dt.date(2027, 1, 1)
"""With the shipped history, this day gives the weights that the opening book is made for."""

NEWCOMER_SHARE = 13 / 200
OUTSIDER_SHARE = 1 / 14
"""In `everyday`: about the share of Quordle Extreme's answers that the original list lacks."""
REPEAT_SHARE = 1 / 10
REPEATS_BEGAN = dt.date(2026, 2, 2)
_EARLY_REPEAT_SHARE = 1 / 1000  # none was seen, but a wrong history must not rule a word out

_LOW_STOCK = 100  # with fewer fresh words than this, their share shrinks with them
_GAP_STEPS = 32


def answer_weights(
    history: History | None = None, date: dt.date | None = None
) -> dict[Word, float]:
    """Each allowed word's chance of being the answer on `date`; all are above zero.

    The defaults are the shipped history and today. Answers from `date` on are ignored.
    """
    date = date or dt.date.today()
    known = (History.shipped() if history is None else history).before(date)
    words, appeal = _appeal()
    original = _among(words, frozenset(builtin("original-answers")))
    unused = (~_among(words, known.words)).astype(np.float64)

    repeat_share = REPEAT_SHARE if date >= REPEATS_BEGAN else _EARLY_REPEAT_SHARE
    fresh_share = 1 - NEWCOMER_SHARE - repeat_share
    draws = fresh_share * _rounded(known.unknown_days(date))
    unused[original] = _still_unused(unused[original], appeal[original], draws)
    fresh_share *= min(1.0, _sum(unused[original]) / _LOW_STOCK)

    weights = (
        _divide(repeat_share, 1 - unused)
        + _divide(fresh_share, unused * appeal * original)
        + _divide(NEWCOMER_SHARE, unused * appeal * ~original)
    )
    return dict(zip(words, _divide(1.0, weights).tolist(), strict=True))


def everyday_weights() -> dict[Word, float]:
    """Each allowed word's chance in a game that has no past answers, such as Quordle.

    The words of the original list are equally likely. The others divide a share by their appeal.
    """
    words, appeal = _appeal()
    original = _among(words, frozenset(builtin("original-answers")))
    listed = _divide(1 - OUTSIDER_SHARE, original.astype(np.float64))
    weights = listed + _divide(OUTSIDER_SHARE, appeal * ~original)
    return dict(zip(words, weights.tolist(), strict=True))


def familiar_words() -> tuple[Word, ...]:
    """About 4,300 words that most players know and would play, the most frequent first."""
    return tuple(_fields("familiar.txt"))


def _still_unused(unused: Floats, appeal: Floats, draws: float) -> Floats:
    """Each word's chance of being fresh after `draws` unseen picks, dealt out in batches."""
    for _ in range(_GAP_STEPS):
        stock = max(_sum(unused * appeal), 1.0)
        unused = unused / (1 + appeal * (draws / _GAP_STEPS / stock))
    return unused


def _rounded(days: int) -> int:
    """A long gap, to the nearest 100 days: weights, and so advice, hold still for months."""
    return days if days < 100 else (days + 50) // 100 * 100


def _divide(share: float, claims: Floats) -> Floats:
    total = _sum(claims)
    return claims * (share / total) if total else claims


def _sum(values: Floats) -> float:
    """A running sum has one possible order, where `sum` may add in any that suits the CPU."""
    return float(np.cumsum(values)[-1])


def _among(words: list[Word], chosen: frozenset[Word]) -> NDArray[np.bool_]:
    return np.fromiter(map(chosen.__contains__, words), dtype=bool, count=len(words))


def _appeal() -> tuple[list[Word], Floats]:
    fields = _fields("appeal.tsv")
    return fields[::2], np.array(fields[1::2], dtype=np.float64)


def _fields(name: str) -> list[str]:
    """A data file's contents, after the credits that a blank line ends."""
    return data_path(f"nyt/{name}").read_text(encoding="utf-8").partition("\n\n")[2].split()
