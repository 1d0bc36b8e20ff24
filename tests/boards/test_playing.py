import pickle
from collections import Counter
from math import log2

import pytest

import serai
from serai import (
    Boards,
    Game,
    InputError,
    NoFitError,
    Optimal,
    clue_for,
    evaluate_boards,
    solve_boards,
)
from serai.core.offensive import is_offensive
from serai.engines.boards.lookahead import Sample
from serai.engines.boards.shortlist import Board
from serai.lab.evaluate import deal

ANSWERS = ("mound", "crate", "fight", "jolly")


@pytest.fixture(scope="module")
def four(original):
    return Boards(original, 4)


@pytest.fixture(scope="module")
def small(original):
    return Game(original.answers[::12])


def test_a_turn_colours_every_board_and_skips_solved_ones(four):
    boards = four.play("crate", ANSWERS).play("fight", ANSWERS)
    assert [str(turn) for turn in boards.turns] == [
        "crate:BBBBB,GGGGG,BBBYB,BBBBB",
        "fight:BBBBB,-,GGGGG,BBBBB",
    ]
    assert [board.solved for board in boards.suggest(1).boards] == [False, True, True, False]
    assert (boards.guesses_left, boards.won, four.turns) == (7, False, ())


@pytest.mark.parametrize(
    "typed", ["CRATE = bbbbb, 22222, ...y., ⬛⬛⬛⬛⬛", "crate BBBBB,GGGGG,---Y-,-----,"]
)
def test_turns_are_read_as_people_type_them(four, typed):
    assert four.after(typed).turns == four.play("crate", ANSWERS).turns


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("fight:BBBBB,-,GGGGG", "Turn 2: FIGHT has 3 clues for 4 boards. Give one for each"),
        (
            "fight:BBBBB,BBBBY,GGGGG,BBBBB",
            "Turn 2: Turn 1 solved board 2. Write -",
        ),
        ("fight:-,-,GGGGG,BBBBB", "Turn 2: Board 1 is not solved yet"),
        ("fight:BBBBB,-,GGGG,BBBBB", "Turn 2: Board 3: FIGHT has 5 letters"),
        ("fight:BBBBB,-,,BBBBB", "Turn 2: Board 3: A clue is empty"),
        ("fight", "Turn 2: 'fight' is not a turn"),
    ],
)
def test_a_bad_turn_is_named_with_its_fix(four, turn, message):
    with pytest.raises(InputError, match=message):
        four.play("crate", ANSWERS).after(turn)


def test_what_several_boards_lack_is_refused(original, four):
    with pytest.raises(InputError, match="no hard or strict mode"):
        Boards(original.replace(hard=True), 2)
    with pytest.raises(InputError, match="Use 1 to 32"):
        Boards(original, 33)
    with pytest.raises(InputError, match="use 4 to 100"):
        Boards(original, 4, max_guesses=3)


def test_a_board_that_no_word_fits_is_named(four):
    with pytest.raises(NoFitError, match=r"^Board 3: No word fits"):
        four.after("crane:BBBBB,BYBBG,GGGGY,BBBBB").suggest()


@pytest.mark.parametrize("strategy", [serai.optimal, serai.entropy])
def test_a_known_answer_comes_first(four, strategy):
    boards = four.play("crane", ("mound", "fight", "jolly", "farce"))
    advice = boards.suggest(strategy=strategy)
    assert tuple(guess.word for guess in advice.suggestions) == boards.known == ("farce",)
    assert advice.proven == (strategy is serai.optimal)


@pytest.mark.slow
def test_the_baseline_has_the_highest_sum_of_entropies(small, four):
    def bits(guess, words):
        sizes = Counter(clue_for(guess, word) for word in words).values()
        return -sum(size / len(words) * log2(size / len(words)) for size in sizes)

    assert four.suggest(1, serai.entropy).suggestions[0].word == "salet"
    for answers in deal(Boards(small, 3), seed=1, games=3):
        boards = Boards(small, 3).play("jumpy", answers)
        if not boards.known:
            cells = [board.candidates for board in boards.unsolved]
            rank = {
                word: (
                    -round(sum(bits(word, c) for c in cells), 8),
                    not any(word in c for c in cells),
                )
                for word in small.words
            }
            assert boards.suggest(1, serai.entropy).suggestions[0].word == min(rank, key=rank.get)


def test_the_sampled_games_stop_where_real_ones_do(four):
    boards = four.play("salet", ANSWERS)
    sample = Sample(four.game, likely := Board.all_of(boards.unsolved), 8, effort=0)
    clues = [four.game.table.row("corny", board.words)[None] for board in likely]
    sizes = sample._play(clues, 16)[:, 0].T.tolist()
    for ids, expected in zip(sample._answers.T.tolist(), sizes, strict=False):
        answers = [four.game.words[word] for word in ids]
        end = boards.play("corny", answers)
        while end.known:
            end = end.play(end.known[0], answers)
        assert [len(board.candidates) for board in end.positions] == expected


@pytest.mark.parametrize("count", [1, 2, 5, pytest.param(32, marks=pytest.mark.slow)])
@pytest.mark.parametrize("strategy", [Optimal(effort=0.1), serai.entropy])
def test_any_number_of_boards_is_played_to_the_end(small, count, strategy):
    result = evaluate_boards(Boards(small, count), strategy, games=2, seed=count)
    assert (result.games, result.lost) == (2, ())
    for target, line in result.lines.items():
        answers = {target} if count == 1 else set(target)
        assert answers <= set(line)
        assert line[-1] in answers
    assert result.total == sum(size * games for size, games in result.distribution.items())


def test_long_words_weights_and_answers_outside_the_list():
    words = [
        "abracadabra",
        "alternative",
        "information",
        "interesting",
        "performance",
        "temperature",
    ]
    game = Game(words, {words[0]: 100, words[1]: 0.01, words[2]: 3})
    solution = solve_boards(Boards(game, 3), [words[1], words[5], words[1]])
    assert {words[1], words[5]} <= {turn.guess for turn in solution.turns}
    assert solution.turns[-1].remaining == (0, 0, 0)


def test_games_past_the_limit_are_lost(four):
    start = Boards(four.game, 4, max_guesses=4)
    result = evaluate_boards(start, opening=["salet"], targets=[ANSWERS])
    assert result.lost == (ANSWERS,)
    assert start.play("salet", ANSWERS).suggest(1).suggestions[0].win_chance < 0.02


def test_deals_are_seeded_and_have_different_answers(small):
    games = deal(Boards(small, 32), seed=7, games=5)
    assert (
        games
        == deal(Boards(small, 32), seed=7, games=5)
        != deal(Boards(small, 32), seed=8, games=5)
    )
    assert all(len(set(answers)) == 32 for answers in games)
    with pytest.raises(InputError, match="too few answers"):
        deal(Boards(Game(["crane", "slate"]), 3))


def test_an_offensive_word_is_neither_dealt_nor_suggested():
    game = Game(["bitch", "ditch", "hitch", "pitch", "witch"])
    assert is_offensive(game, "bitch")
    assert "bitch" not in serai.practice(Boards(game, 4), seed=0).answers
    assert "bitch" not in [guess.word for guess in Boards(game, 2).suggest().suggestions]
    assert "bitch" in [t.guess for t in solve_boards(Boards(game, 2), "bitch,witch").turns]


def test_boards_pickle(four):
    boards = four.play("salet", ANSWERS)
    assert pickle.loads(pickle.dumps(boards)).suggest(1) == boards.suggest(1)
