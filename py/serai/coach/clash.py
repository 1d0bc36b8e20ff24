"""Whether a finished game can have happened, judged without building its game."""

from collections.abc import Container, Sequence

from serai.clues import Turn, Word, capitals, clue_for
from serai.core.diagnosis_rules import find_fault


def find_clash(
    turns: Sequence[Turn], answer: Word | None, allowed: Container[Word] | None = None
) -> str | None:
    """Why the clues and the answer can't all be right, naming the row to check."""
    if answer is None:
        fault = find_fault(turns)
        return fault.message if fault else None
    won = bool(turns) and turns[-1].guess == answer
    named = f"{capitals(answer)} in row {len(turns)}" if won else f"The answer, {capitals(answer)},"
    if allowed is not None and answer not in allowed:
        return f"{named} is not in the word list."
    wrong = [
        str(row)
        for row, (guess, clue) in enumerate(turns, 1)
        if len(guess) != len(answer) or clue_for(guess, answer) != clue
    ]
    if not wrong:
        return None
    rows = f"rows {', '.join(wrong[:-1])} and {wrong[-1]}" if wrong[1:] else f"row {wrong[0]}"
    return f"{named} does not fit the colours of {rows}."
