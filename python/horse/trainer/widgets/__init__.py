"""Parts of screens: they draw state, and keep none."""
