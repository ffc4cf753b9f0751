"""The reason for a verdict, in one or two sentences."""

from collections import defaultdict
from dataclasses import dataclass

from ..rules.codes import Code, Reply, reply_to
from ..rules.position import Position, split
from ..text import coaching as words
from ..text.symbols import LETTER_SYMBOLS, Symbols, all_of
from .coach import FEW_CODES, Forced, Judgement, Rule, split_of
from .deduction.claims import AFFIRMED, cells_in, colors_in, logic_of
from .deduction.speaker import Speaker, numbered
from .stakes import Stakes
from .verdict import MISTAKEN, PRAISED, Verdict


@dataclass(frozen=True)
class Reason:
    """The main cause of a verdict, and the earlier rows that show it. Rows count from 1."""

    rule: str
    rows: tuple[int, ...]
    text: str


def reason_for(judgement: Judgement, symbols: Symbols = LETTER_SYMBOLS) -> Reason:
    """With no chart beside it, it lists a few codes itself."""
    cause, teller = judgement.cause, _Teller(judgement, symbols, names_codes=True)
    sentences = teller.sentences()
    if cause.rule is Rule.SPLIT and len(judgement.position.codes) <= FEW_CODES:
        sentences = [sentences[-1], teller.groups()]
    return Reason(cause.rule.value, tuple(row + 1 for row in cause.rows), " ".join(sentences))


def reason_in_words(judgement: Judgement, symbols: Symbols, names_codes: bool) -> str:
    """While the player may still look for a better guess, it names no code. An overlooked clue
    is plainest without the figures, which the review draws anyway."""
    sentences = _Teller(judgement, symbols, names_codes).sentences()
    if judgement.cause.rule is Rule.IGNORED:
        del sentences[1:]
    return Speaker(judgement.position, symbols).paragraph(sentences)


def slip_in_words(judgement: Judgement, symbols: Symbols, is_lost: bool, names_codes: bool) -> str:
    """For a guess that gave up a certain win."""
    slip, stakes = words.SLIPPED[is_lost](), judgement.stakes
    if not (stakes and stakes.by_fitting):
        return slip
    if names_codes:
        return f"{slip} {words.KEPT_BY(code=symbols.code(stakes.best))}"
    return f"{slip} {words.KEPT_BY_OUTSIDER()}"


def codes_by_reply(position: Position, guess: Code) -> dict[Reply, list[Code]]:
    groups = defaultdict(list)
    for code in position.codes:
        groups[reply_to(guess, code)].append(code)
    return dict(sorted(groups.items()))


class _Teller:
    def __init__(self, judgement: Judgement, symbols: Symbols, names_codes: bool) -> None:
        self._judgement, self._symbols, self._names_codes = judgement, symbols, names_codes
        self._position, self._guess = position, guess = judgement.position, judgement.guess
        self._cause, self._codes = judgement.cause, len(position.codes)
        self._own = split_of(position, guess)
        self._rival = split_of(position, judgement.best_fitting)
        self._better = (
            symbols.code(judgement.best_fitting)
            if names_codes
            else words.UNNAMED[judgement.exact]()
        )
        self._figures = {"replies": self._own.replies, "most": self._own.most, "codes": self._codes}

    def sentences(self) -> list[str]:
        judgement, cause = self._judgement, self._cause
        if judgement.stakes and cause.rule in (Rule.BEST_CHANCE, Rule.RISK):
            return self._chances(judgement.stakes)
        if judgement.verdict in PRAISED:
            return self._praise_of_force(judgement.forced) if judgement.forced else self._praise()
        match cause.rule:
            case Rule.REPEAT:
                return [words.REPEAT(row=cause.rows[0] + 1)]
            case Rule.CERTAIN:
                certain = words.CERTAIN if self._names_codes else words.CERTAIN_UNNAMED
                return [certain(code=self._better), self._ignored()]
            case Rule.ASKED_KNOWN:
                return self._asked_known()
            case Rule.IGNORED:
                return [self._ignored(), self._comparison()]
            case Rule.SPLIT if cause.few_colors:
                return [words.FEW_COLORS(len(set(self._guess))), self._comparison()]
            case Rule.SPLIT if judgement.forced:
                return [self._leaves_more(), self._comparison()]
            case Rule.SPLIT:
                is_bad = judgement.verdict in MISTAKEN
                lead = words.SPLITS_BADLY if is_bad else words.SPLITS_LESS_WELL
                return [lead(codes=self._codes), self._comparison()]
        return [words.CLOSE_CALL(**self._figures), self._counted()]

    def _counted(self) -> str:
        judgement, stakes, forced = self._judgement, self._judgement.stakes, self._judgement.forced
        if stakes:
            found, more = self._codes - stakes.missed, self._codes - stakes.by_fitting
            return words.FINDS_FEWER(better=self._better, found=found, more=more, codes=self._codes)
        if forced:
            later = words.FORCES_LATER[judgement.exact]
            return later(better=self._better, more=forced.own, fewer=forced.by_fitting)
        return words.BY_COUNTING[judgement.exact](better=self._better, cost=judgement.loss)

    def _chances(self, stakes: Stakes) -> list[str]:
        if self._cause.rule is Rule.RISK:
            return [words.NO_ROW_TO_SPARE(), self._counted()]
        if not stakes.missed:
            return [words.ONLY_CODE()] if self._codes == 1 else [words.STAYS_CERTAIN()]
        finds = words.FINDS(found=self._codes - stakes.missed, codes=self._codes)
        is_best = stakes.missed == stakes.by_best
        return [finds, words.NONE_SAFER() if is_best else words.ONLY_OUTSIDER_SAFER()]

    def _leaves_more(self) -> str:
        return words.LEAVES_MORE(better=self._better, most=self._own.most, fewer=self._rival.most)

    def _praise_of_force(self, forced: Forced) -> list[str]:
        if self._codes == 1:
            return [words.ONLY_CODE()]
        verdict, exact = self._judgement.verdict, self._judgement.exact
        standing = words.SOONEST.get(verdict, words.NONE_FITTING_SOONER[exact])
        if verdict in words.SOONEST and forced.own > self._position.rows_left:
            standing = words.TOO_LATE
        return [words.FORCES(guesses=forced.own, **self._figures), standing()]

    def groups(self) -> str:
        code, pegs = self._symbols.code, self._symbols.reply
        groups = (
            f"{all_of(map(code, codes))} ({pegs(reply) or words.NO_PEGS()})"
            for reply, codes in codes_by_reply(self._position, self._guess).items()
        )
        return words.BY_REPLY(groups="; ".join(groups))

    def _asked_known(self) -> list[str]:
        rows, (reply, *others) = self._cause.rows, split(self._position, self._guess)
        if not rows:
            return [words.KNOWN_BY_RULE(reply=self._symbols.reply(reply))]
        if others:
            settled = words.KNOWN_PEGS(len(rows), rows=numbered(rows), number=sum(reply))
            return [settled, self._comparison()]
        known = words.KNOWN_REPLY if any(reply) else words.KNOWN_BLANK
        return [known(len(rows), rows=numbered(rows), reply=self._symbols.reply(reply))]

    def _ignored(self) -> str:
        guess, rows = self._guess, self._cause.rows
        if self._cause.fact:
            return self._ignored_fact()
        if not rows:
            return words.IGNORED_RULE(color=self._symbols.color(max(guess, key=guess.count)))
        earlier, reply = self._position.turns[rows[0]]
        would = reply_to(earlier, guess)
        if sum(would) != sum(reply):
            return words.IGNORED_PEGS(row=rows[0] + 1, number=sum(reply), kept=sum(would))
        return words.IGNORED_HOLES(row=rows[0] + 1, number=reply.black, kept=would.black)

    def _ignored_fact(self) -> str:
        fact, rows, sentences = self._cause.fact, self._cause.rows, words.IGNORED
        color, cells = colors_in(fact), cells_in(fact)
        _, least, most = logic_of(self._position.setup).count(fact, color)
        if cells:
            sentence = sentences.placed if fact & AFFIRMED else sentences.excluded
        elif least:
            sentence = sentences.present if least == 1 else sentences.at_least
        else:
            sentence = sentences.at_most if most else sentences.absent
        return sentence(
            len(rows),
            rows=numbered(rows),
            color=self._symbols.color(color),
            hole=cells and cells[0][0] + 1,
            number=least or most,
        )

    def _comparison(self) -> str:
        """Only the measures in which the guess is worse."""
        if self._judgement.stakes or self._judgement.forced:
            return self._counted()
        own, rival = self._own, self._rival
        figures = self._figures | {"more": rival.replies, "fewer": rival.most}
        if own.most > rival.most == 1:
            return words.LEAVES_DOUBT(better=self._better, **figures)
        if own.replies < rival.replies and own.most > rival.most:
            return words.WORSE_BOTH_WAYS(own.replies, better=self._better, **figures)
        if own.replies < rival.replies:
            return words.FEWER_REPLIES(better=self._better, **figures)
        if own.most > rival.most:
            return self._leaves_more()
        if self._judgement.best in self._position.codes:
            return words.COULD_NOT_WIN(better=self._better)
        return self._counted()

    def _praise(self) -> list[str]:
        match self._cause.rule:
            case Rule.OUTSIDER:
                gain = -float(self._judgement.cost_over_fitting)
                return [words.OUTSIDER(gain=gain), self._advantage()]
            case Rule.ONLY_CODE:
                return [words.ONLY_CODE()]
            case Rule.TELLS_APART if self._codes == 2:
                return [words.ONE_OF_TWO()]
            case Rule.TELLS_APART if self._own.fits:
                merit = words.WINS_OR_TELLS_APART
            case Rule.TELLS_APART:
                merit = words.TELLS_APART
            case Rule.OPENING:
                merit = words.OPENING
            case _:
                merit = words.FITS if self._own.fits else words.PROBE
        return [merit(others=self._codes - 1, **self._figures), self._standing()]

    def _advantage(self) -> str:
        own, rival = self._own, self._rival
        if own.replies > rival.replies:
            return words.MORE_REPLIES(better=self._better, fewer=rival.replies, **self._figures)
        if own.most < rival.most:
            return words.LEAVES_FEWER(better=self._better, most=own.most, more=rival.most)
        return words.LEAVES_EASIER()

    def _standing(self) -> str:
        if self._judgement.verdict is Verdict.BEST:
            return words.NONE_BETTER()
        if self._judgement.loss:
            return words.NEARLY_AS_GOOD(better=self._better)
        if self._own.fits and self._judgement.exact and self._judgement.best != self._guess:
            return words.ONLY_OUTSIDER_BETTER()
        return words.NONE_FITTING_BETTER[self._judgement.exact]()
