"""A game out of text, whether shared or typed."""

from serai.alphabets import Alphabet
from serai.clues import normalize
from serai.errors import InputError
from serai.readers.headers import find_headers
from serai.readers.reading import Reading
from serai.readers.saved_games import is_saved, read_saved
from serai.readers.share import has_squares, read_share
from serai.readers.squares import with_squares
from serai.readers.typed import find_turns, read_typed
from serai.words.text import decode_text

MAX_CHARACTERS = 50_000


def read_text(
    text: str | bytes, length: int | None = None, *, alphabet: Alphabet | None = None
) -> Reading:
    """Read share text, a game that the NYT saved, or rows such as `crane bybbg`.

    With `length`, refuse rows of another. Words are spelled in `alphabet`, if one is given.
    """
    decoded = decode_text(text)
    if is_saved(decoded):
        reading = read_saved(decoded)
        reading.check_length(length)
        return reading
    if len(decoded) > MAX_CHARACTERS:
        raise InputError(
            f"The text is over {MAX_CHARACTERS:,} characters. Give just one game, "
            "or read a whole chat with Friends (serai friends)."
        )
    spell = normalize if alphabet is None else alphabet.spell
    # Line by line, so that blank lines at the top still count in messages.
    plain = with_squares("\n".join(spell(line) for line in decoded.split("\n")))
    reading = _read(plain, length)
    reading.check_length(length)
    return reading


def _read(text: str, length: int | None) -> Reading:
    if not has_squares(text):
        if any(header.boards > 1 for header in find_headers(text)) and not find_turns(text):
            raise InputError(
                "This share gives each board's score, but no colours. Use a screenshot instead."
            )
        return read_typed(text, length)
    shared = read_share(text, length)
    # Squares may also be just one way of typing the clues, among others.
    tiles = len(shared.turns[0].clue)
    typed = [turn for turn in find_turns(text) if len(turn.guess) == tiles]
    mixed = shared.turns[0].guess and len(typed) > len(shared.turns) and not shared.notes
    return read_typed(text, length) if mixed else shared
