"""Reading tours as people and their programs write them, in four steps.

1. Decode: `files` and `decoding` turn bytes into plain text.
2. Find the candidates: `scan` sorts the lines into lists, tables, blocks of numbers and maps;
   `prints` and `triage` keep those that should get a verdict.
3. Interpret: `interpret` chooses the board, the base and the meaning of blanks.
4. Judge: `judging` gives the verdict and the first bad move.

`reader` runs the last three (`verbatim` spares it our own huge files), and `loading` picks one
tour from the result.
"""

from horse.library.reading.loading import Opened, load, open_small, read_board_map

__all__ = ["Opened", "load", "open_small", "read_board_map"]
