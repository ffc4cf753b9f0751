"""Where no argument is left: a supposition that leaves so few codes that each can be checked."""

from collections import Counter

from ...rules.codes import Code, reply_to
from ...text import facts, hint_sentences
from .claims import Claims, colors_in, crossed_by, denied, each, holes_in
from .reasoner import Reasoner
from .speaker import Speaker
from .steps import Rule
from .wording import Hint, look_at

_MOST_CASES = 5


def by_cases(speaker: Speaker, reasoner: Reasoner, known: Claims, wanted: Claims) -> Hint | None:
    """The wanted fact that rules out the most codes, if they are few."""
    enumeration, logic = reasoner.enumeration, reasoner.logic
    allowed = enumeration.codes_with(known, enumeration.fitting(()))
    against = {fact: enumeration.codes_with(denied(fact), allowed) for fact in each(wanted)}
    few = [fact for fact, codes in against.items() if 0 < codes.bit_count() <= _MOST_CASES]
    if not few:
        return None
    fact = max(few, key=lambda fact: against[fact].bit_count())
    codes = speaker.codes_in(against[fact])
    broken = _by_row_broken(speaker, codes)
    told = [
        *speaker.sentences(denied(fact), facts.SUPPOSED),
        hint_sentences.FEW_CASES(len(codes)),
        *(
            hint_sentences.RULED_OUT(row=row + 1, codes=speaker.codes(broken[row]))
            for row in broken
        ),
        *speaker.concluded(fact),
    ]
    rows, learned = tuple(broken), logic.implied(fact) & ~known
    question = hint_sentences.ASK_TRIAL(color=speaker.colors(colors_in(fact)))
    return Hint(
        Rule.CASES,
        " ".join([look_at(rows), question]),
        speaker.paragraph(told),
        rows,
        tuple((row, hole) for row in rows for hole in range(logic.pegs)),
        tuple(holes_in(fact)),
        crossed_by(learned),
        tuple(logic.counts(learned)),
    )


def _by_row_broken(speaker: Speaker, codes: list[Code]) -> dict[int, list[Code]]:
    """Each code under one row that it doesn't fit, with few rows in all."""
    rows_of = {
        code: [row for row, turn in enumerate(speaker.turns) if reply_to(turn[0], code) != turn[1]]
        for code in codes
    }
    broken = {}
    while rows_of:
        ((row, _),) = Counter(row for rows in rows_of.values() for row in rows).most_common(1)
        broken[row] = [code for code, rows in rows_of.items() if row in rows]
        rows_of = {code: rows for code, rows in rows_of.items() if row not in rows}
    return dict(sorted(broken.items()))
