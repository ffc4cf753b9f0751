"""The board screen: turns actions into moves, and lays out the three columns."""

from dataclasses import replace
from functools import partial

from ... import modes
from ...game_number import GameNumber
from ...match import Match, Plan, new_match
from ...match_text import shareable_result
from ...notation import as_letters
from ...rules import PEGS
from ...storage import Slot
from .. import widgets
from ..actions import Action, Command, Scroll, Typed
from ..context import Context, Screen
from ..devices import copy_text
from ..frame import Drag, Frame
from ..screens.dialogs import Question
from ..screens.help import HelpScreen
from ..screens.review import ReviewScreen
from ..screens.settings import SettingsScreen
from . import confetti, oracle_panel, pegboard, side_cards, tools
from .table import VERDICT_DELAY, Phase, Table

# A second press of the key that ended a game must not wipe the result off the screen.
_RESULT_GUARD_SECONDS = 0.8


def start_match(
    context: Context, plan: Plan | None = None, number: GameNumber | None = None
) -> None:
    """A new match by the plan, or the solo game with this number. A daily that has been begun
    is reopened, and so is an unfinished game with that number."""
    match = new_match(plan or Plan(modes.SOLO), context.today(), number)
    earlier = context.store.find(match.ticket)
    if earlier is None:
        open_board(context, Slot(match))
    elif match.number and number is None:  # chance dealt an old number again
        start_match(context, plan)
    elif match.day or not earlier.match.over:
        open_board(context, earlier)
    else:
        open_board(context, Slot(replace(match, replay=True)))


def open_board(context: Context, slot: Slot) -> None:
    context.go_home()
    context.screens[0].focus = None  # so that it is on Continue when the player comes back
    context.latest = context.store.reload(slot)
    context.push(BoardScreen(context, context.latest))


def open_review(context: Context, match: Match) -> None:
    context.push(ReviewScreen(context, match, lambda again: open_board(context, Slot(again))))


class BoardScreen(Screen):
    def __init__(self, context: Context, slot: Slot) -> None:
        super().__init__(context)
        self.table = Table(context, slot)
        if self.table.phase is Phase.GUESS and context.left_row[0] == slot.match:
            self.table.draft = context.left_row[1]

    def close(self) -> None:
        self.table.stop_correcting()
        self.context.left_row = (self.table.match, self.table.draft)
        self.table.advisor.follow(None, None)
        if self.table.match.over:
            self.context.latest = self.context.store.latest()

    def update(self) -> bool:
        played = self.table.let_computer_play()
        return self.table.follow_oracle() or played

    def handle(self, action: Action) -> bool:
        table = self.table
        match action:
            case Typed(character):
                table.pick(as_letters(character))
            case Command.CLEAR_LAST:
                table.clear_last()
            case Command.CLEAR_ROW:
                table.clear_row()
            case Command.ORACLE:
                table.toggle_oracle()
            case Command.MORE_BLACK if table.types_replies:
                table.set_black((table.reply.black + 1) % (PEGS + 1))
            case Command.MORE_WHITE if table.types_replies:
                table.set_white(table.reply.white + 1)
            case Command.COPY if table.phase is Phase.OVER:
                self._copy_result()
            case Scroll(pages) if table.page is not None:
                table.turn_to(min(table.page + pages, oracle_panel.pages_of_codes(table) - 1))
            case Command.BACK if table.correcting is not None:
                table.stop_correcting()
            case Command.BACK if table.oracle_open and table.offers_oracle:
                table.toggle_oracle()
            case Command.CONFIRM | Command.ACTIVATE | Command.DEFAULT:
                return self.context.clock() < table.ended_at + _RESULT_GUARD_SECONDS
            case _:
                return super().handle(action)
        return True

    def drop_outside(self, drag: Drag) -> None:
        if drag.from_hole is not None:
            self.table.remove(drag.from_hole)

    def compose(self, frame: Frame) -> None:
        context, table = self.context, self.table
        title = "Replay, not counted" if table.match.replay else table.match.plan.mode.title
        corner, body = widgets.header(frame, title, context.pop, "Menu")
        links = (("How to Play", HelpScreen), ("Settings", SettingsScreen))
        for (label, screen), place in zip(links, corner.cut_left(122, 8), strict=True):
            widgets.button(frame, label, place, partial(context.open, screen), size=15)
        if table.phase is Phase.HAND_OVER:
            side_cards.hand_over(frame, table, body)
            return

        left, rest = body.cut_left(body.w * 0.238, 12)
        middle, right = rest.cut_left(body.w * 0.328, 12)
        tools.compose(frame, table, left, self._ask_give_up)
        pegboard.compose(frame, table, middle)
        if not table.position.codes:
            side_cards.contradiction(frame, table, right)
        elif table.phase is Phase.OVER:
            side_cards.result(
                frame, table, right, () if table.takes_pegs else self._result_buttons()
            )
        elif table.phase is Phase.SECRET:
            side_cards.secret_prompt(frame, table, right)
        elif table.phase is Phase.COMPUTER:
            side_cards.computer_at_work(frame, table, right)
        elif table.oracle_open:
            oracle_panel.compose(frame, table, right)
        else:
            side_cards.invitation(frame, table, right)
        if table.phase is Phase.OVER and table.worth_a_cheer:
            confetti.compose(frame, middle, table.ended_at + VERDICT_DELAY)

    def _result_buttons(self) -> side_cards.Buttons:
        match = self.table.match
        review = ("Review", partial(open_review, self.context, match))
        if not match.over:
            return [("Next Round", self.table.next_round), review]
        mode = match.plan.mode
        plan = replace(match.plan, mode=mode if mode.repeats else modes.SOLO)
        again = ("Play Again", partial(start_match, self.context, plan))
        return [again, review, ("Copy Result", self._copy_result)]

    def _copy_result(self) -> None:
        copied = copy_text(shareable_result(self.table.match))
        self.context.notify("Result copied." if copied else "The clipboard can't be reached.")

    def _ask_give_up(self) -> None:
        table, yes = self.table, self.table.give_up_label
        text = "No more rows can be added." if table.types_replies else "The secret is shown."
        if table.match.counts(table.match.round):
            text = "The secret is shown, and the game counts as a loss."
        title = f"{yes.capitalize()}?"
        self.context.push(Question(self.context, title, text, "Keep Playing", yes, table.give_up))
