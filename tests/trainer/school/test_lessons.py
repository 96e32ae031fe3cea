"""Each lesson is played to its end, and what it says is checked against the reference."""

import itertools

import pytest

from horse.library.errors import InputError
from horse.trainer.school.demands import KeepTheTour, PointOut
from horse.trainer.school.lessons import LESSONS, by_heart
from support import by_hand, reference
from support.pupil import Pupil
from support.reference import around, colour, name, point, points

NAMES = [lesson.name for lesson in LESSONS]
STEPS = {f"{lesson.name} {name}": step for lesson in LESSONS for name, step in lesson.steps.items()}


def at(key, language="en"):
    lesson, step = key.split()
    number = NAMES.index(lesson)
    pupil = Pupil(language)
    pupil.press(str(number + 1), *["PgDn"] * list(LESSONS[number].steps).index(step))
    return pupil


def position(key):
    """The board's squares, the path, and the free squares."""
    squares, path = set(points(STEPS[key].task.board)), points(STEPS[key].opening)
    return squares, path, squares - set(path)


def wrong_answers(exercise):
    """Those that the coach objects to, and those that are no answer at all."""
    demand, work, objected, refused = exercise.demand, exercise.work, [], []
    exercise.play.advice.think(float("inf"))
    for square in exercise.play.game.board:
        try:
            demand.check(work, square)
        except InputError:
            refused.append(str(square))
        else:
            objected += [str(square)] * bool(demand.objection(work, square))
    return objected, refused


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("lesson", LESSONS, ids=NAMES)
def test_a_lesson_is_played_to_its_end_with_wrong_answers_on_the_way(lesson, language):
    pupil, reasons = at(f"{lesson.name} {next(iter(lesson.steps))}", language), set()
    steps = list(lesson.steps.values())
    for step in steps:
        exercise = pupil.exercise
        assert exercise.problem is step
        for turn in pupil.turns():
            objected, refused = wrong_answers(exercise) if turn < 5 else ([], [])
            for wrong in objected[:3] + refused[:1]:
                before = pupil.path, list(exercise.work.found)
                pupil.enter(wrong)
                assert (pupil.path, exercise.work.found) == before
                assert all(map(pupil.reads, [step.says, step.asks, exercise.remark.text]))
                reasons |= {exercise.remark.text.en} if wrong in objected else set()
            pupil.follow_a_hint()
        assert pupil.reads(step.says)
        assert pupil.reads(step.concludes)
        if exercise.play.game.won:
            reference.assert_tour(pupil.path, pupil.squares)
        assert pupil.reads({"en": "Lesson passed", "ru": "Урок пройден"}) == (step is steps[-1])
        pupil.press("Enter")
    assert len(reasons) >= 2
    pupil.see({"en": "1 of 8", "ru": "1 из 8"}[language])
    line = pupil.lines[pupil.find(f"{lesson.title[language]} ")[1]]
    assert line.split()[-1] == {"en": "done", "ru": "сдан"}[language]


def test_a_lesson_is_played_by_the_mouse_alone():
    pupil = Pupil()
    pupil.click_on("Esc Menu")
    pupil.click_on("School")
    pupil.click_on("4 Backtracking")
    for _ in LESSONS[3].steps:
        for _ in pupil.turns():
            pupil.follow_a_hint(by_mouse=True)
        pupil.click_on("Enter Next")
    pupil.see("1 of 8")


def test_a_first_start_points_to_the_school_until_a_lesson_is_begun(start):
    trainer = start()
    trainer.see("new? start here")
    trainer.press("s", "Enter")
    trainer.see("Step 1 of 5", "0 of 8")
    trainer.enter("b2")
    trainer.see("b2 is 1 across")
    trainer.enter("a2 a4 b1 b5 d1 d5 e2")
    trainer.press("Up", "Up", "Enter")
    trainer.see("Eight is the most")
    trainer.press("Esc")
    trainer.see("1/5")
    trainer.press("Esc")
    trainer.see("Take your pick")
    trainer.see("lesson 1 of 8")
    assert "start here" not in trainer.text


@pytest.mark.parametrize(
    "key",
    [
        "move eight_jumps",
        "backtracking going_back",
        "roget on_stage",
        "euler turn_anyway",
        "by_heart from_any_square",
    ],
)
def test_a_step_is_resumed_where_it_was_left(key):
    pupil = at(key)
    for _ in range(2 if key == "euler turn_anyway" else 7 + 2 * key.startswith("back")):
        pupil.follow_a_hint()
    pupil.press("/")
    pupil.close()
    again = Pupil()
    again.press(str(NAMES.index(key.split()[0]) + 1), "/")
    assert again.path == pupil.path
    assert again.said == pupil.said


@pytest.mark.parametrize("key", [key for key in STEPS if key != "backtracking watch"])
def test_del_clears_a_step_and_keeps_its_start(key):
    pupil = at(key)
    untouched, path = pupil.lines, pupil.path
    for _ in itertools.islice(pupil.turns(), 3):
        pupil.follow_a_hint()
    assert pupil.lines != untouched
    pupil.press("Delete")
    assert (pupil.path, pupil.lines) == (path, untouched)


def test_a_cleared_step_is_resumed_on_the_start_that_was_drawn_for_it():
    pupil = at("roget on_stage")
    start = pupil.path
    pupil.follow_a_hint()
    pupil.choose("Clear your moves")
    pupil.close()
    again = Pupil()
    again.press("5")
    assert again.reads("Step 6 of 6")
    assert again.path == start


def test_del_takes_no_pass_away():
    pupil = at("warnsdorff rule_fails")
    pupil.follow_a_hint()
    pupil.press("Delete")
    assert pupil.reads("Find the move that wins.")
    pupil.press("Esc")
    pupil.see("1/4")


def test_enter_picks_no_square_while_the_cursor_is_hidden():
    pupil = at("corners two_ways")
    pupil.press("Enter")
    pupil.see("0 of 4", "go to it with the arrows")
    pupil.press("Up", "Down", "Enter")
    pupil.see("1 of 4")


def test_only_the_system_that_the_horse_is_in_is_marked():
    pupil, systems = at("roget four_systems"), set()
    for _ in range(20):
        horse, free = pupil.path[-1], pupil.squares - set(pupil.path)
        shape = {(file % 4, rank % 4) for file, rank in by_hand.shape(horse)}
        system = {(file, rank) for file, rank in free if (file % 4, rank % 4) in shape}
        signs = {it: set(pupil.square_text(name(it))) & set("♦◊■□") for it in free}
        assert {it for it in free if signs[it]} == system
        systems.update(*signs.values())
        pupil.follow_a_hint()
    assert len(systems) == 2
    free -= set(pupil.path)
    assert {it for it in free if pupil.role_of(name(it)) != "FREE"} == system & free


def test_a_lesson_ends_on_the_step_that_was_skipped():
    pupil = at("warnsdorff rule_fails")
    pupil.follow_a_hint()
    assert not pupil.reads("Lesson passed")
    pupil.press("Enter")
    assert pupil.reads("Step 1 of 4")


@pytest.mark.parametrize(
    "damage",
    [
        {"step": 99},
        {"step": "1"},
        {"passed": None},
        {"exercise": [1]},
        {"exercise": {"opening": ""}},
    ],
    ids=str,
)
def test_a_damaged_or_outdated_step_is_begun_again(damage):
    pupil = at("corners take_the_corner")
    memory = pupil.app.session.memory
    memory.keep("steps:corners", memory.recall("steps:corners", dict) | damage)
    pupil.press("Esc", "Esc", "s", "2")
    assert pupil.reads("Step 1 of 6")


@pytest.mark.parametrize("asks_for_help", [False, True])
def test_the_last_step_of_the_method_goes_on_the_map_only_if_unaided(asks_for_help):
    pupil = at("roget on_stage")
    tour = by_hand.every_outcome(pupil.path[0], lambda it: filter(by_hand.has_a_jump_onward, it))[0]
    pupil.press(*"/" * asks_for_help)
    pupil.enter(" ".join(map(name, tour[1:])))
    assert pupil.reads("It works from all 64")
    pupil.press("Esc", "End")
    pupil.see(f"{1 - asks_for_help} of 64")


@pytest.mark.parametrize("key", ["backtracking going_back", "backtracking no_crosses"])
def test_the_pupil_is_held_to_the_search_that_a_textbook_program_makes(key):
    pupil = at(key)
    stepped = pupil.path
    for _ in pupil.turns():
        length = len(pupil.path)
        pupil.follow_a_hint()
        stepped += pupil.path[length:]
    order = reference.TEXTBOOK_ORDER
    assert stepped == reference.student_search(pupil.squares, stepped[0], order, False)
    assert len(stepped) > len(pupil.squares)


def test_going_back_too_soon_is_a_wrong_answer():
    pupil = at("backtracking no_crosses")
    pupil.follow_a_hint()
    pupil.press("Backspace")
    assert pupil.reads("has not been tried from here")
    assert len(pupil.path) == 2


def ways(square, key):
    _, path, free = position(key)
    return around(square, free | set(path[-1:]))


def lonely(key):
    return {square for square in position(key)[2] if len(ways(square, key)) == 1}


def four_jumps_away(key):
    squares, path, _ = position(key)
    paths = [path]
    for _ in range(4):
        paths = [[*it, to] for it in paths for to in around(it[-1], squares - set(it))]
    return {it[-1] for it in paths}


def starts_with_no_tour(key):
    return {it for it in position(key)[0] if not reference.has_open_tour(5, 5, it)}


TRUE_ANSWERS = {
    "move eight_jumps": lambda key: ways(point("c3"), key),
    "move four_jumps": four_jumps_away,
    "move rarer_colour": starts_with_no_tour,
    "corners two_ways": lambda key: [it for it in position(key)[0] if len(ways(it, key)) == 2],
    "corners lonely_square": lonely,
    "warnsdorff onward_moves": lambda key: around(point("d4"), position(key)[2]),
    "roget find_the_shape": lambda key: by_hand.shape(point("f1")) & position(key)[2],
    "euler pivots": lambda key: around(position(key)[1][-1], position(key)[1][:-2]),
}


@pytest.mark.parametrize("key", [key for key in STEPS if isinstance(STEPS[key].demand, PointOut)])
def test_a_question_has_the_true_answers(key):
    demand = STEPS[key].demand
    choices = set(points(demand.among)) or position(key)[0]
    assert set(points(demand.answers)) == set(TRUE_ANSWERS[key](key)) & choices


ONLY_MOVES = {
    "corners take_the_corner": "a6",
    "corners second_lonely_square": "b5",
    "corners on_the_chessboard": "a6",
    "warnsdorff rule_fails": "b2",
}


@pytest.mark.parametrize("key", [key for key in STEPS if STEPS[key].demand == KeepTheTour(moves=1)])
def test_a_step_that_asks_for_the_only_move_has_just_one(key):
    squares, path, free = position(key)
    assert by_hand.winning_moves(squares, path) == points(ONLY_MOVES[key])
    assert len(around(path[-1], free)) > 1


def test_the_squares_that_the_lessons_name_are_as_they_say():
    squares, path, _ = position("corners take_the_corner")
    assert (colour(path[0]) + len(squares) - 1) % 2 != colour(point("a6"))
    assert ways(point("e1"), "corners lonely_square") == points("d3")
    assert len(ways(point("b5"), "corners second_lonely_square")) == 2
    assert lonely("corners on_the_chessboard") == {point("g7")}

    _, path, free = position("warnsdorff rule_fails")
    counts = sorted((len(around(it, free)), name(it)) for it in around(path[-1], free))
    assert counts[0][1] == "b6"
    assert counts[0][0] < counts[1][0]

    _, path, _ = position("roget way_round")
    ends = {name(way[-1]): by_hand.has_a_jump_onward(way) for way in by_hand.ways_round(path)}
    assert ends == {"b7": False, "c6": True}

    _, path, free = position("euler pivots")
    assert ([path[10], path[14]], free, len(path)) == (points("c3 d4"), {point("e1")}, 24)
    assert position("euler many_pivots")[2] == {*points("d5 f6")}
    assert position("euler turn_anyway")[2] == {point("f5")}
    assert len(position("euler whole_method")[2]) == 5
    _, path, _ = position("euler turn_anyway")
    ends = {path[path.index(pivot) + 1] for pivot in around(path[-1], path[:-2])}
    assert not around(point("f5"), ends)

    pupil = at("backtracking first_way")
    for _ in pupil.turns():
        pupil.follow_a_hint()
    free = pupil.squares - set(pupil.path)
    assert (len(free), around(pupil.path[-1], free)) == (4, [])


def test_the_loop_is_a_closed_tour_of_shapes_entered_and_gone_round_as_told():
    loop = points(by_heart.LOOP)
    reference.assert_tour(loop, set(by_hand.CHESSBOARD), closed=True)
    shapes = [loop[at : at + 4] for at in range(0, 32, 4)]
    assert all(set(it) == by_hand.shape(it[0]) for it in shapes)
    assert [it[0] for it in shapes] == points("d4 e1 g1 c1 c3 e3 f2 d2")
    assert [it[0][0] // 4 for it in shapes] == [0, 1, 1, 0] * 2
    areas = [
        sum(x * b - a * y for (x, y), (a, b) in itertools.pairwise([*it, it[0]])) for it in shapes
    ]
    assert [area > 0 for area in areas] == [True] * 7 + [False], "anticlockwise"
    assert loop[32::4] == points("e5 d8 b8 f8 f6 d6 c7 e7")
    assert loop[32:] == [(7 - file, 7 - rank) for file, rank in loop[:32]]


@pytest.mark.parametrize("way", [1, -1])
def test_the_loop_is_played_either_way_round(way):
    pupil, loop = at("by_heart from_any_square"), by_heart.LOOP.split()[::way]
    first = loop.index(name(pupil.path[0]))
    pupil.enter(" ".join(loop[first + 1 :] + loop[:first]))
    assert pupil.reads("A closed tour from any square")
