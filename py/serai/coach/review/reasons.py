"""Why a guess got its grade, in a sentence or two of computed facts."""

from collections.abc import Iterator

from serai.coach.phrases import (
    counted,
    guesses,
    number,
    percent,
)
from serai.coach.review.choice import FEW_WORDS, Choice
from serai.coach.review.faults import FAULTS
from serai.coach.review.result import Cause

FAULTS_NAMED = 2
_WHOLE_STORY: set[Cause] = {
    "past-answer", "unlikely-word", "left-out-a-clue", "passed-up-a-win", "words-not-told-apart",
}  # fmt: skip
"""The faults after which no other is named."""


def explain(choice: Choice) -> tuple[tuple[str, ...], tuple[Cause, ...]]:
    """The sentences for a guess, and the faults that they name."""
    asides = tuple(_asides(choice))
    if choice.grade == "Best":
        return (_praise(choice), *asides), ()
    if choice.grade == "Against the rules":
        rule = "Strict mode" if choice.position.game.strict else "Hard mode"
        breach = choice.position.hard_mode_breach(choice.played.word)
        return (f"{rule} forbids {choice.names[0]} here: {breach}.", *asides), ("broke-the-rule",)
    if choice.grade == "Excellent" and not FAULTS["risk"](choice):
        return (_nearly_best(choice), *asides), ()
    faults: dict[Cause, str] = {}
    for cause, fault in FAULTS.items():
        if "trap" in faults and cause != "risk":
            break
        if text := fault(choice):
            faults[cause] = text
            if cause in _WHOLE_STORY or len(faults) == FAULTS_NAMED:
                break
    causes, sentences = tuple(faults), list(faults.values())
    if len(causes) < FAULTS_NAMED and not {*causes} & {*_WHOLE_STORY, "trap", "risk"}:
        sentences += filter(None, [_group_counts(choice)])
    if len(sentences) > 1 and choice.the_words in sentences[0]:
        sentences[1] = sentences[1].replace(choice.the_words, "them")
    return (*(sentences or [_plain_cost(choice)]), *asides), causes


def _asides(choice: Choice) -> Iterator[str]:
    if "unlisted" in choice.notes:
        yield f"{choice.names[0]} is not in this game's list."
    if "unexpected-answer" in choice.notes:
        yield "No word of the answer list fits this clue, so all allowed words count from here."


def _praise(choice: Choice) -> str:
    position, word, guess = choice.position, choice.played.word, choice.names[0]
    left, chance = len(position.candidates), choice.chance(word)
    if not position.turns and left > FEW_WORDS:
        if word == choice.rival.word:
            return f"{guess} is the best opener that Serai has found."
        return f"{guess} is a top opener: it does at least as well as {choice.names[1]}."
    if left == 1:
        return f"{guess} was the only word left."
    if chance and position.equal_weights and left == 2:
        return f"Two words were left, and {guess} was as likely as the other."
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


def _nearly_best(choice: Choice) -> str:
    guess, rival = choice.names
    return f"{guess} was very nearly as good as {rival}."


def _plain_cost(choice: Choice) -> str:
    guess, rival = choice.names
    extra = choice.played.guesses - choice.rival.guesses
    if extra < 0.005:
        return f"{guess} lost more of the unlikely words than {rival}."
    return f"The words that {guess} leaves together take {guesses(extra, 2)} longer to find."


def _group_counts(choice: Choice) -> str | None:
    guess, rival = choice.names
    mine, theirs = map(choice.groups, choice.words)
    words = choice.the_words
    if len(theirs) > len(mine) > 1:
        few, more = number(len(mine)), number(len(theirs))
        return f"{guess} split {words} into {few} groups, and {rival} into {more}."
    if len(mine[0]) > len(theirs[0]):
        return (
            f"{guess} could leave as many as {number(len(mine[0]))} of {words}, "
            f"and {rival} at most {number(len(theirs[0]))}."
        )
    return None
