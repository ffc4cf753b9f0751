"""The player's record, for people."""

from itertools import zip_longest

from ..play.run import Kind, Standings
from ..storage.stats import Stats
from ..text import commands as text
from ..text import score_table
from .printing import number, print_table, say

_BAR_WIDTH = 30


def print_stats(stats: Stats, arcade: dict[Kind, Standings]) -> None:
    if stats.overall.played:
        _print_summary(stats)
        _print_setups(stats)
        _print_wins(stats)
    elif not any(standings.runs for standings in arcade.values()):
        say(text.NO_GAMES())
    for kind, standings in arcade.items():
        _print_standings(kind, standings)


def _print_summary(stats: Stats) -> None:
    say(text.PLAYED_AND_WON(stats.overall.played, won=stats.overall.won))
    if stats.daily.played:
        say(text.DAILY_STREAK(stats.daily.streak, best=stats.daily.best_streak))
    print()


def _print_setups(stats: Stats) -> None:
    figures = (text.PLAYED, text.WON, text.GUESSES_PER_WIN, text.STREAK, text.BEST_STREAK)
    print_table(
        [text.SETUP(), text.ORACLE(), *(f">{heading()}" for heading in figures)],
        [
            [
                setup,
                text.ORACLE_OPENED() if advised else "",
                record.played,
                record.won,
                number(record.average, ".2f"),
                record.streak,
                record.best_streak,
            ]
            for (setup, advised), record in stats.by_setup.items()
        ],
    )


def _print_wins(stats: Stats) -> None:
    alone, advised = (stats.by_advice[key].guesses for key in (False, True))
    most = max(*alone, *advised, 1)
    print_table(
        [f">{text.WON_IN()}", text.WITHOUT_ORACLE(), text.WITH_ORACLE()],
        [
            [row, *(f"{'#' * -(-wins * _BAR_WIDTH // most)} {wins}".strip() for wins in pair)]
            for row, pair in enumerate(zip_longest(alone, advised, fillvalue=0), 1)
        ],
    )


def _print_standings(kind: Kind, standings: Standings) -> None:
    if standings.runs:
        print(text.RUNS_OF[kind](standings.runs))
    if standings.best:
        figures = (f">{score_table.SCORE()}", f">{score_table.SOLVED[kind]()}")
        print_table(
            [f">{score_table.PLACE()}", score_table.NAME(), *figures, score_table.DATE()],
            [
                [place, entry.initials, f"{entry.score:,}", entry.solved, entry.day]
                for place, entry in enumerate(standings.best, 1)
            ],
        )
