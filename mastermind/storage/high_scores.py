"""Reads the finished runs."""

from contextlib import suppress
from datetime import date

from ..play.run import TABLE_SIZE, HighScore, Kind, Standings, are_initials
from .database import Database
from .fields import UNREADABLE, expect, string, whole

_FINISHED = "FROM runs WHERE kind = ? AND state IS NULL"


def read_standings(database: Database, kind: Kind) -> Standings:
    rows = database.read(
        f"SELECT key, initials, score, solved, day {_FINISHED} AND score > 0 AND NOT replay "
        "ORDER BY score DESC, id LIMIT ?",
        (kind, 5 * TABLE_SIZE),  # some may be unreadable
    )
    best = [entry for row in rows if (entry := _high_score(*row))]
    runs = sum(count for (count,) in database.read(f"SELECT count(*) {_FINISHED}", (kind,)))
    return Standings(runs, tuple(best[:TABLE_SIZE]))


def _high_score(key: str, initials: str, score: int, solved: int, day: str) -> HighScore | None:
    with suppress(*UNREADABLE):
        expect(are_initials(string(initials)) and 0 <= whole(solved) <= whole(score) < 1 << 31)
        return HighScore(string(key), initials, score, solved, date.fromisoformat(day))
    return None
