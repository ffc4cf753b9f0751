"""How often a hint has a worded argument, and how long hints, `explain` and puzzles take.

Times are processor time.
"""

import argparse
import math
import random
import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from mastermind import Game, Position, Setup, explain, puzzle
from mastermind.engine.control import Token
from mastermind.oracle.deduction.hints import hint
from mastermind.oracle.deduction.notes import Notes
from mastermind.oracle.deduction.steps import Rule
from mastermind.oracle.deduction.wording import PANEL_COLUMNS, PANEL_LINES, Hint
from mastermind.oracle.puzzle_number import LEVELS
from mastermind.rules.setup import secrets_of
from mastermind.text.symbols import LETTER_SYMBOLS

_Result = TypeVar("_Result")


def timed(times: list[float], work: Callable[[], _Result]) -> _Result:
    begun = time.process_time()
    result = work()
    times.append(time.process_time() - begun)
    return result


def spread(times: list[float]) -> str:
    ordered = sorted(times)
    shares = (ordered[math.ceil(len(ordered) * share) - 1] for share in (0.5, 0.99, 1))
    return " / ".join(f"{seconds * 1e3:.1f}" for seconds in shares)


def positions(setup: Setup, number: int, fitting: bool) -> Iterator[Position]:
    """A seeded game of random guesses, which fit the replies or are any code at all."""
    game, dice = Game.start(setup, seed=f"game {number}"), random.Random(number)
    while True:
        game = game.play(dice.choice(game.position.codes if fitting else secrets_of(setup)))
        if game.won:
            return
        yield game.position
        if game.over:
            return


def hints_by_turn(setup: Setup, games: int, fitting: bool, times: list[float]) -> list[list[Hint]]:
    """The player takes every hint, so each turn's first one tells what that turn brought."""
    turns = []
    for number in range(games):
        notes = Notes()
        for position in positions(setup, number, fitting):
            turns.append([])
            while True:
                found = timed(times, partial(hint, position, *notes, LETTER_SYMBOLS, Token()))
                notes = found.written_in(notes, setup)
                if found.rule is Rule.NOTHING_NEW:
                    break
                turns[-1].append(found)
    return turns


def worded(hints: list[Hint]) -> str:
    share = sum(found.rule is not Rule.EXHAUSTIVE for found in hints) / len(hints)
    return f"{share:.1%} of {len(hints):,}"


def report_hints(setup: Setup, games: int, fitting: bool) -> None:
    times: list[float] = []
    turns = list(filter(None, hints_by_turn(setup, games, fitting, times)))
    told = [found for turn in turns for found in turn]
    crossing = [turn[0] for turn in turns if any(found.crosses for found in turn)]
    lines = Counter(len(textwrap.wrap(found.text, PANEL_COLUMNS)) for found in told)
    print(f"{setup}, {games:,} games of {'fitting' if fitting else 'any'} guesses")
    print(f"  worded first hints, on turns that bring a fact: {worded([t[0] for t in turns])}")
    print(f"  on turns that cross out a cell: {worded(crossing)}")
    print(f"  worded among all hints: {worded(told)}")
    print(
        f"  over {PANEL_LINES} lines: {sum(n for size, n in lines.items() if size > PANEL_LINES)}"
    )
    print(f"  a hint: {spread(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="classic ones")
    parser.add_argument("--puzzles", type=int, default=500, help="for each level")
    arguments = parser.parse_args()
    few, largest = max(arguments.games // 20, 1), Setup(10, pegs=5, rows=12)

    print("Times are the median / the 99th percentile / the longest, in ms.")
    report_hints(Setup(), arguments.games, fitting=True)
    report_hints(Setup(10, rows=12), few, fitting=False)
    report_hints(largest, few, fitting=False)

    times: list[float] = []
    for number in range(few):
        for position in positions(largest, number, fitting=False):
            timed(times, partial(explain, position))
    print(f"explain, {len(times)} positions of {largest}: {spread(times)}", flush=True)

    for level in LEVELS:
        times = []
        for seed in range(arguments.puzzles):
            timed(times, partial(puzzle, level, seed=str(seed)))
        print(f"a puzzle of level {level}: {spread(times)}", flush=True)


if __name__ == "__main__":
    main()
