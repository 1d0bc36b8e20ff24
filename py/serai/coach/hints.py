"""Hints: help that stops short of the answer."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from serai.coach.colouring import greens, known_letters, placed_letters, true_turns
from serai.coach.traps import LEAST_CHANCE, find_trap
from serai.core import Position, State
from serai.core.hard_mode import Demand
from serai.core.phrases import a_letter, number, ordinal, percent, sentence
from serai.engines.common import check_request
from serai.table import Flags, spell

HintKind = Literal["letter", "ending", "repeat", "trap"]
ENDING_LENGTHS = (3, 2)
LIKELY_ENDING = 0.35
"""A less likely ending would mislead more often than it helps."""
PROBABLE = 0.7
FEW_CONTENDERS = 30
"""Among so few, a player may notice a family of words and fear it."""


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
    known = known_letters(true_turns(position))
    hints = []
    for code in np.unique(letters).tolist():
        copies = known[chr(code)] + 1
        holds = (letters == code).sum(axis=1) >= copies
        if holds.any():
            hints.append(LetterHint(chr(code), float(chances[holds].sum()), copies))
    if not hints:
        placed = greens(true_turns(position))
        hints = [
            LetterHint(chr(code), float(chances[column == code].sum()), place=place)
            for place, column in enumerate(letters.T)
            for code in np.unique(column).tolist()
            if place not in placed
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
    board: int = 1

    def labelled(self, state: State) -> str:
        """The sentence, with its board if there are several."""
        return f"Board {self.board}: {self.text}" if len(state.boards) > 1 else self.text


def hints(state: State) -> tuple[Hint, ...]:
    """What can be said of each open board without naming its answer.

    There is at most one hint of each kind a board: a letter, an ending, a repeat, a trap.
    """
    check_request(state)
    makers = (_letter_hint, _ending_hint, _repeat_hint, _trap_hint)
    return tuple(
        replace(hint, board=number)
        for number, board in enumerate(state.boards, 1)
        for make in (makers if any(board is one for one in state.unsolved) else ())
        if (hint := make(board))
    )


def _claim(position: Position, kind: HintKind, holds: Flags, verb: str, rest: str) -> Hint:
    """Say that the word `verb`s something, as firmly as the candidates that it holds for allow."""
    chance = min(1.0, float(position.chances[holds].sum()))
    # Two hidden words share no letter, so a hint can be true of only one of them.
    is_one = position.words_to_find == 1
    word = "The word" if is_one else "One of the words"
    does = "has" if verb == "have" else f"{verb}s"
    if holds.all() if is_one else chance > 1 - 1e-9:
        return Hint(kind, f"{word} {does} {rest}.", 1.0, certain=True)
    hedged = f"probably {does}" if chance >= PROBABLE else f"may {verb}"
    odds = percent(min(chance, 0.999))
    return Hint(kind, f"{word} {hedged} {rest}: the chance is {odds}.", chance, certain=False)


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
    game, placed = position.game, placed_letters(true_turns(position))
    open_places = set(range(game.length)) - placed.keys()
    for length in ENDING_LENGTHS:
        told = open_places.intersection(range(game.length - length, game.length))
        if not told or told == open_places or 2 * length > game.length + 1:
            continue
        chances = defaultdict[str, float](float)
        for word, chance in position.probabilities.items():
            chances[word[-length:]] += chance
        ending, chance = max(chances.items(), key=lambda item: item[1])
        is_shared = sum(word.endswith(ending) for word in position.contenders) > 1
        if chance >= LIKELY_ENDING and (is_shared or length == ENDING_LENGTHS[-1]):
            holds = (_letters(position)[:, -length:] == spell([ending])).all(axis=1)
            return _claim(position, "ending", holds, "end", f"in -{game.show(ending)}")
    return None


def _repeat_hint(position: Position) -> Hint | None:
    shows_a_repeat = max(known_letters(true_turns(position)).values(), default=0) > 1
    if shows_a_repeat or position.words_to_find > 1:
        return None
    ordered = np.sort(_letters(position), axis=1)
    repeats = (ordered[:, 1:] == ordered[:, :-1]).any(axis=1)
    hint = _claim(position, "repeat", repeats, "have", "a repeated letter")
    if hint.chance >= 1 - PROBABLE:
        return hint
    return _claim(position, "repeat", ~repeats, "have", "no repeated letter")


def _trap_hint(position: Position) -> Hint | None:
    trap, left = find_trap(position) or find_trap(position, 0), position.guesses_left
    if trap is None or not position.is_plain or left < 2 or len(trap.words) < min(left + 1, 4):
        return None
    words = "words" if len(trap.words) == len(position.candidates) else "likely words"
    if trap.chance < LEAST_CHANCE:
        used = len(position.game.past_answers.intersection(trap.words))
        cause = f"{number(used)} of them have been answers before, so " if used > 1 else ""
        text = (
            f"{number(len(trap.words))} {words} differ in just one letter, but {cause}"
            f"the chance that the answer is among them is only {percent(trap.chance)}"
        )
        is_noticeable = len(position.contenders) <= FEW_CONTENDERS
        return Hint("trap", sentence(text), trap.chance, certain=False) if is_noticeable else None
    stakes = "could lose the game" if len(trap.words) > left else "is slow"
    way_out = "" if position.game.hard else " Look for a word that tests several of those letters."
    text = (
        f"Careful: {number(len(trap.words))} {words} differ in just one letter, "
        f"and trying them one by one {stakes}.{way_out}"
    )
    return Hint("trap", text, trap.chance, certain=len(trap.words) == len(position.candidates))


def _letters(position: Position) -> NDArray[np.uint32]:
    return position.game.table.letters[position.candidate_ids]
