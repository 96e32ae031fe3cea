"""The school's lessons and drills, and the one engine that plays them."""
