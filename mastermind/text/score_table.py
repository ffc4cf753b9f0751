"""A table of high scores, in the window and in `mastermind stats`. The keys are kinds of run."""

from .message import Message

PLACE = Message("Place")
NAME = Message("Name")
SCORE = Message("Score")
SOLVED = {"climb": Message("Codes"), "rush": Message("Puzzles")}
DATE = Message("Date")
