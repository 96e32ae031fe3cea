"""The same task for OR-Tools CP-SAT: one circuit constraint, one worker."""

from __future__ import annotations

import itertools

from ortools.sat.python import cp_model

import horse


def solve(board: horse.Board, opening: list[str], closed: bool) -> tuple[bool | None, float]:
    """Whether there is a tour (None after two minutes), and the solver's own seconds.

    Building the model is not counted, and an open tour's opening is left out of it: both favour
    CP-SAT.
    """
    made = [horse.Square.parse(name) for name in opening]
    behind = set(made[1:-1] if closed else made[:-1])
    nodes = {square: node for node, square in enumerate(it for it in board if it not in behind)}
    pairs = [(nodes[at], nodes[to]) for at in nodes for to in board.moves(at) if to in nodes]
    forced = []
    if not closed:
        forced.append((len(nodes), nodes[made[-1]]))
        pairs += [(node, len(nodes)) for node in nodes.values()]
    elif len(made) > 1:
        forced.append((nodes[made[0]], nodes[made[-1]]))
    model = cp_model.CpModel()
    arcs = {pair: model.new_bool_var("") for pair in itertools.chain(pairs, forced)}
    model.add_circuit([(*pair, chosen) for pair, chosen in arcs.items()])
    for pair in forced:
        model.add(arcs[pair] == 1)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = 120
    status = solver.solve(model)
    if status == cp_model.UNKNOWN:
        return None, solver.wall_time
    return status != cp_model.INFEASIBLE, solver.wall_time
