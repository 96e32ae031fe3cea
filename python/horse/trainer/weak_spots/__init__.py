"""Which traps the player falls into, and the positions of their mistakes, kept to come back."""
