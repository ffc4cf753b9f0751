import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.play import modes
from mastermind.play.plan import LONGEST_NAME, NO_NAMES, Choices, as_name, can_be_told_apart


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("{name}'; --", "{name}'; --"),
        ("A\ue000\ue010n\x00\u202en\ud800", "Ann"),
        ("Bartholomew Jr", "Bartholomew"),
    ],
)
def test_a_name_is_short_plain_text(text, name):
    assert as_name(text) == name


@given(st.text())
def test_a_name_stays_as_it_is(text):
    name = as_name(text)
    assert as_name(name) == name
    assert name.isprintable() and len(name) <= LONGEST_NAME


def test_only_no_names_may_be_alike():
    assert can_be_told_apart(NO_NAMES) and can_be_told_apart(("Ann", ""))
    assert not can_be_told_apart(("Ann", "ANN"))


def test_names_belong_to_two_players_alone():
    choices = Choices(names=("Ann", "Ben"))
    assert choices.plan_for(modes.TWO_PLAYERS).names == ("Ann", "Ben")
    assert choices.plan_for(modes.VERSUS).names == NO_NAMES
