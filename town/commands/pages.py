"""Putting a page together. Every command's answer is made here, so none misses the blocklist."""

from collections.abc import Iterable, Sequence

from town.core.posts import Offer, Page
from town.live.town import Town
from town.press.blocklist import censor, censor_page
from town.text.words import listed
from town.world.moments import DAY, WEEKDAYS, clock_face, day_name, weekday

# A longer list of names is not read.
MAX_NAMED = 12


def page(
    town: Town,
    title: str,
    text: str = "",
    sections: Iterable[tuple[str, str]] = (),
    *,
    picture: bytes | None = None,
    portrait: bytes | None = None,
    offers: Iterable[Offer] = (),
) -> Page:
    """Sections with nothing in them are left out."""
    filled = tuple((name, body) for name, body in sections if body)
    return censor_page(
        Page(title, text.strip(), filled, picture, portrait, offers=tuple(offers)),
        town.state.options.blocklist,
    )


def fit_to_show(town: Town, text: str) -> str:
    """For text that reaches members outside a page, as in a picture."""
    return censor(text, town.state.options.blocklist)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def some_of(names: Sequence[str]) -> str:
    more = [f"{len(names) - MAX_NAMED} more"] if len(names) > MAX_NAMED else []
    return listed([*names[:MAX_NAMED], *more])


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def when(moment: int, now: int) -> str:
    """The hour is given only while it is near enough to matter."""
    day = day_name(moment, now)
    return day if moment // DAY < now // DAY - 1 else f"{day} at {clock_face(moment)}"


def town_time(town: Town) -> str:
    now = town.state.now
    return f"{WEEKDAYS[weekday(now)].title()} {clock_face(now)}"


def doing(town: Town, resident: str) -> str:
    """What a resident is doing, worded to follow their name."""
    return town.state.residents[resident].doing or "is between things"
