"""Finding the candidates in a text; `scanning` is the way in."""
