"""What every screen has in common, and the way from one to another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.errors import InputError
from horse.library.model.task import Task
from horse.trainer.shell import classic_styles, styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import CLASSIC, Action, Canvas, Size
from horse.trainer.shell.colours import Style
from horse.trainer.shell.destinations import FUNCTION_KEYS, MODES, Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.session import Session


class Navigator:
    """The navigator is a stack of screens, with the menu at the bottom. Screens know it as `go`.

    A screen that needs arguments is made by the screen that opens it. Any other can be opened by
    its `Destination`, which is how a folder opens a screen that it may not import.
    """

    def __init__(
        self,
        session: Session,
        build: Callable[[Navigator, Destination], Screen],
        first: Destination,
    ) -> None:
        self.session = session
        self.finished = False
        self._build = build
        self._stack: list[tuple[Destination | None, Screen]] = []
        self.push(first)

    def put_the_menu_under(self) -> None:
        """Put the menu at the bottom. The splash is shown without it, so as to appear sooner."""
        if self._stack[0][0] != Destination.MENU:
            self._stack.insert(0, (Destination.MENU, self._build(self, Destination.MENU)))

    @property
    def screen(self) -> Screen:
        """This is the screen on top, which the user sees."""
        return self._stack[-1][1]

    @property
    def is_next_to_the_menu(self) -> bool:
        return len(self._stack) == 2

    def open(self, destination: Destination) -> None:
        """Go where a function key leads: back to that screen if it is open, else to a new one."""
        opened = [name for name, _ in self._stack]
        if destination in opened:
            del self._stack[opened.index(destination) + 1 :]
            is_outdated = destination in MODES and self.screen.task != self.session.task
            if not is_outdated:
                return
        self.push(destination)
        if destination in MODES or Destination.SPLASH in opened:
            del self._stack[1:-1]  # so that Esc leads to the menu

    def push(self, target: Destination | Screen) -> None:
        """Show a screen over the present one."""
        if self._stack:
            self.screen.go_out_of_sight()
        if isinstance(target, Screen):
            self._stack.append((target.stands_for, target))
        else:
            self._stack.append((target, self._build(self, target)))

    def replace(self, target: Destination | Screen) -> None:
        """Show a screen in place of the present one."""
        self.push(target)
        del self._stack[-2]

    def back(self) -> None:
        self._stack.pop()

    def return_to_mode(self) -> None:
        """Begin the open mode anew after a change of board, or with none open show the menu."""
        modes = [name for name, _ in self._stack if name in MODES]
        del self._stack[1:]
        if modes:
            self.push(modes[0])

    def quit(self) -> None:
        self.finished = True

    def press(self, function_key: str) -> None:
        """Do what that key does on every screen."""
        if function_key == "F9":
            self.session.switch_language()
        elif function_key == "F10":
            self.quit()
        elif FUNCTION_KEYS[function_key] == self._stack[-1][0]:
            self.screen.reopen()
        else:
            for _, screen in self._stack:
                screen.hand_over_to(FUNCTION_KEYS[function_key])
            self.open(FUNCTION_KEYS[function_key])

    def key(self, function_key: str) -> dict[str, Action]:
        """Return the actions of a binding that shows a function key on the bar."""
        return {function_key: partial(self.press, function_key)}

    def bindings(self) -> list[Binding]:
        """List what ends every screen's pop-up menu, for those who have no function keys."""
        return [
            Binding(self.key("F1"), words.HELP, self._stack[-1][0] != Destination.HELP),
            Binding(self.key("F9"), words.OTHER_LANGUAGE, self.session.can_show_russian),
            Binding(self.key("F10"), words.QUIT),
        ]


class Screen:
    """A screen draws itself and lists its keys.

    An action refuses by raising InputError, whose text the user then sees.
    """

    topic: str | None = None
    """F1 opens the help at the heading that begins with this."""
    shows_notices = True
    rows_under_notice = 0
    """In a window with no row to spare, this many rows lie between a notice and the key bar."""
    stands_for: Destination | None = None
    """The function keys take the screen for this destination, even if another screen made it."""

    def __init__(self, go: Navigator, task: Task | None = None) -> None:
        self.go = go
        self.session = go.session
        self.task = task or go.session.task
        """This is the session's task as it was, unless the screen was given one of its own."""

    @property
    def background(self) -> Style:
        return styles.BODY

    @property
    def least_size(self) -> Size:
        """This is the smallest canvas that it can draw on. A smaller window is asked to grow."""
        return CLASSIC

    def draw(self, canvas: Canvas) -> None:
        """Draw on the whole window, apart from the key bar and the notice."""
        raise NotImplementedError

    def bindings(self) -> list[Binding]:
        """List the keys as they are now. If two bindings have one key, the first wins."""
        raise NotImplementedError

    def type(self, key: Key) -> bool:
        """Take a key as typing, ahead of the bindings. Return whether it was taken."""
        return False

    @property
    def busy(self) -> bool:
        """This says whether the screen has work in hand, and so wants ticks."""
        return False

    @property
    def thinking(self) -> bool:
        """This says whether the screen is waiting for an answer, which the user should see."""
        return False

    @property
    def shows_a_clock(self) -> bool:
        """This says whether the screen is to be drawn anew while nothing happens."""
        return False

    def settle(self) -> None:
        """Bring the screen's state up to date. This is called after every event, before drawing."""

    def tick(self, seconds: float) -> None:
        """Do a slice of work, short enough for keys to be answered at once."""

    def go_out_of_sight(self) -> None:
        """Note that another screen covers this one, or that the window is too small to show it."""

    def click_elsewhere(self) -> None:
        """Answer a click that hit nothing."""

    def reopen(self) -> None:
        """Answer the screen's own function key, pressed while the screen is open already."""
        raise InputError(words.ALREADY_HERE)

    def hand_over_to(self, destination: Destination) -> None:
        """Put in the session what the screen that a function key leads to should work on."""

    def notice_row(self, canvas: Canvas) -> int:
        is_cramped = canvas.height == self.least_size.height
        return canvas.height - 1 - (self.rows_under_notice if is_cramped else 0)

    def switch_view(self) -> Binding:
        """Return the key that switches between the classic view and the drawn one."""
        settings = self.session.settings
        switch = partial(settings.cycle, "drawn")
        return Binding({"*": switch}, words.VIEW, state=words.VIEWS[settings.drawn])

    def help(self) -> Binding:
        return on_bar(self.go.key("F1"), words.HELP)

    def escape(self, to_menu: bool = False) -> Binding:
        """Return the key that goes back. With `to_menu`, it is titled Menu if it leads there."""
        return Binding(
            {"Esc": self.go.back},
            words.MENU if to_menu and self.go.is_next_to_the_menu else words.BACK,
        )


class ClassicScreen(Screen):
    """This is one of the DOS program's screens of green text on blue."""

    @property
    def background(self) -> Style:
        return classic_styles.TEXT
