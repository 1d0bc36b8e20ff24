"""A game out of text, whether shared or typed."""

from dataclasses import replace

from serai.alphabets import Alphabet
from serai.clues import normalize
from serai.errors import InputError
from serai.readers.headers import find_headers
from serai.readers.reading import Reading
from serai.readers.saved_games import is_saved, read_saved
from serai.readers.share import has_squares, read_share
from serai.readers.share_scores import read_scores
from serai.readers.squares import with_squares
from serai.readers.titles import game_of, language_of
from serai.readers.typed import find_turns, read_typed
from serai.words.text import decode_text

MAX_CHARACTERS = 50_000


def read_text(
    text: str | bytes, length: int | None = None, *, alphabet: Alphabet | None = None
) -> Reading:
    """Read share text, a game that the NYT saved, or rows such as `crane bybbg`.

    With `length`, refuse rows of another, unless the title names their game.
    Words are spelled in `alphabet`, or else in that of the title's language.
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
    language = language_of(normalize(decoded))
    if language and (alphabet is None or alphabet.code in ("", "en")):
        alphabet = Alphabet.named(language)
    spell = normalize if alphabet is None else alphabet.spell
    # Line by line, so that blank lines at the top still count in messages.
    plain = with_squares("\n".join(spell(line) for line in decoded.split("\n")))
    reading = _read(plain, None if language else length)
    game = game_of(language, len(reading.turns[0].clue)) if language else None
    if not game:
        reading.check_length(length)
    sequence = any(header.sequence for header in find_headers(plain))
    return replace(reading, game=game, sequence=sequence and len(reading.boards) > 1)


def _read(text: str, length: int | None) -> Reading:
    if not has_squares(text):
        headers = find_headers(text)
        if any(header.scores for header in headers) and not find_turns(text):
            return read_scores(headers, text)
        return read_typed(text, length)
    shared = read_share(text, length)
    # Squares may also be just one way of typing the clues, among others.
    tiles = len(shared.turns[0].clue)
    typed = [turn for turn in find_turns(text) if len(turn.guess) == tiles]
    mixed = shared.turns[0].guess and len(typed) > len(shared.turns) and not shared.notes
    return read_typed(text, length) if mixed else shared
