"""Mistakes are noted wherever they are made, come back when due, and fade once they are mended."""

import re

import pytest

import horse
from horse.library.model.symmetry import MOTIONS
from horse.library.model.task import Task
from horse.trainer.weak_spots.counts import counts_lately
from horse.trainer.weak_spots.mistakes import due_mistakes, keep_mistake, moved
from horse.trainer.weak_spots.traps import TRAP_WORDS, Trap
from support import by_hand, reference
from support.daily_player import DailyPlayer, set_the_clock
from support.fake_terminal import fake, playing
from support.pupil import Pupil
from support.reference import around, name, points

# On 6x6 only the corner a6 wins now, and d5 strands it.
BY_A_CORNER = "e6 f4 e2 c1 a2 b4"
NO_BEST_MOVE = ["?"] * 3


@pytest.fixture(autouse=True)
def _on_the_first_day(monkeypatch):
    set_the_clock(monkeypatch, 0)


def stored(trainer):
    memory = trainer.app.session.memory
    return [(trap, it) for trap in Trap for it in due_mistakes(memory, trap)]


def eight_ways(path, side):
    """Every way to lay the path down, by the reference's own turn."""
    ways = [path, [(rank, file) for file, rank in path]]
    for _ in range(3):
        ways += [[reference.turned(it, side, side, "quarter") for it in way] for way in ways[-2:]]
    return ways


def with_one_mistake():
    playing(f"{BY_A_CORNER} d5", "--size", "6").close()
    return DailyPlayer()


def meets_it(player):
    """Play the day's round rightly, and say whether the mistake was in it."""
    return any(is_old for _, is_old in player.play_the_quiz("mistakes"))


def test_a_lost_tour_comes_back_laid_down_another_way_with_one_right_answer():
    player = with_one_mistake()
    player.open("mistakes")
    player.see_in_panel("You went wrong here before.")
    assert points(player.quiz.question.position.opening) in eight_ways(points(BY_A_CORNER), 6)[1:]
    player.answer()
    player.see_in_panel("Right! It is due again in 2 days.")


def test_a_mistake_is_one_however_it_lies_and_on_any_board():
    memory = fake().app.session.memory
    board = horse.Board(7, 5, "a1 b1 g3")
    position = Task.given(board, after="c2 e3 g4", end="d5")
    for motion in MOTIONS:
        image = moved(position, motion)
        reference.assert_path(points(image.opening), set(points(image.board)))
        assert (len(image.board), image.goal.end in image.board) == (32, True)
        keep_mistake(memory, image, Trap.CUT)
    [kept] = due_mistakes(memory, Trap.CUT)
    assert kept in [moved(position, motion) for motion in MOTIONS]


def test_of_several_winning_moves_only_one_is_offered():
    squares = reference.squares_of(6, 6)
    path = points(
        "a2 c1 e2 f4 e6 c5 a6 b4 c6 a5 b3 a1 c2 e1 d3 f2 d1 b2 a4 c3 b1 a3 b5 d4 f5 d6 "
        "e4 f6 d5 b6 c4"
    )
    losing = set(around(path[-1], squares - set(path))) - set(by_hand.winning_moves(squares, path))
    playing(" ".join(map(name, [*path, min(losing)])), "--afresh", "--size", "6").close()
    player = DailyPlayer()
    player.open("mistakes")
    position = player.quiz.question.position
    winning = by_hand.winning_moves(squares, points(position.opening))
    [unmarked, *_] = [name(it) for it in winning if player.role_of(name(it)) != "GO"]
    player.enter(unmarked)
    player.see("Choose among the green", "Score 0")
    assert player.answer()


@pytest.mark.dependency
def test_right_answers_put_it_off_for_longer_and_longer(monkeypatch):
    days = []
    with_one_mistake()
    for day in range(16):
        set_the_clock(monkeypatch, day)
        days += [day] * bool(stored(player := DailyPlayer()) and meets_it(player))
    assert days == [0, 2, 13]


@pytest.mark.dependency
def test_a_wrong_answer_brings_it_back_tomorrow_and_not_today(monkeypatch):
    player = with_one_mistake()
    player.open("mistakes")
    player.answer(is_wrong=True)
    player.see_in_panel("It is due again tomorrow.")
    assert stored(player) == []
    set_the_clock(monkeypatch, 1)
    assert len(stored(player)) == 1


def test_yesterdays_miss_comes_first_and_then_the_days_mistakes_from_the_easiest(monkeypatch):
    player = DailyPlayer()
    player.open("sprint")
    missed = []
    for _ in range(3):
        missed.append(player.quiz.question.position)
        player.answer(is_wrong=True)
        player.press("Enter")
    player.press("Esc")
    player.open("mistakes")
    for position, is_wrong in zip(missed, (False, True, False), strict=True):
        assert (
            points(player.quiz.question.position.opening)
            in eight_ways(points(position.opening), 6)[1:]
        )
        player.answer(is_wrong=is_wrong)
        player.press("Enter")
    set_the_clock(monkeypatch, 5)
    assert points(stored(player)[0][1].opening) in eight_ways(points(missed[1].opening), 6)


def test_a_mistake_that_a_wrong_clock_put_off_is_due_again(monkeypatch):
    set_the_clock(monkeypatch, 9000)
    assert meets_it(with_one_mistake())
    set_the_clock(monkeypatch, 1)
    assert meets_it(DailyPlayer())
    set_the_clock(monkeypatch, 2)
    assert not meets_it(DailyPlayer())


@pytest.mark.dependency
@pytest.mark.parametrize(
    "damage",
    [
        "card = 'x'",
        "card = '{}'",
        """card = '{"card_id": 0, "state": 2, "step": null, "stability": null, "difficulty": 1,
        "due": "2027-01-01", "last_review": null}'""",
        "position = '[]'",
        "position = replace(position, ' ', ' a1 ')",
        """position = '[{"height":4,"width":4},"a1"]'""",
        "trap = 'x'",
    ],
    ids=range(7),
)
def test_a_stored_mistake_that_makes_no_sense_is_passed_over(damage):
    player = with_one_mistake()
    player.memory.store.write(f"UPDATE mistakes SET {damage}")
    assert meets_it(player) == damage.startswith("card")
    player.see("score 6")


def test_a_trap_avoided_counts_only_if_the_coach_did_not_point_the_way():
    for keys, met in (([], False), (NO_BEST_MOVE, True)):
        trainer = fake("--afresh", "--size", "6")
        trainer.press("F2", *keys)
        trainer.enter(f"{BY_A_CORNER} a6")
        counts = counts_lately(trainer.app.session.memory)
        assert (counts[Trap.STRANDED].met > 0, counts[Trap.STRANDED].missed) == (met, 0)
        assert stored(trainer) == []


def test_moves_in_a_game_that_is_lost_already_are_no_mistakes():
    trainer = playing(f"{BY_A_CORNER} d5 f6 e4 f2", "--size", "6")
    assert [(trap, len(it.opening)) for trap, it in stored(trainer)] == [(Trap.STRANDED, 6)]


def test_a_failed_round_is_noted_once_and_a_lesson_not_at_all():
    pupil = Pupil()
    pupil.press("2", "PgDn")
    pupil.enter("d5")
    assert pupil.reads("d5 loses the tour")
    assert stored(pupil) == []
    pupil.press("Esc")
    pupil.open_drill("only_move")
    [winning] = by_hand.winning_moves(pupil.squares, pupil.path)
    losing = set(around(pupil.path[-1], pupil.squares - set(pupil.path))) - {winning}
    pupil.enter(" ".join(map(name, [*losing, winning])))
    counts = counts_lately(pupil.app.session.memory).values()
    assert (len(stored(pupil)), sum(it.met for it in counts)) == (1, 1)


@pytest.mark.parametrize("trap", Trap)
def test_a_month_of_missing_one_trap_brings_it_back_until_it_is_mended(trap, monkeypatch):
    """The player falls into the trap whenever they can, until day 15."""
    aimed_at_it = {}
    for day in sorted(set(range(30)) - {3, 8, 9, 18, 24}):
        set_the_clock(monkeypatch, day)
        player, blind_to = DailyPlayer(), trap if day < 15 else None
        if day % 2 == 0:
            player.play_the_quiz("sprint", blind_to, questions=15)
        asked = player.play_the_quiz("mistakes", blind_to)
        aimed_at_it[day] = sum(trap in question.traps for question, _ in asked)
        assert not any(is_old and trap not in question.traps for question, is_old in asked)
        if day in (14, 29):
            player.open("spots")
            [line] = [it for it in player.lines if it.strip().startswith(TRAP_WORDS[trap].name.en)]
            missed, met = map(int, re.search(r"(\d+) of (\d+)", line).groups())
            assert (missed, "improving" in line) == ((met, False) if day == 14 else (0, True))
            assert ("Your weakest spot" in player.text) == (day == 14)
            assert "██" in player.text
        player.close()
    while_missed = [count for day, count in aimed_at_it.items() if 4 <= day < 15]
    once_mended = [count for day, count in aimed_at_it.items() if day >= 23]
    assert min(while_missed) >= 4
    assert sum(once_mended) / len(once_mended) <= 0.7 * sum(while_missed) / len(while_missed)
