"""The kinds of value in a world file, read as people type them."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, StringConstraints

from town.world.moments import DAY, HOUR, WEEKDAYS, clock_face

EVERY_DAY = tuple(range(7))
_DAY_GROUPS = {"daily": EVERY_DAY, "weekdays": EVERY_DAY[:5], "weekends": EVERY_DAY[5:]}
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d{2}))?(?::00)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)


def parse_time(text: str) -> int:
    """Minutes after midnight, from `17:30` or `5:30 pm`."""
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


def _span(value: Any) -> Span:
    ends = re.split(r"\s*(?:[-–—]|\bto\b)\s*", str(value))
    if len(ends) != 2:
        raise ValueError(f"{value!r} is not a span of hours; write it like 09:00-17:00")
    start, end = map(parse_time, ends)
    return Span(start, (end - start) % DAY or DAY)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _days(value: Any) -> tuple[int, ...]:
    days: set[int] = set()
    for word in (str(word).strip().lower() for word in _listed(value)):
        named = [day for day, name in enumerate(WEEKDAYS) if len(word) >= 3 and name.startswith(word)]
        if not (found := _DAY_GROUPS.get(word, named)):
            raise ValueError(f"{word!r} is not a day; use mon to sun, weekdays or weekends")
        days.update(found)
    return tuple(sorted(days))


# Ids and facts are compared as written, so case and spacing are evened out first.
Key = Annotated[
    str,
    StringConstraints(min_length=1, max_length=100),
    BeforeValidator(lambda value: " ".join(value.lower().split()) if isinstance(value, str) else value),
]
Keys = Annotated[tuple[Key, ...], BeforeValidator(_listed)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
# Prose goes into prompts, so its length is part of the bill.
MAX_PROSE = 600
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_PROSE)]
Sentences = Annotated[tuple[Prose, ...], BeforeValidator(_listed)]
Hours = Annotated[Span, BeforeValidator(_span), PlainSerializer(str)]
Days = Annotated[
    tuple[int, ...], BeforeValidator(_days), PlainSerializer(lambda days: [WEEKDAYS[day][:3] for day in days])
]
Level = Annotated[float, Field(ge=0, le=100)]
