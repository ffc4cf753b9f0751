"""The notebook beside the board: a grid of colors by holes, and how often each color can occur."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from ....oracle.deduction.claims import Count
from ....oracle.deduction.notes import Notes, blank_count
from ....oracle.deduction.wording import Hint
from ....play.playthrough import Cell, Notebook
from ....rules.setup import Setup, colors_of
from ....text.hint_sentences import count_range
from ....text.window import speech
from ....text.window import teaching as words
from ...art import emblems, palette, sprites
from ...art.pieces import code_glyphs
from ...common.chrome import Question, ask
from ...toolkit import theme
from ...toolkit.actions import Action, Typed
from ...toolkit.controls import Button, Tone
from ...toolkit.frame import Control, Frame, silence
from ...toolkit.geometry import Rect
from ...toolkit.layout import Block, Canvas, Column
from ...toolkit.scale import BODY, CAPTION, COMPACT, LARGE, REGULAR, TINY, XS, L, S
from ...toolkit.sketch import dot
from ...toolkit.widgets import Panel
from ..table import AnyTable
from .looks import aid_button, aid_header

_COUNTS = -1  # stands for the hole in a cell of the column of counts


def changed_by(told: Hint) -> frozenset[Cell]:
    counts = (*told.counts, told.recount) if told.recount else told.counts
    return told.crosses | told.restores | {(_COUNTS, count.color) for count in counts}


def notes_on(table: AnyTable) -> Notes:
    return Notes.of(table.notebook.crossed, table.notebook.counts)


def write_notes(table: AnyTable, notes: Notes) -> None:
    if notes != notes_on(table):
        table.write(replace(table.notebook, crossed=notes.crossed, counts=notes.counts))


class Sheet(Block):
    """The grid alone. It takes the height that it needs, or shrinks to what it is given."""

    def __init__(
        self,
        setup: Setup,
        notes: Notes,
        fresh: Container[Cell] = (),
        editor: "NotebookAid | None" = None,
    ) -> None:
        self._pegs, self._colors = setup.pegs, colors_of(setup)
        self._crossed, self._counts = notes.crossed, notes.shown(setup)
        self._fresh, self._editor = fresh, editor

    def _needed_height(self, frame: Frame, width: float) -> float:
        return L + S + len(self._colors) * REGULAR

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.box(rect, palette.PAPER)
        sheet = rect.centered(min(rect.w - S, (self._pegs + 1) * (LARGE + S)), rect.h - S)
        counts, grid = sheet.cut_right(LARGE, XS)
        for hole, column in enumerate(grid.columns(self._pegs)):
            left = [color for color in self._colors if (hole, color) not in self._crossed]
            places = self._headed(frame, column, str(hole + 1))
            for color, place in zip(self._colors, places, strict=True):
                self._cell(frame, (hole, color), place, is_last=left == [color])
        frame.box(counts.moved(-XS / 2, 0)._replace(w=1), palette.BURNT, 0)
        places = self._headed(frame, counts, words.COUNT())
        for count, place in zip(self._counts, places, strict=True):
            self._count(frame, count, place)

    def _headed(self, frame: Frame, column: Rect, heading: str) -> list[Rect]:
        top, cells = column.cut_top(L)
        frame.describe(top, silence)  # each cell says where it is
        frame.text(heading, top, CAPTION, palette.BURNT, True, "center")
        return cells.rows(len(self._colors))

    def _count(self, frame: Frame, count: Count, place: Rect) -> None:
        color, least, most = count
        control = Control(f"count:{color}", place, radius=S, yields_enter=True)
        if self._editor:
            control.press = partial(self._editor.raise_least, count)
            control.alternate = partial(self._editor.lower_most, count)
            control.tip = words.COUNT_TIP()
        if frame.add(control):
            frame.box(place.inset(1), palette.MAPLE, S)
        elif (_COUNTS, color) in self._fresh:
            frame.box(place.inset(1), palette.SPOTLIGHT, S, palette.SPOTLIGHT_EDGE)
        shown, size = count_range(least, most) if least <= most else "?", min(BODY, place.h - 1)
        frame.describe(place, speech.COUNT.deferred(color=code_glyphs(color), range=shown))
        frame.text(shown, place, size, palette.BURNT, least >= most, "center")

    def _cell(self, frame: Frame, cell: Cell, place: Rect, is_last: bool) -> None:
        hole, color = cell
        control = Control(f"note:{hole}:{color}", place, radius=S, yields_enter=True)
        if self._editor:
            others = [(hole, other) for other in self._colors if other != color]
            control.press = partial(self._editor.mark, [cell])
            control.alternate = partial(self._editor.mark, others)
        if frame.add(control) or is_last:
            frame.box(place.inset(1), theme.GOLD_HOVER if is_last else palette.MAPLE, S)
        elif cell in self._fresh:
            frame.box(place.inset(1), palette.SPOTLIGHT, S, palette.SPOTLIGHT_EDGE)
        form = speech.CROSSED_HOLE if cell in self._crossed else speech.HOLE
        frame.describe(place, form.deferred(hole=hole + 1, color=code_glyphs(color)))
        size = min(place.h - XS - 2, COMPACT)
        frame.sprite(dot, place.center, size + 2, palette.WALNUT)
        frame.glyph(code_glyphs(color), place.center, size)
        if cell in self._crossed:
            frame.sprite(sprites.veil, place.center, size + XS, palette.PAPER, 215)
            frame.sprite(sprites.cross, place.center, size * 0.8, palette.WALNUT)


def from_the_top(block: Block) -> Block:
    """It hangs from the top of the spare room, and shrinks if that is short."""

    def paint(frame: Frame, rect: Rect) -> None:
        block.draw(frame, rect._replace(h=min(rect.h, block.height(frame, rect.w))))

    return Canvas(paint).grown()


class NotebookAid:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self.is_open = any(notes_on(table))

    def toggle(self) -> None:
        self.is_open = not self.is_open

    def handle(self, action: Action) -> bool:
        if action == Typed("N"):
            self.toggle()
        return action == Typed("N")

    def mark(self, cells: list[Cell]) -> None:
        """To open a cell is also to take back that the code lacks its color."""
        notebook = self._table.notebook.toggled(cells)
        opened = {color for hole, color in cells if (hole, color) not in notebook.crossed}
        counts = notebook.counts - {(color, 0, 0) for color in opened}
        self._table.write(replace(notebook, counts=counts))

    def raise_least(self, shown: Count) -> None:
        """Each limit moves until it meets the other, and then starts over."""
        written, blank = self._counts_of(shown.color)
        least = shown.least + 1 if shown.least < shown.most else blank.least
        self._recount(written._replace(least=least))

    def lower_most(self, shown: Count) -> None:
        written, blank = self._counts_of(shown.color)
        most = shown.most - 1 if shown.least < shown.most else blank.most
        self._recount(written._replace(most=most))

    def _counts_of(self, color: str) -> tuple[Count, Count]:
        setup = self._table.position.setup
        return notes_on(self._table).written(setup, color), blank_count(setup, color)

    def _recount(self, count: Count) -> None:
        table = self._table
        write_notes(table, notes_on(table).recounted(table.position.setup, count))

    def _clear(self) -> None:
        self._table.write(Notebook(held=self._table.notebook.held))

    def button(self) -> Block:
        return aid_button(
            "notebook", emblems.notebook, words.NOTEBOOK(), words.NOTEBOOK_NOTE(), self.toggle
        )

    def panel(self, fresh: Container[Cell]) -> Block:
        notes = notes_on(self._table)
        clear = partial(ask, self._table.context, _clear_question(), self._clear)
        wipe = Button(
            "clear-notes",
            words.CLEAR(),
            clear if any(notes) else None,
            Tone.QUIET,
            size=CAPTION,
            height=TINY,
        )
        header = aid_header("notebook", emblems.notebook, words.NOTEBOOK(), self.toggle, wipe)
        sheet = Sheet(self._table.position.setup, notes, fresh, self)
        return from_the_top(Panel(Column(header, sheet.grown(), gap=XS), S))


def _clear_question() -> Question:
    return Question(words.CLEAR_QUESTION, words.CLEAR_WARNING(), words.KEEP_NOTES, words.CLEAR)
