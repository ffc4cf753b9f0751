"""A pasted history: how it was read, before the Assistant takes it, or why it could not be."""

import re
import unicodedata
from functools import partial

from ...play import modes
from ...play.match import pasted_match
from ...play.pasted import Pasted, Unread, read_pasted
from ...play.plan import changed, fewest_colors
from ...reading.doubts import Doubt
from ...reading.spellings import IN_EMOJI
from ...rules.codes import DIGITS, LETTERS, as_holes
from ...rules.position import Position
from ...rules.setup import MAX_COLORS, MAX_ROWS, rule_of
from ...text.window import board, common, matches
from ...text.window import pasting as words
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, code_block, code_glyphs, tray
from ..common.chrome import Dialog, draw_page, pager
from ..common.rivals import Name
from ..context import Context, Screen
from ..destinations import Page, Play
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Scroll
from ..toolkit.controls import Button, Pages, Tone, stepper
from ..toolkit.devices import pasted_text
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Padded, Row, evenly, grid, spring
from ..toolkit.scale import BODY, CAPTION, COMPACT, LARGE, LEAD, REGULAR, ROUND, XL, XS, L, M, S
from ..toolkit.typesetting import can_show
from ..toolkit.widgets import Described, Explained, Panel, Paragraph, Text, divider

_ROWS, _DOUBTS = 10, 3  # on a page
_LONGEST_SOURCE, _LONGEST_QUOTE = 200, 60
# The font has no emoji, but the window can draw those that are pegs.
_PEGS = {emoji: code_glyphs(color) for each in IN_EMOJI for emoji, color in each.colors.items()}
_PEGS |= {"⚫": RIGHT_PLACE, "⬛": RIGHT_PLACE, "⚪": WRONG_PLACE}


def paste_screen(context: Context) -> Screen:
    """It starts from the menu's board, so that one paste hands nothing down to the next."""
    read = read_pasted(pasted_text(), context.settings.choices.setup)
    return Preview(context, read) if isinstance(read, Pasted) else Refusal(context, read)


def _showable(text: str, most: int) -> str:
    """On one line, and without what the font lacks or the window would draw as a peg."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    shown = "".join(
        character
        if kind[0] != "C" and can_show(character)
        else _PEGS.get(character) or words.NO_SUCH_LETTER()
        for character in line[:most]
        if (kind := unicodedata.category(character)) not in ("Cf", "Mn", "Me")  # no width
    )
    return matches.CUT_SHORT(start=shown) if len(line) > most else shown


def _is_minor(doubt: Doubt) -> bool:
    """A title that was passed over is, but not words that hold a code: they may be a clue."""
    return doubt.kind == "skipped" and not re.search(r"\d\W?\d\W?\d", doubt.text)


def _paste_again(context: Context) -> None:
    context.back()
    context.go(Page.PASTE)


class Preview(Screen):
    def __init__(self, context: Context, pasted: Pasted) -> None:
        super().__init__(context)
        self._pasted, self._setup = pasted, pasted.position.setup
        self._sources = [_showable(source, _LONGEST_SOURCE) for source in pasted.sources]
        self._doubts = sorted(pasted.doubts, key=_is_minor)
        self._row_pages = Pages(len(self._sources), _ROWS)
        self._doubt_pages = Pages(len(self._doubts), _DOUBTS)

    @property
    def in_digits(self) -> bool:
        return self._pasted.in_digits

    def _set_colors(self, colors: int) -> None:
        self._setup = changed(self._setup, colors=colors)

    def _use(self) -> None:
        position = Position(self._setup, self._pasted.position.turns)
        self.context.go(Play(pasted_match(position, self.in_digits)))

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            pages = self._row_pages if self._row_pages.count > 1 else self._doubt_pages
            pages.turn(action.pages)
        elif action is Command.PASTE:
            _paste_again(self.context)
        else:
            return super().handle(action)
        return True

    def compose(self, frame: Frame) -> None:
        rows = [self._row(row) for row in self._row_pages.of(range(len(self._sources)))]
        listing = Column(grid(rows, 1, _ROWS, XS).grown(), pager(self._row_pages))
        earlier = self.context.opened
        displaces = (
            earlier and earlier.has_move and earlier.playthrough.mode_key == modes.ASSISTANT.key
        )
        side = Column(
            self._board(),
            divider(),
            self._doubts_block().grown(),
            Paragraph(words.OLD_GAME_STAYS(), CAPTION, theme.MUTED) if displaces else None,
            Button("use", words.USE_ROWS(), self._use, Tone.PRIMARY, size=LEAD, height=LARGE),
        )
        body = Row(Panel(listing, M).grown(9), Panel(side, M).grown(5), gap=M)
        draw_page(frame, self, words.TITLE(), body)

    def _row(self, row: int) -> Block:
        (guess, reply), source = self._pasted.position.turns[row], self._sources[row]
        quoted = Described(Canvas(partial(_two_lines, source)), lambda: source)
        line = Row(
            Text(str(row + 1), color=theme.MUTED, align="center").sized(XL),
            Explained(f"source:{row}", quoted, source).grown(),
            code_block(guess, COMPACT - XS),
            tray(as_holes(reply, len(guess)), COMPACT),
        )
        return Panel(Padded(Described(line), S, 0), 0, theme.RAISED, None, ROUND)

    def _board(self) -> Block:
        setup = self._setup
        used = max(LETTERS.index(max(turn.guess)) + 1 for turn in self._pasted.position.turns)
        fewer, more = (
            partial(self._set_colors, colors)
            if max(used, fewest_colors(setup.pegs, setup.duplicates)) <= colors <= MAX_COLORS
            else None
            for colors in (setup.colors - 1, setup.colors + 1)
        )
        digits = DIGITS[: setup.colors]
        label = words.DIGITS if self.in_digits else words.COLORS
        return Column(
            Text(words.BOARD(pegs=setup.pegs, rows=setup.rows), LEAD, bold=True),
            Text(board.RULES[rule_of(setup)](), color=theme.GOLD),
            stepper(
                "colors",
                label(colors=setup.colors, first=min(digits), last=max(digits)),
                fewer,
                more,
            ),
            Paragraph(words.WHY_COLORS(), CAPTION, theme.MUTED),
            gap=XS,
        )

    def _doubts_block(self) -> Block:
        weighty = sum(not _is_minor(doubt) for doubt in self._doubts)
        told = (
            Paragraph(
                words.DOUBTS[doubt.kind](text=_showable(doubt.text, _LONGEST_QUOTE)),
                CAPTION + 1,
                theme.MUTED if _is_minor(doubt) else theme.TEXT,
            )
            for doubt in self._doubt_pages.of(self._doubts)
        )
        heading = Text(words.TO_CHECK(weighty), BODY, theme.WARN, True) if weighty else None
        return Column(heading, *told, spring(), pager(self._doubt_pages, key="doubts"))


def _two_lines(text: str, frame: Frame, rect: Rect) -> None:
    first, *rest = frame.wrap(text, rect.w, BODY)
    Column(Text(first), Name(" ".join(rest)) if rest else None, gap=0).draw(frame, rect)


class Refusal(Dialog):
    title = words.UNREAD

    def __init__(self, context: Context, unread: Unread) -> None:
        super().__init__(context)
        self._unread, self._quote = unread, _showable(unread.text, _LONGEST_SOURCE)

    def handle(self, action: Action) -> bool:
        if action is Command.PASTE:
            _paste_again(self.context)
        return action is Command.PASTE or super().handle(action)

    def content(self, frame: Frame) -> Block:
        cause, line, _, trays = self._unread
        quote = (words.LINE if line else words.QUOTE)(line=line, text=self._quote)
        ways = None
        if trays:
            one, other = (tray(holes, REGULAR) for holes in trays)
            ways = Row(spring(), one, Text(words.OR(), LEAD), other, spring(), gap=L)
        again = partial(_paste_again, self.context)
        return Column(
            Panel(Paragraph(quote), M, theme.WELL, None, ROUND) if line or self._quote else None,
            Paragraph(words.CAUSES[cause](rows=MAX_ROWS), LEAD, align="center"),
            ways,
            Paragraph(words.EXAMPLE(), color=theme.MUTED, align="center"),
            evenly(
                Button("back", common.BACK(), self.context.back, Tone.PRIMARY),
                Button("paste", words.PASTE_AGAIN(), again),
                gap=M,
            ),
            gap=L,
        )
