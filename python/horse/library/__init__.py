"""Boards, tours, solvers and files. Only this package imports the Rust core.

It knows nothing of the command or the trainer.
"""

from horse._core import VERSION

__all__ = ["VERSION"]
