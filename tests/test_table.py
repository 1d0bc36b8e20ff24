"""The factored table against the plain scorer."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import Game, clue_for
from serai.clues import LENGTHS, encode
from serai.table import PatternTable


def words_of(length):
    """Few letters make many repeats. The last alphabet reaches past 16 bits."""
    alphabets = st.sampled_from(["ab", "abc", "abcdef", "aéжω𐐨"])
    return alphabets.flatmap(
        lambda letters: st.lists(
            st.text(letters, min_size=length, max_size=length), min_size=2, max_size=19
        )
    )


def plain(guesses, answers):
    return [[encode(clue_for(guess, answer)) for answer in answers] for guess in guesses]


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("row_bytes", [(0, 300, 3000), (1 << 20,)], ids=["on demand", "kept"])
@given(data=st.data())
def test_blocks_and_rows_give_the_plain_clues(length, row_bytes, data):
    outsider, *words = data.draw(words_of(length))
    ids = np.arange(len(words))
    with patch("serai.table.MAX_ROW_BYTES", data.draw(st.sampled_from(row_bytes))):
        table = PatternTable(words)
        blocks = [row for _, block in table.blocks(ids, ids[::2], step=3) for row in block.tolist()]
    assert blocks == plain(words, words[::2])
    pairs = table.pairs(ids.repeat(len(ids)), np.tile(ids, len(ids)))
    assert pairs.reshape(len(ids), -1).tolist() == plain(words, words)
    assert [table.row(outsider, ids).tolist()] == plain([outsider], words)


def test_the_sites_table_has_365_rows_and_gives_the_plain_clues():
    game = Game.named("nyt")
    saved = game.table.to_bytes()
    assert len(saved) == 365 * 14_855
    guesses, answers = np.arange(0, 14_855, 97), np.arange(5, 14_855, 101)
    block = PatternTable(game.words, saved).block(guesses, answers)
    assert block.tolist() == plain(game.words[::97], game.words[5::101])


def test_many_guesses_make_only_the_rows_that_they_use(original, monkeypatch):
    monkeypatch.setattr("serai.table.MAX_ROW_BYTES", 1 << 20)
    table, answers = PatternTable(original.words), original.answer_ids[:50]
    guesses = np.full(1000, original.ids["crane"])
    with patch.object(table, "_make_rows", wraps=table._make_rows) as make_rows:
        block = table.block(guesses, answers)
    assert [len(call.args[0]) for call in make_rows.call_args_list] == [5]
    assert (block == table.row("crane", answers)).all()


def test_a_table_saved_for_other_words_is_refused():
    with pytest.raises(ValueError, match="another word list"):
        PatternTable(["abcd", "abce"], PatternTable(["abcd"]).to_bytes())
