"""The Play view's routes, the same for every game. The page keeps the game, and sends it along."""

import datetime
from dataclasses import dataclass, replace

from serai.bridge import route
from serai.bridge.session import GameSpec, Search, Session
from serai.clues import Clue, Word
from serai.coach import grades
from serai.coach import hints as hinting
from serai.coach.colouring import coloured
from serai.coach.doubts import diagnoses
from serai.coach.practice import Practice, practice
from serai.coach.remarks import remarks
from serai.coach.review import Standard, grading_turn, wording
from serai.coach.review.groups import Group, groups_of
from serai.coach.review.reasons import explain_discreetly
from serai.coach.review.turn import judge_guess
from serai.core import Advice
from serai.core.diagnosis_rules import Fault
from serai.core.offensive import inoffensive, is_offensive, mask, masked
from serai.engines.common import check_request
from serai.engines.strategies import optimal, strategy_named
from serai.errors import InputError
from serai.nyt import REFERENCE_DATE
from serai.variants import Variant
from serai.work import Progress, Work, without_partial_results

WORDS_PER_GROUP = 50
MOST_WORDS_SEARCHED = 200
"""With more words left than this, a greedy guess's chance to win is not worked out."""


@dataclass(frozen=True)
class Played:
    game: GameSpec
    turns: tuple[str, ...]
    """Each as `crane:BYBBG`, or on several boards as `crane:BYBBG,-,GBBBB`."""


def _open_state(session: Session, request: Played) -> Variant:
    state = session.state(request.game, request.turns)
    check_request(state)
    return state


@dataclass(frozen=True)
class CheckedRow:
    """A turn with every tile coloured. A guess that the game would refuse counts all the same."""

    turn: str
    refusal: str | None
    near_matches: tuple[Word, ...]
    contenders: int
    """The likely words that it leaves, over all boards."""


@dataclass(frozen=True)
class TileCorrection:
    """One board's clue with one tile in another colour, and the words that it would leave."""

    row: int
    place: int
    clue: Clue
    remaining: int
    example: Word


@dataclass(frozen=True)
class CheckedBoard:
    """With a fault no word fits, and any correction would fix that. Without one they are doubts."""

    solved: bool
    remaining: int
    contenders: int
    known: Word | None
    """Its answer, if that is known and has yet to be played."""
    fallback: bool
    fault: Fault | None
    corrections: tuple[TileCorrection, ...]
    lies: tuple[tuple[float, ...], ...] = ()
    """Where the host lies: for each tile of each row, the chance that its colour is false."""


@dataclass(frozen=True)
class CheckedPlay:
    rows: tuple[CheckedRow, ...]
    """They end at a win, even if the request went on."""
    boards: tuple[CheckedBoard, ...]
    won: bool
    may_go_on: bool
    """The winning row could be a lie."""


@route
def inspect(session: Session, request: Played) -> CheckedPlay:
    """Colour the tiles that are `?` or missing, count the words, and find what may be wrong."""
    state, rows = session.state(request.game), []
    for number, typed in enumerate(request.turns, 1):
        if state.won:
            break
        turn = coloured(state, typed)
        near = () if state.accepts(turn.guess) else state.near_matches(turn.guess)[:3]
        # The game's own refusal would name the near matches, and one may be the answer.
        refusal = state.unknown(turn.guess) if near else state.refusal(turn.guess)
        state = state.after(turn)
        if request.game.goes_on or number < len(request.turns):
            state = state.going_on()
        rows.append(CheckedRow(str(turn), refusal, near, state.contender_count))
    boards = (
        CheckedBoard(
            board.won,
            board.remaining,
            len(board.contenders),
            board.candidates[0] if board.is_known and board in state.unsolved else None,
            board.fallback,
            diagnosis.fault,
            tuple(
                TileCorrection(fix.turn, fix.tile, fix.fixed.clue, fix.remaining, fix.example)
                for fix in diagnosis.corrections
            ),
            state.lies,
        )
        for board, diagnosis in zip(state.boards, diagnoses(state), strict=True)
    )
    # A later turn can show a board that was hidden in an earlier one.
    shown = (replace(row, turn=str(turn)) for row, turn in zip(rows, state.turns, strict=True))
    may_go_on = state.won and not state.going_on().won
    return CheckedPlay(tuple(shown), tuple(boards), state.won, may_go_on)


@dataclass(frozen=True)
class WordsRequest(Played):
    board: int
    """From 0."""
    limit: int


@dataclass(frozen=True)
class WordOfBoard:
    word: Word
    chance: float
    likely: bool
    past_answer: bool
    offensive: bool


@dataclass(frozen=True)
class WordsOfBoard:
    remaining: int
    words: tuple[WordOfBoard, ...]
    equal_weights: bool
    answers_known_to: datetime.date | None


@route
def words(session: Session, request: WordsRequest) -> WordsOfBoard:
    """The likeliest of the words left on a board."""
    board = session.state(request.game, request.turns).boards[request.board]
    game, likely = board.game, set(board.contenders)
    found = (
        WordOfBoard(
            word,
            board.chance_of(word),
            word in likely,
            word in game.past_answers,
            is_offensive(game, word),
        )
        for word in board.candidates[: request.limit]
    )
    known_to = session.known_answers(request.game).known_to
    return WordsOfBoard(board.remaining, tuple(found), board.equal_weights, known_to)


@dataclass(frozen=True)
class AdviceRequest(Played):
    strategy: str = "optimal"
    familiar: bool = False
    prove: bool = False
    top: int = 5
    unmask: bool = False
    """Spell out a best guess that is offensive, and is the likeliest answer."""
    target: Word | None = None
    """The word to end on, where the host hides none."""


@route
def advise(session: Session, request: AdviceRequest) -> Work[Advice]:
    """Rank the guesses. A search that the page drops goes on from there if it is asked for next."""
    state = _open_state(session, request)
    search, session.paused = session.paused, None
    if search is None or search.question != (state.game, request):
        strategy = strategy_named(request.strategy, familiar=request.familiar, prove=request.prove)
        aimed = state.aiming((request.target,), strategy) if request.target else state
        search = Search((state.game, request), strategy.advise(aimed, request.top))
    sent = None
    try:
        while True:
            progress = next(search.work)
            search.best = progress.best or search.best
            news, sent = search.best is not sent, search.best
            best = for_page(state, sent, request.unmask) if news and sent else None
            yield Progress(progress.label, progress.done, progress.total, best)
    except StopIteration as stop:
        return for_page(state, stop.value, request.unmask)
    except GeneratorExit:
        session.paused = search
        raise


def for_page(state: Variant, advice: Advice, unmask: bool = False) -> Advice:
    """Advice with its remarks, and without its candidates, which have a route of their own."""
    game = state.game
    shown = (inoffensive if unmask else masked)(game, advice)
    steps = tuple(
        step
        if unmask or step.guess == shown.target
        else replace(step, guess=mask(game, step.guess))
        for step in shown.steps
    )
    line = tuple(step.guess for step in steps)
    return replace(
        shown, candidates=(), boards=(), remarks=remarks(state, shown), steps=steps, line=line
    )


@dataclass(frozen=True)
class WordRequest(Played):
    guess: str


@route
def groups(session: Session, request: WordRequest) -> tuple[Group, ...]:
    """How a guess splits the words left, if one board is open and its colours are true."""
    state = _open_state(session, request)
    return tuple(
        replace(group, words=tuple(mask(state.game, word) for word in group.words))
        for group in groups_of(state, request.guess, WORDS_PER_GROUP)
    )


@route
def prospects(session: Session, request: WordRequest) -> Work[tuple[str, ...]]:
    """The remarks on a greedy rule's guess, which only a search can tell may lose the game."""
    state = _open_state(session, request)
    if state.remaining > MOST_WORDS_SEARCHED:
        return ()
    valued = yield from without_partial_results(state.assessing(request.guess, optimal))
    return remarks(state, Advice(state.remaining, (), False, (valued,)))


@dataclass(frozen=True)
class MissingWordRequest(WordRequest):
    board: int


@route
def missing_word(session: Session, request: MissingWordRequest) -> Word:
    """A word to add to a pack as a board's answer. One that can't be that is an error."""
    word = session.game(request.game).word(request.guess)
    spec = replace(request.game, added=(*request.game.added, word))
    board = session.state(spec, request.turns).boards[request.board]
    if not board.chance_of(word):
        raise InputError(f"{board.game.show(word)} does not fit the colours. Check both.")
    return word


@route
def hints(session: Session, request: Played) -> tuple[hinting.Hint, ...]:
    """Those of every open board."""
    return hinting.hints(session.state(request.game, request.turns))


@dataclass(frozen=True)
class DealingRequest(Played):
    seed: int | None = None
    answers: tuple[Word, ...] = ()
    drill: str | None = None
    opener: str | None = None
    difficulty: str | None = None
    """Either easy or hard, for typical players."""


@dataclass(frozen=True)
class Dealt:
    answers: tuple[Word, ...]
    turns: tuple[str, ...]
    task: str
    strict: bool
    remember_answers: bool


@route
def deal(session: Session, request: DealingRequest) -> Dealt:
    """A link to several boards holds only a seed, so it deals alike on every day and device."""
    spec = request.game
    if spec.boards > 1 and not request.answers:
        spec = replace(spec, use_history=False, date=REFERENCE_DATE, added=())
    game = practice(
        session.state(spec),
        seed=request.seed,
        answer=request.answers,
        turns=request.turns,
        drill=request.drill,
        opener=request.opener,
        difficulty=request.difficulty,
        remember_answers=spec.remember_answers,
    )
    turns, strict = tuple(map(str, game.position.turns)), game.position.game.strict
    return Dealt(game.answers, turns, game.task, strict, game.remember_answers)


@dataclass(frozen=True)
class DealtGuess(WordRequest):
    answers: tuple[Word, ...] = ()


@dataclass(frozen=True)
class Replied:
    turns: tuple[str, ...]
    won: bool
    over: bool


@route
def guess(session: Session, request: DealtGuess) -> Replied:
    """All the turns, once the host has coloured a guess. What the real game refuses is an error."""
    game = Practice(session.state(request.game, request.turns), ",".join(request.answers) or None)
    state = game.guess(request.guess).position
    return Replied(tuple(map(str, state.turns)), state.won, state.over)


@dataclass(frozen=True)
class GradeRequest(Played):
    guess: str | None = None
    """A word that is not played yet. Without it, the last turn is graded."""
    answers: tuple[Word, ...] = ()


@dataclass(frozen=True)
class Graded:
    grade: grades.Grade
    praised: bool
    skill: int
    why: tuple[str, ...]
    """For a word that is not played yet, these name no better word."""
    best: str | None = None
    """A sentence that names the best guess."""
    fortune: grades.Fortune | None = None


@route
def grade(session: Session, request: GradeRequest) -> Work[Graded]:
    """The grade that the page's review would give."""
    spec = request.game
    standard = Standard(True, None, spec.remember_answers, answers=request.answers)
    state = _open_state(session, request)
    if request.guess is not None:
        state = state.under(standard.rules(state.game))
        judging = judge_guess(state, state.game.word(request.guess), standard)
        choice = yield from without_partial_results(judging)
        skill, why = grades.skill_score(choice.shortfall), explain_discreetly(choice)
        return Graded(choice.grade, choice.grade in grades.PRAISE, skill, why)
    before = state.start().replay(state.turns[:-1]).going_on()
    turn = yield from without_partial_results(grading_turn(before, state.turns[-1], standard))
    best = wording.best_guess(state.game, turn, familiar=True)
    return Graded(turn.grade, turn.grade in grades.PRAISE, turn.skill, turn.why, best, turn.fortune)
