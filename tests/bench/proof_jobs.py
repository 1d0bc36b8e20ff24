"""One long proof by `suggest --prove`, in one process and in two. Run it on a quiet machine."""

PROOF = ("suggest", "pudgy:BBBBB", "--game", "original", "--prove", "--top", "1", "--json")


def run(bench):
    one, two = (bench.serai(*PROOF, "--jobs", jobs) for jobs in ("1", "2"))
    assert one.json["proven"]
    assert one.json == two.json
    bench.report(f"a proof over {one.json['remaining']:,} words, one process", one.seconds, "s")
    bench.report("the same in two", two.seconds, f"s, {two.cpu_seconds:.1f} CPU s in all")
    bench.report("two processes: faster than one", one.seconds / two.seconds, "times", at_least=1.7)
