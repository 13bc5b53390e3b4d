"""What an owner asks for, and what it will take."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from pydantic import BaseModel

from town.core.state import Rating
from town.creation.pages import pages, split
from town.engine.services import Services
from town.errors import TownError
from town.llm.model import Request
from town.llm.queue import Account
from town.press.blocklist import censor, check_blocklist
from town.text.tokens import BYTES_A_TOKEN, tokens

# About 2,500 words of English.
MAX_DESCRIPTION_BYTES = 16_000
MIN_RESIDENTS, MAX_RESIDENTS = 2, 30
# A model on a CPU keeps up with a small cast only.
USUAL_RESIDENTS = {"lean": 5, "full": 8}
MAX_LANGUAGE = 40
# Residents whose ties are written in one call.
TIES_AT_ONCE = 6
# The setting, its layout, the roster, things, everyday actions, and three stories with their premises.
_FIXED_CALLS = 16
# Tokens in and out of a middling call.
_USUAL_CALL = {"lean": (500, 200), "full": (650, 300)}


@dataclass(frozen=True, slots=True)
class Order:
    description: str
    residents: int  # The cast is larger if the description names more.
    language: str | None = None  # By default, the description's.
    rating: Rating = Rating.PG13
    blocklist: tuple[str, ...] = ()
    take: int = 0  # Rises with each "try again", so that a seeded model writes something else.

    @property
    def places(self) -> int:
        """Few enough that residents run into each other."""
        return max(4, min(10, 3 + self.residents // 3))

    @property
    def calls(self) -> int:
        """Roughly, and without repairs."""
        return (
            _FIXED_CALLS
            + _count_pages(self.description)
            + self.places
            + self.residents
            + ceil(self.residents / TIES_AT_ONCE)
        )


@lru_cache(16)
def _count_pages(description: str) -> int:
    return len(list(pages(split(description))))


def check_order(order: Order, services: Services) -> None:
    if services.queue.health.state == "no model":
        raise TownError(
            "Writing a world from a description takes a model, and none is set. Set TOWN_MODEL, or write a "
            "list, which needs none: a YAML file with `name`, `about`, and `places` and `residents` that "
            "each have lines like `- Kira: a pilot in debt`."
        )
    if not any(map(str.isalpha, order.description)):
        raise TownError("The description is empty. Say in a sentence what the place is, and who lives there.")
    check_length(len(order.description.encode(errors="replace")), "The description")
    if not MIN_RESIDENTS <= order.residents <= MAX_RESIDENTS:
        raise TownError(f"A created world has {MIN_RESIDENTS} to {MAX_RESIDENTS} residents.")
    if order.language is not None and not is_language(order.language):
        raise TownError(f"Name a language in up to {MAX_LANGUAGE} letters, such as Spanish.")
    check_blocklist(list(order.blocklist))
    if censor(order.description, list(order.blocklist)) != order.description:
        word = next(
            each for each in order.blocklist if censor(order.description, [each]) != order.description
        )
        raise TownError(
            f"The description has {word!r}, which is on the blocklist. Take it out of one of them."
        )


def is_language(name: str) -> bool:
    return name[:1].isalpha() and name.isprintable() and len(name) <= MAX_LANGUAGE


def check_length(size: int, source: str) -> None:
    if size > MAX_DESCRIPTION_BYTES:
        raise TownError(f"{source} is over {MAX_DESCRIPTION_BYTES:,} bytes, about 2,500 words. Shorten it.")


def lore_text(raw: bytes, source: str) -> str:
    check_length(len(raw), source)
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise TownError(f"{source} is not plain text. Save it as a UTF-8 .txt or .md file.") from None


class _Anything(BaseModel):
    """Stands for any answer, in pricing a call."""


def quote(order: Order, services: Services, account: Account) -> str:
    """What it will cost, in a few sentences."""
    queue, (sent, written) = services.queue, _USUAL_CALL[services.profile.name]
    # The description is read once, and parts of it go into later prompts.
    total = order.calls * (sent + written) + 4 * tokens(order.description)
    call = Request("", "x" * (total // order.calls - written) * BYTES_A_TOKEN, _Anything, written)
    text = f"This takes about {order.calls} calls to {queue.health.model}, and {round(total, -3):,} tokens."
    if _count_pages(order.description) > 1:
        text += (
            f" Each resident that it names past {order.residents}, or place past {order.places}, adds a call."
        )
    if not (dollars := order.calls * queue.most_dollars(call)):
        return f"{text} It costs nothing{', but on a CPU it can take half an hour' * queue.embedded}."
    left = services.budget.left(account)
    return (
        f"{text} That should cost under ${max(dollars, 0.01):.2f}, of the ${left:.2f} left in today's budget."
    )
