"""What simulated players score in a Climb, with every guess judged exactly, and in a Rush.

The climbers meet the same seeds and take the same time over a guess, so only their choices differ.
"""

import argparse
from collections.abc import Callable
from functools import cache
from statistics import mean, median, quantiles

from mastermind.arcade.climb import Climb, State
from mastermind.arcade.rush import Rush
from mastermind.arcade.scoring import LADDER
from mastermind.engine.control import Token
from mastermind.engine.engine import engine_for
from mastermind.oracle.findings import judge
from mastermind.oracle.puzzles import puzzle
from mastermind.oracle.search import best_totals
from mastermind.oracle.verdict import Verdict
from mastermind.rules.chance import draw, pick
from mastermind.rules.codes import Code
from mastermind.rules.position import Position
from mastermind.rules.setup import secrets_of

MILLISECONDS_PER_GUESS = 15_000
MILLISECONDS_PER_LEVEL = 20_000  # what the solver takes over a puzzle
Player = Callable[[Position, str], Code]


@cache
def best_in(position: Position) -> Code:
    *_, totals = best_totals(position, Token())
    return totals.best


@cache
def verdict_on(position: Position, guess: Code) -> Verdict:
    return judge(position, guess, Token()).verdict


def perfect(position: Position, _seed: str) -> Code:
    return best_in(position)


@cache
def _best_outsider(position: Position) -> Code:
    engine = engine_for(position.setup)
    outsiders = [found.guess for found in engine.survey(position.codes) if not found.could_win]
    if len(position.codes) <= 2 or not position.turns or not outsiders:
        return best_in(position)
    totals = engine.rank(position.codes, outsiders, 1, Token())
    return min(totals, key=totals.__getitem__)


def stalling(position: Position, _seed: str) -> Code:
    """Fishes for Brilliant guesses: it plays the best guess that can't win, until two codes fit."""
    return _best_outsider(position)


def tidy(position: Position, seed: str) -> Code:
    """Any code that fits every reply."""
    return pick(seed, position.codes)


def careless(position: Position, seed: str) -> Code:
    """Tidy, but on one turn in three overlooks one of the earlier rows."""
    turns = list(position.turns)
    if turns and draw(f"{seed} slips", 3) == 0:
        del turns[draw(f"{seed} row", len(turns))]
    tried = {turn.guess for turn in position.turns}
    return pick(seed, [code for code in Position(position.setup, turns).codes if code not in tried])


def play_stage(climb: Climb, player: Player) -> Climb:
    if climb.state is State.CLEARED:
        climb = climb.next_stage()
    while climb.state is State.PLAYING:
        position = climb.stage.game.position
        guess = player(position, f"{climb.seed} {len(climb.stages)} {len(position.turns)}")
        climb = climb.after(MILLISECONDS_PER_GUESS).play(guess)
        climb, _ = climb.judged(verdict_on(position, guess))
    return climb


def simulate(players: list[Player], runs: int) -> dict[Player, list[Climb]]:
    """Stage by stage, as the engine keeps what it proved for one setup at a time."""
    climbs = {player: [Climb.start(f"run {n}") for n in range(runs)] for player in players}
    for _ in LADDER:
        climbs = {
            player: [play_stage(climb, player) for climb in own] for player, own in climbs.items()
        }
    return climbs


def share_ahead(ours: list[Climb], theirs: list[Climb]) -> float:
    """Over every pair of runs, whatever their seeds."""
    ahead = sum(one.score > other.score for one in ours for other in theirs)
    return ahead / (len(ours) * len(theirs))


def rush_score(seed: str, wild: bool) -> int:
    """A wild player names any code, in no time. The other is slow, but right."""
    rush = Rush(seed)
    while not rush.over:
        (order,) = rush.wants
        dealt = puzzle(order.level, seed=order.seed)
        rush = rush.dealt(dealt.position).after(0 if wild else MILLISECONDS_PER_LEVEL * order.level)
        if not rush.over:
            any_code = pick(f"wild {order}", secrets_of(dealt.position.setup))
            rush, _ = rush.answered(any_code if wild else dealt.answer)
    return rush.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each player")
    runs = parser.parse_args().runs
    climbs = simulate([perfect, stalling, tidy, careless], runs)

    print("| Player | Finishes | Median stage reached | Score: 5th percentile, median, 95th |")
    for player, own in climbs.items():
        finished = sum(climb.solved == len(LADDER) for climb in own) / len(own)
        cuts = quantiles((climb.score for climb in own), n=20)
        scores = ", ".join(f"{cuts[index]:,.0f}" for index in (0, 9, 18))
        reached = median(len(climb.stages) for climb in own)
        print(f"| {player.__name__} | {finished:.0%} | {reached:g} | {scores} |")
    for one, other in ((perfect, stalling), (perfect, tidy), (tidy, careless)):
        share = share_ahead(climbs[one], climbs[other])
        print(f"{one.__name__} outscores {other.__name__} in {share:.1%} of pairs")
    for player in (perfect, stalling):
        verdicts = [
            each for run in climbs[player] for stage in run.stages for each in stage.verdicts
        ]
        print(f"{player.__name__}: {verdicts.count(Verdict.BRILLIANT) / runs:.1f} Brilliant a run")
    wild = [rush_score(f"run {n}", wild=True) for n in range(runs)]
    print(f"Rush: wild guesses score {mean(wild):.0f} on average, and {max(wild)} at most")
    print(f"Rush: a slow solver scores {rush_score('run', wild=False):,}")


if __name__ == "__main__":
    main()
