"""What every animation can do: run by the clock, pause, step either way, and hurry to its end."""

from __future__ import annotations

import time

from horse.library.errors import InputError
from horse.library.language import Text
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action
from horse.trainer.shell.speed import SLICE_SECONDS, Pace

_AT_THE_END = Text("This is the end.", "Это конец.")
_AT_THE_START = Text("There is no earlier step to go back to.", "Более ранних шагов нет.")


class Animation:
    """An animation paces the steps and answers the keys. A subclass says what one step is."""

    def __init__(self) -> None:
        self.paused = False
        self.hurrying = False
        """This says whether End was pressed, so that it runs to its end as fast as it can."""
        self._events_due = 0.0

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return not self.over and (self.hurrying or not self.paused)

    def toggle_pause(self) -> None:
        self._refuse_if_over()
        self.paused, self._events_due = not self.paused, 0.0

    def step_forward(self) -> None:
        self._refuse_if_over()
        if not self.hurrying:
            self.paused = True
            self._forward()

    def step_back(self) -> None:
        if not self.hurrying:
            if not self._backward():
                raise InputError(_AT_THE_START)
            self.paused = True

    def finish(self) -> None:
        self._refuse_if_over()
        self.hurrying = True
        self.tick(0)

    def tick(self, events: float) -> None:
        """Move on by that many events, or as far as one slice of time allows."""
        deadline = time.monotonic() + SLICE_SECONDS
        self._events_due += events
        while self.busy and (self.hurrying or self._events_due >= 1):
            if self.hurrying:
                self._hurry(deadline - time.monotonic())
                self.hurrying = not self.over
            else:
                self._events_due -= self._forward()
            if time.monotonic() >= deadline:
                # Falling behind is better than keeping a key waiting.
                self._events_due = min(self._events_due, 0)
                return

    def _refuse_if_over(self) -> None:
        if self.over:
            raise InputError(_AT_THE_END)

    def _forward(self) -> float:
        """Take one step. Return how many events' time it should stay on screen."""
        raise NotImplementedError

    def _backward(self) -> bool:
        """Take one step back. Return whether there was one."""
        raise NotImplementedError

    def _hurry(self, seconds: float) -> None:
        """Go as far towards the end as that time allows."""
        raise NotImplementedError


def animation_bindings(
    animation: Animation, pace: Pace, paused_title: Text = words.RESUME
) -> list[Binding]:
    """Return the keys of every screen that runs an animation."""
    runs = not animation.over
    space_title = paused_title if animation.paused else words.PAUSE
    speed = words.SPEED.format(speed=pace.speed)
    steps: dict[str, Action] = {"Left": animation.step_back, "Right": animation.step_forward}
    return [
        on_bar({" ": animation.toggle_pause}, space_title, runs),
        Binding(steps, words.STEP, is_main=not animation.busy),
        Binding({"+": pace.faster, "-": pace.slower}, speed, runs, is_main=animation.busy),
        Binding({"=": pace.faster}),
        on_bar({"End": animation.finish}, words.FINISH, runs),
    ]
