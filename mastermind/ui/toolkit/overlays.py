"""What is drawn above every screen: a notice, the focus ring and tips."""

from . import theme
from .controls import Tile
from .frame import Callback, Control, Frame, News
from .geometry import Rect
from .scale import BODY, BUTTON_WIDTH, DIALOG_WIDTH, ROUND, XS, L, M, S
from .widgets import Described, Panel, Paragraph


def notice(frame: Frame, text: str, serious: bool, dismiss: Callback) -> None:
    fill, edge = (theme.BAD_WELL, theme.BAD) if serious else (theme.RAISED, theme.GOLD)
    words = Described(Paragraph(text, align="center"), news=News.FIRST)
    tile = Tile("notice", words, dismiss, padding=(L, M), fill=fill, hover=fill, edge=edge)
    room = frame.notice_room
    tile.draw(frame, room._replace(h=tile.height(frame, room.w)))


def focus_ring(frame: Frame, control: Control) -> None:
    """Dark beneath light, so that it shows on any ground."""
    frame.outline(control.rect.inset(-4.5), theme.INK, control.radius + 4.5, 5.5)
    frame.outline(control.rect.inset(-3), theme.FOCUS, control.radius + 3, 2.5)


def tip(frame: Frame, control: Control) -> None:
    """Beside its control, on the right unless that is narrow."""
    panel = Panel(Paragraph(control.tip, BODY, theme.INK), M, theme.TEXT, None, ROUND)
    stage, anchor = frame.stage.inset(XS), control.rect
    left, right = anchor.x - S - stage.x, stage.right - anchor.right - S
    on_right = right >= min(left, BUTTON_WIDTH)
    width = min(panel.width(frame) + 1, right if on_right else left, DIALOG_WIDTH)
    height = panel.height(frame, width)
    x = anchor.right + S if on_right else anchor.x - S - width
    y = min(max(anchor.center[1] - height / 2, stage.y), stage.bottom - height)
    panel.draw(frame, Rect(x, y, width, height))
