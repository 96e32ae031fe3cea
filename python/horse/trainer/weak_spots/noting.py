"""Noting each move that a player chooses: the traps that lay there, and which caught them."""

from __future__ import annotations

from horse.trainer.coach.advice import ChosenMove
from horse.trainer.memory.memory import Memory
from horse.trainer.weak_spots.counts import count_trap
from horse.trainer.weak_spots.mistakes import keep_mistake
from horse.trainer.weak_spots.traps import trap_of


def note_move(memory: Memory, move: ChosenMove) -> None:
    if not move.position.board.piece.is_knight:
        return  # the daily practice is the knight's
    traps = {square: trap_of(reason) for square, reason in move.reasons.items()}
    missed = traps.get(move.square)
    is_lost_otherwise = move.square in traps and not missed
    if is_lost_otherwise:
        return
    # Of a player who fell into one trap, we can't tell whether they saw the others.
    met = {missed} if missed else set(filter(None, traps.values()))
    for trap in met:
        count_trap(memory, trap, was_missed=trap == missed)
    if missed:
        keep_mistake(memory, move.position, missed)
