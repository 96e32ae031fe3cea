"""The lesson in solving clue puzzles, with a step for each deduction."""
