"""F4, "Jet horse": the search from every start in turn."""

from __future__ import annotations

from horse.trainer.search.screen import SearchScreen
from horse.trainer.search.sweep_animation import SweepAnimation
from horse.trainer.search.sweep_summary import SweepSummary
from horse.trainer.search.view import Scene
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.navigation import Navigator


class JetHorse(SearchScreen):
    """F4 runs the sweep, and then gives way to its summary."""

    topic = "F4"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._take_task()
        self._begin()

    def draw(self, canvas: Canvas) -> None:
        animation = self._animation
        place = words.START_OF.format(number=animation.number, total=len(animation.starts))
        playback, title = animation.playback, words.JET_HORSE + ". " + place
        scene = Scene(self._searched, animation.method, title, place, playback, playback.reason)
        self._draw_scene(canvas, scene)

    def bindings(self) -> list[Binding]:
        return [
            *self._watching_bindings(self._animation),
            self._switch_method(self._next_method, is_main=True),
            self.escape(to_menu=True),
        ]

    @property
    def busy(self) -> bool:
        return self._animation.busy or self._animation.over

    @property
    def thinking(self) -> bool:
        return not self._animation.playback.decided

    def tick(self, seconds: float) -> None:
        self._animation.tick(self.session.pace.events_in(seconds))
        if self._animation.over:
            self.go.replace(SweepSummary(self.go, self._animation))

    def _begin(self) -> None:
        method = self.session.settings.method
        self._animation = SweepAnimation(self._searched, method, self.session.set_last_path)

    def _next_method(self) -> None:
        self.session.settings.cycle("method")
        self._begin()
