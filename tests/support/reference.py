"""Slow, obviously right knight's tour logic. It imports nothing from `horse`.

A square is a (file, rank) pair from 0. Within `moving_as`, it is the logic of another piece.
"""

import contextlib
import csv
import functools
import re
from pathlib import Path

TEXTBOOK_ORDER = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


_piece = {"jumps": TEXTBOOK_ORDER, "set": frozenset(TEXTBOOK_ORDER)}


def jumps_of(leaps):
    """Each leap with all its turns and mirror images."""
    signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    both_ways = [*leaps, *(leap[::-1] for leap in leaps)]
    return sorted({(across * x, up * y) for across, up in both_ways for x, y in signs})


@contextlib.contextmanager
def moving_as(leaps):
    before = dict(_piece)
    _piece.update(jumps=jumps_of(leaps), set=frozenset(jumps_of(leaps)))
    try:
        yield
    finally:
        _piece.update(before)


def changes_colour():
    return all(map(colour, _piece["jumps"]))


def keeps_colour():
    return not any(map(colour, _piece["jumps"]))


def table(name):
    with (Path(__file__).parents[1] / "data" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def point(name):
    return _parsed(str(name))


@functools.lru_cache(maxsize=4096)
def _parsed(name):
    letters, digits = re.fullmatch(r"([a-z]+)-?(\d+)", name).groups()
    file = 0
    for letter in letters:
        file = file * 26 + ord(letter) - 96
    return file - 1, int(digits) - 1


def points(names):
    return [point(name) for name in (names.split() if isinstance(names, str) else names)]


def name(square):
    return f"{chr(97 + square[0])}{square[1] + 1}"


def squares_of(width, height, holes=()):
    return {(file, rank) for file in range(width) for rank in range(height)} - set(holes)


def is_jump(one, other):
    return (one[0] - other[0], one[1] - other[1]) in _piece["set"]


def around(square, among, order=None):
    targets = ((square[0] + across, square[1] + up) for across, up in order or _piece["jumps"])
    return [target for target in targets if target in among]


def colour(square):
    return sum(square) % 2


def assert_path(path, squares):
    assert set(path) <= squares
    assert len(set(path)) == len(path)
    assert all(map(is_jump, path, path[1:]))


def assert_tour(path, squares, opening=(), end=None, closed=False):
    assert_path(path, squares)
    assert len(path) == len(squares)
    assert path[: len(opening)] == list(opening)
    assert end in (None, path[-1])
    assert not closed or is_jump(path[-1], path[0])


def as_cycle(path):
    return frozenset(map(frozenset, zip(path, [*path[1:], path[0]], strict=True)))


def turned(square, width, height, symmetry):
    file, rank = square
    return (width - 1 - file, height - 1 - rank) if symmetry == "half" else (width - 1 - rank, file)


def is_symmetric(path, width, height, symmetry):
    image = [turned(square, width, height, symmetry) for square in path]
    return (symmetry == "half" or width == height) and as_cycle(image) == as_cycle(path)


def read_track(text):
    title, *body, last = text.splitlines()
    assert title.startswith("/*")
    assert re.fullmatch(r"( \*)+ /", last)
    return points(" ".join(body))


def every_tour(squares, opening=(), end=None, closed=False):
    """Every move sequence, by trying everything."""
    neighbours = {square: around(square, squares) for square in squares}

    def extend(path, free):
        if not free:
            if end in (None, path[-1]) and (not closed or is_jump(path[-1], path[0])):
                yield list(path)
            return
        for target in neighbours[path[-1]]:
            if target in free:
                yield from extend([*path, target], free - {target})

    for path in [list(opening)] if opening else [[square] for square in sorted(squares)]:
        yield from extend(path, squares - set(path))


def parts(squares):
    unseen, found = set(squares), []
    while unseen:
        part = [unseen.pop()]
        for square in part:
            reached = around(square, unseen)
            unseen.difference_update(reached)
            part += reached
        found.append(set(part))
    return found


def student_search(squares, start, order, warnsdorff):
    """The squares that a textbook's recursive program steps on, in order."""
    stepped = [start]

    def visit(square, free):
        candidates = around(square, free, order)
        if warnsdorff:
            candidates.sort(key=lambda target: len(around(target, free)))
        for target in candidates:
            stepped.append(target)
            if visit(target, free - {target}):
                return True
        return not free

    visit(start, squares - {start})
    return stepped


def has_closed_tour(width, height):
    """Schwenk's theorem."""
    short, long = sorted((width, height))
    return not (short * long % 2 or short in (1, 2, 4) or (short == 3 and long in (4, 6, 8)))


def has_open_tour(width, height, start):
    if width < height:
        return has_open_tour(height, width, start[::-1])
    if height <= 2:
        return width == 1
    if (width, height) in ((3, 3), (5, 3), (6, 3), (4, 4)):
        return False
    if width * height % 2 and colour(start):
        return False
    if (height == 4 and start[1] in (1, 2)) or (width == 4 and start[0] in (1, 2)):
        return False
    return (width, height, start) not in ((7, 3, (3, 1)), (8, 3, (2, 1)), (8, 3, (5, 1)))


def random_task(rng, sides, most_squares):
    """Width, height, holes, opening, end, closed. The colours mostly balance, to keep it hard."""
    width, height = rng.choice(sides), rng.choice(sides)
    squares = sorted(squares_of(width, height))
    wanted = rng.randint(
        max(1, min(most_squares, len(squares)) - 6), min(most_squares, len(squares))
    )
    while len(squares) > wanted:
        dark = [square for square in squares if colour(square)]
        light = [square for square in squares if not colour(square)]
        squares.remove(rng.choice(max(dark, light, key=len) if rng.random() < 0.9 else squares))
    opening = [rng.choice(squares)] if rng.random() < 0.8 else []
    for _ in range(rng.choice([0, 0, 1, 3, 6, 30]) if opening else 0):
        if targets := around(opening[-1], set(squares) - set(opening)):
            opening.append(rng.choice(targets))
    end = rng.choice(squares) if rng.random() < 0.2 else None
    holes = sorted(squares_of(width, height) - set(squares))
    return width, height, holes, opening, end, rng.random() < 0.3


def careless_game(rng, squares, care):
    """Some moves of a player who follows Warnsdorff's rule only with probability `care`."""
    path = [rng.choice(sorted(squares))]
    free = squares - set(path)
    for _ in range(rng.randrange(len(squares) * 7 // 8)):
        if not (targets := around(path[-1], free)):
            break
        rng.shuffle(targets)
        if rng.random() < care:
            targets.sort(key=lambda target: len(around(target, free)))
        path.append(targets[0])
        free.remove(targets[0])
    return path
