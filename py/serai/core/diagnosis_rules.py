"""Find where clues contradict themselves or each other, whatever the word list."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from serai.clues import Turn, capitals

_COLOURS = {"B": "grey", "Y": "yellow", "G": "green"}


@dataclass(frozen=True)
class Fault:
    """Why nothing fits. `turn` counts from 0, and is the first turn that can't be right."""

    turn: int
    letter: str | None
    message: str


def colour_name(colour: str) -> str:
    return _COLOURS[colour]


def find_fault(turns: Sequence[Turn], show: Callable[[str], str] = capitals) -> Fault | None:
    """The first reason that no string of letters could give these clues. `show` is the game's."""
    tiles = {show(letter): letter for turn in turns for letter in turn.guess}
    fault = _first_fault([Turn("".join(map(show, guess)), clue) for guess, clue in turns])
    return fault and replace(fault, letter=tiles.get(fault.letter or ""))


def _first_fault(turns: Sequence[Turn]) -> Fault | None:
    for index, turn in enumerate(turns):
        so_far = turns[: index + 1]
        faults = chain(
            _misplaced_yellows(turn, index),
            *(_count_clashes(so_far, earlier) for earlier in range(index)),
            *(_place_clashes(so_far, earlier) for earlier in range(index)),
            _crowding(so_far),
        )
        if fault := next(faults, None):
            return fault
    return None


def _colours_of(turn: Turn, letter: str) -> str:
    return "".join(c for tile, c in zip(turn.guess, turn.clue, strict=True) if tile == letter)


def _at_least(turn: Turn, letter: str) -> int:
    return len(_colours_of(turn, letter).replace("B", ""))


def _misplaced_yellows(turn: Turn, index: int) -> Iterator[Fault]:
    """Yellows go to a repeated letter from the left, so a grey never comes before one."""
    for letter in turn.guess:
        colours = _colours_of(turn, letter)
        if "BY" in colours.replace("G", ""):
            ordinal = "first" if colours[0] == "B" else "earlier"
            message = (
                f"No word gives the clue of turn {index + 1}: "
                f"the {ordinal} {letter} would be the yellow one."
            )
            yield Fault(index, letter, message)


def _count_clashes(turns: Sequence[Turn], earlier: int) -> Iterator[Fault]:
    """A grey tile fixes how many of its letter there are, and another turn shows more."""
    last = len(turns) - 1
    for letter in turns[last].guess:
        for capped, other in ((earlier, last), (last, earlier)):
            cap, shown = _at_least(turns[capped], letter), _at_least(turns[other], letter)
            if "B" not in _colours_of(turns[capped], letter) or shown <= cap:
                continue
            if cap:
                message = (
                    f"Turn {capped + 1} shows exactly {cap} {letter}, "
                    f"but turn {other + 1} shows {shown}."
                )
            else:
                colour = _colours_of(turns[other], letter).replace("B", "")[0]
                message = _two_colours(letter, {capped: "B", other: colour})
            yield Fault(last, letter, message)


def _place_clashes(turns: Sequence[Turn], earlier: int) -> Iterator[Fault]:
    """A green tile fixes its place, and another turn disagrees."""
    last = len(turns) - 1
    before, now = turns[earlier], turns[last]
    for place, (old, new) in enumerate(zip(before.guess, now.guess, strict=True)):
        was, is_now = before.clue[place], now.clue[place]
        if old == new and (was == "G") != (is_now == "G"):
            clash = _two_colours(new, {earlier: was, last: is_now})
            yield Fault(last, new, f"In place {place + 1}, {clash}")
        elif old != new and was == is_now == "G":
            message = (
                f"Place {place + 1} is a green {old} in turn {earlier + 1} "
                f"and a green {new} in turn {last + 1}."
            )
            yield Fault(last, new, message)


def _two_colours(letter: str, colours: dict[int, str]) -> str:
    parts = (f"{colour_name(c)} in turn {index + 1}" for index, c in sorted(colours.items()))
    return f"{letter} is {' and '.join(parts)}."


def _crowding(turns: Sequence[Turn]) -> Iterator[Fault]:
    """The letters known to be in the word don't fit into it."""
    last, length = len(turns) - 1, len(turns[-1].guess)
    tiles = [
        (place, turn.guess[place], turn.clue[place]) for turn in turns for place in range(length)
    ]
    greens = {place: letter for place, letter, colour in tiles if colour == "G"}
    needed = Counter[str]()
    for turn in turns:
        needed |= Counter({letter: _at_least(turn, letter) for letter in turn.guess})
    unplaced = needed - Counter(greens.values())
    for letter, count in unplaced.items():
        tried = {place for place, tile, _ in tiles if tile == letter}
        if length - len(tried | greens.keys()) < count:
            message = f"After turn {last + 1}, the yellow {letter} has no place left."
            yield Fault(last, letter, message)
    if needed.total() > length:
        letters = list(needed.elements())
        message = (
            f"After turn {last + 1}, the word would need {len(letters)} letters "
            f"({', '.join(letters)}), and it has only {length}."
        )
        yield Fault(last, letters[-1], message)
