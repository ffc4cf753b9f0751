"""The screen for each destination. No screen imports another.

A screen's module loads when it is first shown, so that the first frame waits for the menu alone.
"""

from typing import Any, assert_never

from ..oracle import puzzle_number
from ..oracle.puzzle_number import PuzzleNumber
from ..play import modes
from ..play.match import new_match
from ..play.run import seed_from
from ..rules.chance import fresh_seed
from ..storage import Slot, Store
from .context import Context, Screen
from .destinations import (
    Destination,
    Exercises,
    Page,
    Play,
    PuzzleOfLevel,
    Resume,
    ReviewOf,
    RunLobby,
    Start,
    StartRun,
)

_TRIES = 20


def screen_for(context: Context, destination: Destination) -> Screen | None:
    """None leads back."""
    store = context.store
    match destination:
        case Start(plan, number):
            match = new_match(plan, context.today(), number)
            if match.number and number is None and store.find(match.ticket):
                return screen_for(context, destination)  # chance dealt an old number again
            return _board(context, store.open(match))
        case StartRun(mode, text):
            seed = seed_from(fresh_seed() if text is None else text)
            return _board(context, store.open(store.modes.codec(mode).rules.start(seed)))
        case Play(dealt):
            return _board(context, store.open(dealt))
        case Resume(slot):
            return _board(context, slot)
        case PuzzleOfLevel(level):
            for slot in store.unfinished(modes.PUZZLE.key):
                if slot.playthrough.puzzle.level == level and not slot.playthrough.replay:
                    return _board(context, slot)
            return screen_for(context, _unmet_puzzle(store, level))
        case PuzzleNumber():
            from .screens.puzzles_screen import PuzzleDealer

            return PuzzleDealer(context, destination)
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
        case Page.HELP:
            from .screens.help_screen import HelpScreen

            return None if isinstance(context.screen, HelpScreen) else HelpScreen(context)
        case Page.GAME_NUMBER:
            from .screens.number_entry import NumberEntry

            return NumberEntry(context)
        case Page.NAMES:
            from .screens.name_entry import NameEntry

            return NameEntry(context)
        case _:
            assert_never(destination)


def _board(context: Context, slot: Slot[Any]) -> Screen:
    """It lies right on the menu, where Continue is what the player will want next."""
    from .board.board_screen import BoardScreen

    context.home()
    context.opened, context.has_chosen, context.screen.focus = slot, False, None
    context.store.reload(slot)
    return BoardScreen(context, slot, context.store.modes.parts(slot.playthrough.mode_key))


def _unmet_puzzle(store: Store, level: int) -> PuzzleNumber:
    """If chance allows."""
    for _ in range(_TRIES):
        number = puzzle_number.from_seed(level, fresh_seed())
        if store.find(f"puzzle {number}") is None:
            break
    return number
