"""What grows as a player goes on: the rating, the stars, the calendar and the course."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from ..oracle.course import Course, CoursePuzzle
from ..play import modes, rating
from ..play.match import (
    DAILY_PUZZLE_TICKET,
    DAILY_TICKET,
    IN_COURSE,
    MOST_STARS,
    PUZZLE_TICKET,
    Match,
    most_stars_of_win,
    stars_for,
)
from ..play.rating import RatedGame, RatedPuzzle
from . import results, saves
from .database import Database
from .fields import UNREADABLE, string
from .results import CostedGame, Costs

_RATED, _PLOTTED = 150, 100  # the rating has forgotten its start by the first that is plotted


class Rated(NamedTuple):
    """The latest games and puzzles that the rating goes by, the oldest first."""

    played: list[CostedGame | RatedPuzzle]

    @property
    def games(self) -> list[CostedGame]:
        return [each for each in self.played if isinstance(each, CostedGame)]

    @property
    def uncounted(self) -> list[CostedGame]:
        """Older releases stored no loss, nor does a game that was left before its review ended."""
        return [game for game in self.games if game.loss is None]

    def with_costs(self, counted: Mapping[int, Costs]) -> "Rated":
        played = [
            each._replace(loss=counted[each.id].loss)
            if isinstance(each, CostedGame) and each.id in counted
            else each
            for each in self.played
        ]
        return Rated(played)

    @property
    def proven(self) -> list[RatedGame | RatedPuzzle]:
        proven: list[RatedGame | RatedPuzzle] = []
        for each in self.played:
            if isinstance(each, RatedPuzzle):
                proven.append(each)
            elif each.loss and each.loss.exact:
                proven.append(RatedGame(each.loss.guesses, len(each.position.turns)))
        return proven

    @property
    def curve(self) -> list[int]:
        return rating.curve(self.proven)[-_PLOTTED:]


def read_rated(database: Database, registry: modes.Registry) -> Rated:
    """Games and puzzles fall into one order by their saves. A game against Devious is left out,
    as its stored loss goes by averages, which were not its aim."""
    rows = database.read(
        f"SELECT ticket, {results.COSTED_GAME} FROM results "
        "WHERE advised = 0 AND NOT gave_up AND won_in NOT BETWEEN 1 AND ? "
        "AND (loss IS NULL OR loss_exact) ORDER BY id DESC LIMIT ?",
        (rating.FEWEST_GUESSES - 1, _RATED),
    )
    saved = database.read(
        "SELECT ticket, id, mode FROM saves "
        "WHERE ticket IN (SELECT value FROM json_each(?)) ORDER BY id DESC",
        (json.dumps([str(row[0]) for row in rows]),),
    )
    places = {ticket: place for ticket, place, _ in saved}
    devious = {ticket for ticket, _, mode in saved if mode == modes.DEVIOUS.key}
    played: list[tuple[int, CostedGame | RatedPuzzle]] = [
        (places.get(ticket, 0), game)
        for ticket, *row in reversed(rows)
        if ticket not in devious and (game := results.read_costed_game(*row))
    ]
    puzzles: dict[str, tuple[int, RatedPuzzle]] = {}  # of a deal's versions, the first stays
    for place, *row in database.read(
        f"SELECT id, {saves.COLUMNS} FROM saves WHERE ticket BETWEEN :prefix AND :prefix || '~' "
        "ORDER BY id DESC LIMIT :count",
        {"prefix": PUZZLE_TICKET, "count": _RATED},
    ):
        if (slot := saves.read(row, registry)) and (puzzle := _rated_puzzle(slot.playthrough)):
            puzzles[slot.playthrough.ticket] = place, puzzle
    played += puzzles.values()
    return Rated([each for _, each in sorted(played, key=lambda pair: pair[0])][-_RATED:])


def _rated_puzzle(match: Match) -> RatedPuzzle | None:
    """A wrong answer counts at once, so that leaving the puzzle hides nothing."""
    if match.puzzle is None or match.replay:
        return None
    has_failed = match.puzzle.misses or match.board.game.gave_up
    is_rated = has_failed or match.solved_unaided
    return RatedPuzzle(match.puzzle.level, not has_failed) if is_rated else None


def read_stars(database: Database) -> Counter[int]:
    """The wins, by their stars. One whose loss is not known yet has the star that any win has."""
    wins: Counter[int] = Counter()
    for helped, guesses, loss, count in database.read(
        f"SELECT advised IS NOT 0, min(won_in, ?), round({results.sound('loss')}, 4), count(*) "
        "FROM results WHERE typeof(won_in) = 'integer' AND won_in > 0 GROUP BY 1, 2, 3",
        (MOST_STARS,),
    ):
        wins[1 if loss is None else stars_for(loss, most_stars_of_win(guesses, helped))] += count
    return wins


class Day(NamedTuple):
    """What was finished of a day."""

    won_in: int | None = None  # 0 if its code held
    helped: bool = False
    late: bool = False
    loss: float | None = None
    result: int | None = None  # its id
    puzzle_solved: bool | None = None

    @property
    def stars(self) -> int | None:
        """None while the code is not played, or its loss is not counted."""
        if self.won_in is None:
            return None
        most = most_stars_of_win(self.won_in, self.helped)
        if self.loss is None:
            return most if most <= 1 else None
        return stars_for(self.loss, most)

    def with_costs(self, counted: Mapping[int, Costs]) -> "Day":
        costs = None if self.result is None else counted.get(self.result)
        return self._replace(loss=costs.loss.guesses) if costs else self


def _dated_rows(
    database: Database, table: str, columns: str, prefix: str, first: date, last: date
) -> list[Any]:
    """Each begins with the day that its ticket names. A day's first row, which counts, is last."""
    return database.read(
        f"SELECT substr(ticket, length(:prefix) + 1) AS day, {columns} FROM {table} "
        "WHERE ticket BETWEEN :prefix || :first AND :prefix || :last "
        "AND day = date(day, '+0 days') ORDER BY +id DESC",
        {"prefix": prefix, "first": str(first), "last": str(last)},
    )


def read_daily_codes(database: Database, first: date, last: date) -> dict[date, Day]:
    """Without the days' puzzles."""
    columns = f"id, late IS 1, {results.sound('loss')}, {results.OUTCOME}"
    rows = _dated_rows(database, "results", columns, DAILY_TICKET, first, last)
    return {
        date.fromisoformat(day): Day(outcome.won_in, outcome.advised, bool(late), loss, key)
        for day, key, late, loss, *row in rows
        if (outcome := results.read_outcome(tuple(row)))
    }


def read_days(database: Database, first: date, last: date) -> dict[date, Day]:
    days = read_daily_codes(database, first, last)
    gave_up = "CASE WHEN json_valid(state) THEN json_extract(state, '$.games[0].gave_up') END"
    finished = "(SELECT * FROM saves WHERE finished)"
    for day, unsolved in _dated_rows(database, finished, gave_up, DAILY_PUZZLE_TICKET, first, last):
        when = date.fromisoformat(day)
        days[when] = days.get(when, Day())._replace(puzzle_solved=unsolved == 0)
    return dict(sorted(days.items()))


def read_course(database: Database) -> Course:
    solved = {}
    query = "SELECT number, unaided IS 1 FROM puzzles WHERE level = ?"
    for name, unaided in database.read(query, (IN_COURSE,)):
        with suppress(*UNREADABLE):
            solved[CoursePuzzle.named(string(name))] = bool(unaided)
    return Course(solved)
