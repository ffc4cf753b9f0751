"""The first screen: choose a game, or continue the latest one."""

from dataclasses import replace
from functools import partial
from typing import Any

from ... import __version__, book, modes
from ...match import ROUND_CHOICES, Plan
from ...match_text import progress_of
from ...modes import Mode
from ...players import Level
from ...rules import LETTERS, MAX_COLORS, MIN_COLORS, Setup, difficulty, secrets_of
from .. import sprites, theme, widgets
from ..board.screen import open_board, start_match
from ..context import Screen
from ..frame import Frame
from ..geometry import Rect
from .dialogs import MoreModes, NumberEntry
from .games import GamesScreen
from .help import HelpScreen
from .settings import SettingsScreen
from .statistics import StatisticsScreen

_WIDTH = 760
_LABEL_WIDTH = 262


class SetupScreen(Screen):
    @property
    def plan(self) -> Plan:
        return self.context.settings.plan

    def _change(self, field: str, value: Any) -> None:
        self.context.change_settings(plan=replace(self.plan, **{field: value}))

    def _set_colors(self, colors: int) -> None:
        self._change("setup", Setup(colors, self.plan.setup.duplicates, self.plan.setup.strict))

    def _set_duplicates(self, allowed: bool) -> None:
        self._change("setup", Setup(self.plan.setup.colors, allowed))

    def _set_strict(self, strict: bool) -> None:
        self._change("setup", Setup(self.plan.setup.colors, False, strict))

    def _choose_mode(self, mode: Mode | None) -> None:
        if mode in modes.UP_FRONT:
            self._change("mode", mode)
            return
        context = self.context
        entry = NumberEntry(context, lambda number: start_match(context, number=number))
        context.push(
            MoreModes(context, partial(self._change, "mode"), partial(context.push, entry))
        )

    def compose(self, frame: Frame) -> None:
        title, rest = frame.stage.centered(_WIDTH, theme.HEIGHT - 40).cut_top(104, 8)
        links, rest = rest.cut_bottom(42, 16)
        buttons, options = rest.cut_bottom(62, 16)
        if not self.context.notices:  # a notice takes the title's place
            self._title(frame, title)
        inner = widgets.card(frame, options, 22)
        colors, inner = inner.cut_top(92, 22)
        duplicates, inner = inner.cut_top(42, 22)
        index, mode = inner.cut_bottom(56, 10)
        self._colors(frame, colors)
        self._duplicates(frame, duplicates)
        self._mode(frame, mode)
        self._difficulty(frame, index)
        self._start(frame, buttons)

        context = self.context
        screens = {
            "How to Play": HelpScreen,
            "Games": GamesScreen,
            "Statistics": StatisticsScreen,
            "Settings": SettingsScreen,
        }
        *places, last = links.columns(len(screens) + 1, 10)
        for (label, screen), place in zip(screens.items(), places, strict=True):
            widgets.button(frame, label, place, partial(context.open, screen), size=15)
        widgets.button(frame, "Quit", last, context.quit, size=15)

    def _title(self, frame: Frame, rect: Rect) -> None:
        width = frame.measure("MASTERMIND", 58, True) + 4
        ball, words = rect.centered(width + 106).cut_left(90, 16)
        frame.sprite(sprites.glow, ball.moved(0, -6).center, 170, theme.ORACLE_BAR, 170)
        frame.sprite(sprites.crystal_ball, ball.center, 90)
        name, line = words.inset(0, 6).cut_top(64)
        frame.text("MASTERMIND", name, 58, bold=True)
        frame.text("Four pegs. Ten rows. One perfect Oracle.", line.inset(3, 0), 16, theme.ORACLE)
        frame.text(f"v{__version__}", line.inset(6, 0), 14, theme.FAINT, align="right")

    def _labelled(self, frame: Frame, label: str, rect: Rect) -> Rect:
        place, rest = rect.cut_left(_LABEL_WIDTH, 10)
        frame.text(label, place.cut_top(min(rect.h, 42))[0], 17, bold=True)
        return rest

    def _colors(self, frame: Frame, rect: Rect) -> None:
        count = self.plan.in_effect().setup.colors
        choices, pegs = self._labelled(frame, "Number of Colors/Characters", rect).cut_top(42, 10)
        options = {number: str(number) for number in range(MIN_COLORS, MAX_COLORS + 1)}
        if self.plan.mode.dated:
            frame.text(f"{count}, as in the classic game", choices, 16, theme.MUTED)
        else:
            widgets.choice(frame, "colors", choices, options, count, self._set_colors, size=17)
        for index, cell in enumerate(pegs.columns(MAX_COLORS)):
            if index < count:
                frame.peg(LETTERS[index], cell.center, 38)
            else:
                frame.sprite(sprites.hole, cell.center, 18)

    def _duplicates(self, frame: Frame, rect: Rect) -> None:
        setup, rest = self.plan.setup, self._labelled(frame, "Allow Duplicates?", rect)
        if self.plan.mode.dated:
            frame.text("Yes", rest, 16, theme.MUTED)
            return
        switch, rest = rest.cut_left(128, 14)
        widgets.switch(
            frame, "duplicates", switch, setup.duplicates, self._set_duplicates, ("Yes", "No")
        )
        if setup.duplicates:
            frame.text("The secret may repeat a color.", rest, 15, theme.MUTED)
            return
        switch, label = rest.cut_right(116, 10)
        first, second = label.rows(2)
        frame.text("Strict", first, 15, bold=True, align="right")
        frame.text("none in guesses either", second, 13, theme.MUTED, align="right")
        widgets.switch(frame, "strict", switch, setup.strict, self._set_strict)

    def _mode(self, frame: Frame, rect: Rect) -> None:
        plan = self.plan
        choices, rest = self._labelled(frame, "Game Mode", rect).cut_top(42, 4)
        options: dict[Mode | None, str] = {mode: mode.title for mode in modes.UP_FRONT}
        options |= {None: "More…"} if plan.mode in options else {plan.mode: f"{plan.mode.title}…"}
        widgets.choice(frame, "mode", choices, options, plan.mode, self._choose_mode, size=15)
        blurb, rest = rest.cut_top(26, 4)
        frame.text(plan.mode.blurb, blurb, 15, theme.MUTED)

        extras: list[tuple[str, str, dict[Any, str], float]] = []
        if plan.mode.has_level:
            extras.append(("level", "Computer", {level: level.title() for level in Level}, 190))
        if plan.mode.alternates:
            extras.append(("rounds", "Rounds", {count: str(count) for count in ROUND_CHOICES}, 116))
            extras.append(("oracle", "Oracle", {True: "On", False: "Off"}, 116))
        for field, label, values, width in extras:
            place, rest = rest.cut_left(width, 11)
            caption, place = place.cut_top(20, 2)
            frame.text(label, caption.inset(3, 0), 13, theme.MUTED)
            chosen, choose = getattr(plan, field), partial(self._change, field)
            widgets.choice(frame, field, place.cut_top(36)[0], values, chosen, choose, size=14)

    def _difficulty(self, frame: Frame, rect: Rect) -> None:
        setup = self.plan.in_effect().setup
        index, par = difficulty(setup), book.par(setup)
        frame.box(rect.cut_top(1)[0].moved(0, -4), theme.EDGE, 0)
        top, facts = self._labelled(frame, "Calculated Difficulty Index", rect.moved(0, 4)).cut_top(
            38
        )
        number, meter = top.cut_left(78, 6)
        frame.text(f"{index}/10", number, 26, theme.GOLD, True)
        for step, cell in enumerate(meter.centered(h=14).columns(10, 4)):
            lit = (
                theme.mix(theme.GOOD, theme.GOLD, step / 4.5)
                if step < 5
                else theme.mix(theme.GOLD, theme.BAD, step / 4.5 - 1)
            )
            frame.box(cell, lit if step < index else theme.WELL, 4)
        codes = f"{len(secrets_of(setup)):,} possible codes"
        frame.text(codes + (f"  ·  Par {par:.2f} guesses" if par else ""), facts, 15, theme.MUTED)

    def _start(self, frame: Frame, rect: Rect) -> None:
        latest = self.context.latest
        start = partial(start_match, self.context, self.plan)
        if latest is None or latest.match.over:
            widgets.button(frame, "Start", rect.centered(360), start, primary=True, size=24)
            return
        left, right = rect.columns(2, 12)
        resume = partial(open_board, self.context, latest)
        widgets.button(frame, "", left, resume, primary=True, key="Continue")
        first, second = left.inset(10, 7).cut_top(29)
        frame.text("Continue", first, 22, theme.INK, True, "center")
        summary = f"{latest.match.plan.mode.title}, {progress_of(latest.match)}"
        frame.text(summary, second, 14, theme.INK, align="center")
        widgets.button(frame, "Start", right, start, size=22)
