"""What the puzzle is made of: squares, pieces, boards, goals and paths."""
