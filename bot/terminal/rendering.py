"""Posts and pages as styled text. Nothing in them is ever read as markup or sent as a control code."""

import re
from zlib import crc32

from rich.console import Console
from rich.text import Text

from town.core.posts import Offer, Page, Post
from town.text.emotes import EMOTE
from town.world.channels import HOMES, PLACE, TALK
from town.world.rules import Rules

# Control codes but the line feed, the marks that reverse writing direction, and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The terminal's own colours, which suit its background whether dark or light.
_COLOURS = ("red", "green", "yellow", "blue", "magenta", "cyan")
HANGING_INDENT = 4


def show(console: Console, text: Text) -> None:
    """Long lines hang, so that the eye finds where each one starts. Through a pipe they stay whole."""
    if console.soft_wrap:
        console.print(text)
        return
    rows: list[Text] = []
    for line in text.split(allow_blank=True):
        indent = " " * (HANGING_INDENT + len(line.plain) - len(line.plain.lstrip()))
        first, *rest = line.wrap(console, max(len(indent), console.width - len(indent)))
        rows += [first, *(Text(indent) + row for row in rest)]
    console.print(Text("\n").join(rows))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "", text)


def one_line(text: str) -> str:
    """So that nobody's words can pass for a line of someone else's."""
    return " ".join(printable(text).split())


def aside(text: str, style: str = "dim") -> Text:
    """The terminal's own voice."""
    return Text(printable(text), style)


def render_page(page: Page) -> Text:
    parts = [aside(page.title, "bold underline"), *([aside(page.text, "")] if page.text else [])]
    for heading, text in page.sections:
        body = printable(text).replace("\n", "\n  ")
        listed = "\n" in body or body.startswith("•")
        parts.append(Text.assemble((one_line(heading), "bold"), "\n  " if listed else ": ", body))
    if page.offers:
        numbered = "  ".join(
            f"[{number}] {one_line(each.label)}" for number, each in enumerate(page.offers, 1)
        )
        parts.append(Text(f"Type a number: {numbered}", "cyan"))
    return Text.assemble("\n", Text("\n").join(parts), "\n")


def command_line(offer: Offer) -> str:
    """What to type for it. The last value takes the rest of the line."""
    *first, last = offer.values or [""]
    return " ".join(
        [f"/{offer.command}", *(f'"{each}"' if " " in each else each for each in first), last]
    ).strip()


def render_post(rules: Rules, post: Post) -> Text:
    if post.page:
        return render_page(post.page)
    name = rules.short.get(post.resident, post.resident)
    who = (one_line(name), f"bold {_COLOURS[crc32(name.encode()) % len(_COLOURS)]}")
    text, emoji = one_line(post.text), f"{one_line(post.emoji)} " if post.emoji else ""
    title = f"{one_line(post.title)}. " if post.title else ""
    if post.kind in ("notice", "letter"):
        offers = (one_line(f"{each.label}: {command_line(each)}") for each in post.offers)
        below = "".join(f"\n  {each}" for each in (*offers, one_line(post.note)) if each)
        return Text.assemble((emoji + title + text, "yellow"), (below, "cyan"))
    if post.paced:
        return Text.assemble("    ", who, _spoken(text))
    if post.kind == "speech":
        note = ", ".join(filter(None, ["in private" * post.channel.startswith(TALK), one_line(post.note)]))
        return Text.assemble(who, (f" ({note})" if note else "", "dim"), _spoken(text, "bold"))
    where = (f"[{one_line(_place_of(rules, post))}] ", "dim")
    if post.resident:
        return Text.assemble(where, emoji, who, f" {text}")
    return Text.assemble(where, emoji, (title, "bold"), (text, "italic"))


def _spoken(text: str, style: str = "") -> Text:
    """An emote keeps its marks, which are all that shows of it through a pipe."""
    line = Text(f": {text}", style)
    for emote in EMOTE.finditer(line.plain):
        line.stylize("italic", *emote.span())
    return line


def _place_of(rules: Rules, post: Post) -> str:
    place = rules.world.places.get(post.channel.removeprefix(PLACE))
    return place.name if place and post.channel != HOMES else post.note or rules.world.name
