"""The game in a Linux desktop's applications menu, and what `mastermind launcher` says."""

from .message import Message, Verbatim

KIND = Message("Code-breaking game")
SUMMARY = Message("Break the secret color code")
KEYWORDS = Message("logic;puzzle;code;pegs;deduction;", "words to search for, each ending in ;")
DESCRIPTION = Message(
    "Find a hidden row of colored pegs from the replies to your guesses. An optional Oracle finds "
    "the best guess and explains what the replies prove. There are daily codes, puzzles, matches "
    "and two arcade modes."
)

ADDED = Verbatim("Mastermind is in your applications menu: {path}")
REMOVED = Verbatim("Mastermind was taken out of your applications menu.")
NOT_THERE = Verbatim("Mastermind was not in your applications menu.")
ONLY_LINUX = Verbatim("the launcher is for the applications menus of Linux, and this is not Linux")
NO_HOME = Verbatim("there is no home folder for the launcher; set HOME or XDG_DATA_HOME")
ODD_PATH = Verbatim(
    "a menu entry can't start {path!r}, as that path has a control character or is not UTF-8"
)
CANNOT_CHANGE = Verbatim("can't change {path!r}: {reason}")
