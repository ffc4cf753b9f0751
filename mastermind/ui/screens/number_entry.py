"""The dialog in which a shared number is typed or pasted."""

from functools import partial

from ...oracle import puzzle_number
from ...play import game_number
from ...play.modes import SOLO
from ...rules.errors import NotationError
from ...text.window import common
from ...text.window import menu as words
from ..common.chrome import Dialog
from ..context import Context
from ..destinations import Start
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.devices import pasted_text
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, evenly, grid
from ..toolkit.scale import HEADING, LARGE, ROUND, TITLE, M
from ..toolkit.widgets import Panel, Text

_LENGTHS = (puzzle_number.LENGTH, *game_number.LENGTHS)


class NumberEntry(Dialog):
    title = words.GAME_NUMBER

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.digits = ""
        self.problem = ""

    def handle(self, action: Action) -> bool:
        match action:
            case Typed(character) if character.isdigit():
                self._type(character)
            case Command.ERASE:
                self._erase()
            case Command.CLEAR:
                self._set("")
            case Command.PASTE:
                self._paste()
            case _:
                return super().handle(action)
        return True

    def _set(self, digits: str) -> None:
        self.digits, self.problem = digits[: max(_LENGTHS)], ""

    def _type(self, digit: str) -> None:
        self._set(self.digits + digit)

    def _erase(self) -> None:
        self._set(self.digits[:-1])

    def _paste(self) -> None:
        digits = game_number.find_digits(text := pasted_text()) or puzzle_number.find_digits(text)
        self._set(digits or self.digits)
        self.problem = "" if digits else words.NOTHING_TO_PASTE()

    def _submit(self) -> None:
        go = self.context.go
        try:
            if len(self.digits) == puzzle_number.LENGTH:
                go(puzzle_number.parse(self.digits))
            else:
                go(
                    Start(
                        self.context.settings.choices.plan_for(SOLO), game_number.parse(self.digits)
                    )
                )
        except NotationError:
            self.problem = words.MISTYPED()
            self.context.sound("refuse")

    def content(self, frame: Frame) -> Block:
        shown = self.digits.ljust(min(game_number.LENGTHS), "·")
        groups = "  ".join(shown[start : start + 3] for start in range(0, len(shown), 3))
        edge = theme.BAD if self.problem else theme.EDGE
        field = Panel(Text(groups, TITLE, bold=True, align="center"), M, theme.WELL, edge, ROUND)

        def digit(key: str) -> Block:
            return Button(f"digit:{key}", key, partial(self._type, key), size=HEADING, height=LARGE)

        pad = [
            *map(digit, "123456789"),
            Button("paste", words.PASTE(), self._paste, height=LARGE),
            digit("0"),
            Button("erase", words.ERASE(), self._erase, height=LARGE),
        ]
        submit = self._submit if len(self.digits) in _LENGTHS else None
        frame.home = "digit:5"
        return Column(
            field,
            Text(self.problem, color=theme.BAD, align="center"),
            grid(pad, 3),
            Block(),
            evenly(
                Button("cancel", common.CANCEL(), self.context.back),
                Button("play", words.PLAY(), submit, Tone.PRIMARY),
            ),
        )
