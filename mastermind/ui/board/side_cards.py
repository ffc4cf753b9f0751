"""What stands in the Oracle's place while its panel is closed: invitations, prompts, results."""

from collections.abc import Sequence
from functools import partial

from ...deduction import conflict, corrections
from ...match import Match
from ...match_text import final_score
from ...modes import Side
from ...rules import Reply
from ...wording import as_holes, guesses
from .. import sprites, theme, widgets
from ..frame import Callback, Control, Frame
from ..geometry import Rect
from .table import Table

_CORRECTION_COLUMNS, _CORRECTION_ROWS = 2, 7

Buttons = Sequence[tuple[str, Callback]]


def invitation(frame: Frame, table: Table, rect: Rect) -> None:
    legend, top = rect.cut_bottom(214, widgets.GAP)
    if table.offers_oracle:
        _crystal_ball(frame, table, top)
    else:
        _message(frame, top, "On your own", "This match is played without the Oracle.", ())
    inner = widgets.card(frame, legend, 18)
    title, lines = inner.cut_top(24, 8)
    frame.text("Reading a reply", title, 17, bold=True)
    note, lines = lines.cut_bottom(42, 6)
    meanings = (
        ("B...", "Black: right color, right place"),
        ("W...", "White: right color, wrong place"),
    )
    for (holes, meaning), line in zip(meanings, lines.rows(2), strict=True):
        tray, words = line.cut_left(40, 14)
        widgets.scoring_pegs(frame, holes, tray.center, 40)
        frame.text(meaning, words, 16)
    hint = "Their places in the tray are random, and don't say which peg is meant."
    if table.types_replies:
        hint = (
            "Enter each guess with its reply (keys K and W). Select an earlier row to correct it."
        )
    frame.paragraph(hint, note, 14)


def _crystal_ball(frame: Frame, table: Table, rect: Rect) -> None:
    hovered = frame.add(Control("oracle", rect, table.toggle_oracle, 16))
    frame.box(rect, theme.ORACLE_CARD, 16, theme.ORACLE if hovered else theme.ORACLE_EDGE)
    ball, words = rect.centered(rect.w - 56, 310).cut_top(180, 18)
    frame.sprite(
        sprites.glow, ball.moved(0, -12).center, 290, theme.ORACLE_BAR, 230 if hovered else 170
    )
    frame.sprite(sprites.crystal_ball, ball.center, 170)
    title, words = words.cut_top(36, 6)
    frame.text("Ask the Oracle", title, 26, theme.ORACLE, True, "center")
    text = "It counts exactly what every guess is worth, and never sees the secret. Press O."
    frame.paragraph(text, words, 15, align="center")


def _message(
    frame: Frame,
    rect: Rect,
    title: str,
    text: str,
    buttons: Buttons,
    color: theme.Color = theme.TEXT,
) -> None:
    """The first button is the default."""
    inner = widgets.card(frame, rect, 28)
    height = 52 + len(frame.wrap(text, inner.w, 17)) * 24 + 26 + len(buttons) * 60
    heading, rest = inner.centered(h=height).cut_top(44, 8)
    frame.text(title, heading, 32, color, True, "center")
    rest = frame.paragraph(text, rest, 17, align="center").cut_top(26)[1]
    for index, (label, press) in enumerate(buttons):
        place, rest = rest.cut_top(48, 12)
        widgets.button(frame, label, place.centered(250), press, primary=index == 0, size=17)


def secret_prompt(frame: Frame, table: Table, rect: Rect) -> None:
    maker, breaker = table.match.seats
    rival = breaker.value if breaker.is_person else f"The computer ({table.match.plan.level})"
    title = "Make a code" if maker is Side.YOU else f"{maker.value}'s code"
    _message(frame, rect, title, f"Pick four pegs. {rival} gets ten rows to find them.", ())
    if breaker.is_person:
        label = "Hide Pegs" if table.peeking else "Show Pegs"
        place = rect.centered(200, 44).moved(0, 90)
        widgets.button(frame, label, place, table.toggle_peek, key="peek")


def computer_at_work(frame: Frame, table: Table, rect: Rect) -> None:
    text = f"The computer ({table.match.plan.level}) sees only its own guesses and their replies."
    _message(frame, rect, "Thinking…", text, [("Skip Ahead", table.hurry)])


def hand_over(frame: Frame, table: Table, rect: Rect) -> None:
    maker, breaker = (side.value for side in table.match.seats)
    if table.match.game is None:
        title, text = f"Over to {maker}", f"{breaker}, look away while {maker} makes a code."
    else:
        title, text = f"Over to {breaker}", f"The code is set and hidden. {breaker}, break it!"
    _message(frame, rect.centered(520, 340), title, text, [("Ready", table.take_over)])


def result(frame: Frame, table: Table, rect: Rect, buttons: Buttons) -> None:
    match = table.match
    game, breaker = match.games[match.round], match.seats.breaker
    who = "The computer" if breaker is Side.COMPUTER else breaker.value
    title = "Cracked!" if game.won else "The code held"
    if game.won:
        text = f"{who} broke the code in {guesses(len(game.position.turns))}."
    elif table.types_replies and game.gave_up:
        title, text = "Game ended", "You can still correct a row, or review the game."
    else:
        text = f"{who} {'gave up' if game.gave_up else 'ran out of rows'}."
    if match.plan.mode.alternates and match.over:
        title, text = _match_verdict(match), f"{text} The match ends {final_score(match)}."
    if match.round in match.advised:
        text += "\nThe Oracle was opened."
    if match.replay:
        text += "\nPlayed before, so it stays out of the statistics."
    if match.day:
        text += "\nA new code comes tomorrow."
    _message(frame, rect, title, text, buttons, theme.GOLD if table.worth_a_cheer else theme.TEXT)
    if game.won and breaker.is_person and not match.plan.mode.alternates:
        _medal(frame, str(len(game.position.turns)), rect.cut_top(150)[0].moved(0, 8))


def _medal(frame: Frame, figure: str, rect: Rect) -> None:
    frame.sprite(sprites.glow, rect.center, 160, theme.GOLD, 200)
    frame.sprite(sprites.medal, rect.center, 104, figure)


def _match_verdict(match: Match) -> str:
    if match.winner is None:
        return "A draw"
    return "You win!" if match.winner is Side.YOU else f"{match.winner.value} wins!"


def contradiction(frame: Frame, table: Table, rect: Rect) -> None:
    frame.box(rect, theme.BOARD, 16, theme.BAD)
    title, rest = rect.inset(18).cut_top(34, 4)
    frame.text("No code fits", title, 24, theme.BAD, True)
    setup, turns = table.position.setup, table.position.turns
    *others, last = (str(row + 1) for row in conflict(setup, turns))
    cause = f"Rows {', '.join(others)} and {last} can't {'all' if others[1:] else 'both'} be right."
    fixes = corrections(setup, turns)
    advice = "Any one of these changes makes them fit:" if fixes else "No single reply mends that."
    text = f"{cause if others else f'Row {last} is impossible in this setup.'} {advice}"
    rest = frame.paragraph(text, rest, 16, theme.TEXT).cut_top(10)[1]
    footer, rest = rest.cut_bottom(42, 6)
    paging, rest = rest.cut_bottom(34, 6)
    frame.paragraph("Or select a row on the board to correct its pegs or its reply.", footer, 14)

    cells = rest.grid(_CORRECTION_COLUMNS, _CORRECTION_ROWS, 6)
    pages = -(-len(fixes) // len(cells))
    page = min(table.page or 0, max(pages - 1, 0))
    for (row, reply), cell in zip(fixes[page * len(cells) :], cells, strict=False):
        _correction(frame, table, row, reply, cell)
    if pages > 1:
        widgets.pager(frame, paging, page, pages, table.turn_to)


def _correction(frame: Frame, table: Table, row: int, reply: Reply, rect: Rect) -> None:
    press = partial(table.replace_reply, row, reply)
    hovered = frame.add(Control(f"fix:{row}:{reply}", rect, press))
    frame.box(rect, theme.HOVER if hovered else theme.RAISED)
    tray, words = rect.inset(10, 0).cut_right(38, 2)
    first, second = words.centered(h=40).rows(2)
    frame.text(f"Row {row + 1} →", first, 15, bold=True)
    frame.text(f"{reply.black} black, {reply.white} white", second, 13, theme.MUTED)
    widgets.scoring_pegs(frame, as_holes(reply), tray.center, 36)
