"""Checks each sentence of a verdict's reason by plain enumeration, without the product's code."""

import re
from fractions import Fraction
from functools import cache

from .. import plain

solver_for = cache(plain.Solver)
_FIELDS = {
    "n": r"([\d,]+)",
    "x": r"(\d\.\d\d)",
    "rows": r"(\d+(?:(?:, | and )\d+)*)",
    "code": r"([A-J]{3,5})",
    "color": r"([A-J])",
    "reply": r"([●○]+)",
    "any": r"(.*)",
}
_READ = {
    "n": lambda text: int(text.replace(",", "")),
    "rows": lambda text: [int(row) for row in re.findall(r"\d+", text)],
    "reply": lambda text: (text.count("●"), text.count("○")),
}
CLAIMS = {}


def claim(sentence):
    """Fields are written as <n>, and (s) is an optional s."""

    def register(check):
        pattern = re.escape(sentence).replace(r"\(s\)", "s?")
        pattern = re.sub(r"<(\w+)>", lambda found: _FIELDS[found[1]], pattern)
        CLAIMS[sentence] = re.compile(pattern), re.findall(r"<(\w+)>", sentence), check
        return check

    return register


class Turn:
    """`better` is the best guess that fits, and `best` the best of all."""

    def __init__(self, position, guess, better, best, rows, total=None):
        self.setup, self.turns, self.rows = position.setup, position.turns, list(rows)
        self.guess, self.better, self.best = guess, better, best
        self.codes = plain.fitting(self.setup, self.turns)
        self.total = total or (lambda code: solver_for(self.setup).total_after(code, self.codes))

    def parts(self, guess=None):
        return plain.parts(guess or self.guess, self.codes)

    def replies(self, guess=None):
        return len(self.parts(guess))

    def most(self, guess=None):
        parts = self.parts(guess).items()
        return max(
            (len(part) for reply, part in parts if reply != plain.win(self.guess)), default=0
        )

    def finds(self, guess=None):
        rows = self.setup.rows - len(self.turns)
        missed, _ = solver_for(self.setup).to_win_after(guess or self.guess, self.codes, rows)
        return len(self.codes) - missed

    def is_tight(self):
        return (
            solver_for(self.setup).to_win(self.codes, self.setup.rows - len(self.turns) - 1)[0] > 0
        )

    def forces(self, guess=None):
        return solver_for(self.setup).forced_after(guess or self.guess, self.codes)

    def over_fitting(self):
        return Fraction(self.total(self.guess) - self.total(self.better), len(self.codes))

    def fitting(self, rows):
        """The codes that these rows alone allow. They must be the rows that the reason lists."""
        assert rows == self.rows
        return plain.fitting(self.setup, [self.turns[row - 1] for row in rows])

    def ignores(self, rows, holds):
        proven = all(map(holds, self.fitting(rows)))
        return proven and holds(self.better) and holds(self.best) and not holds(self.guess)

    def had_to_earn(self, rows, measure, value):
        earned = {measure(plain.score(self.guess, code)) for code in self.fitting(rows)}
        others = (set(map(measure, self.parts(other))) for other in (self.better, self.best))
        return earned == {value} and all(len(each) > 1 for each in others)

    def check(self, text):
        """Returns the patterns that it met."""
        met = []
        for sentence in re.split(r"(?<=\.) (?=[A-Z])", text):
            found = [(key, m) for key, (p, *_) in CLAIMS.items() if (m := p.fullmatch(sentence))]
            assert len(found) == 1, sentence
            ((key, match),) = found
            _, kinds, holds = CLAIMS[key]
            values = [
                _READ.get(k, str)(part) for k, part in zip(kinds, match.groups(), strict=True)
            ]
            assert holds(self, *values), (self.setup, self.turns, self.guess, sentence)
            met.append(key)
        return met


def _legal(turn):
    return plain.legal_guesses(turn.setup)


CHANCE_CLAIMS = {
    "There was no row to spare, so the chance to win counts most.": lambda t: t.is_tight(),
    "There was no row to spare, and this guess keeps the win certain.": lambda t: (
        t.is_tight() and t.finds() == len(t.codes)
    ),
    "In the rows left, it can find <n> of the <n> codes.": lambda t, *figures: (
        figures == (t.finds(), len(t.codes))
    ),
    "In the rows left, it can find <n> of the <n> codes; <code> can find <n>.": (
        lambda t, found, n, code, more: (
            (n, code) == (len(t.codes), t.better) and t.finds() == found < more == t.finds(code)
        )
    ),
    "No guess has a better chance to win.": lambda t: t.finds() == max(map(t.finds, _legal(t))),
    "Only a guess that can't be the code has a better chance to win.": lambda t: (
        max(map(t.finds, t.codes)) <= t.finds() < t.finds(t.best)
    ),
}
FORCE_CLAIMS = {
    "It leaves Devious <n> of the <n> codes, and needs at most <n> guesses to force a win.": (
        lambda t, *figures: figures == (t.most(), len(t.codes), t.forces())
    ),
    "It can't be the code, yet no guess that can is as quick.": lambda t: (
        t.forces() < min(map(t.forces, t.codes))
    ),
    "No guess could have forced one in the rows left.": lambda t: (
        solver_for(t.setup).forced(t.codes) > t.setup.rows - len(t.turns)
    ),
    "No guess is quicker.": lambda t: t.forces() == solver_for(t.setup).forced(t.codes),
    "No guess that fits is quicker.": lambda t: t.forces() <= min(map(t.forces, t.codes)),
    "It needs <n> guesses to force a win; <code> needs <n>.": lambda t, more, code, fewer: (
        code == t.better and t.forces() == more > fewer == t.forces(code)
    ),
}
_SHOWN = "Row(s) <rows> had shown that "
for _sentence, _check in {
    **CHANCE_CLAIMS,
    **FORCE_CLAIMS,
    "Row <rows> was the same guess, so its reply was known.": lambda t, rows: (
        rows == t.rows and t.turns[rows[0] - 1][0] == t.guess
    ),
    "It could rule out nothing.": lambda t: t.replies() == 1,
    "The code was already certain: only <code> still fitted.": lambda t, code: (
        t.codes == (code,) != (t.guess,)
    ),
    "After row(s) <rows>, this guess had to earn <reply>, so it could rule out nothing.": (
        lambda t, rows, reply: t.had_to_earn(rows, tuple, reply)
    ),
    "After row(s) <rows>, this guess could earn no peg, so it could rule out nothing.": (
        lambda t, rows: t.had_to_earn(rows, tuple, (0, 0))
    ),
    "Row(s) <rows> had already settled how many pegs this guess would earn: <n>.": (
        lambda t, rows, n: t.had_to_earn(rows, sum, n)
    ),
    "With no duplicates, this guess had to earn <reply>, so it could rule out nothing.": (
        lambda t, reply: not t.setup.duplicates and t.had_to_earn([], tuple, reply)
    ),
    _SHOWN + "<color> is in hole <n>, but this guess has another color there.": (
        lambda t, rows, color, hole: t.ignores(rows, lambda code: code[hole - 1] == color)
    ),
    _SHOWN + "<color> is not in hole <n>, but this guess puts it there.": (
        lambda t, rows, color, hole: t.ignores(rows, lambda code: code[hole - 1] != color)
    ),
    _SHOWN + "the code has <color>, but this guess leaves it out.": (
        lambda t, rows, color: t.ignores(rows, lambda code: color in code)
    ),
    _SHOWN + "the code has no <color>, but this guess plays it.": (
        lambda t, rows, color: t.ignores(rows, lambda code: color not in code)
    ),
    _SHOWN + "the code has at least <n> <color>, but this guess has fewer.": (
        lambda t, rows, n, color: t.ignores(rows, lambda code: code.count(color) >= n)
    ),
    _SHOWN + "the code has at most <n> <color>, but this guess has more.": (
        lambda t, rows, n, color: t.ignores(rows, lambda code: code.count(color) <= n)
    ),
    "No color repeats in this code, but this guess repeats <color>.": lambda t, color: (
        t.guess.count(color) > 1 and t.ignores([], lambda code: len(set(code)) == len(code))
    ),
    _SHOWN + "the code has exactly <n> of that row's colored pegs, but this guess has <n>.": (
        lambda t, rows, n, kept: (
            t.ignores(rows, lambda code: sum(plain.score(t.turns[rows[0] - 1][0], code)) == n)
            and sum(plain.score(t.turns[rows[0] - 1][0], t.guess)) == kept
        )
    ),
    _SHOWN
    + "the code has exactly <n> of that row's pegs in the same holes, but this guess has <n>.": (
        lambda t, rows, n, kept: (
            t.ignores(rows, lambda code: plain.score(t.turns[rows[0] - 1][0], code)[0] == n)
            and plain.score(t.turns[rows[0] - 1][0], t.guess)[0] == kept
        )
    ),
    "This guess tests only <n> color(s).": lambda t, n: (
        len(set(t.guess)) == n < min(len(set(t.better)), len(set(t.best)))
    ),
    "This guess splits the <n> possible codes badly.": lambda t, n: n == len(t.codes),
    "This guess is not the best way to split the <n> possible codes.": lambda t, n: (
        n == len(t.codes)
    ),
    "It can get <n> different replies and at worst leaves <n> codes; "
    "<code> can get <n> replies and leaves at most <n>.": (
        lambda t, replies, most, code, more, fewer: (
            code == t.better
            and t.replies() == replies < more == t.replies(code)
            and t.most() == most > fewer == t.most(code)
        )
    ),
    "It can get only 1 reply, which leaves all <n> codes; "
    "<code> can get <n> replies and leaves at most <n>.": (
        lambda t, most, code, more, fewer: (
            (t.replies(), t.most(), t.replies(code), t.most(code)) == (1, most, more, fewer)
        )
    ),
    "It can get only <n> different replies; <code> can get <n>.": lambda t, replies, code, more: (
        code == t.better and t.replies() == replies < more == t.replies(code)
    ),
    "At worst it leaves <n> codes; <code> leaves at most <n>.": lambda t, most, code, fewer: (
        code == t.better and t.most() == most > fewer == t.most(code)
    ),
    "It can leave <n> codes in doubt, while <code> tells them all apart.": lambda t, most, code: (
        code == t.better and t.most() == most > 1 == t.most(code)
    ),
    "So it could not win, while <code> could.": lambda t, code: (
        t.guess not in t.codes and code in t.codes and t.best in t.codes
    ),
    "By its reply, the codes are <any>.": lambda t, groups: (
        t.parts()
        == {
            _READ["reply"](group): tuple(re.findall("[A-J]{3,5}", group))
            for group in groups.split("; ")
        }
    ),
    "A close call: it can get <n> different replies, and leaves at most <n> of the <n> codes.": (
        lambda t, *figures: figures == (t.replies(), t.most(), len(t.codes))
    ),
    "Counted to the end, <code> saves <x> guesses on average.": lambda t, code, x: (
        code == t.better and x == f"{float(t.over_fitting()):.2f}"
    ),
    "It can't be the code, yet it saves <x> guesses on average over any guess that can.": (
        lambda t, x: t.guess not in t.codes and x == f"{float(-t.over_fitting()):.2f}"
    ),
    "The <n> codes give it <n> different replies, while <code> gets only <n>.": (
        lambda t, n, replies, code, fewer: (
            n == len(t.codes) and t.replies() == replies > fewer == t.replies(code)
        )
    ),
    "It leaves at most <n> of the codes, while <code> can leave <n>.": (
        lambda t, most, code, more: t.most() == most < more == t.most(code)
    ),
    "The codes that its replies leave are easier to tell apart.": lambda t: t.over_fitting() < 0,
    "Only one code still fitted every row, and this is it.": lambda t: t.codes == (t.guess,),
    "Two codes still fitted, and this is one of them.": lambda t: (
        len(t.codes) == 2 and t.guess in t.codes
    ),
    "It wins now, or makes the other certain.": lambda t: t.replies() == 2,
    "Each of the <n> possible codes gives it a different reply, so it makes the code certain.": (
        lambda t, n: n == len(t.codes) == t.replies()
    ),
    "It could be the code, and any other reply points to just one of the other <n> codes.": (
        lambda t, n: t.guess in t.codes and n + 1 == len(t.codes) == t.replies()
    ),
    "This opening can get <n> different replies, and leaves at most <n> of the <n> codes.": (
        lambda t, *figures: not t.turns and figures == (t.replies(), t.most(), len(t.codes))
    ),
    "It fits every row, so it could win, and it leaves at most <n> of the <n> codes.": (
        lambda t, *figures: t.guess in t.codes and figures == (t.most(), len(t.codes))
    ),
    "It can't be the code, but it can get <n> different replies, "
    "and leaves at most <n> of the <n> codes.": (
        lambda t, *figures: (
            t.guess not in t.codes and figures == (t.replies(), t.most(), len(t.codes))
        )
    ),
    "No guess does better on average.": lambda t: t.total(t.guess) == t.total(t.best),
    "Only a guess that can't be the code does better on average.": lambda t: (
        t.over_fitting() <= 0 and t.total(t.best) < t.total(t.guess)
    ),
    "No guess that fits does better on average.": lambda t: t.over_fitting() <= 0,
    "It is nearly as good as <code>.": lambda t, code: (
        code == t.better and 0 < t.over_fitting() < Fraction(1, 10)
    ),
}.items():
    claim(_sentence)(_check)
