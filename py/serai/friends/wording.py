"""The sentences about friends' games, for the command line and the page."""

from serai.clues import GREEN, Clue, capitals
from serai.friends.estimates import RowEstimate

ESTIMATES = (
    "These are estimates from the colours alone. "
    "The true count is within the range about four times in five."
)
STANDINGS = (
    "The adjusted average compares players on the puzzles that both played, so skipping a hard "
    "day gains nothing. A lost game counts as 7. Too few puzzles in common earn no place."
)
NO_WORD = (
    "No word in this list gives these colours. "
    "The grid may be another day's, or the list or the answer may differ."
)


def words_left(clue: Clue, row: RowEstimate) -> str:
    if row.words_left is None:
        return NO_WORD
    if set(clue) == {GREEN}:
        return "Solved"
    figure = f"About {row.words_left:,} {'word' if row.words_left == 1 else 'words'} left"
    return figure if row.low == row.high else f"{figure} ({row.low:,} to {row.high:,})"


def could_be(clue: Clue, row: RowEstimate) -> str:
    if not row.plausible or set(clue) == {GREEN}:
        return ""
    return "Perhaps " + ", ".join(map(capitals, row.plausible[:3]))
