"""The first screen and its dialogs."""

from ..message import Message, Verbatim

LOGO = Verbatim("MASTERMIND")
VERSION = Verbatim("v{version}")

OPTIONS = Message("Options")
OPTIONS_BUTTON = Message("Options…")
BOARDS = {
    "classic": Message("Classic"),
    "super": Message("Super"),
    "mini": Message("Mini"),
    "kids": Message("Kids"),
}
BOARD_SIZE = Message("{pegs} pegs, {rows} rows")
PEGS = Message("Pegs")
ROWS = Message("Rows")
DONE = Message("Done")
COLORS = Message("Number of Colors/Characters")
AS_IN_CLASSIC = Message("{colors}, as in the classic game")
DUPLICATES = Message("Allow Duplicates?")
REPEATS = {
    "duplicates": Message("The secret may repeat a color."),
    "no-duplicates": Message("The secret repeats no color."),
    "strict": Message("Strict: no duplicates at all"),
}
STRICT = Message("Strict")
STRICT_NOTE = Message("No duplicates, even in guesses")
MODE = Message("Game Mode")
MORE = Message("More…")
CHOSEN_MODE = Message("{mode}…")
ADD_NAMES = Message("Add names…")
BOTH_NAMES = Message("{one} and {two}")
ROUNDS = Message("Rounds")
ORACLE = Message("Oracle")
ORACLE_NOTE = Message("With its hints")
NO_ORACLE = Message("No Oracle")
DIFFICULTY = Message("Calculated Difficulty Index")
OUT_OF_TEN = Message("{index}/10")
POSSIBLE_CODES = Message("{count:,} possible codes")

START = Message("Start")
CONTINUE = Message("Continue")
CONTINUE_NOTE = Message("{mode} · {progress}")
GAMES = Message("Games")
STATISTICS = Message("Statistics")
QUIT = Message("Quit")

MORE_MODES = Message("More modes")
GAME_NUMBER = Message("Game Number")
GAME_NUMBER_BLURB = Message("Type a friend's number for the same game or puzzle.")
PASTE = Message("Paste")
ERASE = Message("Erase")
PLAY = Message("Play")
MISTYPED = Message("That number can't be right: a digit is mistyped.")
NOTHING_TO_PASTE = Message("The clipboard holds no game number.")

NAMES = Message("Who is playing?")
NAMES_NOTE = Message("Names are optional. Each pair has its own record.")
NAME_TOO_LONG = Message("A name has at most {most} characters.")
NO_SUCH_LETTER = Message("The game's font lacks that character.")
NAMES_ALIKE = Message("The two names must differ.")
SPACE = Message("Space")
NEXT = Message("Next")
PADS = (  # what the key that turns to it says, and its letters
    (Message("a b c"), "abcdefghijklmnopqrstuvwxyz-'.&"),
    (Message("é ñ 1"), "áàâäãåçéèêëíïłñóôöõøßšúüýž1234"),
)
