"""The built-in boards in F2, the one with no tour among them."""

import re

import horse
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from support.fake_terminal import fake, playing


def test_the_shaped_boards_keep_their_answers_and_have_an_ending():
    trainer = fake()
    trainer.press("p")
    trainer.click_on("School cross")
    for name, task in BUILT_IN_TASKS.items():
        trainer.see(task.title.en, "Move 0")
        trainer.press("-")
        if name == "riddle":
            trainer.see("Right: this board has no tour!", "Without b2")
            trainer.press("Esc")
        else:
            trainer.see("There is a tour here")
            for square in horse.solve(task.board, closed=task.goal.closed):
                assert not re.search("CLICK|[Bb]est|possible", trainer.text)
                trainer.enter(str(square))
        trainer.click_on("Next board")
    trainer.see("All 12 boards are solved!")
    trainer.press("Enter")
    trainer.see("all solved!")


def test_a_shaped_board_leaves_f2_and_f3_on_their_own():
    trainer = playing("a1 b3", "--size", "6")
    trainer.press("Esc", "p")
    trainer.click_on("School cross")
    trainer.enter(" ".join(map(str, horse.solve(BUILT_IN_TASKS["cross"].board))))
    trainer.press("Enter")
    trainer.see("Review of the tour", "School cross")
    trainer.press("Esc", "PgDn")
    trainer.see("Brick", "Move 0 of 12")
    trainer.press("F2")
    trainer.see("Move 2 of 36")
    trainer.press("F3")
    assert trainer.app.go.screen.task.board == horse.Board(6)
    fake().see("Board: 6x6")


def test_the_board_with_no_tour_does_not_give_itself_away():
    trainer = fake("--board", "riddle")
    trainer.press("F2")
    trainer.enter("a1 b3 d4 c2 a3 b1 d2 c4 b2 d1 c3 a4")
    trainer.see("Dead end!")
    assert "no tour" not in trainer.panel


def test_the_riddle_keeps_its_answer_until_asked():
    trainer = fake("--board", "riddle")
    trainer.press("F2", "%")
    trainer.see_in_panel("This board has no tour. Can you see why?")
    trainer.press("!")
    assert "Without b2, c2, b3 and c3" in trainer.text
    marks = re.findall(r" ([A-Z]) ", "\n".join(line[:42] for line in trainer.lines))
    assert "".join(marks) == "DBCF" + "CXXB" + "BXXC" + "ACBE"


def test_a_solved_puzzle_leads_to_the_next():
    trainer = playing("", "--board", "cross", "--speed", "9")
    assert ("School cross" in trainer.text, "Next board" in trainer.text) == (True, False)
    trainer.press("Tab", "Enter")
    trainer.click_on("Next board")
    trainer.see("Brick", "Move 0 of 12")
