"""Hiding the words that admins have blocked."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from town.core.posts import Offer, Page
from town.errors import TownError
from town.text.scripts import WORD_END, WORD_START, plain
from town.world.scenery import Terrain
from town.world.schema import Place, Resident, World

_Named = TypeVar("_Named", World, Place, Resident, Terrain)

# Every post is searched for all of them.
MAX_BLOCKED, MAX_BLOCKED_LENGTH = 500, 60


# With an ending, a shorter word is too often another word.
SHORTEST_VERB = 4

_HIDDEN = "▒▒▒"
# A capital after a small letter begins a word, as in a nickname.
_HUMP = r"(?-i:(?<=[a-z])(?=[A-Z]))"
_MARKUP = r"[*_~|]{0,4}"


def censor(text: str, blocklist: list[str]) -> str:
    """Whole words and their endings, whatever their case, accents, width or markup."""
    if not blocklist:
        return text
    letters = [plain(letter) for letter in text]
    places = [place for place, form in enumerate(letters) for _ in form] + [len(text)]
    parts, done = [], 0
    for found in _pattern(tuple(blocklist)).finditer("".join(letters)):
        parts += [text[done : places[found.start()]], _HIDDEN]
        done = max(places[found.end()], places[found.end() - 1] + 1)
    return "".join(parts) + text[done:]


@lru_cache(maxsize=256)
def _pattern(blocklist: tuple[str, ...]) -> re.Pattern[str]:
    words = sorted(filter(None, (plain(word).strip() for word in blocklist)), key=len, reverse=True)
    options = "|".join(map(_forms, words)) or "(?!)"
    return re.compile(rf"(?:{WORD_START}|{_HUMP})(?:{options})(?:{WORD_END}|{_HUMP})", re.IGNORECASE)


def _forms(word: str) -> str:
    spelling = r"[\s_-]+".join(_spelled(part) for part in word.split())
    plural = "es" if word.lower().endswith(("s", "x", "z", "ch", "sh")) else "s"
    verb = f"|{re.escape(word[-1])}?(?:ed|ing)" if len(word) >= SHORTEST_VERB else ""
    return f"{spelling}(?:{plural}{verb})?"


def _spelled(word: str) -> str:
    return _MARKUP.join(map(re.escape, word)) if word.isalnum() else re.escape(word)


def censor_page(page: Page, blocklist: list[str]) -> Page:
    sections = tuple((censor(name, blocklist), censor(text, blocklist)) for name, text in page.sections)
    title, text = censor(page.title, blocklist), censor(page.text, blocklist)
    return replace(
        page, title=title, text=text, sections=sections, offers=censor_offers(page.offers, blocklist)
    )


def censor_names(world: World, blocklist: list[str]) -> World:
    """For drawing: with every name that a map shows fit to be shown."""
    if not blocklist:
        return world

    def renamed(named: _Named, **others: object) -> _Named:
        return named.model_copy(update={"name": censor(named.name, blocklist), **others})

    return renamed(
        world,
        places={key: renamed(place) for key, place in world.places.items()},
        residents={key: renamed(resident) for key, resident in world.residents.items()},
        map=world.map.model_copy(update={"terrain": tuple(renamed(each) for each in world.map.terrain)}),
    )


def censor_offers(offers: tuple[Offer, ...], blocklist: list[str]) -> tuple[Offer, ...]:
    return tuple(replace(offer, label=censor(offer.label, blocklist)) for offer in offers)


def check_blocklist(blocklist: list[str]) -> None:
    if len(blocklist) > MAX_BLOCKED or not all(0 < len(w.strip()) <= MAX_BLOCKED_LENGTH for w in blocklist):
        raise TownError(
            f"A town can block {MAX_BLOCKED} words of up to {MAX_BLOCKED_LENGTH} characters each. "
            "Put commas between them."
        )
