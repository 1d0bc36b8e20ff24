"""The model's constants, which `python build.py data typical` fits to the NYT's players."""

import json
from dataclasses import dataclass

import numpy as np

from serai.clues import Word
from serai.resources import data_path
from serai.table import Floats

MODEL_FILE = "typical/model.json"
FAMILIARITY_FILE = "typical/familiarity.txt"
FAMILIARITY_SCALE = 10


@dataclass(frozen=True)
class Habits:
    """How people choose a guess."""

    focus: float
    """A word that fits is chosen in proportion to how often people play it, to this power."""
    recall_spread: float
    """How much players differ in how readily they think of the answer."""
    stuck: float
    """Where the words that fit weigh this much in all, half of the players think of none."""
    second_probes: float
    """The share of second guesses that only try new letters, if very many words fit."""
    later_probes: float
    new_letters: float
    """The log of a probe's appeal grows by this times the frequency of each untried letter."""
    early_letters: float
    """The same for all the letters of a second guess that fits."""


@dataclass(frozen=True)
class Constants:
    habits: Habits
    word_terms: dict[str, float]
    """What each trait of a word adds to the log of how often it is played."""
    openers: dict[Word, float]
    """The commonest openers' shares."""
    opener_terms: list[float]
    """The log of another opener's share grows by these times its log use and its common letters."""
    correction: list[float]
    """Multiplies `difficulties.correction_terms`."""
    instant_wins: list[float]
    """The share who win in one with a word that is not their opener: in normal, and hard mode."""

    @classmethod
    def shipped(cls) -> "Constants":
        fields = json.loads(data_path(MODEL_FILE).read_bytes())
        return cls(**fields | {"habits": Habits(**fields["habits"])})


def shipped_familiarity() -> Floats:
    """For each of the NYT's words in order: the sum of the word terms that spelling can't show."""
    scores = data_path(FAMILIARITY_FILE).read_text(encoding="utf-8").split()
    return np.array(scores, np.float64) / FAMILIARITY_SCALE
