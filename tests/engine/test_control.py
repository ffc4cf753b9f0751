"""Threads, cancelling, deadlines, progress, and arguments that must not crash."""

import random
import threading
import time
from contextlib import suppress

import pytest

from mastermind import Setup, SetupError, _core
from mastermind.control import StoppedError, Token
from mastermind.engine import Engine, kernel_name
from mastermind.rules import secrets_of


def search_threads():
    return [thread for thread in threading.enumerate() if thread.name == "search"]


def test_a_search_reports_progress_frees_the_gil_and_can_be_cancelled():
    reports = []

    def on_progress(share):
        reports.append(share)  # Python code, which runs only while the search holds no GIL
        if len(reports) == 20:
            token.cancel()

    token = Token(on_progress)
    with pytest.raises(StoppedError):
        Engine(Setup(10)).best(secrets_of(Setup(10)), token)
    assert len(reports) == 20
    assert not search_threads()


def test_progress_rises():
    reports, codes = [], secrets_of(Setup(8))
    Engine(Setup(8), 1).rank(codes, ["AABB", "AABC", "ABCD"], 3, Token(reports.append))
    assert reports == sorted(reports)
    assert reports[0] < reports[-1] <= 1


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_a_deadline_stops_the_search(seconds):
    with pytest.raises(StoppedError):
        Engine(Setup(10)).best(secrets_of(Setup(10)), Token().within(seconds))
    assert not search_threads()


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


@pytest.mark.parametrize(("threads", "result_bytes"), [(2, None), (5, None), (4, 4096)])
def test_searches_cancelled_at_random_still_end_in_the_right_totals(threads, result_bytes):
    chance, stops = random.Random(threads), 0
    for setup, total in [(Setup(7), 11228), (Setup(9, strict=True), 14914)] * 2:
        engine = Engine(setup, threads, result_bytes)
        for _ in range(12):
            search = _core.Search(_core.CodeSet(engine._tables, secrets_of(setup)), threads)
            engine._fill_table(Token())
            team = [threading.Thread(target=search.help) for _ in range(threads - 1)]
            team.append(threading.Timer(chance.uniform(0, 0.004), search.cancel))
            for thread in team:
                thread.start()
            totals = search.rank(["ABCD"] if setup.strict else ["AABC", "ABCD"], 1)
            for thread in team:
                thread.join()
            stops += totals is None
            assert totals is None or min(totals.values()) == total
        assert engine.best(secrets_of(setup), Token())[1] == total
    assert stops > 0


def test_searches_may_share_one_engine():
    engine, totals = Engine(Setup(7), 2), []

    def solve(delay):
        time.sleep(delay)
        with suppress(StoppedError):
            engine.best(secrets_of(Setup(7)), Token().within(delay))
        totals.append(engine.best(secrets_of(Setup(7)), Token())[1])

    callers = [threading.Thread(target=solve, args=(n / 200,)) for n in range(3)]
    for caller in callers:
        caller.start()
    for caller in callers:
        caller.join()
    assert totals == [11228] * 3


def test_an_unknown_kernel_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("MASTERMIND_KERNEL", "mmx")
    with pytest.raises(SetupError, match=r"'mmx'.*portable"):
        kernel_name()


def _tables(strict=False):
    return _core.Tables(6, strict, "portable", 0)


def _search():
    return _core.Search(_core.CodeSet(_tables(), ["AAAA", "ABCD"]), 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: _core.Tables(3, False, "portable", 0),
        lambda: _core.Tables(11, False, "portable", 0),
        lambda: _core.Tables(6, False, "mmx", 0),
        lambda: _core.CodeSet(None, ["AAAA"]),
        lambda: _core.CodeSet(_tables(), []),
        lambda: _core.CodeSet(_tables(strict=True), ["AAAA"]),
        *(
            lambda code=code: _core.CodeSet(_tables(), [code])
            for code in ("AAAG", "AAA", "AAAAA", "aaaa", "AAA\U0001f52e", None, 7)
        ),
        lambda: _tables().reply("AAAA", "AAAA"),
        lambda: _search().rank(["AAAA"], 1),
        lambda: _search().rank(["AAAA"], 0),
        lambda: _search().rank(["AAAA"], 99),
        lambda: _search().safest(["AAAA"], 3),
        lambda: _search().safest(["AAAA"], 4),
        lambda: _search().safest([], 1),
    ],
)
def test_the_compiled_engine_checks_its_arguments(call):
    with pytest.raises((ValueError, TypeError)):
        call()
