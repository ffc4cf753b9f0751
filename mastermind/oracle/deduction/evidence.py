"""Whether a player's own guesses show that they know a fact."""

from ...rules.position import Position
from .claims import Claims, logic_of
from .enumeration import Enumeration

# One guess without two of six colors is enough. Keeping a color out of one hole takes nine.
_MOST_CHANCE = 1 / 5


class Evidence:
    def __init__(self, position: Position, enumeration: Enumeration) -> None:
        self._enumeration, logic = enumeration, logic_of(position.setup)
        self._guesses = [logic.true_of(guess) for guess, _ in position.turns]
        self._fitting = [enumeration.fitting(range(row)) for row in range(len(position.turns))]
        self._fitted = [
            bool(enumeration.codes_with(logic.gist(guess), among))
            for guess, among in zip(self._guesses, self._fitting, strict=True)
        ]

    def acts_on(self, facts: Claims, rows: tuple[int, ...], is_plain: bool) -> bool:
        """Whether the latest guesses keep to the facts that `rows` show, as chance seldom would.

        Whoever makes a guess fit every earlier row has seen the plain facts, however small.
        """
        everything = self._enumeration.fitting(())
        keeping, chance = self._enumeration.codes_with(facts, everything), 1.0
        for row in reversed(range(max(rows, default=0) + 1, len(self._guesses))):
            if facts & ~self._guesses[row] or self._fitting[row] & ~keeping:
                break  # it went against them, or they could not be known yet
            as_good = self._fitting[row] if is_plain and self._fitted[row] else keeping
            chance *= as_good.bit_count() / everything.bit_count()
        return chance <= _MOST_CHANCE
