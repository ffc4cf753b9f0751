"""The first lesson: three rows against an open code, and then one deduction."""

from functools import partial

from ...play import modes
from ...play.match import Match
from ...play.plan import Plan
from ...rules.codes import Code
from ...rules.objections import Objection, WrongReply, objection_to
from ...storage.settings import Topic
from ...text.objection_sentences import objection_sentence
from ...text.window import teaching as words
from ..art import palette
from ..art.pieces import RIGHT_PLACE, SYMBOLS, WRONG_PLACE, code_glyphs
from ..board.aids.tracer import trace
from ..board.pegboard import View
from ..board.phase import AnyPhase, Gauges, Parts, Phase
from ..common.chrome import message
from ..common.descriptions import title_of
from ..destinations import Start
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column, spring
from ..toolkit.scale import HEADING, LEAD, L
from ..toolkit.widgets import Panel, Paragraph, Text
from .match_table import MatchTable

_OPEN_SECRET = "ABCC"
_TASKS = (("ADDD", "A"), ("BEEE", "B"), ("CCCC", "C"))  # each with the color that it is about
_HIDDEN_SECRET, _CLUES, _ABSENT = "EABF", ("EABD", "DDDD", "FFFF"), "D"
_STEPS = len(_TASKS) + 1


def lesson_match(secret: Code = _OPEN_SECRET, guesses: tuple[Code, ...] = ()) -> Match:
    match = Match(Plan(modes.LESSON)).with_secret(secret)
    for guess in guesses:
        match = match.play(guess)
    return match


class LessonTable(MatchTable):
    is_stored = False


class LessonGauges(Gauges[LessonTable]):
    def status(self, heading: Block) -> Block:
        return Column(
            Text(title_of(modes.LESSON.key), color=theme.MUTED, bold=True), heading, gap=0
        )


def _card(*blocks: Block | None) -> Block:
    panel = Panel(Column(*blocks, gap=L), L, palette.ORACLE_CARD, palette.ORACLE_EDGE)
    return Column(panel, spring())


class _LessonPhase(Phase[MatchTable]):
    @property
    def step(self) -> int:
        return _STEPS

    def heading(self) -> Block:
        return Text(words.LESSON_STEP(step=self.step, steps=_STEPS), HEADING, bold=True)


class Scoring(_LessonPhase):
    """Each row is dictated, and then explained."""

    @property
    def _played(self) -> int:
        return len(self.table.position.turns)

    @property
    def step(self) -> int:
        return min(self._played + 1, len(_TASKS))

    @property
    def takes_pegs(self) -> bool:
        return self._played < len(_TASKS)

    def submit(self) -> None:
        wanted, _ = _TASKS[self._played]
        if self.hand.draft.code == wanted:
            self.hand.reset()
            self.table.play(wanted)
        else:
            self.table.refuse(words.LESSON_OTHER_ROW(code=code_glyphs(wanted)))

    def view(self) -> View:
        view = View(self._played if self.takes_pegs else None, secret=_OPEN_SECRET)
        if self._played:
            trace(view, self._played - 1, _TASKS[self._played - 1][0], _OPEN_SECRET)
        return view

    def side(self) -> Block:
        told = words.LESSON_OPENING()
        if self._played:
            color = code_glyphs(_TASKS[self._played - 1][1])
            finding = words.LESSON_FINDINGS[self._played - 1]
            told = finding(black=RIGHT_PLACE, white=WRONG_PLACE, color=color)
        if self.takes_pegs:
            task = words.LESSON_TASK(code=code_glyphs(_TASKS[self._played][0]))
            return _card(Paragraph(told, LEAD), Paragraph(task, LEAD, theme.GOLD, True))
        on = partial(self.table.begin, lesson_match(_HIDDEN_SECRET, _CLUES))
        return _card(Paragraph(told, LEAD), Button("next", words.LESSON_ON(), on, Tone.PRIMARY))


class Deducing(_LessonPhase):
    """A wrong answer costs no row, and is told what it breaks."""

    _objection: Objection | None = None

    @property
    def takes_pegs(self) -> bool:
        return True

    def submit(self) -> None:
        code = self.hand.draft.code or ""
        self._objection = objection_to(self.table.position, code)
        if self._objection:
            self.table.refuse()
        else:
            self.table.play(code)

    def view(self) -> View:
        broken = self._objection
        return View(
            len(_CLUES), troubled_rows=(broken.row,) if isinstance(broken, WrongReply) else ()
        )

    def side(self) -> Block:
        riddle = words.LESSON_RIDDLE(absent=code_glyphs(_ABSENT), blacks=RIGHT_PLACE * 3)
        fault = self._objection and objection_sentence(self._objection, SYMBOLS)
        return _card(Paragraph(riddle, LEAD), Paragraph(fault, LEAD, theme.WARN) if fault else None)


class LessonOver(_LessonPhase):
    shows_picker = False

    def update(self) -> bool:
        return self.context.first_time(Topic.LESSON)  # so the menu offers it no more

    def view(self) -> View:
        return View(secret=_HIDDEN_SECRET)

    def side(self) -> Block:
        play = self.context.to(Start(Plan()))
        button = Button("start", words.LESSON_PLAY(), play, Tone.PRIMARY, size=LEAD)
        return message(words.LESSON_END(), words.LESSON_SUMMARY(), button, color=theme.GOLD)


def _phase_for(table: LessonTable) -> type[AnyPhase]:
    if table.position.won:
        return LessonOver
    guesses = tuple(guess for guess, _ in table.position.turns)
    return Deducing if guesses == _CLUES else Scoring


PARTS = Parts(LessonTable, _phase_for, LessonGauges)
