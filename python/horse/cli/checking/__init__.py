"""The options and the reports of `check`."""
