"""The stars that three kinds of player earn, and the guesses that each opponent needs."""

import argparse
from collections import Counter
from statistics import fmean

from arcade import Player, careless, perfect, tidy

from mastermind import Game, Position, Setup, review
from mastermind.play.game import Devious
from mastermind.play.match import MOST_STARS, Match, most_stars, stars_for
from mastermind.play.plan import Plan
from mastermind.play.players import Level, played_out
from mastermind.rules.setup import CLASSIC, secrets_of


def stars_of(game: Game, player: Player, seed: str) -> int:
    while not game.over:
        game = game.play(player(game.position, f"{seed} {len(game.position.turns)}"))
    most = most_stars(Match(Plan(setup=game.position.setup), (game,)), 0)
    turns = review(game.position, time_limit=None).turns
    return stars_for(sum(max(turn.cost_over_fitting, 0) for turn in turns), most)


def print_stars(name: str, games: list[Game]) -> None:
    for player in (perfect, tidy, careless):
        earned = Counter(stars_of(game, player, str(index)) for index, game in enumerate(games))
        shares = (f"{earned[stars] / len(games):4.0%}" for stars in range(MOST_STARS, -1, -1))
        print(f"{name:32} {player.__name__:9}", *shares, flush=True)


def print_opponent(level: Level) -> None:
    games = [played_out(level, Game.start(secret=code), code) for code in secrets_of(CLASSIC)]
    rows, lost = fmean(len(game.position.turns) for game in games), sum(not g.won for g in games)
    print(f"{level:9} {rows:.2f} rows a game, {lost} of {len(games)} codes not broken")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    seeds = list(map(str, range(parser.parse_args().games)))
    print("The shares of games with three stars, two, one and none")
    for setup in (Setup(6, pegs=3), Setup(8), CLASSIC):
        print_stars(str(setup), [Game.start(setup, seed=seed) for seed in seeds])
    print_stars("the same, against Devious", [Game(Position(), Devious(seed)) for seed in seeds])
    for level in Level:
        print_opponent(level)


if __name__ == "__main__":
    main()
