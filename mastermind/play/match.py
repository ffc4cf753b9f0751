"""A match: one sitting in one mode, of one round or several. A move makes a new match."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ..rules.chance import fresh_seed, pick
from ..rules.codes import Code, Reply, Turn, as_holes
from ..rules.position import Position, before_turn
from . import game_number, modes
from .game import Devious, FixedSecret, Game, RealBoard
from .game_number import GameNumber
from .modes import Seats, Side
from .plan import Plan
from .playthrough import Notebook

DAILY_TICKET = "daily "


class PuzzleTry(NamedTuple):
    """At a puzzle, whose given rows are the game's first."""

    number: str
    level: int
    misses: int = 0


@dataclass(frozen=True)
class Match:
    plan: Plan
    games: tuple[Game, ...] = ()
    round: int = 0  # has no game yet while a person chooses its secret
    advised: frozenset[int] = frozenset()  # the rounds with a hint or advice
    notebook: Notebook = Notebook()  # noqa: RUF009 - frozen; the breaker's, in this round
    number: GameNumber | None = None
    day: date | None = None
    puzzle: PuzzleTry | None = None
    replay: bool = False  # the same secret was played before
    seed: str = field(default_factory=fresh_seed)  # unrelated to any secret

    @property
    def game(self) -> Game | None:
        return self.games[self.round] if self.round < len(self.games) else None

    @property
    def crossed_out(self) -> frozenset[str]:
        return self.notebook.crossed_colors(self.plan.setup.pegs)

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
    def decided(self) -> bool:
        """Whether it has several rounds, and they are all played."""
        return self.plan.rounds > 1 and self.over

    @property
    def begun(self) -> bool:
        """Whether it is worth keeping. A daily must not shed its Oracle mark by starting over."""
        played = any(game.over or game.position.turns for game in self.games)
        return played or bool(self.day and self.advised)

    @property
    def ticket(self) -> str:
        """Names the deal. Each deal enters the statistics once."""
        if self.day:
            return f"{DAILY_TICKET}{self.day}"
        if self.puzzle:
            return f"puzzle {self.puzzle.number}"
        return f"number {self.number}" if self.number else f"match {self.seed}"

    def counts(self, round_index: int) -> bool:
        """Whether the round enters the statistics."""
        is_yours = self.seats_in(round_index).breaker is Side.YOU
        return is_yours and self.plan.mode.counted and not self.replay

    def points_in(self, round_index: int) -> int:
        """The codemaker scores each guess used, and one more if the code holds. Giving up
        forfeits all the rows, or it would be the cheapest way to lose."""
        game = self.games[round_index]
        held = game.over and not game.won
        return self.plan.setup.rows + 1 if held else len(game.position.turns)

    def points(self) -> dict[Side, int]:
        points = dict.fromkeys(sorted(self.seats_in(0), key=list(Side).index), 0)
        for index in range(len(self.games)):
            points[self.seats_in(index).maker] += self.points_in(index)
        return points

    @property
    def winner(self) -> Side | None:
        """The side with more points, if there is one."""
        points = self.points()
        return max(points, key=points.__getitem__) if len(set(points.values())) > 1 else None

    @property
    def went_well(self) -> bool:
        """Whether a person came out ahead in the finished round, or in the finished match."""
        if self.decided:
            return bool(self.winner and self.winner.is_person)
        position = self.games[self.round].position
        return bool(position.codes) and position.won == self.seats.breaker.is_person

    @property
    def reviewable_rounds(self) -> list[int]:
        games = () if self.puzzle else self.games  # a puzzle's rows were nobody's choice
        return [index for index, game in enumerate(games) if game.over and game.position.codes]

    def scoring_holes(self, round_index: int, row: int) -> str:
        """A row's small holes as "B", "W" and ".", in an order that never changes."""
        reply = self.games[round_index].position.turns[row].reply
        return _shuffled(
            as_holes(reply, self.plan.setup.pegs), f"{self.seed} holes {round_index} {row}"
        )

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
        return _dealt(replace(self, round=self.round + 1, notebook=Notebook()))


@lru_cache(maxsize=64)  # asked for every row in every frame
def _shuffled(holes: str, seed: str) -> str:
    return "".join(pick(seed, list(permutations(holes))))


def new_match(plan: Plan, today: date, number: GameNumber | None = None) -> Match:
    if plan.mode.numbered:
        number = number or game_number.from_seed(plan.setup, fresh_seed())
        match = Match(replace(plan, setup=number.setup), number=number)
        return match.with_secret(number.secret)
    if plan.mode.dated:
        return Match(plan, day=today).with_game(Game.start(plan.setup, seed=f"daily {today}"))
    return _dealt(Match(plan))


def puzzle_match(position: Position, attempt: PuzzleTry | None = None) -> Match:
    """From rows that exactly one code fits."""
    (answer,) = position.codes
    match = Match(Plan(modes.PUZZLE, position.setup), puzzle=attempt)
    return match.with_game(Game(position, FixedSecret(answer)))


def practice(game: Game, row: int) -> Match | None:
    """A finished game again, from just before one of its rows. None if its secret is unknown."""
    if game.secret is None:
        return None
    setup = game.position.setup
    again = game if isinstance(game.codemaker, Devious) else Game.start(setup, secret=game.secret)
    return Match(Plan(modes.PRACTICE, setup)).with_game(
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


MOST_STARS = 3
COST_AT_MOST = {2: 1.0, 3: 0.2}  # by stars; benchmarks/stars.py shows who earns them
_DECIMALS = 2  # as a cost is shown


def most_stars(match: Match, round_index: int) -> int:
    """What faultless choices would earn. A code that was seen before earns none, and help leaves
    one. Each star takes a guess, as a fluke shows too few choices to judge."""
    game, by_person = match.games[round_index], match.seats_in(round_index).breaker.is_person
    if not (game.won and by_person and match.plan.mode.counted) or match.replay:
        return 0
    return 1 if round_index in match.advised else min(len(game.position.turns), MOST_STARS)


def stars_for(cost: float, most: int = MOST_STARS) -> int:
    earned = 1 + sum(round(cost, _DECIMALS) <= limit for limit in COST_AT_MOST.values())
    return min(earned, most)


def beats(cost: float, best: float) -> bool:
    return round(cost, _DECIMALS) < round(best, _DECIMALS)
