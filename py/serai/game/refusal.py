"""What the real game refuses to take as a guess."""

from serai.clues import Word
from serai.errors import InputError
from serai.game.diagnosis import not_in_list
from serai.game.position import Position


def check_playable(position: Position, text: str) -> Word:
    """A typed guess, unless the game is over, the list lacks it or the game's mode forbids it."""
    game = position.game
    if position.won or not position.guesses_left:
        raise InputError("The game is over. Take back a guess, or start another game.")
    word = game.word(text)
    if word not in game.ids:
        raise InputError(not_in_list(game, word))
    if breach := position.hard_mode_breach(word):
        raise InputError(f"{game.show(word)} breaks {game.rule} mode: {breach}.")
    return word
