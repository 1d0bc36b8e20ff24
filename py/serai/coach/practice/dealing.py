"""Start a practice game: from nothing, from given turns, or as a drill."""

from collections.abc import Sequence
from itertools import islice

from serai.clues import Turn, Word, clue_for
from serai.coach.practice.dealer import Dealer
from serai.coach.practice.drills import DRILLS
from serai.coach.practice.playing import Practice
from serai.core import Game, Position
from serai.core.diagnosis import no_fit_message, not_in_list
from serai.errors import InputError, NoFitError

ATTEMPTS = 200
"""A game that gives no position for a drill in this many tries has too few of them."""


def practice(
    game: Game,
    *,
    seed: int | None = None,
    answer: str | None = None,
    turns: Sequence[str | Turn] = (),
    drill: str | None = None,
    opener: str | None = None,
) -> Practice:
    """Deal a hidden word, drawn by the game's weights unless `answer` names it.

    `turns`, such as `crane:BYBBG`, are a position to go on from. A `drill` deals a position of
    its own: one of opener, second, trap, clues and past-answers. `opener` is the word that a
    drill opens with. The same `seed` deals the same game.
    """
    dealer = Dealer(game, seed, _listed(game, opener) if opener else None)
    if drill is not None:
        if answer or turns:
            raise InputError("A drill deals its own position. Leave out the answer and the turns.")
        return _drill(dealer, drill, seed)
    if opener:
        raise InputError("Only a drill takes an opener. Choose a drill, or play the word yourself.")
    position = _position(game, turns)
    if game.adversary and answer is None:
        return Practice(position, None, len(turns))
    game.check_hidden_word("A chosen answer")
    hidden = dealer.answer(position) if answer is None else _listed(game, answer)
    for number, (guess, clue) in enumerate(position.turns, 1):
        if clue_for(guess, hidden) != clue:
            raise NoFitError(
                f"The answer does not fit turn {number}, {game.show(guess)}. Check both."
            )
    return Practice(position, hidden, len(turns))


def _position(game: Game, turns: Sequence[str | Turn]) -> Position:
    position = game.start()
    for turn in turns:
        position = position.after(turn)
    if not position.candidates:
        raise NoFitError(no_fit_message(game, position.turns))
    if position.won or not position.guesses_left:
        raise InputError("That game is over. Leave out its last turn to play it again.")
    return position


def _listed(game: Game, text: str) -> Word:
    word = game.word(text)
    if word not in game.ids:
        raise InputError(f"{not_in_list(game, word)} Only a listed word can be dealt.")
    return word


def _drill(dealer: Dealer, name: str, seed: int | None) -> Practice:
    game = dealer.game
    if name not in DRILLS:
        raise InputError(f"There is no drill named {name!r}. Choose from {', '.join(DRILLS)}.")
    game.check_hidden_word("A drill")
    drill, task = DRILLS[name], DRILLS[name].task
    if drill.strict and not game.strict:
        dealer = Dealer(game.replace(strict=True), seed, dealer.usual_opener)
    if name == "opener" and dealer.usual_opener:
        task = f"Open with {game.show(dealer.usual_opener)}, and see how the game goes from there."
    for position, answer in filter(None, islice(drill.attempts(dealer), ATTEMPTS)):
        if position.guesses_left and not position.won:
            return Practice(position, answer, len(position.turns), task)
    if name == "past-answers" and not game.past_answers:
        raise InputError("This drill needs the NYT game, with past answers in use.")
    raise InputError("This game has too few words or guesses for that drill. Try another.")
