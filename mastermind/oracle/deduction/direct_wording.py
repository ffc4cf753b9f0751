"""The sentences of each argument that takes one step."""

from collections.abc import Callable

from ...rules.fitting import secrets_fitting
from ...text import reasons
from ...text.symbols import all_of, any_of
from .claims import (
    COPIES,
    PLACES,
    Claims,
    about,
    colors_in,
    copies_of,
    denied,
    holes_in,
    pegs_in,
    places_of,
)
from .speaker import Speaker, numbered
from .steps import Rule, Step

MOST_NAMED = 6  # codes in one sentence


def sentences(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    """`known` tells the earlier facts that the step uses."""
    if step.rule in (Rule.ALL_BLACKS, Rule.EVERY_PEG):
        return [_whole_code(speaker, step)]
    return _REASONS[step.rule](speaker, step, known) + speaker.concluded(step.proves)


def remaining(claims: Claims, step: Step) -> Claims:
    """Those of the claims that the facts which the step uses leave possible."""
    return claims & ~denied(step.uses)


def holes_left(speaker: Speaker, step: Step) -> list[int]:
    return holes_in(remaining(speaker.logic.all_places & about(step.color), step))


def _whole_code(speaker: Speaker, step: Step) -> str:
    (row,) = step.rows
    guess, pegs = speaker.turns[row].guess, speaker.logic.pegs
    if step.rule is Rule.ALL_BLACKS:
        code = speaker.symbols.code(guess)
        return reasons.ALL_BLACKS(row=row + 1, blacks=speaker.blacks(pegs), code=code)
    return reasons.EVERY_PEG(row=row + 1, earned=pegs, colors=speaker.colors(sorted(guess)))


def _from_facts(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    pegs, color = speaker.logic.pegs, step.color and speaker.symbols.color(step.color)
    possible = remaining(speaker.logic.all_copies, step)
    match step.rule:
        case Rule.ONLY_COLOR:
            return [reasons.ONLY_COLOR(hole=numbered(holes_in(step.proves)))]
        case Rule.NO_PLACE:
            return [reasons.NO_PLACE(color=color)]
        case Rule.HOLES_LEFT | Rule.ONLY_PLACE:
            holes = holes_left(speaker, step)
            left = reasons.HOLES_LEFT(len(holes), color=color, holes=numbered(holes))
            return [*speaker.known(step.uses & COPIES), left]
        case Rule.ALL_PLACED:
            return [*known, reasons.ALL_PLACED(color=color)]
        case Rule.CODE_FULL:
            return [*known, reasons.CODE_FULL(pegs=pegs)]
        case Rule.COLORS_NEEDED if color and (others := possible & ~about(step.color)):
            return [*known, reasons.OTHERS_FILL(color=color, most=others.bit_count(), pegs=pegs)]
        case Rule.COLORS_NEEDED:
            return [
                *known,
                reasons.JUST_ENOUGH(colors=speaker.colors(pegs_in(possible)), pegs=pegs),
            ]
        case Rule.ROOM_LEFT:
            return [*known, reasons.ROOM_LEFT(pegs - step.uses.bit_count())]
    return known


def _from_pegs(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    guess, reply = speaker.turns[step.rows[0]]
    row, earned = step.rows[0] + 1, sum(reply)
    color = step.color and speaker.symbols.color(step.color)
    possible = remaining(copies_of(guess), step)
    match step.rule:
        case Rule.NO_PEGS:
            return [reasons.NO_PEGS(row=row)]
        case Rule.ONE_COLOR if not step.uses:
            return [reasons.ONE_COLOR(earned, row=row, color=color)]
        case Rule.PEGS_USED:
            colors = any_of(speaker.copies(speaker.logic.gist(step.proves)))
            return [*known, reasons.PEGS_USED(earned, row=row, colors=colors)]
        case Rule.REPEAT_LIMIT if step.uses:
            used, colors = step.uses.bit_count(), speaker.colors(colors_in(step.proves))
            partly = reasons.PEGS_PARTLY_USED
            return [
                *known,
                partly(row=row, used=used, earned=earned, left=earned - used, colors=colors),
            ]
        case Rule.REPEAT_LIMIT:
            first, *others = map(speaker.symbols.color, colors_in(step.proves))
            more = (
                reasons.EITHER_REPEAT_EARNS_MORE(number=earned + 1, first=first, second=others[0])
                if others
                else reasons.REPEAT_EARNS_MORE(number=earned + 1, color=first)
            )
            return [reasons.FEW_PEGS(earned, row=row), more]
        case _ if color and (others_possible := possible & ~about(step.color)):
            most = others_possible.bit_count()
            return [*known, reasons.OTHERS_EARN(row=row, earned=earned, color=color, most=most)]
    colors = color or speaker.colors(pegs_in(possible))
    return [*known, reasons.PEGS_NEEDED(earned, row=row, colors=colors)]


def _from_blacks(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    guess, reply = speaker.turns[step.rows[0]]
    row = step.rows[0] + 1
    if step.rule is Rule.NO_BLACKS:
        return [reasons.NO_BLACKS(row=row, black=speaker.black)]
    blacks = speaker.blacks(reply.black)
    if step.rule is Rule.BLACKS_USED:
        return [*known, reasons.BLACKS_USED(row=row, blacks=blacks)]
    holes = holes_in(remaining(places_of(guess), step))
    return [
        *known,
        reasons.BLACKS_NEEDED(len(holes), row=row, blacks=blacks, holes=numbered(holes)),
    ]


def _from_no_whites(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    row, color, white = step.rows[0] + 1, speaker.symbols.color(step.color), speaker.white
    if step.proves & speaker.logic.all_places:
        return [
            *known,
            reasons.EARNED_BLACK(row=row, color=color, white=white, black=speaker.black),
        ]
    if step.proves & PLACES:
        return [*known, reasons.ONLY_WHERE_PLAYED(row=row, color=color, white=white)]
    holes = holes_in(places_of(speaker.turns[step.rows[0]].guess) & about(step.color))
    tried = reasons.TRIED_IN(len(holes), row=row, color=color, holes=numbered(holes))
    if most := speaker.logic.count(step.proves, step.color).most:
        return [
            tried,
            *known,
            reasons.REPEAT_EARNS_WHITE(number=most + 1, color=color, white=white),
        ]
    return [tried, *known, reasons.ELSEWHERE_EARNS_WHITE(color=color, white=white)]


def _from_counts(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    pegs, rows = speaker.logic.pegs, numbered(step.rows)
    turns = [speaker.turns[row] for row in step.rows]
    earned = sum(sum(reply) for _, reply in turns)
    missing = pegs - earned
    if not missing:
        return [reasons.WHOLE_CODE(rows=rows, pegs=pegs)]
    if len(turns) == 1:
        told = [reasons.ROW_EARNED(earned, row=rows), reasons.MISSING_FROM_ROW(missing, pegs=pegs)]
    else:
        together = reasons.ROWS_EARNED(rows=rows, earned=earned)
        told = [together, reasons.MISSING_FROM_ROWS(missing, pegs=pegs)]
    if step.rule is Rule.COUNTS_ADD_UP:
        found = all_of(speaker.copies(step.uses))
        return [*told, *known, reasons.MISSING_FOUND(missing, colors=found)]
    possible = remaining(speaker.logic.all_copies - sum(copies_of(g) for g, _ in turns), step)
    color = step.color and speaker.symbols.color(step.color)
    if color and (others := possible & ~about(step.color)):
        return [*told, *known, reasons.OTHERS_MAKE_UP(color=color, most=others.bit_count())]
    colors = color or all_of(speaker.copies(possible))
    return [*told, *known, reasons.MISSING_MUST_BE(missing, colors=colors)]


def _from_room(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    """The rows hold each of the step's colors equally often, so the first speaks for all."""
    turns, rows = [speaker.turns[row] for row in step.rows], numbered(step.rows)
    first, *others = list(colors_in(step.proves))
    color, earned = speaker.symbols.color(first), sum(sum(reply) for _, reply in turns)
    played = sum(guess.count(first) for guess, _ in turns)
    return [
        reasons.ROWS_EARNED(rows=rows, earned=earned)
        if turns[1:]
        else reasons.ROW_EARNED(earned, row=rows),
        reasons.EARNED_FEW(color=color, most=played)
        if played
        else reasons.EARNED_NONE(earned, color=color),
        *known,
        reasons.OTHERS_TAKE(earned - played + step.uses.bit_count(), color=color),
        *([reasons.LIKEWISE(colors=speaker.colors(others))] if others else []),
    ]


def _from_color_difference(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    earlier, later = (speaker.turns[row] for row in step.rows)
    before, after = copies_of(earlier.guess), copies_of(later.guess)
    swapped = reasons.COLORS_SWAPPED(
        earlier=step.rows[0] + 1,
        later=step.rows[1] + 1,
        gained=all_of(speaker.copies(after & ~before)),
        lost=all_of(speaker.copies(before & ~after)),
    )
    gain = sum(later.reply) - sum(earlier.reply)
    change = (reasons.MORE_PEGS if gain > 0 else reasons.FEWER_PEGS)(abs(gain))
    return [swapped, change if gain else reasons.SAME_PEGS(), *known]


def _from_hole_difference(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    earlier, later = (speaker.turns[row] for row in step.rows)
    holes = holes_in(places_of(earlier.guess) ^ places_of(later.guess))
    changed = reasons.HOLES_CHANGED(len(holes), rows=numbered(step.rows), holes=numbered(holes))
    if gain := later.reply.black - earlier.reply.black:
        better = step.rows[gain > 0] + 1
        more = reasons.MORE_BLACKS(row=better, number=abs(gain), black=speaker.black)
        return [changed, more, *known]
    return [
        changed,
        reasons.SAME_BLACKS(black=speaker.black),
        *(known or [reasons.NEITHER_RIGHT()]),
    ]


def _from_enumeration(speaker: Speaker, step: Step, known: list[str]) -> list[str]:
    fitting = secrets_fitting(speaker.setup, (speaker.turns[row] for row in step.rows))
    size, rows = len(step.rows), numbered(step.rows)
    if (number := fitting.bit_count()) <= MOST_NAMED:
        return [reasons.FEW_FIT(size, rows=rows, codes=speaker.codes(speaker.codes_in(fitting)))]
    first_and_last = speaker.codes_in(fitting & -fitting | 1 << fitting.bit_length() - 1)
    return [reasons.MANY_FIT(size, rows=rows, number=number, codes=speaker.codes(first_and_last))]


_REASONS: dict[Rule, Callable[[Speaker, Step, list[str]], list[str]]] = {
    Rule.NO_PEGS: _from_pegs,
    Rule.ONE_COLOR: _from_pegs,
    Rule.PEGS_USED: _from_pegs,
    Rule.PEGS_NEEDED: _from_pegs,
    Rule.REPEAT_LIMIT: _from_pegs,
    Rule.NO_BLACKS: _from_blacks,
    Rule.BLACKS_USED: _from_blacks,
    Rule.BLACKS_NEEDED: _from_blacks,
    Rule.NO_WHITES: _from_no_whites,
    Rule.ONLY_COLOR: _from_facts,
    Rule.NO_PLACE: _from_facts,
    Rule.HOLES_TAKEN: _from_facts,
    Rule.HOLES_LEFT: _from_facts,
    Rule.ALL_PLACED: _from_facts,
    Rule.ONLY_PLACE: _from_facts,
    Rule.CODE_FULL: _from_facts,
    Rule.COLORS_NEEDED: _from_facts,
    Rule.ROOM_LEFT: _from_facts,
    Rule.COUNTS_ADD_UP: _from_counts,
    Rule.COUNTS_FALL_SHORT: _from_counts,
    Rule.COUNTS_LEAVE_ROOM: _from_room,
    Rule.COLORS_DIFFER: _from_color_difference,
    Rule.HOLES_DIFFER: _from_hole_difference,
    Rule.EXHAUSTIVE: _from_enumeration,
}
