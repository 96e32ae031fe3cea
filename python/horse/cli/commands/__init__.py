"""One module for each command; `train` is the one that has no name."""
