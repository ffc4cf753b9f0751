"""A match: one sitting in one mode, of one round or several. A move makes a new match."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import permutations

from . import game_number, modes
from .chance import fresh_seed, pick
from .codemakers import Devious, RealBoard
from .game import Game
from .game_number import GameNumber
from .modes import Mode, Seats, Side
from .players import Level
from .position import Position, before_turn
from .rules import CLASSIC, ROWS, Code, Reply, Setup, Turn
from .wording import as_holes

ROUND_CHOICES = (2, 4, 6)
DAILY_TICKET = "daily "


@dataclass(frozen=True)
class Plan:
    """What the setup screen decides."""

    mode: Mode = modes.SOLO
    setup: Setup = CLASSIC
    level: Level = Level.NORMAL
    rounds: int = 2
    oracle: bool = True

    def in_effect(self) -> "Plan":
        """Without the choices that the mode doesn't offer."""
        plan = self if self.mode.alternates else replace(self, rounds=1, oracle=True)
        return replace(plan, setup=CLASSIC) if self.mode.dated else plan


@dataclass(frozen=True)
class Match:
    plan: Plan
    games: tuple[Game, ...] = ()
    round: int = 0  # has no game yet while a person chooses its secret
    advised: frozenset[int] = frozenset()  # the rounds in which the Oracle was opened
    crossed_out: frozenset[str] = frozenset()  # colors; the breaker's note in this round
    number: GameNumber | None = None
    day: date | None = None
    replay: bool = False  # the same secret was played before
    seed: str = field(default_factory=fresh_seed)  # unrelated to any secret

    @property
    def game(self) -> Game | None:
        return self.games[self.round] if self.round < len(self.games) else None

    def seats_in(self, round_index: int) -> Seats:
        rotation = self.plan.mode.rotation
        return rotation[round_index % len(rotation)]

    @property
    def seats(self) -> Seats:
        return self.seats_in(self.round)

    @property
    def over(self) -> bool:
        return len(self.games) == self.plan.rounds and self.games[-1].over

    @property
    def begun(self) -> bool:
        """Whether it is worth keeping. A daily must not shed its Oracle mark by starting over."""
        played = any(game.over or game.position.turns for game in self.games)
        return played or bool(self.day and self.advised)

    @property
    def ticket(self) -> str:
        """Names the puzzle. Each puzzle enters the statistics once."""
        if self.day:
            return f"{DAILY_TICKET}{self.day}"
        return f"number {self.number}" if self.number else f"match {self.seed}"

    def counts(self, round_index: int) -> bool:
        """Whether the round enters the statistics."""
        is_yours = self.seats_in(round_index).breaker is Side.YOU
        return is_yours and self.plan.mode.counted and not self.replay

    def points(self) -> dict[Side, int]:
        """The codemaker scores each guess used, and one more if the code holds. Giving up
        forfeits all the rows, or it would be the cheapest way to lose."""
        points = dict.fromkeys(sorted(self.seats_in(0), key=list(Side).index), 0)
        for index, game in enumerate(self.games):
            held = game.over and not game.won
            points[self.seats_in(index).maker] += ROWS + 1 if held else len(game.position.turns)
        return points

    @property
    def winner(self) -> Side | None:
        """The side with more points, if there is one."""
        points = self.points()
        return max(points, key=points.__getitem__) if len(set(points.values())) > 1 else None

    def scoring_holes(self, round_index: int, row: int) -> str:
        """A row's four small holes as "B", "W" and ".", in an order that never changes."""
        reply = self.games[round_index].position.turns[row].reply
        return _shuffled(as_holes(reply), f"{self.seed} holes {round_index} {row}")

    def with_game(self, game: Game) -> "Match":
        return replace(self, games=(*self.games[: self.round], game))

    def with_secret(self, secret: Code) -> "Match":
        return self.with_game(Game.start(self.plan.setup, secret=secret))

    def with_turn(self, row: int, guess: Code, reply: Reply) -> "Match":
        """Enters or corrects a row at a real board. The rows after it stay."""
        game = self.games[self.round]
        turns = (*game.position.turns[:row], Turn(guess, reply), *game.position.turns[row + 1 :])
        return self.with_game(replace(game, position=Position(self.plan.setup, turns)))

    def with_advice(self) -> "Match":
        return replace(self, advised=self.advised | {self.round})

    def next_round(self) -> "Match":
        return _dealt(replace(self, round=self.round + 1, crossed_out=frozenset()))


@lru_cache(maxsize=64)  # asked for every row in every frame
def _shuffled(holes: str, seed: str) -> str:
    return "".join(pick(seed, list(permutations(holes))))


def new_match(plan: Plan, today: date, number: GameNumber | None = None) -> Match:
    plan = plan.in_effect()
    if plan.mode.numbered:
        number = number or game_number.from_seed(plan.setup, fresh_seed())
        match = Match(replace(plan, setup=number.setup), number=number)
        return match.with_secret(number.secret)
    if plan.mode.dated:
        return Match(plan, day=today).with_game(Game.start(plan.setup, seed=f"daily {today}"))
    return _dealt(Match(plan))


def practice(game: Game, row: int) -> Match | None:
    """A finished game again, from just before one of its rows. None if its secret is unknown."""
    if game.secret is None:
        return None
    setup = game.position.setup
    again = game if isinstance(game.codemaker, Devious) else Game.start(setup, secret=game.secret)
    return Match(Plan(modes.PRACTICE, setup).in_effect()).with_game(
        Game(before_turn(game.position, row), again.codemaker)
    )


def _dealt(match: Match) -> Match:
    """Starts the current round, unless a person must choose its secret first."""
    start = Position(match.plan.setup)
    match match.seats.maker:
        case Side.COMPUTER:
            return match.with_game(Game.start(start.setup))
        case Side.DEVIOUS:
            return match.with_game(Game(start, Devious(fresh_seed())))
        case Side.REAL_BOARD:
            return match.with_game(Game(start, RealBoard()))
    return match
