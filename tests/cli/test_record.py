import json

from tests.cli.running import run
from tests.coach.test_record import EXPORT


def test_record():
    text = json.dumps(EXPORT)
    result = run("record - --json", typed=text).json
    assert result.keys() >= {"played", "won", "mean", "streak", "best_streak", "by_opener"}
    first = result["games"][0]
    assert (first["date"], first["guesses"][-1], first["won"]) == ("2026-08-19", "grill", True)
    outcome = run("record - --typical", typed=text)
    assert "Streak 0, best streak 3." in outcome.out
    assert "than typical players" in outcome.out
    assert "unfinished: 1 game" in outcome.err


def test_difficulty():
    words = run("difficulty plant JAZZY --hard --json").json["words"]
    assert [(entry["word"], len(entry["distribution"])) for entry in words] == [
        ("plant", 7),
        ("jazzy", 7),
    ]
    assert "JAZZY: hard" in run("difficulty jazzy").out
    assert "unchecked" in run("difficulty sueño --game es").out
    assert run("difficulty crane --game absurdle").code == 2
