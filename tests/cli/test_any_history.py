"""Any game, written in any supported way, reads back the same; and any text is dealt with fast."""

import csv
import io
import re
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind import MastermindError
from mastermind.reading.tidying import MAX_TEXT
from mastermind.rules.setup import PEG_CHOICES, ROW_CHOICES

from .. import plain
from .reading import read

NAMES = ["red", "blue", "yellow", "green", "white", "purple", "orange", "cyan", "pink", "brown"]
OWN_NAMES = ["black", "light blue", "white", "red", "tan", "gold", "blue", "grey", "x", "ünique"]
# The symbols, and whether they need --palette.
SPELLINGS = [
    *((symbols, False) for symbols in ("ABCDEFGHIJ", "abcdefghij", "1234567890", NAMES)),
    ("🔴🔵🟡🟢⚪🟣🟠🩵🩷🟤", False),
    *((symbols, True) for symbols in ("RGBYOVWKPC", "0123456789", OWN_NAMES)),
]
REPLIES = [
    *("{b},{w}", "{b} {w}", "{b}/{w}", "{b}-{w}", "({b}, {w})", "[{b},{w}]", "{b}b{w}w"),
    *("{b}A{w}B", "{b}B {w}C", "{b} Bulls, {w} Cows", "{w} white, {b} red pegs", "+{b} -{w}"),
    *("black: {b}, white: {w}", "{b} right place, {w} wrong place"),
    *(("B", "W", "-"), ("r", "w", "none"), ("●", "○", "...."), ("⚫", "⚪", "no pegs")),
    *(("+", "-", "none", "--replies=signs"), ("X", "o", "-", "--replies=XO")),
]
NUMBERS = ["", "{}. ", "{}) ", "Guess {}: ", "Row #{} "]


@st.composite
def games(draw):
    """The options, the turns in plain notation, and each turn's pegs, reply and counts."""
    pegs, rows = draw(st.sampled_from(PEG_CHOICES)), draw(st.sampled_from(ROW_CHOICES))
    colors = draw(st.integers(4, 10))
    codes = st.text("ABCDEFGHIJ"[:colors], min_size=pegs, max_size=pegs)
    secret, guesses = draw(codes), draw(st.lists(codes, min_size=1, max_size=rows))
    if secret in guesses:
        del guesses[guesses.index(secret) + 1 :]
    (symbols, own), form = draw(st.sampled_from(SPELLINGS)), draw(st.sampled_from(REPLIES))
    options = [f"--pegs={pegs}", f"--rows={rows}"]
    options += ["--palette=" + ",".join(symbols[:colors]) if own else f"--colors={colors}"]
    options += [] if isinstance(form, str) else form[3:]
    turns, written = [], []
    for guess in guesses:
        b, w = plain.score(guess, secret)
        reply = form.format(b=b, w=w) if isinstance(form, str) else form[0] * b + form[1] * w
        turns.append(f"{guess}:{b},{w}")
        written.append(([symbols[ord(c) - ord("A")] for c in guess], reply or form[2], b, w))
    return options, " ".join(turns), written


@settings(max_examples=50)
@given(games(), st.sampled_from(NUMBERS), st.sampled_from([":", " = ", " -> ", "\t"]), st.data())
def test_any_game_in_lines_or_words(game, number, between, data):
    options, turns, written = game
    single = all(len(peg) == 1 for pegs, *_ in written for peg in pegs)
    gap = data.draw(st.sampled_from([" ", ", ", "-", *[""] * single]))
    lines = [
        f"{number.format(row)}{gap.join(pegs)}{between}{reply}"
        for row, (pegs, reply, _, _) in enumerate(written, 1)
    ]
    assert read(options, "\n".join(lines))[0] == turns
    assert read(options + lines)[0] == turns
    if between != "\t":
        assert read(options + " ".join(lines).split())[0] == turns


@settings(max_examples=50)
@given(games(), st.sampled_from(",;\t|"), st.booleans(), st.booleans(), st.data())
def test_any_game_in_a_table_with_any_notes(game, delimiter, by_peg, by_count, data):
    options, turns, written = game
    notes = st.text(st.sampled_from('AB1 ,;:#"\t' + "\n" * (delimiter != "|")), max_size=12)
    rows = []
    for row, (pegs, reply, black, white) in enumerate(written, 1):
        peg_columns = {f"Peg {place}": peg for place, peg in enumerate(pegs, 1)}
        rows.append(
            [
                {"Note": "n" + data.draw(notes)},
                peg_columns if by_peg else {"Guess": " ".join(pegs)},
                *([{"Bulls": black}, {"Cows": white}] if by_count else [{"Feedback": reply}]),
                {"Turn": row},
            ]
        )
    order = data.draw(st.permutations(range(len(rows[0]))))
    cells = [[name for part in order for name in rows[0][part]]]
    cells += [[str(cell) for part in order for cell in row[part].values()] for row in rows]
    if delimiter == "|":
        cells.insert(1, ["---"] * len(cells[0]))
        text = "\n".join(f"| {' | '.join(row)} |" for row in cells)
    else:
        csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(cells)
        text = file.getvalue()
    assert read(options, text)[0] == turns


PIECES = [*'AB12 ,;:|-+#"(\t\n\0●', "red", "guess", "black", "white", "AABB", "1,0", "--"]


@settings(max_examples=50)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_read_or_refused_in_one_printable_line(text):
    for words, file in (([], text), (text.split(" "), None)):
        try:
            read(words, file)
        except MastermindError as error:
            assert str(error).isprintable()


def is_ours(frame):
    return frame.f_globals["__name__"].startswith("mastermind.")


def work(text, as_words):
    """Counts Python's calls, and finds the patterns that were given a long text."""
    calls, patterns = 0, set()

    def count(frame, event, called):
        nonlocal calls
        calls += 1
        if event == "call" and frame.f_globals is vars(re) and is_ours(frame.f_back):
            subject = frame.f_locals.get("string")
            if isinstance(subject, str) and len(subject) > MAX_TEXT:
                patterns.add(frame.f_locals["pattern"])

    with suppress(MastermindError):
        sys.setprofile(count)
        try:
            read(text.split(" ")) if as_words else read(file=text)
        finally:
            sys.setprofile(None)
    return calls, patterns


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        *(("AABB", " "), ("AABB:", "1"), ("", "AABB:1,0 "), ("", "A "), ("", "-")),
        *(("", "#1 x\n"), ("", "#,\n"), ("", "hello there\n"), ("", "AABB\n"), ("", '"\n')),
        *(("guess,black,white\n", ",,,n\n"), ("guess,black,white\n", ',,,"n\n'), ("", "a|")),
        *(("guess,black,white\n", "1,"), ("guess  reply\n", "1 "), ('AABB,1,0,"', "x\n")),
    ],
)
def test_work_grows_in_line_with_the_input(start, repeated):
    for as_words in {False, "\n" not in start + repeated}:
        (less, _), (more, patterns) = (
            work(start + repeated * times + "x", as_words) for times in (250, 500)
        )
        assert more < 2.2 * less
        # Only a repeat without an upper bound can make a pattern go back over a long text.
        assert not [pattern for pattern in patterns if re.search(r"[*+]|,\}.", pattern)]


def test_endless_numbered_comments_cost_little_more_than_plain_ones():
    (plain, _), (numbered, _) = (work(line * 20_000, False) for line in ("#a x\n", "#1 x\n"))
    assert numbered < 1.5 * plain
