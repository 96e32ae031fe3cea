"""Pencil marks, links and trials."""

import contextlib
import random

import pytest

import horse
from horse.library.errors import InputError
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.sheet import read_step
from support.fake_terminal import FakeTerminal

# 1=a4 6=b8 11=g8 13=h5 23=e2 29=d3 30=c1 33=c2 and more. Its solution begins a4 b6 a8 c7.
PUZZLE = horse.puzzle(level="expert", seed=7)
CLUES = " ".join(f"{number}={square}" for number, square in PUZZLE.clues.items())


def solver(*options, **settings):
    trainer = FakeTerminal("--clues", CLUES, *options, **settings)
    trainer.app.session.settings.lines = False  # so that a square holds nothing but its text
    return trainer


def sheet(trainer):
    return trainer.app.go.screen._play.game.sheet


def test_the_tools_are_worked_by_the_mouse_alone(start):
    trainer = start("--clues", CLUES)
    trainer.click_on("Pencil")
    trainer.see("where 2 may")
    for name in ("b6", "c5", "c3", "c3"):
        trainer.click_square(name)
    trainer.click_on(" > ")
    trainer.see("where 3 may")
    trainer.click_square("e7")
    trainer.see_squares(b6="2?", c5="2?", c3="", e7="3?")
    trainer.click_on("Link")
    for name in ("h1", "g3"):
        trainer.click_square(name)
    trainer.wait(lambda: "-h1" in trainer.square_text("g3"), "the link")
    trainer.click_on("Trial")
    trainer.click_square("c5")
    trainer.see_in_panel("Trial: if 2 were on c5")
    trainer.click_on("Throw it away")
    trainer.see("It supposed 2 on c5.", "From 1, place 2.")
    trainer.click_square("e7")  # beyond the pen's reach, so its mark is inked
    trainer.see_in_panel("From 3, place 4.")


def test_notes_are_typed_undone_redone_and_remembered():
    trainer, sheets = solver(), []
    for word in ["31?a2", "31?b3", "35?b3", "a1-b3", "a1c2", "(", "31b3", ")", "32a1"]:
        sheets.append(sheet(trainer))
        trainer.press(word) if len(word) == 1 else trainer.enter(word)
    assert len(set(map(repr, sheets))) == len(sheets)
    trainer.press(*["Backspace"] * 2)
    trainer.close()
    trainer = solver()
    trainer.see("Keep it", "if 31 were on b3")
    for earlier in sheets[:-2][::-1]:
        trainer.press("Backspace")
        assert sheet(trainer) == earlier
    trainer.press(*"+" * 5)
    trainer.see_squares(a2="31?", b3="31,35 -a1", a1="b3,c2", c2="33 -a1")


def test_a_number_rubs_out_the_notes_that_it_settles():
    trainer = solver()
    trainer.enter("31?a2 31?b3 35?b3 32?a1 32?b4 a1-b3 a1-c2 31a2 34a1")
    assert set(map(str, sheet(trainer).marks)) == {"35?b3", "32?b4"}
    assert set(map(str, sheet(trainer).links)) == {"a1-b3"}


def test_del_clears_a_number_first_and_then_the_squares_links():
    trainer = solver()
    trainer.enter("a8-b6 a8-c7 3a8")
    trainer.press("Delete")
    assert (3 in sheet(trainer).placed, len(sheet(trainer).links)) == (False, 2)
    trainer.press("Delete", "Delete")
    trainer.see("nothing to erase")
    assert not sheet(trainer).links


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("2?a4", "a4 holds a number already"),
        ("6?a1", "6 is on b8 already"),
        ("65?a1", "65"),
        ("0?a1", "0"),
        ("2?z9", "z9 is off"),
        ("a1-b2", "No knight's move joins a1 and b2"),
        ("z1-z2", "z1 is off"),
        ("c1-d3", "Both squares hold numbers"),
        ("c2-a3", "Both squares hold numbers"),
        ("d5-b6 d5-c7 d5-e7", "d5 has both its moves"),
        ("f7-d8", "f7 has both its moves"),
        ("a4-b6 a4-c5", "a4 has both its moves"),
    ],
)
def test_a_note_that_can_not_be_is_refused_with_its_cause(typed, refusal):
    trainer = solver()
    trainer.enter(typed)
    assert refusal in trainer.app.session.notice.en
    assert len(trainer.app.go.screen._play.game.history.steps) == len(typed.split()) - 1


def test_a_trial_is_thrown_away_whole_or_kept_whole():
    trainer = solver()
    trainer.enter("12f6 2?b6 2?c5")
    before = sheet(trainer)
    for key, is_kept in (("Home", False), (")", True)):
        trainer.press(key)
        trainer.see("No trial is under way")
        trainer.press("(", "(")
        trainer.see("A trial is under way")
        trainer.enter("2b6 a8 c7 h1-g3 7?c6 44g5")
        assert [trainer.role_of(it) for it in ("b6", "a8", "f6")] == ["ABOUT", "ABOUT", "FREE"]
        written = sheet(trainer)
        trainer.press(key)
        assert sheet(trainer) == (written._replace(before_trial=None) if is_kept else before)


def test_a_check_does_not_vouch_for_the_notes():
    trainer = solver()
    trainer.enter("a4-c5")
    trainer.press("!")
    trainer.see_in_panel("Your numbers are right. Marks and links are not checked.")


def test_notes_and_trials_are_no_help_and_a_trial_can_win():
    trainer = solver()
    trainer.enter("2?c5 a8-b6")
    trainer.press("(")
    trainer.enter(
        " ".join(f"{n}{it}" for n, it in enumerate(PUZZLE.solution, 1) if n not in PUZZLE.clues)
    )
    trainer.see("Solved!", "All your own work!")
    assert "Pencil" not in trainer.text


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("side", "size"), [(8, (80, 24)), (11, (80, 24)), (8, (160, 50))], ids=str)
def test_a_crowded_square_fits_and_the_panel_lists_its_marks(language, side, size):
    options = "--size", str(side), "--clues", "1=a1", "--lang", language
    trainer = FakeTerminal(*options, size=size, every_frame=True)
    trainer.press("(", "*")
    last = side * side
    trainer.enter("d4-f5 d4-b3 " + " ".join(f"{n}d4" for n in range(last, last - 24, -2)))
    trainer.see_in_panel(f"d4 {last - 22} {last - 20}")
    assert "..." not in trainer.panel


def test_any_steps_that_the_rules_allow_are_stored_and_read_back():
    lot, task = random.Random(1), Task.given(horse.Board(5), clues="1=a1 13=c3")
    game, names = ClueGame(task, None), list(map(str, task.board))
    while len(game.history.steps) < 400:
        number, one, other = lot.randrange(26), lot.choice(names), lot.choice(names)
        words = [f"{number}={one}", f"{number}?{one}", f"{one}-{other}"] * 5 + [
            "try",
            "keep",
            "drop",
        ]
        with contextlib.suppress(InputError):
            game.take(read_step(lot.choice(words)))
        marks, placed = game.sheet.marks, game.placed
        assert not any(it.number in placed or it.square in placed.values() for it in marks)
    assert ClueGame.from_json(game.as_json()).history._positions == game.history._positions
