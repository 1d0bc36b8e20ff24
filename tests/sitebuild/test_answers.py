"""The site's past answers, fetched from local stand-ins for the NYT and for the live site."""

import datetime as dt

import pytest

from serai.nyt import PastAnswer, puzzle_date
from serai.nyt.calendar import last_finished_day
from sitebuild.server import Server
from sitebuild.shell import BuildError
from sitebuild.site import answers
from tests.nyt.server import serving

LAST = last_finished_day(dt.datetime.now(dt.UTC))
DAYS = [puzzle_date(1564) + dt.timedelta(n) for n in range((LAST - puzzle_date(1563)).days)]


@pytest.fixture
def nyt(tmp_path, monkeypatch):
    monkeypatch.setattr(answers, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        monkeypatch.setenv("SERAI_HISTORY_URL", server.url)
        yield server


@pytest.fixture
def live(tmp_path):
    """A deploy that is two days behind."""
    (tmp_path / "live").mkdir()
    deployed = answers.file(PastAnswer("murky", day) for day in DAYS[:-2])
    (tmp_path / "live" / deployed.path).write_bytes(deployed.data)
    with Server(tmp_path / "live") as server:
        yield server


def test_only_the_days_that_the_live_site_lacks_are_fetched(nyt, live):
    assert [answer.date for answer in answers.gather(None, True, live.url)] == DAYS
    assert nyt.asked == [str(day) for day in DAYS[-2:]]


def test_a_failed_fetch_leaves_what_there_is(nyt, live, tmp_path):
    nyt.replies = {str(day): [403, 403] for day in DAYS}
    (history := tmp_path / "mine.txt").write_text("1564 panda")
    assert answers.gather(history, True, live.url + "nowhere") == [PastAnswer("panda", DAYS[0])]
    assert [answer.date for answer in answers.gather(None, True, live.url)] == DAYS[:-2]


def test_nothing_is_fetched_unasked(nyt, tmp_path):
    (history := tmp_path / "mine.txt").write_text("muggy")
    assert answers.gather(history) == [PastAnswer("muggy", added=dt.date.today())]
    assert not nyt.asked
    history.write_text("no answers here, at all")
    with pytest.raises(BuildError, match="--history"):
        answers.gather(history)
