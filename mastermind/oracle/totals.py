"""What is known about the totals of some guesses on one set of codes."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from ..rules.codes import Code

SHOWN = 5


class Totals(NamedTuple):
    """A real strategy reaches each total. One number parts the proven ones from the others:
    every guess whose true total is at most `proven_up_to` is listed, with that total."""

    by_guess: dict[Code, int]
    proven_up_to: int = 0
    width: int = 0  # of the widest search for strategies so far

    @property
    def best(self) -> Code:
        return min(self.by_guess, key=self.by_guess.__getitem__)

    @property
    def lowest(self) -> int:
        return min(self.by_guess.values())

    def proves(self, keep: int) -> bool:
        """Whether the best `keep` guesses are proven to be the best."""
        return bool(self.by_guess) and self._last_place(keep) <= self.proven_up_to

    def with_found(self, found: dict[Code, int], width: int) -> "Totals":
        """A wider search is nearly always better, but not surely."""
        lower = {guess: min(new, self.by_guess.get(guess, new)) for guess, new in found.items()}
        return Totals(self.by_guess | lower, self.proven_up_to, max(width, self.width))

    def with_proof(self, proven: dict[Code, int]) -> "Totals":
        """`proven` has the exact totals of the best few guesses, ties included."""
        return Totals(self.by_guess | proven, max(self.proven_up_to, *proven.values()), self.width)

    def only_best(self, keep: int) -> "Totals":
        """Ties with the last place stay."""
        last = self._last_place(keep)
        best = {guess: total for guess, total in self.by_guess.items() if total <= last}
        return Totals(best, min(self.proven_up_to, last), self.width)

    def only(self, guess: Code) -> "Totals":
        """As if no other guess had been asked about."""
        total = self.by_guess[guess]
        return Totals({guess: total}, total if total <= self.proven_up_to else 0, self.width)

    def among(self, guesses: Container[Code]) -> "Totals":
        """As if only these had been asked about."""
        kept = {guess: total for guess, total in self.by_guess.items() if guess in guesses}
        return self._replace(by_guess=kept) if kept else UNKNOWN

    def _last_place(self, keep: int) -> int:
        return sorted(self.by_guess.values())[:keep][-1]


UNKNOWN = Totals({})


class Of(StrEnum):
    """The guess that a review's total is of. These names are stored."""

    BEST = "best"
    PLAYED = "played"
    FITTING = "fitting"  # the best that fits


KnownTotals = dict[tuple[int, Of], Totals]  # by a game's row, from 0
