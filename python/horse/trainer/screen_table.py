"""The screen that each destination leads to."""

from __future__ import annotations

import importlib

from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen

# Each is imported when it is first wanted, so that the trainer starts quickly.
SCREENS = {
    Destination.MENU: "horse.trainer.menu.screen.Menu",
    Destination.HELP: "horse.trainer.help.screen.Help",
    Destination.PLAY: "horse.trainer.play.screen.IAmTheHorse",
    Destination.TRACE: "horse.trainer.search.trace_screen.LameMare",
    Destination.SWEEP: "horse.trainer.search.sweep_screen.JetHorse",
    Destination.PATH: "horse.trainer.last_path.screen.ViewPath",
    Destination.SAVE: "horse.trainer.files.save_screen.WriteFile",
    Destination.SPLASH: "horse.trainer.menu.splash.Splash",
    Destination.BOARD: "horse.trainer.board_setup.screen.BoardSetup",
    Destination.OPEN: "horse.trainer.files.open_screen.OpenFile",
    Destination.OPTIONS: "horse.trainer.options.screen.Options",
    Destination.REVIEW: "horse.trainer.review.screen.GameReview",
    Destination.PUZZLES: "horse.trainer.clue_puzzles.gallery_screen.PuzzleGallery",
    Destination.ALL_SOLVED: "horse.trainer.play.shaped_boards.AllBoardsSolved",
    Destination.LATEST_GAME: "horse.trainer.play.latest_game.LatestGame",
    Destination.TODAY: "horse.trainer.today.screen.Today",
    Destination.SCHOOL: "horse.trainer.school.screen.School",
    Destination.RECORDS: "horse.trainer.records.screen.RecordsScreen",
    Destination.WEAK_SPOTS: "horse.trainer.records.weak_spots_screen.WeakSpots",
    Destination.DEDUCTIONS: "horse.trainer.school.deductions.screen.DeductionsLesson",
    Destination.PLAIN_PROGRAM: "horse.trainer.own_program.screen.OurPlainProgram",
    Destination.WRITING_LESSON: "horse.trainer.school.writing.screen.WritingLesson",
}


def build_screen(go: Navigator, destination: Destination) -> Screen:
    module, _, name = SCREENS[destination].rpartition(".")
    screen_class: type[Screen] = getattr(importlib.import_module(module), name)
    return screen_class(go)
