"""A skeptical reader, who knows only an argument's English and none of the product's code.

Each sentence gives something, which must be true of the position, or says that something follows,
which must then hold in every code that agrees with what was given so far. So an argument passes
only if all that it says is true, and if that alone is enough for its conclusion.
"""

import re
from functools import cache
from types import SimpleNamespace

from ... import plain

ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5}
LIST = r"{0}(?:(?:, | and | or ){0})*"
FIELDS = {
    "color": "[A-J]",
    "code": "[A-J]+",
    "colors": LIST.format(r"(?:a \w+ )?[A-J]"),
    "codes": LIST.format("[A-J]{3,5}"),
    "number": r"[\d,]+",
    "holes": LIST.format(r"\d"),
    "rows": LIST.format(r"\d+"),
    "n": r"\d|the only|only|the|just",
    "blacks": "●+",
}
FIELDS |= {"m": FIELDS["n"], "others": FIELDS["colors"], "would": FIELDS["blacks"]}


def value_of(field, text):
    if field in ("holes", "rows"):
        return [int(number) - 1 for number in re.findall(r"\d+", text)]
    if field in ("colors", "others"):  # each with which copy of its color it is
        named = re.findall(r"(?:a (\w+) )?([A-J])", text)
        return [
            (color, ORDINALS.get(ordinal) or named[: index + 1].count(("", color)))
            for index, (ordinal, color) in enumerate(named)
        ]
    if field == "codes":
        return set(re.findall("[A-J]+", text))
    if field == "number":
        return int(text.replace(",", ""))
    if field in ("n", "m"):
        return int(text) if text.isdigit() else 1
    return len(text) if field in ("blacks", "would") else text


def letters(named):
    return [color for color, _ in named]


def copies(code):
    return {(color, code[: hole + 1].count(color)) for hole, color in enumerate(code)}


def pegs(s, code):
    return sum(sum(plain.score(guess, code)) for guess in s.guesses)


def right(guess, code):
    return {hole for hole, color in enumerate(guess) if code[hole] == color}


def blacks(s, code):
    return len(right(s.guess, code))


def whites(s, code):
    return plain.score(s.guess, code)[1]


def earners(s, code):
    return copies(s.guess) & copies(code)


def missing(s, code):
    return copies(code) - copies("".join(s.guesses))


def holes_of(color, code):
    return {hole for hole, there in enumerate(code) if there == color}


def blacks_of(s, code):
    return len(right(s.guess, code) & holes_of(s.color, code))


def earned_by(s, code):
    return min(code.count(s.color), "".join(s.guesses).count(s.color))


def each(test):
    return lambda s, c: all(test(c.count(color), s) for color in letters(s.colors))


def apart(s):
    return len(set("".join(s.guesses))) == sum(len(set(guess)) for guess in s.guesses)


def change(s, code, measure):
    first, second = (plain.score(guess, code) for guess in s.pair)
    return measure(second) - measure(first)


def black_of(reply):
    return reply[0]


# Facts, without the word that gives their part in the argument.
FACTS = {
    "{color} is in holes? {holes}": lambda s, c: set(s.holes) <= holes_of(s.color, c),
    "{color} is not in hole {holes}": lambda s, c: not set(s.holes) & holes_of(s.color, c),
    "the code has {colors}": each(lambda count, s: count > 0),
    "the code has no {colors}": each(lambda count, s: count == 0),
    "the code has exactly {n} (?:each of )?{colors}": each(lambda count, s: count == s.n),
    "the code has at least {n} (?:each of )?{colors}": each(lambda count, s: count >= s.n),
    "the code has {n} {colors}(?:, or more)?": each(lambda count, s: count >= s.n),
    "the code has at most {n} (?:each of )?{colors}": each(lambda count, s: count <= s.n),
    "the code is {code}": lambda s, c: c == s.code,
    "the code is {colors}, in some order": lambda s, c: copies(c) == set(s.colors),
}
EARLIER = {
    "Every other color is ruled out of hole {holes}": lambda s, c: (
        {c[s.holes[0]]} == {other[s.holes[0]] for other in s.earlier}
    ),
    "{color} is ruled out of every hole": lambda s, c: s.color not in c,
    "{color} is ruled out everywhere but in holes? {holes}": lambda s, c: (
        holes_of(s.color, c) <= set(s.holes)
    ),
    "No color repeats in this code": lambda s, c: len(set(c)) == len(c),
}


def earned(s, c):
    return pegs(s, c) == s.n


def earned_blacks(s, c):
    return blacks(s, c) == s.blacks


def no_whites(s, c):
    return not whites(s, c)


def among_earners(s, c):
    return set(s.colors) <= earners(s, c)


def only_earners(s, c):
    return set(letters(earners(s, c))) <= set(letters(s.colors))


def only_right(s, c):
    return right(s.guess, c) <= set(s.holes)


def fills(s, c):
    return copies(c) == set(s.colors)


def never(s, c):
    return False


# Each sentence: what it says to follow from the sentences before it, and then what it gives.
REASONS = {
    "Row {rows} earned {blacks}": (None, earned_blacks),
    "Row {rows} earned no pegs at all": (None, lambda s, c: not pegs(s, c)),
    "Row {rows} earned (?:only )?{n} pegs?(?:, one for every hole)?": (None, earned),
    "Row {rows} is all {color}, and it earned {n} pegs?": (
        None,
        lambda s, c: set(s.guess) == {s.color} and earned(s, c),
    ),
    "Row {rows} earned no ●: none of its colors is in the right hole": (
        None,
        lambda s, c: not blacks(s, c),
    ),
    "With {m} {color}(?: or \\d {colors})? in the code, it would have earned more": (
        lambda s, c: s.n < s.m <= min(map(s.guess.count, [s.color, *letters(s.colors)])),
        None,
    ),
    "That leaves no {color} for another hole": (
        lambda s, c: holes_of(s.color, c) == holes_of(s.color, s.example),
        None,
    ),
    "That fills all {n} holes": (lambda s, c: sorted(c) == sorted(s.example), None),
    "That leaves only {colors} to fill the {n} holes": (
        lambda s, c: copies(c) <= set(s.colors),
        None,
    ),
    "Without {color}, you could fill only {m} of the {n} holes": (
        lambda s, c: s.n - c.count(s.color) <= s.m,
        None,
    ),
    "That leaves only {n} holes? free": (
        lambda s, c: len(copies(c) - s.certain) == s.n,
        None,
    ),
    "That uses up (?:the )?{n} pegs? of row {rows}, and leaves none for {colors}": (
        lambda s, c: len(s.certain & copies(s.guess)) == s.n and set(s.colors) <= copies(s.guess),
        earned,
    ),
    "That uses \\d of the {n} pegs of row {rows}, and leaves only {m} for {colors}": (
        lambda s, c: len(s.certain & copies(s.guess)) == s.n - s.m,
        earned,
    ),
    "That leaves only {colors} to earn (?:the )?{n} pegs? in row {rows}": (only_earners, earned),
    "Row {rows} earned {n} pegs, but without {color} it could earn only {m}": (
        lambda s, c: pegs(s, c) - earned_by(s, c) <= s.m,
        earned,
    ),
    "That uses up the {blacks} of row {rows}: its other holes are wrong": (
        lambda s, c: blacks(s, c) >= s.blacks,
        earned_blacks,
    ),
    "That leaves only holes? {holes} to earn the {blacks} in row {rows}": (
        only_right,
        earned_blacks,
    ),
    "Row {rows} earned no ○, which means that {color} can only be where that row has it": (
        lambda s, c: whites(s, c) or holes_of(s.color, c) <= holes_of(s.color, s.guess),
        no_whites,
    ),
    "Row {rows} earned no ○, which means that its {color} earned ●": (
        lambda s, c: whites(s, c) or blacks_of(s, c),
        no_whites,
    ),
    "Row {rows} tried {color} in holes? {holes}": (
        None,
        lambda s, c: holes_of(s.color, s.guess) == set(s.holes),
    ),
    "Anywhere else, {color} would have earned ○, but that row has none": (
        lambda s, c: s.color not in c or whites(s, c),
        no_whites,
    ),
    "With {n} {color} in the code, one would have earned ○, but that row has none": (
        lambda s, c: c.count(s.color) < s.n or whites(s, c),
        no_whites,
    ),
    "Rows {rows} share no color, and earned {n} pegs in all": (
        None,
        lambda s, c: apart(s) and earned(s, c),
    ),
    "That is the whole code, with no room for another color or an extra repeat": (
        lambda s, c: not missing(s, c),
        None,
    ),
    "So {n} of the code's {m} pegs (?:is|are) missing from (?:it|them)": (
        lambda s, c: (len(missing(s, c)), len(c)) == (s.n, s.m),
        None,
    ),
    "The missing (?:peg is|pegs are) {colors}, and there is no room for more": (
        lambda s, c: missing(s, c) == set(s.colors),
        None,
    ),
    "The missing pegs? can only be {colors}": (
        lambda s, c: set(letters(missing(s, c))) <= set(letters(s.colors)),
        None,
    ),
    "Colors other than {color} can make up only {n} of the missing pegs": (
        lambda s, c: sum(color != s.color for color, _ in missing(s, c)) <= s.n,
        None,
    ),
    "(?:That peg is not|None of them is) from {color}": (lambda s, c: not earned_by(s, c), None),
    "At most {n} of them can be from {color}": (lambda s, c: earned_by(s, c) <= s.n, None),
    "So at least {n} (?:hole holds a color|holes hold colors) other than {color}": (
        lambda s, c: len(c) - c.count(s.color) >= s.n,
        None,
    ),
    "The same goes for {colors}": (
        lambda s, c: all(len(c) - c.count(color) >= s.n for color in letters(s.colors)),
        None,
    ),
    "Row \\d+ has the colors of row \\d+, but {colors} in place of {others}": (
        None,
        lambda s, c: copies(s.pair[1]) == copies(s.pair[0]) - set(s.others) | set(s.colors),
    ),
    "It earned {n} pegs? more": (None, lambda s, c: change(s, c, sum) == s.n),
    "It earned {n} pegs? less": (None, lambda s, c: change(s, c, sum) == -s.n),
    "It earned just as many pegs": (None, lambda s, c: not change(s, c, sum)),
    "Rows {rows} differ only in holes? {holes}": (
        None,
        lambda s, c: right(*s.pair) == set(range(len(c))) - set(s.holes),
    ),
    "Row {rows} earned {n} more ●": (
        None,
        lambda s, c: blacks(s, c) - min(len(right(guess, c)) for guess in s.pair) == s.n,
    ),
    "They earned the same number of ●": (None, lambda s, c: not change(s, c, black_of)),
    "If one row were right in that hole, it would have one more": (
        lambda s, c: len(s.holes) == 1,
        None,
    ),
    "Then {colors} would use up row {rows}'s {n} pegs?": (among_earners, earned),
    "Then only {colors} could earn row {rows}'s(?: {n})? pegs?": (
        only_earners,
        lambda s, c: pegs(s, c) == len(s.colors),
    ),
    "Then holes? {holes} would use up row {rows}'s {blacks}": (
        lambda s, c: set(s.holes) <= right(s.guess, c) and len(s.holes) == s.blacks,
        earned_blacks,
    ),
    "Then only holes? {holes} could earn row {rows}'s {blacks}": (only_right, earned_blacks),
    "Then {color} would have to earn ● in row {rows}, which has no ○": (
        lambda s, c: whites(s, c) or blacks_of(s, c),
        no_whites,
    ),
    "Then {color} could earn no ● in row {rows}, which has no ○": (
        lambda s, c: not blacks_of(s, c),
        no_whites,
    ),
    "Then {color} could earn only {n} ● in row {rows}, which has no ○": (
        lambda s, c: blacks_of(s, c) <= s.n,
        no_whites,
    ),
    "Then only {color} would be left for hole {holes}": (
        lambda s, c: c[s.holes[0]] == s.color,
        None,
    ),
    "Then {color} could be in no other hole": (
        lambda s, c: holes_of(s.color, c) == holes_of(s.color, s.example),
        None,
    ),
    "Then the code would have {n} {color}": (lambda s, c: c.count(s.color) >= s.n, None),
    "Then {color} could only go in holes? {holes}": (
        lambda s, c: holes_of(s.color, c) <= set(s.holes),
        None,
    ),
    "Then {color} could go in no hole": (lambda s, c: s.color not in c, None),
    "Then {colors} would fill the code": (fills, None),
    "Then only {colors} could fill the code": (fills, None),
    "But then {colors} would earn {m} pegs in row {rows}, not {n}": (
        lambda s, c: among_earners(s, c) and len(s.colors) == s.m,
        earned,
    ),
    "But then only {colors} could earn a peg in row {rows}, which earned {n}": (
        only_earners,
        earned,
    ),
    "But then row {rows} would have earned no pegs": (lambda s, c: not pegs(s, c), pegs),
    "But then holes {holes} would earn {would} in row {rows}, not {blacks}": (
        lambda s, c: set(s.holes) <= right(s.guess, c) and len(s.holes) == s.would,
        earned_blacks,
    ),
    "But then only holes? {holes} could be right in row {rows}, which earned {blacks}": (
        only_right,
        earned_blacks,
    ),
    "But then no hole could earn the {blacks} in row {rows}": (
        lambda s, c: not blacks(s, c),
        earned_blacks,
    ),
    "But then {color} would earn ○ in row {rows}, which has none": (
        lambda s, c: earned_by(s, c) > blacks_of(s, c),
        no_whites,
    ),
    "But then no color would be left for hole {holes}": (never, None),
    "But then {color} would be in holes {holes}: too many": (never, None),
    "But then (?:too few holes|no hole) would be left for {color}": (never, None),
    "But then {colors} would not fit in {n} holes": (never, None),
    "But then too few colors would be left to fill the code": (never, None),
}
ABOUT_CODES = {
    "Rows? {rows} leaves? only {codes}": "all",
    "Rows? {rows} leaves? {number} codes, such as {codes}, and they agree on this": "some",
    "Rows? {rows} allows? at most {n} {colors}": "limit",
    "Then your notebook would leave only {n} codes?": "cases",
    "Row {rows} rules out {codes}": "ruled out",
}


@cache
def pattern(template):
    return re.compile(template.format_map({k: f"(?P<{k}>{v})" for k, v in FIELDS.items()}))


class Reader:
    def __init__(self, position, rows, everything, earlier):
        """`earlier` are the codes that the facts before this one allow."""
        self.turns = position.turns
        self.fitting = plain.fitting(position.setup, [self.turns[row] for row in rows])
        self.rows = rows
        self.world = everything
        self.imagined = None
        self.setup = position.setup
        self.said = SimpleNamespace(earlier=earlier, fitting=set(self.fitting))

    def read(self, text):
        """Returns the codes that the argument leaves, for all that the reader knows."""
        concluded = False
        for sentence in text.removesuffix(".").split(". "):
            assert not concluded or not sentence.startswith(("You know", "Suppose")), text
            concluded = self._sentence(sentence, concluded)
        assert concluded, text
        return self.world

    def _sentence(self, sentence, concluded):
        if self._about_codes(sentence):
            return False
        if found := self._match(REASONS, sentence):
            follows, gives = found
            if follows:
                self._follows(follows, sentence)
            if gives:
                self._given(gives, sentence)
        elif test := self._match(EARLIER, sentence):
            self._known(test, sentence)
        elif sentence.startswith("Use what you know about "):
            self._recall(re.findall(r"\b[A-J]\b", sentence), sentence)
        else:
            return self._fact(sentence, concluded)
        return False

    def _about_codes(self, sentence):
        """Sentences that must hold by the rows which they name, or by the whole notebook."""
        said = self.said
        if not (kind := self._match(ABOUT_CODES, sentence)):
            return False
        if kind == "cases":
            self.world = said.earlier
            self.imagined = sorted(set(self.imagined) & set(said.earlier))
            assert len(self.imagined) == said.n, sentence
            return True
        left = set(plain.fitting(self.setup, [self.turns[row] for row in said.rows]))
        if kind == "ruled out":
            assert said.codes <= set(self.imagined) - left, sentence
            self.imagined = [code for code in self.imagined if code not in said.codes]
            self.world = [code for code in self.world if code not in said.codes]
        elif kind == "limit":
            test = each(lambda count, s: count <= s.n)
            assert all(test(said, code) for code in left), sentence
            self._given(test, sentence)
        else:
            named = len(said.codes) if kind == "all" else said.number
            assert (said.codes <= left, len(left)) == (True, named), sentence
            self._given(lambda s, c: c in left, sentence)
        return True

    def _fact(self, sentence, concluded):
        opening = re.match("(You know that |So |Also, |Suppose |)", sentence)[1]
        bare = sentence.removeprefix(opening).replace("The code", "the code")
        bare = re.sub("would not be", "is not", re.sub("would be|were", "is", bare))
        test = self._match(FACTS, re.sub("would have|had", "has", bare))
        assert test, f"the reader doesn't understand: {sentence}"
        if opening == "Suppose ":
            self.imagined = [code for code in self.world if test(self.said, code)]
        elif " would " in sentence:
            self._follows(test, sentence)
        elif opening == "So " or concluded:
            assert not self.imagined, f"no contradiction before: {sentence}"
            self.imagined = None
            self._follows(test, sentence)
            return True
        else:
            self._known(test, sentence)
        return False

    def _match(self, table, sentence):
        for template, meaning in table.items():
            if found := pattern(template).fullmatch(sentence):
                said = self.said
                said.colors = []
                vars(said).update((k, value_of(k, v)) for k, v in found.groupdict().items() if v)
                if swapped := re.match(r"Row (\d+) has the colors of row (\d+)", sentence):
                    said.rows = [int(swapped[2]) - 1, int(swapped[1]) - 1]
                if rows := getattr(said, "rows", None):
                    assert set(rows) <= set(self.rows), sentence
                    said.guesses = [self.turns[row].guess for row in rows]
                    said.guess = said.guesses[0]
                    if len(rows) == 2:
                        said.pair = said.guesses
                return meaning
        return None

    def _follows(self, test, sentence):
        codes = self.world if self.imagined is None else self.imagined
        if codes:
            self.said.example = codes[0]
            if sentence.startswith("That "):
                self.said.certain = set.intersection(*map(copies, codes))
        assert all(test(self.said, code) for code in codes), f"doesn't follow: {sentence}"

    def _given(self, test, sentence):
        assert all(test(self.said, code) for code in self.fitting), f"is untrue: {sentence}"
        self.world = [code for code in self.world if test(self.said, code)]
        if self.imagined:
            self.imagined = [code for code in self.imagined if test(self.said, code)]

    def _known(self, test, sentence):
        assert all(test(self.said, c) for c in self.said.earlier), f"is not known: {sentence}"
        self._given(test, sentence)

    def _recall(self, colors, sentence):
        """All that was shown of these colors, as far as the argument's rows bear it out."""
        codes = [*self.said.earlier, *self.fitting]
        for color in colors:
            layouts = [holes_of(color, code) for code in codes]
            sure, possible = set.intersection(*layouts), set.union(*layouts)
            counts = range(min(map(len, layouts)), max(map(len, layouts)) + 1)
            self.world = [
                code
                for code in self.world
                if sure <= holes_of(color, code) <= possible and code.count(color) in counts
            ]
