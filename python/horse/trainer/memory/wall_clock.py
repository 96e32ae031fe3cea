"""The date and the time zone, as this machine has them. Either may be wrong, or may change."""

from datetime import date, datetime

# A mistake can be put off for a century, and the calendar ends with the year 9999.
_LATEST = date(9800, 1, 1)


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return min(now().date(), _LATEST)


def zone() -> str:
    """Return the offset from UTC, such as `+0300`."""
    return now().strftime("%z")
