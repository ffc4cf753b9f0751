"""A script as a user of release 1.1.0 would write it. It uses every public name and member."""

import pickle

from mastermind import (
    Advice,
    ContradictionError,
    CountFact,
    Explanation,
    Game,
    GameOverError,
    Grade,
    HoleFact,
    IllegalCodeError,
    ImpossibleReplyError,
    MastermindError,
    NotationError,
    Position,
    Puzzle,
    Rating,
    Reply,
    Review,
    Safest,
    Setup,
    SetupError,
    Stage,
    Turn,
    TurnReview,
    advise,
    explain,
    puzzle,
    review,
    score,
)


def show(value, kind, members):
    print(kind.__name__, isinstance(value, kind), [getattr(value, m) for m in members.split()])


KIDS = Setup(colors=5, duplicates=True, strict=False, pegs=3, rows=6)
SUPER = Setup(8, True, False, 5, 12)
for setup in (Setup(), KIDS, SUPER, Setup(7, strict=True, rows=8)):
    print(setup, repr(setup))
    show(setup, Setup, "colors duplicates strict pegs rows")

for guess, secret in (("ABC", "cba"), ("1122", "a b c d"), ("AABBC", "ABCAB")):
    show(score(guess=guess, secret=secret), Reply, "black white")
turn = Turn(guess="AAB", reply=Reply(black=1, white=0))
show(turn, Turn, "guess reply")

position = Position(setup=KIDS, turns=[turn, "cdd=1b1w"])
for each in (position, position.after(guess=position.codes[0], reply=(3, 0))):
    show(each, Position, "setup turns codes rows_left won over")
print(Position() == Position(Setup(), []), Position(KIDS, ["AAB:0,0", "AAA:1,0"]).codes)
for turns in (["AABB:+-", "CCDD:-"], ["AABB:1A1B", "CCDD:1B"], ["red red blue blue = 1 black"]):
    print(*Position(turns=turns).turns)

game = Game.start(SUPER, seed="demo").play(guess="AABBC")
for each in (game, game.give_up(), Game.start(setup=KIDS, secret="EAD").play("ead")):
    show(each, Game, "position won over gave_up secret")
print(len(Game.start(KIDS).give_up().secret))

print([Stage.RULED_OUT, Stage.BEST_FOUND, Stage.EXACT], isinstance(Stage.EXACT, str))
print([Grade.BEST, Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER], f"{Grade.GOOD}")

for advice in (
    advise(position),
    advise(position=Position(KIDS, [turn] * 4), rate="EEA", time_limit=None, use_book=False),
    advise(Position(Setup(4, pegs=5), ["AABBC:1,2", "ABCDD:2,1"]), time_limit=None),
    advise(Position(Setup(), ["AABB:1,0"]), rate="CCDD", time_limit=0, use_book=False),
):
    show(advice, Advice, "position remaining exact stage out_of_memory")
    for rating in filter(None, (*advice.suggestions, advice.rated)):
        show(rating, Rating, "guess could_win ruled_out stands_for total average win_chance")
        show(rating, Rating, "at_most average_at_most out_of_memory")
    if advice.safest:
        show(advice.safest, Safest, "guess win_chance")

for result in (
    review(position.after("AAB", (1, 0))),
    review(position=Position(Setup(6, False), ["AABB:1,0", "ACDE:4,0"]), time_limit=None),
):
    show(result, Review, "position par cost luck still_needed won exact out_of_memory")
    show(result, Review, "par_at_most cost_found luck_found still_needed_at_most")
    for row in result.turns:
        show(row, TurnReview, "guess reply before after best cost luck label objection exact")
        show(row, TurnReview, "best_found cost_found luck_found grade")
        show(row, TurnReview, "average_at_most best_average_at_most")

made = puzzle(level=2, seed="demo")
show(made, Puzzle, "level number position answer")
print(puzzle(1).level, len(puzzle(1, seed=None).position.codes))

for explanation in (explain(position=position), explain(made.position)):
    show(explanation, Explanation, "position holes counts")
    for fact in explanation.facts:
        if isinstance(fact, HoleFact):
            show(fact, HoleFact, "color hole there rows rule")
        else:
            show(fact, CountFact, "color least most rows rule")
    # The manual lets the wording change.
    print(all(isinstance(fact.text, str) and fact.text for fact in explanation.facts))

values = (SUPER, turn, position, game, advice, result, made, explanation)
print([pickle.loads(pickle.dumps(value)) == value for value in values])

for kind, mistake in (
    (SetupError, lambda: Setup(pegs=6)),
    (SetupError, lambda: Setup(rows=7)),
    (SetupError, lambda: Setup(4, False, pegs=5)),
    (SetupError, lambda: Game.start(seed="demo", secret="ABCD")),
    (SetupError, lambda: puzzle(6)),
    (SetupError, lambda: puzzle(1, seed=1)),
    (NotationError, lambda: Position(KIDS, ["AAB:10"])),
    (NotationError, lambda: score("AABB", "AAB")),
    (IllegalCodeError, lambda: Game.start(KIDS).play("ABF")),
    (ImpossibleReplyError, lambda: Position(SUPER, ["ABCDE:4,1"])),
    (ContradictionError, lambda: explain(Position(KIDS, ["AAB:0,0", "AAA:1,0"]))),
    (GameOverError, lambda: Position(KIDS, [turn] * 7)),
):
    try:
        mistake()
    except MastermindError as error:
        print(kind.__name__, type(error) is kind, isinstance(error, ValueError))
