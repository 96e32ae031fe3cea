"""In F7 the user chooses the board's size, its holes, the goal and the piece."""
