"""The `horse` command: arguments in, library calls, exit status out."""
