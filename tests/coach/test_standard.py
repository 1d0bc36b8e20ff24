"""A review judges by what a person could know, at one price of a loss."""

import datetime

import pytest

import serai


@pytest.fixture(scope="module")
def nyt():
    return serai.Game.named("nyt", date=datetime.date(2026, 1, 26))


def last_turn(game, words, answer, **options):
    *before, last = words.split()
    position = game.start()
    for word in before:
        position = position.play(word, answer)
    return serai.grade_turn(position, position.play(last, answer).turns[-1], **options)


def test_a_past_answer_costs_nothing_unless_the_player_remembers_them(nyt):
    human = last_turn(nyt, "stare cloud climb", "cliff", familiar=True)
    machine = last_turn(nyt, "stare cloud climb", "cliff", familiar=True, remember_answers=True)
    assert "past-answer" not in human.causes
    assert machine.causes == ("past-answer",)
    assert human.shortfall < machine.shortfall / 2


def test_grades_are_the_same_on_every_day(nyt):
    other = serai.Game.named("nyt", date=datetime.date(2022, 6, 1))
    costs = {last_turn(game, "crane moist verse", "verse").cost for game in (nyt, other)}
    assert len(costs) == 1


@pytest.mark.parametrize("remember", [False, True])
def test_a_game_s_own_answer_never_counts_as_used(nyt, remember):
    assert "cigar" in nyt.past_answers
    game = serai.practice(nyt, turns=["raise:YYYBB"], answer="cigar", remember_answers=remember)
    turn = game.guess("cigar").grade()
    assert "past-answer" not in turn.causes
    assert "answer before" not in " ".join(turn.why)
    assert not any(left.used for left in turn.words if left.word == "cigar")


def test_the_game_s_price_of_a_loss_reaches_reviews_and_practice():
    game = serai.Game(["clamp"], ["batch", "catch", "latch", "match", "patch"], max_guesses=2)
    guarded = game.replace(loss_price=1000)
    reviewed = serai.review(game, "match", "patch", loss_price=1000).turns[0].shortfall
    assert serai.review(guarded, "match", "patch").turns[0].shortfall == reviewed
    assert serai.practice(guarded, answer="patch").guess("match").grade().shortfall == reviewed
    assert reviewed > 10 * serai.review(game, "match", "patch").turns[0].shortfall


def test_a_family_of_words_is_a_trap_or_is_said_to_be_none():
    position = serai.Game.named("nyt").start().play("stare", "mound").play("cloud", "mound")
    (trap,) = (hint for hint in serai.hints(position) if hint.kind == "trap")
    assert "differ in just one letter" in trap.text
