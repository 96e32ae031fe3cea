"""Makes the screen of each destination. Only this module knows every screen."""

from __future__ import annotations

import importlib

from horse.trainer.places import (
    Blindfolded,
    DemonstrationOf,
    Destination,
    ExplanationOf,
    Place,
    ReplayOf,
    Solving,
    Studying,
    SummaryOf,
    TraceFrom,
)
from horse.trainer.screen import Navigator, Screen

_CLASSIC, _EXTRA = "horse.screens", "horse.trainer.extra_screens"
# Each is imported when it is first wanted, so that the trainer starts quickly.
SCREENS: dict[object, str] = {
    Place.MENU: f"{_CLASSIC}.Menu",
    Place.HELP: f"{_CLASSIC}.Help",
    Place.PLAY: f"{_CLASSIC}.IAmTheHorse",
    Place.TRACE: f"{_CLASSIC}.LameMare",
    TraceFrom: f"{_CLASSIC}.LameMare",
    Place.GALLOP: f"{_CLASSIC}.JetHorse",
    Place.PATH: f"{_CLASSIC}.ViewPath",
    Place.SAVE: f"{_CLASSIC}.WriteFile",
    Place.SPLASH: f"{_EXTRA}.splash.Splash",
    Place.BOARD: f"{_EXTRA}.board_setup.BoardSetup",
    Place.OPEN: f"{_EXTRA}.open_file.OpenFile",
    Place.OPTIONS: f"{_EXTRA}.options.Options",
    Place.REVIEW: f"{_EXTRA}.review.GameReview",
    Place.PUZZLES: f"{_EXTRA}.puzzle_gallery.PuzzleGallery",
    Place.ENDING: f"{_EXTRA}.ending.Ending",
    Place.SCHOOL: f"{_EXTRA}.school.School",
    Place.RECORDS: f"{_EXTRA}.records.RecordsScreen",
    Studying: f"{_EXTRA}.exercise.ExerciseScreen",
    Blindfolded: f"{_EXTRA}.blindfold.Blindfold",
    DemonstrationOf: f"{_EXTRA}.demonstration.Demonstration",
    Solving: f"{_EXTRA}.clue_puzzle.CluePuzzleScreen",
    SummaryOf: f"{_EXTRA}.all_starts_summary.Summary",
    ReplayOf: f"{_EXTRA}.replay.Replay",
    ExplanationOf: f"{_EXTRA}.explanation.Explanation",
}


def screen_class(kind: object) -> type[Screen]:
    module, _, name = SCREENS[kind].rpartition(".")
    found: type[Screen] = getattr(importlib.import_module(module), name)
    return found


def build_screen(go: Navigator, destination: Destination) -> Screen:
    """A destination's fields are its screen's arguments."""
    if isinstance(destination, Place):
        return screen_class(destination)(go)
    return screen_class(type(destination))(go, *destination)
