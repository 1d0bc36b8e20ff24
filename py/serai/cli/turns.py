"""Typed words and turns, and the notices that they earn."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import Annotated

import typer

from serai.cli.output import notice
from serai.clues import Turn, Word, is_bare, normalize, parse_clue
from serai.core import Rules
from serai.core.diagnosis import not_in_list
from serai.errors import InputError
from serai.variants import Variant
from serai.variants.variant import words_in

TurnsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="TURN",
        help="The turns so far, such as crane:BYBBG (B is grey, Y yellow, G green).",
        show_default=False,
    ),
]

_PIECE = re.compile(r"([\s,:=]*)((?:[^\s,:=]|(?<=\d)=)+)")
"""A word or a clue, and what parts it from the one before. After a digit, = is a tile."""


def split_turns(
    texts: Sequence[str] | None, *, bare: bool = False, listed: Container[Word] = ()
) -> list[str]:
    """Each turn as `crane:BYBBG,BBBBB`, however it was typed and however the shell split it.

    With `bare`, a guess may stand without a clue. A `listed` word is never taken for a clue.
    """
    pieces = _PIECE.findall(" ".join(texts or ()))
    turns: list[list[str]] = []
    for at, (gap, piece) in enumerate(pieces):
        next_gap, next_piece = pieces[at + 1] if at + 1 < len(pieces) else ("", "")
        if not turns or {*next_gap} & {*":="}:
            starts_turn = True
        elif {*gap} & {*":="} or (len(turns[-1]) == 1 and not bare):
            starts_turn = False
        elif is_clue(piece):
            starts_turn = normalize(piece) in listed
        else:  # A mistyped clue among others is still a clue, so that the error names it.
            starts_turn = bare or "," not in gap or is_clue(next_piece)
        if starts_turn:
            turns.append([piece])
        else:
            turns[-1].append(piece)
    return [f"{guess}:{_joined(clues)}" if clues else guess for guess, *clues in turns]


def _joined(clues: Sequence[str]) -> str:
    """Single colours make one clue, and whole clues are one for each board."""
    return ("" if all(len(normalize(clue)) == 1 for clue in clues) else ",").join(clues)


def boards_in(texts: Sequence[str] | None) -> int:
    """How many boards some typed turns are for."""
    bare = ":" not in "".join(texts or ())
    coloured = (turn for turn in split_turns(texts, bare=bare) if not is_bare(turn))
    return next(coloured, "").count(",") + 1


def is_clue(text: str) -> bool:
    """Whether a text is colours, or the mark of a board that has none."""
    try:
        return text == "?" or bool(parse_clue(text))
    except InputError:
        return False


def typed_turns(start: Variant, texts: Sequence[str] | None, *, bare: bool = False) -> list[str]:
    """`split_turns` for one game. Where the host hides no word, a bare word is a whole turn."""
    return split_turns(texts, bare=bare or not start.answer_count, listed=start.game.ids)


def play_turns(state: Variant, turns: Iterable[str | Turn]) -> Variant:
    """The state after the turns. A guess that the game would refuse gets a notice, and counts."""
    for turn in turns:
        before, state = state, state.after(turn)
        played = state.turns[-1]
        if refusal := before.refusal(played.guess):
            notice(f"{refusal} It counts anyway.")
        if not before.answer_count and not before.could_reply(played, ()):
            notice(
                f"Turn {len(state.turns)}: the host gives {state.game.show(played.guess)} the clue "
                f"{before.reply(played.guess, ())}, not {played.clue}. Yours counts, but check it."
            )
    return state


def parse_words(text: str, game: Rules) -> list[Word]:
    """Words separated by commas or spaces, with a notice for each that is not in the list."""
    words = list(map(game.word, words_in(text)))
    for word in words:
        if word not in game.ids:
            notice(f"{not_in_list(game, word)} It counts anyway.")
    return words
