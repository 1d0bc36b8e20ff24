"""The Solve view's routes: read the board, list the words, advise, and hint."""

import datetime
from dataclasses import dataclass, replace

from serai.bridge import play, route
from serai.bridge.session import GameSpec, Search, Session
from serai.clues import Clue, Turn, Word
from serai.coach import hints
from serai.coach.clash import find_clash
from serai.coach.colouring import fill_colours
from serai.coach.grades import Grade
from serai.coach.review.groups import Group, groups_of
from serai.core import Advice, Position, Rules, Strategy, Suggestion
from serai.core.diagnosis import diagnose, near_matches
from serai.core.diagnosis_rules import Fault
from serai.core.offensive import inoffensive, is_offensive, mask, masked
from serai.core.price import STREAK_PRICE
from serai.engines.common import check_request
from serai.engines.measures import describe
from serai.engines.risk import why_slower
from serai.engines.strategies import optimal, strategy_named
from serai.variants import Wordle
from serai.words import builtin
from serai.work import Progress, Work, without_partial_results

WORDS_PER_CELL = 50
MOST_WORDS_SEARCHED = 200
"""With more words left than this, a greedy guess's chance to win is not worked out."""


@dataclass(frozen=True)
class MarkedRow:
    guess: Word
    marks: str
    """A clue, with ? for each tile that the player has not coloured."""


@dataclass(frozen=True)
class InspectRequest:
    game: GameSpec
    rows: tuple[MarkedRow, ...]


@dataclass(frozen=True)
class WordCheck:
    """What is irregular about a guess. It can be played all the same."""

    listed: bool
    near_matches: tuple[Word, ...]
    hard_mode_breach: str | None


@dataclass(frozen=True)
class InspectedRow:
    clue: Clue
    remaining: int
    check: WordCheck


@dataclass(frozen=True)
class TileFix:
    """A row with one tile in another colour, and the words that it would leave."""

    row: int
    place: int
    clue: Clue
    remaining: int
    example: Word


@dataclass(frozen=True)
class Inspection:
    """With a fault no word fits, and any of the fixes mends that. Without one they are doubts."""

    rows: tuple[InspectedRow, ...]
    fault: Fault | None
    fixes: tuple[TileFix, ...]
    remaining: int
    likely: int
    fallback: bool


@route
def inspect(session: Session, request: InspectRequest) -> Inspection:
    """Colour the open tiles, count the words left, and find what is or may be wrong."""
    position = session.game(request.game).start()
    rows = []
    for row in request.rows:
        guess = position.game.word(row.guess)
        clue = fill_colours(position.turns, guess, row.marks)
        check = _check(position, guess)
        position = position.after(Turn(guess, clue))
        rows.append(InspectedRow(clue, len(position.candidate_ids), check))
    diagnosis = diagnose(position.game, position.turns)
    return Inspection(
        rows=tuple(rows),
        fault=diagnosis.fault,
        fixes=tuple(
            TileFix(fix.turn, fix.tile, fix.fixed.clue, fix.remaining, fix.example)
            for fix in diagnosis.corrections
        ),
        remaining=len(position.candidate_ids),
        likely=len(position.likely_ids),
        fallback=position.fallback,
    )


def _check(position: Position, guess: Word) -> WordCheck:
    listed = guess in position.game.ids
    near = () if listed else near_matches(position.game, guess, limit=3)
    return WordCheck(listed, near, position.hard_mode_breach(guess))


@dataclass(frozen=True)
class PositionRequest:
    game: GameSpec
    turns: tuple[str, ...]


def _position(session: Session, request: PositionRequest) -> Wordle:
    position = session.position(request.game, request.turns)
    check_request(position)
    return position


@dataclass(frozen=True)
class CandidatesRequest(PositionRequest):
    limit: int


@dataclass(frozen=True)
class Candidate:
    word: Word
    chance: float
    likely: bool
    past_answer: bool
    offensive: bool


@dataclass(frozen=True)
class Candidates:
    words: tuple[Candidate, ...]
    equal_weights: bool
    answers_known_to: datetime.date | None


@route
def candidates(session: Session, request: CandidatesRequest) -> Candidates:
    """The likeliest of the words left."""
    position = _position(session, request)
    known = session.known_answers(request.game)
    words = (
        Candidate(
            word,
            position.probabilities[word],
            rank < len(position.likely_ids),
            word in known,
            is_offensive(position.game, word),
        )
        for rank, word in enumerate(position.candidates[: request.limit])
    )
    return Candidates(tuple(words), position.equal_weights, known.known_to)


@dataclass(frozen=True)
class AdviseRequest(PositionRequest):
    strategy: str = "optimal"
    familiar: bool = False
    prove: bool = False
    top: int = 5
    unmask: bool = False
    """Spell out a best guess that is offensive, and is the likeliest answer."""
    guard_streak: bool = False


@dataclass(frozen=True)
class ShownAdvice(Advice):
    """Advice without its candidates, which have a route of their own."""

    why_slower: str | None = None


@route
def advise(session: Session, request: AdviseRequest) -> Work[ShownAdvice]:
    """Rank the guesses. A search that the page drops goes on from there if it is asked for next."""
    position = _position(session, request)
    search, session.paused = session.paused, None
    if search is None or search.question != (position, request):
        work = _strategy(position, request).advise(position, request.top)
        search = Search((position, request), work)
    sent = None
    try:
        while True:
            progress = next(search.work)
            search.best = progress.best or search.best
            news, sent = search.best is not sent, search.best
            best = for_page(position.game, sent, request.unmask) if news and sent else None
            yield Progress(progress.label, progress.done, progress.total, best)
    except StopIteration as stop:
        return for_page(position.game, stop.value, request.unmask)
    except GeneratorExit:
        session.paused = search
        raise


def _strategy(position: Position, request: AdviseRequest) -> Strategy:
    # With equal weights the default is safer still: the fewest losses come first.
    priced = (
        request.guard_streak and request.strategy == optimal.name and not position.equal_weights
    )
    return strategy_named(
        request.strategy,
        familiar=request.familiar,
        prove=request.prove,
        loss_price=STREAK_PRICE if priced else None,
    )


def for_page(game: Rules, advice: Advice, unmask: bool = False) -> ShownAdvice:
    shown = replace((inoffensive if unmask else masked)(game, advice), candidates=())
    return ShownAdvice(**vars(shown), why_slower=why_slower(game, shown))


@dataclass(frozen=True)
class GuessRequest(PositionRequest):
    guess: str


@dataclass(frozen=True)
class GuessCells:
    measures: Suggestion
    cells: tuple[Group, ...]


@route
def cells(session: Session, request: GuessRequest) -> GuessCells:
    """How a guess splits the words left, likeliest clue first."""
    position = _position(session, request)
    found = (
        replace(group, words=tuple(mask(position.game, word) for word in group.words))
        for group in groups_of(position, request.guess, WORDS_PER_CELL)
    )
    return GuessCells(describe(position, request.guess), tuple(found))


@route
def prospects(session: Session, request: GuessRequest) -> Work[Suggestion | None]:
    """A guess's chance to win with the best play after it, which a greedy strategy can't tell."""
    position = _position(session, request)
    if len(position.candidate_ids) > MOST_WORDS_SEARCHED:
        return None
    return (
        yield from without_partial_results(
            optimal.assess(position, position.game.word(request.guess))
        )
    )


@route
def nudges(session: Session, request: PositionRequest) -> tuple[hints.Hint, ...]:
    return hints.hints(_position(session, request))


@dataclass(frozen=True)
class JudgeRequest(GuessRequest):
    guard_streak: bool = False


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    text: str


@dataclass(frozen=True)
class Judgement:
    check: WordCheck
    verdict: Verdict


@route
def judge(session: Session, request: JudgeRequest) -> Work[Judgement]:
    """The grade that a review would give a guess, with no word of a better one."""
    position = _position(session, request)
    guess = position.game.word(request.guess)
    spec = replace(request.game, guard_streak=request.guard_streak)
    graded = yield from without_partial_results(
        play.grade(session, play.GradeRequest(spec, request.turns, guess))
    )
    return Judgement(_check(position, guess), Verdict(graded.grade, " ".join(graded.why)))


@dataclass(frozen=True)
class EndedGame:
    game: str
    turns: tuple[str, ...]
    answer: str | None = None


@dataclass(frozen=True)
class EndedGames:
    games: tuple[EndedGame, ...]


@route
def clashes(session: Session, request: EndedGames) -> tuple[str | None, ...]:
    """For each game, why it can't have happened. Only the NYT's list is known to be whole."""
    lists = {"nyt": frozenset(builtin("nyt-guesses").words)}
    return tuple(
        find_clash([Turn(*turn.split(":")) for turn in one.turns], one.answer, lists.get(one.game))
        for one in request.games
    )
