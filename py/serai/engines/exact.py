"""The engine for one board: search to the end of the game, for as long as the effort allows."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from math import inf

from serai.clues import Word
from serai.core import Advice, Position, SearchOptions, Suggestion
from serai.engines import book
from serai.engines.claims import AdviceSearch, Scope
from serai.engines.measures import describe
from serai.engines.search.effort import EVERY_GUESS, WIDTHS, Meter, Steps
from serai.engines.search.ranking import LONG_WORK, Stage
from serai.engines.search.solver import Solver
from serai.jobs import ONE_CORE, Workers
from serai.work import Progress, Work, without_partial_results

DEFAULT_WORK = 800_000
"""About a second's worth, on a desktop."""
WEIGHTED_WORK, WIDE_WEIGHTED_WORK = 45_000, 200_000
"""With unequal weights, the best few guesses are so close that more work changes little."""
PROOF_WORK_PER_WORD = 600
"""Patient advice may go on for so long to prove its first guess, which is nearly always enough."""
WIDENED_WORDS = 160
"""If unlikely words overturn a proof over so few, it searches again with more of them."""
OPENING_WORK = 4_000_000
OPENING_WORDS = 400
"""For the first move of a game that has no book, and more than so many answers."""
WORK_PER_WORD = 400
"""Where that is too wide for a table, no proof is in reach, and a shorter list needs less."""
OPENER_WIDTH = 24
"""With unequal weights, such a first move is valued by one search of this width."""
ESTIMATE_WORK, HASTY_WIDTH = 600_000, 4
"""Where many games are lost that takes long. Past this work, it finishes at this width."""
POLISH_SHARE = 1 / 3
"""The part of the effort that the places behind the first may take, once that is proven."""
FIRST_RESULT_WORK = 50_000
"""Past this, the first guess to be valued is shown without waiting for the other places."""
WORK_PER_PLACE = 200
WORK_PER_PLAYOUT = 30_000
"""The work between two reports, for each place. Where words are left out, figures take longer."""


@dataclass(frozen=True)
class Exact:
    """The exact search of one position, with its opening book."""

    position: Position
    options: SearchOptions

    def advise(self, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Progress carries the best advice so far."""
        position, familiar, price = self.position, self.options.familiar, self.options.loss_price
        opening = book.advice(position, top, familiar, price)
        if opening is None and book.leading_words(position, familiar, price):
            opening = yield from self._openers_afresh(top)
        if opening is None:
            return (yield from self.search(top))
        if opening.settled or not self.options.prove:
            return opening
        yield Progress("Proving", best=opening)
        return (yield from without_partial_results(self.search(top)))

    def search(self, top: int) -> Work[Advice]:
        """`advise`, without the opening book."""
        options, scope = self.options, self._scope()
        if top == 1 and (ideal := scope.ideal_advice()):
            return ideal
        # Only a proof has no limit on its work, which workers could not keep to alike.
        workers = Workers(options.jobs, options.executor) if options.prove else ONE_CORE
        while True:
            search = AdviceSearch(scope, top, compare=options.compare, prove=options.prove)
            with closing(search.steps(workers)) as steps:
                yield from self._reports(search, steps, scope)
            is_cheap = search.stage >= Stage.PROVEN and len(scope.problem.words) <= WIDENED_WORDS
            if not (search.is_overturned and (options.prove or (options.patient and is_cheap))):
                return search.advice()
            scope = scope.wider()

    def _openers_afresh(self, top: int) -> Work[Advice]:
        """The leading openers of a book that was made for other weights, valued for these."""
        position, options = self.position, replace(self.options, prove=False)
        words = book.leading_words(position, options.familiar, options.loss_price)
        candidate = next((word for word in words if word in position.likely), words[0])
        wanted, best = [*dict.fromkeys([*words[:top], candidate])], None
        valued: list[Suggestion] = []
        for word in wanted:
            report: Progress[Advice] = Progress("Valuing guesses", len(valued), len(wanted), best)
            estimate = Exact(position, options).estimate(word)
            valued.append((yield from without_partial_results(estimate, report)))
            best = book.advice_among(position, top, valued, None, options.loss_price)
        rival = None
        if options.familiar and options.compare:
            word = book.leading_words(position, False, options.loss_price)[0]
            estimate = Exact(position, replace(options, familiar=False)).estimate(word)
            rival = yield from without_partial_results(estimate, report)
        return book.advice_among(position, top, valued, rival, options.loss_price)

    def _reports(
        self, search: AdviceSearch, steps: Steps[None], scope: Scope
    ) -> Iterator[Progress[Advice]]:
        """Drive a search until its work is spent, with the best advice so far at each pause."""
        mine, limit, previous, best, version = search.mine, inf, -1.0, None, None
        spacing = WORK_PER_PLACE if scope.covers_all else WORK_PER_PLAYOUT
        due: float = 0 if scope.covers_all else FIRST_RESULT_WORK * (1 if self.options.prove else 4)
        for _ in steps:
            work, stage, is_valued = search.meter.work, search.stage, mine.stage >= Stage.VALUED
            if is_valued:
                effort = self._budget(is_wide=mine.is_wide)
                # A long list's first values can take all of an opening's work.
                start = 0 if mine.is_wide and not self.position.turns else work
                if stage >= Stage.PROVEN:
                    effort *= POLISH_SHARE
                elif self.options.patient and not mine.is_wide:
                    words = len(scope.problem.words)
                    effort = max(effort, self.options.effort * PROOF_WORK_PER_WORD * words)
                limit = min(limit, start + effort)
            if stage == Stage.COMPLETE or work >= limit:
                return
            has_advice = is_valued or (work > FIRST_RESULT_WORK and mine.candidate.entries)
            # Work stands still here while workers do it.
            is_due = work >= due or LONG_WORK < work == previous
            previous = work
            if has_advice and is_due and search.version != version:
                best, version = search.advice(), search.version
                due = work + spacing * len(best.suggestions)
            if not is_valued:
                places = min(mine.leaders.size, mine.offers or inf)
                yield Progress("Valuing guesses", len(mine.leaders.entries), places, best)
            elif not self.options.prove:
                yield Progress("Searching", work, limit, best)
            else:
                label = "Proving" if stage < Stage.PROVEN else "Ranking the other guesses"
                yield Progress(label, search.examined, 1.0, best)

    def assess(self, word: Word) -> Work[Suggestion]:
        """The value of any one word, in the list or not, legal in hard mode or not."""
        booked = book.opener(self.position, word, self.options.familiar, self.options.loss_price)
        if booked and (booked.exact or not self.options.prove):
            return booked
        if self._is_wide_opening and not (self.options.prove or self.options.width):
            return (yield from self.estimate(word))
        return (yield from self.value(word))

    def estimate(self, word: Word, limit: float = ESTIMATE_WORK) -> Work[Suggestion]:
        """An opener's figures from one narrow search, as the books of unequal weights have them."""
        cache = self.position.game.cache
        key = f"opener {word} {self.options.familiar} {self.options.loss_price} {limit}"
        if key not in cache:
            scope, meter = self._scope(), Meter()
            solver = Solver(scope.problem, meter)
            for width, most in ((OPENER_WIDTH, limit), (HASTY_WIDTH, inf)):
                for _ in solver.value(word, inf, width):
                    if meter.work >= most:
                        break
                    yield Progress("Searching", meter.work)
                if value := solver.value_so_far():
                    cache[key] = scope.valued(describe(self.position, word), value)
                    break
        found: Suggestion = cache[key]
        return found

    def value(self, word: Word) -> Work[Suggestion]:
        """`assess`, without the opening book."""
        scope, meter = self._scope(), Meter()
        solver, measured, best = Solver(scope.problem, meter), describe(self.position, word), None
        widths: tuple[int, ...] = (self.options.width,) if self.options.width else WIDTHS
        limit = inf
        if self.options.prove and not self.options.width:
            # Most proofs are short. A long one stops for a sketch, to have something to show.
            widths, limit = (EVERY_GUESS, 1, EVERY_GUESS), 2 * DEFAULT_WORK
        for width in widths:
            for _ in solver.value(word, inf, width):
                if meter.work >= limit:
                    break
                yield Progress("Searching", meter.work, None, best)
            if value := solver.value_so_far():
                best = scope.valued(measured, value)
            more = self._budget(is_wide=solver.is_wide)
            limit = inf if self.options.prove else min(limit, meter.work + more)
            if (value and value.exact) or meter.work >= limit:
                break
        assert best is not None
        return best

    def _scope(self) -> Scope:
        return Scope(self.position, self.options.loss_price, familiar=self.options.familiar)

    @property
    def _is_wide_opening(self) -> bool:
        """Whether this is a first move among so many unequal weights that no proof is in reach."""
        position = self.position
        is_start = not position.turns and not position.equal_weights
        return is_start and len(position.likely_ids) > OPENING_WORDS

    def _budget(self, *, is_wide: bool) -> float:
        """The work that may follow the first values."""
        if self.options.prove:
            return inf
        position = self.position
        if not position.turns and len(position.candidate_ids) > OPENING_WORDS:
            work = WORK_PER_WORD * position.remaining if is_wide else OPENING_WORK
            return self.options.effort * min(max(work, DEFAULT_WORK), OPENING_WORK)
        weighted = WIDE_WEIGHTED_WORK if is_wide else WEIGHTED_WORK
        return self.options.effort * (DEFAULT_WORK if position.equal_weights else weighted)
