"""What is drawn above every screen: notices, the focus ring, tips and a dragged peg."""

from . import theme
from .context import Context
from .frame import LINE_HEIGHT, Control, Frame
from .geometry import Rect


def notice(frame: Frame, context: Context) -> None:
    """It covers only the title, and a click dismisses it."""
    if not context.notices:
        return
    text, _, serious = context.notices[-1]
    room = frame.title_room or frame.stage.centered(640).moved(0, 40)
    lines = frame.wrap(text, room.w - 32, 15)
    rect = room._replace(h=len(lines) * 15 * LINE_HEIGHT + (28 if len(lines) == 1 else 14))
    frame.box(
        rect, theme.BAD_WELL if serious else theme.RAISED, 12, theme.BAD if serious else theme.GOLD
    )
    frame.paragraph(
        text, rect.centered(rect.w - 32, len(lines) * 15 * LINE_HEIGHT), 15, theme.TEXT, "center"
    )
    frame.add(Control("notice", rect, context.notices.pop, radius=12))


def focus_ring(frame: Frame, control: Control) -> None:
    frame.outline(control.rect.inset(-3), theme.FOCUS, control.radius + 3, 2.5)


def tip(frame: Frame, control: Control) -> None:
    lines = control.tip.split("\n")
    width = max(frame.measure(line, 14) for line in lines) + 26
    rect = Rect.around(control.rect.center, width, len(lines) * 14 * LINE_HEIGHT + 16)
    rect = rect._replace(x=min(control.rect.right + 10, frame.stage.right - width - 4))
    frame.box(rect, theme.TEXT, 9)
    frame.paragraph(control.tip, rect.inset(12, 8), 14, theme.INK)
