"""How to Play."""

from collections.abc import Iterator

from ...rules.codes import as_holes, reply_to
from ...text.window import common, teaching
from ...text.window import help as words
from ...text.window.mode_names import MODES
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, code_block, tray
from ..common.chrome import draw_page
from ..context import Context, Screen
from ..destinations import Page
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Tone, choice
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered, evenly, spring
from ..toolkit.scale import HUGE, LEAD, PAGE_WIDTH, REGULAR, XL, L, M
from ..toolkit.widgets import Panel, Paragraph, Text

_EXAMPLE_SECRET, _EXAMPLE_GUESS = "ABCD", "AEBB"
_PEGS = {"black": RIGHT_PLACE, "white": WRONG_PLACE}


class HelpScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = "rules"

    def _turn_to(self, page: str) -> None:
        self.page = page

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            pages = list(words.PAGES)
            self.page = pages[min(max(pages.index(self.page) + action.pages, 0), len(pages) - 1)]
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        frame.home = f"page:{self.page}"
        titles = {key: page.title() for key, page in words.PAGES.items()}
        page = words.PAGES[self.page]
        content = Column(
            choice("page", titles, self.page, self._turn_to),
            *(_topic(*topic) for topic in _topics(page)),
            spring(),
            _example() if page is words.RULES else None,
            gap=L,
        )
        lesson = Button(
            "lesson", teaching.TAKE_LESSON(), self.context.to(Page.LESSON), Tone.PRIMARY
        )
        card = centered(Panel(content, XL), PAGE_WIDTH)
        draw_page(frame, self, common.HOW_TO_PLAY(), card, Row(spring(), lesson))


def _topics(page: words.HelpPage) -> Iterator[tuple[str, str]]:
    for heading, text in page.topics:
        yield heading(), text(**_PEGS)
    if page is words.MODES:
        for mode in MODES.values():
            if mode.detail:
                yield mode.title(), f"{mode.blurb()}\n{mode.detail()}"


def _topic(heading: str, text: str) -> Block:
    label = Column(Paragraph(heading, LEAD, theme.GOLD, True), spring(), gap=0)
    body = Column(Paragraph(text, LEAD), spring(), gap=0)
    return Row(label.sized(HUGE + XL), body.grown(), gap=M)


def _example() -> Block:
    def line(name: str, cells: list[Block], end: Block) -> Block:
        label = Text(name, LEAD, theme.MUTED, True).sized(HUGE)
        return Row(label, evenly(*cells).grown(), end.sized(HUGE))

    holes = as_holes(reply_to(_EXAMPLE_GUESS, _EXAMPLE_SECRET), len(_EXAMPLE_GUESS))
    notes: list[Block] = [Paragraph(note(**_PEGS), align="center") for note in words.EXAMPLE_NOTES]
    lines = Column(
        line(words.SECRET(), [code_block(color, REGULAR) for color in _EXAMPLE_SECRET], Block()),
        line(
            words.GUESS(),
            [code_block(color, REGULAR) for color in _EXAMPLE_GUESS],
            tray(holes, REGULAR),
        ),
        line("", notes, Block()),
    )
    return Panel(lines, L, theme.WELL, None)
