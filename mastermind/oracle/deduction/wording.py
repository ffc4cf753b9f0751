"""A deduction as the player meets it: where to look, the argument, and what to light up."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.codes import Code
from ...rules.setup import Setup
from ...text import facts, hint_sentences
from ...text.message import ENGLISH, spoken
from . import direct_wording, trial_wording
from .claims import (
    COPIES,
    Cell,
    Count,
    cells_in,
    colors_in,
    copies_of,
    crossed_by,
    holes_in,
    places_of,
)
from .notes import Notes
from .reasoner import Deduction
from .speaker import Speaker, numbered
from .steps import Rule, Step

PANEL_COLUMNS, PANEL_LINES = 40, 7
_TRANSLATED_LINES = 9  # so that a longer language leaves out no more than English does
_ON_WHOLE_ROWS = {
    Rule.ALL_BLACKS,
    Rule.NO_PEGS,
    Rule.EVERY_PEG,
    Rule.COUNTS_ADD_UP,
    Rule.COUNTS_FALL_SHORT,
    Rule.COUNTS_LEAVE_ROOM,
    Rule.EXHAUSTIVE,
}
_COMPARED = {Rule.COLORS_DIFFER: copies_of, Rule.HOLES_DIFFER: places_of}


class Hint(NamedTuple):
    """Rows and holes count from 0. Only `look` and `rows` keep the fact to themselves."""

    rule: Rule
    look: str
    text: str
    rows: tuple[int, ...] = ()  # those that the text speaks of
    pegs: tuple[tuple[int, int], ...] = ()  # (row, hole) in those rows
    holes: tuple[int, ...] = ()  # of the code
    crosses: frozenset[Cell] = frozenset()
    counts: tuple[Count, ...] = ()
    restores: frozenset[Cell] = frozenset()  # crossed out without proof
    recount: Count | None = None  # what is left of a count without proof
    skipped: Notes = Notes()  # not worth telling, but written down with the rest
    code: Code | None = None  # one that fits, when no argument is left

    def written_in(self, notes: Notes, setup: Setup) -> Notes:
        crossed = (notes.crossed | self.crosses | self.skipped.crossed) - self.restores
        counts = {*self.counts, *self.skipped.counts}
        notes = Notes(crossed, notes.counts | counts)
        for count in counts:
            notes = notes.recounted(setup, notes.written(setup, count.color))
        return notes.recounted(setup, self.recount) if self.recount else notes


def as_hint(speaker: Speaker, deduction: Deduction, limits: Sequence[str] = ()) -> Hint:
    step = deduction.step
    return Hint(
        step.rule,
        " ".join([look_at(step.rows), question(speaker, step)]),
        argument(speaker, deduction, limits),
        step.rows,
        _pegs(speaker, step),
        tuple(holes_in(speaker.logic.gist(step.proves))),
        crossed_by(deduction.learned),
        tuple(speaker.logic.counts(deduction.learned)),
    )


def argument(speaker: Speaker, deduction: Deduction, limits: Sequence[str] = ()) -> str:
    """It states the earlier facts that it uses, or points to them if that would not fit.
    `limits` state what it needs beside those."""
    step, premises = deduction.step, deduction.premises

    def told_with(known: list[str], terse: bool = False) -> str:
        known = [*limits, *known]
        if step.trial:
            return speaker.paragraph(trial_wording.sentences(speaker, step.trial, known, terse))
        return speaker.paragraph(direct_wording.sentences(speaker, step, known))

    given = speaker.logic.given
    pointers = speaker.known(premises & given)
    if colors := colors_in(premises & ~given):
        pointers.insert(0, facts.KNOWN_ABOUT(colors=speaker.colors(colors)))
    most_lines = PANEL_LINES if spoken() == ENGLISH else _TRANSLATED_LINES
    for known in (speaker.known(premises), pointers):
        if len(textwrap.wrap(text := told_with(known), PANEL_COLUMNS)) <= most_lines:
            return text
    return told_with(pointers, terse=True)


def look_at(rows: tuple[int, ...]) -> str:
    if rows:
        return hint_sentences.LOOK_AT_ROWS(len(rows), rows=numbered(rows))
    return hint_sentences.LOOK_AT_NOTEBOOK()


def question(speaker: Speaker, step: Step) -> str:
    color = speaker.symbols.color(colors_in(step.proves)[0])
    match step.rule:
        case Rule.NO_PEGS:
            return hint_sentences.ASK_NO_PEGS()
        case Rule.NO_BLACKS:
            return hint_sentences.ASK_NO_BLACKS(black=speaker.black)
        case Rule.NO_WHITES:
            return hint_sentences.ASK_NO_WHITES(white=speaker.white, color=color)
        case Rule.ALL_BLACKS | Rule.EVERY_PEG:
            return hint_sentences.ASK_HOW_MANY()
        case Rule.ONE_COLOR | Rule.PEGS_USED | Rule.PEGS_NEEDED:
            return hint_sentences.ASK_WHICH_COLORS()
        case Rule.BLACKS_USED | Rule.BLACKS_NEEDED:
            return hint_sentences.ASK_WHICH_HOLES(black=speaker.black)
        case Rule.REPEAT_LIMIT | Rule.COUNTS_LEAVE_ROOM | Rule.ROOM_LEFT | Rule.HOLES_TAKEN:
            return hint_sentences.ASK_REPEATS()
        case Rule.ONLY_COLOR:
            return hint_sentences.ASK_HOLE(hole=numbered(holes_in(step.proves)))
        case Rule.NO_PLACE | Rule.ONLY_PLACE | Rule.ALL_PLACED | Rule.HOLES_LEFT:
            return hint_sentences.ASK_PLACES(color=color)
        case Rule.CODE_FULL | Rule.COLORS_NEEDED:
            return hint_sentences.ASK_FILLING()
        case Rule.COUNTS_ADD_UP | Rule.COUNTS_FALL_SHORT:
            return hint_sentences.ASK_MISSING(len(step.rows))
        case Rule.COLORS_DIFFER | Rule.HOLES_DIFFER:
            return hint_sentences.ASK_CHANGE()
    return hint_sentences.ASK_TRIAL(color=color)


def _pegs(speaker: Speaker, step: Step) -> tuple[tuple[int, int], ...]:
    parts = (*step.trial.steps, step.trial.dead_end) if step.trial else (step,)
    lit = set()
    for part in parts:
        spoken = part.proves | part.uses
        if claims_of := _COMPARED.get(part.rule):
            first, second = (claims_of(speaker.turns[row].guess) for row in part.rows)
            spoken = first ^ second
        cells, colors = cells_in(spoken), colors_in(spoken & COPIES)
        for row in part.rows:
            for hole, color in enumerate(speaker.turns[row].guess):
                if part.rule in _ON_WHOLE_ROWS or color in colors or (hole, color) in cells:
                    lit.add((row, hole))
    return tuple(sorted(lit))
