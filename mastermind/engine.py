"""The one door to the compiled engine: picks a kernel, keeps the tables, and runs the threads."""

import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from . import _core
from .control import StoppedError, Token
from .errors import SetupError
from .rules import PEGS, Code, Setup

MAX_THREADS = 256
_BACKGROUND_NICENESS = 10
_POLL_SECONDS = 0.005
_CODES_WORTH_THREADS = 100

_Result = TypeVar("_Result")


class GuessClass(NamedTuple):
    """The alphabetically first of some guesses that are equivalent on a set of codes."""

    guess: Code
    could_win: bool
    squares: int  # the sum of its squared part sizes: lower rules out more
    largest_part: int
    size: int


def in_rank_order(classes: list[GuessClass], totals: dict[Code, int]) -> list[GuessClass]:
    """The classes that have a total: by it, then could win, more ruled out, and the alphabet."""
    return sorted(
        (found for found in classes if found.guess in totals),
        key=lambda found: (totals[found.guess], not found.could_win, found.squares, found.guess),
    )


def kernel_name() -> str:
    usable = _core.kernels()
    name = os.environ.get("MASTERMIND_KERNEL", "").strip().lower() or usable[0]
    if name not in usable:
        raise SetupError(
            f"MASTERMIND_KERNEL names {name!r}, but this processor runs only {', '.join(usable)}"
        )
    return name


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_THREADS)


def _give_way() -> None:
    """Lowers this thread's priority, so drawing stays smooth. Only Linux has one per thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_BACKGROUND_NICENESS)


class Engine:
    """Searches sets of one setup's codes. What one search proves speeds up the next."""

    def __init__(
        self, setup: Setup, threads: int | None = None, result_bytes: int | None = None
    ) -> None:
        if threads is not None and not 1 <= threads <= MAX_THREADS:
            raise SetupError(f"a search takes 1 to {MAX_THREADS} threads, not {threads}")
        self.threads = threads or core_count()
        self.nodes = 0
        if result_bytes is None:
            # The sets worth storing grow about as the cube of the guesses: 64 MB at 10 colors.
            guesses = math.perm(setup.colors, PEGS) if setup.strict else setup.colors**PEGS
            result_bytes = max(guesses**3 // 15_625, 1 << 18)
        self._tables = _core.Tables(setup.colors, setup.strict, kernel_name(), result_bytes)

    def survey(self, codes: Sequence[Code]) -> list[GuessClass]:
        """The guesses that can win or split the codes, one per class, in alphabetical order."""
        return list(map(GuessClass._make, _core.CodeSet(self._tables, codes).survey()))

    def first_equivalents(self, codes: Sequence[Code], guesses: Iterable[Code]) -> list[Code]:
        return _core.CodeSet(self._tables, codes).first_equivalents(guesses)

    def rank(
        self, codes: Sequence[Code], guesses: Sequence[Code], keep: int, token: Token
    ) -> dict[Code, int]:
        """The exact totals of the best `keep` guesses, and of those that tie with the last."""
        self._fill_table(token)
        threads = self.threads if len(codes) >= _CODES_WORTH_THREADS else 1
        return self._run(codes, lambda search: search.rank(guesses, keep), threads, token)

    def best(
        self, codes: Sequence[Code], token: Token, known: dict[Code, int] | None = None
    ) -> tuple[Code, int]:
        """The best guess and its total. `known` has the best classes' totals, if any are known."""
        if len(codes) <= 2:
            return min(codes), 2 * len(codes) - 1
        classes = self.survey(codes)
        totals = known or self.rank(codes, [found.guess for found in classes], 1, token)
        guess = in_rank_order(classes, totals)[0].guess
        return guess, totals[guess]

    def safest(
        self, codes: Sequence[Code], guesses: Sequence[Code], rows: int, token: Token
    ) -> tuple[Code, int]:
        """The first of the guesses that finds most codes within 1 to 3 rows, and how many."""
        if rows == 3:
            self._fill_table(token)
        return self._run(codes, lambda search: search.safest(guesses, rows), 1, token)

    def _fill_table(self, token: Token) -> None:
        token.check()
        while not self._tables.fill():
            token.check()

    def _run(
        self,
        codes: Sequence[Code],
        lead: Callable[[_core.Search], _Result | None],
        threads: int,
        token: Token,
    ) -> _Result:
        """The calling thread only watches, so it stays free for the token and for Ctrl-C."""
        search = _core.Search(_core.CodeSet(self._tables, codes), threads)
        results: list[_Result | None] = []
        errors: list[Exception] = []

        def work(leads: bool) -> None:
            try:
                if token.background:
                    _give_way()
                if leads:
                    results.append(lead(search))
                else:
                    search.help()
            except Exception as error:
                errors.append(error)
                search.cancel()

        team = [
            threading.Thread(target=work, args=(n == 0,), name="search") for n in range(threads)
        ]
        try:
            for thread in team:
                thread.start()
            team[0].join(_POLL_SECONDS)
            while team[0].is_alive():
                token.check()
                token.report(search.progress)
                team[0].join(_POLL_SECONDS)
        finally:
            search.cancel()
            for thread in team:
                if thread.is_alive():
                    thread.join()
            self.nodes += search.nodes
        if errors:
            raise errors[0]
        if results[0] is None:
            raise StoppedError
        return results[0]


@lru_cache(maxsize=1)
def _shared_engine(colors: int, strict: bool, _kernel: str) -> Engine:
    return Engine(Setup(colors, strict=strict))


def engine_for(setup: Setup) -> Engine:
    """The process's engine. Only one setup's tables stay in memory. Games with and without
    duplicates have the same legal guesses, so they share theirs."""
    return _shared_engine(setup.colors, setup.strict, kernel_name())
