"""The menu's tiles, which show a returning player where they stand."""

import contextlib
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import horse
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.store import Store, default_path
from horse.trainer.school.lesson import LessonCourse
from horse.trainer.school.lessons import LESSONS
from horse.trainer.school.writing import progress
from horse.trainer.shell import classic_styles
from support.fake_terminal import fake, playing

SAVED = Path(__file__).parents[2] / "data" / "saved"
TITLES = {"C": "C Continue", "D": "D Today", "S": "S School", "P": "P Puzzles"}


def notes(trainer):
    places = {key: trainer.find(title) for key, title in TITLES.items()}
    return {key: trainer.lines[y + 1][x : x + 18].strip() for key, (x, y) in places.items()}


def highlighted(trainer):
    """The key of the highlighted tile, or the title of the highlighted entry."""
    spans = (span for row in trainer.frame for span in row)
    first = next(text for text, style in spans if style == classic_styles.SELECTED)
    return first.split()[0] if first.split()[0] in TITLES else first.split("  ")[0].strip()


def returning(days_ago=(), lessons=(), options=()):
    """A trainer whose player has solved those days' puzzles and passed those lessons."""
    memory = fake().app.session.memory
    for ago in days_ago:
        day = f"{date.today() - timedelta(ago):%Y%m%d}"
        result = "INSERT INTO results VALUES ('\"daily\"', ?, 'none', 60.0, ?, 0, 0)"
        memory.store.write(result, day, day)
    for lesson in lessons:
        course = LessonCourse(lesson, memory)
        course.passed |= set(lesson.steps)
        course.settle()
    return fake(*options, size=(80, 24))


def test_a_new_player_is_led_to_the_school():
    trainer = fake()
    assert notes(trainer) == {
        "C": "no game in play",
        "D": "ten minutes",
        "S": "new? start here",
        "P": "numbers, shapes",
    }
    assert highlighted(trainer) == "S"
    trainer.press("Enter")
    trainer.see("Lessons", "Drills")


@pytest.mark.parametrize(
    ("days_ago", "passed", "today", "school", "first"),
    [
        ([], [0, 1, 2], "ten minutes", "lesson 4 of 8", "S"),
        ([], [0, 2], "ten minutes", "lesson 2 of 8", "S"),
        ([1, 2, 4], [0], "to do, day 3", "lesson 2 of 8", "D"),
        ([0, 1, 2], [], "1 of 3, day 3", "lesson 1 of 8", "D"),
        ([2, 3], [], "ten minutes", "lesson 1 of 8", "S"),
        ([], range(7), "ten minutes", "lesson 8 of 8", "S"),
        ([], range(8), "ten minutes", "drills, records", "D"),
        ([0], range(8), "1 of 3, day 1", "drills, records", "D"),
    ],
)
def test_the_days_and_the_lessons_decide_the_notes_and_the_highlight(
    days_ago, passed, today, school, first
):
    if 7 in passed:
        with contextlib.closing(Store(default_path())) as store:
            progress.keep(Memory(store), Path("my_tour.py"), progress.STAGE_NAMES)
    trainer = returning(days_ago, [LESSONS[number] for number in passed[:7]])
    assert (notes(trainer)["D"], notes(trainer)["S"], highlighted(trainer)) == (
        today,
        school,
        first,
    )


@pytest.mark.parametrize("saved", ["memory-1", "school-1", "named-steps-1"])
def test_a_released_store_has_the_lesson_that_the_school_shows_as_next(saved):
    shutil.copy(SAVED / f"{saved}.sqlite3", default_path())
    trainer = fake("--lang", "en")
    passed = [LessonCourse(it, trainer.app.session.memory).is_passed for it in LESSONS]
    assert notes(trainer)["S"] == f"lesson {passed.index(False) + 1} of 8"


def test_a_released_stores_game_and_puzzle_are_offered():
    shutil.copy(SAVED / "school-1.sqlite3", default_path())
    trainer = fake()
    assert (notes(trainer)["P"], highlighted(trainer)) == ("1 unfinished", "C")
    board, move = notes(trainer)["C"].split(", move ")
    trainer.press("Enter")
    trainer.see(f"Move {move} of {int(board[0]) * int(board[2])}")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("days_ago", [[], range(365), range(1, 365)])
def test_no_note_is_cut_short(language, days_ago):
    trainer = returning(days_ago, LESSONS[:1], ["--lang", language])
    assert "..." not in "".join(trainer.lines[:-1])


def test_an_unfinished_game_is_continued_after_a_restart(start):
    playing("a1 b3 c5").close()
    trainer = start()
    trainer.see("8x8, move 3")
    trainer.press("Enter")
    trainer.enter("d7")
    trainer.see("Move 4 of 64", "[ MAN ]")
    trainer.press("Esc")
    trainer.see("8x8, move 4")


def test_a_game_comes_before_a_run_of_days():
    playing("a1 b3").close()
    assert highlighted(returning([1, 2])) == "C"


def test_a_continued_game_is_f2_itself():
    playing("a1 b3").close()
    trainer = fake()
    trainer.press("c", "F7", "-", "Enter")
    trainer.see("Move 0 of 56")


def test_a_game_on_a_shaped_board_is_continued_and_f2_keeps_its_own():
    trainer = playing("a1 b3")
    trainer.press("Esc", "p")
    trainer.click_on("Brick")
    trainer.enter("a1 c2 a3")
    trainer.close()
    trainer = fake()
    assert notes(trainer)["C"] == "4x3, move 3"
    trainer.click_on("Continue")
    trainer.see("Brick", "Move 3 of 12", "No tour?")
    trainer.press("F2")
    trainer.see("Move 2 of 64")


@pytest.mark.parametrize("moves", ["a1", " ".join(map(str, horse.solve(horse.Board())))], ids=len)
def test_a_game_that_is_not_begun_or_is_won_is_not_offered(moves):
    playing(moves).close()
    trainer = fake()
    assert (notes(trainer)["C"], highlighted(trainer)) == ("no game in play", "S")
    trainer.press("c")
    trainer.see("[ MAN ]")


@pytest.mark.parametrize(
    "damage",
    [
        "state = 'null'",
        "state = replace(state, 'c2', 'c3')",
        "puzzle = '{'",
        """puzzle = '{"name": "x"}'""",
        """puzzle = '{"width": 999, "height": 999}'""",
    ],
)
def test_a_damaged_latest_game_gives_way_to_f2s(damage):
    playing("a1 c2 a3", "--size", "6").close()
    trainer = playing("a1 b3", "--size", "8")
    update = f"UPDATE games SET id = 99, {damage} WHERE state LIKE '%a1 c2%'"
    trainer.app.session.memory.store.write(update)
    trainer.close()
    trainer = fake()
    assert notes(trainer)["C"] == "8x8, move 2"
    trainer.press("c")
    trainer.see("Move 2 of 64")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("cCсС", "Move 2 of 64"),
        ("dDвВ", "0 of 3 done"),
        ("sSыЫ", "Drills"),
        ("pPзЗ", "School cross"),
    ],
)
def test_a_tiles_letter_works_in_either_case_and_layout(keys, shown):
    trainer = playing("a1 b3")
    for key in keys:
        trainer.press("Esc")
        assert shown not in trainer.text
        trainer.press(key)
        trainer.see(shown)


def test_the_arrows_reach_every_tile_and_entry():
    trainer, seen = fake(), []
    for key in ["Right", "Right", "Right", "Left", "Up", "Down", "Down", "Down", "Left"]:
        trainer.press(key)
        seen.append(highlighted(trainer))
    assert seen == ["P", "C", "D", "C", "Quit", "S", "Help", "I am the horse", "S"]
