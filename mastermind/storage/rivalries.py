"""The table of finished matches, and the record that it gives between each pair of rivals."""

import sqlite3
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from ..play.match import Match
from ..play.modes import Option
from ..play.plan import NO_NAMES, ROUND_CHOICES, Names, Plan
from ..play.players import Level
from ..rules.setup import MAX_ROWS
from .database import Database
from .fields import UNREADABLE, expect
from .records import read_names

MOST_POINTS = max(ROUND_CHOICES) // 2 * (MAX_ROWS + 1)


class HeadToHead(NamedTuple):
    """As you see it, or the first of two players."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return sum(self)

    def from_the_other_side(self) -> "HeadToHead":
        return HeadToHead(self.lost, self.won, self.drawn)


class Rivalries(NamedTuple):
    opponents: dict[Level, HeadToHead]  # every level
    pairs: dict[Names, HeadToHead]  # the latest first, as they were last spelled and seated

    def between(self, names: Names) -> HeadToHead:
        """Whoever sat where, and whatever the case of their letters."""
        for pair, tally in self.pairs.items():
            if _folded(pair) == _folded(names):
                return tally
            if _folded(pair) == _folded(names)[::-1]:
                return tally.from_the_other_side()
        return HeadToHead()

    def of(self, plan: Plan) -> HeadToHead:
        if Option.LEVEL in plan.mode.options:
            return self.opponents[plan.level]
        return self.between(plan.names)


def write_match_result(link: sqlite3.Connection, match: Match) -> None:
    plan = match.plan
    if match.decided:
        level = plan.level.value if Option.LEVEL in plan.mode.options else ""
        link.execute(
            "INSERT OR IGNORE INTO match_results VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (match.ticket, level, *plan.names, *match.points().values()),
        )


def read_rivalries(database: Database) -> Rivalries:
    rows = database.read(
        "SELECT level, one, two, (points_one > points_two) - (points_one < points_two) AS lead, "
        "count(*) FROM match_results WHERE points_one BETWEEN 1 AND :most "
        "AND points_two BETWEEN 1 AND :most GROUP BY level, one, two, lead ORDER BY max(id) DESC",
        {"most": MOST_POINTS},
    )
    against: dict[Level, Counter[int]] = {level: Counter() for level in Level}
    pairs: dict[frozenset[str], tuple[Names, Counter[int]]] = {}
    for level, one, two, lead, count in rows:
        with suppress(*UNREADABLE):
            names = read_names([one, two])
            if level == "":
                seated, leads = pairs.setdefault(frozenset(_folded(names)), (names, Counter()))
                leads[lead if _folded(seated) == _folded(names) else -lead] += count
            else:
                expect(names == NO_NAMES)
                against[Level(level)][lead] += count
    return Rivalries(
        {level: _tally(leads) for level, leads in against.items()},
        {names: _tally(leads) for names, leads in pairs.values()},
    )


def _folded(names: Names) -> Names:
    return names[0].casefold(), names[1].casefold()


def _tally(leads: Counter[int]) -> HeadToHead:
    return HeadToHead(leads[1], leads[-1], leads[0])
