"""The date and the time zone, as this machine has them. Either may be wrong, or may change."""

from datetime import date, datetime


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def zone() -> str:
    """Return the offset from UTC, such as `+0300`."""
    return now().strftime("%z")
