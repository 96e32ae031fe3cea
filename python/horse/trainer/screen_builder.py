"""Makes the screen of each destination. Only this module knows every screen."""

from __future__ import annotations

import importlib

from horse import screens
from horse.trainer.places import Destination, ExplanationOf, Place, ReplayOf, SummaryOf, TraceFrom
from horse.trainer.screen import Navigator, Screen

CLASSIC_SCREENS: dict[object, type[Screen]] = {
    Place.MENU: screens.Menu,
    Place.HELP: screens.Help,
    Place.PLAY: screens.IAmTheHorse,
    Place.TRACE: screens.LameMare,
    TraceFrom: screens.LameMare,
    Place.GALLOP: screens.JetHorse,
    Place.PATH: screens.ViewPath,
    Place.SAVE: screens.WriteFile,
}
# In `extra_screens`. Each is imported when it is first wanted, so that the trainer starts quickly.
EXTRA_SCREENS: dict[object, str] = {
    Place.SPLASH: "splash.Splash",
    Place.BOARD: "board_setup.BoardSetup",
    Place.OPEN: "open_file.OpenFile",
    Place.OPTIONS: "options.Options",
    Place.REVIEW: "review.GameReview",
    SummaryOf: "all_starts_summary.Summary",
    ReplayOf: "replay.Replay",
    ExplanationOf: "explanation.Explanation",
}


def screen_class(kind: object) -> type[Screen]:
    if kind in CLASSIC_SCREENS:
        return CLASSIC_SCREENS[kind]
    module, name = EXTRA_SCREENS[kind].split(".")
    found: type[Screen] = getattr(
        importlib.import_module(f"{__package__}.extra_screens.{module}"), name
    )
    return found


def build_screen(go: Navigator, destination: Destination) -> Screen:
    """A destination's fields are its screen's arguments."""
    if isinstance(destination, Place):
        return screen_class(destination)(go)
    return screen_class(type(destination))(go, *destination)
