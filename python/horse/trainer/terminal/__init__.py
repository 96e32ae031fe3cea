"""The only importer of curses: whole frames go out, and small events come in."""
