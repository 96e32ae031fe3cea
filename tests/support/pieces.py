"""Pieces by their leaps, and generated boards for them. It imports no `horse`."""

from support.reference import around, squares_of, turned

NAMED = {
    "king": [(1, 0), (1, 1)],
    "wazir": [(1, 0)],
    "camel": [(1, 3)],
    "zebra": [(2, 3)],
    "giraffe": [(1, 4)],
    "fiveleaper": [(0, 5), (3, 4)],
    "3,0 2,2": [(3, 0), (2, 2)],
}


def random_leaps(rng):
    """One or two leaps, mostly short ones, which never pass the limit of 16 jumps."""
    return [
        (rng.choice([1, 1, 1, 2, 2, 3, 4]), rng.choice([0, 0, 1, 1, 2, 3]))
        for _ in range(rng.choice([1, 2, 2]))
    ]


def wander(rng, squares, most):
    path = [rng.choice(sorted(squares))]
    while len(path) < most and (onward := around(path[-1], squares - set(path))):
        path.append(rng.choice(onward))
    return path


def random_shape(rng, most, symmetry=None):
    """A width, a height and some squares that the piece joins, but for a stray one now and then."""
    width, height = rng.randint(1, 6), rng.randint(2, 6)
    height = width if symmetry == "quarter" else height
    whole, order = squares_of(width, height), {None: 1, "half": 2, "quarter": 4}[symmetry]
    squares = set(wander(rng, whole, most // order))
    for _ in range(rng.choice([0, 0, 1, 2])):
        beside = around(rng.choice(sorted(squares)), whole)
        if (len(squares) + 1) * order <= most + 2:
            squares.add(rng.choice(beside if beside and rng.random() < 0.9 else sorted(whole)))
    for _ in range(order - 1):
        squares |= {turned(square, width, height, symmetry) for square in squares}
    return width, height, squares


def random_tour(rng, width, height, care=0.9):
    """A tour of a rectangle, by trying Warnsdorff's rule with some carelessness until it works."""
    while True:
        free = squares_of(width, height)
        path = [rng.choice(sorted(free))]
        free.remove(path[0])
        while onward := around(path[-1], free):
            rng.shuffle(onward)
            if rng.random() < care:
                onward.sort(key=lambda to: len(around(to, free)))
            path.append(onward[0])
            free.remove(path[-1])
        if not free:
            return path
