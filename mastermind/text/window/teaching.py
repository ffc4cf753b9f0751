"""Hints, the notebook, puzzles, and the first steps on the board."""

from ..message import Message, Plural

HINT = Message("Hint")
HINT_NOTE = Message("Where to look, and why. Press T.")
HINT_COSTS_STARS = Message("With a hint, a win earns only one star. Press T.")
HINT_COSTS_UNAIDED = Message("With a hint, it doesn't raise your rating. Press T.")
HINT_STEP = Message("Hint, step {step} of {steps}")
FREE_HINT = Message("This hint is free.")
LOOKING = Message("Looking…")
EXPLAIN = Message("Explain")
NEXT_HINT = Message("Next Hint")
SHOW_GUESS = Message("Oracle's Guess")
_BEST_FOUND = Message("The Oracle would play this. It is the best found, not proven.")
WOULD_PLAY = {  # by the objective's key, and the stage
    "fewest-guesses": {
        "exact": Message("The Oracle would play this. On average, no guess wins sooner."),
        "best_found": _BEST_FOUND,
        "ruled_out": Message("So far, the Oracle would play this. It rules out many codes."),
    },
    "forced-win": {
        "exact": Message("The Oracle would play this. No guess forces a win sooner."),
        "best_found": _BEST_FOUND,
        "ruled_out": Message("The Oracle would play this. No guess leaves Devious fewer codes."),
    },
}
WOULD_PLAY_SAFE = Message("With so few rows left, this has the best chance to win in time.")

NOTEBOOK = Message("Notebook")
NOTEBOOK_NOTE = Message("Cross out what can't be. Press N.")
COUNT = Message("Count", "how often a color occurs; at most 7 letters")
COUNT_TIP = Message("Select: a higher minimum. Right-click or X: a lower maximum.")
CLEAR = Message("Clear")
CLEAR_QUESTION = Message("Clear the notebook?")
CLEAR_WARNING = Message("Every mark goes, those from hints too.")
KEEP_NOTES = Message("Keep Them")
SELECT_TO_TRACE = Message("Select the row to see which pegs")

FIRST_PEG = Message("Click a color on the left to place your first peg.")
MORE_PEGS = Message("Fill the row with {pegs} pegs. Any guess will do to begin.")
FIRST_SUBMIT = Message("Now press Submit Guess, and see what it earns.")
IN_PLACE = Plural(
    "{blacks} {count} of your pegs is the right color in the right place.",
    "{blacks} {count} of your pegs are the right color in the right place.",
)
MISPLACED = Plural(
    "{reply} {count} of your pegs is a right color in a wrong place.",
    "{reply} {count} of your pegs are right colors in wrong places.",
)
NOT_WHICH = Message("The reply doesn't say which.")
NOTHING_EARNED = Message("That row earned nothing, so none of its colors is in the code.")
VERDICT_EXPLAINED = Message(
    "A verdict, from Brilliant to Blunder, judges a guess by what you could know. "
    "Luck doesn't count."
)

PUZZLES = Message("Puzzles")
PUZZLES_BLURB = Message("The rows are given, and just one code fits. Name it.")
SOLVED_IN_ALL = Message("{count:,} solved")
LEVEL = Message("Level {level}: {name}")
LEVEL_BLURBS = {
    1: Message("Three pegs and plain clues."),
    2: Message("Use what one row shows to read the next."),
    3: Message("Compare rows, and add up their pegs."),
    4: Message("Try out an idea, and see which row it breaks."),
    5: Message("Follow an idea for two steps, until it breaks."),
}
PROGRESS = Message("{solved:,} solved, {unaided:,} flawless")
NOT_TRIED = Message("None solved yet")
PUZZLE_NUMBER = Message("Puzzle Number")
SETTING_PUZZLE = Message("Setting the puzzle…")
NAME_THE_CODE = Message("Name the code")
ONE_CODE_FITS = Message("Just one code fits every row. Build it in the top row.")
CHECK_ANSWER = Message("Check Answer")
NOT_THE_CODE = Message("Not this one")
SHOW_SOLUTION = Message("Show Solution")
SOLUTION_QUESTION = Message("Show the solution?")
STAYS_UNSOLVED = Message("The puzzle ends, and doesn't count as solved.")
KEEP_TRYING = Message("Keep Trying")
SOLVED = Message("Solved!")
SOLVED_UNAIDED = Message("At the first try, and without a hint.")
SOLVED_WITH_HINTS = Message("At the first try, with a hint's help.")
SOLVED_AFTER = Plural("After {count} wrong answer.", "After {count} wrong answers.")
THE_SOLUTION = Message("The solution")
SOLUTION_STEP = Message("Step {step} of {steps}")
NEXT_PUZZLE = Message("Next Puzzle")
STEP_THROUGH = Message("Step Through It")
COPY_NUMBER = Message("Copy Number")
SHARED_PUZZLE = Message("Mastermind puzzle {number}, level {level}")
NUMBER_COPIED = Message("Number copied.")

NEW_HERE = Message("New to the game?")
TAKE_LESSON = Message("Two-Minute Lesson")
LESSON_STEP = Message("Step {step} of {steps}")
LESSON_OPENING = Message(
    "In a game, the code hides under the shield. Here it is open, so that you can see how a "
    "guess is scored."
)
LESSON_TASK = Message("Pick {code} on the left, then press Submit Guess.")
LESSON_OTHER_ROW = Message("For this lesson, play {code}.")
LESSON_FINDINGS = (
    Message(
        "The small pegs beside a row are its reply. One peg earned {black}: the right color in the "
        "right place. That is {color}."
    ),
    Message(
        "One peg earned {white}: the right color in a wrong place. The code has {color}, but in "
        "another hole. Where a small peg lies means nothing."
    ),
    Message(
        "Colors can repeat. You played {color} four times, but the code has it twice, so only "
        "two pegs earned anything."
    ),
)
LESSON_ON = Message("Next")
LESSON_RIDDLE = Message(
    "Now a hidden code. Row 2 earned nothing, so the code has no {absent}. Then which three pegs "
    "earned {blacks} in row 1?\n \nRow 3 tells you the fourth color. Build the code, and submit it."
)
LESSON_END = Message("You can play!")
LESSON_SUMMARY = Message(
    "Each reply rules codes out, until only one is left. If you get stuck, ask for a hint."
)
LESSON_PLAY = Message("Start a Game")
