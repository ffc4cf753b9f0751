"""The player's record, worked out from the stored results."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from .rules import ALL_SETUPS, ROWS, Setup
from .storage import Store


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    guesses: tuple[int, ...] = (0,) * ROWS  # wins, by the row on which they came

    @property
    def average(self) -> float | None:
        """Guesses per win."""
        total = sum(row * wins for row, wins in enumerate(self.guesses, 1))
        return total / self.won if self.won else None


@dataclass(frozen=True)
class DailyRecord:
    played: int
    won: int
    streak: int  # days won in a row, up to today or yesterday
    best_streak: int


@dataclass(frozen=True)
class Stats:
    overall: Record
    by_advice: dict[bool, Record]  # by whether the Oracle was opened
    by_setup: dict[tuple[Setup, bool], Record]
    daily: DailyRecord


def _record(outcomes: bytearray) -> Record:
    """From each game's winning row, or 0 for a loss."""
    streaks = list(map(len, outcomes.split(b"\0")))
    guesses = tuple(outcomes.count(row) for row in range(1, ROWS + 1))
    return Record(len(outcomes), sum(guesses), streaks[-1], max(streaks), guesses)


def daily_record(store: Store, today: date) -> DailyRecord:
    outcomes = {date.fromisoformat(day): won for day, won in store.daily_outcomes().items()}
    one_day = timedelta(1)
    streaks: dict[date, int] = {}
    for day in sorted(outcomes):
        streaks[day] = streaks.get(day - one_day, 0) + 1 if outcomes[day] else 0
    current = streaks.get(today, streaks.get(today - one_day, 0))
    best = max(streaks.values(), default=0)
    return DailyRecord(len(outcomes), sum(outcomes.values()), current, best)


def gather(store: Store, today: date) -> Stats:
    overall, by_advice = bytearray(), (bytearray(), bytearray())
    by_setup: dict[int, tuple[bytearray, bytearray]] = defaultdict(
        lambda: (bytearray(), bytearray())
    )
    for setup, advised, won_in in store.outcomes():
        overall.append(won_in)
        by_advice[advised].append(won_in)
        by_setup[setup][advised].append(won_in)
    return Stats(
        _record(overall),
        {advised: _record(by_advice[advised]) for advised in (False, True)},
        {
            (ALL_SETUPS[setup], advised): _record(by_setup[setup][advised])
            for setup in sorted(by_setup)
            for advised in (False, True)
            if by_setup[setup][advised]
        },
        daily_record(store, today),
    )
