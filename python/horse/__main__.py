"""`python -m horse`."""

import sys

from horse.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
