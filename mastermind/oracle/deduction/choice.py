"""Chooses the argument that helps a player most, going on from what their notebook has."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from . import direct
from .claims import (
    AFFIRMED,
    LOOSE_LIMITS,
    PLACES,
    Claims,
    about,
    at_most,
    cells_in,
    colors_in,
    denied,
    in_hole,
)
from .evidence import Evidence
from .reasoner import Deduction, Reasoner, effort
from .steps import Step
from .tallies import Tallies

_TWO_ROWS = 3  # the level that compares them, and the last without a trial


def _at_a_glance(board: Tallies, known: Claims) -> Claims:
    """With what a notebook shows by itself, in its gold cells and its counts."""
    logic = board.logic
    while True:
        arguments = (direct.only_color, direct.holes_taken, direct.holes_left, direct.room_left)
        shown = [step.proves for argument in arguments for step in argument(board, known)]
        # That a full code lacks a color crosses out cells, which is worth a hint.
        present = sum(map(about, colors_in(known & AFFIRMED)))
        shown += (step.proves & present for step in direct.code_full(board, known))
        if not any(shown):
            return known
        for claims in shown:
            known |= logic.implied(claims)


class Choice:
    """The notes must be true. Without evidence, the rows are not the player's guesses."""

    def __init__(self, reasoner: Reasoner, notes: Claims, evidence: Evidence | None) -> None:
        self._reasoner, self._logic, self._evidence = reasoner, reasoner.logic, evidence
        self.noted = _at_a_glance(reasoner.board, notes)
        self.known = self.noted  # and what the player's guesses act on
        self._limits = 0  # loose ones, which are told only within an argument that uses them
        self.best = self._find()

    @property
    def missing(self) -> Claims:
        """What is still worth telling."""
        return self._reasoner.truth & ~self.known & ~LOOSE_LIMITS

    def _find(self) -> Deduction | None:
        while self.missing and (options := self._easiest()):
            worthwhile = [option for option in options if option.learned & ~LOOSE_LIMITS]
            if not worthwhile:
                for option in options:
                    self._limits |= option.learned
            elif skipped := list(filter(self._is_acted_on, worthwhile)):
                for option in skipped:
                    self.known |= self._logic.implied(option.step.proves)
                self.known = _at_a_glance(self._reasoner.board, self.known)
            else:
                return self._plainest(self._strongest(worthwhile))
        return None

    def _easiest(self) -> list[Deduction]:
        """All that the lowest level with anything to say can say."""
        by_level = groupby(self._reasoner.worded(self.known | self._limits), lambda kind: kind[0])
        for level, kinds in by_level:
            steps = chain.from_iterable(steps for _, steps in kinds)
            if options := list(self._deductions(steps, level)):
                return options
        return []

    def _deductions(self, steps: Iterable[Step], level: int) -> Iterator[Deduction]:
        for step in steps:
            self._reasoner.pause()
            learned = self._logic.implied(step.proves) & ~self.known & ~self._limits
            premises = self._logic.gist(self._as_recalled(step.uses))
            yield Deduction(step, level, learned, premises, step.rows)

    def _as_recalled(self, uses: Claims) -> Claims:
        """It is easier to recall that there is no A, or that B is in hole 3, than that A is not."""
        recalled = uses & (AFFIRMED | ~PLACES)
        for hole, color in cells_in(uses & ~AFFIRMED):
            there = self.known & self._reasoner.board.holes[hole].claims
            recalled |= self.known & at_most(0, color) or there or denied(in_hole(hole, color))
        return recalled

    def _is_acted_on(self, option: Deduction) -> bool:
        facts, is_plain = self._logic.gist(option.learned), option.level <= _TWO_ROWS
        return bool(self._evidence and self._evidence.acts_on(facts, option.step.rows, is_plain))

    def _strongest(self, options: list[Deduction]) -> Deduction:
        """It leaves the fewest codes. One that needs a limit which the player lacks is harder."""
        enumeration = self._reasoner.enumeration
        allowed = enumeration.codes_with(self.known, enumeration.fitting(()))

        def rank(option: Deduction) -> tuple[int, ...]:
            left = enumeration.codes_with(option.learned, allowed).bit_count()
            return (bool(option.premises & ~self.known), left, *effort(option))

        return min(options, key=rank)

    def _plainest(self, chosen: Deduction) -> Deduction:
        """Two rows that differ in little may show the same, with less to hold in mind."""
        steps = direct.two_rows(self._reasoner.board, self.known)
        news = chosen.learned & ~LOOSE_LIMITS
        same = (other for other in self._deductions(steps, _TWO_ROWS) if not news & ~other.learned)
        return min((chosen, *same), key=lambda option: effort(option)[1])
