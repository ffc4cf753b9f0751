"""Sentences, tables and figures for people. A figure that is not proven is marked so.

rich is slow to import, so that happens only when it is used.
"""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING

from ..text import commands as text

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

_GAP = 3  # between columns
_UNLIMITED = 10_000


class Prose(str):
    """A cell that may be wrapped at its spaces."""


def _width() -> int:
    from rich.console import Console

    return Console().width if sys.stdout.isatty() else _UNLIMITED


def _print(content: "Table | Text") -> None:
    from rich.console import Console

    console = Console(
        markup=False,
        emoji=False,
        highlight=False,
        width=_UNLIMITED,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
    )
    if console.legacy_windows:
        console.print(content, crop=False)  # it takes colors as calls, not as text
        return
    with console.capture() as captured:
        console.print(content, crop=False)
    for line in captured.get().splitlines():
        print(line.rstrip(" "))


def say(sentence: str) -> None:
    """Wraps at spaces, where a terminal would break a line anywhere."""
    if sys.stdout.isatty():
        print_items(sentence.split(" "))
    else:
        print(sentence)


def print_items(items: Iterable["str | Text"], gap: str = " ") -> None:
    """As many on a line as fit."""
    from rich.text import Text

    width = _width()
    lines: list[Text] = []
    for item in map(Text.assemble, items):
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    _print(Text("\n").join(lines))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with ">" is aligned to the right. Columns that don't fit go on in
    another table below, which repeats the first."""
    from rich import box
    from rich.cells import cell_len
    from rich.table import Table
    from rich.text import Text

    given = list(rows)
    cells = [[cell if isinstance(cell, Text) else Text(str(cell)) for cell in row] for row in given]
    least, most = [], []
    for column, heading in enumerate(headings):
        pieces = heading.lstrip(">").split()
        for row, texts in zip(given, cells, strict=True):
            plain = texts[column].plain
            pieces += plain.split() if isinstance(row[column], Prose) else [plain]
        whole = [heading.lstrip(">"), *(texts[column].plain for texts in cells)]
        least.append(max(map(cell_len, pieces), default=0))
        most.append(max(map(cell_len, whole)))

    width = _width()
    for columns in _parts(least, width):
        spare = width - _span(least, columns)
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for column in columns:
            extra = max(0, min(spare, most[column] - least[column]))
            spare -= extra
            heading = headings[column]
            table.add_column(
                heading.lstrip(">"),
                justify="right" if heading.startswith(">") else "left",
                width=least[column] + extra,
            )
        for texts in cells:
            table.add_row(*(texts[column] for column in columns))
        _print(table)
        print()


def _span(widths: Sequence[int], columns: Sequence[int]) -> int:
    return sum(widths[column] + _GAP for column in columns) - _GAP


def _parts(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    """The columns of each table. The first is repeated wherever there is room for it."""
    part = [0]
    for column in range(1, len(widths)):
        if _span(widths, [*part, column]) > room:
            yield part
            part = [0] if _span(widths, [0, column]) <= room else []
        part.append(column)
    yield part


def number(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def bound(proven: float | None, at_most: float | None, decimals: int) -> str:
    if proven is not None or at_most is None:
        return number(proven, f".{decimals}f")
    return text.AT_MOST(value=rounded_up(at_most, decimals))


def rounded_up(value: float, decimals: int) -> str:
    """Rounded down, it would no longer be a bound."""
    return f"{ceil(round(value * 10**decimals, 6)) / 10**decimals:.{decimals}f}"


def estimate(proven: float | None, found: float | None, form: str) -> str:
    shown = number(found, form)
    return shown if proven is not None or found is None else text.ABOUT(value=shown)
