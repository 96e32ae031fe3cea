"""The events that the trainer answers: keys, clicks, pastes, ticks of the clock, and resizes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Key:
    """A key's `name` is a typed character, or a word such as `Enter`, `F2`, `PgUp` or `Ctrl-C`."""

    name: str

    @property
    def is_character(self) -> bool:
        return len(self.name) == 1


@dataclass(frozen=True)
class Click:
    """A click's position is in the window's cells, counted from 0."""

    x: int
    y: int


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class Tick:
    seconds: float
    """This much time has passed since the last tick."""


@dataclass(frozen=True)
class Resize:
    width: int
    height: int


@dataclass(frozen=True)
class PicturesWork:
    """The terminal has answered that it shows pictures. This may come at any time, or never."""


Event = Key | Click | Paste | Tick | Resize | PicturesWork

UNKNOWN_KEY = Key("Unknown")
WHEEL_UP, WHEEL_DOWN = Key("WheelUp"), Key("WheelDown")
