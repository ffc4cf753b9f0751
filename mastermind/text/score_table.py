"""A table of high scores, in the window and in `mastermind stats`."""

from .message import Message

PLACE = Message("Place")
NAME = Message("Name")
SCORE = Message("Score")
DATE = Message("Date")
