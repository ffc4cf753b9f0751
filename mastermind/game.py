"""One board: a position and the codemaker who answers on it. A move makes a new game."""

from dataclasses import dataclass, replace

from . import game_number
from .chance import fresh_seed
from .codemakers import Codemaker, FixedSecret
from .errors import GameOverError, SetupError, require
from .notation import parse_code
from .position import Position
from .rules import CLASSIC, Code, Setup, check_guess, check_secret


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
        return cls(position, FixedSecret(check_secret(setup, parse_code(secret))))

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
        code = check_guess(self.position.setup, parse_code(guess))
        reply = self.codemaker.answer(self.position, code)
        return replace(self, position=self.position.after(code, reply))

    def give_up(self) -> "Game":
        self._require_open()
        return replace(self, gave_up=True)

    def _require_open(self) -> None:
        if self.over:
            raise GameOverError("the game is over")
