"""Check the words of a game against its colours, while they are being typed or corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from serai.clues import GREEN, Turn, Word, clue_for, is_word
from serai.core import Rules
from serai.core.diagnosis import diagnose, near_matches
from serai.core.hard_mode import breach

_MOST_OFFERS = 3


@dataclass(frozen=True)
class Remark:
    """What looks wrong with a row. `tiles` are the ones to check, and `offers` likelier words."""

    row: int
    message: str
    tiles: tuple[int, ...] = ()
    offers: tuple[Word, ...] = ()


def proofread(game: Rules, rows: Sequence[Turn]) -> tuple[Remark, ...]:
    """At most one remark a row. Rows whose words are unfinished are passed over."""
    turns = [Turn(game.alphabet.spell(guess), clue) for guess, clue in rows]
    won = bool(turns) and _is_whole(turns[-1]) and set(turns[-1].clue) == {GREEN}
    answer = turns[-1].guess if won else None
    clashes = _against_answer(game, turns, answer) if answer else _among_themselves(game, turns)
    found = (*_illegal(game, turns), *clashes, *_unlisted(game, turns, answer))
    remarks = {remark.row: remark for remark in found}
    return tuple(remarks[row] for row in sorted(remarks))


def _is_whole(turn: Turn) -> bool:
    return len(turn.guess) == len(turn.clue) and is_word(turn.guess)


def _illegal(game: Rules, turns: Sequence[Turn]) -> Iterator[Remark]:
    whole = list(takewhile(_is_whole, turns)) if game.hard else []
    for row, turn in enumerate(whole):
        if broken := breach(turn.guess, whole[:row], game.rule, game.show):
            yield Remark(row, f"{game.show(turn.guess)} breaks {game.rule} mode: {broken}.")


def _unlisted(game: Rules, turns: Sequence[Turn], answer: Word | None) -> Iterator[Remark]:
    for row, turn in enumerate(turns):
        if _is_whole(turn) and turn.guess not in game.ids:
            offers = _offers(game, turn, None if turn.guess == answer else answer)
            yield Remark(row, f"{game.show(turn.guess)} is not in the list.", offers=offers)


def _against_answer(game: Rules, turns: Sequence[Turn], answer: Word) -> Iterator[Remark]:
    for row, turn in enumerate(turns):
        if _is_whole(turn) and (due := clue_for(turn.guess, answer)) != turn.clue:
            tiles = tuple(tile for tile, colour in enumerate(due) if colour != turn.clue[tile])
            guess = game.show(turn.guess)
            message = f"{guess} would not get these colours from {game.show(answer)}."
            yield Remark(row, message, tiles, _offers(game, turn, answer))


def _among_themselves(game: Rules, turns: Sequence[Turn]) -> Iterator[Remark]:
    if fault := diagnose(game, list(takewhile(_is_whole, turns))).fault:
        guess = turns[fault.turn].guess
        tiles = tuple(tile for tile, letter in enumerate(guess) if letter == fault.letter)
        yield Remark(fault.turn, fault.message, tiles)


def _offers(game: Rules, turn: Turn, answer: Word | None) -> tuple[Word, ...]:
    """Words near the one typed. When the answer is known, only those that get the row's colours."""
    near = near_matches(game, turn.guess, limit=len(game.words), offensive=True)
    fitting = [word for word in near if not answer or clue_for(word, answer) == turn.clue]
    return tuple(fitting[:_MOST_OFFERS])
