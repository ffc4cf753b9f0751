"""The player's record, for people."""

from itertools import zip_longest

from ..oracle.course import LENGTH, Course
from ..play.run import HighScore, Standings
from ..storage.progress import Rated
from ..storage.rivalries import HeadToHead, Rivalries
from ..storage.stats import Stats
from ..text import commands as text
from ..text import score_table
from ..text.window.mode_names import LEVELS, MODES, SIDES
from ..text.window.opponents import CHARACTERS
from .printing import number, print_table, say

_BAR_WIDTH = 30


def print_stats(
    stats: Stats, rivalries: Rivalries, arcade: dict[str, Standings], rated: Rated, course: Course
) -> None:
    matches = _matches(rivalries)
    if curve := rated.curve:
        say(text.RATING(rating=curve[-1]))
    if course.solved_in_all:
        say(text.COURSE(solved=course.solved_in_all, puzzles=LENGTH))
    if stats.overall.played:
        _print_summary(stats)
        _print_setups(stats)
        _print_wins(stats)
    elif not (matches or any(standings.runs for standings in arcade.values())):
        say(text.NO_GAMES())
    _print_matches(matches)
    for mode, standings in arcade.items():
        _print_standings(mode, standings)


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


def _matches(rivalries: Rivalries) -> list[tuple[str, HeadToHead]]:
    """Each as its first side sees it."""
    against = (
        (text.AGAINST(name=CHARACTERS[level].name(), level=LEVELS[level]()), tally)
        for level, tally in rivalries.opponents.items()
    )
    between = (
        (text.BETWEEN(one=one or SIDES["one"](), two=two or SIDES["two"]()), tally)
        for (one, two), tally in rivalries.pairs.items()
    )
    return [(rivals, tally) for rivals, tally in (*against, *between) if tally.played]


def _print_matches(matches: list[tuple[str, HeadToHead]]) -> None:
    if matches:
        print(text.MATCHES(sum(tally.played for _, tally in matches)))
        print_table(
            [text.RIVALS(), *(f">{heading()}" for heading in (text.WON, text.LOST, text.DRAWN))],
            [[rivals, *tally] for rivals, tally in matches],
        )


def _print_standings(mode: str, standings: Standings) -> None:
    if standings.runs:
        print(text.RUNS_OF(standings.runs, title=MODES[mode].title()))
    if standings.best:
        figures = (f">{score_table.SCORE()}", f">{MODES[mode].tally()}")
        print_table(
            [f">{score_table.PLACE()}", score_table.NAME(), *figures, score_table.DATE()],
            [
                [place, _signature(entry), f"{entry.score:,}", entry.solved, entry.day]
                for place, entry in enumerate(standings.best, 1)
            ],
        )


def _signature(entry: HighScore) -> str:
    if entry.earlier_rules:
        return text.EARLIER_RULES(initials=entry.initials)
    return text.HELPED(initials=entry.initials) if entry.helped else entry.initials
