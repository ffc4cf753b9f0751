"""A month of days, each with its code and its puzzle, beside the one that is selected."""

from calendar import monthrange
from datetime import date
from functools import partial

from ...oracle.puzzle_number import LEVEL_BY_WEEKDAY
from ...play.match import Match
from ...play.modes import DAILY
from ...play.playthrough import Playthrough
from ...storage.progress import Day
from ...storage.stats import daily_streak
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import arcade, board, matches, speech, teaching
from ...text.window import calendar as words
from ...text.window.mode_names import MODES
from ..art import emblems, prizes
from ..common.chrome import draw_page, star_row
from ..common.descriptions import next_code_in_words, progress_of, streak_in_words
from ..common.reviews import Recount
from ..context import Context, Screen
from ..destinations import DailyCode, DailyPuzzle
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Tile, Tone, stepper
from ..toolkit.frame import Callback, Frame, silence
from ..toolkit.layout import Block, Column, Row, centered, evenly, grid, spring
from ..toolkit.scale import CAPTION, COMPACT, HUGE, LARGE, LEAD, TITLE, XL, XS, L, M, S
from ..toolkit.sketch import icon
from ..toolkit.widgets import Described, Panel, Paragraph, Text, emblem

_WEEK = 7


class CalendarScreen(Screen):
    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context)
        self._recount = Recount(context, [])
        self._minute = self._read_minute()
        self._turn_to(day)

    def _read_minute(self) -> tuple[date, str]:
        return self.context.today(), next_code_in_words(self.context.now())

    def _turn_to(self, day: date) -> None:
        """Stars that were never counted are counted now."""
        self.close()
        store, length = self.context.store, monthrange(day.year, day.month)[1]
        self._chosen, self._month = day, [day.replace(day=n + 1) for n in range(length)]
        self._days = store.days(self._month[0], self._month[-1])
        begun = (slot.playthrough for slot in store.unfinished(DAILY.key))
        self._under_way = {match.day: match for match in begun}
        self._streak = daily_streak(store, self.context.today())
        uncounted = (record.result for record in self._days.values() if record.stars is None)
        self._recount = Recount(self.context, store.games_by_id(uncounted))

    def offers(self, played: Playthrough) -> bool:
        return isinstance(played, Match) and played.day is not None

    def reappear(self) -> None:
        self._turn_to(self._chosen)

    def close(self) -> None:
        self._recount.close()

    def update(self) -> bool:
        shown, self._minute = self._minute, self._read_minute()
        if shown[0] != self._minute[0]:
            self._turn_to(min(self._chosen, self.context.today()))
        if self._recount.update():
            counted = self._recount.counted
            self._days = {day: record.with_costs(counted) for day, record in self._days.items()}
            return True
        return shown != self._minute

    def _turner(self, months: int) -> Callback | None:
        """To the nearest day of the month before or after, if that has come."""
        edge = self._month[-1 if months > 0 else 0].toordinal() + (1 if months > 0 else -1)
        has_come = 1 <= edge <= self.context.today().toordinal()
        return partial(self._turn_to, date.fromordinal(edge)) if has_come else None

    def _choose(self, day: date) -> None:
        self._chosen, self.focus = day, None  # which then goes to what is left to play

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll) and (turn := self._turner(action.pages)):
            turn()
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        first = self._month[0]
        name = words.MONTHS[first.month - 1](year=first.year)
        weekdays = (Text(each(), CAPTION, theme.MUTED, True, "center") for each in words.WEEKDAYS)
        cells = [*(Block() for _ in range(first.weekday())), *map(self._cell, self._month)]
        month = Column(
            centered(stepper("month", name, self._turner(-1), self._turner(1)), 3 * HUGE),
            Described(evenly(*weekdays, gap=XS), silence),
            grid(cells, _WEEK, -(-len(cells) // _WEEK), XS).grown(),
        )
        body = Row(Panel(month, M).grown(2), self._side().grown(), gap=L)
        draw_page(frame, self, words.CALENDAR(), body)

    def _cell(self, day: date) -> Block:
        record, today = self._days.get(day, Day()), self.context.today()
        ink = theme.GOLD if day == today else theme.TEXT if day < today else theme.FAINT
        stars = record.stars
        if record.won_in == 0:
            outcome: Block = Described(emblem(icon, L, "close", theme.FAINT), matches.NOT_BROKEN)
        elif record.won_in is None and day in self._under_way:
            outcome = Text(arcade.DUE(), TITLE, theme.GOLD, True, "center")
        else:
            outcome = Block() if stars is None else centered(star_row(stars, XL - 2))
        number = Text(str(day.day), LEAD, ink, day <= today)
        top = Row(
            Described(number, lambda: f"{words.WEEKDAYS[day.weekday()]()} {day.day}").grown(),
            emblem(prizes.flame, L + 2, True) if record.won_in and not record.late else None,
            Described(emblem(emblems.jigsaw, L + 2), speech.PUZZLE_SOLVED)
            if record.puzzle_solved
            else None,
            gap=0,
        )
        return Tile(
            f"day:{day.day}",
            Column(top, outcome.grown(), gap=0),
            partial(self._choose, day) if day <= today else None,
            padding=(XS + 2, XS),
            fill=theme.RAISED if day <= today else theme.WELL,
            edge=theme.GOLD if day == self._chosen else None,
            chosen=day == self._chosen,
        )

    def _side(self) -> Block:
        day, to = self._chosen, self.context.to
        record, level = self._days.get(day, Day()), LEVEL_BY_WEEKDAY[day.weekday()]
        code = matches.BROKEN(record.won_in) if record.won_in else matches.NOT_BROKEN()
        if record.won_in is None:
            begun = self._under_way.get(day)
            code = progress_of(begun) if begun else words.NOT_PLAYED()
        puzzle = teaching.LEVEL(level=level, name=LEVEL_NAMES[level]())
        if record.puzzle_solved is not None:
            puzzle = teaching.SOLVED() if record.puzzle_solved else MODES["puzzle"].stopped()
        is_today, is_played = day == self.context.today(), record.won_in is not None
        tones = [Tone.PRIMARY, Tone.PLAIN][:: -1 if is_played else 1]
        button = partial(Button, size=LEAD, height=LARGE + S)
        streak = Row(
            emblem(prizes.flame, COMPACT, self._streak > 0),
            Text(streak_in_words(self._streak), LEAD, theme.WARN, True).grown(),
        )
        is_late = record.late if is_played else not is_today
        content = Column(
            emblem(emblems.sunrise_done if is_played else emblems.sunrise, HUGE),
            Text(
                words.TODAY() if is_today else board.DAY(day=day), TITLE, bold=True, align="center"
            ),
            button(
                "code",
                words.THE_CODE(),
                to(DailyCode(day)),
                tones[0],
                note=code,
            ),
            button("puzzle", words.THE_PUZZLE(), to(DailyPuzzle(day)), tones[1], note=puzzle),
            Paragraph(words.LATE(), color=theme.MUTED, align="center") if is_late else None,
            spring(),
            streak,
            Paragraph(words.STREAK_RULE(), color=theme.MUTED),
            Paragraph(next_code_in_words(self.context.now()), color=theme.MUTED),
            gap=M,
        )
        return Panel(content, L)
