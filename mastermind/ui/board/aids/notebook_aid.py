"""The notebook beside the board: a grid of colors by holes."""

from collections.abc import Callable, Container
from functools import partial

from ....play.playthrough import Cell, Notebook
from ....rules.setup import Setup, colors_of
from ....text.window import teaching as words
from ...art import emblems, palette, sprites
from ...art.pieces import code_glyphs
from ...common.chrome import Question, ask
from ...toolkit import theme
from ...toolkit.actions import Action, Typed
from ...toolkit.controls import Button, Tone
from ...toolkit.frame import Control, Frame
from ...toolkit.geometry import Rect
from ...toolkit.layout import Block, Canvas, Column
from ...toolkit.scale import CAPTION, COMPACT, LARGE, REGULAR, TINY, XS, L, S
from ...toolkit.sketch import dot
from ...toolkit.widgets import Panel
from ..table import AnyTable
from .looks import aid_button, aid_header


class Sheet(Block):
    """The grid alone. It takes the height that it needs, or shrinks to what it is given."""

    def __init__(
        self,
        setup: Setup,
        crossed: Container[Cell],
        fresh: Container[Cell] = (),
        toggle: Callable[[list[Cell]], object] | None = None,
    ) -> None:
        self._pegs, self._colors = setup.pegs, colors_of(setup)
        self._crossed, self._fresh, self._toggle = crossed, fresh, toggle

    def _needed_height(self, frame: Frame, width: float) -> float:
        return L + S + len(self._colors) * REGULAR

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.box(rect, palette.PAPER)
        sheet = rect.centered(min(rect.w - S, self._pegs * (LARGE + S)), rect.h - S)
        for hole, column in enumerate(sheet.columns(self._pegs)):
            number, cells = column.cut_top(L)
            frame.text(str(hole + 1), number, CAPTION, palette.BURNT, True, "center")
            left = [color for color in self._colors if (hole, color) not in self._crossed]
            for color, place in zip(self._colors, cells.rows(len(self._colors)), strict=True):
                self._cell(frame, (hole, color), place, is_last=left == [color])

    def _cell(self, frame: Frame, cell: Cell, place: Rect, is_last: bool) -> None:
        hole, color = cell
        control = Control(f"note:{hole}:{color}", place, radius=S, yields_enter=True)
        if self._toggle:
            others = [(hole, other) for other in self._colors if other != color]
            control.press = partial(self._toggle, [cell])
            control.alternate = partial(self._toggle, others)
        if frame.add(control) or is_last:
            frame.box(place.inset(1), theme.GOLD_HOVER if is_last else palette.MAPLE, S)
        elif cell in self._fresh:
            frame.box(place.inset(1), palette.SPOTLIGHT, S, palette.SPOTLIGHT_EDGE)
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
        self.is_open = bool(table.notebook.crossed)

    def toggle(self) -> None:
        self.is_open = not self.is_open

    def handle(self, action: Action) -> bool:
        if action == Typed("N"):
            self.toggle()
        return action == Typed("N")

    def mark(self, cells: list[Cell]) -> None:
        self._table.write(self._table.notebook.toggled(cells))

    def _clear(self) -> None:
        self._table.write(Notebook(held=self._table.notebook.held))

    def button(self) -> Block:
        return aid_button(
            "notebook", emblems.notebook, words.NOTEBOOK(), words.NOTEBOOK_NOTE(), self.toggle
        )

    def panel(self, fresh: Container[Cell]) -> Block:
        notebook = self._table.notebook
        clear = partial(ask, self._table.context, _clear_question(), self._clear)
        wipe = Button(
            "clear-notes",
            words.CLEAR(),
            clear if notebook.crossed else None,
            Tone.QUIET,
            size=CAPTION,
            height=TINY,
        )
        header = aid_header("notebook", emblems.notebook, words.NOTEBOOK(), self.toggle, wipe)
        sheet = Sheet(self._table.position.setup, notebook.crossed, fresh, self.mark)
        return from_the_top(Panel(Column(header, sheet.grown(), gap=XS), S))


def _clear_question() -> Question:
    return Question(words.CLEAR_QUESTION, words.CLEAR_WARNING(), words.KEEP_NOTES, words.CLEAR)
