"""Reasons from a position, always by the easiest argument that brings something new."""

import time
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ...engine.control import Token
from ...rules.position import Position
from . import direct
from .claims import AFFIRMED, LOOSE_LIMITS, Claims, denied, each
from .enumeration import Enumeration
from .steps import Rule, Step
from .supposing import Trials
from .tallies import Tallies

# Easiest first, by the puzzle level that brings them in. Shared puzzle numbers rest on what each
# level can solve, so a new argument must come after them all.
_DIRECT: dict[int, tuple[direct.Argument, ...]] = {
    1: (
        direct.all_blacks,
        direct.no_pegs,
        direct.every_peg,
        direct.one_color,
        direct.no_blacks,
        direct.only_color,
        direct.no_place,
        direct.holes_taken,
        direct.all_placed,
        direct.only_place,
        direct.code_full,
        direct.colors_needed,
    ),
    2: (direct.row_and_facts, direct.holes_left, direct.room_left),
    3: (direct.counts_add_up, direct.two_rows, direct.counts_leave_room),
}
_TRIAL_LENGTHS = {4: (0, 1), 5: (2,)}
BEYOND_WORDS = 6

_SECONDS_BETWEEN_PAUSES = 0.0005


class Deduction(NamedTuple):
    step: Step
    level: int
    learned: Claims  # all that is new, with what it implies
    premises: Claims  # the earlier facts that it uses, as they were proven
    rests_on: tuple[int, ...]  # its own rows, and those behind its premises


class _Origin(NamedTuple):
    told_as: Claims
    rows: frozenset[int]


class Reasoner:
    """Some code must fit the position."""

    def __init__(self, position: Position, token: Token) -> None:
        self._token = token
        self._pause_due = 0.0
        self.board = Tallies(position)
        self.enumeration = Enumeration(position, self.pause)
        self.logic = self.board.logic
        self.truth = self.enumeration.truth
        self.known = self.logic.given
        self._origins = {claim: _Origin(claim, frozenset()) for claim in each(self.known)}

    def deductions(
        self, hardest: int = BEYOND_WORDS, rules: Container[Rule] = frozenset(Rule)
    ) -> Iterator[Deduction]:
        """Goes on until all is known, or until it needs more than the level `hardest`, or an
        argument that is not among the `rules`."""
        while self.truth & ~self.known:
            for level, steps in chain(
                self.worded(self.known), [(BEYOND_WORDS, self._exhaustive())]
            ):
                if level > hardest:
                    return
                self.pause()
                if options := [
                    self._deduction(step, level) for step in steps if step.rule in rules
                ]:
                    yield self._learn(min(options, key=effort))
                    break

    def worded(self, known: Claims) -> Iterator[tuple[int, Iterable[Step]]]:
        """Each kind of argument, easiest first: its level, and the steps that it can take."""
        for level, arguments in _DIRECT.items():
            for argument in arguments:
                yield level, argument(self.board, known)
        for level, lengths in _TRIAL_LENGTHS.items():
            for length in lengths:
                yield level, self._refutations(known, length)

    @cached_property
    def _trials(self) -> Trials:
        return Trials(self.board)

    def _refutations(self, known: Claims, length: int) -> Iterator[Step]:
        # Only what is false can be refuted, so nothing else is worth a trial.
        for supposed in each(denied(self.truth & ~known)):
            self.pause()
            yield from self._trials.refuting(supposed, known, length)

    def _exhaustive(self) -> Iterator[Step]:
        if step := self.enumeration.smallest_proof(self.known):
            yield step

    def _deduction(self, step: Step, level: int) -> Deduction:
        premises = 0
        for claim in each(step.uses):
            premises |= self._origins[claim].told_as
        premises = self.logic.gist(premises)
        rows = set(step.rows).union(*(self._origins[claim].rows for claim in each(premises)))
        learned = self.logic.implied(step.proves) & ~self.known
        return Deduction(step, level, learned, premises, tuple(sorted(rows)))

    def _learn(self, deduction: Deduction) -> Deduction:
        rows = frozenset(deduction.rests_on)
        for main in each(self.logic.gist(deduction.learned)):
            for claim in each(self.logic.implied(main) & ~self.known):
                # "There is no A" is easier to recall than "A is not in hole 3".
                self._origins[claim] = _Origin(claim if claim & AFFIRMED else main, rows)
                self.known |= claim
        return deduction

    def pause(self) -> None:
        self._token.check()
        if self._token.background and time.perf_counter() >= self._pause_due:
            time.sleep(0)  # hands the GIL to the window, which would else wait 5 ms for it
            self._pause_due = time.perf_counter() + _SECONDS_BETWEEN_PAUSES


def needed_for(wanted: Claims, deductions: list[Deduction]) -> list[Deduction]:
    """The deductions that bring the wanted claims, and those that they build on."""
    needed = []
    for deduction in reversed(deductions):
        if deduction.learned & wanted:
            needed.append(deduction)
            wanted |= deduction.premises
    return needed[::-1]


def effort(deduction: Deduction) -> tuple[int, ...]:
    """Among steps of one kind: the fewest things to hold in mind, and then the most gained."""
    step = deduction.step
    told = sum(inner.proves.bit_count() for inner in step.trial.steps) if step.trial else 0
    return (
        not deduction.learned & ~LOOSE_LIMITS,
        len(step.rows) + deduction.premises.bit_count() + told,
        len(deduction.rests_on),
        -deduction.learned.bit_count(),
    )
