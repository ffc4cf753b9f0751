"""The statistics' second page: the record against each opponent, and between each two players."""

from ...play.modes import Side
from ...play.plan import Names
from ...play.players import Level
from ...storage.rivalries import HeadToHead, Rivalries
from ...text.window import statistics as words
from ...text.window.mode_names import LEVELS, SIDES
from ...text.window.opponents import CHARACTERS
from ..art.faces import Mood, face
from ..common.chrome import pager
from ..common.rivals import Name, monogram, tally_in_words
from ..toolkit import theme
from ..toolkit.layout import Block, Column, Row, evenly, grid
from ..toolkit.paging import Pages
from ..toolkit.scale import CAPTION, COMPACT, HEADING, HUGE, LEAD, XS, L, M, S
from ..toolkit.widgets import Panel, Text, emblem

_PAIRS_PER_PAGE = 4


class MatchRecords:
    def __init__(self, rivalries: Rivalries) -> None:
        self._opponents, self._pairs = rivalries.opponents, list(rivalries.pairs.items())
        self.pages = Pages(len(self._pairs), _PAIRS_PER_PAGE)

    def block(self) -> Block:
        opponents = evenly(*(_opponent(*item) for item in self._opponents.items()), gap=M)
        pairs = [_pair(*item) for item in self.pages.of(self._pairs)]
        empty = Text(words.NO_PAIRS(), color=theme.MUTED, align="center")
        heading = Row(
            Text(words.BETWEEN_PLAYERS(), HEADING, bold=True).grown(),
            (pager(self.pages) or Block()).sized(2 * HUGE + L, COMPACT),
        )
        listing = grid(pairs, 1, _PAIRS_PER_PAGE, XS) if pairs else empty
        return Column(
            Panel(Column(Text(words.AGAINST_COMPUTER(), HEADING, bold=True), opponents)),
            Panel(Column(heading, listing.grown())).grown(),
            gap=M,
        )


def _opponent(level: Level, tally: HeadToHead) -> Block:
    """It looks the way that its record feels."""
    mood = (
        Mood.CALM if tally.won == tally.lost else Mood.SAD if tally.won > tally.lost else Mood.HAPPY
    )
    return Column(
        emblem(face, HUGE, level, mood),
        Text(CHARACTERS[level].name(), LEAD, bold=True, align="center"),
        Text(LEVELS[level](), CAPTION, theme.MUTED, align="center"),
        Text(
            tally_in_words(tally), color=theme.GOLD if tally.played else theme.FAINT, align="center"
        ),
        gap=2,
    )


def _pair(names: Names, tally: HeadToHead) -> Block:
    one, two = names
    score = Column(
        Text(words.WINS_EACH(won=tally.won, lost=tally.lost), HEADING, theme.GOLD, True, "center"),
        Text(words.DRAWS(tally.drawn), CAPTION, theme.MUTED, align="center")
        if tally.drawn
        else None,
        gap=-XS,
    )
    line = Row(
        Name(one or SIDES[Side.ONE](), LEAD, bold=True, align="right").grown(),
        monogram(Side.ONE, names, COMPACT),
        score.sized(HUGE + COMPACT),
        monogram(Side.TWO, names, COMPACT),
        Name(two or SIDES[Side.TWO](), LEAD, bold=True).grown(),
        gap=M,
    )
    return Panel(line, XS, theme.RAISED, None, S)
