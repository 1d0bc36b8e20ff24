"""Start a practice game: from nothing, from given turns, or as a drill."""

import random
from collections.abc import Sequence
from itertools import islice

from serai.clues import Turn
from serai.coach import typical
from serai.coach.practice.dealer import Dealer
from serai.coach.practice.drills import DRILLS
from serai.coach.practice.playing import Practice
from serai.coach.review.replay import check_answers
from serai.coach.typical.wording import label
from serai.engines.common import check_request
from serai.errors import InputError
from serai.variants import Playable, Variant, Wordle

ATTEMPTS = 200
"""A game that gives no position for a drill in this many tries has too few of them."""
WORDS_TRIED = 60
"""If none of so many words is easy, or hard, the one that comes nearest is dealt."""


def practice(
    game: Playable[Variant],
    *,
    seed: int | None = None,
    answer: str | Sequence[str] | None = None,
    turns: Sequence[str | Turn] = (),
    drill: str | None = None,
    opener: str | None = None,
    remember_answers: bool = False,
    difficulty: str | None = None,
) -> Practice:
    """Deal a game of any kind. Its answers are drawn by their weights unless `answer` names them.

    `turns`, such as `crane:BYBBG`, are a position to go on from. A `drill` deals a position of
    its own: one of opener, second, trap, clues and past-answers. `opener` is the word that a
    drill opens with. `difficulty` deals a word that typical players find "easy" or "hard".
    The same `seed` deals the same game.
    """
    start = game.start()
    if difficulty is not None and (answer or drill):
        raise InputError("A difficulty chooses the word. Leave out the answer and the drill.")
    if drill is not None:
        if answer or turns:
            raise InputError("A drill deals its own position. Leave out the answer and the turns.")
        return _drill(start, drill, seed, opener, remember_answers)
    if opener:
        raise InputError("Only a drill takes an opener. Choose a drill, or play the word yourself.")
    state = start.replay(turns)
    check_request(state)
    if state.over:
        raise InputError("That game is over. Leave out its last turn to play it again.")
    answer = answer or (difficulty and _word_that_is(difficulty, state, random.Random(seed)))
    answers = state.hidden(answer) if answer else state.deal(random.Random(seed), fair=True)
    if answers:
        check_answers(start, state.turns, answers)
    state = state.opened(answers)
    return Practice(state, ",".join(answers) or None, len(state.turns), "", remember_answers)


def _word_that_is(difficulty: str, state: Variant, chance: random.Random) -> str:
    if difficulty not in ("easy", "hard"):
        raise InputError(f"The difficulty is {difficulty!r}. Choose easy or hard.")
    if not state.is_one_word:
        raise InputError(
            "A difficulty needs one hidden word and true colours. Choose another game."
        )
    means = {}
    for _ in range(WORDS_TRIED):
        (word,) = state.deal(chance, fair=True)
        means[word] = typical.difficulty(word, state.game).mean
        if label(means[word]).lower() == difficulty:
            return word
    return (min if difficulty == "easy" else max)(means, key=means.__getitem__)


def _drill(
    start: Variant, name: str, seed: int | None, opener: str | None, remember_answers: bool
) -> Practice:
    if name not in DRILLS:
        raise InputError(f"There is no drill named {name!r}. Choose from {', '.join(DRILLS)}.")
    if not (isinstance(start, Wordle) and start.is_one_word):
        raise InputError("A drill needs one hidden word and true colours. Choose another game.")
    game, drill, task = start.game, DRILLS[name], DRILLS[name].task
    usual = start.hidden([opener])[0] if opener else None
    dealer = Dealer(start.start(game.replace(strict=True)) if drill.strict else start, seed, usual)
    if name == "opener" and usual:
        task = f"Open with {game.show(usual)}, and see how the game goes from there."
    for position, answer in filter(None, islice(drill.attempts(dealer), ATTEMPTS)):
        if not position.over:
            remember = remember_answers or name == "past-answers"
            return Practice(position, answer, len(position.turns), task, remember)
    if name == "past-answers" and not game.past_answers:
        raise InputError("This drill needs the NYT game, with past answers in use.")
    raise InputError("This game has too few words or guesses for that drill. Try another.")
