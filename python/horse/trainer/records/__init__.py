"""The records are the best time from each start, the run of days, and a chart of weak spots."""
