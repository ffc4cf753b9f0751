import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import MastermindError, NotationError
from mastermind.history_file import read_history
from mastermind.notation import parse_turn


@pytest.mark.parametrize(
    "text",
    [
        *("AABJ:1,0", "aabj:1,0", "1120:1,0", "  AABJ : 1 , 0 ", "AABJ=1,0", "AABJ:1b0w"),
        *("AABJ:1B 0W", "AABJ:1/0", "AABJ:B", "AABJ:b---", "AABJ:0w1b", "AABJ:1b", "A A B J: 1 0"),
        *(
            "AABJ,1,0",
            "AABJ;1;0",
            "AABJ\t1\t0",
            "AABJ 1 0",
            '"AABJ","1","0"',
            "AABJ:1 black, 0 white",
        ),
        *("AABJ\xa0:\xa01,0", "\uff21\uff21\uff22\uff2a\uff1a1,0", "1120.0,1.0,0.0"),
    ],
)
def test_every_form_reads_like_the_clean_one(text):
    assert parse_turn(text) == ("AABJ", (1, 0))


@pytest.mark.parametrize(
    ("reply", "pegs"), [("-", (0, 0)), ("\u2013", (0, 0)), ("BW", (1, 1)), ("wwb", (1, 2))]
)
def test_replies_as_pegs(reply, pegs):
    assert parse_turn(f"ABCD:{reply}").reply == pegs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AABB:10", "two ways"),
        ("AABB:1", "two ways"),
        ("AA22:1,0", "mixes letters and digits"),
        ("AAB:1,0", "has 3"),
        ("AABZ:1,0", "'Z'.* is not a color"),
        ("AABB", "no reply"),
        ("AABB:", "missing"),
        ("AABB:1b1b", "can't be read"),
        ("AABB:-1,0", "can't be read"),
        ("AABB:1,0,0", "can't be read"),
        ("A" * 5000, "too long"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_turn(text)


@given(st.text(st.sampled_from("AaBbJ0129:=,/ wW-\t\0²ß\x1b"), max_size=12))
def test_any_text_is_a_turn_or_a_printable_error(text):
    try:
        assert len(parse_turn(text).guess) == 4
    except MastermindError as error:
        assert str(error).isprintable()


def read(tmp_path, data):
    path = tmp_path / "history.txt"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [str(parse_turn(turn)) for turn in read_history(str(path))]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        "AABB:1,0\nCCDE:0,2",
        "# café game\r\n\r\nAABB:1,0  # first\r\nCCDE:0,2\r\n\r\n",
        "AABB,1,0\rCCDE,0,2\r",
        "guess,black,white\nAABB,1,0\nCCDE,0,2\n",
        'sep=;\n"Guess";"Black";"White"\n"AABB";1;0\n;;\n"CCDE";0;2;\n',
        "Game of Monday\t\t\n\t\t\nGuess\tBlacks\tWhites\nAABB\t1\t0\nCCDE\t0\t2\n",
        "turn,white,black,guess,note\n1,0,1,AABB,first\n2,2,0,CCDE,\n",
        "#,guess,black,white\n1,AABB,1,0\n2,CCDE,0,2\n",
    ],
)
def test_files_as_people_save_them(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)) == ["AABB:1,0", "CCDE:0,2"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("AABB:1,0\n" * 11, "more than 10 turns"),
        ("#" * 1_000_001, "over 1 MB"),
        ("AABB:1,0\n\nAAB:1,0\n", "line 3 .*has 3"),
        ("AABB:1,0\nguess,black,white\nCCDE,0,2\n", "line 2"),
        ("guess,black,white\nAABB,1,\n", "line 2"),
        ("AABB,1,0\n#N/A,0,2\n", "line 2"),
        ("AABB,1,0\n#VALUE!,0,2\n", "line 2"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (bytes(range(256)), "line 1"),
    ],
    ids=range(9),
)
def test_bad_files_are_refused_with_their_cause(tmp_path, data, cause):
    with pytest.raises(NotationError, match=cause):
        read(tmp_path, data)
