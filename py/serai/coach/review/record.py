"""A game as it was played, from bare words, turns or both."""

from collections.abc import Sequence
from dataclasses import dataclass

from serai.clues import Turn, Word, clue_for, is_word, normalize
from serai.core import Game, Position
from serai.core.diagnosis import no_fit_message, not_in_list
from serai.errors import InputError, NoFitError


@dataclass(frozen=True)
class Record:
    positions: tuple[Position, ...]
    """The start, and the position after each turn."""
    answer: Word | None


def replay(game: Game, guesses: Sequence[str | Turn], answer: str | None) -> Record:
    """The answer colours the bare words and checks the clues. By default it is the last word."""
    game.check_hidden_word("A review")
    entries = [_entry(game, guess) for guess in _listed(guesses)]
    if not entries:
        raise InputError("There is no guess to review. Give a game's words, as in: crane slate.")
    hidden = game.word(answer) if answer is not None else _implied_answer(entries[-1])
    if hidden and hidden not in game.ids:
        raise NoFitError(f"{not_in_list(game, hidden)} Only a listed word can be the answer.")
    positions = [game.start()]
    for entry in entries:
        turn = entry if isinstance(entry, Turn) else _coloured(game, entry, hidden)
        positions.append(positions[-1].after(turn))
    last = positions[-1]
    if not last.candidates:
        raise NoFitError(no_fit_message(game, last.turns))
    if hidden:
        _check_clues(game, last.turns, hidden)
    only_one = last.candidates[0] if len(last.candidates) == 1 else None
    return Record(tuple(positions), hidden or only_one)


def _listed(guesses: Sequence[str | Turn]) -> Sequence[str | Turn]:
    if isinstance(guesses, Turn):
        return [guesses]
    return guesses.replace(",", " ").split() if isinstance(guesses, str) else guesses


def _entry(game: Game, guess: str | Turn) -> Word | Turn:
    if isinstance(guess, Turn):
        return game.turn(guess)
    return game.word(guess) if is_word(normalize(guess)) else game.turn(guess)


def _implied_answer(last: Word | Turn) -> Word | None:
    if not isinstance(last, Turn):
        return last
    return last.guess if last.clue == clue_for(last.guess, last.guess) else None


def _coloured(game: Game, guess: Word, answer: Word | None) -> Turn:
    if answer is None:
        raise InputError(f"{game.show(guess)} has no colours. Give its clue, or the game's answer.")
    return Turn(guess, clue_for(guess, answer))


def _check_clues(game: Game, turns: Sequence[Turn], answer: Word) -> None:
    for number, (guess, clue) in enumerate(turns, 1):
        if clue != (true := clue_for(guess, answer)):
            raise NoFitError(
                f"{game.show(answer)} does not fit turn {number}: it would colour "
                f"{game.show(guess)} {true}, not {clue}. Check that turn and the answer."
            )
