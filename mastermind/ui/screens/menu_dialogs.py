"""The menu's two dialogs: the further modes, and a custom board."""

from collections.abc import Callable
from functools import partial

from ...play import modes
from ...play.modes import Mode
from ...rules.setup import PEG_CHOICES, ROW_CHOICES
from ...text.window import common
from ...text.window import menu as words
from ...text.window.mode_names import MODES
from ..common.dialog import Dialog
from ..context import Context
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone, choice
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, centered
from ..toolkit.scale import BUTTON_WIDTH, HUGE, LEAD, L, M
from ..toolkit.widgets import Text


class MoreModes(Dialog):
    title = words.MORE_MODES

    def __init__(self, context: Context, choose: Callable[[Mode], object]) -> None:
        super().__init__(context)
        self._choose = choose

    def content(self, frame: Frame) -> Block:
        def entry(key: str, title: str, blurb: str, press: Callback) -> Block:
            lines = Column(Text(title, LEAD, bold=True), Text(blurb, color=theme.MUTED), gap=0)
            return Tile(key, lines, self.closing(press), padding=(L, M))

        go = self.context.go
        return Column(
            *(
                entry(f"mode:{mode}", name.title(), name.blurb(), partial(self._choose, mode))
                for mode in modes.FURTHER
                for name in [MODES[mode.key]]
            ),
            entry("number", words.GAME_NUMBER(), words.GAME_NUMBER_BLURB(), go.game_number),
            centered(Button("cancel", common.CANCEL(), go.back), BUTTON_WIDTH),
        )


class CustomBoard(Dialog):
    title = words.CUSTOM_BOARD

    def __init__(self, context: Context, change: Callable[[str, int], object]) -> None:
        super().__init__(context)
        self._change = change

    def content(self, frame: Frame) -> Block:
        def row(field: str, label: str, counts: tuple[int, ...], chosen: int) -> Block:
            options = {count: str(count) for count in counts}
            control = choice(field, options, chosen, partial(self._change, field))
            return Row(Text(label, LEAD, bold=True).sized(HUGE), control.grown())

        setup = self.context.settings.choices.setup
        return Column(
            row("pegs", words.PEGS(), PEG_CHOICES, setup.pegs),
            row("rows", words.ROWS(), ROW_CHOICES, setup.rows),
            centered(
                Button("done", words.DONE(), self.context.go.back, Tone.PRIMARY), BUTTON_WIDTH
            ),
            gap=L,
        )
