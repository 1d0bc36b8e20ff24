"""A word list by its name, or from a user's file."""

from collections.abc import Callable
from pathlib import Path

from serai.alphabets import Alphabet
from serai.errors import InputError
from serai.words.reading import read_list
from serai.words.text import read_bytes
from serai.words.wordlist import BUILTIN_LISTS, WordList, builtin


def load_list(
    source: str | Path,
    *,
    length: int | None = None,
    fold_accents: bool = False,
    alphabet: str | None = None,
    list_name: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """A built-in list by its name, or the list in a file. The options are `read_list`'s."""
    if isinstance(source, str) and source in BUILTIN_LISTS:
        return builtin(source)
    try:
        data = read_bytes(source)
    except InputError as error:
        if isinstance(error.__cause__, FileNotFoundError):
            raise InputError(
                f"{source} is neither a file nor a built-in list. Check the path, or use one of "
                f"{', '.join(BUILTIN_LISTS)}."
            ) from error
        raise
    try:
        return read_list(
            data,
            length=length,
            fold_accents=fold_accents,
            alphabet=alphabet,
            list_name=list_name,
            column=column,
            encoding=encoding,
        )
    except InputError as error:
        error.args = (f"{source}: {error}",)
        raise


def in_one_alphabet(
    read_answers: Callable[[str | None], WordList], guesses: WordList, answers: WordList
) -> WordList:
    """The answers, read again if they were too few to show the language that the guesses do."""
    ours, theirs = answers.alphabet, guesses.alphabet
    if ours is None or theirs is None or theirs.code in ("", ours.code):
        return answers
    return read_answers(Alphabet(ours + theirs, theirs.language))
