"""The keys of every screen that runs a show."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer import words
from horse.trainer.bindings import Binding
from horse.trainer.state.pace import Pace
from horse.trainer.state.shows import Show


def show_bindings(show: Show, pace: Pace, paused_title: Text = words.RESUME) -> list[Binding]:
    runs = not show.over
    return [
        Binding({" ": show.toggle_pause}, paused_title if show.paused else words.PAUSE, runs),
        Binding({"Left": show.step_back, "Right": show.step_forward}, words.STEP),
        Binding({"+": pace.faster, "-": pace.slower}, words.SPEED.format(speed=pace.speed), runs),
        Binding({"=": pace.faster}),
        Binding({"End": show.finish}, words.FINISH, runs),
    ]
