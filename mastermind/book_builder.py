"""Generates the opening book. An interrupted run resumes at the entry that it was searching."""

from pathlib import Path

from . import book
from .control import Token
from .engine import Engine
from .oracle import SHOWN
from .position import Position, split
from .rules import WIN, Setup, repeats_color


def book_positions(setup: Setup) -> list[Position]:
    """Every first reply, smallest set first. The start comes last, as it builds on them."""
    start = Position(setup)
    replies = [
        start.after(pattern, reply)
        for pattern in book.PATTERNS
        if not (setup.strict and repeats_color(pattern))
        for reply in split(start, pattern)
        if reply != WIN
    ]
    return [*sorted(replies, key=lambda position: len(position.codes)), start]


def history_of(position: Position) -> str:
    return " ".join(map(str, position.turns))


def search_entry(engine: Engine, position: Position, token: Token) -> book.Totals:
    guesses = [found.guess for found in engine.survey(position.codes)]
    return engine.rank(position.codes, guesses, SHOWN, token)


def build(setup: Setup, folder: Path, token: Token) -> None:
    """Completes one setup's file, which is whole and valid after every entry."""
    path = folder / book.file_name(setup)
    entries = book.decode(setup, path.read_bytes()) if path.exists() else {}
    engine = Engine(setup)
    positions = book_positions(setup)
    for done, position in enumerate(positions):
        if history_of(position) not in entries:
            step = token.for_step(done, len(positions))
            entries[history_of(position)] = search_entry(engine, position, step)
            draft = path.with_suffix(".part")
            draft.write_bytes(book.encode(entries))
            draft.replace(path)
