"""Drills: games that are dealt part-way, so that the next guess exercises one skill."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from serai.clues import YELLOW, Word
from serai.coach.practice.dealer import Dealer
from serai.coach.traps import FEWEST_WORDS, find_trap
from serai.variants import Wordle

FEW_WORDS = 8
"""A player can think of all the words left when there are this many."""
FAMILY_SIZE = 5
"""A trap is dealt from a family this large, if the game has one."""

Attempts = Iterator[tuple[Wordle, Word] | None]
"""Endless tries at a drill: a position with its answer, or None for a try that failed."""


@dataclass(frozen=True)
class Drill:
    task: str
    attempts: Callable[[Dealer], Attempts]
    strict: bool = False
    """It is played in strict mode, whatever the game's own."""


def _opener(dealer: Dealer) -> Attempts:
    yield dealer.start, dealer.answer()


def _second(dealer: Dealer) -> Attempts:
    """The same opener every time, since its follow-ups are what is being learned."""
    start, opener = dealer.start, dealer.usual_opener or dealer.common_openers[0]
    while True:
        answer = dealer.answer()
        position = start.play(opener, answer)
        yield (position, answer) if len(position.contenders) > 2 else None


def _trap(dealer: Dealer) -> Attempts:
    """In hard mode there is no way out of a trap, so the drill stops one guess short of it."""
    start, families = dealer.start, _families(dealer.start)
    for attempt in count() if families else ():
        answer = dealer.any_of(list(families))
        if answer is None:
            return
        fewest = FEWEST_WORDS + (attempt < 100)
        before = start.play(dealer.opener(), answer)
        fitting = [word for word in families[answer] if word in before.probabilities]
        lure = dealer.any_of([word for word in fitting if word != answer])
        if before.won or lure is None:
            yield None
            continue
        trapped = before.play(lure, answer)
        trap = find_trap(trapped)
        is_good = trap and answer in trap.words and len(trap.words) >= fewest
        yield (before if dealer.game.hard else trapped, answer) if is_good else None


def _families(start: Wordle) -> dict[Word, list[Word]]:
    """For each word in one of the larger families, the largest family that it is in."""
    by_pattern = defaultdict(list)
    for word in sorted(start.contenders):
        for place in range(len(word)):
            by_pattern[place, word[:place] + word[place + 1 :]].append(word)
    ranked = sorted(by_pattern.values(), key=len)
    fewest = max(FEWEST_WORDS + 1, min(FAMILY_SIZE, len(ranked[-1])))
    return {word: family for family in ranked if len(family) >= fewest for word in family}


def _clues(dealer: Dealer) -> Attempts:
    """Two rows with yellows, which are the clues that players forget."""
    for position, answer in _narrowed(dealer, 2):
        yellows = sum(turn.clue.count(YELLOW) for turn in position.turns)
        is_good = yellows >= position.game.length - 1 and len(position.contenders) <= FEW_WORDS
        yield (position, answer) if is_good else None


def _past_answers(dealer: Dealer) -> Attempts:
    """Few words left, of which one at least has been an answer, though not the hidden one."""
    game = dealer.game
    for position, answer in _narrowed(dealer, 2) if game.past_answers else ():
        known = [word for word in position.candidates if game.familiar[game.ids[word]]]
        used = [word for word in known if word in game.past_answers]
        is_good = used and answer not in game.past_answers and len(known) <= FEW_WORDS
        yield (position, answer) if is_good else None


def _narrowed(dealer: Dealer, turns: int) -> Iterator[tuple[Wordle, Word]]:
    """Games after an opener and likely guesses, up to so many turns in all."""
    start = dealer.start
    while True:
        answer = dealer.answer()
        position = start.play(dealer.opener(), answer)
        while len(position.turns) < turns and not position.won:
            position = position.play(dealer.any_of(position.contenders) or answer, answer)
        yield position, answer


DRILLS = {
    "opener": Drill(
        "Try an opener that you don't usually play, and see how it is graded.", _opener
    ),
    "second": Drill("The opener is played. Find the best second guess.", _second),
    "trap": Drill(
        "Several words that fit differ in just one letter. Can you avoid trying them one by one?",
        _trap,
    ),
    "clues": Drill(
        "Find a word that fits every clue. A guess that ignores one is refused, with the reason.",
        _clues,
        strict=True,
    ),
    "past-answers": Drill(
        "At least one word that fits has been an answer before, so it is unlikely. Find a new one.",
        _past_answers,
    ),
}
