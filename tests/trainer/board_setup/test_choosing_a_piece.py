"""F7 chooses the piece for F2, F3 and F4. What is the knight's alone steps aside."""

import pytest

import horse
from support.fake_terminal import FakeTerminal

THE_KNIGHT = ("♞", "knight", "the horse is", "The horse", "конь", "Конь", "коня")


def test_the_king_is_chosen_played_with_the_coach_and_remembered(start):
    trainer = start("--size", "4")
    trainer.press("F7", "*")
    trainer.see("4x4 for the king", "It has a tour.")
    trainer.see_squares(a2="*", b1="*", b2="*", b3="")
    trainer.press("Enter", "F2")
    trainer.enter("a2 b2 b4")
    trainer.see("b4 is not a king's move from b2.")
    trainer.enter("b1 c2")
    trainer.see("Move 3 (b1) lost", "Move 4 of 16")
    trainer.close()

    trainer = start()
    trainer.see("4x4 for the king")
    trainer.press("F2")
    trainer.see("Move 4 of 16")


def test_each_piece_has_its_own_games_and_a_piece_from_the_command_line_stays_in_reach(closing):
    trainer = closing(FakeTerminal("--no-splash", "--size", "5", "--piece", "2,1 1,0"))
    trainer.press("F2")
    trainer.enter("a1 a2 a3")
    trainer.press("F7", "*", "Enter")
    trainer.see("Move 0 of 25")
    trainer.press("F7")
    assert trainer.app.session.task.board == horse.Board(5)
    trainer.press("*", "*", "*")
    trainer.see("No tour. The camel can't")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("piece", ["zebra", "3,0 2,2", "2,1 3,1"])
def test_no_screen_of_another_piece_speaks_of_the_knight(closing, piece, language):
    trainer = closing(
        FakeTerminal("--no-splash", "--size", "10", "--piece", piece, "--lang", language)
    )
    steps = ["F7", "F2", "a", "1", "Enter", "Enter", "Tab", "Enter", "End", "F5", "F3", "Enter"]
    for key in [*steps, " ", "Right", "Right", "End", "F4", "F6"]:
        trainer.press(key)
        trainer.wait(lambda: not trainer.app.go.screen.thinking, "the end of the thinking")
        body = "\n".join(trainer.lines[2:-1])
        assert not any(word in body for word in THE_KNIGHT), body


def test_what_is_the_knights_alone_says_so(closing):
    trainer = closing(FakeTerminal("--no-splash", "--piece", "king"))
    trainer.press("F2", "#")
    trainer.see("need a knight")
    trainer.press("F3")
    trainer.see_no("New here?")
    trainer.press("#")
    trainer.see("knows only the knight")


def test_another_pieces_mistakes_stay_out_of_the_daily_practice(closing):
    trainer = closing(FakeTerminal("--no-splash", "--size", "4", "--piece", "wazir"))
    trainer.press("F2")
    trainer.enter("b1 b2 a2 a3")
    trainer.see("Move 3 (a2) lost")
    assert trainer.app.session.memory.store.read("SELECT * FROM mistakes") == []
    assert trainer.app.session.memory.store.read("SELECT * FROM traps") == []


def test_a_saved_game_and_a_puzzle_open_with_their_piece(closing, command):
    horse.Tour(horse.Board(6, piece="king"), "a1 b2 b3").save("game.track")
    trainer = closing(FakeTerminal("--open", "game.track"))
    trainer.see("Move 3 of 36", "for the king")
    trainer.close()
    command("puzzle", "--size", "5", "--piece", "king", "-o", "hidato.txt")
    closing(FakeTerminal("--open", "hidato.txt")).see_in_panel("each is a king's move")
