"""Absurdle written plainly, and small games to try it on."""

import random
from collections import Counter
from functools import cache

import serai
from serai.core.hard_mode import breach

clue_for = cache(serai.clue_for)


@cache
def reply(guess, words):
    """The host's rule, from its description alone."""
    sizes = Counter(clue_for(guess, word) for word in words)
    digits = str.maketrans("BYG", "012")
    clue = min(sizes, key=lambda c: (-sizes[c], c.count("G"), c.count("Y"), c.translate(digits)))
    return clue, tuple(word for word in words if clue_for(guess, word) == clue)


def fewest_guesses(game, pool, target=None):
    """Breadth first over every line. None if no line wins."""
    level, played = {(game.answers, ())}, 0
    while level:
        played, following = played + 1, set()
        for words, turns in level:
            if len(words) == 1:
                return played
            for guess in pool:
                if game.hard and breach(guess, turns, game.rule):
                    continue
                clue, kept = reply(guess, words)
                if len(kept) < len(words) and target in (None, *kept):
                    history = tuple(sorted({*turns, serai.Turn(guess, clue)})) * game.hard
                    following.add((kept, history))
        level = following
    return None


def small_game(seed, rule):
    """Words over a few letters, so that families, ties and repeated letters are common."""
    draw = random.Random(seed)
    length = draw.choice([3, 3, 4, 6])
    letters = "klmnopqr"[: draw.randint(3, 8)]
    stem = draw.choices(letters, k=length)
    words = sorted(
        {"".join(draw.choice([kept, draw.choice(letters)]) for kept in stem) for _ in range(24)}
    )
    answers = draw.sample(words, max(1, len(words) * 3 // 4))
    rules = {"hard": rule == "hard", "strict": rule == "strict"}
    return serai.Game(words, answers, familiar=answers, adversary=True, **rules)


def wins(position, line):
    for guess in line:
        assert position.hard_mode_breach(guess) is None
        position = position.after(guess)
    return position.won
