"""After a game: which pegs of a row earned its reply, and which of the secret's they met."""

from typing import NamedTuple

from ....rules.codes import Code
from ....text.window import teaching as words
from ...art.pieces import RIGHT_PLACE, WRONG_PLACE
from ..pegboard import SHIELD_ROW, View
from ..table import AnyTable


class Pairing(NamedTuple):
    hole: int  # in the guess, from 0
    secret_hole: int

    @property
    def black(self) -> bool:
        return self.hole == self.secret_hole


def matches(guess: Code, secret: Code) -> tuple[Pairing, ...]:
    """By hole. Where several pegs of a color could have earned a white, the leftmost has it."""
    holes = range(len(guess))
    found = [Pairing(hole, hole) for hole in holes if guess[hole] == secret[hole]]
    wrong = [hole for hole in holes if guess[hole] != secret[hole]]
    for color in set(guess):
        offered = (hole for hole in wrong if guess[hole] == color)
        wanted = (hole for hole in wrong if secret[hole] == color)
        found += map(Pairing, offered, wanted)
    return tuple(sorted(found))


class Tracer:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self.row: int | None = None

    def select(self, row: int) -> None:
        self.row = None if row == self.row else row

    def show_on(self, view: View) -> View:
        if view.secret:
            view.select_row, view.row_tip = self.select, words.SELECT_TO_TRACE()
            if self.row is not None:
                trace(view, self.row, self._table.position.turns[self.row].guess, view.secret)
        return view


def trace(view: View, row: int, guess: str, secret: str) -> None:
    view.lit_rows = (row,)
    view.badges = {
        spot: RIGHT_PLACE if pair.black else WRONG_PLACE
        for pair in matches(guess, secret)
        for spot in ((row, pair.hole), (SHIELD_ROW, pair.secret_hole))
    }
    view.lit_pegs = view.badges
