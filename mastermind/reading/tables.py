"""A table under a header: CSV, Markdown, or columns set apart by spaces."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .headers import Header, read_header
from .lines import Style, WrittenTurn, readings
from .remarks import is_blank, looks_like_turn, says_nothing, without_comment
from .replies import is_pair
from .tidying import MAX_TEXT

_MOST_TITLES = 10
_LONGEST_HEADER = 5000
_SEPARATORS = ("-", "\u2013", "->", "=>", "→", ":", "=")
_BARS = str.maketrans("│┃║", "|||")


class TableRow(NamedTuple):
    turns: list[WrittenTurn]  # its readings
    said: str = ""  # "guess:reply", if it has those cells
    number: int | None = None
    may_be_line: bool = False  # whether it may be a turn that ignores the columns


class TableLayout(NamedTuple):
    line: int  # the header's, from 0
    header: Header
    delimiter: str

    def row(self, text: str, style: Style) -> TableRow:
        header, bare = self.header, without_comment(text)
        own = next((mark for mark in "\t;," if mark in bare), " ")
        splits = [(text, self.delimiter)]
        if loose := self.delimiter != "|" or "|" not in text:
            splits.append((bare, own))  # a row may be typed otherwise than its header
        if self.delimiter == " " and re.match(r"\s*\S{3,20}[,;]\s", bare[:MAX_TEXT]):
            del splits[0]  # its spaces only follow its commas
        tried, cells = [], []
        for split in dict.fromkeys(splits):
            cells = [without_comment(cell).strip() for cell in cells_of(*split)]
            if split[1] in (" ", ALIGNED):
                cells = _without_punctuation(cells, header.width)
            for said in header.turns(cells, style.pegs):
                if found := [turn for turn in readings(said, style) if turn.number is None]:
                    return TableRow(found, said, self._number(cells))
                tried.append(said)
        too_short = len(cells) <= max(*header.reply, *header.guesses[0])
        spaced = own == " " and header.reply == sorted(header.reply)
        return TableRow([], tried[0] if tried else "", may_be_line=loose and (too_short or spaced))

    def _number(self, cells: list[str]) -> int | None:
        column = self.header.number
        cell = cells[column] if column is not None and column < len(cells) else ""
        return int(cell) if re.fullmatch("[0-9]{1,2}", cell) else None


def _without_punctuation(cells: list[str], width: int) -> list[str]:
    """Between spaces, a "3." or a dash may have no column: "3. AABB - 1 - 0"."""
    if len(cells) > width and cells[0][:-1].isdigit() and cells[0][-1] in ".)":
        cells = cells[1:]
    words = [cell for cell in cells if cell not in _SEPARATORS]
    return words if len(words) >= width else cells


def find_table(lines: Sequence[str], style: Style) -> TableLayout | None:
    """A title may stand above its header, and may itself look like one."""
    tops = list(islice(_filled(lines, style), _MOST_TITLES + 1))
    tables = []
    for place, index in enumerate(tops[:_MOST_TITLES]):
        line = lines[index]
        if ":" in line and looks_like_turn(line):
            break
        table = _table_from(lines, index, style)
        may_be_turn = looks_like_turn(line) or readings(without_comment(line), style)
        below = [lines[index] for index in tops[place + 1 : place + 2]]
        if table and (not may_be_turn or _heads_counts(table, below, style)):
            tables.append(table)
        elif looks_like_turn(line):
            break
    return _likeliest(tables)


def _filled(lines: Sequence[str], style: Style) -> Iterator[int]:
    hashes = 0
    for index, line in enumerate(lines):
        if line.startswith(("#,", "#;", "#\t", "# |", "#  ")) and hashes < _MOST_TITLES:
            hashes += 1  # it heads the row numbers, or begins a comment
            if _table_from(lines, index, style):
                yield index
        elif not is_blank(line) and not says_nothing(line):
            yield index


def _table_from(lines: Sequence[str], index: int, style: Style) -> TableLayout | None:
    line = lines[index][:_LONGEST_HEADER].translate(_BARS)
    tables: list[TableLayout] = []
    for text in dict.fromkeys((without_comment(line), line)):
        for delimiter in (mark for mark in DELIMITERS if mark in text):
            if delimiter == " " and any(
                each.delimiter != ALIGNED or "," in text for each in tables
            ):
                continue  # its spaces are within its cells
            if header := read_header(cells_of(text, delimiter), style.convention):
                # Any sentence may hold two of a header's words.
                terse = header.width <= len(header.guesses[-1]) + len(header.reply) + 1
                if terse or delimiter != " " or header.plain:
                    tables.append(TableLayout(index, header, delimiter))
    return _likeliest(tables)


def _likeliest(tables: list[TableLayout]) -> TableLayout | None:
    return max(tables, key=lambda table: table.header.plain, default=None)


def _heads_counts(table: TableLayout, rows: list[str], style: Style) -> bool:
    """Tells the header "A,B,C,D,black,white" from a turn."""
    by_peg = len(table.header.guesses[-1]) > 1 and table.delimiter != " "
    return by_peg and any(is_pair(t.reply) for row in rows for t in table.row(row, style).turns)


ALIGNED = "  "
DELIMITERS = ("|", "\t", ";", ",", ALIGNED, " ")
MOST_COLUMNS = 1000


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        row = re.split(r"(?<!\\)[|│┃║]", line.strip().strip("│┃║"), maxsplit=MOST_COLUMNS)
        row = row[1:] if line.lstrip().startswith("|") else row
        row = row[:-1] if row and not row[-1] else row
    elif delimiter == ALIGNED:
        row = re.split(r"\s{2,}", line.strip(), maxsplit=MOST_COLUMNS)
    else:
        try:
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            row = line.split(delimiter)
    return [cell.strip() for cell in row[:MOST_COLUMNS]]


def lines_in_row(lines: Sequence[str], start: int, delimiter: str) -> int:
    """More than one where a quoted cell holds line breaks. A quote that never closes is text."""
    if '"' not in lines[start] or delimiter not in ("\t", ";", ","):
        return 1
    rest = (lines[index] + "\n" for index in range(start, len(lines)))
    rows = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        next(rows)
    except csv.Error:
        return 1
    return rows.line_num
