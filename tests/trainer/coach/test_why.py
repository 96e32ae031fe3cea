"""What each slide of "Why?" says is checked against the position, as a student would."""

import functools
import os
import random
import re
from collections import Counter
from itertools import pairwise

import pytest

import horse
from horse.library.formats import picture
from horse.library.model.task import Task
from horse.library.solving.exact import SlicedSolver
from horse.library.solving.reasons import Reason
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.coach.slides import slides_of
from horse.trainer.shell.events import PicturesWork
from support import reference
from support.fake_terminal import fake
from support.reference import around, colour, name, point, points, squares_of

POSITIONS = int(os.environ.get("WHY_POSITIONS", "2500"))
SIZES = [(3, 4), (3, 7), (3, 8), (3, 10), (4, 5), (4, 6), (5, 5), (5, 6), (6, 6), (7, 7), (8, 8)]
GAME = "d4 f5 e3 c2 b4 d3 c5 b3 d2"


def random_task(rng):
    width, height = rng.choice(SIZES)
    holes = rng.sample(sorted(squares_of(width, height)), rng.choice([0, 0, 1, 2, 4]))
    squares = squares_of(width, height, holes)
    path = reference.careless_game(rng, squares, care=0.8) if rng.random() < 0.8 else []
    end = rng.choice(sorted(squares - set(path))) if rng.random() < 0.25 else None
    closed = rng.random() < 0.3
    return Task.given(
        horse.Board(width, height, list(map(name, holes))),
        after=list(map(name, path)) or None,
        end=end and name(end),
        closed=closed,
        symmetric="half" if closed and not end and rng.random() < 0.3 else None,
    )


@functools.cache
def losses():
    """The shortest lost opening of each random game, since its reason is the least plain."""
    rng, found = random.Random(26), []
    for task in (random_task(rng) for _ in range(POSITIONS)):
        for length in range(len(task.opening) + 1):
            path = task.opening[:length]
            if isinstance(reason := SlicedSolver(task.after(path)).advance(60), Reason):
                found.append((task.after(()), Loss(path, reason)))
                break
    return found


def words_of(slide):
    return " ".join(text.en for text, _ in slide.paragraphs)


def named_in(pattern, words):
    found = re.search(pattern, words)
    return set(points(re.findall(r"\b[a-z]\d+", found[1]))) if found else set()


class Student:
    """Follows a chain from the slides' words alone, and believes nothing that they don't prove."""

    def __init__(self, task, path):
        self.squares, self.closed = set(points(task.board)), task.goal.closed
        self.path = points(path)
        self.joined = {square: set() for square in self.squares}
        self.ends = self.path[:1] + points([task.goal.end] if task.goal.end else [])
        for move in pairwise(self.path):
            self.join(*move)
        if self.closed:
            if len(self.ends) == 2:
                self.join(*self.ends)
            self.ends = []

    def join(self, one, other):
        self.joined[one].add(other)
        self.joined[other].add(one)

    def taken(self, square):
        return len(self.joined[square]) + self.ends.count(square)

    def run_from(self, square):
        run = [square]
        while onward := self.joined[run[-1]] - set(run):
            run.append(onward.pop())
        return run

    def is_too_early(self, square, other):
        run, others_run = self.run_from(square), self.run_from(other)
        is_whole = run[-1] == other or sorted(self.ends) == sorted([run[-1], others_run[-1]])
        return is_whole and len({*run, *others_run}) < len(self.squares)

    def against_an_end(self, square):
        """The words of each true objection to the tour's having an end there."""
        shades = sorted(map(colour, self.squares))
        commoner = shades[len(shades) // 2]
        free_shades = Counter([commoner, commoner] if len(shades) % 2 else [0, 1])
        free_shades.subtract(map(colour, self.ends))
        run = self.run_from(square)
        objections = {
            "both ends are taken": len(self.ends) == 2,
            "wrong colour": free_shades[colour(square)] < 1,
            "leave squares out": run[-1] in self.ends and len(run) < len(self.squares),
        }
        return {words for words, holds in objections.items() if holds}

    def ways_left(self, square, words):
        """The neighbours that it may still be joined to, once those said to be shut are checked."""
        full = named_in(r"can't use (.*?):", words)
        too_early = named_in(r"A move to (.*?) would", words)
        untaken = set(around(square, self.squares)) - self.joined[square]
        assert full | too_early <= untaken
        assert all(self.taken(it) == 2 for it in full)
        assert all(self.is_too_early(square, it) for it in too_early)
        plainly_full = {it for it in self.path[:-1] if not self.closed or it != self.path[0]}
        return untaken - full - too_early - plainly_full

    def may_end_on(self, square, words):
        said = set(re.findall("both ends are taken|wrong colour|leave squares out", words))
        assert said <= self.against_an_end(square)
        return not (said or self.closed or square in self.ends)

    def follow(self, words):
        square = point(re.search(r"\b[a-z]\d+", words)[0])
        ways, may_end = self.ways_left(square, words), self.may_end_on(square, words)
        count = self.taken(square) + len(ways) + may_end
        assert count < 2 if "fewer than two ways" in words else count == 2
        if "must be an end" in words:
            assert may_end
            self.ends.append(square)
        for other in named_in(r"joined to (.*?)\.", words):
            assert other in ways
            self.join(square, other)


def chains():
    for task, loss in losses():
        _, *links = slides_of(task, loss, "")
        if links:
            yield task, loss, links


def test_every_link_of_a_chain_follows_from_what_its_slide_says():
    said = ""
    for task, loss, links in chains():
        student = Student(task, loss.path)
        for words in map(words_of, links):
            student.follow(words)
            said += words
        assert "fewer than two ways" in words
    for phrase in ("can't use", "too early", "ends are taken", "colour to", "squares out", "short"):
        assert phrase in said


def test_a_links_board_marks_the_squares_that_its_words_name():
    for _, loss, links in chains():
        path = set(points(loss.path))
        for slide in links:
            words, cells = words_of(slide), slide.diagram.cells
            marked = {role: set() for role in ("ABOUT", "GO", "WRONG", "VISITED", "FROM")}
            for square, cell in cells.items():
                marked[cell.role.name].update(points([square]))
            shut = named_in(r"can't use (.*?):", words) | named_in(r"A move to (.*?) would", words)
            assert marked["ABOUT"] == named_in(r"\b([a-z]\d+)", words) - path
            assert marked["GO"] == named_in(r"joined to (.*?)\.", words) - path
            assert marked["WRONG"] == shut - path
            assert marked["VISITED"] | marked["FROM"] == path


def test_the_marks_of_any_other_reason_mean_what_the_legend_says():
    legends = ""
    for task, loss in losses():
        slide, *links = slides_of(task, loss, "")
        if links:
            continue
        cells = {points([square])[0]: cell for square, cell in slide.diagram.cells.items()}
        free = set(points(task.board)) - set(points(loss.path))
        crossed = [square for square, cell in cells.items() if cell.role.name == "WRONG"]
        assert set(crossed) <= set(points(loss.reason.squares))
        legends += (words := words_of(slide))
        if "Green squares" in words:
            hub = points(loss.reason.squares[:1]) if loss.reason.kind == "crowded" else []
            short_of_ways = set(crossed) - set(hub)
            ways = {to for square in short_of_ways for to in around(square, free)}
            green = {square for square, cell in cells.items() if cell.role.name == "GO"}
            assert green == ways - set(crossed)
        if "its letter" in words:
            parts = reference.parts(free - set(crossed))
            letters = [{cells[square].texts[0][0] for square in part} for part in parts]
            assert sum(map(len, letters)) == len(set().union(*letters)) == len(parts)
    assert ("Green squares" in legends, "its letter" in legends) == (True, True)


def wordiest_losses():
    """For each kind of reason, the losses with the longest slide and the most slides."""
    by_kind = {}
    for task, loss in losses():
        slides = slides_of(task, loss, "")
        longest = max(sum(len(text.ru) for text, _ in it.paragraphs) for it in slides)
        by_kind.setdefault((loss.reason.kind, len(slides) > 1), []).append((longest, task, loss))
    for found in by_kind.values():
        yield from (it[1:] for it in sorted(found, key=lambda it: -it[0])[:3])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_slide_is_cut_short_in_the_smallest_window(language):
    trainer = fake("--lang", language, size=(80, 24))
    go = trainer.app.go
    for task, loss in wordiest_losses():
        go.push(screen := Explanation(go, task, loss))
        trainer.resize(80, 24)
        trainer.settle()
        while go.screen is screen:
            assert "..." not in "".join(trainer.lines[:-1]), trainer.text
            trainer.press("Enter")


def asking_why(trainer, moves):
    trainer.press("F2")
    trainer.enter(moves)
    trainer.see("lost")
    trainer.press("!")
    trainer.see("Page 1 of")
    return trainer


def test_the_first_page_shows_every_visited_square(start):
    trainer = asking_why(start(), GAME)
    for number, square in enumerate(GAME.split(), 1):
        assert str(number) in trainer.square_text(square).split()


def test_going_back_to_the_losing_move_is_told():
    trainer = asking_why(fake(), GAME)
    lost = trainer.play.advice.losing_move
    later = GAME.split()[lost:]
    trainer.see_in_panel(f"The tour was lost {len(later)} move")
    assert {trainer.role_of(it) for it in GAME.split()} <= {"VISITED", "WRONG", "FROM"}
    trainer.press("Right")
    trainer.see(f"Back at move {lost}")
    assert "VISITED" not in map(trainer.role_of, later)


def game_with_a_chain():
    on_the_chessboard = (it for it in chains() if it[0] == Task(horse.Board()))
    _, loss, _ = max(on_the_chessboard, key=lambda it: len(it[2]))
    return " ".join(map(str, loss.path))


def link_pages(trainer):
    """Turns the pages, and on each that joins squares yields the moves that its words name."""
    for _ in range(int(re.search(r"Page 1 of (\d+)", trainer.text)[1])):
        if found := re.search(r"(\w\d) has no way to spare.*? joined to (.*?)\.", trainer.panel):
            assert trainer.panel.count("Link") == 1
            yield {(found[1], to) for to in re.findall(r"[a-h]\d", found[2])}
        trainer.press("Right")


def test_each_page_of_a_chain_draws_its_own_link_in_gold():
    trainer = asking_why(fake(size=(80, 24)), game_with_a_chain())
    trainer.send(PicturesWork())
    pages = 0
    for moves in link_pages(trainer):
        lines = trainer.app.frame().overlay.picture.lines
        gold = {(str(one), str(to)) for one, to, ink in lines if ink == picture.path_colour(1)}
        assert gold == moves
        pages += 1
    assert pages > 2


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_links_lines_show_on_its_lit_squares(size):
    trainer, pages = asking_why(fake(size=size), game_with_a_chain()), 0
    for moves in link_pages(trainer):
        for move in moves:
            lit = [it for it in move if trainer.role_of(it) in ("ABOUT", "GO", "FROM")]
            assert re.search("[⠁-⣿]", "".join(map(trainer.square_text, lit))), trainer.text
        pages += 1
    assert pages > 2
