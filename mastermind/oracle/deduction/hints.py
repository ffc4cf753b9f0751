"""The next hint for a player."""

from collections.abc import Iterable

from ...engine.control import Token
from ...rules.chance import pick
from ...rules.codes import Code
from ...rules.position import Position, require_fitting_code
from ...text import hint_sentences
from ...text.symbols import Symbols
from .cases import by_cases
from .choice import Choice
from .claims import (
    Cell,
    Claims,
    Count,
    about,
    crossed_by,
)
from .direct_wording import MOST_NAMED
from .evidence import Evidence
from .notes import Notes
from .reasoner import Deduction, Reasoner
from .speaker import Speaker, numbered
from .steps import Rule
from .wording import Hint, as_hint, question


def hint(
    position: Position,
    crossed: Iterable[Cell],
    counts: Iterable[Count],
    symbols: Symbols,
    token: Token,
    own_rows: bool = True,
) -> Hint:
    """The easiest hint that is new to a player with this notebook, who played the rows unless
    they were given. Marks are checked against the rows before anything rests on them."""
    require_fitting_code(position)
    reasoner, speaker = Reasoner(position, token), Speaker(position, symbols)
    logic, notes = reasoner.logic, Notes.of(crossed, counts)
    if doubt := _unproven(speaker, position, notes, reasoner.truth):
        return doubt
    evidence = Evidence(position, reasoner.enumeration) if own_rows else None
    choice = Choice(reasoner, logic.noted(*notes), evidence)
    if choice.best:
        found = _argued(speaker, reasoner, choice, choice.best)
        skipped = choice.known | choice.best.premises
    elif cases := by_cases(speaker, reasoner, choice.known, choice.missing):
        found, skipped = cases, choice.known
    elif choice.missing:
        found, skipped = _all_the_rest(speaker, position, choice.missing), reasoner.truth
    else:
        is_complete = crossed_by(reasoner.truth) == notes.crossed
        found, skipped = _nothing_new(speaker, position, is_complete), reasoner.truth
    cells = crossed_by(skipped) - notes.crossed - found.crosses
    return found._replace(skipped=Notes.of(cells, logic.counts(skipped & ~choice.noted)))


def _argued(speaker: Speaker, reasoner: Reasoner, choice: Choice, deduction: Deduction) -> Hint:
    """A loose limit that the player lacks is stated with the rows that set it."""
    lacking, logic = deduction.premises & ~choice.known, reasoner.logic
    step, counts, limits = deduction.step, logic.counts(lacking), []
    rows = set(step.rows)
    for most in sorted({count.most for count in counts}):
        colors = [count.color for count in counts if count.most == most]
        own = reasoner.enumeration.rows_proving(lacking & sum(map(about, colors)))
        values = {"rows": numbered(own), "number": most, "colors": speaker.any_color(colors)}
        limits.append(hint_sentences.LIMIT(len(own), **values))
        rows.update(own)
    found = as_hint(speaker, deduction._replace(premises=deduction.premises & ~lacking), limits)
    if not step.rows and deduction.premises & ~choice.noted:
        found = found._replace(look=question(speaker, step))  # the notebook doesn't show it yet
    return found._replace(rows=tuple(sorted(rows)))


def _unproven(speaker: Speaker, position: Position, notes: Notes, truth: Claims) -> Hint | None:
    logic, symbols = speaker.logic, speaker.symbols

    def with_example(doubt: str, codes: list[Code]) -> str:
        if len(position.codes) == 1:  # the example would be the answer
            return doubt
        code = symbols.code(_some(position, codes))
        return " ".join([doubt, hint_sentences.FOR_EXAMPLE(code=code)])

    if cells := notes.crossed - crossed_by(truth):
        hole, color = cell = min(cells)
        doubt = hint_sentences.UNPROVEN_MARK(color=symbols.color(color), hole=hole + 1)
        text = with_example(doubt, [code for code in position.codes if code[hole] == color])
        look = hint_sentences.CHECK_MARKS(hole=hole + 1)
        return Hint(Rule.UNPROVEN_MARK, look, text, holes=(hole,), restores=frozenset([cell]))
    for color in sorted({count.color for count in notes.counts}):
        (_, least, most), proven = notes.written(position.setup, color), logic.count(truth, color)
        if least > proven.least or most < proven.most:
            shown, span = symbols.color(color), hint_sentences.count_range(least, most)
            others = [code for code in position.codes if not least <= code.count(color) <= most]
            text = with_example(hint_sentences.UNPROVEN_COUNT(color=shown, range=span), others)
            kept = Count(
                color,
                0 if least > proven.least else least,
                logic.most if most < proven.most else most,
            )
            look = hint_sentences.CHECK_COUNT(color=shown)
            return Hint(Rule.UNPROVEN_MARK, look, text, recount=kept)
    return None


def _all_the_rest(speaker: Speaker, position: Position, missing: Claims) -> Hint:
    """Facts that only a check of every code shows are no lesson, so they come at once."""
    codes = list(position.codes)
    code = _some(position, codes)
    if len(codes) <= MOST_NAMED:
        text = hint_sentences.FEW_LEFT(codes=speaker.codes(codes))
    else:
        offer = hint_sentences.TRY_FITTING(code=speaker.symbols.code(code))
        text = " ".join([hint_sentences.MANY_LEFT(number=len(codes)), offer])
    look, counts = hint_sentences.ASK_CODES(), tuple(speaker.logic.counts(missing))
    return Hint(Rule.EXHAUSTIVE, look, text, crosses=crossed_by(missing), counts=counts, code=code)


def _nothing_new(speaker: Speaker, position: Position, is_complete: bool) -> Hint:
    """Its `look` gives nothing away."""
    if not position.turns:
        look, offer = hint_sentences.NOTHING_YET, hint_sentences.ANY_START
    elif len(position.codes) == 1:
        look, offer = hint_sentences.NOTEBOOK_SOLVED, hint_sentences.ONLY_FITTING
    else:
        look, offer = hint_sentences.NOTHING_NEW, hint_sentences.TRY_FITTING
    told = look() if is_complete else hint_sentences.ACTED_ON()
    code = _some(position, list(position.codes))
    text = " ".join([told, offer(code=speaker.symbols.code(code))])
    return Hint(Rule.NOTHING_NEW, told, text, code=code)


def _some(position: Position, codes: list[Code]) -> Code:
    """Always the same for a position, and not just the first of the alphabet."""
    return pick(" ".join(map(str, position.turns)), codes)
