"""The language packs, against the answers of public games."""

from serai import Game, games


def run(bench):
    for name in (info.name for info in games() if info.pack):
        game = Game.named(name)
        listed = bench.case(f"clones/{name}.txt").read_text(encoding="utf-8").split()
        words = {word for word in map(game.alphabet.spell, listed) if len(word) == game.length}
        share = 100 * len(words & set(game.answers)) / len(words)
        bench.report(f"{name}: of {len(words):,} real answers, covered", share, "%", at_least=90)
