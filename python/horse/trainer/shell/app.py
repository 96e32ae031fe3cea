"""The trainer with no terminal: it hands each event to the screen on top, and makes the frames."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.errors import InputError
from horse.library.language import quoted
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, action_for, on_bar
from horse.trainer.shell.canvas import CLASSIC, Box, Canvas, Size
from horse.trainer.shell.destinations import FUNCTION_KEYS
from horse.trainer.shell.events import (
    WHEEL_DOWN,
    WHEEL_UP,
    Click,
    Event,
    Key,
    Paste,
    PicturesWork,
    Resize,
    Tick,
)
from horse.trainer.shell.key_bar import bar_items, draw_bar
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.notices import draw_not_saved, draw_notice, notice_text
from horse.trainer.shell.pop_up import POP_UP_KEY, Groups, PopUp
from horse.trainer.shell.screenful import Overlay, Screenful

# A tick after a suspension is cut short, so that an animation goes on from where it was.
_LONGEST_TICK = 0.25

_BREAKS_AS_SPACES = str.maketrans("\r\n\t", "   ")


class App:
    """The app takes events through `handle` and gives a `frame`, to the loop or to a test."""

    canvas_class: type[Canvas] = Canvas
    """The tests put in a canvas that refuses clipped or overlapping text."""

    def __init__(self, go: Navigator) -> None:
        self.before_first_frame: Callable[[], None] | None = None
        """This is called only once the terminal has opened. Its InputError ends the trainer."""
        self.go, self.session = go, go.session
        self._window = CLASSIC
        self._canvas: Canvas | None = None
        """This is the drawing of the present state, made when a frame or click first needs it."""
        self._thinking_seconds = 0.0
        self._pop_up = PopUp(self._beyond_the_bar)

    @property
    def busy(self) -> bool:
        """This says whether the screen wants ticks. It gets none while it can't be seen whole."""
        screen = self.go.screen
        return screen.busy and self._fits(screen.least_size) and not self._pop_up.is_open

    @property
    def changes_while_idle(self) -> bool:
        """This says whether an occasional tick is needed even though no screen is busy."""
        return self.go.screen.shows_a_clock or self.session.memory.store.is_in_trouble

    def handle(self, event: Event) -> None:
        if prepare := self.before_first_frame:
            self.before_first_frame = None
            prepare()
        if not isinstance(event, Resize):
            self.go.put_the_menu_under()
        try:
            match event:
                case Resize(width, height):
                    self._window = Size(width, height)
                case PicturesWork():
                    self.session.can_show_pictures = True
                case Tick(seconds) if self.busy:
                    self.go.screen.tick(min(seconds, _LONGEST_TICK))
                    self._thinking_seconds += seconds
                case Key():
                    self._press(event)
                case Click():
                    self._click(event)
                case Paste(text) if self._fits(self.go.screen.least_size):
                    self._paste(text)
        except InputError as refusal:
            self.session.notice = refusal.text
        self._settle(is_animating=isinstance(event, Tick) and self.busy)

    def _settle(self, is_animating: bool) -> None:
        """Store any change before the frame is drawn, so that all the user sees is stored."""
        screen, store = self.go.screen, self.session.memory.store
        screen.settle()
        if not self._fits(screen.least_size):
            screen.go_out_of_sight()
        if not is_animating:
            self.session.remember()
        store.try_again()
        if store.notice and screen.shows_notices:
            self.session.notice, store.notice = store.notice, None
        if not screen.thinking:
            self._thinking_seconds = 0.0
        self._canvas = None

    def frame(self) -> Screenful:
        """Return what the window is to show now."""
        canvas = self._drawn()
        hidden = self._hidden_rows(canvas)
        rows = [canvas.spans(row) for row in range(hidden + 1, canvas.height + 1)]
        if not canvas.pictures:
            return Screenful(rows)

        def in_the_window(box: Box) -> Box:
            return box._replace(row=box.row - hidden)

        [(box, picture)], gaps = canvas.pictures, tuple(map(in_the_window, canvas.gaps))
        return Screenful(rows, Overlay(in_the_window(box), picture, gaps))

    def _press(self, key: Key) -> None:
        if key.name == "Ctrl-C":
            raise KeyboardInterrupt
        if key.name != "F10" and not self._fits(CLASSIC):
            return
        screen, self.session.notice = self.go.screen, None
        if key.name == POP_UP_KEY:
            self._pop_up.toggle()
        elif self._pop_up.is_open and self._pop_up.press(key):
            return
        elif key.name in (*FUNCTION_KEYS, "F9", "F10"):
            own_action = action_for(screen.bindings(), key.name)
            (own_action or partial(self.go.press, key.name))()
        elif self._fits(screen.least_size):
            _give_key(screen, key)
        elif key.name == "Esc":
            self.go.back()

    def _paste(self, text: str) -> None:
        """Type the pasted text. None of it is a command, and a line's end is a space."""
        screen, self.session.notice = self.go.screen, None
        self._pop_up.close()
        for character in text.translate(_BREAKS_AS_SPACES):
            is_taken = character.isprintable() and screen.type(Key(character))
            if not is_taken and character != " ":
                raise InputError(words.CANNOT_PASTE.format(character=quoted(character)))
            if self.go.screen is not screen:
                return

    def _click(self, click: Click) -> None:
        canvas = self._drawn()
        self.session.notice = None
        row = click.y + 1 + self._hidden_rows(canvas)
        action = canvas.action_at(click.x + 1, row)
        if row == canvas.height and action != self._pop_up.toggle:
            self._pop_up.close()
        if action:
            action()
        elif self._fits(CLASSIC):
            self.go.screen.click_elsewhere()

    def _fits(self, size: Size) -> bool:
        """Say whether a canvas fits the window. It may be a row taller, since row 1 is empty."""
        return size.width <= self._window.width and size.height <= self._window.height + 1

    def _hidden_rows(self, canvas: Canvas) -> int:
        return canvas.height - self._window.height

    def _drawn(self) -> Canvas:
        if self._canvas is None:
            least = self.go.screen.least_size
            size = Size(self._window.width, max(self._window.height, least.height))
            self._canvas = self._draw(size) if self._fits(least) else self._ask_for_room(least)
        return self._canvas

    def _draw(self, size: Size) -> Canvas:
        screen, session, store = self.go.screen, self.session, self.session.memory.store
        canvas = self.canvas_class(size, screen.background, session.language, session.media)
        screen.draw(canvas)
        if notice := notice_text(canvas, session.notice, self._thinking_seconds):
            draw_notice(canvas, screen.notice_row(canvas), notice)
        if store.has_unsaved:
            draw_not_saved(canvas, store.explain_trouble)
        self._draw_controls(canvas)
        return canvas

    def _ask_for_room(self, size: Size) -> Canvas:
        """Draw, in place of the screen, a request for a window of that size."""
        session, text = self.session, words.window_needed(size)
        canvas = self.canvas_class(self._window, styles.BODY, session.language, session.media)
        if self._fits(CLASSIC):
            text += words.OR_A_SMALLER_BOARD
        width = max(min(canvas.width - 2, 60), 1)
        canvas.paragraph((canvas.width - width) // 2 + 1, canvas.height // 3 + 1, width, text)
        if self._fits(CLASSIC):
            self._draw_controls(canvas)
        return canvas

    def _draw_controls(self, canvas: Canvas) -> None:
        items = self._bar_items(self._bindings())
        places = draw_bar(canvas, items)
        if self._pop_up.is_open:
            keys = [item.first_key for item in items]
            self._pop_up.draw(canvas, places[keys.index(POP_UP_KEY)].column)

    def _bindings(self) -> list[Binding]:
        """Return the screen's bindings, or the ways out of one that is too large to be shown."""
        screen = self.go.screen
        if self._fits(screen.least_size):
            return screen.bindings()
        return [on_bar(self.go.key("F7"), words.CHANGE_BOARD), screen.escape()]

    def _bar_items(self, bindings: list[Binding]) -> list[Binding]:
        more = Binding({POP_UP_KEY: self._pop_up.toggle}, words.MORE)
        return bar_items(bindings, more, self._window.width, self.session.language)

    def _beyond_the_bar(self) -> Groups:
        """Return the pop-up menu's lines: the screen's actions, its switches, and the shell's."""
        bindings = self._bindings()
        on_the_bar, everywhere = self._bar_items(bindings), self.go.bindings()
        shells_keys = {it.first_key for it in everywhere}
        own = [
            it
            for it in bindings
            if it.is_listed and it not in on_the_bar and it.first_key not in shells_keys
        ]
        actions, switches = [it for it in own if not it.state], [it for it in own if it.state]
        return [actions, switches, [it for it in everywhere if it.is_listed]]


def _give_key(screen: Screen, key: Key) -> None:
    """Give the key to the screen as typing if it takes that, and otherwise to its bindings."""
    if screen.type(key):
        return
    if action := action_for(screen.bindings(), key.name):
        action()
    elif key not in (WHEEL_UP, WHEEL_DOWN):
        raise InputError(words.KEY_DOES_NOTHING)
