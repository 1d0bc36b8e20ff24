import json
import random
from itertools import product

import pytest

import serai
from serai.engines.absurdle import book
from serai.jobs import ONE_CORE
from serai.resources import data_path
from serai.work import finish
from sitebuild.data import absurdle
from sitebuild.shell import BuildError
from tests.absurdle.plain import fewest_guesses, reply, wins

RULES = {"normal": {}, "hard": {"hard": True}, "strict": {"strict": True}}
LINES = json.loads(data_path(book.FILE).read_bytes())["lines"]


@pytest.fixture(scope="module")
def game():
    return serai.Game.named("absurdle")


@pytest.mark.parametrize("rule", RULES)
def test_every_booked_line_wins_on_its_word(game, rule):
    start = game.replace(**RULES[rule]).start()
    assert book.booked_line(start, "crane") == ()
    for target, guesses in LINES[rule].items():
        assert wins(start, [*guesses.split(), target]), target


def test_the_book_is_only_for_the_start_of_its_own_game(game):
    assert book.booked_line(game.start(), "twixt")[-1] == "twixt"
    assert book.booked_line(game.start().after("agile"), "twixt") is None
    other = serai.Game(game.words, game.answers[1:], adversary=True)
    assert book.booked_line(other.start(), "twixt") is None


def test_some_openers_are_searched_again(game):
    draw = random.Random(1)
    booked = {target: LINES["normal"][target] for target in draw.sample(sorted(LINES["normal"]), 6)}
    openers = [guesses.split()[0] for guesses in booked.values()] + draw.sample(game.words, 6)
    found = [line for opener in openers for line in finish(absurdle.wins_after(game, [opener]))]
    best = absurdle.best_lines(game, found)
    assert booked.items() <= best.items()
    assert best.keys() <= LINES["normal"].keys()


def slow_game(seed):
    """A small game that takes four guesses or more. A third of its words are obscure."""
    draw = random.Random(seed)
    while True:
        spellings = (
            "".join(draw.choices("bcdfghjklmnp", [9, 5, *[1] * 10], k=3)) for _ in range(18)
        )
        words = sorted(set(spellings))
        answers = draw.sample(words, len(words) * 2 // 3)
        game = serai.Game(words, answers, familiar=answers, adversary=True)
        if fewest_guesses(game, words) == 4:
            return game


def plain_wins(game):
    for guesses in product(game.words, repeat=3):
        kept = game.answers
        for guess in guesses:
            _, kept = reply(guess, kept)
        if len(kept) == 1:
            yield (*guesses, *kept)


@pytest.mark.parametrize("seed", range(3))
def test_a_small_games_book_agrees_with_brute_force(seed, tmp_path, monkeypatch):
    game = slow_game(seed)
    found = absurdle.every_win(game, ONE_CORE)
    assert sorted(found) == sorted(plain_wins(game))

    (tmp_path / "book.json").write_text(json.dumps(absurdle.book_of(game, found)))
    monkeypatch.setattr(book, "data_path", lambda _: tmp_path / "book.json")
    for options, target in product(RULES.values(), game.answers[::3]):
        ruled = game.replace(**options)
        assert book.booked_line(ruled.start(), target) is not None
        if fewest := fewest_guesses(ruled, game.words, target):
            win = serai.shortest_win(ruled.start(), target)
            assert (len(win.line), win.line[-1], win.proven) == (fewest, target, True)
            assert wins(ruled.start(), win.line)
            if in_familiar_words := fewest_guesses(ruled, game.answers, target):
                assert len(win.familiar_line or win.line) == in_familiar_words


def test_a_game_with_a_shorter_win_gets_no_book():
    with pytest.raises(BuildError, match="under four guesses"):
        absurdle.every_win(serai.Game(["bat", "cat"], adversary=True), ONE_CORE)
