"""Friends: estimates from colours against the truth, and the time to read a long chat."""

import csv
import random
import time

import numpy as np

from serai import Game, clue_for, find, read_friends
from serai.clues import encode
from serai.friends import estimate
from serai.words import builtin
from tests.friends.chats import share, whatsapp

TARGETS = (0.94, 0.86, 0.72)
SIMPLE_SAMPLES = 30
CHATTER = [
    "Lucky guess, I think",
    "Lunch at 12:30?\nOr later",
    "<Media omitted>",
    "That was hard 😅",
]


def run(bench):
    reading(bench)
    looking_up(bench)
    with bench.case("human-games.tsv").open(encoding="utf-8") as file:
        played = [row["guesses"].split() for row in csv.DictReader(file, delimiter="\t")]
    estimates(bench, Game.named("original"), played)
    estimates(bench, Game.named("nyt"), played[::5])


def year_of_chat(size, days=365, players=10):
    """Every player's game of every day, among enough other messages to fill `size` bytes."""
    chance, words = random.Random(1), builtin("original-answers").words
    messages = []
    for day in range(days):
        answer = chance.choice(words)
        for player in range(players):
            guesses = [*chance.sample([w for w in words[:40] if w != answer], 3), answer]
            clues = [clue_for(guess, answer) for guess in guesses]
            messages.append((f"Player {player}", share(clues, 1000 + day)))
    chatter = [("Player 0", text) for text in CHATTER]
    room = size - len(whatsapp(messages).encode())
    rounds = round(room / len(messages) / len(whatsapp(chatter).encode()))
    return whatsapp([said for game in messages for said in (game, *chatter * rounds)]).encode()


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def reading(bench):
    long, short = year_of_chat(5_000_000, 370), year_of_chat(500_000, 37)
    seconds = [
        min(cpu_seconds(lambda chat=chat: read_friends(chat).standings) for _ in range(3))
        for chat in (long, short)
    ]
    bench.report(f"a year of ten players, {len(long) / 1e6:.1f} MB", seconds[0], "s")
    bench.report("over a tenth of that chat", seconds[0] / seconds[1], "times", at_most=12)


def looking_up(bench):
    game = Game.named("nyt")
    seconds = min(cpu_seconds(lambda: find(game, "_a_e_", "r", "st")) for _ in range(5))
    bench.report("find _a_e_ with R, without S or T", 1000 * seconds, "ms")


def estimates(bench, game, played):
    """Each game is estimated from its clues and its answer alone. Winning rows are not counted."""
    rows, seconds, chance = [[], [], []], 0.0, random.Random(1)
    played = [words for words in played if words[-1] in game.ids]
    for words in played:
        answer = words[-1]
        clues = [clue_for(word, answer) for word in words]
        began = time.process_time()
        estimated = estimate(game, clues, answer)
        seconds += time.process_time() - began
        counted = np.union1d(game.answer_ids, [game.ids[answer]])
        simple = simple_sampler(game, clues[:3], answer, counted, chance)
        for row, word in enumerate(words[:-1][:3]):
            counted = counted[game.table.row(word, counted) == encode(clues[row])]
            if (guess := estimated[row]).words_left:
                rows[row].append(
                    (len(counted), guess.words_left, simple[row], guess.low, guess.high)
                )
    bench.report(f"{game.name}: a grid of {len(played):,}", 1000 * seconds / len(played), "ms")
    for row, (figures, target) in enumerate(zip(rows, TARGETS, strict=True), 1):
        truth, ours, simple, low, high = np.array(figures).T
        label = f"{game.name}, row {row} of {len(truth):,} games:"
        fits = [np.corrcoef(np.log(truth), np.log(other))[0, 1] for other in (ours, simple)]
        bench.report(f"{label} correlation", fits[0], at_least=target)
        bench.report(f"{label} the simple sampler's", fits[1])
        held = 100 * np.mean((low <= truth) & (truth <= high))
        bench.report(f"{label} the range holds the truth", held, "%", at_least=75, at_most=90)


def simple_sampler(game, clues, answer, counted, chance):
    """Draw familiar words that give each clue, 30 times likelier if they fit the earlier rows."""
    everything = np.arange(len(game.words))
    codes = game.table.block(everything, np.array([game.ids[answer]]))[:, 0]
    readiness = np.where(game.familiar, 1, 1e-6)
    is_counted = np.isin(everything, counted)
    fits = np.ones((SIMPLE_SAMPLES, len(everything)), bool)
    means = []
    for clue in clues:
        if len(cell := np.flatnonzero(codes == encode(clue))):
            weights = readiness[cell] * np.where(fits[:, cell], 30, 1)
            drawn = [chance.choices(cell, each.tolist())[0] for each in weights]
            fits &= game.table.block(np.array(drawn), everything) == encode(clue)
        means.append(np.exp(np.log((fits & is_counted).sum(axis=1)).mean()))
    return means
