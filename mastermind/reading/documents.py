"""Finds the turns in a text of many lines: a list, a post or a table."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..rules.errors import MastermindError, NotationError, located, quoted
from ..rules.setup import MOST_TURNS
from . import remarks
from .doubts import Doubt
from .lines import Style, WrittenTurn, readings, refusal
from .remarks import without_comment
from .replies import is_pair
from .tables import TableLayout, find_table, lines_in_row
from .tidying import MAX_TEXT
from .words import turns_in_words

_MOST_SKIPPED = 30
_MOST_COMMENTS = 1000  # that are searched for a turn
_MOST_EMPTY_ROWS = 2000

Rows = list[list[WrittenTurn]]  # the readings of each turn


def read_document(text: str, name: str, style: Style) -> tuple[Rows, list[Doubt]]:
    """The turns, and doubts about what was passed over. Errors call the text by its `name`."""
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]{0,40}m", "", text)  # a terminal's colors
    return _Reader(text.splitlines(), name, style).read()


def read_words(words: Sequence[str], style: Style, turns_before: int) -> tuple[Rows, list[Doubt]]:
    """A command line's words: pieces of turns, whole ones, or the lines of a pasted text."""
    words = words[1:] if words[0] == "--" else words  # by custom, the options end there
    text = "\n".join(words)
    if not find_table(text.splitlines(), style):
        try:
            return [[turn] for turn in turns_in_words(text.split(), style, turns_before)], []
        except MastermindError:
            if "--" in words:
                end = words.index("--")
                with suppress(MastermindError):
                    rest = " ".join([*words[:end], *words[end + 1 :]]).split()
                    return [[turn] for turn in turns_in_words(rest, style)], []
            if not any("\n" in word.strip() for word in words):
                raise
    return read_document(text, "the command line", style)


def _has_one_count(turn: WrittenTurn) -> bool:
    """As in "1 black", whose whites may follow on the next line."""
    return turn.reply.counted and len(turn.reply.tally) == 1 and not is_pair(turn.reply)


class _Reader:
    def __init__(self, lines: list[str], name: str, style: Style) -> None:
        self._lines, self._name, self._style = lines, name, style
        self._next = 0
        self._empty_rows = self._comments = 0
        self._rows: Rows = []
        self._numbers: list[int] = []  # of a table's rows
        self._skipped: list[MastermindError] = []
        self._doubts: list[Doubt] = []
        self._white_first = ""  # a header or a comment that names the whites before the blacks

    def read(self) -> tuple[Rows, list[Doubt]]:
        if table := find_table(self._lines, self._style):
            for index in self._filled(table.line):
                if readings(self._lines[index], self._style):
                    self._doubts.append(Doubt("skipped", self._lines[index]))
            self._next += 1
            if table.header.names_white_first:
                self._white_first = self._lines[table.line].strip()
        for index in self._filled(len(self._lines)):
            place = self._place(index)
            try:
                rows = self._read_row(index, table) if table else self._read_line(index)
            except MastermindError as error:
                self._skip(index, located(error, place))
            else:
                self._rows += [[turn._replace(place=place) for turn in row] for row in rows]
            if len(self._rows) >= MOST_TURNS:
                break
        if self._skipped and not self._rows:
            raise self._skipped[0]
        if len(set(self._numbers)) > 1 and self._numbers == sorted(self._numbers, reverse=True):
            self._doubts.append(Doubt("counts-down"))
        return self._rows, self._doubts

    def _place(self, index: int) -> str:
        return f"line {index + 1} of {self._name}, {quoted(self._lines[index].strip())}"

    def _filled(self, end: int) -> Iterator[int]:
        """The next line that says something, whenever one is asked for."""
        while self._next < end:
            index, self._next = self._next, self._next + 1
            if remarks.is_blank(line := self._lines[index]):
                continue
            if not remarks.says_nothing(line):
                yield index
            elif not self._doubts and self._comments < _MOST_COMMENTS:
                self._comments += 1
                if not self._rows and remarks.names_white_first(line):
                    self._white_first = line.strip()
                if remarks.is_numbered_turn(line, self._style):
                    self._doubts.append(Doubt("comment", line.strip()))

    def _whole_row(self, index: int, delimiter: str) -> str:
        """Takes in the further lines of a quoted cell."""
        self._next = index + lines_in_row(self._lines, index, delimiter)
        line, *more = self._lines[index : self._next]
        if hidden := next(filter(remarks.looks_like_turn, more), None):
            self._doubts.append(Doubt("skipped", hidden))
        return " ".join([line, *more])

    def _read_row(self, index: int, table: TableLayout) -> Rows:
        text = self._whole_row(index, table.delimiter)
        row = table.row(text, self._style)
        if row.turns:
            self._numbers += [] if row.number is None else [row.number]
            return [row.turns]
        if row.said.strip() == ":" and not remarks.begins_with_guess(text, self._style):
            self._empty_rows += 1  # it holds only its number, or a note
            if self._empty_rows > _MOST_EMPTY_ROWS:
                raise NotationError(f"more than {_MOST_EMPTY_ROWS:,} rows have no turn in them")
            return []
        if row.may_be_line:
            with suppress(MastermindError):
                return self._read_line(index)
        raise refusal(row.said or without_comment(text).strip(), self._style)

    def _read_line(self, index: int) -> Rows:
        rows = self._turns_in_line(index)
        if self._white_first and any(is_pair(turn.reply) for row in rows for turn in row):
            self._doubts.append(Doubt("white-first", self._white_first))
        return rows

    def _turns_in_line(self, index: int) -> Rows:
        line = without_comment(self._lines[index]).strip(" \t,;")
        found = readings(line, self._style)
        if any(turn.reply.tally and not _has_one_count(turn) for turn in found):
            return [found]
        if found:
            return [self._with_reply_below(line) or found]
        if len(line) <= MAX_TEXT * MOST_TURNS:
            with suppress(MastermindError):
                turns = turns_in_words(line.replace("},", "} ").split(), self._style)
                if turns and all(turn.reply.tally for turn in turns):
                    return [[turn] for turn in turns]
        if found := remarks.turn_before_note(line, self._style):
            self._whole_row(index, next((mark for mark in "\t;," if f'{mark}"' in line), " "))
            return [found]
        raise refusal(line, self._style)

    def _with_reply_below(self, text: str) -> list[WrittenTurn]:
        """A program may print the reply on the next line, or on two."""
        after, found = self._next, []
        for index in islice(self._filled(len(self._lines)), 2):
            below = without_comment(self._lines[index]).strip()
            if readings(below, self._style):
                break
            text += f" {below}"
            if (joined := readings(text, self._style)) and joined[0].reply.tally:
                after, found = self._next, joined
        self._next = after
        return found

    def _skip(self, index: int, error: MastermindError) -> None:
        """Passes over a line of prose, with a doubt. Any other line is refused."""
        line = without_comment(self._lines[index]).strip()
        mistyped_guess = self._rows and line.isalnum()
        may_skip = len(self._skipped) < _MOST_SKIPPED and not mistyped_guess
        if may_skip and remarks.is_prose(line, self._style):
            self._skipped.append(error)
            self._doubts.append(Doubt("skipped", line))
            return
        if not self._rows and re.fullmatch(r"([^0-9,;|\t]*[,;|\t]){2}[^0-9]*", line[:MAX_TEXT]):
            advice = "If it is a header, name its columns guess, black and white"
            if "guess" in line.lower():
                error = located(NotationError(f"it is no turn. {advice}"), self._place(index))
            else:
                error.args = (f"{error}. {advice}",)
        raise error from None
