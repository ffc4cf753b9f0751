"""The dialog in which two players give their names, by typing or on a pad."""

from functools import partial

from ...play.modes import Side
from ...play.plan import LONGEST_NAME, Names, as_name, can_be_told_apart, capital_of
from ...text.window import common, matches
from ...text.window import menu as words
from ...text.window.mode_names import SIDES
from ..common.chrome import Dialog
from ..common.rivals import SEAT_TINTS, Name, monogram
from ..context import Context
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Written
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.devices import pasted_text
from ..toolkit.frame import Frame, News
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, grid, spring
from ..toolkit.scale import COMPACT, HEADING, LEAD, REGULAR, XS, M, S
from ..toolkit.typesetting import can_show
from ..toolkit.widgets import Described, Text

_SEATS = (Side.ONE, Side.TWO)
_PAD_COLUMNS = 10


class NameEntry(Dialog):
    title = words.NAMES
    takes_spaces = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rivalries = context.store.rivalries()
        self._typed = list(context.settings.choices.names)  # each may end in a space
        self.seat = 0
        self._pad = 0
        self._problem = ""

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def names(self) -> Names:
        return as_name(self._typed[0]), as_name(self._typed[1])

    @property
    def _awaits_second(self) -> bool:
        return self.seat == 0 and bool(self.names[0]) and not self.names[1]

    def handle(self, action: Action) -> bool:
        match action:
            case Written(text):
                self._write(text)
            case Command.PASTE:
                self._write(pasted_text()[: 4 * LONGEST_NAME])
            case Command.ERASE:
                self._erase()
            case Command.CLEAR:
                self._set("")
            case Command.NEXT | Command.PREVIOUS:
                self._select(1 - self.seat)
            case _:
                return super().handle(action)
        return True

    def _select(self, seat: int) -> None:
        self.seat, self._problem = seat, ""

    def _set(self, text: str) -> None:
        self._typed[self.seat], self._problem = text, ""

    def _erase(self) -> None:
        self._set(self._typed[self.seat][:-1])

    def _write(self, text: str) -> None:
        typed = self._typed[self.seat] + text
        plain = as_name(typed)
        name = as_name("".join(filter(can_show, plain)))
        is_full = len(self._typed[self.seat]) >= LONGEST_NAME and name == self.names[self.seat]
        self._set((f"{name} " if name and typed[-1].isspace() else name)[:LONGEST_NAME])
        if is_full or name != plain:
            self._problem = (
                words.NAME_TOO_LONG(most=LONGEST_NAME) if is_full else words.NO_SUCH_LETTER()
            )
            self.context.sound("refuse")

    def _as_next_letter(self, letter: str) -> str:
        """The pad begins each word with a capital."""
        begins_word = self._typed[self.seat][-1:] in ("", " ", "-")
        return capital_of(letter) if begins_word else letter

    def _turn_pad(self) -> None:
        self._pad = 1 - self._pad

    def _go_on(self) -> None:
        if self._awaits_second:
            self._select(1)
        elif can_be_told_apart(self.names):
            self.closing(partial(self.context.choose, names=self.names))()
        else:
            self._problem = words.NAMES_ALIKE()
            self.context.sound("refuse")

    def content(self, frame: Frame) -> Block:
        frame.home = "letter:0"
        letters = map(self._as_next_letter, words.PADS[self._pad][1])
        keys = [
            Button(f"letter:{index}", letter, partial(self._write, letter), size=LEAD)
            for index, letter in enumerate(letters)
        ]
        label = words.NEXT if self._awaits_second else words.DONE
        return Column(
            *map(self._field, range(len(_SEATS))),
            self._note(),
            grid(keys, _PAD_COLUMNS, gap=XS),
            Row(
                Button("pad", words.PADS[1 - self._pad][0](), self._turn_pad).grown(),
                Button("space", words.SPACE(), partial(self._write, " ")).grown(2),
                Button("erase", words.ERASE(), self._erase).grown(),
                gap=XS,
            ),
            Block(),
            evenly(
                Button("cancel", common.CANCEL(), self.context.back),
                Button("done", label(), self._go_on, Tone.PRIMARY),
            ),
        )

    def _field(self, seat: int) -> Block:
        side, typed, is_open = _SEATS[seat], self._typed[seat], seat == self.seat
        tint = SEAT_TINTS[side]
        caret = Canvas(lambda frame, rect: frame.box(rect.centered(h=HEADING + XS), tint, 0), 2)
        line = Row(
            Name(typed, HEADING, bold=True),
            caret if is_open else None,
            None if typed else Text(SIDES[side](), HEADING, theme.FAINT),
            spring(),
            gap=2,
        )
        news = News.FIRST if is_open else News.NEVER
        told = Described(line, lambda: f"{SIDES[side]()}: {typed}", news)
        return Tile(
            f"name:{side}",
            Row(monogram(side, self.names, COMPACT), told.grown(), gap=M).sized(height=REGULAR),
            partial(self._select, seat),
            padding=(S, XS),
            fill=theme.WELL,
            hover=theme.WELL,
            edge=tint if is_open else theme.EDGE,
            chosen=is_open,
        )

    def _note(self) -> Block:
        if self._problem:
            return Text(self._problem, color=theme.BAD, align="center")
        tally = self._rivalries.between(self.names)
        note = matches.HEAD_TO_HEAD(**tally._asdict()) if tally.played else words.NAMES_NOTE()
        return Text(note, color=theme.MUTED, align="center")
