"""The history that a command is given, in its arguments or in a file."""

import codecs
import csv
import sys
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from ..reading.doubts import Doubt
from ..reading.history import check_spelled, settle
from ..reading.lines import Style, WrittenTurn, readings, with_tens_as_zeros
from ..reading.marks import Convention, read_convention
from ..reading.spellings import IN_LETTERS, USUAL_SPELLINGS, Spelling, read_code, read_palette
from ..rules.codes import Code, Turn
from ..rules.errors import ContradictionError, MastermindError, NotationError, SetupError
from ..rules.fitting import corrections
from ..rules.notation import wrong_length
from ..rules.position import Position, require_fitting_code
from ..rules.setup import Setup
from ..text import histories as text
from .arguments import setup_of


class History(NamedTuple):
    """A position that some code fits, and the symbols to answer in."""

    position: Position
    spell: Spelling
    convention: Convention
    guess: Code | None  # the one asked about

    def write(self, turn: Turn) -> str:
        return f"{self.spell(turn.guess)}:{self.convention.write(turn.reply)}"


def given_history(arguments: Namespace, guess: str | None = None) -> History:
    """Reads the turns, and a guess in the same symbols. Doubts go to standard error."""
    palette = None if arguments.palette is None else read_palette(arguments.palette)
    forced = None if arguments.replies is None else read_convention(arguments.replies)
    setup = _setup_with(palette, arguments)
    style = Style(setup.pegs, [palette] if palette else USUAL_SPELLINGS, forced)

    rows, doubts = _rows_given(arguments, style)
    reading = settle(rows, setup, forced)
    notes = [text.note(doubt) for doubt in dict.fromkeys(doubts + reading.doubts)]
    code, spelling = (None, None) if guess is None else _read_guess(guess, setup, style)
    spell = palette or (reading.spelling if rows else spelling) or IN_LETTERS
    try:
        history = History(Position(setup, reading.turns), spell, reading.convention, code)
        _require_fitting_code(history)
    except MastermindError as error:
        # A doubtful reading may be the cause.
        error.args = (". ".join([str(error), *(note.removesuffix(".") for note in notes)]),)
        raise
    for note in notes:
        print(text.NOTE(note=note), file=sys.stderr)
    return history


def _setup_with(palette: Spelling | None, arguments: Namespace) -> Setup:
    if not palette:
        return setup_of(arguments)
    count = len(palette.symbols)
    if arguments.colors not in (None, count):
        raise SetupError(f"--palette has {count} colors, but --colors is {arguments.colors}")
    return setup_of(arguments, count)


def _read_guess(guess: str, setup: Setup, style: Style) -> tuple[Code, Spelling]:
    code, spelling = read_code(with_tens_as_zeros(guess, style), style.spellings)
    if len(code) != setup.pegs:
        raise wrong_length(guess, len(code), setup.pegs)
    return check_spelled(setup, code, spelling), spelling


def _rows_given(arguments: Namespace, style: Style) -> tuple[list[list[WrittenTurn]], list[Doubt]]:
    rows: list[list[WrittenTurn]] = []
    doubts: list[Doubt] = []
    if arguments.file is not None:
        from ..reading.documents import read_document

        rows, doubts = read_document(*read_file(arguments.file), style)
    each = [readings(word, style) for word in arguments.turns]
    if all(found and found[0].reply.tally for found in each):
        return rows + each, doubts
    from ..reading.documents import read_words

    more_rows, more_doubts = read_words(arguments.turns, style, len(rows))
    return rows + more_rows, doubts + more_doubts


def _require_fitting_code(history: History) -> None:
    position = history.position
    try:
        require_fitting_code(position, history.write)
    except ContradictionError as error:
        replies: dict[int, list[str]] = {}
        for row, reply in corrections(position.setup, position.turns):
            replies.setdefault(row, []).append(history.convention.write(reply))
        if not replies:
            raise ContradictionError(text.CONFLICT_BEYOND_MENDING(conflict=error)) from None
        listed = "; ".join(
            text.CORRECTION(
                row=row + 1,
                guess=history.spell(position.turns[row].guess),
                replies=text.OR().join(others),
            )
            for row, others in sorted(replies.items())
        )
        raise ContradictionError(text.CONFLICT(conflict=error, corrections=listed)) from None


MAX_BYTES = 1_000_000


def read_file(path: str) -> tuple[str, str]:
    """The text, and what to call the file. The path "-" is standard input."""
    name = "standard input" if path == "-" else repr(path)
    if path == "-" and sys.stdin is None:
        raise NotationError(f"can't read {name}: it is closed")
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotationError(f"can't read {name}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise NotationError(f"{name} is over 1 MB, too large for a history")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise NotationError(f"{name} is a workbook or an archive: save it as CSV or text")
    csv.field_size_limit(MAX_BYTES)  # a note may be that long
    return _decode(data), name


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
