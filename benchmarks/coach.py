"""The verdicts and reasons that simulated players get, and how long a verdict takes."""

import argparse
import random
import time
from collections import Counter
from statistics import median, quantiles

from arcade import Player, careless, tidy

from mastermind import Game, Setup, Verdict
from mastermind.engine.control import Token
from mastermind.oracle.coach import Judgement, Rule
from mastermind.oracle.findings import judge
from mastermind.oracle.reason import reason_for
from mastermind.oracle.verdict import MISTAKEN, verdict_for

SETUPS = (
    Setup(4, duplicates=False),
    Setup(6, pegs=3),
    Setup(6),
    Setup(8, duplicates=False),
    Setup(8),
    Setup(4, pegs=5),
)
PLAYERS = (tidy, careless)


def judged_game(setup: Setup, player: Player, seed: str, seconds: list[float]) -> list[Judgement]:
    game, judgements = Game.start(setup, seed=seed), []
    while not game.over:
        guess = player(game.position, f"{seed} {len(judgements)}")
        began = time.perf_counter()
        judgements.append(judge(game.position, guess, Token()))
        seconds.append(time.perf_counter() - began)
        game = game.play(guess)
    return judgements


def print_shares(title: str, names: list[str], counts: list[Counter[str]]) -> None:
    print(f"\n| {title} |", *(f"{player.__name__} |" for player in PLAYERS))
    for name in names:
        print(f"| {name} |", *(f"{own[name] / own.total():.1%} |" for own in counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each setup and player")
    parser.add_argument("--read", type=int, default=0, help="print so many reasons, of all rules")
    arguments = parser.parse_args()
    turns: dict[Player, list[Judgement]] = {player: [] for player in PLAYERS}
    for setup in SETUPS:
        seconds: list[float] = []
        scolded = 0
        for player in PLAYERS:
            for seed in range(arguments.games):
                game = judged_game(setup, player, str(seed), seconds)
                scolded += player is tidy and any(turn.verdict in MISTAKEN for turn in game)
                turns[player] += game
        middle, high = 1000 * median(seconds), 1000 * quantiles(seconds, n=100)[94]
        print(f"{setup}: median {middle:.1f} ms, 95th percentile {high:.1f} ms;", end=" ")
        print(f"{scolded} tidy games have a Mistake or a Blunder", flush=True)

    print_shares("Verdict", list(Verdict), [Counter(t.verdict for t in o) for o in turns.values()])
    print_shares("Rule", list(Rule), [Counter(t.cause.rule for t in o) for o in turns.values()])
    every = [turn for own in turns.values() for turn in own]
    by_numbers = [turn for turn in every if verdict_for(turn.cost_over_fitting, False) in MISTAKEN]
    softened = sum(turn.verdict not in MISTAKEN for turn in by_numbers)
    print(f"\n{len(every)} turns; {softened} of {len(by_numbers)} mistakes became close calls")

    random.Random(0).shuffle(every)
    for rule in Rule:
        for turn in [t for t in every if t.cause.rule is rule][: -(-arguments.read // len(Rule))]:
            print(f"\n{turn.position.setup}:", *turn.position.turns, "then", turn.guess)
            print(f"  {turn.verdict} {turn.loss:.2f}: {reason_for(turn).text}")


if __name__ == "__main__":
    main()
