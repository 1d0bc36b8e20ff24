"""A clue rule of your own, held to brute force."""

import random
from collections import defaultdict
from functools import cache

import pytest

import serai


def counts(guess, answer):
    clue = serai.clue_for(guess, answer)
    return clue.count("G"), clue.count("Y")


def jotto(guess, answer):
    return len(set(guess) & set(answer))


def alphabetical(guess, answer):
    return None if guess == answer else guess < answer


def best_total(game, rule):
    @cache
    def total(words):
        totals = []
        for guess in game.words:
            cells = defaultdict(list)
            for word in words:
                if word != guess:
                    cells[rule(guess, word)].append(word)
            if words not in map(tuple, cells.values()):
                totals.append(len(words) + sum(total(tuple(cell)) for cell in cells.values()))
        return min(totals)

    return total(game.answers)


@pytest.mark.parametrize("rule", [counts, jotto, alphabetical])
def test_the_proven_total_is_that_of_brute_force(rule):
    for seed in range(8):
        rng = random.Random(seed)
        words = sorted({"".join(rng.choices("klmnop", k=4)) for _ in range(22)})
        game = serai.Game(words, rng.sample(words, 14), clue_rule=rule, max_guesses=20)
        advice = game.start().suggest(1, serai.Optimal(prove=True))
        assert (advice.suggestions[0].total, advice.proven) == (best_total(game, rule), True)
        assert serai.evaluate(game).total == advice.suggestions[0].total


def test_it_is_practised_and_reviewed(original):
    game = serai.Game(original.answers[::30], clue_rule=counts)
    first, answer = game.words[0], game.words[5]
    dealt = serai.practice(game, answer=answer).guess(first)
    assert dealt.position.turns == ((first, counts(first, answer)),)
    assert dealt.position == game.start().after(first, counts(first, answer))
    review = dealt.guess(answer).review()
    assert (review.outcome, review.turns[0]) == ("won", dealt.grade())
    assert review.par + review.cost - review.luck == pytest.approx(2)
    assert review == serai.review(game, [first, answer])
    assert review._repr_html_()


def test_an_anagram_is_no_win():
    start = serai.Game(["react", "trace"], clue_rule=jotto).start()
    assert start.after("react", 5).candidates == ("trace",)
    assert start.play("react", "react").won


def test_what_a_rule_cannot_do_is_refused():
    with pytest.raises(serai.InputError, match="not hashable"):
        serai.Game(["react", "trace"], clue_rule=lambda guess, answer: []).start().suggest()
    with pytest.raises(serai.InputError, match="Use shorter lists"):
        serai.Game(serai.load_list("original-guesses"), clue_rule=jotto)
    with pytest.raises(serai.NoFitError, match="runs out of words at turn 1"):
        serai.Game(["react", "trace"], clue_rule=jotto).start().after("react", 9).suggest()
