"""How often the rating puts three kinds of player in their right order, on the classic board."""

import argparse
from functools import cache
from statistics import fmean, median, quantiles

from arcade import Player, careless, perfect, tidy

from mastermind import Game, Position
from mastermind.engine.control import Token
from mastermind.oracle.findings import judge
from mastermind.play.rating import FEWEST_GUESSES, START, RatedGame, curve
from mastermind.rules.codes import Code

PLAYERS = (perfect, tidy, careless)


@cache
def loss_of(position: Position, guess: Code) -> float:
    return judge(position, guess, Token()).loss


def played(player: Player, seed: str) -> RatedGame:
    game, loss = Game.start(seed=seed), 0.0
    while not game.over:
        guess = player(game.position, f"{seed} {len(game.position.turns)}")
        loss += loss_of(game.position, guess)
        game = game.play(guess)
    return RatedGame(loss, len(game.position.turns))


def career(player: Player, seed: int, count: int) -> list[RatedGame]:
    """Each player meets other codes."""
    return [played(player, f"{player.__name__} {seed} {game}") for game in range(count)]


def rating_after(games: list[RatedGame]) -> int:
    return [START, *curve(game for game in games if game.guesses >= FEWEST_GUESSES)][-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=300)
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    ratings = []
    print("The rating's 5th percentile, median and 95th")
    for player in PLAYERS:
        careers = (career(player, seed, arguments.games) for seed in range(arguments.trials))
        ratings.append(list(map(rating_after, careers)))
        low, *_, high = quantiles(ratings[-1], n=20, method="inclusive")
        print(f"{player.__name__:9} {low:.0f} {median(ratings[-1]):.0f} {high:.0f}", flush=True)
    right = fmean(first > second > third for first, second, third in zip(*ratings, strict=True))
    print(f"In the right order in {right:.1%} of {arguments.trials} trials")


if __name__ == "__main__":
    main()
