"""Where a run begins: what it is, in a few words, beside its high scores."""

from functools import partial

from ...play.run import NO_INITIALS, TABLE_SIZE, HighScore
from ...text import score_table as headings
from ...text.window import arcade as words
from ...text.window import common, matches, menu
from ...text.window.mode_names import MODES
from ..art import emblems
from ..art.prizes import cup
from ..common.chrome import draw_page
from ..common.descriptions import progress_of
from ..context import Context, Screen
from ..destinations import Resume, StartRun
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Padded, Row, spring
from ..toolkit.scale import (
    CAPTION,
    COMPACT,
    DISPLAY,
    HEADING,
    HUGE,
    LARGE,
    LEAD,
    ROUND,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.theme import Color, mix
from ..toolkit.widgets import Explained, Panel, Paragraph, Text, emblem
from .flashes import glowing

_MEDALS = {1: theme.GOLD, 2: theme.TEXT, 3: theme.WARN}


class Lobby(Screen):
    def __init__(self, context: Context, mode: str, just_played: str | None) -> None:
        super().__init__(context)
        self._mode, self._just_played = mode, just_played
        self._standings = context.store.standings(mode)
        self._unfinished = next(context.store.unfinished(mode), None)

    def compose(self, frame: Frame) -> None:
        draw_page(frame, self, "", Row(self._poster().grown(), self._table().grown(), gap=L))

    def _poster(self) -> Block:
        modes = self.context.store.modes
        names, (picture, tint) = MODES[self._mode], modes.look(self._mode)
        rules = (
            Row(
                Text(figure, LEAD, color, True, "right").sized(HUGE - L),
                Text(cause, LEAD).grown(),
                gap=L,
            )
            for figure, cause, color in modes.parts(self._mode).table.rules()
        )
        content = Column(
            glowing(picture, HUGE + XL, tint).grown(),
            Text(names.title(), DISPLAY, bold=True, align="center"),
            Paragraph(names.pitch(), LEAD, theme.MUTED, align="center"),
            Block(),
            Panel(Column(*rules), L, theme.WELL, None),
            Block(),
            self._start(),
            gap=S,
        )
        return Panel(content, XL, mix(theme.BOARD, tint, 0.08), mix(theme.BOARD, tint, 0.45))

    def _start(self) -> Block:
        to, button = self.context.to, partial(Button, tone=Tone.PRIMARY, size=HEADING, height=LARGE)
        if slot := self._unfinished:
            resume = to(Resume(slot))
            return button("continue", menu.CONTINUE(), resume, note=progress_of(slot.playthrough))
        label = matches.PLAY_AGAIN if self._just_played else menu.START
        return button("start", label(), to(StartRun(self._mode)))

    def _table(self) -> Block:
        runs, best = self._standings
        title = Row(
            emblem(cup, COMPACT),
            Text(words.HIGH_SCORES(), HEADING, bold=True),
            spring(),
            Text(words.RUNS_PLAYED(runs), color=theme.MUTED) if runs else None,
            gap=M,
        )
        names = (headings.NAME, headings.SCORE, MODES[self._mode].tally, headings.DATE)
        header = _line("", *(name() for name in names), size=CAPTION, color=theme.FAINT)
        entries = [*best, *[None] * (TABLE_SIZE - len(best))]
        lines = (self._entry(place, entry).grown() for place, entry in enumerate(entries, 1))
        key = Text(words.EARLIER_RULES_KEY(), CAPTION, theme.MUTED, align="right")
        is_keyed = any(entry.earlier_rules for entry in best)
        footnote = Explained("earlier", key, words.EARLIER_RULES()) if is_keyed else None
        return Panel(Column(title, Block(), header, *lines, footnote, gap=XS), XL)

    def _entry(self, place: int, entry: HighScore | None) -> Block:
        if entry is None:
            line = _line(str(place), NO_INITIALS, "", "", "", size=HEADING, color=theme.FAINT)
            return Panel(line, 0, theme.WELL, None, ROUND)
        is_new, score = entry.key == self._just_played, common.COUNT(count=entry.score)
        line = _line(
            str(place),
            words.INITIALS(initials=entry.initials),
            words.EARLIER_SCORE(score=score) if entry.earlier_rules else score,
            str(entry.solved),
            words.DAY(day=entry.day),
            size=HEADING,
            color=theme.INK if is_new else _MEDALS.get(place, theme.MUTED),
            helped=entry.helped,
        )
        return Panel(line, 0, theme.GOLD if is_new else theme.RAISED, None, ROUND)


def _line(
    place: str,
    initials: str,
    score: str,
    solved: str,
    day: str,
    *,
    size: float,
    color: Color,
    helped: bool = False,
) -> Block:
    mark = Explained(f"helped:{place}", emblem(emblems.crystal_ball, XL), words.HELPED())
    cells = Row(
        Text(place, size, color, True, "right").sized(XL + XS),
        Row(Text(initials, size, color, True), mark if helped else None, spring(), gap=XS).grown(5),
        Text(score, size, color, True, "right").grown(6),
        Text(solved, min(size, LEAD), color, align="right").grown(4),
        Text(day, CAPTION, color, align="right").grown(6),
        gap=M,
    )
    return Padded(cells, M, 0)
