"""What each drill claims is checked by the reference; then how rounds follow one another."""

import itertools
import os

import pytest

import horse
from horse.trainer.school.drill import new_round
from horse.trainer.school.drills import DRILLS
from horse.trainer.shell.events import Tick
from support import by_hand, reference
from support.pupil import Pupil
from support.reference import around, name, point, points

BY_NAME = {drill.name: drill for drill in DRILLS}
SEEDS = int(os.environ.get("DRILL_SEEDS", "40"))
levels = pytest.mark.parametrize("level", range(6))
languages = pytest.mark.parametrize("language", ["en", "ru"])
ROUND_WON = {"en": "Round won", "ru": "Засчитано"}
LEVEL_PASSED = {"en": "Level passed", "ru": "Уровень пройден"}


def rounds(drill, level):
    """The board's squares, and each round's opening and end."""
    board = BY_NAME[drill].levels[level].board
    squares = reference.squares_of(board.width, board.height)
    for seed in range(SEEDS):
        _, opening, end, _ = new_round(BY_NAME[drill], level, seed)
        reference.assert_path(points(opening), squares)
        yield squares, points(opening), end and point(end)


def at(drill, level=0, language="en"):
    pupil = Pupil(language)
    pupil.open_drill(drill)
    pupil.press(*["PgDn"] * level)
    return pupil


def win(pupil):
    make_good_moves(pupil, pupil.exercise.demand.moves)


def lose(pupil):
    moves = around(pupil.path[-1], pupil.squares - set(pupil.path))
    losing = set(moves) - set(by_hand.winning_moves(pupil.squares, pupil.path))
    pupil.enter(name(min(losing)))


def make_good_moves(pupil, count):
    end = pupil.exercise.play.game.task.goal.end
    tour = by_hand.a_finish(pupil.squares, pupil.path, end and (end.file, end.rank))
    pupil.enter(" ".join(map(name, tour[len(pupil.path) :][:count])))


def run_into_a_dead_end(pupil):
    lose(pupil)
    for _ in pupil.turns():
        if not (moves := around(pupil.path[-1], pupil.squares - set(pupil.path))):
            return
        pupil.enter(name(moves[0]))


def standing(pupil, drill):
    """What the school's list says beside that drill."""
    title = BY_NAME[drill].title[pupil.language]
    column, row = pupil.find(title)
    return pupil.lines[row][column + len(title) :].strip()


@levels
def test_only_one_move_wins_and_from_level_4_counting_does_not_find_it(level):
    openings = set()
    for squares, path, _ in rounds("only_move", level):
        free = squares - set(path)
        counts = {it: len(around(it, free)) for it in around(path[-1], free)}
        (winning,) = by_hand.winning_moves(squares, path)
        assert len(counts) >= 3
        assert level < 3 or counts.pop(winning) >= min(counts.values())
        openings.add(tuple(path))
    assert len(openings) > 32


@levels
def test_a_position_to_finish_can_be_finished(level):
    board = BY_NAME["finish"].levels[level].board
    for squares, path, _ in rounds("finish", level):
        witness = points(horse.solve(board, after=" ".join(map(name, path))))
        reference.assert_tour([*path, *witness[len(path) :]], squares)


@levels
@pytest.mark.parametrize("drill", ["ends", "clock", "blindfold"])
def test_a_start_that_is_set_has_a_tour_to_its_end(drill, level):
    tasks = set()
    for squares, path, end in rounds(drill, level):
        assert (len(path), bool(end)) == (1, drill == "ends")
        reference.assert_tour(by_hand.a_finish(squares, path, end), squares)
        tasks.add((*path, end))
    assert len(tasks) >= len(squares) // 4


@languages
@pytest.mark.parametrize("drill", BY_NAME)
def test_success_leads_through_every_level(drill, language):
    pupil, needed = at(drill, language=language), BY_NAME[drill].streak_needed
    for level in range(1, 7):
        for streak in range(1, needed + 1):
            assert pupil.reads({"en": f"Level {level} of 6", "ru": f"Уровень {level} из 6"})
            win(pupil)
            assert pupil.reads(LEVEL_PASSED if streak == needed and level < 6 else ROUND_WON)
            assert pupil.reads(pupil.course.verdict)
            pupil.press("Enter")
    pupil.press("Esc")
    assert standing(pupil, drill) == {"en": "level 6", "ru": "уровень 6"}[language]


@languages
def test_one_round_of_three_is_not_called_a_level(language):
    pupil, level = at("only_move", language=language), {"en": "level", "ru": "уровень"}[language]
    for note in ("1: 1/3", "1: 2/3", "2"):
        win(pupil)
        assert pupil.reads(LEVEL_PASSED) == (note == "2")
        assert note == "2" or pupil.reads({"en": f"{note[3]} of the 3", "ru": f"{note[3]} из 3"})
        pupil.press("Enter", "Esc")
        assert standing(pupil, "only_move") == f"{level} {note}"
        pupil.press("Enter")


@languages
@levels
def test_every_wrong_move_gets_its_reason_and_the_argument(level, language):
    pupil = at("only_move", level, language)
    for _ in range(4):
        path = pupil.path
        moves = around(path[-1], pupil.squares - set(path))
        for wrong in set(moves) - set(by_hand.winning_moves(pupil.squares, path)):
            pupil.enter(name(wrong))
            assert pupil.path == path
            assert pupil.reads(pupil.exercise.remark.text)
            assert pupil.reads(pupil.course.verdict)
        pupil.press("!", "Esc", "End")


@pytest.mark.parametrize("fail", [lose, lambda it: it.press("/"), lambda it: None])
def test_a_failed_round_comes_back_after_two_others_even_on_another_day(fail):
    pupil = at("only_move")
    failed = pupil.path
    fail(pupil)
    pupil.press("End")
    seen = []
    for _ in range(7):
        pupil.close()
        pupil = at("only_move")
        seen.append(pupil.path == failed)
        assert pupil.reads("You missed this one before") == seen[-1]
        win(pupil)
        pupil.press("Enter")
    assert seen == [False, False, True] + [False] * 4


def test_a_repeat_from_another_level_leaves_the_level_and_the_run_as_they_are():
    pupil = at("only_move")
    pupil.press("End", "PgDn")
    for _ in range(2):
        win(pupil)
        pupil.press("Enter")
    assert pupil.reads("A repeat from level 1")
    win(pupil)
    pupil.press("Enter")
    assert pupil.reads("Level 2 of 6")
    win(pupil)
    assert pupil.reads("Level passed! On to the next.")


def test_a_failure_breaks_the_run_towards_the_next_level():
    pupil = at("only_move")
    for fails in (False, False, True, False, False):
        if fails:
            lose(pupil)
        win(pupil)
        pupil.press("Enter")
    assert pupil.reads("Level 1 of 6")


def test_a_dead_end_fails_a_finish_but_a_move_taken_back_in_time_does_not():
    pupil = at("finish", 3)
    lose(pupil)
    pupil.press("Backspace")
    win(pupil)
    assert pupil.reads(ROUND_WON)
    pupil.press("Enter")
    run_into_a_dead_end(pupil)
    assert pupil.reads("Dead end!")
    assert pupil.reads("Round lost")


@pytest.mark.parametrize("drill", BY_NAME)
def test_del_clears_the_moves_and_costs_no_round(drill):
    pupil = at(drill, 2)
    opening = pupil.path
    if drill != "only_move":
        make_good_moves(pupil, 5)
        pupil.choose("Clear your moves")
        assert pupil.path == opening
    pupil.press("Delete")
    pupil.see("The task begins here.")
    assert pupil.path == opening
    win(pupil)
    assert pupil.reads(ROUND_WON) or pupil.reads(LEVEL_PASSED)


@pytest.mark.parametrize(
    ("drill", "fail"),
    [
        ("only_move", lose),
        ("finish", run_into_a_dead_end),
        *((drill, lambda it: (make_good_moves(it, 2), it.press("/"))) for drill in [*BY_NAME][1:]),
    ],
)
def test_del_does_not_save_a_lost_round(drill, fail):
    pupil = at(drill, 2)
    opening = pupil.path
    fail(pupil)
    pupil.press("Delete")
    assert pupil.path == opening
    win(pupil)
    assert pupil.reads("Round lost")


def test_del_does_not_put_the_clock_back(wait):
    pupil = at("clock", 5)
    for shown in ("0:40 left", "Time is up"):
        make_good_moves(pupil, 3)
        wait(49.6)
        pupil.press("Delete")
        assert len(pupil.path) == 1
        assert pupil.reads(shown)


def test_blindfold_says_that_del_has_cleared_and_does_not_forget_a_peek():
    pupil = at("blindfold")
    make_good_moves(pupil, 2)
    pupil.press("?", "Delete")
    assert pupil.reads("All your moves are taken back.")
    win(pupil)
    assert pupil.reads("with no peeking")


@pytest.mark.parametrize("drill", BY_NAME)
def test_end_gives_a_round_up_and_it_comes_back(drill):
    pupil = at(drill, 2)
    given_up = pupil.path
    pupil.choose("Give up")
    for _ in range(2):
        assert not pupil.reads("You missed this one before")
        pupil.press("End")
    assert pupil.path == given_up
    assert pupil.reads("You missed this one before")


def test_giving_up_ends_the_run_of_rounds_won():
    pupil = at("only_move")
    win(pupil)
    pupil.press("Enter", "End", "Esc")
    assert standing(pupil, "only_move") == "level 1"


def test_the_given_end_is_kept_for_last():
    pupil = at("ends", 3)
    end = point(str(pupil.exercise.play.game.task.goal.end))
    tour = by_hand.a_finish(pupil.squares, pupil.path, end)
    early = next(n for n, square in enumerate(tour) if around(square, {end}))
    pupil.enter(" ".join(map(name, [*tour[1 : early + 1], end])))
    assert pupil.reads(f"{name(end)} must be the last square")
    assert pupil.path == tour[: early + 1]


def test_the_clock_runs_down_and_a_late_tour_still_goes_on_the_map(wait):
    pupil = at("clock", 5)
    for seconds, shown in ((30, "1:00 left"), (61, "Time is up")):
        wait(seconds - 0.4)
        assert pupil.app.go.screen.shows_a_clock, "or no tick would come"
        pupil.send(Tick(0.5))
        assert pupil.reads(shown)
    win(pupil)
    assert pupil.reads("Time is up")
    assert not pupil.reads(ROUND_WON)
    start = name(pupil.path[0])
    pupil.press("Esc", "End", "Enter")
    pupil.see("1 of 64", f"({start})")


@languages
def test_blindfold_says_all_in_words_on_lines_that_stay(language):
    pupil = at("blindfold", 5, language)
    tour = list(map(name, by_hand.a_finish(pupil.squares, pupil.path)))
    says = {"en": "The horse is on {}. Visited: {}", "ru": "Конь стоит на {}. Пройдено {}"}
    places, changing = set(), set()
    for number, (here, onward) in enumerate(itertools.pairwise(tour), 1):
        before = pupil.lines
        pupil.enter(tour[0])
        places.add(pupil.find(says[language].format(here, number)))
        free = pupil.squares - set(pupil.path)
        for key, squares in (("?", around(point(here), free)), ("*", free)):
            pupil.press(key)
            assert pupil.reads(f": {' '.join(sorted(map(name, squares)))}.")
        pupil.press("=")
        assert pupil.reads(f": {' '.join(tour[:number])}.")
        changing |= {y for y, line in enumerate(pupil.lines) if line != before[y]}
        pupil.enter(onward)
    assert len(places) == 1
    assert changing == set(range(min(changing), min(changing) + 3))
    assert pupil.reads({"en": "with no peeking", "ru": "без подглядывания"})
    assert not pupil.braille


def test_blindfold_names_what_is_wrong_with_a_move_and_takes_the_mouse():
    pupil = at("blindfold")
    first, second, *_ = map(name, by_hand.a_finish(pupil.squares, pupil.path))
    for key in second:
        pupil.click(*pupil.find(f" {key}  "))
    pupil.click_on("Enter ")
    assert pupil.reads(f"The horse is on {second}")
    rows = set()
    for typed, reason in ((first, "already been on"), ("h8", "h8 is"), ("zz", "zz")):
        pupil.enter(typed)
        rows.add(pupil.find(reason)[1])
    for key, reply in (("Left", "does nothing"), ("Backspace", "taken back")):
        pupil.press(key)
        rows.add(pupil.find(reply)[1])
    assert (len(rows), len(pupil.path)) == (1, 1)


DAMAGE = [{"level": 9}, {"streak": None}, {"failed": [[0, "a1 a2", None]]}, {"failed": [[0, ""]]}]
DAMAGE += [{"round": [1, "z9", None]}, {"round": [1, "a1", "a9"]}, {"exercise": {"game": 1}}]


@pytest.mark.parametrize("damage", DAMAGE, ids=str)
def test_a_damaged_drill_goes_on_with_a_new_round(damage):
    memory = at("only_move", 1).app.session.memory
    memory.keep("drill:only_move", memory.recall("drill:only_move", dict) | damage)
    pupil = at("only_move")
    for _ in range(4):
        win(pupil)
        assert pupil.reads(ROUND_WON) or pupil.reads(LEVEL_PASSED)
        pupil.press("Enter")
