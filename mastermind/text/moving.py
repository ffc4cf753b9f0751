"""Moving to another computer. The commands and the window give the same causes and outcomes."""

from .message import Message, Plural, Verbatim

# What is wrong with the file.
MISSING = Message("There is no such file.")
FOLDER = Message("That is a folder, and not a file.")
NOT_A_FILE = Message("That is not an ordinary file.")
EMPTY = Message("The file is empty.")
FOREIGN = Message("The file is not an export of Mastermind.")
HUGE = Message("The file is larger than 1 GB, which is too large for an export.")
NEWER = Message("The file is from a newer version of Mastermind. Update this one first.")
DAMAGED = Message("The file is damaged or cut short.")
DAMAGED_RECORD = Message("A record in the file is damaged. Export it again.")
LOCKED = Message("Another program is holding the file.")
UNREADABLE = Message("The file can't be read ({reason}).")
UNWRITABLE = Message("The file can't be written ({reason}).")
IS_OWN = Message("That is the game's own data file.")
DISK = Message("The disk is full or failing.")

# What is wrong with the player's own data.
OWN_NEWER = Message("The data on this computer is from a newer version of Mastermind.")
OWN_DAMAGED = Message("The data on this computer is damaged or not ours.")
OWN_LOCKED = Message("Another window is holding the saved data. Try again.")
OWN_READ_ONLY = Message("The data folder is read-only.")
OWN_NO_HOME = Message("There is no home folder for the saved data.")
OWN_OTHER = Message("The data folder can't be used ({reason}).")

LEFT_OUT = Plural("1 damaged record was left out.", "{count:,} damaged records were left out.")
NEW_GAMES = Plural("1 game was added.", "{count:,} games were added.")
FURTHER_GAMES = Plural("1 game was brought up to date.", "{count:,} games were brought up to date.")
TOOK_SETTINGS = Message("Settings that you had not changed here were taken over.")
ONLY_PROGRESS = Message("Your progress was brought up to date.")
NOTHING_NEW = Message("Everything in the file was already here.")

EXPORTING = Message("Exporting…")
CHECKING = Message("Checking the file…")

# The window's.
SETTING = (Message("Another computer"), Message("Take your games and settings along"))
EXPORT = Message("Export")
IMPORT = Message("Import…")
EXPORTED = Message("Exported")
NOT_EXPORTED = Message("Nothing was exported")
NEXT_STEP = Message("Copy this file to the other computer, and import it there in Settings.")
IMPORT_TITLE = Message("Import")
HOW_TO_IMPORT = Message(
    "Drop an export on this window, or put it in your Documents or Downloads folder. "
    "Its games join yours, and none counts twice."
)
ADDING = Message("Adding the games…")
IMPORTED = Message("Imported")
NOT_IMPORTED = Message("Nothing was imported")

# The commands'.
EXPORTED_TO = Verbatim("Exported to {path}")
CANNOT_EXPORT = Verbatim("can't export to {path!r}. {cause}")
CANNOT_IMPORT = Verbatim("can't import {path!r}. {cause}")


def what_came_in(new_games: int, further_games: int, settings: bool, anything: bool) -> list[str]:
    sentences = [NEW_GAMES(new_games)] if new_games else []
    sentences += [FURTHER_GAMES(further_games)] if further_games else []
    sentences += [TOOK_SETTINGS()] if settings else []
    return sentences or [ONLY_PROGRESS() if anything else NOTHING_NEW()]
