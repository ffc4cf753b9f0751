"""How long a player waits for the Oracle. Name the parts to run, or none for all of them."""

import argparse
import math
import random
import resource
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from mastermind import Game, Position, Setup, advise, review
from mastermind.engine.control import DEFAULT_TIME_LIMIT, StoppedError, Token
from mastermind.engine.engine import Engine, engine_for, forget_engine
from mastermind.oracle import book
from mastermind.oracle.advice import appraise, consult
from mastermind.oracle.book import standard_form
from mastermind.oracle.book_builder import second_turns
from mastermind.rules.codes import Turn, reply_to
from mastermind.rules.position import split
from mastermind.rules.setup import secrets_of, setups_with

STAGES = ("turns 1 and 2", "turn 3", "later turns")
SUPER = Setup(8, pegs=5, rows=12)
LARGEST = Setup(10, pegs=5, rows=12)


class Run:
    """The command line's choices."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.count: int = arguments.count
        self.clock = time.process_time if arguments.processor_time else time.perf_counter
        self.time_limit: float = arguments.time_limit

    def timed(self, work: Callable[..., object], *arguments: object) -> float:
        begun = self.clock()
        work(*arguments)
        return self.clock() - begun

    def wait_for_exact(self, position: Position) -> float:
        begun = self.clock()
        exact = advise(position, time_limit=self.time_limit).exact
        return self.clock() - begun if exact else math.inf


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else 0


def play(run: Run, setup: Setup, from_turn: int = 1) -> dict[str, list[float]]:
    """Seeded games of random fitting guesses. Each starts with no tables, and none thinks ahead."""
    waits = defaultdict(list)
    for number in range(run.count):
        forget_engine()
        game, dice = Game.start(setup, seed=f"game {number}"), random.Random(number)
        while not game.over:
            turn = len(game.position.turns) + 1
            if turn >= from_turn:
                waits[STAGES[min(max(turn - 2, 0), 2)]].append(run.wait_for_exact(game.position))
            game = game.play(dice.choice(game.position.codes))
    return waits


def small_boards(run: Run) -> None:
    """The exact best five with three and four pegs."""
    print("Each cell is the 99th percentile / the longest wait, in ms. inf missed the time limit.")
    print(f"| Setup | {' | '.join(STAGES)} |")
    for setup in (*setups_with(3), *setups_with(4)):
        waits = play(run, setup)
        cells = (
            " / ".join(f"{percentile(waits[stage], share) * 1e3:.0f}" for share in (0.99, 1))
            for stage in STAGES
        )
        print(f"| {setup} | {' | '.join(cells)} |", flush=True)


def super_board(run: Run) -> None:
    """The exact best five with five pegs and eight colors."""
    waits = play(run, SUPER, from_turn=3)
    for stage, goal in zip(STAGES[1:], (15, 1), strict=True):
        within = sum(wait <= goal for wait in waits[stage])
        figures = (f"{percentile(waits[stage], share):.2f}" for share in (0.5, 0.9, 0.99, 1))
        print(f"{stage}: {within} of {len(waits[stage])} within {goal} s", end="; ")
        print(f"median, 90th and 99th percentile, longest: {', '.join(figures)} s")


def _two_turns(setup: Setup) -> Iterator[tuple[Position, str]]:
    """Every second turn, with a second guess from each class."""
    for position in second_turns(engine_for(setup), setup):
        for found in engine_for(setup).survey(position.codes):
            yield position, found.guess


def poor_play(run: Run) -> None:
    """Four pegs after any two guesses. Only the largest searches that the book leaves are timed."""
    thirds, ratings = {}, {}
    for setup in setups_with(4)[-3:]:
        for position, guess in _two_turns(setup):
            left = {r: n for r, n in split(position, guess).items() if n < book.SLOW_CODES}
            ratings[position, guess] = sum(size**2 for size in left.values())
            for reply, size in left.items():
                if size > book.SLOW_CODES / 2:
                    turns, _ = standard_form([*position.turns, Turn(guess, reply)], setup.pegs)
                    thirds[Position(setup, turns)] = size

    def rate(position: Position, guess: str) -> None:
        forget_engine()
        *_, rating = appraise(position, guess, Token())
        assert rating.total

    def rank(position: Position) -> None:
        forget_engine()
        assert advise(position, time_limit=None).exact

    largest = sorted(thirds, key=thirds.__getitem__)[-run.count :]
    wait, slowest = max((run.timed(rank, each), str(each)) for each in largest)
    print(f"Turn 3, the slowest of the {len(largest)} largest: {wait:.2f} s, {slowest}")
    hardest = sorted(ratings, key=ratings.__getitem__)[-run.count :]
    wait, slowest = max((run.timed(rate, *each), str(each)) for each in hardest)
    print(f"Rating guess 2, the slowest of the {len(hardest)} largest: {wait:.2f} s, {slowest}")


def _large_positions(setup: Setup, count: int) -> Iterator[Position]:
    """Guesses of few colors leave the most codes, and guesses of many the fewest symmetries."""
    dice = random.Random(0)
    yield Position(setup)
    for _ in range(count):
        secret, position = dice.choice(secrets_of(setup)), Position(setup)
        few = dice.sample("ABCDEFGHIJ"[: setup.colors], dice.randint(1, setup.colors))
        for _ in range(dice.randint(1, 3)):
            guess = "".join(dice.choices(few, k=setup.pegs))
            position = position.after(guess, reply_to(guess, secret))
        yield position


def first_ranking(run: Run) -> None:
    """The first answer on the largest board, with no tables."""

    def first(position: Position) -> None:
        forget_engine()
        next(consult(position, Token()))

    waits = [(run.timed(first, each), str(each)) for each in _large_positions(LARGEST, run.count)]
    median, (longest, position) = percentile([wait for wait, _ in waits], 0.5), max(waits)
    print(f"First ranking: median {median:.2f} s, longest {longest:.2f} s, {position}")


def memory(run: Run) -> None:
    """The peak of this process, after long searches on the largest board. Run it alone."""
    turns = ["AAAAA:0,0", "ABCDE:0,2", "FFGGH:0,1", "BBIIJ:1,1"]
    for count in range(2, len(turns) + 1):
        advise(Position(LARGEST, turns[:count]), rate="JJIHB", time_limit=run.time_limit)
    review(Position(LARGEST, turns), time_limit=run.time_limit)
    unit = 1 if sys.platform == "darwin" else 1024
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB")


def cancels(run: Run) -> None:
    """From a cancel to the search's end, at a random moment. Always by the wall clock."""
    for setup in (Setup(10), LARGEST):
        delays = []
        for number in range(run.count):
            engine, token, asked = Engine(setup), Token(), []

            def cancel(token: Token = token, asked: list[float] = asked) -> None:
                asked.append(time.perf_counter())
                token.cancel()

            threading.Timer(random.Random(number).uniform(0, 0.6), cancel).start()
            with suppress(StoppedError):
                engine.best(secrets_of(setup), token)
            delays.append(time.perf_counter() - asked[0])
        print(f"{setup}: the slowest of {run.count} cancels took {max(delays) * 1e3:.0f} ms")


PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (memory, small_boards, poor_play, super_board, first_ranking, cancels)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--count", type=int, default=100, help="games or positions for each figure")
    parser.add_argument("--time-limit", type=float, default=DEFAULT_TIME_LIMIT, metavar="SECONDS")
    parser.add_argument("--processor-time", action="store_true", help="summed over all threads")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in arguments.parts or PARTS:
        print(f"{name}: {PARTS[name].__doc__}", flush=True)
        PARTS[name](Run(arguments))


if __name__ == "__main__":
    main()
