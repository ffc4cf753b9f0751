"""How long a player waits for the exact best five, over seeded games of random fitting guesses."""

import argparse
import math
import random
import threading
import time
from collections import defaultdict
from contextlib import suppress

from mastermind import Game, Position, Setup, advise
from mastermind.control import StoppedError, Token
from mastermind.engine import Engine, engine_for
from mastermind.rules import ALL_SETUPS, secrets_of

HARD_CASE = Position(Setup(10), ["ABCD:0,1", "EFGA:0,1"])
STAGES = ("turns 1 and 2", "turn 3", "later turns")


def forget(setup: Setup) -> None:
    """Only one setup's tables are kept, so asking for another's drops them."""
    engine_for(Setup(5 if setup.colors == 4 else 4))


def wait_for(position: Position) -> float:
    begun = time.perf_counter()
    exact = advise(position).exact
    return time.perf_counter() - begun if exact else math.inf


def play(setup: Setup, games: int) -> dict[str, list[float]]:
    """Every game starts with no tables and no stored results, and never thinks ahead."""
    waits = defaultdict(list)
    for number in range(games):
        forget(setup)
        game, dice = Game.start(setup, seed=f"game {number}"), random.Random(number)
        while not game.over:
            stage = STAGES[min(max(len(game.position.turns) - 1, 0), 2)]
            waits[stage].append(wait_for(game.position))
            game = game.play(dice.choice(game.position.codes))
    return waits


def slowest_cancel(tries: int) -> float:
    delays = []
    for number in range(tries):
        engine, token, asked = Engine(Setup(10)), Token(), []

        def cancel(token: Token = token, asked: list[float] = asked) -> None:
            asked.append(time.perf_counter())
            token.cancel()

        threading.Timer(random.Random(number).uniform(0, 0.6), cancel).start()
        with suppress(StoppedError):
            engine.best(secrets_of(Setup(10)), token)
        delays.append(time.perf_counter() - asked[0])
    return max(delays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each setup")
    games = parser.parse_args().games

    print("Each cell is the 99th percentile / the longest wait, in ms. inf missed the 15 seconds.")
    print(f"| Setup | {' | '.join(STAGES)} |")
    for setup in ALL_SETUPS:
        waits = play(setup, games)
        ordered = (sorted(waits[stage]) or [0] for stage in STAGES)
        cells = (
            f"{w[math.ceil(len(w) * 0.99) - 1] * 1e3:.0f} / {w[-1] * 1e3:.0f}" for w in ordered
        )
        print(f"| {setup} | {' | '.join(cells)} |", flush=True)
    forget(HARD_CASE.setup)
    print(f"The hard case, best five: {wait_for(HARD_CASE):.2f} s")
    print(f"The slowest of 50 cancels at 10 colors: {slowest_cancel(50) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
