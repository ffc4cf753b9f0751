"""The next hint for a player, and the fact that a guess went against."""

from collections.abc import Iterable

from ...engine.control import Token
from ...rules.chance import pick
from ...rules.codes import Code
from ...rules.objections import RepeatedColor, objection_to
from ...rules.position import Position, require_fitting_code
from ...text import facts, hint_sentences
from ...text.symbols import Symbols
from . import direct
from .claims import (
    AFFIRMED,
    COPIES,
    LOOSE_LIMITS,
    Cell,
    Claims,
    Count,
    cells_in,
    colors_in,
    denied,
    each,
)
from .reasoner import Deduction, Reasoner
from .speaker import Speaker, numbered
from .steps import Rule
from .tallies import Tallies
from .wording import Hint, as_hint

# What a notebook shows at a glance is not worth a hint.
_AT_A_GLANCE = (
    direct.only_color,
    direct.holes_taken,
    direct.holes_left,
    direct.room_left,
)


def hint(
    position: Position,
    crossed: Iterable[Cell],
    counts: Iterable[Count],
    symbols: Symbols,
    token: Token,
) -> Hint:
    """The easiest hint that is new to a notebook with these cells crossed out, and these counts
    from earlier hints. Marks are checked against the rows before anything rests on them."""
    require_fitting_code(position)
    reasoner, speaker = Reasoner(position, token), Speaker(position, symbols)
    logic, crossed = reasoner.logic, frozenset(crossed)
    marks = logic.noted(crossed, ())
    if unproven := cells_in(marks & ~reasoner.truth):
        return _unproven_mark(speaker, position, min(unproven))
    # A cell that the player has opened again is news again, even if its count was told.
    noted = _at_a_glance(position, marks | logic.noted((), counts) & COPIES & reasoner.truth)
    if deduction := _easiest_new(reasoner, noted):
        found = as_hint(speaker, deduction)
        return found._replace(crosses=found.crosses - crossed)
    return _nothing_new(speaker, position)


def _at_a_glance(position: Position, noted: Claims) -> Claims:
    board = Tallies(position)
    while steps := [step for argument in _AT_A_GLANCE for step in argument(board, noted)]:
        for step in steps:
            noted |= board.logic.implied(step.proves)
    return noted


def _easiest_new(reasoner: Reasoner, noted: Claims) -> Deduction | None:
    """A loose limit, such as "at most 3 A", waits as long as there is a better hint in words."""
    waiting, skipped = None, 0
    for deduction in reasoner.deductions(noted=noted) if reasoner.truth & ~noted else ():
        if deduction.step.rule is Rule.ROOM_LEFT and not deduction.premises & ~noted:
            noted |= deduction.learned  # no news, even where the notebook is past this stage
        new = deduction.learned & ~noted
        if new and waiting:
            unworded = deduction.step.rule is Rule.EXHAUSTIVE
            if deduction.premises & skipped or (
                unworded and waiting.step.rule is not Rule.EXHAUSTIVE
            ):
                return waiting
        if new & ~LOOSE_LIMITS:
            return deduction
        if new:
            waiting, skipped = waiting or deduction, skipped | new
            if not reasoner.truth & ~noted & ~LOOSE_LIMITS:
                break
    return waiting


def _unproven_mark(speaker: Speaker, position: Position, cell: Cell) -> Hint:
    hole, color = cell
    told = [hint_sentences.UNPROVEN_MARK(color=speaker.symbols.color(color), hole=hole + 1)]
    if len(position.codes) > 1:  # or the example would be the answer
        example = _some(position, [code for code in position.codes if code[hole] == color])
        told.append(hint_sentences.FOR_EXAMPLE(code=speaker.symbols.code(example)))
    look = hint_sentences.CHECK_MARKS(hole=hole + 1)
    return Hint(Rule.UNPROVEN_MARK, look, " ".join(told), holes=(hole,), restores=frozenset([cell]))


def _nothing_new(speaker: Speaker, position: Position) -> Hint:
    if not position.turns:
        look, offer = hint_sentences.NOTHING_YET, hint_sentences.ANY_START
    elif len(position.codes) == 1:
        look, offer = hint_sentences.NOTEBOOK_SOLVED, hint_sentences.ONLY_FITTING
    else:
        look, offer = hint_sentences.NOTHING_NEW, hint_sentences.TRY_FITTING
    code = _some(position, list(position.codes))
    text = " ".join([look(), offer(code=speaker.symbols.code(code))])
    return Hint(Rule.NOTHING_NEW, look(), text, code=code)


def _some(position: Position, codes: list[Code]) -> Code:
    """Always the same for a position, and not just the first of the alphabet."""
    return pick(" ".join(map(str, position.turns)), codes)


def overlooked(position: Position, guess: Code, symbols: Symbols, token: Token) -> str | None:
    """The easiest fact that could be known in the position, and that the guess goes against."""
    require_fitting_code(position)
    if isinstance(objection := objection_to(position, guess), RepeatedColor):
        return facts.REPEAT_OVERLOOKED(color=symbols.color(objection.color))
    reasoner = Reasoner(position, token)
    logic = reasoner.logic
    broken = denied(logic.true_of(guess)) & reasoner.truth
    if not broken:
        return None
    deduction = next(found for found in reasoner.deductions() if found.learned & broken)
    mains = [main for main in each(logic.gist(deduction.learned)) if main & broken]
    claim = next((main for main in mains if not main & LOOSE_LIMITS), mains[0])
    color, cells, sentences = colors_in(claim), cells_in(claim), facts.OVERLOOKED
    _, least, most = logic.count(claim, color)
    if cells:
        sentence = sentences.placed if claim & AFFIRMED else sentences.excluded
    elif least:
        sentence = sentences.present if least == 1 else sentences.at_least
    else:
        sentence = sentences.at_most if most else sentences.absent
    told = sentence(
        len(deduction.rests_on),
        rows=numbered(deduction.rests_on),
        color=symbols.color(color),
        hole=cells and cells[0][0] + 1,
        number=least or most,
    )
    return Speaker(position, symbols).paragraph([told])
