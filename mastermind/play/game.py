"""One board: a position and the codemaker who answers on it. A move makes a new game."""

from dataclasses import dataclass, field, replace

from ..rules.chance import fresh_seed, pick
from ..rules.codes import Code, Reply, reply_to, winning_reply
from ..rules.errors import GameOverError, SetupError, require
from ..rules.notation import parse_code
from ..rules.position import Position, split
from ..rules.setup import CLASSIC, Setup, check_guess, check_secret
from . import game_number


@dataclass(frozen=True)
class FixedSecret:
    code: Code = field(repr=False)

    def answer(self, position: Position, guess: Code) -> Reply:
        return reply_to(guess, self.code)

    def reveal(self, position: Position) -> Code | None:
        return self.code


@dataclass(frozen=True)
class Devious:
    """Commits to nothing. Every reply is true of as many codes as possible."""

    seed: str

    def answer(self, position: Position, guess: Code) -> Reply:
        win = winning_reply(len(guess))
        sizes = {reply: size for reply, size in split(position, guess).items() if reply != win}
        most = max(sizes.values(), default=0)
        ties = [reply for reply, size in sizes.items() if size == most]
        return pick(f"{self.seed} {len(position.turns)}", ties or [win])

    def reveal(self, position: Position) -> Code | None:
        return pick(self.seed, position.codes)


@dataclass(frozen=True)
class RealBoard:
    """The secret is elsewhere, and its replies are typed in."""

    def answer(self, position: Position, guess: Code) -> Reply:
        raise SetupError("a guess at a real board must be entered with its reply")

    def reveal(self, position: Position) -> Code | None:
        return position.codes[0] if len(position.codes) == 1 else None


Codemaker = FixedSecret | Devious | RealBoard


@dataclass(frozen=True)
class Game:
    """A game in progress, or finished. Begin one with `Game.start`."""

    position: Position
    codemaker: Codemaker
    gave_up: bool = False

    @classmethod
    def start(
        cls, setup: Setup = CLASSIC, *, seed: str | None = None, secret: str | None = None
    ) -> "Game":
        """The secret is random, unless it is given or a seed fixes it."""
        position = Position(setup)
        if secret is None:
            seed = fresh_seed() if seed is None else seed
            require(seed, str, "seed")
            secret = game_number.from_seed(setup, seed).secret
        elif seed is not None:
            raise SetupError("a game takes a seed or a secret, not both")
        return cls(position, FixedSecret(check_secret(setup, parse_code(secret, setup.pegs))))

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def over(self) -> bool:
        return self.gave_up or self.position.over

    @property
    def secret(self) -> Code | None:
        """None until the game is over."""
        return self.codemaker.reveal(self.position) if self.over else None

    def play(self, guess: str) -> "Game":
        """The game after one more guess."""
        self._require_open()
        setup = self.position.setup
        code = check_guess(setup, parse_code(guess, setup.pegs))
        reply = self.codemaker.answer(self.position, code)
        return replace(self, position=self.position.after(code, reply))

    def give_up(self) -> "Game":
        self._require_open()
        return replace(self, gave_up=True)

    def _require_open(self) -> None:
        if self.over:
            raise GameOverError("the game is over")
