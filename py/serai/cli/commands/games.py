"""`serai games`."""

from serai.cli.options import JsonFlag
from serai.cli.output import print_json, show, table
from serai.core.diagnosis import PACK_NOTE
from serai.variants import catalogue


def games(as_json: JsonFlag = False) -> None:
    """List the built-in games, by the names that --game takes."""
    listed = catalogue.games()
    if as_json:
        print_json({"games": listed})
        return
    rows = [(info.name, str(info.length), f"{info.title}. {info.about}") for info in listed]
    show(
        table(["game", ">letters", "what it is"], rows),
        "",
        f"{PACK_NOTE} --add WORD adds one.",
        "--boards N plays several boards at once, and --answers FILE your own words.",
    )
