import threading
import time
from contextlib import closing

import pytest

from mastermind.engine.worker import Priority, Worker


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def until(event, log, name):
    def steps(token):
        log.append(name)
        while not event.wait(0.001):
            token.check()
        yield name

    return steps


def test_an_urgent_job_interrupts_a_lesser_one_which_then_runs_again(worker):
    log, go = [], threading.Event()
    lesser = worker.submit(until(go, log, "lesser"), Priority.SECONDARY)
    wait_for(lambda: log)
    urgent = worker.submit(until(go, log, "urgent"))
    wait_for(lambda: len(log) == 2)
    assert not lesser.done
    go.set()
    wait_for(lambda: lesser.done)
    assert (log, urgent.latest, lesser.latest) == (
        ["lesser", "urgent", "lesser"],
        "urgent",
        "lesser",
    )


def test_a_cancelled_job_publishes_nothing(worker):
    log = []
    running, waiting = (worker.submit(until(threading.Event(), log, name)) for name in "ab")
    wait_for(lambda: log)
    waiting.cancel()
    running.cancel()
    wait_for(lambda: worker.idle)
    assert (log, running.latest, waiting.latest) == (["a"], None, None)


def test_an_error_surfaces_where_the_job_is_polled(worker):
    job = worker.submit(lambda _: [1 / 0])
    wait_for(lambda: job.done)
    with pytest.raises(ZeroDivisionError):
        _ = job.latest


def test_a_held_worker_waits_at_its_next_check(worker):
    log = []
    with worker.held():
        job = worker.submit(lambda token: [log.append("begun")])
        time.sleep(0.05)
        assert not log
    wait_for(lambda: job.done)
    assert log == ["begun"]
