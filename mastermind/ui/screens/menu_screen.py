"""The first screen: choose a game, continue the latest one, or accept an invitation to one that
takes no choices.
"""

from functools import cached_property, partial
from typing import Any, NamedTuple

from ... import __version__
from ...play import modes
from ...play.run import Run
from ...storage import Slot
from ...storage.stats import daily_streak
from ...text.window import arcade, common, exercises, teaching
from ...text.window import menu as words
from ...text.window.mode_names import MODES
from ..art import emblems, palette, woodwork
from ..art.pieces import code_glyphs, stand
from ..common.descriptions import progress_of, streak_in_words, title_of
from ..context import Context, Screen
from ..destinations import Page, Resume, RunLobby, Start
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.frame import Callback, Draw, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, spring
from ..toolkit.scale import (
    CAPTION,
    COMPACT,
    DIALOG_WIDTH,
    DISPLAY,
    HEADING,
    HUGE,
    LARGE,
    REGULAR,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.theme import Color
from ..toolkit.widgets import Paragraph, Text, emblem
from .choices_card import ChoicesCard


class Invitation(NamedTuple):
    key: str
    emblem: Draw
    tint: Color
    title: str
    blurb: str
    standing: str  # the player's record there, or "" if there is none
    accept: Callback


class MenuScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._card = ChoicesCard(context)
        self._day = context.today()

    @cached_property
    def _invitations(self) -> list[Invitation]:
        """They read the player's record, so they are kept until that may have changed."""
        context = self.context
        runs = (_run(context, mode) for mode in context.store.modes.runs)
        return [*runs, _puzzles(context), _daily(context)]

    @cached_property
    def unfinished(self) -> Slot[Any] | None:
        """What Continue resumes. A board that is still empty is in no file, but was played last."""
        slot = self.context.opened
        if slot and not slot.playthrough.over:
            is_empty_run = isinstance(slot.playthrough, Run) and not slot.is_worth_keeping
            if not is_empty_run:
                return slot
        return self.context.store.to_continue()

    def reappear(self) -> None:
        for name in ("_invitations", "unfinished"):
            vars(self).pop(name, None)

    def update(self) -> bool:
        """Midnight brings a new daily."""
        day, self._day = self._day, self.context.today()
        if day != self._day:
            self.reappear()
        return day != self._day

    def compose(self, frame: Frame) -> None:
        area = frame.stage.inset(L)
        game = Column(self._card.block().grown(), self._start(), gap=M)
        body = Row(game.grown(3), Column(*map(_tile, self._invitations), gap=M).grown(), gap=L)
        Column(
            Canvas(partial(_marquee, not self.context.notices), height=HUGE - XL),
            body.grown(),
            self._links(),
            gap=M,
        ).draw(frame, area)

    def _start(self) -> Block:
        to = self.context.to
        start = to(Start(self.context.settings.choices.plan))
        button = partial(Button, size=HEADING, height=LARGE)
        if (slot := self.unfinished) is None:
            return button("start", words.START(), start, Tone.PRIMARY)
        played = slot.playthrough
        note = words.CONTINUE_NOTE(mode=title_of(played.mode_key), progress=progress_of(played))
        tones = (
            (Tone.PLAIN, Tone.PRIMARY) if self.context.has_chosen else (Tone.PRIMARY, Tone.PLAIN)
        )
        return evenly(
            button("continue", words.CONTINUE(), to(Resume(slot)), tones[0], note=note),
            button("start", words.START(), start, tones[1]),
            gap=M,
        )

    def _links(self) -> Block:
        to, link = self.context.to, partial(Button, tone=Tone.QUIET, height=COMPACT)
        links = evenly(
            link("help", common.HOW_TO_PLAY(), to(Page.HELP)),
            link("games", words.GAMES(), to(Page.GAMES)),
            link("statistics", words.STATISTICS(), to(Page.STATISTICS)),
            link("settings", common.SETTINGS(), to(Page.SETTINGS)),
            link("quit", words.QUIT(), self.context.quit),
        )
        return Row(links.grown(), Text(words.VERSION(version=__version__), CAPTION, theme.FAINT))


def _marquee(named: bool, frame: Frame, rect: Rect) -> None:
    """The name on a shield, with a code on either side. A notice takes the name's place."""
    frame.picture(woodwork.slab, rect, palette.MAPLE)
    face = woodwork.face_of(rect).inset(L, 0)
    plate = face.centered(DIALOG_WIDTH, face.h - S)
    left, right = (
        face.cut_left(plate.x - face.x - M)[0],
        face.cut_right(face.right - plate.right - M)[0],
    )
    for code, side in (("ABCD", left), ("GHIF", right)):
        for glyph, cell in zip(code_glyphs(code), side.columns(len(code)), strict=True):
            stand(frame, glyph, cell.center, REGULAR)
    frame.picture(woodwork.shield, plate)
    name = Text(words.LOGO(), DISPLAY, theme.WHITE, True)
    lettering = Row(spring(), emblem(emblems.crystal_ball, LARGE), name, spring(), gap=M)
    frame.notice_room = plate.inset(S)
    if named:
        lettering.draw(frame, plate.cut_bottom(S)[1])


def _run(context: Context, mode: str) -> Invitation:
    store, names = context.store, MODES[mode]
    record = store.standings(mode).record
    standing = arcade.BEST_SCORE(score=record) if record else ""
    if any(store.unfinished(mode)):
        standing = arcade.UNDER_WAY()
    picture, tint = store.modes.look(mode)
    accept = context.to(RunLobby(mode))
    return Invitation(mode, picture, tint, names.title(), names.blurb(), standing, accept)


def _puzzles(context: Context) -> Invitation:
    solved = sum(level.solved for level in context.store.puzzle_progress().values())
    standing = teaching.SOLVED_IN_ALL(count=solved) if solved else ""
    if waiting := context.store.count_exercises():
        standing = exercises.WAITING(waiting)
    title, blurb = teaching.PUZZLES(), teaching.PUZZLES_BLURB()
    return Invitation(
        "puzzles", emblems.jigsaw, theme.GOOD, title, blurb, standing, context.to(Page.PUZZLES)
    )


def _daily(context: Context) -> Invitation:
    def accept() -> None:
        context.go(Start(context.settings.choices.plan_for(modes.DAILY)))

    name, today = MODES[modes.DAILY.key], context.today()
    streak = daily_streak(context.store, today)
    won = context.store.daily_outcomes(today, today).get(str(today))
    blurb = {
        True: words.DAILY_WON,
        False: words.DAILY_LOST,
        None: words.DAILY_OPEN if streak else name.blurb,
    }[won]
    draw = emblems.sunrise if won is None else emblems.sunrise_done
    standing = streak_in_words(streak) if streak else ""
    return Invitation("daily", draw, theme.WARN, name.title(), blurb(), standing, accept)


def _tile(invitation: Invitation) -> Block:
    key, draw, tint, title, blurb, standing, accept = invitation
    heading = Column(
        Text(title, HEADING, bold=True),
        Text(standing, CAPTION, tint, True) if standing else None,
        gap=0,
    )
    return Tile(
        key,
        Column(
            Row(emblem(draw, LARGE), heading.grown()),
            Paragraph(blurb, CAPTION, theme.MUTED),
            gap=XS,
        ),
        accept,
        padding=(M, XS),
        fill=theme.mix(theme.BOARD, tint, 0.1),
        hover=theme.mix(theme.BOARD, tint, 0.2),
        edge=theme.mix(theme.BOARD, tint, 0.45),
    ).grown()
