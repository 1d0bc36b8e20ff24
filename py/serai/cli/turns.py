"""Typed words and turns, and the notices that they earn."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated

import typer

from serai.cli.options import ONE_BOARD_ONLY, GameOptions
from serai.cli.output import notice
from serai.clues import Turn, Word, normalize, parse_clue
from serai.core import Game, Position
from serai.core.diagnosis import not_in_list
from serai.errors import InputError

TurnsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="TURN",
        help="The turns so far, such as crane:BYBBG (B is grey, Y yellow, G green).",
        show_default=False,
    ),
]


def parse_turns(texts: Sequence[str] | None, options: GameOptions) -> list[Turn]:
    """Turns written as `crane:BYBBG` or `crane BYBBG`, however the shell split them."""
    if has_several_boards(texts):
        raise InputError(ONE_BOARD_ONLY)
    pieces = re.sub("[:=,]", " ", " ".join(texts or ())).split()
    turns = []
    while pieces:
        guess, clue = options.spell(pieces.pop(0)), ""
        while pieces and (not clue or len(normalize(pieces[0])) == 1):  # spaced-out squares
            clue += pieces.pop(0)
        turns.append(Turn.of(guess, clue) if clue else Turn.parse(guess))
    return turns


def has_several_boards(texts: Sequence[str] | None) -> bool:
    """Whether a comma stands between two clues. Commas may also part turns, or single colours."""
    parts = [re.split(r"[\s:=]+", part.strip()) for part in " ".join(texts or ()).split(",")]
    neighbours = ((left[-1], right[0]) for left, right in pairwise(parts))
    return any(
        all(map(is_clue, pair)) and max(map(len, map(normalize, pair))) > 1 for pair in neighbours
    )


def parse_words(text: str, game: Game, options: GameOptions) -> list[Word]:
    """Words separated by commas or spaces, with a notice for each that is not in the list."""
    words = [game.word(options.spell(word)) for word in text.replace(",", " ").split()]
    for word in words:
        note_unknown(game, word)
    return words


def is_clue(text: str) -> bool:
    try:
        parse_clue(text)
    except InputError:
        return False
    return True


def play_turns(position: Position, turns: Iterable[Turn]) -> Position:
    """The position after the turns. A guess that the game would refuse gets a notice and counts."""
    for turn in turns:
        before, position = position, position.after(turn)
        note_unknown(position.game, turn.guess)
        if breach := before.hard_mode_breach(turn.guess):
            guess = position.game.show(turn.guess)
            notice(f"{guess} breaks {before.game.rule} mode: {breach}. It counts anyway.")
    return position


def note_unknown(game: Game, word: Word) -> None:
    if word not in game.ids:
        notice(f"{not_in_list(game, word)} It counts anyway.")
