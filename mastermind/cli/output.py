"""Tables, progress and JSON. rich is slow to import, so that happens only when it is used."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from ..control import Token
from ..frozen import fields_of
from ..rules import Setup

_QUIET_SECONDS = 0.3


def print_json(answer: dict[str, Any], setup: Setup | None = None) -> None:
    print(json.dumps((fields_of(setup) if setup else {}) | answer))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with ">" is aligned to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading.lstrip(">"), justify="right" if heading[0] == ">" else "left")
    for row in rows:
        table.add_row(*map(str, row))
    print()
    width = None if sys.stdout.isatty() else 120
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)
    print()


def number(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


@contextmanager
def progress(title: str) -> Iterator[Token]:
    """A token that shows its progress on a terminal, once the work has taken a moment."""
    if not sys.stderr.isatty():
        yield Token()
        return
    begun = time.monotonic()
    bar = None

    def show(share_done: float) -> None:
        nonlocal bar
        if time.monotonic() - begun < _QUIET_SECONDS:
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

            columns = Progress.get_default_columns()[:-1]
            bar = Progress(
                SpinnerColumn(),
                *columns,
                TimeElapsedColumn(),
                console=Console(stderr=True),
                transient=True,
            )
            cleanup.enter_context(bar).add_task(title, total=1)
        bar.update(bar.task_ids[0], completed=share_done)

    with ExitStack() as cleanup:
        yield Token(show)
