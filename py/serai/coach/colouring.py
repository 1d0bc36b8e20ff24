"""What a board's earlier rows say of its letters, and so the colours that they force on a guess."""

from collections import Counter
from collections.abc import Sequence

from serai.clues import GREEN, GREY, SOLVED, YELLOW, Clue, Turn, Word
from serai.core import Position
from serai.variants import Variant

OPEN = "?"
"""In place of a colour: a tile that the player has not coloured."""


def coloured(state: Variant, typed: str) -> Turn:
    """The next turn, from one whose tiles may be open: `crane:?Y??G,-`, or `crane` alone."""
    text, _, clues = typed.partition(":")
    guess, marks = state.game.word(text), clues.split(",")
    if not (state.answer_count or clues.strip(OPEN)):
        return Turn(guess, state.reply(guess, ()))
    marks += [""] * (len(state.boards) - len(marks))
    filled = (
        SOLVED
        if board.won
        else fill_colours(true_turns(board), guess, own.strip(SOLVED).ljust(len(guess), OPEN))
        for board, own in zip(state.positions, marks, strict=False)
    )
    return Turn(guess, ",".join(filled))


def fill_colours(turns: Sequence[Turn], guess: Word, marks: str) -> Clue:
    """Give a guess's open tiles the least colours that the earlier turns allow.

    A letter known to be in the word can't be grey, so it is yellow until its place is known too.
    Only the clues are used, never the word list, so the colours give nothing away.
    """
    placed = placed_letters(turns)
    colours = [
        GREEN if mark == OPEN and placed.get(place) == letter else mark
        for place, (letter, mark) in enumerate(zip(guess, marks, strict=True))
    ]
    owed = known_letters(turns) - known_letters([Turn(guess, "".join(colours))])
    for place, letter in enumerate(guess):
        if colours[place] == OPEN:
            colours[place] = YELLOW if owed[letter] > 0 else GREY
            owed[letter] -= 1
    return "".join(colours)


def true_turns(position: Position) -> Sequence[Turn]:
    """The turns whose letters a player can take at face value."""
    return position.turns if position.is_plain else ()


def known_letters(turns: Sequence[Turn]) -> Counter[str]:
    """The fewest copies of each letter that the word can have."""
    known = Counter[str]()
    for guess, clue in turns:
        known |= Counter(
            letter for letter, colour in zip(guess, clue, strict=True) if colour in (YELLOW, GREEN)
        )
    return known


def greens(turns: Sequence[Turn]) -> dict[int, str]:
    return {
        place: guess[place]
        for guess, clue in turns
        for place, colour in enumerate(clue)
        if colour == GREEN
    }


def placed_letters(turns: Sequence[Turn]) -> dict[int, str]:
    """The greens, and the yellows that have just enough places left to go to."""
    placed = greens(turns)
    while True:
        found = {}
        for letter, copies in (known_letters(turns) - Counter(placed.values())).items():
            free = [
                place
                for place in range(len(turns[0].guess))
                if place not in placed and all(turn.guess[place] != letter for turn in turns)
            ]
            if len(free) == copies:
                found.update(dict.fromkeys(free, letter))
        if not found:
            return placed
        placed |= found
