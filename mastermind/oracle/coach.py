"""The verdict on one guess, and its main cause. `reason` puts that into words.

A fault is named only if neither the best guess nor the best one that fits shares it.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ..engine.control import Token
from ..rules.codes import Code, Turn, repeats_color, reply_to, winning_reply
from ..rules.fitting import fitting_codes, part_sizes, rows_needed
from ..rules.position import Position, split
from .deduction.claims import LOOSE_LIMITS, Claims, cells_in, colors_in, denied, each, logic_of
from .deduction.reasoner import Reasoner
from .stakes import Stakes
from .totals import Totals
from .verdict import MISTAKEN, PRAISED, Verdict, milder_of, verdict_for, verdict_for_risk, worse_of

FEW_CODES = 10  # so few are shown, grouped by reply
_HARDEST_FACT, _MOST_ROWS = 3, 2  # a puzzle level, and the rows that a person checks at a glance
_NEAR_CODES = 12

Spot = tuple[int, int]  # a row and a hole, from 0


class Rule(StrEnum):
    """Scripts read these ids, so none may change. docs/coach.md explains each."""

    REPEAT = "repeat"
    CERTAIN = "certain"
    ASKED_KNOWN = "asked-known"
    IGNORED = "ignored"
    SPLIT = "split"
    CLOSE_CALL = "close-call"
    RISK = "risk"

    BEST_CHANCE = "best-chance"
    OUTSIDER = "outsider"
    ONLY_CODE = "only-code"
    TELLS_APART = "tells-apart"
    OPENING = "opening"
    FITS = "fits"
    PROBE = "probe"


class Cause(NamedTuple):
    rule: Rule
    rows: tuple[int, ...] = ()  # the earlier rows that show it, from 0
    pegs: frozenset[Spot] = frozenset()  # in those rows, and in the guess's own
    fact: Claims = 0  # the one that was ignored, unless that was a row as a whole
    few_colors: bool = False


class Split(NamedTuple):
    replies: int
    most: int  # of the codes that a reply leaves
    fits: bool


class Forced(NamedTuple):
    """The guesses that force a win against Devious, beginning with each of three."""

    own: int
    by_fitting: int
    by_best: int


class Judgement(NamedTuple):
    position: Position
    guess: Code
    verdict: Verdict
    cause: Cause
    best: Code  # the guess itself, unless another is known to beat it
    best_fitting: Code
    cost_over_fitting: Fraction  # negative if the guess beats every one that fits
    exact: bool  # or else both rest on the best strategies found
    stakes: Stakes | None = None  # if the chance to win comes first
    forced: Forced | None = None

    @property
    def loss(self) -> float:
        """What counts against the player. A brilliant guess makes up for no other, and the best
        chance to win is worth any cost."""
        if self.stakes and self.stakes.missed <= self.stakes.by_fitting:
            return 0.0
        return max(float(self.cost_over_fitting), 0.0)

    @property
    def slipped(self) -> bool:
        """Whether it is proven that a win was certain before this guess, and is not after it."""
        if self.forced:
            return self.exact and self.forced.by_best <= self.position.rows_left < self.forced.own
        return self.stakes is not None and self.stakes.by_best == 0 < self.stakes.missed


def costliest_fault(judgements: Iterable[Judgement]) -> list[Judgement]:
    """The proven faults of the kind that lost most in all, the worst first. A close call has no
    cause to work on."""
    by_rule: dict[Rule, list[Judgement]] = defaultdict(list)
    for judged in sorted(judgements, key=lambda judged: -judged.loss):
        if judged.exact and judged.verdict not in PRAISED and judged.cause.rule != Rule.CLOSE_CALL:
            by_rule[judged.cause.rule].append(judged)
    return max(by_rule.values(), key=lambda kind: sum(one.loss for one in kind), default=[])


def split_of(position: Position, guess: Code) -> Split:
    sizes, win = split(position, guess), winning_reply(len(guess))
    left = (size for reply, size in sizes.items() if reply != win)
    return Split(len(sizes), max(left, default=0), win in sizes)


def judgement_of(
    position: Position,
    own: Totals,
    best: Totals,
    fitting: Totals,
    token: Token,
    stakes: Stakes | None = None,
    is_forced: bool = False,
) -> Judgement:
    """From the totals of the guess, of the best guess, and of the best one that fits."""
    guess, exact = own.best, own.proves(1) and fitting.proves(1)
    cost = Fraction(own.lowest - fitting.lowest, len(position.codes))
    is_best = own.proves(1) and best.proves(1) and own.lowest == best.lowest
    verdict = verdict_for(cost, is_best, exact)
    if is_forced and cost == 1 and split_of(position, guess).replies > 1:
        # The least that a guess can cost. Without a proof, the search may be at fault.
        verdict = Verdict.MISTAKE if own.proves(1) else Verdict.INACCURACY
    leader = best.best if best.lowest < own.lowest else guess
    merit = Cause(_merit(position, guess, verdict))
    judged = Judgement(position, guess, verdict, merit, leader, fitting.best, cost, exact, stakes)
    if is_forced:
        rows = (each.lowest // len(position.codes) for each in (own, fitting, best))
        judged = judged._replace(forced=Forced(*rows))
    if stakes and (stakes.missed or not is_best):
        return _by_chance(judged, stakes, token)
    if verdict in PRAISED:
        return judged
    if cause := _Faults(judged._replace(best=best.best)).main(token):
        return judged._replace(cause=cause)
    return judged._replace(verdict=Verdict.INACCURACY, cause=Cause(Rule.CLOSE_CALL))


def _by_chance(by_average: Judgement, stakes: Stakes, token: Token) -> Judgement:
    """With no row to spare, the average can only make a risk worse."""
    missed, by_fitting, by_best, fitting, best = stakes
    if missed <= by_fitting:
        is_best = missed == by_best and (missed > 0 or by_average.verdict in PRAISED)
        return by_average._replace(
            verdict=Verdict.BEST if is_best else Verdict.GOOD,
            cause=Cause(Rule.BEST_CHANCE),
            best=by_average.guess if missed == by_best else best,
            exact=True,
        )
    codes = len(by_average.position.codes)
    by_risk = verdict_for_risk(Fraction(missed - by_fitting, codes - by_fitting))
    if not by_fitting:  # giving up a certain win is never good
        by_risk = worse_of(by_risk, Verdict.INACCURACY)
    verdict = worse_of(by_risk, by_average.verdict)
    judged = by_average._replace(verdict=verdict, best=best, best_fitting=fitting)
    if verdict not in PRAISED and (cause := _Faults(judged).main(token)):
        return judged._replace(cause=cause)
    verdict = worse_of(by_risk, milder_of(verdict, Verdict.INACCURACY))
    return judged._replace(verdict=verdict, cause=Cause(Rule.RISK))


def _merit(position: Position, guess: Code, verdict: Verdict) -> Rule:
    own = split_of(position, guess)
    if verdict is Verdict.BRILLIANT:
        return Rule.OUTSIDER
    if own.most <= 1:
        return Rule.TELLS_APART if own.most else Rule.ONLY_CODE
    if not position.turns:
        return Rule.OPENING
    return Rule.FITS if own.fits else Rule.PROBE


class _Faults:
    def __init__(self, judged: Judgement) -> None:
        position, guess, better = judged.position, judged.guess, judged.best_fitting
        self._is_grave, self._is_forced = judged.verdict in MISTAKEN, bool(judged.forced)
        self._position, self._guess, self._better, self._best = position, guess, better, judged.best
        self._turns, self._row = position.turns, len(position.turns)
        self._own, self._rival = split_of(position, guess), split_of(position, better)

    def main(self, token: Token) -> Cause | None:
        """None if nothing on the board shows why the guess is worse."""
        if repeat := self._repeat():
            return repeat
        if len(self._position.codes) == 1:
            return (self._ignored(token) or Cause(Rule.CERTAIN))._replace(rule=Rule.CERTAIN)
        if self._position.rows_left == 1 and not self._is_forced:  # no reply can help any more
            return self._ignored(token)
        if asked := self._asked_known():
            is_hard_to_see = len(asked.rows) > _MOST_ROWS
            return (self._ignored(token) if is_hard_to_see else None) or asked
        poor_split = self._poor_split()
        is_one_color = len(set(self._guess)) == 1
        if self._own.fits or (poor_split and (is_one_color or not self._fitting_helps())):
            return poor_split
        return self._ignored(token) or poor_split

    def _whole(self, rule: Rule, rows: tuple[int, ...]) -> Cause:
        holes = range(len(self._guess))
        return Cause(rule, rows, frozenset((row, h) for row in (*rows, self._row) for h in holes))

    def _repeat(self) -> Cause | None:
        guesses = [turn.guess for turn in self._turns]
        if self._guess not in guesses:
            return None
        return self._whole(Rule.REPEAT, (guesses.index(self._guess),))

    def _asked_known(self) -> Cause | None:
        """Its whole reply was certain, or at least the number of pegs in it."""
        setup = self._position.setup

        def settles_reply(turns: Sequence[Turn]) -> bool:
            return len(part_sizes(setup, turns, self._guess)) == 1

        def settles_pegs(turns: Sequence[Turn], guess: Code = self._guess) -> bool:
            return len(set(map(sum, part_sizes(setup, turns, guess)))) == 1

        if self._own.replies == 1:
            return self._whole(Rule.ASKED_KNOWN, self._rows_for(settles_reply))
        is_shared = any(settles_pegs(self._turns, other) for other in (self._better, self._best))
        if is_shared or not settles_pegs(self._turns) or self._own.replies >= self._rival.replies:
            return None
        rows = self._rows_for(settles_pegs)
        return self._whole(Rule.ASKED_KNOWN, rows) if 0 < len(rows) <= _MOST_ROWS else None

    def _rows_for(self, settles: Callable[[Sequence[Turn]], bool]) -> tuple[int, ...]:
        return rows_needed(self._row, lambda rows: settles([self._turns[row] for row in rows]))

    def _poor_split(self) -> Cause | None:
        """Only where the difference is plain to see. A graver word needs a larger one."""
        own, rival = self._own, self._rival
        fewer, more_left = rival.replies - own.replies, own.most / rival.most
        if self._is_forced:
            return Cause(Rule.SPLIT) if more_left > 1 else None
        if len(self._position.codes) <= FEW_CODES:
            is_plain = fewer > 0 or (fewer == 0 and more_left > 1)
        elif self._is_grave:
            is_plain = 4 * fewer >= own.replies or (fewer >= 0 and more_left >= 1.5)
        else:
            is_plain = fewer >= 2 or (fewer >= 0 and more_left >= 1.25)
        if not is_plain:
            return None
        colors, better, best = (len(set(code)) for code in (self._guess, self._better, self._best))
        if colors <= 2 and fewer > 0 and better >= 2 * colors and best > colors:
            return self._whole(Rule.SPLIT, ())._replace(few_colors=True)
        return Cause(Rule.SPLIT)

    def _fitting_helps(self) -> bool:
        """Whether the smallest change that makes the guess fit would win back half of the loss.
        This only chooses between two true causes, so an estimate will do."""
        position, guess = self._position, self._guess
        closest = max(split(position, guess), key=lambda reply: (reply.black + sum(reply), reply))
        near = fitting_codes(position.setup, (*self._turns, Turn(guess, closest)))
        near = near[:: math.ceil(len(near) / _NEAR_CODES)]
        mended = sum(map(self._rough_total, near)) / len(near)
        return 2 * mended <= self._rough_total(guess) + self._rough_total(self._better)

    def _rough_total(self, guess: Code) -> float:
        sizes, win = split(self._position, guess), winning_reply(len(guess))
        return sum(n * (1 + math.log(n) / 2) for reply, n in sizes.items() if reply != win)

    def _ignored(self, token: Token) -> Cause | None:
        """A peg in the wrong hole matters less than several pegs of the wrong colors."""
        fact, row = self._ignored_fact(token), self._ignored_row()
        if fact and cells_in(fact.fact) and row and self._pegs_astray(row.rows[0]) >= 2:
            return row
        return fact or self._ignored_rule() or row

    def _pegs_astray(self, row: int) -> int:
        earlier, reply = self._turns[row]
        return abs(sum(reply_to(earlier, self._guess)) - sum(reply))

    def _ignored_rule(self) -> Cause | None:
        guess = self._guess
        if self._position.setup.duplicates or repeats_color(self._best) or not repeats_color(guess):
            return None
        color = max(guess, key=guess.count)
        return Cause(Rule.IGNORED, (), frozenset(self._spots([self._row], color)))

    def _ignored_fact(self, token: Token) -> Cause | None:
        """The easiest one."""
        logic = logic_of(self._position.setup)
        no_lessons = LOOSE_LIMITS | logic.noted((), ())  # the second need no row to be seen
        broken = denied(logic.true_of(self._guess)) & logic.true_of(self._best) & ~no_lessons
        reasoner = Reasoner(self._position, token)
        if not broken & reasoner.truth:
            return None
        for deduction in reasoner.deductions(hardest=_HARDEST_FACT):
            rows = deduction.rests_on
            facts = each(logic.gist(deduction.learned) & broken)
            fact = max(facts, key=lambda claim: self._guess.count(colors_in(claim)), default=0)
            if fact and 0 < len(rows) <= _MOST_ROWS:
                pegs = {(self._row, hole) for hole, _ in cells_in(fact)}
                lit = rows if pegs else (*rows, self._row)
                pegs.update(self._spots(lit, colors_in(fact)))
                return Cause(Rule.IGNORED, rows, frozenset(pegs), fact)
        return None

    def _ignored_row(self) -> Cause | None:
        for row in sorted(range(self._row), key=self._pegs_astray, reverse=True):
            earlier, reply = self._turns[row]
            if reply_to(earlier, self._guess) != reply == reply_to(earlier, self._best):
                if self._pegs_astray(row):
                    pegs = self._spots([row, self._row], set(earlier) & set(self._guess))
                else:
                    same = [h for h, color in enumerate(earlier) if color == self._guess[h]]
                    pegs = [(each_row, hole) for each_row in (row, self._row) for hole in same]
                return Cause(Rule.IGNORED, (row,), frozenset(pegs or self._spots([row], earlier)))
        return None

    def _spots(self, rows: Iterable[int], colors: Iterable[str]) -> list[Spot]:
        guesses, wanted = [*(turn.guess for turn in self._turns), self._guess], set(colors)
        return [(row, h) for row in rows for h, color in enumerate(guesses[row]) if color in wanted]
