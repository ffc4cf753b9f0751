"""Reads a history, a turn a line, as editors and spreadsheets save it."""

import codecs
import csv
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .errors import MastermindError, NotationError
from .notation import MAX_TEXT, parse_turn, quoted
from .rules import ROWS

MAX_BYTES = 1_000_000
_COLUMNS = ("guess", "black", "white")


def read_history(path: str) -> list[str]:
    """The file's turns, each readable by `parse_turn`. The path "-" is standard input."""
    name = "standard input" if path == "-" else repr(path)
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotationError(f"can't read {name}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise NotationError(f"{name} is over 1 MB, too large for a history")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise NotationError(f"{name} is a workbook or an archive: save it as CSV or text")

    turns: list[str] = []
    for number, turn in _turn_lines(_decode(data)):
        if len(turns) == ROWS:
            raise NotationError(f"{name} has more than {ROWS} turns, and a game has {ROWS} rows")
        try:
            parse_turn(turn)
        except MastermindError as error:
            raise type(error)(f"line {number} of {name}, {quoted(turn)}: {error}") from None
        turns.append(turn)
    return turns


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


def _cells(line: str) -> list[str]:
    if len(line) > MAX_TEXT:
        return [line]
    delimiter = next((mark for mark in "\t;," if mark in line), " ")
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _header_columns(line: str) -> list[int] | None:
    """Where a header line puts the guess, the blacks and the whites."""
    names = [cell.lower() for cell in _cells(line)]
    found = [[i for i, name in enumerate(names) if name.startswith(want)] for want in _COLUMNS]
    return [places[0] for places in found] if all(len(places) == 1 for places in found) else None


def _is_turn(line: str) -> bool:
    """Whether a line is meant as a turn, readable or not."""
    return bool(re.match(r"\W*(?:[A-Ja-j0-9]{3,5}\s*[:=,;\t ]\W*[0-9BWbw-]|\w{4}\s*[:=])", line))


def _without_comment(line: str) -> str:
    """A sheet may head its row numbers with a "#". Its error cells are no comments either."""
    if line.startswith(("#,", "#;")) and _header_columns(line):
        return line
    return re.split(r"#(?!N/A|NAME\?|DIV/0!|[A-Z]+!)", line, maxsplit=1)[0]


def _turn_lines(text: str) -> Iterator[tuple[int, str]]:
    lines = [
        (number, content)
        for number, line in enumerate(text.splitlines(), 1)
        if (content := _without_comment(line)).strip(' \t,;"\x1a\xa0\ufeff')
        and not re.fullmatch(r'"?sep=."?\s*', content)
    ]
    columns = None
    # A sheet may have a title above its header, but a turn there must not be dropped.
    for index, (_, line) in enumerate(lines[:ROWS]):
        if _is_turn(line):
            break
        if columns := _header_columns(line):
            lines = lines[index + 1 :]
            break

    for number, line in lines:
        cells = _cells(line)
        if columns and max(columns) < len(cells):
            guess, black, white = (cells[column] for column in columns)
            yield number, f"{guess}:{black},{white}"
        else:
            yield number, line.strip(" \t,;")
