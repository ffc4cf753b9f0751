"""The first screen: choose a game, continue the latest one, or accept an invitation to one that
takes no choices.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from ... import __version__
from ...play import modes
from ...play.plan import Choices
from ...play.run import Kind
from ...storage.stats import daily_streak
from ...text.window import arcade, common, menu, teaching
from ...text.window import menu as words
from ...text.window.mode_names import MODES
from ..art import emblems, palette, woodwork
from ..art.emblems import LOOKS
from ..art.pieces import code_glyphs, stand
from ..common.wording import streak_in_words
from ..context import Context, Screen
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
        self._card = ChoicesCard(context, self._choose)
        self._day = context.today()
        self._has_chosen = False  # since the launch or the last game

    @cached_property
    def _invitations(self) -> list[Invitation]:
        """They read the player's record, so they are kept until that may have changed."""
        return [invite(self.context) for invite in INVITATIONS]

    def reappear(self) -> None:
        vars(self).pop("_invitations", None)

    def update(self) -> bool:
        """Midnight brings a new daily."""
        day, self._day = self._day, self.context.today()
        if day != self._day:
            self.reappear()
        return day != self._day

    def _choose(self, choices: Choices) -> None:
        self._has_chosen = True
        self.context.change_settings(choices=choices)
        self.reappear()

    def forget_choosing(self) -> None:
        """A game begins, so Continue is what the player will want on coming back."""
        self._has_chosen, self.focus = False, None

    def compose(self, frame: Frame) -> None:
        area = frame.stage.inset(L)
        game = Column(self._card.block().grown(), self._start(), gap=M)
        body = Row(game.grown(3), invitations(self._invitations).grown(), gap=L)
        Column(
            Canvas(partial(_marquee, not self.context.notices), height=HUGE - XL),
            body.grown(),
            self._links(),
            gap=M,
        ).draw(frame, area)

    def _start(self) -> Block:
        go = self.context.go
        start = partial(go.start, self.context.settings.choices.plan)
        button = partial(Button, size=HEADING, height=LARGE)
        if (latest := go.unfinished) is None:
            return button("start", words.START(), start, Tone.PRIMARY)
        note = words.CONTINUE_NOTE(mode=latest.title, progress=latest.progress)
        tones = (Tone.PLAIN, Tone.PRIMARY) if self._has_chosen else (Tone.PRIMARY, Tone.PLAIN)
        return evenly(
            button("continue", words.CONTINUE(), latest.resume, tones[0], note=note),
            button("start", words.START(), start, tones[1]),
            gap=M,
        )

    def _links(self) -> Block:
        go, link = self.context.go, partial(Button, tone=Tone.QUIET, height=COMPACT)
        links = evenly(
            link("help", common.HOW_TO_PLAY(), go.help),
            link("games", words.GAMES(), go.games),
            link("statistics", words.STATISTICS(), go.statistics),
            link("settings", common.SETTINGS(), go.settings),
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


def _run(kind: Kind, context: Context) -> Invitation:
    names, record = arcade.RUNS[kind], context.store.standings(kind).record
    standing = arcade.BEST_SCORE(score=record) if record else ""
    if context.store.may_have_unfinished(kind) and context.store.runs.unfinished(kind):
        standing = arcade.UNDER_WAY()
    accept = partial(context.go.lobby, kind)
    return Invitation(kind, *LOOKS[kind], names.title(), names.blurb(), standing, accept)


def _puzzles(context: Context) -> Invitation:
    solved = sum(level.solved for level in context.store.puzzle_progress().values())
    standing = teaching.SOLVED_IN_ALL(count=solved) if solved else ""
    title, blurb = teaching.PUZZLES(), teaching.PUZZLES_BLURB()
    return Invitation(
        "puzzles", emblems.jigsaw, theme.GOOD, title, blurb, standing, context.go.puzzles
    )


def _daily(context: Context) -> Invitation:
    name, plan = MODES[modes.DAILY.key], context.settings.choices.plan_for(modes.DAILY)
    accept = partial(context.go.start, plan)
    today = context.today()
    streak = daily_streak(context.store, today)
    won = context.store.daily_outcomes(today, today).get(str(today))
    blurb = {
        True: menu.DAILY_WON,
        False: menu.DAILY_LOST,
        None: menu.DAILY_OPEN if streak else name.blurb,
    }[won]
    draw = emblems.sunrise if won is None else emblems.sunrise_done
    standing = streak_in_words(streak) if streak else ""
    return Invitation("daily", draw, theme.WARN, name.title(), blurb(), standing, accept)


INVITATIONS: tuple[Callable[[Context], Invitation], ...] = (
    *(partial(_run, kind) for kind in Kind),
    _puzzles,
    _daily,
)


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


def invitations(offers: list[Invitation]) -> Block:
    return Column(*map(_tile, offers), gap=M)
