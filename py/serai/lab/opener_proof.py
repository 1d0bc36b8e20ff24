"""Prove which openers are the best of a game.

The openers are tried from the most promising on. Each one either gets its exact value, or is shown
to cost more than the last of the places that are wanted. Most fall to bounds alone.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nsmallest
from math import inf
from pathlib import Path
from typing import Any

import numpy as np

from serai.clues import Word
from serai.core import Suggestion
from serai.engines import book
from serai.engines.claims import Scope
from serai.engines.exact import Exact
from serai.engines.measures import describe_all
from serai.engines.search.effort import Meter, Steps
from serai.engines.search.problem import MEMORY, Value
from serai.engines.search.solver import Solver
from serai.engines.search.survey import survey_wide
from serai.engines.strategies import Optimal
from serai.jobs import Workers
from serai.lab.checkpoint import Findings
from serai.variants import Game
from serai.work import Work, finish


class OpenerSearch:
    """Values a game's openers. A worker keeps its copy, and what that learns, from task to task.

    The more of the whole game's table that `memory` holds, the sooner weak openers fall.
    """

    def __init__(self, game: Game, judge: Optimal, memory: int = MEMORY) -> None:
        self.game, self.judge, self.memory = game, judge, memory
        self.scope = Scope(game.start(), judge.loss_price, familiar=judge.familiar)
        # In strict mode a cell has few legal guesses, so its own table beats one of the whole game.
        self.problem = replace(self.scope.problem, memory=memory, is_proof=not game.strict)

    @cached_property
    def _solver(self) -> Solver:
        solver = Solver(self.problem, Meter())
        finish(solver.survey())
        return solver

    def by_promise(self) -> Generator[Any, None, list[Word]]:
        """Every opener that may be suggested, the most promising first."""
        guesses, _, places = yield from survey_wide(self.problem, Meter())
        order, start = guesses[places], self.game.start()
        offered = start.familiar_ids if self.judge.familiar else start.guess_ids
        return [self.game.words[at] for at in order[np.isin(order, offered)].tolist()]

    def value(self, task: tuple[Word, float]) -> Steps[Value | None]:
        """An opener's exact value, if that is below a ceiling."""
        word, ceiling = task
        if not self._solver.splits_words(word):
            return None
        return (yield from self._solver.value(word, ceiling))

    def figures(self, word: Word) -> Work[Suggestion]:
        """An opener's figures over every answer, which a search of the likely ones lacks."""
        return Exact(self.game.start(), replace(self.judge, prove=True)).value(word)

    def __reduce__(self) -> tuple[Any, ...]:
        return OpenerSearch, (self.game, self.judge, self.memory)


class OpenerProof:
    """A proof under way. Whatever it has found so far is true, and is kept in the checkpoint."""

    def __init__(self, search: OpenerSearch, checkpoint: str | Path | None = None) -> None:
        self.search, problem = search, search.problem
        made_for = book.fingerprint(search.game, search.judge.loss_price) | {
            "only_familiar": search.judge.familiar,
            "covers": [len(problem.words), problem.weight],
        }
        self.findings = Findings.kept_in(checkpoint, made_for) if checkpoint else Findings()

    def settle(
        self, words: Sequence[Word], top: int, workers: Workers
    ) -> Generator[int, None, None]:
        """Find the best `top` of these openers. Each pause yields how many have been dealt with."""
        findings, ceiling, done = self.findings, self._ceiling(words, top), 0

        def open_questions() -> Iterator[tuple[Word, float]]:
            nonlocal done
            for word in words:
                if word in findings.values or findings.floor(word) >= ceiling:
                    done += 1
                else:
                    yield word, ceiling

        for task in workers.spread(OpenerSearch.value, self.search, open_questions()):
            if task:
                findings.add(*task.item, task.result)
                done += 1
                ceiling = self._ceiling(words, top) if task.result else ceiling
            yield done

    def valued(self, words: Sequence[Word]) -> tuple[Suggestion, ...]:
        """Those of some openers that have exact values over the searched words, best first."""
        game, values = self.search.game, self.findings.values
        ids = np.array([game.ids[word] for word in words if word in values], np.intp)
        measured = describe_all(game.start(), ids)
        found = (self.search.problem.valued(one, values[one.word]) for one in measured)
        return book.in_order(game, found, lambda opener: values[opener.word].cost)

    def proven_top(self, words: Sequence[Word]) -> int:
        """How many leading places none of the other openers can take, or tie for."""
        values = self.findings.values
        others = min((self.findings.floor(w) for w in words if w not in values), default=inf)
        return sum(values[word].cost < others for word in words if word in values)

    def _ceiling(self, words: Sequence[Word], top: int) -> float:
        """What an opener must cost less than to take a place, or tie for it. Costs are whole."""
        values = self.findings.values
        best = nsmallest(top, (values[word].cost for word in words if word in values))
        return best[-1] + 1 if len(best) == top else inf
