"""A longer list must not take much more than its share of work. Clues are counted, not seconds."""

import random

from serai import Game, Optimal, table

LETTERS = "eaisorntlcudpmhgbyfvkwzxqj"


def clues_and_shares_made(size, monkeypatch):
    """For the first values of a first move, with no rows kept, as in the largest lists."""
    rng, made = random.Random(size), []
    often = [1 / (3 + at) for at in range(len(LETTERS))]
    game = Game({"".join(rng.choices(LETTERS, often, k=7)) for _ in range(size)})
    make_rows, blocks = table.PatternTable._make_rows, table.PatternTable.blocks

    def counting_rows(self, rows, answers):
        made.append(len(rows) * len(answers))
        return make_rows(self, rows, answers)

    def counting_blocks(self, guesses, answers, step=None):
        made.append(len(guesses) * len(answers))
        return blocks(self, guesses, answers, step)

    with monkeypatch.context() as patch:
        patch.setattr(table, "MAX_ROW_BYTES", 1 << 20)
        patch.setattr(table.PatternTable, "_make_rows", counting_rows)
        patch.setattr(table.PatternTable, "blocks", counting_blocks)
        game.start().suggest(1, Optimal(effort=0))
    return sum(made)


def test_ten_times_the_words_take_under_ten_times_the_work(monkeypatch):
    small, large = (clues_and_shares_made(size, monkeypatch) for size in (1_600, 16_000))
    assert large < 10 * small


def test_a_small_block_makes_only_the_rows_that_it_needs(original, monkeypatch):
    monkeypatch.setattr(table, "MAX_ROW_BYTES", 1 << 20)
    monkeypatch.setattr(table.PatternTable, "shares", None)
    ids = original.answer_ids[:10]
    block = table.PatternTable(original.words).block(ids, ids)
    assert block.tolist() == [original.table.row(original.words[at], ids).tolist() for at in ids]
