"""Which columns of a table hold the guess and the reply."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .labels import ROW_LABELS
from .marks import AB, BLACK, MARKS, SIGNS, WHITE, Convention, plain_word
from .tidying import MAX_TEXT, folded, tidy

# The surest first: beside an attempt, a "code" may be the secret, and a "number" anything.
_GUESS = ("GUESS", "ATTEMPT|TRY|MOVE|PLAYED", "CODE|COMBINATION", "COLOU?RS|PEGS|NUMBER")
_REPLY = r"REPL[YI]|FEEDBACK|RESULT|SCORE|RESPONSE|ANSWER|HINT|CLUE|KEY|PEGS|PINS"
_PEG = (
    r"(PEG|POS|POSITION|SLOT|HOLE|SPOT|COL|COLOU?R|DIGIT|GUESS|[PCDGS])?[ _#.]*[0-9]"
    r"|([0-9](ST|ND|RD|TH)|FIRST|SECOND|THIRD|FOURTH|FIFTH)( \w+)?"
)
_NUMBER = rf"(({'|'.join(ROW_LABELS)}) ?)?(#|NO?\.?|NR\.?|NUMBER)?"
_ROW_NUMBER = r"(?i)([a-z]+ )?#?[0-9]{1,2}(st|nd|rd|th|[.)])?"


class Header(NamedTuple):
    width: int
    guesses: list[list[int]]  # where the guess may be: in one column, or in one for each peg
    spare: list[int]  # where else, if that column only numbers the guesses
    reply: list[int]  # the blacks and the whites, or one column for both
    white_first: bool  # in that one column
    number: int | None
    plain: bool  # whether it says guess, black and white

    @property
    def names_white_first(self) -> bool:
        return self.white_first or self.reply != sorted(self.reply)

    def turns(self, cells: Sequence[str], pegs: int) -> Iterator[str]:
        """What a row may say, likeliest first, as "guess:reply"."""
        surplus = len(cells) - self.width
        if surplus > 0 and len(self.reply) == 1 and any(cells[self.width :]):
            # The reply's own comma or space split it.
            yield from self._turns(_merged(cells, self.reply[0], surplus + 1))
            yield from self._turns(_merged(cells, self.reply[0], 2))
        yield from self._turns(cells)
        if surplus >= pegs - 1 and len(self.guesses[0]) == 1:
            yield from self.turns(_merged(cells, self.guesses[0][0], pegs), len(cells))

    def _turns(self, cells: Sequence[str]) -> Iterator[str]:
        first = "".join(cells[self.guesses[0][0] :][:1])
        spare = [[column] for column in self.spare if re.fullmatch(_ROW_NUMBER, first[:MAX_TEXT])]
        for columns in self.guesses + spare:
            if max(*columns, *self.reply) < len(cells):
                # A sheet keeps a leading zero by writing ="0123".
                guess = " ".join(cells[column].removeprefix("=") for column in columns)
                if guess[-4:-3] == "." and guess[:-4].isdigit() and len(guess) <= 6:
                    guess = guess.replace(".", "")  # a sheet's mark of thousands
                yield f"{guess}:{self._reply([cells[column] for column in self.reply])}"

    def _reply(self, cells: list[str]) -> str:
        if len(cells) == 2:
            counts = list(map(_as_count, cells))
            in_dots = not "".join(cells).isascii()  # where an empty cell is none
            return ",".join(count or "0" * in_dots for count in counts) if any(cells) else ""
        if self.white_first:
            return re.sub(r"^(\W*)([0-9])(\W+)([0-9])(\W*)$", r"\1\4\3\2\5", cells[0][:MAX_TEXT])
        return cells[0]


def _merged(cells: Sequence[str], first: int, count: int) -> list[str]:
    return [*cells[:first], " ".join(cells[first : first + count]), *cells[first + count :]]


def _as_count(cell: str) -> str:
    """A count may be "1,00", a dash for none, or a row of dots."""
    if len(cell) > MAX_TEXT or not (text := tidy(cell, "count")):
        return cell
    if decimal := re.fullmatch(r"([0-9]),0+(E\+?0+)?", text):
        return decimal[1]
    if text == "-":
        return "0"
    dots = text.replace(" ", "")
    in_dots = len(set(dots)) == 1 and dots[0] in MARKS and not dots.isascii()
    return str(len(dots)) if in_dots else cell


def read_header(cells: Sequence[str], forced: Convention | None) -> Header | None:
    names = [folded(tidy(cell[:MAX_TEXT], "header")).strip("*_") for cell in cells]
    free = dict(enumerate(names))

    def take(pattern: str) -> list[int]:
        return [column for column, name in free.items() if re.match(pattern, name)]

    pegs = take(rf"({_PEG})$")
    if len(pegs) < 3 and "ABC" in (initials := "".join(n if len(n) == 1 else " " for n in names)):
        run = re.search("ABC(DE?)?", initials)
        pegs = list(range(*run.span())) if run else []
    pegs = pegs if len(pegs) >= 3 else []
    free = {column: name for column, name in free.items() if column not in pegs}

    marked = {column: _kinds(name, names, forced) for column, name in free.items()}
    blacks, whites = take("BLACK"), take("WHITE")
    if not len(blacks) == len(whites) == 1:
        blacks, whites = ([c for c in marked if marked[c] == [kind]] for kind in (BLACK, WHITE))
    both = [column for column, kinds in marked.items() if len(set(kinds)) == 2]
    if len(blacks) == len(whites) == 1:
        reply = blacks + whites
    elif not (reply := (both or take(_REPLY))[-1:]):
        return None
    free = {column: name for column, name in free.items() if column not in reply}

    ranks = list(filter(None, map(take, _GUESS)))
    guesses = [[column] for rank in ranks[:1] for column in rank]
    spare = [column for rank in ranks[1:] for column in rank]
    if guesses and not pegs:
        # One heading may span a column for each peg.
        first = last = max(ranks[0] + spare)
        while free.get(last + 1) == "":
            last += 1
        pegs = list(range(first, last + 1)) if last - first >= 2 else []
        guesses += [pegs] if pegs else []
    elif pegs:
        guesses.append(pegs)
    plain = len(take("GUESS")) == 1 and [names[c][:5] for c in reply] == ["BLACK", "WHITE"]
    if not ranks and len(reply) == 1 and not names[reply[0]].isascii():
        return None  # "●○ | A B C D" is a turn, with its reply first
    # A line with counts in it is a turn, however many of a header's words it has.
    if not guesses or (not plain and any(re.search("[0-9]", names[column]) for column in reply)):
        return None
    numbers = [column for column in take(f"{_NUMBER}$") if names[column] not in ("", "GUESS")]
    white_first = len(reply) == 1 and marked[reply[0]][:1] == [WHITE]
    number = numbers[0] if numbers else None
    return Header(len(names), guesses, spare, reply, white_first, number, plain)


def _kinds(name: str, names: list[str], forced: Convention | None) -> list[int]:
    """The scoring pegs that a heading names, in order."""
    for convention in filter(None, (forced, AB, SIGNS)):
        if name in convention and set(convention) <= set(names):
            return [convention.index(name)]
    words = list(filter(None, map(plain_word, re.findall(r"[^\W\d_]+|[^\x00-\x7f]", name))))
    if (phrase := " ".join(words)) in MARKS:
        return [MARKS[phrase]]
    kinds = [MARKS[word] for word in words if word in MARKS and word not in ("RIGHT", "PLACE")]
    return list(dict.fromkeys(kinds))
