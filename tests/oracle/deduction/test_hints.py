import textwrap
from itertools import count, product
from types import SimpleNamespace

import pytest

from mastermind import ContradictionError, Position, Reply, Setup
from mastermind.engine.control import StoppedError, Token
from mastermind.oracle.deduction.claims import Count
from mastermind.oracle.deduction.hints import hint, overlooked
from mastermind.rules.objections import objection_to
from mastermind.text.objection_sentences import objection_sentence
from mastermind.text.symbols import LETTER_SYMBOLS, Symbols
from mastermind.ui.board.aids.tracer import matches

from ... import plain
from .games import game, position_in
from .reader import Reader

SETUPS = [
    *(Setup(), Setup(4, False), Setup(6, False), Setup(7, strict=True)),
    *(Setup(5, pegs=3), Setup(4, pegs=5)),
]


def ask(turns, crossed=(), counts=(), symbols=LETTER_SYMBOLS, setup=None):
    return hint(Position(setup or Setup(), turns), crossed, counts, symbols, Token())


def everywhere(colors):
    return set(product(range(4), colors))


@pytest.mark.parametrize("setup", SETUPS, ids=str)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 20))]
)
def test_hints_fill_the_notebook_exactly_and_each_is_new_and_sound(setup, seed):
    letters = "ABCDEFGHIJ"[: setup.colors]
    everything = list(map("".join, product(letters, repeat=setup.pegs)))
    crossed, counts = set(), set()
    for position in game(setup, seed):
        codes = plain.fitting(setup, position.turns)
        while not (found := hint(position, crossed, counts, LETTER_SYMBOLS, Token())).code:
            assert found.crosses or set(found.counts) - counts
            assert not found.crosses & crossed
            assert found.rule not in ("only-color", "holes-taken", "holes-left", "room-left")
            assert len(textwrap.wrap(found.text, 40)) <= 7
            assert {row for row, _ in found.pegs} == set(found.rows)
            # What it takes as known must be in the notebook.
            noted = [
                code
                for code in plain.fitting(setup, [])
                if not crossed & set(enumerate(code))
                and all(least <= code.count(color) <= most for color, least, most in counts)
            ]
            rows = found.rows if found.rule == "exhaustive" else range(len(position.turns))
            Reader(position, rows, everything, noted).read(found.text)
            crossed |= found.crosses
            counts |= set(found.counts)
        possible = {cell for code in codes for cell in enumerate(code)}
        assert crossed == set(product(range(setup.pegs), letters)) - possible
        assert (found.rule, found.code in codes) == ("nothing-new", True)


def test_a_hint_says_where_to_look_and_what_to_light():
    found = ask(["AABB:1,1", "CDEE:0,1"])
    assert found.look == "Look at row 2. What does it mean to earn no ●?"
    assert (found.rule, found.rows, found.holes) == ("no-blacks", (1,), (0, 1, 2, 3))
    assert found.pegs == ((1, 0), (1, 1), (1, 2), (1, 3))
    assert found.crosses == {(0, "C"), (1, "D"), (2, "E"), (3, "E")}


def test_a_number_is_tied_to_the_peg_that_it_counts():
    found = ask(["AAAA:2,0"], symbols=LETTER_SYMBOLS._replace(tie="~"))
    assert found.text == "Row 1 is all A, and it earned 2 pegs. So the code has exactly 2~A."


def test_two_rows_light_both_sides_even_if_one_was_known():
    found = ask(["ABCD:1,1", "ABCE:1,2", "DDDD:0,0"], everywhere("D"), [Count("D", 0, 0)])
    assert (found.rule, found.pegs) == ("colors-differ", ((0, 3), (1, 3)))


def test_two_rows_light_only_where_they_differ():
    found = ask(["ABCD:1,1", "ABCE:1,2"])
    assert (found.rule, found.pegs, found.holes) == ("colors-differ", ((0, 3), (1, 3)), ())
    assert found.counts == (Count("D", 0, 0), Count("E", 1, 4))


def test_what_the_player_crossed_out_is_skipped():
    turns = ["AABB:0,0", "CDEF:0,2"]
    assert ask(turns, everywhere("A")).crosses == everywhere("B")
    assert ask(turns, everywhere("AB")).rule == "no-blacks"


@pytest.mark.parametrize("guess", ["ABC", "ABCD", "ABCDE"])
def test_no_hint_tells_what_the_setup_already_says(guess):
    pegs = len(guess)
    setup = Setup(max(pegs, 4), duplicates=False, pegs=pegs)
    found = ask([f"{guess}:0,{pegs}"], setup=setup)
    assert found.rule == ("every-peg" if setup.colors > pegs else "no-blacks")


def test_a_cell_that_was_opened_again_is_told_again():
    first = ask(["AABB:0,0"])
    assert ask(["AABB:0,0"], first.crosses - {(2, "A")}, first.counts).crosses == {(2, "A")}


def test_a_loose_limit_waits_for_a_hint_that_crosses_something_out():
    assert ask(["ABCD:1,1"]).rule == "counts-leave-room"
    assert ask(["ABCD:1,1", "ABEF:2,1"], counts=[Count(c, 0, 1) for c in "CDEF"]).crosses


def test_a_mark_without_proof_is_told_and_never_built_on():
    found = ask(["AABB:0,0"], {(1, "C"), (0, "A")})
    assert (found.rule, found.restores, found.crosses) == ("unproven-mark", {(1, "C")}, set())
    example = found.text.split()[-4]
    assert example in plain.fitting(Setup(), [("AABB", (0, 0))])
    assert example[1] == "C"


def test_a_wrong_mark_does_not_give_away_the_only_code():
    found = ask(["ABC:0,3", "BCA:0,3"], {(0, "C")}, setup=Setup(4, pegs=3))
    assert found.text == "You crossed out C in hole 1, but the rows don't rule that out."


def test_a_count_that_no_longer_holds_is_ignored():
    assert ask(["AABB:0,0"], counts=[Count("A", 2, 2), Count("C", 0, 0)]) == ask(["AABB:0,0"])


def test_an_empty_board_offers_a_start():
    found = ask([], setup=Setup(6, strict=True))
    assert (found.rule, len(set(found.code))) == ("nothing-new", 4)
    assert found.code in found.text


def test_replies_that_no_code_fits_are_refused():
    with pytest.raises(ContradictionError):
        ask(["AAAA:0,0", "AAAA:1,0"])


def test_every_color_and_reply_passes_through_the_symbols():
    marked = Symbols(
        lambda color: f"<{color.lower()}>", lambda code: f"<{code.lower()}>", lambda reply: "<>"
    )
    for seed in range(12):
        position, crossed, counts, done = position_in(Setup(), seed), set(), [], False
        while not done:
            found = hint(position, crossed, counts, marked, Token())
            words = f"{found.look} {found.text}".replace(",", " ").replace(".", " ").split()
            assert not [word for word in words if word.isupper() or set(word) & set("●○")]
            assert not {"black", "blacks", "white", "whites"} & set(words)
            crossed, counts, done = crossed | found.crosses, [*counts, *found.counts], found.code


def test_a_hint_hands_over_the_gil_often_and_can_be_cancelled_midway(monkeypatch):
    naps = []
    clock = SimpleNamespace(perf_counter=count().__next__, sleep=naps.append)
    monkeypatch.setattr("mastermind.oracle.deduction.reasoner.time", clock)
    position = Position(Setup(), ["ABCD:1,1", "ABEF:2,1"])
    hint(position, (), (), LETTER_SYMBOLS, Token(background=True))
    assert len(naps) > 20

    token = Token(background=True)
    clock.sleep = lambda _: token.cancel()
    with pytest.raises(StoppedError):
        hint(position, (), (), LETTER_SYMBOLS, token)


@pytest.mark.parametrize(
    ("turns", "guess", "sentence"),
    [
        (["CDEF:0,2", "AABB:0,0"], "CAEE", "Row 2 had shown that the code has no A."),
        (["CDEF:0,2"], "ABEA", "Row 1 had shown that E is not in hole 3."),
        (["AAAA:2,0"], "ABCD", "Row 1 had shown that the code has at least 2 A."),
        (["AAAA:1,0"], "BBCD", "Row 1 had shown that the code has A."),
        (["AAAA:1,0"], "AACD", "Row 1 had shown that the code has at most 1 A."),
        (["BBBB:0,0", "ABBB:1,0"], "CACC", "Rows 1 and 2 had shown that A is in hole 1."),
        (["ABCD:1,1"], "ABCE", None),  # it contradicts the row, but no single fact
        ([], "AAAA", None),
    ],
)
def test_the_fact_that_a_guess_went_against(turns, guess, sentence):
    assert overlooked(Position(Setup(), turns), guess, LETTER_SYMBOLS, Token()) == sentence


def test_a_repeat_goes_against_the_rule_itself():
    position = Position(Setup(6, False))
    assert overlooked(position, "ABBC", LETTER_SYMBOLS, Token()) == (
        "The guess repeats B, but no color repeats in this code."
    )
    assert objection_sentence(objection_to(position, "ABBC"), LETTER_SYMBOLS) == (
        "This repeats B, but no color repeats in the code."
    )


def test_a_guess_overlooks_something_exactly_if_it_breaks_a_hole_or_a_count():
    for seed in range(10):
        position = position_in(Setup(5), seed)
        codes = plain.fitting(Setup(5), position.turns)
        cells = {cell for code in codes for cell in enumerate(code)}
        for guess in (*codes[:2], *plain.legal_guesses(Setup(5))[seed::97]):
            counts = ([code.count(color) for code in codes] for color in "ABCDE")
            agrees = set(enumerate(guess)) <= cells and all(
                min(seen) <= guess.count(color) <= max(seen)
                for color, seen in zip("ABCDE", counts, strict=True)
            )
            assert (overlooked(position, guess, LETTER_SYMBOLS, Token()) is None) == agrees


@pytest.mark.parametrize(
    ("turn", "guess", "ending"),
    [
        ("ABCD:0,2", "ACEE", "would have earned ●○, not ○○."),
        ("ABCD:0,2", "EEEE", "would have earned no pegs, not ○○."),
        ("ABCD:0,0", "AEEE", "would have earned ●, but it earned no pegs."),
    ],
)
def test_an_objection_says_how_the_row_is_contradicted(turn, guess, ending):
    objection = objection_to(Position(Setup(), ["FFFF:0,0", turn]), guess)
    assert objection_sentence(objection, LETTER_SYMBOLS) == f"If this were the code, row 2 {ending}"


def test_matches_pair_off_the_pegs_that_earned_the_reply():
    assert matches("AABC", "CBAC") == ((0, 2), (2, 1), (3, 3))
    codes = plain.fitting(Setup(4), [])
    for guess, secret in product(codes[::3], codes[::5]):
        found = matches(guess, secret)
        blacks = sum(match.black for match in found)
        assert Reply(blacks, len(found) - blacks) == plain.score(guess, secret)
        assert all(guess[hole] == secret[other] for hole, other in found)
        assert len({hole for hole, _ in found}) == len({other for _, other in found}) == len(found)
