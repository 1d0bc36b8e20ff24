"""What a word's spelling tells of how readily it comes to mind, in any alphabet."""

import numpy as np
from numpy.typing import NDArray

from serai.table import Flags, Floats, Ids

_VOWELS = [ord(letter) for letter in "aeiouy"]


class Spelling:
    """The letters of all the words, measured against those of the `usual` ones."""

    def __init__(self, code_points: NDArray[np.uint32], usual: Flags) -> None:
        self._code_points, self._usual = code_points, usual
        alphabet = np.unique(code_points)
        self._letters = np.searchsorted(alphabet, code_points) + 1
        self.distinct: Ids = np.sort(self._letters, axis=1)
        """`distinct[word]` numbers its letters from 1, with 0 in place of each repeat."""
        self.distinct[:, 1:][self.distinct[:, 1:] == self.distinct[:, :-1]] = 0
        counts = np.bincount(self.distinct[usual].ravel(), minlength=len(alphabet) + 1)
        self.frequency: Floats = counts / usual.sum()
        """The share of the usual words that have each letter."""
        self.frequency[0] = 0

    def traits(self) -> dict[str, Floats]:
        """Each trait of every word, less its mean among the usual words."""
        letters, size = self._letters, len(self.frequency)
        is_vowel = np.isin(self._code_points, _VOWELS)
        pairs = letters[:, :-1] * size + letters[:, 1:]
        traits = {
            "common letters": self.frequency[self.distinct].sum(axis=1),
            "rarest letter": np.log(self.frequency + 1e-3)[letters].min(axis=1),
            "usual places": np.mean([self._log_share(column) for column in letters.T], axis=0),
            "usual pairs": self._log_share(pairs).mean(axis=1),
            "repeats": (self.distinct == 0).sum(axis=1),
            "two consonants first": ~is_vowel[:, :2].any(axis=1),
            "vowel in the middle": is_vowel[:, letters.shape[1] // 2],
        }
        return {name: trait - trait[self._usual].mean() for name, trait in traits.items()}

    def _log_share(self, values: Ids) -> Floats:
        """How often each value occurs among those of the usual words."""
        seen = np.sort(values[self._usual].ravel())
        counts = np.searchsorted(seen, values, side="right") - np.searchsorted(seen, values)
        shares: Floats = np.log((counts + 1) / self._usual.sum())
        return shares
