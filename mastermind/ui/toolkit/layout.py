"""Rows and columns that size themselves, from blocks that know how much room they need."""

from collections.abc import Callable, Sequence
from typing import Self

from .frame import Frame
from .geometry import Rect
from .scale import S


class Block:
    """By itself, empty space."""

    share = 0.0  # of its row's or column's spare room; with none, it takes what it needs
    _fixed_width: float | None = None
    _fixed_height: float | None = None
    # Every block around it asks again. It lasts for one frame, so the answers hold.
    _known_width: float | None = None
    _known_height: tuple[float, float] | None = None  # at a width

    def grown(self, share: float = 1) -> Self:
        self.share = share
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self._fixed_width = self._fixed_width if width is None else width
        self._fixed_height = self._fixed_height if height is None else height
        return self

    def width(self, frame: Frame) -> float:
        if self._fixed_width is not None:
            return self._fixed_width
        if self._known_width is None:
            self._known_width = self._needed_width(frame)
        return self._known_width

    def height(self, frame: Frame, width: float) -> float:
        if self._fixed_height is not None:
            return self._fixed_height
        if self._known_height is None or self._known_height[0] != width:
            self._known_height = width, self._needed_height(frame, width)
        return self._known_height[1]

    def draw(self, frame: Frame, rect: Rect) -> None:
        pass

    def _needed_width(self, frame: Frame) -> float:
        return 0

    def _needed_height(self, frame: Frame, width: float) -> float:
        return 0


def spring() -> Block:
    return Block().grown()


class Canvas(Block):
    """A block that a function draws."""

    def __init__(
        self, paint: Callable[[Frame, Rect], object], width: float = 0, height: float = 0
    ) -> None:
        self._paint = paint
        self.sized(width, height)

    def draw(self, frame: Frame, rect: Rect) -> None:
        self._paint(frame, rect)


def piece(key: str, make: Callable[[], Block]) -> Canvas:
    """A block that takes the room that it is given, and is not made again while it stands still."""
    return Canvas(lambda frame, rect: frame.piece((key, rect), lambda: make().draw(frame, rect)))


class _Stack(Block):
    def __init__(self, *blocks: Block | None, gap: float = S) -> None:
        """A None is left out, so that an optional block can be written in its place."""
        self.blocks = [block for block in blocks if block is not None]
        self.gap = gap

    @property
    def _gaps(self) -> float:
        return self.gap * max(len(self.blocks) - 1, 0)

    def _with_shares(self, needs: list[float], room: float) -> list[float]:
        spare = max(room - self._gaps - sum(needs), 0)
        shares = sum(block.share for block in self.blocks) or 1
        return [
            need + spare * block.share / shares
            for need, block in zip(needs, self.blocks, strict=True)
        ]


class Row(_Stack):
    """Blocks side by side, each as high as the row. If room is short, all give way alike."""

    def _widths(self, frame: Frame, room: float) -> list[float]:
        needs = [0 if block.share else block.width(frame) for block in self.blocks]
        squeeze = min((room - self._gaps) / (sum(needs) or 1), 1)
        return self._with_shares([need * squeeze for need in needs], room)

    def _needed_width(self, frame: Frame) -> float:
        fixed = sum(block.width(frame) for block in self.blocks if not block.share)
        unit = max((b.width(frame) / b.share for b in self.blocks if b.share), default=0)
        return self._gaps + fixed + unit * sum(block.share for block in self.blocks)

    def _needed_height(self, frame: Frame, width: float) -> float:
        sized = zip(self.blocks, self._widths(frame, width), strict=True)
        return max((block.height(frame, own) for block, own in sized), default=0)

    def draw(self, frame: Frame, rect: Rect) -> None:
        x = rect.x
        for block, width in zip(self.blocks, self._widths(frame, rect.w), strict=True):
            block.draw(frame, Rect(x, rect.y, width, rect.h))
            x += width + self.gap


class Column(_Stack):
    """Blocks from the top down, each as wide as the column. Unless one grows, they are centered."""

    def _needed_width(self, frame: Frame) -> float:
        return max((block.width(frame) for block in self.blocks), default=0)

    def _needed_height(self, frame: Frame, width: float) -> float:
        return self._gaps + sum(block.height(frame, width) for block in self.blocks)

    def draw(self, frame: Frame, rect: Rect) -> None:
        needs = [0 if block.share else block.height(frame, rect.w) for block in self.blocks]
        heights = self._with_shares(needs, rect.h)
        spare = rect.h - self._gaps - sum(heights)
        if spare < -0.5:
            frame.crowded.append(rect)
        y = rect.y + spare / 2
        for block, height in zip(self.blocks, heights, strict=True):
            block.draw(frame, Rect(rect.x, y, rect.w, height))
            y += height + self.gap


class Padded(Block):
    def __init__(self, block: Block, across: float, down: float | None = None) -> None:
        self._block = block
        self._across, self._down = across, across if down is None else down

    def _needed_width(self, frame: Frame) -> float:
        return self._block.width(frame) + 2 * self._across

    def _needed_height(self, frame: Frame, width: float) -> float:
        return self._block.height(frame, width - 2 * self._across) + 2 * self._down

    def draw(self, frame: Frame, rect: Rect) -> None:
        self._block.draw(frame, rect.inset(self._across, self._down))


def centered(block: Block, width: float | None = None) -> Row:
    return Row(spring(), block.sized(width), spring(), gap=0)


def evenly(*blocks: Block | None, gap: float = S) -> Row:
    """A row of equal widths."""
    return Row(*(block.grown() for block in blocks if block), gap=gap)


def grid(blocks: Sequence[Block], columns: int, rows: int = 0, gap: float = S) -> Column:
    """Equal cells, filled row by row. With `rows`, it has that many, and they share the height."""
    count = rows or -(-len(blocks) // columns)
    cells = [*blocks, *(Block() for _ in range(count * columns - len(blocks)))]
    lines = (evenly(*cells[row * columns :][:columns], gap=gap) for row in range(count))
    return Column(*(line.grown(bool(rows)) for line in lines), gap=gap)
