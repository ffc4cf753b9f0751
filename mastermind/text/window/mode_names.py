"""What each mode is called, and the words in which it differs. The keys are the modes' own."""

from typing import NamedTuple

from ..message import Message, Verbatim
from .teaching import PUZZLES_BLURB


class ModeWords(NamedTuple):
    title: Message
    blurb: Message
    detail: Message | None = None  # with one, the mode is listed in How to Play
    unfinished: Message = Message("Row {row} of {rows}")  # a run's takes its `progress`
    solved: Message | None = None  # in place of the guesses that it took
    stopped: Message = Message("Given up")
    pitch: Message = Verbatim("")  # a run's, in its lobby
    tally: Message = Verbatim("")  # what a run solves, as a heading of its high scores


MODES = {
    "solo": ModeWords(
        Message("Solo"),
        Message("Break the computer's code before the rows run out."),
        Message("Its game number gives a friend the same secret: More…, then Game Number."),
    ),
    "versus": ModeWords(
        Message("Vs Computer"),
        Message("Alternate with the computer: make a code, break a code."),
        Message("The codemaker scores a point a guess, and one more if the code holds."),
    ),
    "two-players": ModeWords(
        Message("Two Players"),
        Message("Alternate with a friend at this screen."),
        Message("Each secret is entered hidden. The scoring is the same."),
    ),
    "daily": ModeWords(
        Message("Daily"),
        Message("One classic code a day, the same for everyone."),
        Message(
            "Each day has a puzzle too. Past days can be played, "
            "but only today's code builds a streak."
        ),
    ),
    "devious": ModeWords(
        Message("Devious"),
        Message("The codemaker never lies, but commits to nothing."),
        Message("Each reply keeps the most codes alive. It concedes only when it must."),
    ),
    "codemaker": ModeWords(
        Message("Codemaker"),
        Message("Make a code and watch the computer work."),
        Message("Four opponents, from a chick that just hatched to a robot that never slips."),
    ),
    "assistant": ModeWords(
        Message("Assistant"),
        Message("Enter a game from a real board, and get advice."),
        Message("Select a row to correct it. If replies conflict, it offers the fixes."),
        stopped=Message("Ended"),
    ),
    "puzzle": ModeWords(
        Message("Puzzle"),
        PUZZLES_BLURB,
        unfinished=Message("Unsolved"),
        solved=Message("Solved"),
    ),
    "lesson": ModeWords(Message("Lesson"), Message("Learn to read the replies.")),
    "practice": ModeWords(
        Message("Second Try"), Message("An old game, tried again from any turn.")
    ),
    "climb": ModeWords(
        Message("Climb"),
        Message("Ten codes, one bank of rows. Every guess is judged."),
        unfinished=Message("Stage {stage}, {score:,} points"),
        pitch=Message(
            "Crack ten codes before your rows run out.\n"
            "Every guess is judged: skill scores, not luck."
        ),
        tally=Message("Codes"),
    ),
    "rush": ModeWords(
        Message("Rush"),
        Message("How many puzzles can you solve in three minutes?"),
        unfinished=Message("{minutes}:{seconds:02} left, {score:,} points"),
        pitch=Message(
            "Only one code fits all the rows.\nName as many as you can in three minutes."
        ),
        tally=Message("Puzzles"),
    ),
}

SIDES = {
    "you": Message("You"),
    "one": Message("Player 1"),
    "two": Message("Player 2"),
}
LEVELS = {
    "beginner": Message("Beginner"),
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
}
