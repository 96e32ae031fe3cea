"""The loop, which decides when to wait for an event, when to tick and when to show a frame."""

from __future__ import annotations

import gc
import time
from typing import Protocol

from horse.trainer.shell.app import App
from horse.trainer.shell.events import Event, Tick
from horse.trainer.shell.screenful import Screenful

FRAME_SECONDS = 1 / 40
# Windows may never tell of a resize, so even an idle trainer looks up now and then.
IDLE_SECONDS = 0.5


class Display(Protocol):
    """A display is a terminal, as the trainer sees it. Its first event is a Resize."""

    def show(self, frame: Screenful) -> None: ...

    def read(self, timeout: float) -> Event | None: ...

    def copy(self, text: str) -> None: ...


class Loop:
    """The loop takes events from the display to the app, and frames back."""

    def __init__(self, app: App, display: Display) -> None:
        self._app, self._display = app, display
        self._last_tick = self._last_shown = time.monotonic()
        self._is_stale = False
        """This says whether something has happened since the last frame was shown."""

    def run(self) -> None:
        """Run until the user quits. Raises KeyboardInterrupt on Ctrl-C."""
        gc.freeze()  # else a full collection would now and then hold a key up
        try:
            while not self._app.go.finished:
                self._go_round()
        finally:
            self._app.session.remember()  # a search that was running has a path not yet stored

    def _go_round(self) -> None:
        was_busy = self._app.busy
        event = self._display.read(self._patience(was_busy))
        if event:
            self._app.handle(event)
        if text := self._app.session.for_the_clipboard:
            self._app.session.for_the_clipboard = None
            self._display.copy(text)

        now = time.monotonic()
        ticks = self._is_tick_due(now, was_busy, had_event=event is not None)
        if ticks:
            self._app.handle(Tick(now - self._last_tick))
        if ticks or not was_busy:
            self._last_tick = now

        has_changed = ticks or event is not None
        self._is_stale = self._is_stale or has_changed
        # Events that come close together share a frame, which costs far more than an event.
        is_overdue = now >= self._last_shown + 2 * FRAME_SECONDS
        if self._is_stale and (is_overdue or not has_changed):
            self._display.show(self._app.frame())
            self._is_stale, self._last_shown = False, time.monotonic()

    def _patience(self, is_busy: bool) -> float:
        """Return how many seconds to wait for the next event."""
        if self._is_stale:
            return 0
        if is_busy:
            return max(self._last_tick + FRAME_SECONDS - time.monotonic(), 0)
        return IDLE_SECONDS

    def _is_tick_due(self, now: float, was_busy: bool, had_event: bool) -> bool:
        if not was_busy:
            has_rested = not (had_event or self._is_stale)
            return has_rested and self._app.changes_while_idle
        # A key is answered first, unless keys have kept the clock waiting for a whole frame.
        frames = 2 if had_event else 1
        return now >= self._last_tick + frames * FRAME_SECONDS
