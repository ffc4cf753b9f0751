"""Finds the turns in a row of words, such as a shell makes of "1759: 1 Bull, 1 Cow"."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from ..rules.errors import MastermindError, NotationError, located, quoted, remedies_of
from ..rules.notation import wrong_length
from ..rules.setup import MOST_TURNS, PEG_CHOICES
from .lines import Style, WrittenTurn, readings, refusal
from .tidying import MAX_TEXT

_LONGEST_PHRASE = 16  # the words between two points where a turn could end

_Turns = tuple[WrittenTurn, ...]


def turns_in_words(words: Sequence[str], style: Style, turns_before: int = 0) -> list[WrittenTurn]:
    if not words:
        raise located(refusal("", style), f"turn {turns_before + 1}")
    splitter = _Splitter(words, style)
    if turns := splitter.turns():
        return list(turns)
    for pegs in PEG_CHOICES:
        if pegs != style.pegs and (turns := _Splitter(words, style._replace(pegs=pegs)).turns()):
            error = wrong_length(turns[0].spelling(turns[0].guess), pegs, style.pegs)
            raise located(error, f"turn {turns_before + 1}")
    count, error = splitter.failure()
    raise located(error, f"turn {turns_before + count + 1}")


class _Splitter:
    def __init__(self, words: Sequence[str], style: Style) -> None:
        self._words, self._style = words, style
        self._furthest = (0, 0)  # the word that no turn began at, and the turns before it
        self._starts: dict[int, int] = {}  # the first word of each turn
        self._turns_from = cache(self._find_turns_from)

    def turns(self) -> _Turns | None:
        """Every turn has a row number, or none has. A blank reply is the last resort."""
        for blanks, numbered in product((False, True), repeat=2):
            ways = self._ways(blanks, numbered)
            if len(ways) > 1:
                text = quoted(" ".join(self._words))
                raise NotationError(f"{text} could be read two ways: put each turn in quotes")
            if ways:
                return ways[0]
        return None

    def failure(self) -> tuple[int, MastermindError]:
        """How many turns were read, and what is wrong with the next."""
        start, count = self._furthest
        if count and self._is_leftover(start):
            start, count = self._starts[count - 1], count - 1
        errors = [
            refusal(text, self._style)
            for end, text in self._texts_from(start)
            if end > self._furthest[0] and self._may_end_at(end)
        ] or [refusal(self._words[start], self._style)]
        # A turn may seem to begin in the middle of a guess with spaces in it.
        whole = (error for error in errors if remedies_of(error) or " pegs, " not in str(error))
        return count, next(whole, errors[0])

    def _is_leftover(self, start: int) -> bool:
        """Whether what can't be read is rather the end of the reply before it."""
        ends = range(start + 1, min(start + 2, len(self._words)) + 1)
        first = self._words[start]
        is_guess = len(first) > 2 and (first.isupper() or first.isdigit() or not first.isalpha())
        return not is_guess and any(map(self._may_end_at, ends))

    def _may_end_at(self, end: int) -> bool:
        return end == len(self._words) or any(turn.reply.tally for _, turn in self._turns_from(end))

    def _ways(self, blanks: bool, numbered: bool) -> list[_Turns]:
        @cache
        def ways_from(start: int, count: int) -> list[_Turns]:
            if start == len(self._words) or count == MOST_TURNS:
                return [()]
            if not blanks:
                self._starts.setdefault(count, start)
                self._furthest = max(self._furthest, (start, count))
            found: list[_Turns] = []
            for end, turn in self._turns_from(start):
                if (turn.number is not None) == numbered and (blanks or turn.reply.tally):
                    for rest in ways_from(end, count + 1):
                        way = (turn, *rest)
                        too_many = count + len(way) == MOST_TURNS
                        if not found or not (too_many or _gist(way) == _gist(found[0])):
                            found.append(way)
            return found[:2]

        return ways_from(0, 0)

    def _find_turns_from(self, start: int) -> list[tuple[int, WrittenTurn]]:
        # A dash belongs to the reply before it, unless the turns are a list with dashes.
        if not self._words[start].strip("-") and self._words[start] != self._words[0]:
            return []
        found: list[tuple[int, WrittenTurn]] = []
        last = start  # the end of the longest turn so far
        for end, text in self._texts_from(start):
            turns = readings(text, self._style)
            if found and end - last > _LONGEST_PHRASE:
                break
            if found and any(_has_too_many_marks(turn, self._style) for turn in turns):
                break
            found += [(end, turn) for turn in turns]
            last = end if turns else last
        return found

    def _texts_from(self, start: int) -> Iterator[tuple[int, str]]:
        text = ""
        for end in range(start + 1, len(self._words) + 1):
            text = f"{text} {self._words[end - 1]}".lstrip()
            if len(text) > MAX_TEXT:
                return
            yield end, text


def _has_too_many_marks(turn: WrittenTurn, style: Style) -> bool:
    marks = (count for mark, count in turn.reply.tally.items() if mark != "-")
    return not turn.reply.counted and sum(marks) > style.pegs


def _gist(turns: _Turns) -> list[object]:
    """Two ways that differ only in who gets a stray mark, such as a bracket, are one."""
    return [(turn.guess, turn.reply.tally) for turn in turns]
