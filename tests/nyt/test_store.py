import datetime as dt
import os

import pytest

from serai import InputError
from serai.nyt import History, PastAnswer, puzzle_date

pytestmark = pytest.mark.native

MURKY = PastAnswer("murky", puzzle_date(1564))


def test_the_first_format_keeps_opening(store):
    store.path.parent.mkdir()
    store.path.write_text(
        '{"format": 1, "answers": [{"word": "murky", "date": "2025-09-30"},'
        ' {"word": "muggy", "added": "2025-10-01"}]}'
    )
    assert store.read() == [MURKY, PastAnswer("muggy", added=puzzle_date(1565))]


def test_adding_merges(store):
    first, again = (PastAnswer("muggy", added=puzzle_date(day)) for day in (1600, 1700))
    assert store.add([PastAnswer("muzzy", MURKY.date), first]) == 2
    assert store.add([MURKY, again]) == 1
    assert store.read() == [MURKY, first]


@pytest.mark.parametrize(
    "contents",
    [
        b"",
        b"[]",
        b"\xff\xfe\xfd",
        b'{"format": 1, "answers": [{"word": "mur',
        b'{"format": 1, "answers": [{"word": 5}]}',
        b'{"format": 1, "answers": [{"word": "murky", "date": "soon"}]}',
        b'{"format": 2, "answers": []}',
    ],
)
def test_what_cannot_be_read_is_never_overwritten(store, contents):
    store.path.parent.mkdir()
    store.path.write_bytes(contents)
    with pytest.raises(InputError, match="left as it is"):
        store.add([MURKY])
    assert store.path.read_bytes() == contents


def test_a_failed_write_keeps_the_old_file(store, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    store.add([MURKY])
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space"):
        store.add([PastAnswer("muggy")])
    assert store.read() == [MURKY]
    assert {path.name for path in store.path.parent.iterdir()} <= {"history.json", "history.lock"}


def test_writers_at_once_lose_nothing(store):
    from concurrent.futures import ThreadPoolExecutor

    answers = [PastAnswer("murky", puzzle_date(number)) for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda answer: store.add([answer]), answers)) == 12
    assert store.read() == answers


def test_a_history_is_loaded_from_every_source(store, tmp_path):
    from serai.nyt.store import load_history

    store.add([MURKY])
    file = tmp_path / "more.txt"
    file.write_text("muggy\nzzzzz\n")
    notices = []
    assert {"cigar", "murky", "muggy"} <= load_history([file], notify=notices.append).words
    assert "line 2: 'zzzzz'" in notices[-1]
    assert load_history(stored=False) == History.shipped()


def test_an_undated_file_counts_once_every_day_that_it_could_hold_is_over(tmp_path):
    from serai.nyt.store import load_history

    (file := tmp_path / "list.txt").write_text("murky\n")
    saved = dt.datetime(2026, 3, 1, 12)
    os.utime(file, (saved.timestamp(), saved.timestamp()))
    history = load_history([file], stored=False)
    counts = ["murky" in history.before(dt.date(2026, 3, day)) for day in (1, 2, 3)]
    assert counts == [False, False, True]


def test_a_linked_private_file_stays_linked_and_private(store, tmp_path):
    real = tmp_path / "synced.json"
    store.add([MURKY])
    store.path.rename(real)
    real.chmod(0o600)
    store.path.symlink_to(real)
    store.add([PastAnswer("muggy")])
    assert (store.path.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert "muggy" in real.read_text()


def test_a_write_leaves_every_other_file_alone(store):
    others = [".history.json.new", "tmp20261231/history.json", "tmp_backup1/history.json"]
    files = [store.path.parent / name for name in others]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("mine")
    (empty := store.path.parent / "tmpab12_cd3").mkdir()
    store.add([MURKY])
    store.remove(bool)
    assert [file.read_text() for file in files] == ["mine"] * 3
    assert empty.is_dir()


def test_repairing_a_checkpoint_leaves_the_file_beside_it_alone(tmp_path):
    from serai.lab.checkpoint import Findings

    (other := tmp_path / "proof.part").write_text("mine")
    Findings.kept_in(tmp_path / "proof", {})
    assert other.read_text() == "mine"
    assert {path.name for path in tmp_path.iterdir()} == {"proof", "proof.part"}
