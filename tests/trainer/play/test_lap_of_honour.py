"""The horse's gallop through a tour that has just been won."""

import pytest

import horse
from horse.trainer.shell.events import Tick
from support.fake_terminal import fake, playing

TOUR = [str(square) for square in horse.solve(horse.Board(), "a1")]


def winner(*keys):
    trainer = fake()
    trainer.press("F2", *keys)
    trainer.enter(" ".join(TOUR))
    return trainer


def squares_run(trainer):
    return [square for square in TOUR if trainer.role_of(square) != "FREE"]


@pytest.mark.parametrize("view", ["", "*"])
def test_the_horse_runs_the_whole_tour_again_in_three_seconds(view):
    trainer, lengths = winner(*view), []
    for _ in range(12):
        assert ("Tour complete!" in trainer.text, trainer.app.busy) == (True, True)
        lengths.append(len(run := squares_run(trainer)))
        assert run == TOUR[: len(run)]
        trainer.send(Tick(0.25))
    assert (lengths[0], sorted(set(lengths))) == (1, lengths)
    assert (squares_run(trainer), trainer.app.busy) == (TOUR, False)


def test_the_win_is_stored_and_the_keys_work_while_the_lap_runs():
    trainer = winner(*"??")
    assert list(map(str, trainer.app.session.memory.best_times(trainer.play.game.task))) == ["a1"]
    trainer.press("F5")
    assert len(trainer.app.session.last_path.squares) == 64
    trainer.press("Esc", "Enter")
    assert "Review of the tour" in trainer.text


def test_taking_the_last_move_back_ends_the_lap():
    trainer = winner("*", *"??")
    trainer.press("Backspace")
    assert squares_run(trainer) == TOUR[:-1]


def test_there_is_no_lap_for_an_old_win_or_for_autos():
    winner("*").close()
    trainer = playing("")
    assert squares_run(trainer) == TOUR
    trainer.press("Delete", "Tab", *"a1", "Enter", "End")
    trainer.see("Tour complete!")
    assert squares_run(trainer) == TOUR


def test_only_an_unaided_win_is_called_the_players_best():
    trainer = winner("*", *"??")
    trainer.see_in_panel(", your best Starts unaided 1 of 64")
    trainer.press("Delete", "a", "1", "Enter", "/")
    trainer.enter(" ".join(TOUR[1:]))
    assert ("Tour complete!" in trainer.text, "your best" in trainer.text) == (True, False)
