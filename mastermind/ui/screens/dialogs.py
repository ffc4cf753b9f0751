"""Small screens that lie over another: a question, the further modes, and a game number."""

from collections.abc import Callable
from functools import partial

from ... import game_number, modes
from ...errors import NotationError
from ...game_number import GameNumber
from ...modes import Mode
from .. import theme, widgets
from ..actions import Action, Command, Typed
from ..context import Context, Screen
from ..devices import pasted_text
from ..frame import Callback, Control, Frame
from ..geometry import Rect


class _Dialog(Screen):
    is_dialog = True

    def open_card(self, frame: Frame, title: str, width: float, height: float) -> Rect:
        heading, rest = widgets.card(frame, frame.stage.centered(width, height), 24).cut_top(34, 12)
        frame.text(title, heading, 25, bold=True, align="center")
        return rest

    def close_and(self, then: Callback) -> None:
        self.context.pop()
        then()


class Question(_Dialog):
    """Enter gives the harmless answer."""

    def __init__(
        self, context: Context, title: str, text: str, no: str, yes: str, on_yes: Callback
    ) -> None:
        super().__init__(context)
        self._words = (title, text, no, yes)
        self._on_yes = on_yes

    def compose(self, frame: Frame) -> None:
        title, text, no, yes = self._words
        buttons, body = self.open_card(frame, title, 470, 200).cut_bottom(48)
        frame.paragraph(text, body, 16, align="center")
        left, right = buttons.columns(2, 12)
        widgets.button(frame, no, left, self.context.pop, primary=True)
        widgets.button(frame, yes, right, partial(self.close_and, self._on_yes))


class MoreModes(_Dialog):
    def __init__(
        self, context: Context, choose: Callable[[Mode], object], enter_number: Callback
    ) -> None:
        super().__init__(context)
        self._entries: list[tuple[str, str, Callback]] = [
            *((mode.title, mode.blurb, partial(choose, mode)) for mode in modes.FURTHER),
            ("Game Number", "Type a friend's number to play the same secret.", enter_number),
        ]

    def compose(self, frame: Frame) -> None:
        back, body = self.open_card(frame, "More modes", 520, 530).cut_bottom(42, 14)
        for (title, blurb, press), place in zip(
            self._entries, body.rows(len(self._entries), 8), strict=True
        ):
            hovered = frame.add(Control(title, place, partial(self.close_and, press)))
            frame.box(place, theme.HOVER if hovered else theme.RAISED)
            first, second = place.inset(18, 11).rows(2)
            frame.text(title, first, 18, bold=True)
            frame.text(blurb, second, 15, theme.MUTED)
        widgets.button(frame, "Cancel", back.centered(160), self.context.pop)


class NumberEntry(_Dialog):
    def __init__(self, context: Context, play: Callable[[GameNumber], object]) -> None:
        super().__init__(context)
        self._play = play
        self.digits = ""
        self.problem = ""

    def handle(self, action: Action) -> bool:
        match action:
            case Typed(character) if character.isdigit():
                self._type(character)
            case Command.CLEAR_LAST:
                self._erase()
            case Command.CLEAR_ROW:
                self._set("")
            case Command.PASTE:
                self._paste()
            case _:
                return super().handle(action)
        return True

    def _set(self, digits: str) -> None:
        self.digits, self.problem = digits[: game_number.LENGTH], ""

    def _type(self, digit: str) -> None:
        self._set(self.digits + digit)

    def _erase(self) -> None:
        self._set(self.digits[:-1])

    def _paste(self) -> None:
        digits = game_number.find_digits(pasted_text())
        self._set(digits or self.digits)
        self.problem = "" if digits else "The clipboard holds no game number."

    def _submit(self) -> None:
        try:
            number = game_number.parse(self.digits)
        except NotationError as error:
            self.problem = f"{str(error).capitalize()}."
            self.context.sound("refuse")
        else:
            self._play(number)

    def compose(self, frame: Frame) -> None:
        field, rest = self.open_card(frame, "Game Number", 460, 510).cut_top(62, 4)
        problem, rest = rest.cut_top(28, 4)
        buttons, pad = rest.cut_bottom(48, 16)
        frame.box(field, theme.WELL, edge=theme.BAD if self.problem else theme.EDGE)
        shown = self.digits.ljust(game_number.LENGTH, "·")
        cells = [cell for group in field.inset(40, 0).columns(3, 24) for cell in group.columns(3)]
        for digit, cell in zip(shown, cells, strict=True):
            frame.text(digit, cell, 32, bold=True, align="center")
        frame.text(self.problem, problem, 14, theme.BAD, align="center")

        keys: dict[str, Callback] = {digit: partial(self._type, digit) for digit in "123456789"}
        keys |= {"Paste": self._paste, "0": partial(self._type, "0"), "Erase": self._erase}
        for (label, press), cell in zip(keys.items(), pad.grid(3, 4, 8), strict=True):
            widgets.button(frame, label, cell, press, size=22 if label.isdigit() else 16)
        cancel, play = buttons.columns(2, 12)
        widgets.button(frame, "Cancel", cancel, self.context.pop)
        whole = len(self.digits) == game_number.LENGTH
        frame.home = "5"
        widgets.button(frame, "Play", play, self._submit if whole else None, primary=True)
