"""The menu's invitations: the ways to play that take one press and no choices."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...play import modes
from ...play.run import Kind
from ...storage.stats import daily_streak
from ...text.window import arcade, menu, teaching
from ...text.window.mode_names import MODES
from ..art import emblems
from ..art.arcade import LOOKS
from ..common.wording import streak_in_words
from ..context import Context
from ..toolkit import theme
from ..toolkit.controls import Tile
from ..toolkit.frame import Callback, Draw
from ..toolkit.layout import Block, Column, Row
from ..toolkit.scale import CAPTION, HEADING, LARGE, XS, M
from ..toolkit.theme import Color
from ..toolkit.widgets import Paragraph, Text, emblem


class Invitation(NamedTuple):
    key: str
    emblem: Draw
    tint: Color
    title: str
    blurb: str
    standing: str  # the player's record there, or "" if there is none
    accept: Callback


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
