"""The trainer: state (no drawing) -> widgets -> screens -> app, on a canvas and a terminal."""
