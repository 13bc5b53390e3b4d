"""The stretch of time that an English question names, such as "yesterday" or "on 3 May"."""

import re
from calendar import monthrange
from datetime import datetime

from town.world.moments import DAY, WEEKDAYS, midnight, to_datetime, to_moment, weekday

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_DATE = re.compile(
    rf"""\b(?:(?P<before>\d\d?)(?:st|nd|rd|th)?\ (?:of\ )?|(?P<lead>in|of|during|last|early|late)\ )?
    (?P<month>{"|".join(_MONTHS)})\b(?:\ (?P<after>\d\d?)(?:st|nd|rd|th)?\b)?(?:,?\ (?P<year>\d{{4}})\b)?""",
    re.VERBOSE,
)
_WEEKDAY = re.compile(rf"\b(?:on|last) ({'|'.join(WEEKDAYS)})\b")


def period(text: str, now: int) -> range | None:
    """Its moments. Without a year, a date is the latest such one that has begun."""
    text = text.casefold()
    for date in _DATE.finditer(text):
        # Alone, "may" and "march" are mostly verbs, and April and June are people.
        if date[0] != date["month"]:
            return _dated(date, now)
    today = midnight(now)
    if day := _WEEKDAY.search(text):
        start = today - ((weekday(now) - WEEKDAYS.index(day[1])) % 7 or 7) * DAY
        return range(start, start + DAY)
    if "yesterday" in text or "last night" in text:
        return range(today - DAY, today)
    if "last week" in text:
        return range(today - (weekday(now) + 7) * DAY, today)
    return None


def _dated(date: re.Match[str], now: int) -> range | None:
    today = to_datetime(now)
    month = _MONTHS.index(date["month"]) + 1
    day = int(date["before"] or date["after"] or 0)
    year = int(date["year"] or today.year - ((month, day) > (today.month, today.day)))
    try:
        start = to_moment(datetime(year, month, day or 1))
    except ValueError:
        return None
    return range(start, start + (1 if day else monthrange(year, month)[1]) * DAY)
