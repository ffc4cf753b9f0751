"""A puzzle: the rows are given, and the player names the one code that fits."""

from dataclasses import replace
from functools import partial

from ....rules.codes import Code
from ....rules.objections import Objection, WrongReply, objection_to
from ....rules.setup import rule_of
from ....text.objection_sentences import objection_sentence
from ....text.puzzle_levels import LEVEL_NAMES
from ....text.window import board
from ....text.window import teaching as words
from ...art.pieces import SYMBOLS
from ...common.dialog import Question, ask
from ...toolkit import theme
from ...toolkit.controls import Button, Tone
from ...toolkit.layout import Block, Column
from ...toolkit.scale import CAPTION, HEADING, XS, M
from ...toolkit.widgets import Panel, Paragraph, Text
from ..kit import Kit
from ..table import Table
from ..view import SHIELD_ROW, View
from .guessing import Guessing


def puzzle_status(table: Table, heading: str) -> Block:
    attempt = table.match.puzzle
    level = attempt and words.LEVEL(level=attempt.level, name=LEVEL_NAMES[attempt.level]())
    return Column(
        Text(level, color=theme.MUTED, bold=True) if level else None,
        Paragraph(heading, HEADING, bold=True),
        Text(board.RULES[rule_of(table.position.setup)](), color=theme.GOLD),
        Text(board.NUMBER(number=attempt.number), CAPTION, theme.MUTED) if attempt else None,
        gap=0,
    )


class Solving(Guessing):
    counsel = None  # the Oracle's guess would be the answer
    note = words.ONE_CODE_FITS
    holds_pegs = False

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._wrong: Code | None = None  # its fault shows until the row in hand changes

    def submit(self) -> None:
        code = self.hand.draft.code or ""
        if objection_to(self.table.position, code) is None:
            self.solved(code)
        elif code != self._wrong:
            self._wrong = code
            self.hints.close()
            self.missed(code)

    def solved(self, code: Code) -> None:
        self.play(code)

    def missed(self, code: Code) -> None:
        match = self.table.match
        if match.puzzle:
            self.table.update(
                replace(match, puzzle=match.puzzle._replace(misses=match.puzzle.misses + 1))
            )
        self.kit.refuse()

    @property
    def _objection(self) -> Objection | None:
        code = self.hand.draft.code
        return objection_to(self.table.position, code) if code and code == self._wrong else None

    def view(self) -> View:
        view = super().view()
        view.draft_row, view.rows, view.tense = SHIELD_ROW, len(self.table.position.turns), False
        if isinstance(objection := self._objection, WrongReply):
            view.troubled_rows = (objection.row,)
        return view

    def status(self) -> Block:
        return puzzle_status(self.table, words.NAME_THE_CODE())

    def submit_label(self) -> str:
        return words.CHECK_ANSWER()

    def way_out(self) -> Block:
        question = Question(
            words.SOLUTION_QUESTION, words.STAYS_UNSOLVED(), words.KEEP_TRYING, words.SHOW_SOLUTION
        )
        press = partial(ask, self.context, question, self.table.give_up)
        return Button("give-up", words.SHOW_SOLUTION(), press, Tone.QUIET, size=CAPTION)

    def lead(self) -> Block | None:
        if (objection := self._objection) is None or self.hints.step:
            return None
        fault = Column(
            Text(words.NOT_THE_CODE(), color=theme.BAD, bold=True),
            Paragraph(objection_sentence(objection, SYMBOLS)),
            gap=XS,
        )
        return Panel(fault, M, theme.BAD_WELL, theme.BAD)
