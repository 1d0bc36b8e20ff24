"""The commands of build.py."""

import argparse
import sys
from pathlib import Path

from sitebuild import bench, checks, remake
from sitebuild.server import serve
from sitebuild.shell import DIST, BuildError
from sitebuild.site.answers import gather
from sitebuild.site.assemble import build


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python build.py", description="Build and check Serai.")
    command = top.add_subparsers(dest="command", required=True).add_parser

    serve = command("serve", help="build the site and serve it")
    serve.add_argument("--port", type=int, default=8000, help="8000 by default; 0 takes a free one")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone reach it")
    site = command("site", help="build the site into dist/")
    for builder in (serve, site):
        builder.add_argument("--history", type=Path, metavar="FILE", help="more past answers")
    site.add_argument("--fetch-answers", action="store_true", help="ask the NYT for missing days")
    site.add_argument("--live-site", default="", metavar="URL", help="but first ask this deploy")

    test = command("test", help="run every check, or those named; -- passes arguments to one")
    test.add_argument("names", nargs="*", metavar="CHECK", help=", ".join(checks.CHECKS))

    timed = command("bench", help="measure every topic, or those named")
    timed.add_argument("names", nargs="*", metavar="TOPIC", help=", ".join(bench.topics()))
    peer = "another solver's program or folder, to compare with; may be repeated"
    timed.add_argument("--peer", type=Path, action="append", default=[], metavar="PATH", help=peer)
    timed.add_argument("--cases", type=Path, metavar="DIR", help="the folder of benchmark inputs")

    data = command("data", help="remake the files in data/")
    data.add_argument("names", nargs="*", metavar="STEP", help=", ".join(remake.steps()))
    data.add_argument("--cases", type=Path, metavar="DIR", help="the folder of data to fit to")
    return top


def main(arguments: list[str]) -> int:
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser().parse_args(arguments[:cut])
    match options.command:
        case "serve":
            print(build(DIST, gather(options.history)))
            serve(DIST, options.host, options.port)
        case "site":
            sizes = build(DIST, gather(options.history, options.fetch_answers, options.live_site))
            print(sizes)
            sizes.check()
        case "test":
            return checks.test(options.names, arguments[cut + 1 :])
        case "bench":
            return bench.benchmark(options.names, options.peer, options.cases)
        case "data":
            remake.remake(options.names, options.cases)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
