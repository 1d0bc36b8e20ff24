"""What can make a guess worse than its rival. Each fault gives a sentence, or None.

A fault speaks only if the rival is free of it, since it would otherwise explain nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from serai.clues import Word, clue_for
from serai.coach.grades import ROUNDING
from serai.coach.review.choice import FEW_WORDS, Choice
from serai.coach.review.result import Cause
from serai.coach.traps import find_trap
from serai.core import Position
from serai.core.hard_mode import Demand, breach, demands
from serai.core.offensive import short_list
from serai.core.phrases import (
    a_letter,
    counted,
    listed,
    named,
    number,
    ordinal,
    percent,
    sentence,
)

WORDS_NAMED = 4
WORTH_WINNING = 0.1
"""A smaller chance of winning at once is no reason to prefer a guess."""
RARE = 0.15
"""A repeated letter is a fault if no more than this share of the contenders repeat it."""
NEGLIGIBLE = 0.001
"""With unequal weights, a smaller risk comes from words that nobody would think of."""
REMOTE = 0.01
"""A smaller chance of losing is told as odds."""


def own_faults(choice: Choice) -> Iterator[str]:
    """What can be said against a guess without naming another word."""
    word = choice.played.word
    if ignored := _ignored_clue(choice):
        yield ignored
    if missing := _missing_letter(choice.position, word):
        yield f"It {missing}, so it can't win."
    elif _trap(choice):
        yield "Several likely words differ from it in one letter, and it tests only one of them."
    elif _past_answer(choice):
        yield "It has been an answer before."
    elif _unlikely_word(choice):
        yield "It fits, but another word is far likelier."
    elif _repeated_letter(choice):
        yield "It spends two tiles on one letter."
    elif _few_new_letters(choice):
        yield f"It tests {counted(len(choice.new_letters(word)), 'new letter')}."


def _ignored_clue(choice: Choice) -> str | None:
    """A tile spent on what a clue had ruled out. To leave out a known letter can be sound play."""
    mine, theirs = (_wasted_tiles(choice.position, word) for word in choice.words)
    # A word that keeps every known letter was meant to win, whatever tiles a pure test wastes.
    keeps, rival_keeps = (not breach(word, choice.position.turns) for word in choice.words)
    if not mine or (len(mine) <= len(theirs) and (rival_keeps or not keeps)):
        return None
    need, row = min(mine.items(), key=lambda item: item[0] in theirs)
    guess, letter = choice.names[0], choice.show(need.letter)
    if need.place is not None:
        place = ordinal(need.place, len(guess))
        return f"{guess} has {letter} as its {place} letter, which row {row} ruled out."
    copies = a_letter(choice.position.game, need.letter, need.times)
    return f"{guess} has {copies}, which row {row} ruled out."


def _wasted_tiles(position: Position, word: Word) -> dict[Demand, int]:
    """What a word has that the clues ruled out, each with the row that first did so."""
    wasted: dict[Demand, int] = {}
    for row, turn in enumerate(position.turns, 1):
        for need in demands(turn, "strict"):
            if need.forbidden and not need.allows(word):
                wasted.setdefault(need, row)
    return wasted


def _trap(choice: Choice) -> str | None:
    trap, word = find_trap(choice.position), choice.played.word
    if trap is None:
        return None
    mine, theirs = map(trap.tested_by, choice.words)
    if theirs < 2 or mine > 1 or not (trap.holds(word) and choice.chance(word)):
        return None
    tested = "all" if theirs == len(trap.words) else number(theirs)
    return sentence(
        f"{number(len(trap.words))} {choice.likely} differed only in their "
        f"{ordinal(trap.place, len(trap.pattern))} letter, "
        f"and {choice.names[1]} would have tested {tested} of them"
    )


def risk(choice: Choice) -> str | None:
    lost = choice.rival.win_chance - choice.played.win_chance
    is_noted = {"missed-sure-win", "risked-the-game"}.intersection(choice.notes)
    if lost <= (ROUNDING if choice.position.equal_weights else NEGLIGIBLE) or not (
        is_noted or choice.grade == "Risky"
    ):
        return None
    guess, rival = choice.names
    is_gamble = choice.played.guesses < choice.rival.guesses - ROUNDING
    gamble = " It was quicker on average only by risking the game." if is_gamble else ""
    theirs, mine = _odds(choice.rival.win_chance), _odds(choice.played.win_chance)
    return f"{rival} {theirs}, while {guess} {mine}.{gamble}"


def _odds(chance: float) -> str:
    if chance <= ROUNDING:
        return "had no chance to win in time"
    if chance > 1 - ROUNDING:
        return "was sure to win in time"
    if chance > 1 - 1e-5:
        return "was all but sure to win in time"
    if chance > 1 - REMOTE:
        return f"would lose 1 game in {float(f'{1 / (1 - chance):.2g}'):,.0f}"
    return f"would win {max(chance, 0.001) * 100:.3g}% of games"


def _past_answer(choice: Choice) -> str | None:
    is_used = _is_remembered(choice)
    odds = _long_odds(choice)
    return f"{choice.names[0]} had been an answer before: {odds}." if is_used and odds else None


def _unlikely_word(choice: Choice) -> str | None:
    is_used = _is_remembered(choice)
    odds = _long_odds(choice)
    return f"{choice.names[0]} was a less likely answer: {odds}." if odds and not is_used else None


def _is_remembered(choice: Choice) -> bool:
    """Whether the player is expected to know that the guess has been an answer."""
    return choice.standard.remember_answers and choice.played.word in choice.state.game.past_answers


def _long_odds(choice: Choice) -> str | None:
    """Both chances, if the guess fitted the clues but its rival was far likelier."""
    mine, theirs = map(choice.chance, choice.words)
    if not mine or theirs < WORTH_WINNING or theirs < 1.25 * mine or theirs - mine < 0.08:
        return None
    return f"{percent(mine)}, against {choice.names[1]}'s {percent(theirs)}"


def _left_out_clue(choice: Choice) -> str | None:
    """To leave out a known letter is a fault only where the rival could have won."""
    missing = _missing_letter(choice.position, choice.played.word)
    chance = choice.chance(choice.rival.word)
    if not missing or chance < WORTH_WINNING or _ignored_clue(choice):
        return None
    return f"{choice.names[0]} {missing}, so it could not win. {_rival_s_chance(choice)}"


def _passed_up_a_win(choice: Choice) -> str | None:
    if "could-not-win" not in choice.notes or choice.chance(choice.rival.word) < WORTH_WINNING:
        return None
    if _ignored_clue(choice):  # which has said why the guess could not win
        return _rival_s_chance(choice)
    position, guess = choice.position, choice.names[0]
    fits = breach(choice.played.word, position.turns, "strict") is None
    lead = "fits the clues, but is not one of this game's answers" if fits else "could not win"
    return f"{guess} {lead}. {_rival_s_chance(choice)}"


def _rival_s_chance(choice: Choice) -> str:
    rival = choice.names[1]
    if len(choice.position.candidates) == 1:
        return f"{rival} was the only word left."
    return f"{rival}'s chance of being the answer was {percent(choice.chance(choice.rival.word))}."


def _missing_letter(position: Position, word: Word) -> str | None:
    for row, turn in enumerate(position.turns, 1):
        for need in demands(turn):
            if need.allows(word):
                continue
            letter, is_there = position.game.show(need.letter), need.letter in word
            if need.place is not None:
                return f"{'moves' if is_there else 'leaves out'} row {row}'s green {letter}"
            return f"leaves out the {'second ' * is_there}{letter} that row {row} found"
    return None


def _repeated_letter(choice: Choice) -> str | None:
    word, rival = choice.words
    letter, copies = Counter(word).most_common(1)[0]
    share = choice.share_with(letter, copies)
    if len({*word}) >= len({*rival}) or share > RARE or len(choice.contenders) < 2:
        return None
    return (
        f"{choice.names[0]} spends {number(copies)} tiles on {choice.show(letter)}, and "
        f"{choice.only(share)} of {choice.the_words} had {number(copies)}."
    )


def _few_new_letters(choice: Choice) -> str | None:
    word, rival = choice.words
    fresh = choice.new_letters(word)
    useful = [letter for letter in choice.new_letters(rival) if 0 < choice.share_with(letter) < 1]
    known = [choice.show(letter) for letter in dict.fromkeys(word) if letter not in fresh]
    if not known or len(useful) <= len(fresh):
        return None
    guess, other = choice.names
    return (
        f"{guess} tried {listed(known)} again, so it tested {counted(len(fresh), 'new letter')}. "
        f"{other} would have tested {number(len(choice.new_letters(rival)))}."
    )


def _words_not_told_apart(choice: Choice) -> str | None:
    if len(choice.contenders) > FEW_WORDS:
        return None
    game, (guess, rival) = choice.position.game, choice.names
    mine, theirs = map(choice.groups, choice.words)
    group = mine[0]
    if len(group) <= len(theirs[0]) and (len(mine) >= len(theirs) or len(group) < 2):
        return None
    parts = len({clue_for(choice.rival.word, word) for word in group})
    if parts < min(len(group), 3):
        return None
    shown = short_list(game, group, WORDS_NAMED if len(group) <= WORDS_NAMED else WORDS_NAMED - 1)
    more = [f"{number(len(group) - len(shown))} more"] if len(group) > len(shown) else []
    words = listed([*(named(game, word) for word in shown), *more])
    better = "could" if parts == len(group) else f"would have split them {number(parts)} ways"
    return f"{guess} could not tell {words} apart; {rival} {better}."


def _rare_letters(choice: Choice) -> str | None:
    """The guess's least telling new letter, against the most telling one that it left out."""
    word, rival = choice.words
    mine = [letter for letter in choice.new_letters(word) if letter not in rival]
    theirs = [letter for letter in choice.new_letters(rival) if letter not in word]
    if not mine or not theirs:
        return None
    worst = min(mine, key=choice.share_with)
    best = min(theirs, key=lambda letter: abs(choice.share_with(letter) - 0.5))
    rare, common = choice.share_with(worst), choice.share_with(best)
    if min(common, 1 - common) < max(1.5 * rare, 0.1):
        return None
    guess, other = choice.names
    return (
        f"{guess}'s {choice.show(worst)} was in {choice.only(rare)} of "
        f"{choice.the_words}, and {other}'s {choice.show(best)} in {choice.portion(common)}."
    )


FAULTS: dict[Cause, Callable[[Choice], str | None]] = {
    "trap": _trap,
    "risk": risk,
    "ignored-a-clue": _ignored_clue,
    "past-answer": _past_answer,
    "unlikely-word": _unlikely_word,
    "left-out-a-clue": _left_out_clue,
    "passed-up-a-win": _passed_up_a_win,
    "few-new-letters": _few_new_letters,
    "repeated-letter": _repeated_letter,
    "words-not-told-apart": _words_not_told_apart,
    "rare-letters": _rare_letters,
}
"""In the order in which they are named."""
