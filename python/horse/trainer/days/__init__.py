"""What was done on each day of the calendar, and how many such days come in a row."""
