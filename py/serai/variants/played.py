"""The turns of a played game, as results list them."""

from dataclasses import dataclass

from serai.clues import Clue, Word
from serai.display import Brief
from serai.variants.variant import Variant


@dataclass(frozen=True)
class PlayedTurn(Brief):
    """A turn, and how many candidates it left: on several boards, for each, and 0 if solved."""

    guess: Word
    clue: Clue
    remaining: int | tuple[int, ...]
    clues: tuple[Clue, ...]

    @classmethod
    def last_of(cls, state: Variant) -> "PlayedTurn":
        turn, boards = state.turns[-1], state.boards
        each = tuple(0 if board.won else board.remaining for board in boards)
        return cls(*turn, each if len(boards) > 1 else state.remaining, turn.clues)


def played_turns(last: Variant) -> tuple[PlayedTurn, ...]:
    """All the turns that led to a state."""
    state, played = last.start(), []
    for turn in last.turns:
        state = state.after(turn)
        played.append(PlayedTurn.last_of(state))
    return tuple(played)
