"""Splits a table's rows into cells."""

import csv
import re
from collections.abc import Sequence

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
