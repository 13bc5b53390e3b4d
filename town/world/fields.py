"""The kinds of value in a world file, read as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, StringConstraints

from town.world.moments import DAY, HOUR, WEEKDAYS, clock_face

EVERY_DAY = tuple(range(7))
_DAY_GROUPS = {
    "daily": EVERY_DAY,
    "every day": EVERY_DAY,
    "everyday": EVERY_DAY,
    "weekday": EVERY_DAY[:5],
    "weekend": EVERY_DAY[5:],
}
_FIRST_DAYS = {"today": 1, "tonight": 1, "tomorrow": 2}
_NOON = 12 * HOUR
_NAMED_TIMES = {"noon": _NOON, "midday": _NOON, "midnight": 0}
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d{2}))?(?::00)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
# With no am or pm and no leading zero, this could be either half of the day.
_EITHER_HALF = re.compile(r"(?:[1-9]|1[0-2])(?:[:.]\d{2})*")
_UP_TO = re.compile(r"[-‐‑–—−]|\b(?:to|until|till?|through|thru)\b")
_AND = re.compile(r"[,/&]|\band\b", re.IGNORECASE)
_ALL_DAY = ("all day", "always", "always open", "24/7", "24h", "24 hours")
_LENGTH = re.compile(r"(?:(\d{1,3}(?:\.\d+)?) ?h(?:ours?|rs?)?)? ?(?:(\d{1,4}) ?m(?:inutes?|ins?)?)?")
# For a gathering that is given only its start.
GATHERING_MINUTES = 2 * HOUR


def parse_time(text: str) -> int:
    """Minutes after midnight, from `17:30` or `5:30 pm`."""
    if (named := _NAMED_TIMES.get(text.strip().lower())) is not None:
        return named
    if found := _TIME.fullmatch(text.strip()):
        hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if half and hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        if minute < HOUR and hour * HOUR + minute <= DAY:
            return (hour * HOUR + minute) % DAY
    raise ValueError(f"{text!r} is not a time of day; write it like 17:30")


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of the day, which may run past midnight."""

    start: int
    minutes: int

    def __contains__(self, moment: int) -> bool:
        return self.since(moment) < self.minutes

    def since(self, moment: int) -> int:
        """Minutes from the span's latest start to `moment`."""
        return (moment - self.start) % DAY

    def __str__(self) -> str:
        return f"{clock_face(self.start)}-{clock_face(self.start + self.minutes)}"


def as_key(text: str) -> str:
    """Ids and facts are compared as written, so case, accents' encoding and spacing are evened out."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def _ends(text: str) -> list[str]:
    return [end.strip() for end in _UP_TO.split(as_key(text).removeprefix("from "))]


def _span(value: Any) -> Span:
    if isinstance(value, Span):
        return value
    if isinstance(value, str) and as_key(value) in _ALL_DAY:
        return Span(0, DAY)
    if not isinstance(value, str) or len(ends := _ends(value)) != 2:
        raise ValueError("write one span of hours, like 09:00-17:00")
    start, end = map(parse_time, ends)
    span = Span(start, (end - start) % DAY or DAY)
    # Read as written, `9-5` lasts twenty hours and `1-5pm` sixteen, which nobody means.
    vague_start, vague_end = (_EITHER_HALF.fullmatch(text) for text in ends)
    if span.minutes > _NOON and ((vague_end and end < _NOON) or (vague_start and ends[1][-1] in "m.")):
        raise ValueError(f"{value!r} could be morning or evening; use the 24-hour clock, like 09:00-17:00")
    return span


def written_hours(span: Span) -> str:
    """As they are read back. A long span that ends at 10:00 could be taken to end in the evening."""
    ends = (span.start, (span.start + span.minutes) % DAY)
    if span.minutes <= _NOON or not 10 * HOUR <= ends[1] < _NOON:
        return str(span)
    return "-".join(
        f"{end // HOUR % 12 or 12}:{end % HOUR:02}{'am' if end < _NOON else 'pm'}" for end in ends
    )


def _span_or_start(value: Any) -> Span:
    if isinstance(value, str) and len(ends := _ends(value)) == 1 and ends[0] not in _ALL_DAY:
        if _EITHER_HALF.fullmatch(ends[0]):
            raise ValueError(f"{value!r} could be morning or evening; write it like 19:00 or 7pm")
        return Span(parse_time(ends[0]), GATHERING_MINUTES)
    return _span(value)


def _minutes(value: Any) -> Any:
    if isinstance(value, str) and (length := _LENGTH.fullmatch(as_key(value))):
        return round(float(length[1] or 0) * HOUR) + int(length[2] or 0)
    return value


def _point(value: Any) -> Any:
    if isinstance(value, dict) and value.keys() == {"x", "y"}:
        return value["x"], value["y"]
    return value.strip("()").replace(",", " ").split() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def comma_listed(value: Any) -> Any:
    return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _one_line(value: Any) -> Any:
    return " ".join(value.split()) if isinstance(value, str) else value


def _days_named(text: str) -> tuple[int, ...]:
    """The days in `mon`, `Sundays`, `weekends` or `fri-mon`."""
    words = [word.removesuffix(".").removesuffix("s") for word in _ends(text)]
    words[0] = re.sub("^(?:on|every) (?!day)", "", words[0])
    if len(words) == 1 and words[0] in _DAY_GROUPS:
        return _DAY_GROUPS[words[0]]
    days = [day for word in words for day, name in enumerate(WEEKDAYS) if word[2:] and name.startswith(word)]
    if len(days) != len(words) or len(days) > 2:
        raise ValueError(f"{text.strip()!r} is not a day; use mon to sun, mon-sat, weekdays or weekends")
    return tuple((days[0] + later) % 7 for later in range((days[-1] - days[0]) % 7 + 1))


def _days(value: Any) -> tuple[int, ...]:
    items = comma_listed(_AND.sub(",", value) if isinstance(value, str) else value)
    if not items or not isinstance(items, list | tuple) or not all(isinstance(i, str | int) for i in items):
        raise ValueError("name at least one day, like [mon, wed], mon-sat, weekdays or weekends")
    # Numbers come only from code: every value in a file is text.
    days = {day for item in items for day in ((item,) if item in EVERY_DAY else _days_named(str(item)))}
    return tuple(sorted(days))


def written_days(days: tuple[int, ...]) -> str | tuple[str, ...]:
    names = tuple(WEEKDAYS[day][:3] for day in days)
    if group := next((name for name, each in _DAY_GROUPS.items() if each == days), None):
        return group if days == EVERY_DAY else f"{group}s"
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return f"{names[0]}-{names[-1]}"
    return names if names[1:] else names[0]


def _one_day(value: Any) -> int | str:
    """A count from the founding, or a weekday's full name."""
    text = re.sub("^(?:day|on|this|next) ", "", as_key(str(value)))
    if text.isdecimal() and int(text) > 0:
        return int(text)
    if text in _FIRST_DAYS:
        return _FIRST_DAYS[text]
    for name in WEEKDAYS:
        if text[2:] and name.startswith(text.removesuffix(".")):
            return name
    raise ValueError("a gathering is held once; name a weekday, like friday, or count from day 1, like 3")


# Discord's limit for a channel's name and for a choice in a menu.
MAX_NAME = 100
# Prose goes into prompts, so its length is part of the bill.
MAX_PROSE = 600

Key = Annotated[
    str,
    StringConstraints(min_length=1, max_length=MAX_NAME),
    BeforeValidator(lambda value: as_key(value) if isinstance(value, str) else value),
]
Keys = Annotated[tuple[Key, ...], BeforeValidator(comma_listed)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), BeforeValidator(_one_line)]
Names = Annotated[tuple[Name, ...], BeforeValidator(comma_listed)]
Prose = Annotated[str, StringConstraints(max_length=MAX_PROSE), BeforeValidator(_one_line)]
Sentences = Annotated[tuple[Prose, ...], BeforeValidator(_listed)]
Hours = Annotated[Span, BeforeValidator(_span), PlainSerializer(written_hours)]
Occasion = Annotated[Span, BeforeValidator(_span_or_start), PlainSerializer(written_hours)]
Minutes = Annotated[int, BeforeValidator(_minutes)]
Point = Annotated[tuple[float, float], BeforeValidator(_point)]
Day = Annotated[int | str, BeforeValidator(_one_day)]
Days = Annotated[
    tuple[int, ...], BeforeValidator(_days), PlainSerializer(lambda days: [WEEKDAYS[day][:3] for day in days])
]
Level = Annotated[float, Field(ge=0, le=100)]
