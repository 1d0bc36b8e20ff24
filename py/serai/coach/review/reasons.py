"""Why a guess got its grade, in a sentence or two of computed facts."""

from collections.abc import Iterator

from serai.coach.review import board_faults, faults
from serai.coach.review.choice import FEW_WORDS, Choice
from serai.coach.review.result import Cause
from serai.core.phrases import counted, guesses, number, percent
from serai.core.position import KNOWN

FAULTS_NAMED = 2
CLEARLY = 1.1
"""Two counts that are closer than this ratio explain nothing."""
_WHOLE_STORY: set[Cause] = {
    "past-answer", "unlikely-word", "left-out-a-clue", "passed-up-a-win", "words-not-told-apart",
    "known-answer",
}  # fmt: skip
"""The faults after which no other is named."""


def explain(choice: Choice) -> tuple[tuple[str, ...], tuple[Cause, ...]]:
    """The sentences for a guess, and the faults that they name."""
    sentences, causes = _reasons(choice)
    return (*sentences, *_asides(choice, causes)), causes


def explain_discreetly(choice: Choice) -> tuple[str, ...]:
    """What a guess gives away and what is wrong with it, with no word of a better one."""
    cost, risk = choice.played.against(choice.best)
    if choice.grade == "Against the rules":
        return _reasons(choice)[0]
    if choice.grade == "Best":
        return ("It is as good as any guess found.",)
    if choice.price * risk > cost:
        amount = f"It adds {percent(risk)} to the chance of losing."
    elif cost < 0.005:
        amount = "It is very nearly the best."
    else:
        amount = f"On average it takes {guesses(cost, 2)} more than the best."
    if choice.grade == "Excellent" or not choice.state.answer_count:
        return (amount,)
    own = faults.own_faults(choice) if choice.is_plain else board_faults.own_faults(choice)
    return (amount, *own)


def _reasons(choice: Choice) -> tuple[tuple[str, ...], tuple[Cause, ...]]:
    state, (guess, rival) = choice.state, choice.names
    if choice.grade == "Against the rules":
        rule = "Strict mode" if state.game.strict else "Hard mode"
        breach = choice.position.hard_mode_breach(choice.played.word)
        return (f"{rule} forbids {guess} here: {breach}.",), ("broke-the-rule",)
    if len(state.turns) < state.dealt_turns:
        return ("The game played this row for you.",), ()
    if own := state.reason(choice.played.guess, choice.rival.guess):
        return (own,), ()
    if choice.grade == "Best":
        return (_praise(choice),), ()
    if choice.grade == "Excellent" and not faults.risk(choice):
        return (f"{guess} was very nearly as good as {rival}.",), ()
    found: dict[Cause, str] = {}
    for cause, fault in (faults.FAULTS if choice.is_plain else board_faults.FAULTS).items():
        if "trap" in found and cause != "risk":
            break
        if text := fault(choice):
            found[cause] = text
            if cause in _WHOLE_STORY or len(found) == FAULTS_NAMED:
                break
    causes, sentences = tuple(found), list(found.values())
    is_told = len(causes) == FAULTS_NAMED or {*causes} & {*_WHOLE_STORY, "trap", "risk"}
    if choice.is_plain and not is_told:
        sentences += filter(None, [_group_counts(choice)])
        if len(sentences) > 1 and choice.the_words in sentences[0]:
            sentences[1] = sentences[1].replace(choice.the_words, "them")
    return (*(sentences or [_plain_cost(choice)]),), causes


def _asides(choice: Choice, causes: tuple[Cause, ...]) -> Iterator[str]:
    word, guess = choice.played.word, choice.names[0]
    if "unlisted" in choice.notes:
        yield f"{guess} is not in this game's list."
    if "unexpected-answer" in choice.notes:
        yield "No word of the answer list fits this clue, so all allowed words count from here."
    is_used = choice.chance(word) >= faults.WORTH_WINNING and word in choice.standard.used(
        choice.state.game
    )
    if is_used and not (choice.standard.remember_answers or causes):
        yield f"{guess} has been an answer before, which is not held against you."


def _praise(choice: Choice) -> str:
    state, word, guess = choice.state, choice.played.word, choice.names[0]
    if not state.turns and state.remaining > FEW_WORDS:
        if word == choice.rival.word:
            return f"{guess} is the best opener that Serai has found."
        return f"{guess} is a top opener: it does at least as well as {choice.names[1]}."
    if not choice.is_plain:
        return board_faults.praise(choice)
    position, chance = choice.position, choice.chance(word)
    if position.remaining == 1:
        return f"{guess} was the only word left."
    if chance and position.equal_weights and position.remaining == 2:
        return f"Two words were left, and {guess} was as likely as the other."
    if chance >= KNOWN:
        return f"{guess} was the only likely word left."
    if chance and position.guesses_left == 1:
        return f"It was the last guess, and no word had a better chance: {percent(chance)}."
    if chance and len(choice.contenders) <= 2:
        is_likeliest = chance >= choice.chance(position.candidates[0])
        lead = "was the likeliest word" if is_likeliest else "could have been the answer"
        return f"{guess} {lead}, at {percent(chance)}."
    groups, could_win = choice.groups(word), " could win, and" if chance >= 0.01 else ""
    words = choice.the_words
    if len(choice.contenders) == 1 or len(groups) == 1:
        return f"No guess did better than {guess}."
    if len(groups) == len(choice.contenders):
        return f"{guess}{could_win} gave each of {words} its own colours."
    return f"{guess}{could_win} split {words} into {counted(len(groups), 'group')}."


def _plain_cost(choice: Choice) -> str:
    guess, rival = choice.names
    extra = choice.played.guesses - choice.rival.guesses
    if extra < 0.005:
        return f"{guess} lost more of the unlikely words than {rival}."
    return f"The words that {guess} leaves take {guesses(extra, 2)} longer to find than {rival}'s."


def _group_counts(choice: Choice) -> str | None:
    guess, rival = choice.names
    mine, theirs = map(choice.groups, choice.words)
    words = choice.the_words
    if len(theirs) > CLEARLY * len(mine) > CLEARLY:
        few, more = number(len(mine)), number(len(theirs))
        return f"{guess} split {words} into {few} groups, and {rival} into {more}."
    if len(mine[0]) > CLEARLY * len(theirs[0]):
        return (
            f"{guess} could leave as many as {number(len(mine[0]))} of {words}, "
            f"and {rival} at most {number(len(theirs[0]))}."
        )
    return None
