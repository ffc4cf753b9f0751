"""The opponent on the board: its face, and what it has to say about the latest move."""

import math
from dataclasses import replace

from pygame import Surface

from ...play.match import Match
from ...play.moments import Moment, moment_in
from ...rules.position import before_turn
from ...text.window.opponents import CHARACTERS
from ..art.faces import Mood, face
from ..board.events import SCORING_PACE
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block
from ..toolkit.scale import BODY, CAPTION, HUGE, LARGE, LEAD, LINE_HEIGHT, ROUND, XS, L, M, S
from ..toolkit.sketch import Sketch
from ..toolkit.widgets import Panel, Paragraph
from .match_table import MatchTable

_HOP_SECONDS = 0.35
_MOMENTS = {
    Mood.CALM: (Moment.HID_CODE, Moment.YOU_PROBED, Moment.AWAITS_CODE, Moment.GAINED, Moment.DREW),
    Mood.THINKING: (Moment.YOU_GAINED, Moment.BEGINS, Moment.MISSED, Moment.PROBED),
    Mood.HAPPY: (
        Moment.YOU_MISSED,
        Moment.YOU_RUN_LOW,
        Moment.YOU_FAILED,
        Moment.IS_CLOSE,
        Moment.CRACKED,
        Moment.WON,
    ),
    Mood.STARTLED: (Moment.YOU_ARE_CLOSE, Moment.YOU_CRACKED, Moment.RUNS_LOW),
    Mood.SAD: (Moment.FAILED, Moment.LOST),
}
MOODS = {moment: mood for mood, moments in _MOMENTS.items() for moment in moments}


def _tail(pixels: int) -> Surface:
    """Half of it lies under the bubble, on whichever side."""
    sketch = Sketch(pixels, theme.TEXT)
    sketch.polygon(theme.TEXT, [(0, -1), (1, 0), (0, 1), (-1, 0)])
    return sketch.finish()


def _before_latest_row(match: Match) -> Match:
    game = match.games[match.round]
    position = before_turn(game.position, len(game.position.turns) - 1)
    return match.with_game(replace(game, position=position))


class Banter(Block):
    """A small face with its bubble beside it. Its height is fixed, so that nothing jumps."""

    def __init__(self, table: MatchTable) -> None:
        self._table = table
        self.sized(height=LARGE + S)

    def draw(self, frame: Frame, rect: Rect) -> None:
        place, bubble = rect.cut_left(LARGE, S)
        self._speak(
            frame, place.centered(h=LARGE), bubble, BODY if bubble.w > 2 * HUGE else CAPTION, XS
        )
        frame.sprite(_tail, (bubble.x + 1, bubble.center[1]), M + 2)

    def _speak(self, frame: Frame, place: Rect, bubble: Rect, size: float, padding: float) -> None:
        """It reacts once the scoring pegs are in."""
        match, scored_at = self._table.state, self._table.timeline.scored_at
        wait = match.plan.setup.pegs * SCORING_PACE
        if frame.motion.progress(scored_at, wait) < 1 and not match.games[-1].gave_up:
            match = _before_latest_row(match)
        hop = math.sin(math.pi * frame.motion.progress(scored_at + wait, _HOP_SECONDS))
        moment, level = moment_in(match), match.plan.level
        center = place.moved(0, -round(hop * place.w / 10)).center
        frame.sprite(face, center, place.w, level, MOODS[moment])
        line = Paragraph(CHARACTERS[level].lines[moment](), size, theme.INK, True, "center")
        panel = Panel(line, padding, theme.TEXT, None, ROUND)
        height = max(panel.height(frame, bubble.w), bubble.h - L)
        panel.draw(frame, bubble.centered(h=height))


class Portrait(Banter):
    """A large face under its bubble."""

    _FACE, _BUBBLE = HUGE + LARGE, 2 * LEAD * LINE_HEIGHT + 2 * S

    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self.sized(height=self._FACE + self._BUBBLE + M)

    def draw(self, frame: Frame, rect: Rect) -> None:
        bubble, place = rect.cut_top(self._BUBBLE, M)
        frame.sprite(_tail, (bubble.center[0], bubble.bottom - S), L + S)
        bubble = bubble.centered(min(bubble.w, 2.5 * HUGE))
        self._speak(frame, place.centered(self._FACE), bubble, LEAD, S)
