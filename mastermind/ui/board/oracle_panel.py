"""The Oracle's panel: suggestions, the player's own row, and the list of fitting codes."""

import math
from functools import partial

from ...book import PATTERNS
from ...oracle import SHOWN, Advice, Rating
from ...position import objection
from ...wording import counted, percent, tag
from .. import sprites, theme, widgets
from ..frame import Control, Frame
from ..geometry import Rect
from .table import Table

_CODE_COLUMNS, _CODE_ROWS = 3, 13
_HOW_TO_USE = (
    "Select a suggestion to copy it into your row. Its average counts every guess from here."
)
_WHY_OUTSIDERS = (
    "A guess that can't be the code may be the smartest: it can split the rest more evenly."
)


def compose(frame: Frame, table: Table, rect: Rect) -> None:
    frame.box(rect, theme.ORACLE_CARD, 16, theme.ORACLE_EDGE)
    top, rest = rect.inset(14, 12).cut_top(46, 8)
    ball, top = top.cut_left(46, 8)
    close, top = top.cut_right(38, 6)
    switch, top = top.cut_right(92, 6)
    title, count = top.cut_top(26)
    frame.sprite(sprites.crystal_ball, ball.center, 46)
    frame.text("The Oracle", title, 20, theme.ORACLE, True)
    frame.text(counted(len(table.position.codes), "code fits", "codes fit"), count, 15)
    listing = table.page is not None
    toggle = partial(table.turn_to, None if listing else 0)
    label = "Advice" if listing else "List Codes"
    widgets.button(frame, label, switch.centered(h=36), toggle, size=14, key="codes")
    widgets.button(frame, "", close.centered(h=36), table.toggle_oracle, key="oracle", icon="close")
    if listing:
        _codes(frame, table, rest)
    elif table.advisor.advice and table.advisor.advice.position == table.position:
        _advice(frame, table, table.advisor.advice, rest)


def pages_of_codes(table: Table) -> int:
    return math.ceil(len(table.position.codes) / (_CODE_COLUMNS * _CODE_ROWS))


def _codes(frame: Frame, table: Table, rect: Rect) -> None:
    pages = pages_of_codes(table)
    page = min(table.page or 0, pages - 1)
    paging, grid = rect.cut_bottom(36, 8)
    cells = grid.grid(_CODE_COLUMNS, _CODE_ROWS, 4)
    for code, cell in zip(table.position.codes[page * len(cells) :], cells, strict=False):
        control = Control(f"code:{code}", cell, partial(table.copy, code), 8, yields_enter=True)
        frame.box(cell, theme.ORACLE_EDGE if frame.add(control) else theme.ORACLE_RAISED, 8)
        widgets.code(frame, code, cell.inset(4))
    widgets.pager(frame, paging, page, pages, table.turn_to)


def _advice(frame: Frame, table: Table, advice: Advice, rect: Rect) -> None:
    status, rect = rect.cut_top(36, 6)
    own, rect = rect.cut_bottom(90, 6)
    note, rect = rect.cut_bottom(38, 4)
    _ranking_status(frame, table, advice, status)
    if safer := advice.safer_guess:
        banner, rect = rect.cut_top(42, 6)
        _safest(frame, table, safer.guess, safer.win_chance, banner)

    places = rect.rows(SHOWN, 6)
    for rating, place in zip(advice.suggestions, places, strict=False):
        key = f"suggestion:{rating.guess}"
        hovered = frame.add(
            Control(key, place, partial(table.copy, rating.guess), yields_enter=True)
        )
        drawn = place._replace(y=frame.motion.glide((key, "y"), place.y - rect.y) + rect.y)
        edge = theme.ORACLE if rating is advice.suggestions[0] else None
        frame.box(drawn, theme.ORACLE_EDGE if hovered else theme.ORACLE_RAISED, edge=edge)
        _rating(frame, advice, rating, _kind_of(advice, rating), drawn, key)
    all_fit = all(rating.could_win for rating in advice.suggestions)
    frame.paragraph(_HOW_TO_USE if all_fit else _WHY_OUTSIDERS, note, 13)
    _own_guess(frame, table, advice, own)


def _ranking_status(frame: Frame, table: Table, advice: Advice, rect: Rect) -> None:
    if advice.ranked_exactly:
        frame.text("✓ Exact: ranked by fewest guesses on average", rect, 14, theme.GOOD)
    elif table.advisor.thinking:
        line, track = rect.cut_top(24, 2)
        frame.text("Ranked by most ruled out. Searching for exact…", line, 14, theme.ORACLE)
        share = frame.motion.glide("progress", table.advisor.progress)
        widgets.bar(frame, track.cut_top(6)[0], max(share, 0.02), theme.ORACLE_BAR)
    else:
        more, lines = rect.cut_right(124, 6)
        first, second = lines.rows(2)
        frame.text("Ranked by most ruled out.", first, 14, theme.WARN)
        frame.text("The exact search timed out.", second, 14, theme.WARN)
        widgets.button(frame, "Keep Thinking", more, table.advisor.keep_thinking, size=14)


def _safest(frame: Frame, table: Table, guess: str, chance: float, rect: Rect) -> None:
    hovered = frame.add(Control("safest", rect, partial(table.copy, guess), yields_enter=True))
    frame.box(rect, theme.ORACLE_EDGE if hovered else theme.ORACLE_RAISED, edge=theme.GOLD)
    pegs, words = rect.inset(8, 4).cut_left(116, 10)
    widgets.code(frame, guess, pegs)
    first, second = words.rows(2)
    frame.text("Safest with few rows left", first, 14, theme.GOLD, True)
    frame.text(f"{percent(chance, 2)} to win in time", second, 13)


def _kind_of(advice: Advice, rating: Rating) -> str:
    if not advice.position.turns:
        return f"{PATTERNS[rating.guess]} ×{rating.stands_for:,}"
    return f"stands for {rating.stands_for:,}" if rating.stands_for > 1 else ""


def _rating(frame: Frame, advice: Advice, rating: Rating, note: str, rect: Rect, key: str) -> None:
    top, bottom = rect.inset(8, 0).centered(h=min(rect.h - 8, 58)).cut_top(min(rect.h - 24, 38))
    pegs, top = top.cut_left(116, 10)
    average, words = top.cut_right(52, 2)
    widgets.code(frame, rating.guess, pegs)
    first, second = words.rows(2) if note else (words, words)
    frame.text(tag(rating.could_win), first, 14, theme.GOOD if rating.could_win else theme.WARN)
    frame.text(note, second, 13, theme.MUTED)

    if rating.average is not None:
        frame.text(f"{rating.average:.2f}", average, 21, bold=True, align="right")
    facts = f"rules out {percent(rating.ruled_out)}"
    if rating.win_chance is not None:
        facts += f" · wins {percent(rating.win_chance, 2)}"
    elif rating.average is not None:
        unit, bottom = bottom.cut_right(56, 4)
        frame.text("average", unit, 13, theme.MUTED, align="right")
    if advice.remaining == 1:
        frame.text("Only one code is left.", bottom, 13, theme.MUTED)
        return
    track, share = bottom.cut_left(116, 10)
    grown = frame.motion.glide((key, "bar"), rating.ruled_out, appears_at=0)
    widgets.bar(frame, track.centered(track.w - 4, 8), grown, theme.ORACLE_BAR)
    frame.text(facts, share, 13)


def _own_guess(frame: Frame, table: Table, advice: Advice, rect: Rect) -> None:
    frame.box(rect, theme.RAISED, edge=theme.ORACLE_EDGE)
    heading, body = rect.inset(0, 3).cut_top(22)
    title, verdict = heading.inset(10, 0).cut_left(84)
    frame.text("Your guess", title, 14, theme.ORACLE, True)
    own, best = table.advisor.own, advice.suggestions[0]
    if own is None:
        frame.paragraph(
            table.objection or "Fill your row to see what it is worth.", body.inset(10, 8), 14
        )
        return
    if own.average is not None and best.average is not None:
        gap = own.average - best.average
        words = (
            f"{gap:.{2 if gap >= 0.005 else 4}f} more than the best"
            if gap
            else "as good as the best"
        )
        frame.text(words, verdict, 14, theme.TEXT if gap else theme.GOOD, align="right")
    elif own.average is None and table.advisor.rating_own:
        frame.text("counting…", verdict, 14, theme.MUTED, align="right")
    elif own.average is None:
        more = verdict.cut_right(124)[0]
        widgets.button(
            frame, "Keep Thinking", more, table.advisor.keep_thinking, size=13, key="own"
        )
    _rating(frame, advice, own, objection(advice.position, own.guess) or "", body, "own")
