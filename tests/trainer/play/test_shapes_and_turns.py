"""Roget's colouring and Euler's turn in F2, and what the review says of them."""

import random

import pytest

from horse.trainer.school.lessons import euler
from support import by_hand, reference
from support.fake_terminal import fake
from support.reference import name, point, points

STUCK = euler.LESSON.steps["pivots"].opening
SIGNS = "♦◊■□"


def path_of(trainer):
    return points(trainer.play.game.path)


def test_the_colouring_shows_the_horses_system_alone_and_each_has_its_own_sign(start):
    trainer, signs = start(), []
    trainer.press("F2", *"??")
    trainer.choose("Roget's shapes")
    trainer.see("[on]")
    trainer.press("Ctrl-O")
    for first in points("a1 a2 a3 a4"):
        trainer.enter(name(first))
        trainer.see("Move 1 of 64")
        trainer.wait(lambda: sum(map(trainer.text.count, SIGNS)) == 15, "the signs")
        own = {it for it in by_hand.CHESSBOARD if by_hand.system(it) == by_hand.system(first)}
        marks = [set(trainer.square_text(name(it))) & set(SIGNS) for it in own - {first}]
        signs += set.intersection(*marks)
        trainer.press("Delete")
        trainer.see("Move 0 of 64")
    assert sorted(signs) == sorted(SIGNS)


def test_with_the_colouring_on_the_coach_keeps_to_the_method():
    trainer = fake()
    trainer.press("F2", "#", "Tab", *"e4", "Enter")
    trainer.settle()
    path = path_of(trainer)
    assert len(path) == 64
    assert all(path[n] in by_hand.by_rogets_rules(path[:n]) for n in range(1, 64))


def test_a_coloured_tour_is_not_unaided_and_the_challenge_takes_the_colours_off():
    trainer = fake()
    trainer.press("F2", *"???#")
    trainer.enter(" ".join(map(name, by_hand.a_finish(by_hand.CHESSBOARD, points("a1")))))
    trainer.press("Enter")
    trainer.settle()
    trainer.see("with shapes coloured")
    assert not trainer.app.session.memory.best_times(trainer.app.session.task)
    trainer.press("Enter")
    trainer.see("Move 1 of 64")
    assert not set(SIGNS) & set(trainer.text)


def test_the_colouring_is_refused_on_another_board():
    trainer = fake("--size", "6")
    trainer.press("F2", "#")
    trainer.see("need a knight on the plain 8x8 board")


@pytest.mark.parametrize("key", '@"')
def test_a_turn_rescues_a_stuck_game_and_the_review_counts_it(key):
    trainer, stuck = fake("--size", "5"), points(STUCK)
    trainer.press("F2")
    trainer.enter(STUCK)
    trainer.press(key)
    trainer.enter("d4")
    assert path_of(trainer) == stuck[:15] + stuck[:14:-1]
    trainer.close()
    trainer = fake("--size", "5")
    trainer.press("F2")
    trainer.enter("e1")
    reference.assert_tour(path_of(trainer), reference.squares_of(5, 5))
    trainer.press("Enter")
    trainer.settle()
    assert "Euler's turns 1 " in " ".join(trainer.text.split())


def test_a_turn_needs_a_pivot_and_can_be_called_off():
    trainer = fake()
    trainer.press("F2", *"a1", "Enter", "@")
    trainer.see("No turn can be made here")
    trainer.enter("b3 d4 c2")
    trainer.choose("Euler's turn")
    for square, reason in (("d4", "The horse came from d4"), ("b3", "b3 is not one")):
        trainer.enter(square)
        trainer.see(reason)
    assert "Esc Menu" not in trainer.text
    trainer.press("Esc")
    trainer.enter("e1")
    assert path_of(trainer)[-2:] == [point("c2"), point("e1")]


def test_backspace_takes_back_turns_and_moves_in_their_order_even_after_a_restart():
    rng, trainer, paths = random.Random(14), fake("--size", "6"), []
    trainer.press("F2", *"c3", "Enter")
    while len(path := path_of(trainer)) < 30:
        paths.append(path)
        pivots = reference.around(path[-1], path[:-2])
        moves = reference.around(path[-1], reference.squares_of(6, 6) - set(path))
        is_a_turn = not moves or (pivots and rng.random() < 0.4)
        trainer.press(*"@" * bool(is_a_turn))
        trainer.enter(name(rng.choice(pivots if is_a_turn else moves)))
    assert len(paths) > 35
    trainer.close()
    trainer = fake()
    trainer.press("F2")
    for path in reversed(paths):
        trainer.press("Backspace")
        assert path_of(trainer) == path


def test_a_turn_is_forgotten_once_the_game_has_gone_another_way():
    trainer = fake()
    trainer.press("F2")
    trainer.enter("a1 b3 d4 c2")
    trainer.press("@")
    trainer.enter("a1")
    trainer.click_square("a1")
    trainer.enter("b3 d4 c2")
    trainer.press("Backspace")
    assert path_of(trainer) == points("a1 b3 d4")
