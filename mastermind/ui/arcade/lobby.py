"""Where a run begins: what it is, in a few words, beside its high scores."""

from functools import partial

from ...arcade import climb, rush, scoring
from ...play.run import NO_INITIALS, TABLE_SIZE, HighScore, Kind
from ...text import score_table as headings
from ...text.window import arcade as words
from ...text.window import common, matches, menu
from ..art.emblems import LOOKS
from ..art.prizes import cup
from ..common.chrome import draw_page
from ..common.wording import progress_of_run
from ..context import Context, Screen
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
from ..toolkit.widgets import Panel, Paragraph, Text, emblem
from .flashes import glowing

_MEDALS = {1: theme.GOLD, 2: theme.TEXT, 3: theme.WARN}


class Lobby(Screen):
    def __init__(self, context: Context, kind: Kind, just_played: str | None = None) -> None:
        """`just_played` is the key of a run to point out in the table."""
        super().__init__(context)
        self._kind, self._just_played = kind, just_played
        self._standings = context.store.standings(kind)
        self._unfinished = context.store.runs.unfinished(kind)

    def compose(self, frame: Frame) -> None:
        draw_page(frame, self, "", Row(self._poster().grown(), self._table().grown(), gap=L))

    def _poster(self) -> Block:
        names, (picture, tint) = words.RUNS[self._kind], LOOKS[self._kind]
        rules = (
            Row(
                Text(figure, LEAD, color, True, "right").sized(HUGE - L),
                Text(cause, LEAD).grown(),
                gap=L,
            )
            for figure, cause, color in _rules(self._kind)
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
        go, button = self.context.go, partial(Button, tone=Tone.PRIMARY, size=HEADING, height=LARGE)
        if slot := self._unfinished:
            resume = partial(go.resume_run, slot.run)
            return button("continue", menu.CONTINUE(), resume, note=progress_of_run(slot.run))
        label = matches.PLAY_AGAIN if self._just_played else menu.START
        return button("start", label(), partial(go.start_run, self._kind))

    def _table(self) -> Block:
        runs, best = self._standings
        title = Row(
            emblem(cup, COMPACT),
            Text(words.HIGH_SCORES(), HEADING, bold=True),
            spring(),
            Text(words.RUNS_PLAYED(runs), color=theme.MUTED) if runs else None,
            gap=M,
        )
        names = (headings.NAME, headings.SCORE, headings.SOLVED[self._kind], headings.DATE)
        header = _line("", *(name() for name in names), size=CAPTION, color=theme.FAINT)
        entries = [*best, *[None] * (TABLE_SIZE - len(best))]
        lines = (self._entry(place, entry).grown() for place, entry in enumerate(entries, 1))
        return Panel(Column(title, Block(), header, *lines, gap=XS), XL)

    def _entry(self, place: int, entry: HighScore | None) -> Block:
        if entry is None:
            line = _line(str(place), NO_INITIALS, "", "", "", size=HEADING, color=theme.FAINT)
            return Panel(line, 0, theme.WELL, None, ROUND)
        is_new = entry.key == self._just_played
        line = _line(
            str(place),
            words.INITIALS(initials=entry.initials),
            common.COUNT(count=entry.score),
            str(entry.solved),
            words.DAY(day=entry.day),
            size=HEADING,
            color=theme.INK if is_new else _MEDALS.get(place, theme.MUTED),
        )
        return Panel(line, 0, theme.GOLD if is_new else theme.RAISED, None, ROUND)


def _line(
    place: str, initials: str, score: str, solved: str, day: str, *, size: float, color: Color
) -> Block:
    cells = Row(
        Text(place, size, color, True, "right").sized(XL + XS),
        Text(initials, size, color, True).grown(5),
        Text(score, size, color, True, "right").grown(6),
        Text(solved, min(size, LEAD), color, align="right").grown(4),
        Text(day, CAPTION, color, align="right").grown(6),
        gap=M,
    )
    return Padded(cells, M, 0)


def _rules(kind: Kind) -> list[tuple[str, str, Color]]:
    gain, loss, gold = theme.GOOD, theme.BAD, theme.GOLD
    if kind is Kind.CLIMB:
        return [
            (words.ROWS_SPENT(1), words.FOR_A_GUESS(), loss),
            (words.ROWS_GAINED(climb.ROWS_PER_CODE), words.FOR_A_CODE(), gain),
            (words.ROWS_GAINED(1), words.FOR_A_COMBO(length=scoring.COMBO_PER_ROW), gain),
            (words.UP_TO(multiplier=scoring.TOP_MULTIPLIER), words.FOR_A_CLEAN_STAGE(), gold),
        ]
    streak = words.FOR_A_STREAK(length=rush.COMBO_STEP)
    return [
        (words.SECONDS_GAINED(seconds=rush.COMBO_SECONDS), streak, gain),
        (words.UP_TO(multiplier=rush.TOP_MULTIPLIER), words.FOR_STREAKS(), gold),
        (words.SECONDS_LOST(seconds=rush.PASS_SECONDS), words.FOR_A_PASS(), loss),
        (words.SECONDS_LOST(seconds=rush.WRONG_SECONDS), words.FOR_A_WRONG_ANSWER(), loss),
    ]
