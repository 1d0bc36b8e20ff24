"""Help that stops short of the answer: forced colours, hints, and a verdict on a word."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from serai.clues import GREEN, GREY, YELLOW, Clue, Turn, Word
from serai.coach.grades import RISK_PRICE, Grade, grade
from serai.coach.phrases import a_letter, guesses, number, ordinal, percent
from serai.coach.traps import contenders, find_trap
from serai.core import Position
from serai.core.hard_mode import Demand
from serai.engines.common import check_request
from serai.table import Flags, spell

OPEN = "?"
"""In place of a colour: a tile that the player has not coloured."""

HintKind = Literal["letter", "ending", "repeat", "trap"]
ENDING_LENGTHS = (3, 2)
LIKELY_ENDING = 0.35
"""A less likely ending would mislead more often than it helps."""
PROBABLE = 0.7


def fill_colours(turns: Sequence[Turn], guess: Word, marks: str) -> Clue:
    """Give a guess's open tiles the least colours that the earlier turns allow.

    A letter known to be in the word can't be grey, so it is yellow until its place is known too.
    Only the clues are used, never the word list, so the colours give nothing away.
    """
    placed = _placed_letters(turns)
    colours = [
        GREEN if mark == OPEN and placed.get(place) == letter else mark
        for place, (letter, mark) in enumerate(zip(guess, marks, strict=True))
    ]
    owed = _known_letters(turns) - _known_letters([Turn(guess, "".join(colours))])
    for place, letter in enumerate(guess):
        if colours[place] == OPEN:
            colours[place] = YELLOW if owed[letter] > 0 else GREY
            owed[letter] -= 1
    return "".join(colours)


@dataclass(frozen=True)
class LetterHint:
    """The likeliest thing that the board doesn't show yet, and its chance of being true.

    It is that the word has `copies` of the letter or, when there is a `place`, has it there.
    """

    letter: str
    chance: float
    copies: int = 1
    place: int | None = None


def useful_letter(position: Position) -> LetterHint | None:
    """A letter to try or, if all are known, where one goes. None if nothing is left to tell."""
    letters = _letters(position)
    chances = position.weights / position.weights.sum()
    known = _known_letters(position.turns)
    hints = []
    for code in np.unique(letters).tolist():
        copies = known[chr(code)] + 1
        holds = (letters == code).sum(axis=1) >= copies
        if holds.any():
            hints.append(LetterHint(chr(code), float(chances[holds].sum()), copies))
    if not hints:
        greens = _greens(position.turns)
        hints = [
            LetterHint(chr(code), float(chances[column == code].sum()), place=place)
            for place, column in enumerate(letters.T)
            for code in np.unique(column).tolist()
            if place not in greens
        ]
    return max(hints, key=lambda hint: round(hint.chance, 9), default=None)


@dataclass(frozen=True)
class Hint:
    """A sentence about the answer. One that may be false says so, and gives its chance."""

    kind: HintKind
    text: str
    chance: float
    certain: bool
    """It is true of every word that fits."""


def hints(position: Position) -> tuple[Hint, ...]:
    """What can be said of the answer without naming it: a letter, an ending, a repeat, a trap."""
    check_request(position)
    makers = () if position.won else (_letter_hint, _ending_hint, _repeat_hint, _trap_hint)
    return tuple(hint for make in makers if (hint := make(position)))


def _claim(position: Position, kind: HintKind, holds: Flags, verb: str, rest: str) -> Hint:
    """Say that the word `verb`s something, as firmly as the candidates that it holds for allow."""
    chance = float(position.weights[holds].sum() / position.weights.sum())
    does = "has" if verb == "have" else f"{verb}s"
    if holds.all():
        return Hint(kind, f"The word {does} {rest}.", 1.0, certain=True)
    hedged = f"probably {does}" if chance >= PROBABLE else f"may {verb}"
    odds = percent(min(chance, 0.999))
    return Hint(kind, f"The word {hedged} {rest}: the chance is {odds}.", chance, certain=False)


def _letter_hint(position: Position) -> Hint | None:
    hint, game = useful_letter(position), position.game
    if hint is None:
        return None
    holds = Demand(hint.letter, hint.place, hint.copies).met_by(_letters(position))
    if hint.place is not None:
        what = f"{game.show(hint.letter)} as its {ordinal(hint.place, game.length)} letter"
    else:
        what = a_letter(game, hint.letter, hint.copies)
    return _claim(position, "letter", holds, "have", what)


def _ending_hint(position: Position) -> Hint | None:
    """The longest likely ending that shows something new, and leaves something to find."""
    game, placed = position.game, _placed_letters(position.turns)
    open_places = set(range(game.length)) - placed.keys()
    for length in ENDING_LENGTHS:
        told = open_places.intersection(range(game.length - length, game.length))
        if not told or told == open_places or 2 * length > game.length + 1:
            continue
        chances = defaultdict[str, float](float)
        for word, chance in position.probabilities.items():
            chances[word[-length:]] += chance
        ending, chance = max(chances.items(), key=lambda item: item[1])
        is_shared = sum(word.endswith(ending) for word in contenders(position)) > 1
        if chance >= LIKELY_ENDING and (is_shared or length == ENDING_LENGTHS[-1]):
            holds = (_letters(position)[:, -length:] == spell([ending])).all(axis=1)
            return _claim(position, "ending", holds, "end", f"in -{game.show(ending)}")
    return None


def _repeat_hint(position: Position) -> Hint | None:
    if max(_known_letters(position.turns).values(), default=0) > 1:
        return None
    ordered = np.sort(_letters(position), axis=1)
    repeats = (ordered[:, 1:] == ordered[:, :-1]).any(axis=1)
    hint = _claim(position, "repeat", repeats, "have", "a repeated letter")
    if hint.chance >= 1 - PROBABLE:
        return hint
    return _claim(position, "repeat", ~repeats, "have", "no repeated letter")


def _trap_hint(position: Position) -> Hint | None:
    trap, left = find_trap(position), position.guesses_left
    if trap is None or left < 2 or len(trap.words) < min(left + 1, 4):
        return None
    words = "words" if len(trap.words) == len(position.candidates) else "likely words"
    stakes = "could lose the game" if len(trap.words) > left else "is slow"
    way_out = "" if position.game.hard else " Look for a word that tests several of those letters."
    text = (
        f"Careful: {number(len(trap.words))} {words} differ in just one letter, "
        f"and trying them one by one {stakes}.{way_out}"
    )
    return Hint("trap", text, trap.chance, certain=len(trap.words) == len(position.candidates))


@dataclass(frozen=True)
class Verdict:
    """How a word compares with the best guess, without naming that guess."""

    grade: Grade
    text: str
    """What it gives away, as a sentence."""
    cost: float
    """The guesses that it gives away, on average."""
    risk: float
    """The chance of winning that it gives away."""


def verdict(cost: float, risk: float, price: float = RISK_PRICE, *, legal: bool = True) -> Verdict:
    """Grade a word on the scale of a review, from what it gives away against the best."""
    earned = grade(cost, risk, price, legal=legal)
    if not legal:
        text = "The game's rules forbid it here."
    elif earned == "Best":
        text = "It is as good as any guess found."
    elif price * risk > cost:
        text = f"It adds {percent(risk)} to the chance of losing."
    elif cost < 0.005:
        text = "It is very nearly the best."
    else:
        text = f"On average it takes {guesses(cost, 2)} more than the best."
    return Verdict(earned, text, max(0.0, cost), max(0.0, risk))


def _letters(position: Position) -> NDArray[np.uint32]:
    return position.game.table.letters[position.candidate_ids]


def _known_letters(turns: Sequence[Turn]) -> Counter[str]:
    """The fewest copies of each letter that the word can have."""
    known = Counter[str]()
    for guess, clue in turns:
        known |= Counter(
            letter for letter, colour in zip(guess, clue, strict=True) if colour in (YELLOW, GREEN)
        )
    return known


def _greens(turns: Sequence[Turn]) -> dict[int, str]:
    return {
        place: guess[place]
        for guess, clue in turns
        for place, colour in enumerate(clue)
        if colour == GREEN
    }


def _placed_letters(turns: Sequence[Turn]) -> dict[int, str]:
    """The greens, and the yellows that have just enough places left to go to."""
    placed = _greens(turns)
    while True:
        found = {}
        for letter, copies in (_known_letters(turns) - Counter(placed.values())).items():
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
