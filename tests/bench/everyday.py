"""Several boards in `everyday`: beside `original`, and its estimates beside games played anew."""

import random
import statistics

from serai import Boards, Game, evaluate_boards
from serai.engines.boards.model import shipped_model
from serai.jobs import Workers, every_core
from serai.lab.evaluate import deal
from sitebuild.data.boards_model import Deal, observed

KINDS = {(2, 7): 150, (4, 7): 200, (4, 8): 100, (8, 13): 60, (16, 21): 40, (32, 37): 20}
"""The games for each number of boards and limit."""


def run(bench):
    estimates(bench)
    beside_original(bench, 600, 0, at_most=0.03)
    beside_original(bench, 250, 1 / 14, at_most=0)


def estimates(bench):
    """After the opener. A game ends at its first exact value, which leaves out some luck."""
    for (boards, limit), count in KINDS.items():
        games = [Deal("everyday", boards, limit - boards, 1000 * limit + n) for n in range(count)]
        played = Workers(every_core()).spread(observed, shipped_model(False), games)
        seen = [done.result[1] for done in played if done]
        errors = [one.expected_waste - one.waste for one in seen]
        label, error = f"{boards} boards in {limit}, {count} games", standard_error(errors)
        bench.report(f"{label}: too high by", statistics.mean(errors), f"± {error:.3f} guesses")
        shown, lost = sum(one.expected_loss for one in seen), sum(one.lost for one in seen)
        bench.report("  games lost", lost, f"against {shown:.3f} expected")


def beside_original(bench, games, outsiders, at_most):
    """Four boards dealt from `original`, with a share of familiar words that it lacks."""
    original, everyday, rng = Game.named("original"), Game.named("everyday"), random.Random(0)
    familiar = {word for word in original.words if original.familiar[original.ids[word]]}
    others = sorted(familiar - {*original.answers})
    weights = [everyday.weights[everyday.ids[word]] for word in others]
    targets = {
        tuple(rng.choices(others, weights)[0] if rng.random() < outsiders else w for w in answers)
        for answers in deal(Boards(original, 4), games)
    }
    theirs, ours = (
        evaluate_boards(Boards(game, 4), targets=sorted(targets), jobs=every_core())
        for game in (original, everyday)
    )
    extra = [len(ours.lines[answers]) - len(theirs.lines[answers]) for answers in targets]
    label = f"{games:,} games with {outsiders:.0%} outsiders: everyday takes more by"
    bench.report(label, statistics.mean(extra), f"± {standard_error(extra):.3f}", at_most=at_most)
    bench.report("  guesses", ours.mean, f"against {theirs.mean:.3f}")
    bench.report("  games lost", len(ours.lost), f"against {len(theirs.lost)}")


def standard_error(values):
    return statistics.stdev(values) / len(values) ** 0.5
