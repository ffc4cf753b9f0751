"""The screen for each destination. No screen imports another.

A screen's module loads when it is first shown, so that the first frame waits for the menu alone.
"""

from dataclasses import replace
from itertools import count
from typing import Any, assert_never

from ..oracle.course import CHAPTERS, CoursePuzzle
from ..oracle.puzzle_number import PuzzleNumber
from ..play import modes
from ..play.match import DAILY_PUZZLE_TICKET, IN_COURSE, PuzzleTry, new_match
from ..play.run import seed_from
from ..storage import Slot
from .context import Context, Screen
from .destinations import (
    Calendar,
    ChapterTest,
    DailyCode,
    DailyPuzzle,
    Destination,
    Exercises,
    ImportFile,
    Page,
    Play,
    PuzzleOfLevel,
    Resume,
    ReviewOf,
    RunLobby,
    Start,
    StartRun,
    WorkedExample,
)


def screen_for(context: Context, destination: Destination) -> Screen | None:
    """None leads back."""
    store = context.store
    match destination:
        case Start(plan, number):
            match = new_match(plan, context.today(), number)
            if match.number and number is None and store.find(match.ticket):
                return screen_for(context, destination)  # chance dealt an old number again
            return _board(context, store.open(match))
        case DailyCode(day):
            match = new_match(context.settings.choices.plan_for(modes.DAILY), day)
            return _board(context, store.open(replace(match, late=day < context.today())))
        case StartRun(mode, text):
            rules = store.modes.codec(mode).rules
            run = rules.fresh() if text is None else rules.start(seed_from(text))
            return _board(context, store.open(run))
        case Play(dealt):
            return _board(context, store.open(dealt))
        case Resume(slot):
            return _board(context, slot)
        case PuzzleOfLevel(level) if begun := store.puzzles_under_way().get(level):
            return _board(context, begun)
        case DailyPuzzle(day) if begun := store.find(f"{DAILY_PUZZLE_TICKET}{day}"):
            return _board(context, begun)
        case PuzzleOfLevel() | DailyPuzzle() | PuzzleNumber() | CoursePuzzle():
            from .screens.puzzle_dealer import PuzzleDealer

            return PuzzleDealer(context, destination)
        case ChapterTest(chapter):
            tests = (CoursePuzzle(chapter, n) for n in count(CHAPTERS[chapter].length + 1))
            return screen_for(context, next(test for test in tests if _is_untried(context, test)))
        case WorkedExample():
            from .matches.course_phases import example_board

            return example_board(context, destination)
        case Page.COURSE:
            from .screens.course_screen import CourseScreen
            from .screens.puzzles_screen import PuzzlesScreen

            context.back_to(lambda screen: isinstance(screen, PuzzlesScreen))
            return CourseScreen(context)
        case Calendar(day):
            from .screens.calendar_screen import CalendarScreen

            context.home()
            return CalendarScreen(context, day)
        case RunLobby(mode, just_played):
            from .arcade.lobby import Lobby

            return Lobby(context, mode, just_played)
        case ReviewOf(played) if played.missed_puzzles:
            return screen_for(context, Exercises(played.missed_puzzles))
        case ReviewOf(played, first):
            from .screens.review_screen import ReviewScreen

            if played.mode_key == modes.ASSISTANT.key:  # its review names the best guesses too
                from .matches.assistant import question_before_advice

                position, then = played.board.game.position, context.to(destination)
                if question := question_before_advice(context, position, then):
                    return question
            return ReviewScreen(context, played, first)
        case Exercises():
            from .matches.exercise_phases import exercise_board

            return exercise_board(context, destination)
        case Page.LESSON:
            from .board.board_screen import BoardScreen
            from .matches.lesson import PARTS, lesson_match

            return BoardScreen(context, Slot(lesson_match()), PARTS)
        case Page.PUZZLES:
            from .screens.puzzles_screen import PuzzlesScreen

            return PuzzlesScreen(context)
        case Page.GAMES:
            from .screens.games_screen import GamesScreen

            return GamesScreen(context)
        case Page.STATISTICS:
            from .screens.statistics_screen import StatisticsScreen

            return StatisticsScreen(context)
        case Page.SETTINGS:
            from .screens.settings_screen import SettingsScreen

            return SettingsScreen(context)
        case Page.EXPORT:
            from .screens.moving_dialogs import Exporting

            return Exporting(context)
        case Page.IMPORT:
            from .screens.moving_dialogs import ChooseExport

            return ChooseExport(context)
        case ImportFile(path):
            from .screens.moving_dialogs import Importing

            return Importing(context, path)
        case Page.HELP:
            from .screens.help_screen import HelpScreen

            return None if isinstance(context.screen, HelpScreen) else HelpScreen(context)
        case Page.GAME_NUMBER:
            from .screens.number_entry import NumberEntry

            return NumberEntry(context)
        case Page.NAMES:
            from .screens.name_entry import NameEntry

            return NameEntry(context)
        case Page.PASTE:
            from .screens.paste_screen import paste_screen

            return paste_screen(context)
        case _:
            assert_never(destination)


def _board(context: Context, slot: Slot[Any]) -> Screen:
    """It lies on the page that offers it, or else on the menu, with Continue up next."""
    from .board.board_screen import BoardScreen

    context.back_to(lambda screen: screen.offers(slot.playthrough))
    context.opened, context.has_chosen, context.screen.focus = slot, False, None
    context.store.reload(slot)
    return BoardScreen(context, slot, context.store.modes.parts(slot.playthrough.mode_key))


def _is_untried(context: Context, test: CoursePuzzle) -> bool:
    slot = context.store.find(PuzzleTry(str(test), IN_COURSE).ticket)
    return slot is None or not (slot.playthrough.over or slot.playthrough.puzzle.misses)
