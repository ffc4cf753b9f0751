"""`mastermind stats`"""

from argparse import Namespace
from contextlib import closing, suppress
from datetime import date
from typing import Any

from ..engine.control import StoppedError, Token
from ..oracle.course import CHAPTERS, LENGTH, Course, CoursePuzzle
from ..play.rating import RatedGame
from ..play.run import Standings
from ..registry import MODES
from ..rules.errors import MastermindError
from ..rules.setup import on_classic_board
from ..storage import Costs, DataError, Store, data_folder
from ..storage.progress import Day, Rated
from ..storage.rivalries import HeadToHead, Rivalries
from ..storage.stats import Record, Stats, gather
from .json_output import print_json, setup_json

_SECONDS_TO_COUNT = 3.0


def run(arguments: Namespace) -> int:
    try:
        with closing(Store(data_folder(), MODES, inspecting=True)) as store:
            stats = gather(store, date.today())
            arcade = {mode: store.standings(mode) for mode in MODES.runs}
            rivalries = store.rivalries()
            rated, course, days = store.rated(), store.course(), store.days()
    except DataError as error:
        raise MastermindError(str(error)) from None
    counted = _missing_costs(rated)
    rated = rated.with_costs(counted)
    if arguments.json:
        tables = {mode: _standings_json(standings) for mode, standings in arcade.items()}
        records = {"arcade": tables, "matches": _matches_json(rivalries)}
        progress = {
            "rating": _rating_json(rated),
            "course": _course_json(course),
            "calendar": {
                "days": [_day_json(day, each.with_costs(counted)) for day, each in days.items()]
            },
        }
        print_json(_stats_json(stats) | records | progress)
    else:
        from .stats_report import print_stats

        print_stats(stats, rivalries, arcade, rated, course)
    return 0


def _missing_costs(rated: Rated) -> dict[int, Costs]:
    """They are not stored, as this command never writes."""
    if not rated.uncounted:
        return {}
    from ..storage.recount import count_costs, worth_counting  # the engine is slow to load

    counted: dict[int, Costs] = {}
    token = Token().within(_SECONDS_TO_COUNT)
    with suppress(StoppedError):
        for found in count_costs(worth_counting(rated), _SECONDS_TO_COUNT, token):
            counted = found
    return counted


def _rating_json(rated: Rated) -> dict[str, Any]:
    curve, proven = rated.curve, rated.proven
    games = sum(isinstance(each, RatedGame) for each in proven)
    return {
        "value": curve[-1] if curve else None,
        "curve": curve,
        "games": games,
        "puzzles": len(proven) - games,
        "uncounted": len(rated.games) - games,
    }


def _course_json(course: Course) -> dict[str, Any]:
    chapters = [
        {
            "rule": chapter.rule,
            "puzzles": chapter.length,
            "solved": course.solved_in(index),
            "open": course.is_open(CoursePuzzle(index, 0)),
            "passed": course.has_passed(index),
            "tested_out": course.tested_out_of(index),
        }
        for index, chapter in enumerate(CHAPTERS)
    ]
    return {"puzzles": LENGTH, "solved": course.solved_in_all, "chapters": chapters}


def _day_json(day: date, record: Day) -> dict[str, Any]:
    is_played = record.won_in is not None
    return {
        "date": day.isoformat(),
        "won": bool(record.won_in) if is_played else None,
        "guesses": record.won_in or None,
        "stars": record.stars,
        "late": record.late,
        "puzzle_solved": record.puzzle_solved,
    }


def _stats_json(stats: Stats) -> dict[str, Any]:
    def listed(classic_board: bool) -> list[dict[str, Any]]:
        return [
            setup_json(setup) | {"oracle": advised} | _record_json(record)
            for (setup, advised), record in stats.by_setup.items()
            if on_classic_board(setup) == classic_board
        ]

    return _record_json(stats.overall) | {
        "without_oracle": _record_json(stats.by_advice[False]),
        "with_oracle": _record_json(stats.by_advice[True]),
        "setups": listed(classic_board=True),
        "boards": listed(classic_board=False),
        "daily": {
            "played": stats.daily.played,
            "won": stats.daily.won,
            "streak": stats.daily.streak,
            "best_streak": stats.daily.best_streak,
        },
    }


def _record_json(record: Record) -> dict[str, Any]:
    return {
        "played": record.played,
        "won": record.won,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "guesses": list(record.guesses),
        "average": record.average,
    }


def _matches_json(rivalries: Rivalries) -> dict[str, Any]:
    def counts(tally: HeadToHead) -> dict[str, int]:
        return {"won": tally.won, "lost": tally.lost, "drawn": tally.drawn}

    return {
        "opponents": {level: counts(tally) for level, tally in rivalries.opponents.items()},
        "pairs": [{"names": names} | counts(tally) for names, tally in rivalries.pairs.items()],
    }


def _standings_json(standings: Standings) -> dict[str, Any]:
    best = [
        {
            "initials": entry.initials,
            "score": entry.score,
            "solved": entry.solved,
            "date": entry.day.isoformat(),
            "helped": entry.helped,
            "earlier_rules": entry.earlier_rules,
        }
        for entry in standings.best
    ]
    return {"runs": standings.runs, "best": best}
