"""The stack of screens, and every way from one to another. No screen imports another.

A screen's module loads when it is first shown, so that the first frame waits for the menu alone.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..oracle import puzzle_number
from ..play.game_number import GameNumber
from ..play.match import Match, PuzzleTry, new_match, puzzle_match
from ..play.plan import Plan
from ..play.run import Kind
from ..rules.chance import fresh_seed
from ..storage import Slot
from .common.wording import progress_of, title_of
from .context import Context, Screen
from .screens.menu_screen import MenuScreen
from .toolkit.frame import Callback

if TYPE_CHECKING:
    from ..arcade.runs import Run
    from ..oracle.puzzles import Puzzle
    from .board.hand import Draft

_TRIES = 20


class Unfinished(NamedTuple):
    """A match or a run, as Continue offers it."""

    title: str
    progress: str
    resume: Callback


class Navigation:
    def __init__(self, context: Context) -> None:
        context.go = self
        self._context = context
        self.latest: Slot | None = context.store.latest()
        has_runs = any(map(context.store.may_have_unfinished, Kind))
        self._latest_run = context.store.runs.latest() if has_runs else None  # if after that match
        # The row that was left unsubmitted, for Continue.
        self._left_row: tuple[Match | None, Draft | None] = (None, None)
        self._menu = MenuScreen(context)
        self.screens: list[Screen] = [self._menu]

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def unfinished(self) -> Unfinished | None:
        """What was played last, unless it is over."""
        if self._latest_run:
            from .common.wording import progress_of_run, title_of_run

            run = self._latest_run.run
            resume = partial(self.resume_run, run)
            return Unfinished(title_of_run(run), progress_of_run(run), resume)
        if self.latest is None or (match := self.latest.match).over:
            return None
        resume = partial(self.board, self.latest)
        return Unfinished(title_of(match.plan.mode), progress_of(match), resume)

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()
            self.screen.reappear()

    def home(self) -> None:
        while len(self.screens) > 1:
            self.back()

    def start(self, plan: Plan, number: GameNumber | None = None) -> None:
        """A new match by the plan, or the solo game with this number. A daily that has been
        begun is reopened, and so is an unfinished game with that number."""
        match = new_match(plan, self._context.today(), number)
        if match.number and number is None and self._context.store.find(match.ticket):
            self.start(plan)  # chance dealt an old number again
        else:
            self._open(match)

    def _open(self, match: Match) -> None:
        earlier = self._context.store.find(match.ticket)
        if earlier is None:
            self.board(Slot(match))
        elif match.day or not earlier.match.over:
            self.board(earlier)
        else:
            self.board(Slot(replace(match, replay=True)))

    def board(self, slot: Slot) -> None:
        from .board.board_screen import BoardScreen
        from .matches.match_table import PARTS

        store = self._context.store
        self.home()
        self._menu.forget_choosing()
        slot = self.latest = store.reload(slot)
        self._latest_run = None

        def leave(draft: "Draft | None") -> None:
            self._left_row = (slot.match, draft)
            if slot.match.over:
                self.latest = store.latest()

        left_match, draft = self._left_row
        screen = BoardScreen(
            self._context,
            slot.match,
            PARTS[slot.match.plan.mode],
            save=lambda match: store.save(slot, match),
            leave=leave,
            draft=draft if left_match == slot.match else None,
        )
        self.show(screen)

    def lobby(self, kind: Kind) -> None:
        from .arcade.lobby import Lobby

        self.show(Lobby(self._context, kind))

    def start_run(self, kind: Kind, seed: str | None = None) -> None:
        """An unfinished run with this seed is reopened."""
        from ..arcade.runs import new_run

        self.resume_run(new_run(kind, fresh_seed() if seed is None else seed))

    def resume_run(self, run: "Run") -> None:
        """As the file has it now, since another window may have played on."""
        from .arcade.start import run_screen

        runs = self._context.store.runs
        self.home()
        self._menu.forget_choosing()
        slot = runs.open(run)

        def leave() -> None:
            self._latest_run = runs.latest()

        self.show(run_screen(self._context, slot, leave))

    def puzzles(self) -> None:
        from .screens.puzzles_screen import PuzzlesScreen

        self.show(PuzzlesScreen(self._context))

    def puzzle(self, level: int) -> None:
        """One that the player has not met, if chance allows."""
        numbers = (puzzle_number.from_seed(level, fresh_seed()) for _ in range(_TRIES))
        for number in numbers:
            if self._context.store.find(f"puzzle {number}") is None:
                break
        self.numbered_puzzle(number)

    def numbered_puzzle(self, number: puzzle_number.PuzzleNumber) -> None:
        """An unfinished one is reopened."""
        from .screens.puzzles_screen import PuzzleDealer

        def begin(puzzle: "Puzzle") -> None:
            self._open(puzzle_match(puzzle.position, PuzzleTry(puzzle.number, puzzle.level)))

        self.show(PuzzleDealer(self._context, number, begin))

    def lesson(self) -> None:
        from .board.board_screen import BoardScreen
        from .matches.lesson import lesson_match, lesson_phase

        self.show(BoardScreen(self._context, lesson_match(), lesson_phase, save=lambda _: None))

    def review(self, match: Match) -> None:
        from .screens.review_screen import ReviewScreen

        self.show(ReviewScreen(self._context, match))

    def games(self) -> None:
        from .screens.games_screen import GamesScreen

        self.show(GamesScreen(self._context))

    def statistics(self) -> None:
        from .screens.statistics_screen import StatisticsScreen

        self.show(StatisticsScreen(self._context))

    def settings(self) -> None:
        from .screens.settings_screen import SettingsScreen

        self.show(SettingsScreen(self._context))

    def help(self) -> None:
        """Opens How to Play, or closes it."""
        from .screens.help_screen import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.back()
        else:
            self.show(HelpScreen(self._context))

    def game_number(self) -> None:
        from .screens.number_entry import NumberEntry

        self.show(NumberEntry(self._context))
