"""A match: one sitting in one mode, of one round or several. A move makes a new match."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple, Self

from ..rules.chance import fresh_seed
from ..rules.codes import Code, Reply, Turn
from ..rules.position import Position, before_turn, before_win
from . import game_number, modes
from .exercise import Exercise
from .game import Devious, FixedSecret, Game, RealBoard
from .game_number import GameNumber
from .modes import Seats, Side
from .plan import Plan
from .playthrough import ENDING, Board, Corrected, FinishedGame, Move, Notebook, Playthrough

DAILY_TICKET, PUZZLE_TICKET, DAILY_PUZZLE_TICKET = "daily ", "puzzle ", "puzzle of "
IN_COURSE = 0  # as a puzzle's level
_DAY_WITH_GRACE = timedelta(days=1, hours=1)  # so that a game may run past midnight


class PuzzleTry(NamedTuple):
    """At a puzzle, whose given rows are the game's first."""

    number: str  # or its name in the course
    level: int
    misses: int = 0

    @property
    def ticket(self) -> str:
        return f"course {self.number}" if self.level == IN_COURSE else PUZZLE_TICKET + self.number


@dataclass(frozen=True)
class Match(Playthrough):
    plan: Plan
    games: tuple[Game, ...] = ()
    round: int = 0  # has no game yet while a person chooses its secret
    advised: frozenset[int] = frozenset()  # the rounds with a hint or advice
    advised_rows: frozenset[tuple[int, int]] = frozenset()  # a round and a row, from 0
    notebook: Notebook = Notebook()  # noqa: RUF009 - frozen; the breaker's, in this round
    number: GameNumber | None = None
    day: date | None = None
    late: bool = False  # a day's code, played after that day
    puzzle: PuzzleTry | None = None
    corrected: Corrected = ()  # at a real board, the rows that a suggested correction changed
    in_digits: bool = False  # it was pasted from a text in digits, and shows them on its pegs
    seed: str = field(default_factory=fresh_seed)  # unrelated to any secret

    @property
    def mode_key(self) -> str:
        return self.plan.mode.key

    @property
    def game(self) -> Game | None:
        return self.games[self.round] if self.round < len(self.games) else None

    @property
    def crossed_out(self) -> frozenset[str]:
        return self.notebook.crossed_colors(self.plan.setup.pegs)

    @property
    def computer_seed(self) -> str:
        """For its guesses in this round."""
        return f"{self.seed} computer {self.round}"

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
        """A daily must not shed its Oracle mark by starting over."""
        played = any(game.over or game.position.turns for game in self.games)
        return played or bool(self.day and self.advised)

    @property
    def ticket(self) -> str:
        if self.day:
            return f"{DAILY_PUZZLE_TICKET if self.puzzle else DAILY_TICKET}{self.day}"
        if self.puzzle:
            return self.puzzle.ticket
        return f"number {self.number}" if self.number else f"match {self.seed}"

    @property
    def has_move(self) -> bool:
        if self.advised or self.notebook != Notebook():
            return True
        return bool(self.puzzle.misses or self.over if self.puzzle else self.moves)

    @property
    def is_in_course(self) -> bool:
        return self.puzzle is not None and self.puzzle.level == IN_COURSE

    @property
    def puzzle_on_show(self) -> tuple[int, Position] | None:
        if self.puzzle is None or self.is_in_course or self.over:
            return None
        return self.puzzle.level, self.board.game.position

    @property
    def solved_unaided(self) -> bool:
        """Of a puzzle: at the first try, and without a hint."""
        is_first_try = self.puzzle is not None and not (self.puzzle.misses or self.replay)
        return is_first_try and self.games[0].won and not self.advised

    def at(self, now: datetime) -> Self:
        """A day's code that is still unbroken becomes late."""
        if self.day is None or self.puzzle or self.over or self.late:
            return self
        is_late = now - datetime.combine(self.day, time()) > _DAY_WITH_GRACE
        return replace(self, late=True) if is_late else self

    @property
    def can_be_replayed(self) -> bool:
        return self.day is None

    @property
    def moves(self) -> frozenset[Move]:
        def each() -> Iterator[Move]:
            yield from (("round", index) for index in range(self.round))
            yield from (("miss", n) for n in range(self.puzzle.misses if self.puzzle else 0))
            for index, game in enumerate(self.games):
                if self.seats_in(index).maker.is_person:
                    yield "secret", index, game.codemaker.reveal(game.position)
                for row, turn in enumerate(game.position.turns):
                    yield "turn", index, row, str(turn)
                if game.gave_up:
                    yield ENDING, index

        return frozenset(each())

    @cached_property
    def board(self) -> Board:
        return self.board_in(self.round) if self.game else Board.empty(self.plan.setup)

    def board_in(self, round_index: int) -> Board:
        seed = f"{self.seed} holes {round_index}"
        return Board(self.games[round_index], self.notebook, seed, self.corrected, self.in_digits)

    def counts(self, round_index: int) -> bool:
        """Whether the round enters the statistics."""
        is_yours = self.seats_in(round_index).breaker is Side.YOU
        return is_yours and self.plan.mode.counted and not self.replay

    def points_in(self, round_index: int) -> int:
        return points_for(self.games[round_index])

    def points(self) -> dict[Side, int]:
        points = dict.fromkeys(sorted(self.seats_in(0), key=list(Side).index), 0)
        for index in range(len(self.games)):
            points[self.seats_in(index).maker] += self.points_in(index)
        return points

    def points_to_lead(self, round_index: int) -> int:
        """What the codemaker of a round must score in it to be ahead afterwards."""
        maker = self.seats_in(round_index).maker
        return 1 + sum(
            self.points_in(index) * (-1 if self.seats_in(index).maker is maker else 1)
            for index in range(round_index)
        )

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
    def finished_games(self) -> tuple[FinishedGame, ...]:
        games = () if self.puzzle else self.games  # a puzzle's rows were nobody's choice
        return tuple(
            FinishedGame(
                index,
                self.board_in(index),
                self.seats_in(index).breaker,
                helped=index in self.advised,
                helped_rows=frozenset(row for own, row in self.advised_rows if own == index),
                most_stars=most_stars(self, index),
            )
            for index, game in enumerate(games)
            if game.over and game.position.codes
        )

    @property
    def missed_puzzles(self) -> tuple[Exercise, ...]:
        game = self.board.game
        if not (self.puzzle and game.over and (self.puzzle.misses or not game.won)):
            return ()
        return (Exercise(before_win(game.position), None, is_puzzle=True),)

    def play(self, guess: Code) -> Self:
        return self.with_game(self.games[self.round].play(guess))

    def give_up(self) -> Self:
        return self.with_game(self.games[self.round].give_up())

    def with_notebook(self, notebook: Notebook) -> Self:
        return replace(self, notebook=notebook)

    def joined(self, other: Self) -> Self:
        rounds = frozenset(range(len(self.games)))
        rows = self.advised_rows | {spot for spot in other.advised_rows if spot[0] in rounds}
        return replace(self, advised=self.advised | (other.advised & rounds), advised_rows=rows)

    def assisted(self, position: Position) -> Self:
        """If the position has its rows. A single row would often be chance. The number of colors
        proves nothing, as a pasted text doesn't show it."""
        game = self.board.game
        is_open = not (game.over or isinstance(game.codemaker, RealBoard))
        turns = {*game.position.turns}
        is_copied = len(turns) > 1 and turns <= {*position.turns}
        return self.with_advice() if is_open and is_copied else self

    def with_game(self, game: Game) -> Self:
        return replace(self, games=(*self.games[: self.round], game))

    def with_secret(self, secret: Code) -> Self:
        return self.with_game(Game.start(self.plan.setup, secret=secret))

    def with_turn(self, row: int, guess: Code, reply: Reply) -> Self:
        """Enters or corrects a row at a real board, on the player's word. Later rows stay."""
        game = self.games[self.round]
        turns = (*game.position.turns[:row], Turn(guess, reply), *game.position.turns[row + 1 :])
        match = self.with_game(replace(game, position=Position(self.plan.setup, turns)))
        return replace(match, corrected=tuple(each for each in self.corrected if each[0] != row))

    def with_correction(self, row: int, reply: Reply) -> Self:
        """One that was suggested, and so may be wrong. The reply that was entered is kept."""
        guess, replaced = self.games[self.round].position.turns[row]
        entered = dict(self.corrected).get(row, replaced)
        match = self.with_turn(row, guess, reply)
        if reply == entered:
            return match
        return replace(match, corrected=(*match.corrected, (row, entered)))

    def with_advice(self) -> Self:
        """For the row in hand."""
        rows = self.advised_rows | {(self.round, len(self.board.game.position.turns))}
        return replace(self, advised=self.advised | {self.round}, advised_rows=rows)

    def next_round(self) -> "Match":
        return _dealt(replace(self, round=self.round + 1, notebook=Notebook()))


def points_for(game: Game) -> int:
    """The codemaker scores each guess used, and one more if the code holds. Giving up
    forfeits all the rows, or it would be the cheapest way to lose."""
    held = game.over and not game.won
    return game.position.setup.rows + 1 if held else len(game.position.turns)


def new_match(plan: Plan, today: date, number: GameNumber | None = None) -> Match:
    if plan.mode.numbered:
        number = number or game_number.from_seed(plan.setup, fresh_seed())
        shown = number if game_number.has_numbers(number.setup) else None
        return Match(replace(plan, setup=number.setup), number=shown).with_secret(number.secret)
    if plan.mode.dated:
        return Match(plan, day=today).with_game(Game.start(plan.setup, seed=f"daily {today}"))
    return _dealt(Match(plan))


def puzzle_match(
    position: Position, attempt: PuzzleTry | None = None, day: date | None = None
) -> Match:
    """From rows that exactly one code fits."""
    (answer,) = position.codes
    match = Match(Plan(modes.PUZZLE, position.setup), puzzle=attempt, day=day)
    return match.with_game(Game(position, FixedSecret(answer)))


def pasted_match(position: Position, in_digits: bool) -> Match:
    plan = Plan(modes.ASSISTANT, position.setup)
    return Match(plan, (Game(position, RealBoard()),), in_digits=in_digits)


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
LOSS_AT_MOST = {2: 1.0, 3: 0.2}  # by stars; benchmarks/stars.py shows who earns them
_DECIMALS = 2  # as a loss is shown


def most_stars(match: Match, round_index: int) -> int:
    """What faultless choices would earn. A code that was seen before earns none, and help leaves
    one. Each star takes a guess, as a fluke shows too few choices to judge."""
    game, by_person = match.games[round_index], match.seats_in(round_index).breaker.is_person
    if not (game.won and by_person and match.plan.mode.counted) or match.replay:
        return 0
    return most_stars_of_win(len(game.position.turns), round_index in match.advised)


def most_stars_of_win(guesses: int, helped: bool) -> int:
    return min(guesses, 1 if helped else MOST_STARS)


def stars_for(loss: float, most: int = MOST_STARS) -> int:
    earned = 1 + sum(round(loss, _DECIMALS) <= limit for limit in LOSS_AT_MOST.values())
    return min(earned, most)


def beats(loss: float, best: float) -> bool:
    return round(loss, _DECIMALS) < round(best, _DECIMALS)
