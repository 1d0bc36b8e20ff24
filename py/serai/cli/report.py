"""Show a review: the scores, each turn with its reasons, the sum, and the solver's game."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING

from serai.cli.boards import describe_rows
from serai.cli.output import styled, table
from serai.cli.typical import describe_distribution
from serai.clues import Word
from serai.coach.review import Review, ReviewedTurn, wording
from serai.coach.review.groups import Group, groups_of, words_left
from serai.coach.review.next_time import next_time
from serai.coach.review.result import WordLeft
from serai.coach.typical.wording import caution
from serai.core import Rules, State
from serai.core.offensive import mask, short_list
from serai.core.phrases import count, named, percent

if TYPE_CHECKING:
    from rich.console import RenderableType

_WORDS_SHOWN = 6
_WORDS_IN_A_GROUP = 3


def describe_review(game: Rules, review: Review) -> Iterator[RenderableType]:
    yield styled(wording.headline(review), "bold")
    if review.typical:
        own = {"won": len(review.turns), "lost": len(review.typical.distribution)}
        yield wording.beside_typical(review) or ""
        yield describe_distribution(review.typical.distribution, own=own.get(review.outcome, 0))
        yield from (styled(caution(review.typical), "dim"), "")
    yield from wording.loss_story(game, review)
    yield f"Skill {review.skill}, luck {review.luck_score}. {wording.summary(game, review)}"
    yield from filter(None, [next_time(game, review)])
    for number, turn in enumerate(review.turns, 1):
        yield from ("", *describe_turn(game, turn, review.familiar, words=number > 1))
    yield from ("", _sum(review))
    if not review.exact:
        yield styled("~ marks an estimate.", "dim")
    if review.solver:
        turns = [(wording.shown(game, review, one.guess), one.clue) for one in review.solver]
        yield from ("", styled(f"From your opener, the solver takes {len(turns)}", "bold"))
        yield from describe_rows(game, turns)


def describe_turn(
    game: Rules, turn: ReviewedTurn, familiar: bool, *, row: bool = True, words: bool = False
) -> Iterator[RenderableType]:
    """A graded turn: its `row`, its grade and, with `words`, the likeliest words before it."""
    if row:
        yield from describe_rows(
            game, [(turn.guess, turn.clue)], [wording.narrowing(turn)], named=False
        )
    about = "" if turn.exact else "~"
    luck = f": luck {turn.luck_score}, {about}{turn.luck:+z.3f}" * (turn.luck != 0)
    yield f"  {turn.grade}: skill {turn.skill}, cost {about}{turn.cost:z.3f}. {turn.fortune}{luck}."
    yield f"  {' '.join(turn.why)}"
    if best := wording.best_guess(game, turn, familiar):
        yield f"  {best}"
    if words and turn.split and turn.remaining_before > 1:
        by_word = {left.word: left for left in turn.words}
        shown = short_list(game, list(by_word), _WORDS_SHOWN)
        items = [_word(game, mask(game, word), by_word[word]) for word in shown]
        yield styled(f"  Words before it: {_and_more(items, turn.remaining_before)}", "dim")


def describe_groups(
    position: State, turn: ReviewedTurn, used: Container[Word], unmask: bool
) -> Iterator[RenderableType]:
    """Every word before a turn, and the guess beside the best one, group by group."""
    game = position.game
    words = [
        _word(game, left.word if unmask else mask(game, left.word), left)
        for left in words_left(position, used)
    ]
    yield from ("", styled(f"{count(len(words), 'word')} before it", "bold"), ", ".join(words), "")
    if not turn.split:
        return
    best = turn.best_familiar or turn.best
    columns = {}
    for word, name in {best: named(game, best), turn.guess: game.show(turn.guess)}.items():
        groups = groups_of(position, word)
        columns[f"{name}: {count(len(groups), 'group')}"] = [_group(game, one) for one in groups]
    yield table([*reversed(columns)], zip_longest(*reversed(columns.values()), fillvalue=""))


def _word(game: Rules, text: Word, left: WordLeft) -> str:
    marks = [] if game.equal_weights else [percent(left.chance)]
    marks += ["used"] * left.used
    return f"{text} ({', '.join(marks)})" if marks else text


def _group(game: Rules, group: Group) -> str:
    shown = [mask(game, word) for word in short_list(game, group.words, _WORDS_IN_A_GROUP)]
    return f"{group.clue} {percent(group.chance):>8}  {_and_more(shown, group.size)}"


def _and_more(items: list[str], total: int) -> str:
    return ", ".join(items) + (f" and {total - len(items):,} more" if total > len(items) else "")


def _sum(review: Review) -> str:
    played = len(review.turns)
    result = f"{played} played + {review.to_go:.3f} to go" if review.to_go else f"{played} played"
    cost, luck = (f"({x:z.3f})" if x < 0 else f"{x:z.3f}" for x in (review.cost, review.luck))
    return f"Par {review.par:.3f} + cost {cost} - luck {luck} = {result}"
