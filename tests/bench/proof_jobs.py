"""Proofs by `suggest --prove`, in one process and in two. Run it on a quiet machine."""

PROVE = ("--game", "original", "--prove", "--top", "1", "--json")
PROOFS = {"pudgy:BBBBB": None, "fuzzy:BBBBB": 1.75}
"""How many times faster each should be. In the short one, starting up counts for more."""


def run(bench):
    for turn, target in PROOFS.items():
        one, two = (bench.serai("suggest", turn, *PROVE, "--jobs", jobs) for jobs in "12")
        assert one.json["proven"]
        assert one.json == two.json
        bench.report(f"a proof over {one.json['remaining']:,} words, one process", one.seconds, "s")
        bench.report("the same in two", two.seconds, f"s, {two.cpu_seconds:.1f} CPU s in all")
        bench.report("faster by", one.seconds / two.seconds, "times", at_least=target)
