"""The runs: their lobbies, gauges and endings."""

from ..message import Message, Plural, Verbatim

BEST_SCORE = Message("Best {score:,}")
FINAL_SCORE = Plural("{count:,} point", "{count:,} points")
UNDER_WAY = Message("Under way")

# The lobby: each rule is a figure, and what it is for.
ROWS_GAINED = Plural("+{count} row", "+{count} rows")
ROWS_SPENT = Plural("−{count} row", "−{count} rows")
SECONDS_GAINED = Message("+{seconds} s")
SECONDS_LOST = Message("−{seconds} s")
FOR_A_GUESS = Message("Each guess")
FOR_A_CODE = Message("Each cracked code")
FOR_A_COMBO = Message("A combo of {length} good guesses")
FOR_A_CLEAN_STAGE = Message("For stages without a mistake")
FOR_A_STREAK = Message("{length} right in a row")
FOR_STREAKS = Message("For keeping that combo going")
FOR_A_WRONG_ANSWER = Message("A wrong answer")
FOR_A_PASS = Message("Passing a puzzle")
UP_TO = Message("up to ×{multiplier}")
HIGH_SCORES = Message("High Scores")
RUNS_PLAYED = Plural("{count:,} run", "{count:,} runs")
INITIALS = Verbatim("{initials}")
DAY = Message("{day:%Y-%m-%d}")

# Beside the board
SCORE = Message("SCORE")
POINTS = Message("+{points:,}")
MULTIPLIER = Message("×{multiplier}")
COMBO = Message("Combo {length}")
NO_COMBO = Message("No combo")
COMBO_ROW = Message("Combo {length}!  +1 row")
COMBO_TIME = Message("Combo {length}!  +{seconds} s")
COMBO_LOST = Message("Combo lost")
REPLAY = Message("A replay: it can't enter the table.")
EARLIER_RULES = Message("Scored by the earlier rules, which judged against every guess.")
EARLIER_RULES_KEY = Message("* by the earlier rules")
EARLIER_SCORE = Verbatim("{score}*")
HELPED = Message("Helped: the Assistant gave advice during this run.")

# Climb
STAGE = Message("Stage {stage} of {stages}")
BANK = Message("BANK")
BANK_ROWS = Plural("{count} row", "{count} rows")
BANK_TIP = Message("Each guess takes a row. The run ends when none is left.")
BANK_EXPLAINED = Message(
    "The bank is your life. Each guess takes a row from it, "
    "and a cracked code pays {rows} rows back."
)
JUDGING = Message("Judging…")
BRILLIANT = Message("BRILLIANT!")
VERDICT_TIPS = {
    "brilliant": Message("Better than any guess that fits. It builds the combo."),
    "best": Message("No guess would have been better. It builds the combo."),
    "good": Message("Close to the best guess that fits, or better. It builds the combo."),
    "inaccuracy": Message("Something was given away. The combo stands still."),
    "mistake": Message("It gave away about half a row, on average. That ends the combo."),
    "blunder": Message("It gave away most of a row, or more. That ends the combo."),
}
ADVISED_TIP = Message("A guess that the Oracle advised on scores nothing.")
BONUS_TIP = Message(
    "Each guess that you didn't need pays as much as a Best one. The bank stays as it is."
)
NEXT_HINT_PRICE = Plural("Each new hint costs {count} row.", "Each new hint costs {count} rows.")
ADVISED = Message("Advised")
BONUS = Message("Bonus")
DUE = Message("…")
PAID = Message("Paid for")
FREE = Message("Free")
HINT_PRICE = Plural("Costs {count} row", "Costs {count} rows")
ORACLE_PRICE = Message("{rows} rows + combo")
BUY_ORACLE = Message("Pay the Oracle?")
BUY_ORACLE_WARNING = Message(
    "It advises on one guess. That costs {rows} rows and your combo, and the guess scores nothing."
)
PAY = Message("Pay")
CANNOT_PAY = Message("The bank has too few rows to pay for that.")
STAGE_CLEAR = Message("STAGE CLEAR")
CLEARED = Message("Stage {stage} clear!")
EARLY_FINISH = Message("Early finish")
SPEED = Message("Speed")
TO_THE_BANK = Message("Bank")
CLEAN_STAGE = Message("No mistakes")
MULTIPLIER_IS = Message("Multiplier")
NEXT_STAGE = Message("Next Stage")

# Rush
GET_READY = Message("Get ready…")
STAND_IN = Message(
    "A pause swaps the puzzle for another. That one keeps your combo, but earns no points."
)
STAND_IN_TASK = Message("A swap after the pause: it keeps your combo, but earns no points.")
STAND_IN_RIGHT = Message("Right!")
CLOCK = Message("{minutes}:{seconds:02}")
LEVEL_UP = Message("LEVEL {level}")
PUZZLE = Message("Puzzle {number}")
TASK = Message("Only one code fits all the rows. Build it in the top row.")
RIGHT = Message("Right!  +{points:,}")
WRONG = Message("Wrong  −{seconds} s")
PASSED = Message("Passed  −{seconds} s")
PASS = Message("Pass (−{seconds} s)")
MISSED = Plural("Retry {count} Missed Puzzle", "Retry {count} Missed Puzzles")
CLOCK_WAITS = Message("The clock waits for you.")

# The end of a run
END_RUN = Message("End Run")
END_QUESTION = Message("End this run?")
END_WARNING = Message("It is recorded with the score that it has now.")
GAME_OVER = Message("GAME OVER")
SUMMIT = Message("SUMMIT!")
TIME_UP = Message("TIME'S UP")
HIGH_SCORE = Message("HIGH SCORE!")
ENDINGS = {
    "summit": Message("You cracked all ten codes."),
    "bank_empty": Message("The bank ran out on stage {stage}."),
    "board_full": Message("The code of stage {stage} held for ten rows."),
    "gave_up": Message("You stopped on stage {stage}."),
}
RUSH_ENDING = Plural("You solved {count} puzzle.", "You solved {count} puzzles.")
NEW_RECORD = Message("New high score!")
PLACED = Message("No. {place} in the table")
ENTER_INITIALS = Message("Enter Initials")
NO_INITIAL = Message("Initials are letters or digits.")
YOUR_INITIALS = Message("Your Initials")
PLACE_AND_SCORE = Message("No. {place}, with {score:,} points")
DONE = Message("Done")
