"""A game as it was played, from bare words, turns or both."""

from collections.abc import Sequence
from dataclasses import dataclass

from serai.clues import Turn, is_bare
from serai.core import Rules
from serai.core.diagnosis import not_in_list
from serai.engines.common import check_request
from serai.errors import InputError, NoFitError
from serai.variants import Answers, Variant
from serai.variants.variant import words_in


@dataclass(frozen=True)
class Replay:
    states: tuple[Variant, ...]
    """The start, and the state after each turn."""
    answers: Answers | None
    """None if they were not given, and several words still fit."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.states[-1].turns

    @property
    def answer(self) -> str | None:
        """The answers as they are typed: `mound,crate`."""
        return ",".join(self.answers or ()) or None

    def under(self, game: Rules) -> "Replay":
        """The same game with other weights."""
        if game is self.states[0].game:
            return self
        return Replay(tuple(state.under(game) for state in self.states), self.answers)


def replay(
    start: Variant,
    guesses: Sequence[str | Turn],
    answer: str | Sequence[str] | None = None,
    *,
    goes_on: bool = False,
) -> Replay:
    """The answers colour bare words and check the clues. By default, a bare last word is one.

    `goes_on` says that a last row that is all green did not win. Another answer says so too.
    """
    entries = _entries(guesses)
    if not entries:
        raise InputError("There is no guess to review. Give a game's words, as in: crane slate.")
    if answer is None and start.answer_count == 1 and is_bare(entries[-1]):
        answer = str(entries[-1])
    for word in map(start.game.word, words_in(answer or ())):
        if word not in start.game.ids:
            raise NoFitError(
                f"{not_in_list(start.game, word)} Only a listed word can be the answer."
            )
    answers = start.hidden(answer or ()) if answer or not start.answer_count else None
    *earlier, last = _states(start, entries, answers)
    if goes_on or (answers and last.turns[-1].guess not in answers):
        last = last.going_on()
    states = (*(state.going_on() for state in earlier), last)
    check_request(states[-1])
    answers = answers if answers is not None else _only_answers(states[-1])
    if answers:
        check_answers(start, states[-1].turns, answers)
    return Replay(states, answers)


def check_answers(start: Variant, turns: Sequence[Turn], answers: Answers) -> None:
    """Refuse answers that would not have given the turns their colours."""
    game, state = start.game, start
    for number, turn in enumerate(turns, 1):
        if not state.could_reply(turn, answers):
            due = state.reply(turn.guess, answers)
            colours = f": it would colour {game.show(turn.guess)} {due}, not {turn.clue}"
            raise NoFitError(
                f"{game.show(','.join(answers))} does not fit turn {number}"
                f"{colours * state.is_truthful}. Check that turn and the answer."
            )
        state = state.after(turn)


def _entries(guesses: Sequence[str | Turn]) -> Sequence[str | Turn]:
    if isinstance(guesses, Turn):
        return [guesses]
    if isinstance(guesses, str):
        return guesses.split() if ":" in guesses else words_in(guesses)
    return guesses


def _states(
    start: Variant, entries: Sequence[str | Turn], answers: Answers | None
) -> tuple[Variant, ...]:
    states = [start]
    for entry in entries:
        if not is_bare(entry):
            states.append(states[-1].after(entry))
        elif answers is not None and start.is_truthful:
            states.append(states[-1].play(str(entry), answers))
        else:
            other_way = ", or the game's answer" + "s" * (start.answer_count > 1)
            word = start.game.show(start.game.word(str(entry)))
            raise InputError(
                f"{word} has no colours. Give its clue{other_way * start.is_truthful}."
            )
    return tuple(states)


def _only_answers(last: Variant) -> Answers | None:
    answers = tuple(word for board in last.boards for word in board.only_answers)
    return answers if len(answers) == last.answer_count else None
