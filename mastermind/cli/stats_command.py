"""`mastermind stats`"""

from argparse import Namespace
from contextlib import closing
from datetime import date
from typing import Any

from ..play.run import Standings
from ..registry import MODES
from ..rules.errors import MastermindError
from ..rules.setup import on_classic_board
from ..storage import DataError, Store, data_folder
from ..storage.rivalries import HeadToHead, Rivalries
from ..storage.stats import Record, Stats, gather
from .json_output import print_json, setup_json


def run(arguments: Namespace) -> int:
    try:
        with closing(Store(data_folder(), MODES, inspecting=True)) as store:
            stats = gather(store, date.today())
            arcade = {mode: store.standings(mode) for mode in MODES.runs}
            rivalries = store.rivalries()
    except DataError as error:
        raise MastermindError(str(error)) from None
    if arguments.json:
        tables = {mode: _standings_json(standings) for mode, standings in arcade.items()}
        print_json(_stats_json(stats) | {"arcade": tables, "matches": _matches_json(rivalries)})
    else:
        from .stats_report import print_stats

        print_stats(stats, rivalries, arcade)
    return 0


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
