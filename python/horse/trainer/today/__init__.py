"""Ten minutes a day: the daily puzzle, a sprint, the player's mistakes, and a result to share."""
