"""Tasks give the same results, in the same order, wherever they run."""

import os
import time

import pytest

from serai import Game, InputError, SeraiError, jobs
from serai.jobs import Workers


def power(exponent, number):
    for _ in range(3):
        time.sleep(0.004 * (number % 3 == 0))
        yield
    if number < 0:
        raise InputError("Below zero.")
    return number**exponent, os.getpid()


def die_elsewhere(parent, _):
    yield
    if os.getpid() != parent:
        os._exit(9)


def never_end(*_):
    while True:
        time.sleep(0.002)
        yield


def results(workers, task, shared, items):
    return [done.result for done in workers.spread(task, shared, items) if done]


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(jobs, "SHORT_WORK", 0)


def test_short_work_starts_no_process(monkeypatch):
    monkeypatch.setattr(jobs, "SHORT_WORK", 60)
    assert results(Workers(4), power, 2, range(3)) == [(n, os.getpid()) for n in (0, 1, 4)]


@pytest.mark.parametrize("count", [0, -1, 1.5, None, 10**6])
def test_a_bad_number_of_jobs_is_refused(count):
    with pytest.raises(InputError, match="from 1 to"):
        Workers(count)


@pytest.mark.native
@pytest.mark.usefixtures("at_once")
class TestProcesses:
    def test_results_keep_their_order(self):
        squares, processes = zip(*results(Workers(2), power, 2, range(20)), strict=True)
        assert squares == tuple(number**2 for number in range(20))
        assert len(set(processes)) > 1

    def test_a_task_s_error_reaches_the_caller(self):
        with pytest.raises(InputError, match="Below zero"):
            results(Workers(2), power, 2, [1, 2, -1, 3])

    def test_a_dead_worker_gives_a_clear_error(self):
        with pytest.raises(SeraiError, match="A worker process died"):
            results(Workers(2), die_elsewhere, os.getpid(), range(5))

    def test_closing_ends_the_workers(self):
        from multiprocessing import active_children

        work = Workers(2).spread(never_end, None, range(100))
        while not active_children():
            next(work)
        work.close()
        assert not active_children()


@pytest.mark.native
def test_any_executor_will_do_and_stays_open():
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(3) as pool:
        for exponent in (2, 3):
            found = results(Workers(executor=pool), power, exponent, range(40))
            assert [value for value, _ in found] == [number**exponent for number in range(40)]


def test_a_game_travels_without_its_tables():
    import pickle

    position = Game.named("original", hard=True).start().after("crane:BYBBG")
    sent = pickle.dumps(position.game)
    assert len(sent) < 400_000
    assert pickle.loads(sent).start().after("crane:BYBBG").candidates == position.candidates


@pytest.mark.native
def test_windows_gets_no_more_processes_than_it_can_wait_on(monkeypatch):
    from contextlib import nullcontext
    from types import SimpleNamespace

    from serai import processes

    asked = []
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        processes, "ProcessPoolExecutor", lambda *a: nullcontext(asked.append(a[0]))
    )
    with processes.started(64, divmod, 1):
        assert asked == [61]
