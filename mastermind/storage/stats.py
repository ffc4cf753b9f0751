"""The player's record, worked out from the stored results."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from ..rules.setup import CLASSIC, MAX_ROWS, Setup, on_classic_board
from .store import Store

_DAYS_AT_ONCE = 32


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    # Wins, by the row on which they came: ten rows, or up to the last that was won.
    guesses: tuple[int, ...] = (0,) * CLASSIC.rows

    @property
    def average(self) -> float | None:
        """Guesses per win."""
        total = sum(row * wins for row, wins in enumerate(self.guesses, 1))
        return total / self.won if self.won else None


class DailyRecord(NamedTuple):
    played: int
    won: int
    streak: int  # days won in a row, each on its day, up to today or yesterday
    best_streak: int


class Stats(NamedTuple):
    overall: Record
    by_advice: dict[bool, Record]  # by whether the Oracle was opened
    by_setup: dict[tuple[Setup, bool], Record]  # the classic board's first
    daily: DailyRecord


def _record(outcomes: bytearray) -> Record:
    """From each game's winning row, or 0 for a loss."""
    streaks = list(map(len, outcomes.split(b"\0")))
    later = (row for row in range(CLASSIC.rows + 1, MAX_ROWS + 1) if row in outcomes)
    guesses = tuple(map(outcomes.count, range(1, max(later, default=CLASSIC.rows) + 1)))
    return Record(len(outcomes), sum(guesses), streaks[-1], max(streaks), guesses)


def daily_record(store: Store, today: date) -> DailyRecord:
    codes = store.daily_codes()
    outcomes = {day: code.won_in for day, code in codes.items() if not code.late}
    one_day = timedelta(1)
    streaks: dict[date, int] = {}
    for day in sorted(outcomes):
        streaks[day] = streaks.get(day - one_day, 0) + 1 if outcomes[day] else 0
    current = streaks.get(today, streaks.get(today - one_day, 0))
    best = max(streaks.values(), default=0)
    return DailyRecord(len(codes), sum(bool(code.won_in) for code in codes.values()), current, best)


def daily_streak(store: Store, day: date) -> int:
    """As it stood on that day. It reads little more than the streak, however long the record."""
    last = day.toordinal() - (not store.daily_outcomes(day, day))  # its own may still be played
    streak = 0
    while ordinals := range(last - streak, 0, -1)[:_DAYS_AT_ONCE]:
        days = list(map(date.fromordinal, ordinals))
        won = list(takewhile(store.daily_outcomes(days[-1], days[0]).get, map(str, days)))
        streak += len(won)
        if len(won) < len(days):
            break
    return streak


def gather(store: Store, today: date) -> Stats:
    games, outcomes = store.outcomes()
    overall, by_advice = bytearray(), (bytearray(), bytearray())
    by_setup: dict[tuple[Setup, bool], bytearray] = defaultdict(bytearray)
    tallies = {
        key: (won_in, by_advice[advised], by_setup[setup, advised])
        for key, (setup, advised, won_in) in outcomes.items()
    }
    for won_in, of_advice, of_setup in filter(None, map(tallies.get, games)):
        overall.append(won_in)
        of_advice.append(won_in)
        of_setup.append(won_in)
    return Stats(
        _record(overall),
        {advised: _record(by_advice[advised]) for advised in (False, True)},
        {key: _record(by_setup[key]) for key in sorted(by_setup, key=lambda key: _order(*key))},
        daily_record(store, today),
    )


def _order(setup: Setup, advised: bool) -> tuple[int, ...]:
    board = (not on_classic_board(setup), setup.pegs, setup.rows)
    return (*board, setup.colors, setup.duplicates, not setup.strict, advised)
