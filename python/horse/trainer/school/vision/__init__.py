"""Knight vision: drills in seeing where a knight can get to, as chess players train it."""
