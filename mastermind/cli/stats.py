"""`mastermind stats`"""

from argparse import Namespace
from contextlib import closing
from dataclasses import asdict
from datetime import date
from typing import Any

from ..errors import MastermindError
from ..frozen import fields_of
from ..stats import Record, Stats, gather
from ..storage import DataError, Store, data_folder
from ..wording import counted
from .output import number, print_json, print_table

_BAR_WIDTH = 30


def run(arguments: Namespace) -> int:
    try:
        with closing(Store(data_folder(), inspecting=True)) as store:
            stats = gather(store, date.today())
    except DataError as error:
        raise MastermindError(str(error)) from None
    if arguments.json:
        print_json(_as_json(stats))
    elif stats.overall.played:
        _print_stats(stats)
    else:
        print("No finished games yet. Run `mastermind` to play one.")
    return 0


def _as_json(stats: Stats) -> dict[str, Any]:
    def fields(record: Record) -> dict[str, Any]:
        return asdict(record) | {"average": record.average}

    return fields(stats.overall) | {
        "without_oracle": fields(stats.by_advice[False]),
        "with_oracle": fields(stats.by_advice[True]),
        "setups": [
            fields_of(setup) | {"oracle": advised} | fields(record)
            for (setup, advised), record in stats.by_setup.items()
        ],
        "daily": asdict(stats.daily),
    }


def _print_stats(stats: Stats) -> None:
    overall, daily = stats.overall, stats.daily
    print(f"{counted(overall.played, 'game')} played, {overall.won:,} won.")
    if daily.played:
        print(f"Daily streak: {counted(daily.streak, 'day')}, at best {daily.best_streak}.")
    print_table(
        ["Setup", "Oracle", ">Played", ">Won", ">Average", ">Streak", ">Best streak"],
        [
            [
                setup,
                "opened" if advised else "",
                record.played,
                record.won,
                number(record.average, ".2f"),
                record.streak,
                record.best_streak,
            ]
            for (setup, advised), record in stats.by_setup.items()
        ],
    )
    alone, advised = (stats.by_advice[key].guesses for key in (False, True))
    most = max(*alone, *advised, 1)
    print_table(
        [">Won in", "Without the Oracle", "With the Oracle"],
        [
            [row, *(f"{'#' * -(-wins * _BAR_WIDTH // most)} {wins}".strip() for wins in pair)]
            for row, pair in enumerate(zip(alone, advised, strict=True), 1)
        ],
    )
