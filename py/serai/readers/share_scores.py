"""Shares of several boards that give each board's score and no colours, as Octordle's do.

The words that were played make up for those: a board's score says which of them was its answer.
"""

from collections.abc import Sequence

from serai.clues import Word, clue_for, is_word
from serai.errors import InputError
from serai.readers.headers import Header
from serai.readers.reading import Reading, ReadTurn

_LENGTH = 5


class WordsNeededError(InputError):
    """The share can be read once the words that were played are added to it."""


def read_scores(headers: Sequence[Header], text: str) -> Reading:
    """The game in normalised text that has the scores, and the words on lines of their own."""
    scores = next(header.scores for header in headers if header.scores)
    limit = next((header.limit for header in reversed(headers) if header.limit), None)
    unsolved = scores.count(None)
    played = (limit or len(scores) + 5) if unsolved else max(filter(None, scores))
    words = _words_in(text)
    if len(words) != played + unsolved:
        answers = f", then the {unsolved} that you missed" * bool(unsolved)
        found = f" The text has {len(words)}." * bool(words)
        raise WordsNeededError(
            "This share has each board's score, but no colours. Which words did you play? Add all "
            f"{played} in order{answers}, below the share.{found}"
        )
    guesses, missed = words[:played], iter(words[played:])
    boards = []
    for score in scores:
        answer = guesses[score - 1] if score and score <= played else next(missed, guesses[-1])
        boards.append(tuple(ReadTurn(word, clue_for(word, answer)) for word in guesses[:score]))
    return Reading(boards[0], boards=tuple(boards), limit=limit)


def _words_in(text: str) -> list[Word]:
    lines = (line.replace(",", " ").split() for line in text.split("\n"))
    of_words = (line for line in lines if all(len(w) == _LENGTH and is_word(w) for w in line))
    return [word for line in of_words for word in line]
