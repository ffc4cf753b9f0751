"""Blocks for those who play a match: a name, a player's monogram, and the record of two rivals."""

from ...play.modes import Side
from ...play.plan import Names
from ...storage.rivalries import HeadToHead
from ...text.window import common
from ...text.window import matches as words
from ..art import faces
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block
from ..toolkit.widgets import Text, emblem

SEAT_TINTS = {Side.YOU: theme.GOLD, Side.ONE: theme.GOLD, Side.TWO: theme.FOCUS}


class Name(Text):
    """A line with typed words in it, which may be of any width. It is cut short if it must be."""

    def draw(self, frame: Frame, rect: Rect) -> None:
        kept = shown = self.text
        while kept and frame.measure(shown, self.size, self.bold) > rect.w + 0.01:
            kept = kept[:-1]
            shown = words.CUT_SHORT(start=kept.rstrip())
        frame.describe(rect, lambda: self.text)
        frame.text(shown, rect, self.size, self.color, self.bold, self.align)


def monogram(side: Side, names: Names, size: float) -> Block:
    """With the player's initial, or else the seat's number."""
    seat = int(side is Side.TWO)
    initial = names[seat][:1] or common.COUNT(count=seat + 1)
    return emblem(faces.monogram, size, initial, SEAT_TINTS[side])


def tally_in_words(tally: HeadToHead) -> str:
    if not tally.played:
        return words.NOT_MET()
    return (words.TALLY_WITH_DRAWS if tally.drawn else words.TALLY)(**tally._asdict())
