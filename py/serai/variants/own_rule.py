"""A game whose clues come from a function of your own."""

from typing import Any, Self

import numpy as np

from serai.clues import Clue, Turn, Word
from serai.errors import InputError
from serai.rule_table import RuleTable
from serai.table import Flags, Ids
from serai.variants.variant import Answers
from serai.variants.wordle import Wordle


class OwnRule(Wordle):
    """A clue is any hashable value, so a turn is given as `after(guess, clue)`."""

    is_plain = False

    @property
    def _table(self) -> RuleTable:
        assert isinstance(self.game.table, RuleTable)
        return self.game.table

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].clue == self._winning(self.turns[-1].guess)

    def after(self, guess: str | Turn, clue: Any = None) -> Self:
        if isinstance(guess, Turn):
            guess, clue = guess
        elif clue is None:
            raise InputError(
                f"{guess!r} has no clue. Give what your rule returns: after(word, clue)."
            )
        self._check_open(guess)
        turn, ids = Turn(self.game.word(guess), clue), self.candidate_ids
        return type(self)(self.game, (*self.turns, turn), ids[self.fits(turn, ids)], fallback=False)

    def fits(self, turn: Turn, ids: Ids) -> Flags:
        words = (self.game.words[word] for word in ids.tolist())
        return np.array([self.reply(turn.guess, (word,)) == turn.clue for word in words], np.bool_)

    def split(self, guess: Word) -> dict[Clue, Self]:
        guess, game, cells = self.game.word(guess), self.game, {}
        codes = self.clues_of(guess)
        for code in sorted(set(codes.tolist())):
            ids = self.candidate_ids[codes == code]
            turn = Turn(guess, self.reply(guess, (game.words[ids[0]],)))
            cells[turn.clue] = type(self)(game, (*self.turns, turn), ids, fallback=False)
        return cells

    def reply(self, guess: Word, answers: Answers) -> Any:
        return self._winning(guess) if guess == answers[0] else self._table.rule(guess, answers[0])

    def _winning(self, guess: Word) -> Any:
        """The rule's own clue for a win, unless another answer gives it too, as in Jotto."""
        known = self.game.cache.setdefault("winning clues", {})
        if guess not in known:
            rule, others = self._table.rule, (word for word in self.game.answers if word != guess)
            own = rule(guess, guess)
            known[guess] = "won" if any(rule(guess, word) == own for word in others) else own
        return known[guess]
