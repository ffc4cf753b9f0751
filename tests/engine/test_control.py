"""Threads, cancelling, deadlines, progress, and a system that refuses threads or memory."""

import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest

from mastermind import Setup, SetupError
from mastermind.engine.control import StoppedError, Token
from mastermind.engine.engine import Engine, kernel_name
from mastermind.rules.setup import secrets_of

ENDLESS = Setup(8, pegs=5)  # no machine proves it while a test waits
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc and sets limits")


def search_threads():
    return [thread for thread in threading.enumerate() if thread.name == "search"]


def search_endlessly(token):
    Engine(ENDLESS, 2, 1 << 20).rank(secrets_of(ENDLESS), ["AABBC"], 1, token)


def allow_threads(monkeypatch, most):
    start = threading.Thread.start

    def start_if_allowed(thread):
        if len(search_threads()) >= most:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_if_allowed)


@pytest.fixture(params=[0, 1, 2], ids="{} threads allowed".format)
def _threads_allowed(request, monkeypatch):
    allow_threads(monkeypatch, request.param)


@pytest.mark.usefixtures("_threads_allowed")
class TestWithAnyThreads:
    def test_a_search_reports_progress_frees_the_gil_and_can_be_cancelled(self):
        reports = []

        def on_progress(share):
            reports.append(share)  # Python code, which runs only while the search holds no GIL
            if len(reports) == 5:
                token.cancel()

        token = Token(on_progress)
        with pytest.raises(StoppedError):
            search_endlessly(token)
        assert len(reports) == 5
        assert not search_threads()

    @pytest.mark.parametrize("ticks", [0, 10])
    def test_a_deadline_stops_the_search(self, ticks, monkeypatch):
        clock = SimpleNamespace(perf_counter=count().__next__)
        monkeypatch.setattr("mastermind.engine.control.time", clock)
        with pytest.raises(StoppedError):
            search_endlessly(Token().within(ticks))
        assert clock.perf_counter() == max(ticks, 1) + 1
        assert not search_threads()

    def test_ctrl_c_stops_the_search(self):
        def interrupt(_):
            raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            search_endlessly(Token(interrupt))
        assert not search_threads()

    def test_the_total_is_the_same(self):
        assert Engine(Setup(), 4).best(secrets_of(Setup()), Token()) == ("AABC", 5625)


def test_progress_rises(monkeypatch):
    allow_threads(monkeypatch, 0)  # the search then reports by its own work, not by the clock
    reports, codes = [], secrets_of(Setup(7))
    Engine(Setup(7), 1).rank(codes, ["AABB", "AABC", "ABCD"], 3, Token(reports.append))
    assert reports == sorted(reports)
    assert set(reports) == {0, 1 / 3, 2 / 3}


def test_one_thread_visits_the_same_nodes_every_time(kernel, monkeypatch):
    def nodes():
        engine = Engine(Setup(), 1)
        engine.best(secrets_of(Setup()), Token())
        return engine.nodes

    counted = nodes()
    monkeypatch.setenv("MASTERMIND_KERNEL", "portable")
    assert counted == nodes() > 0


def test_what_one_search_proved_shortens_the_next():
    engine, codes = Engine(Setup(7), 1), secrets_of(Setup(7))
    engine.best(codes, Token())
    first = engine.nodes
    engine.best(codes, Token())
    assert engine.nodes - first < first / 10


@pytest.mark.parametrize(("threads", "result_bytes"), [(1, None), (2, None), (5, None), (4, 4096)])
def test_searches_stopped_at_random_still_end_in_the_right_totals(threads, result_bytes):
    chance = random.Random(threads)
    for setup, total in [(Setup(7), 11228), (Setup(9, strict=True), 14914)]:
        engine, codes = Engine(setup, threads, result_bytes), secrets_of(setup)
        for _ in range(12):
            with pytest.raises(StoppedError):
                engine.rank(codes, ["ABCD"], 1, Token(), node_limit=chance.randrange(200))
        assert engine.best(codes, Token())[1] == total


def test_searches_may_share_one_engine_from_its_first_table_on():
    engine, codes = Engine(Setup(7), 2), secrets_of(Setup(7))

    def solve(node_limit):
        with suppress(StoppedError):
            engine.rank(codes, ["AABC"], 1, Token(), node_limit)
        return engine.best(codes, Token())[1]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(solve, [0, 100, 1000])) == [11228] * 3


def output_of(program):
    prelude = """
import os, resource, threading
from mastermind import Setup
from mastermind.engine.control import Token
from mastermind.engine.engine import Engine
from mastermind.rules.setup import secrets_of

def leave_room(megabytes):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20),) * 2)
"""
    return subprocess.check_output([sys.executable, "-c", prelude + program], text=True).split()


UNSANITIZED = pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="it reserves terabytes")


@LINUX
@UNSANITIZED
@pytest.mark.parametrize("megabytes", [24, 40, 70])
def test_with_memory_for_one_thread_the_search_answers(megabytes):
    program = f"""
engine, codes = Engine(Setup(), 8), secrets_of(Setup())
leave_room({megabytes})
print(engine.best(codes, Token())[1])
"""
    assert output_of(program) == ["5625"]


@LINUX
@UNSANITIZED
def test_with_too_little_memory_a_survey_answers_and_a_search_says_so():
    program = """
leave_room(60)
engine, codes = Engine(Setup(10)), secrets_of(Setup(10))
print(len(engine.survey(codes)))
try:
    engine.best(codes, Token())
except MemoryError as error:
    print(type(error).__name__)
"""
    assert output_of(program) == ["5", "MemoryError"]


@LINUX
def test_a_child_forked_while_another_thread_builds_the_table_answers():
    """A thread that waits for the GIL gets it only when the builder lets go, in mid-step."""
    program = """
import signal, sys
engine, codes, asked = Engine(Setup(8), 1), secrets_of(Setup(8))[:9], threading.Event()

def build():
    asked.set()
    while not engine._workspace.fill():
        pass

sys.setswitchinterval(100)
threading.Thread(target=build).start()
asked.wait()
if os.fork() == 0:
    signal.alarm(100)
    print(engine.best(codes, Token())[1], flush=True)
    os._exit(0)
os.wait()
print(engine.best(codes, Token())[1])
"""
    child, parent = output_of(program)
    assert child == parent


def test_an_unknown_kernel_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("MASTERMIND_KERNEL", "mmx")
    with pytest.raises(SetupError, match=r"'mmx'.*portable"):
        kernel_name()
