"""The `horse` program, and `python -m horse`."""

import gc
import sys

# Imports make many objects and little garbage; looking for it would delay every start.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run() -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from horse.cli.main import main

    return main()


if __name__ == "__main__":
    sys.exit(run())
