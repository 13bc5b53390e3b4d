"""Posts as messages, and pages as embeds, within Discord's limits."""

from dataclasses import dataclass, replace
from itertools import chain, repeat

import discord

from bot.discord.markup import clip, escape, one_line, speech
from town.commands.registry import File
from town.core.posts import Offer, Page, Post

# Together they leave room, in a message's 2,000 characters, for a name, a time and a link.
MAX_BODY, MAX_ASIDE = 1400, 150
MAX_TITLE, MAX_TEXT, MAX_FIELD, MAX_FIELDS = 256, 4096, 1024, 25
# Of Discord's 6,000 characters a message, this leaves room for the footer.
MAX_EMBED = 5900
# More messages than this for one command would not be read.
MAX_EMBEDS = 5
# Sections this short sit side by side.
SHORT_SECTION = 40
PARCHMENT = discord.Colour(0xD9A441)

_BLANK = "\u200b"


@dataclass(frozen=True, slots=True)
class Outgoing:
    """The first line of `content` depends on the post alone, so a copy can be recognised by it."""

    content: str = ""
    embed: discord.Embed | None = None
    persona: str = ""  # Empty for the bot's own voice.
    portrait: str | None = None
    reply_to: int | None = None
    picture: File | None = None  # That the embed shows.
    offers: tuple[Offer, ...] = ()


def compose(
    post: Post, *, persona: str = "", portrait: str | None = None, link: str = "", addressee: str = ""
) -> Outgoing:
    """`link` leads to the post that this one tells of, or to the `addressee`'s message that it answers."""
    if post.page:
        picture = File(post.page.picture_name, post.page.picture) if post.page.picture else None
        return Outgoing(embed=single_embed(post.page), picture=picture, offers=post.page.offers)
    body = (speech if post.kind == "speech" else one_line)(post.text, MAX_BODY)
    if post.kind in ("action", "narration"):
        body = f"*{body}*"
    if post.title:
        body = f"**{one_line(post.title, MAX_ASIDE)}** {body}"
    if post.due is not None:
        body += f" · <t:{post.due:.0f}:f> (<t:{post.due:.0f}:R>)"
    asides = [one_line(post.note, MAX_ASIDE)]
    if link:
        asides.append(f"[to]({link}) {one_line(addressee, MAX_ASIDE)}" if addressee else f"[read on]({link})")
    content = f"{one_line(post.emoji, MAX_ASIDE // 3)} {body}".strip()
    if aside := " · ".join(filter(None, asides)):
        content += f"\n-# {aside}"
    reply_to = int(post.about) if post.about.isdecimal() else None
    return Outgoing(content, None, persona, portrait, reply_to, offers=post.offers)


def page_embeds(page: Page, most: int = MAX_EMBEDS) -> list[discord.Embed]:
    """One embed for each message that the page takes. The first shows its pictures."""
    embeds = [
        discord.Embed(description=text or None, colour=PARCHMENT)
        for text in _split(page.text, MAX_TEXT) or [""]
    ]
    embeds[0].title = one_line(page.title, MAX_TITLE)
    for (heading, text), links in zip(page.sections, chain(page.links, repeat(())), strict=False):
        parts = _split(text, MAX_FIELD) or [_BLANK]
        if links:
            line = " · ".join(f"[post {number}]({link})" for number, link in enumerate(links, 1))
            line = line.replace("[post 1]", "[the post]") if len(links) == 1 else line
            together = f"{parts[-1]}\n{line}"
            parts[-1:] = [together] if len(together) <= MAX_FIELD else [parts[-1], line]
        for number, part in enumerate(parts):
            name = ("" if number else one_line(heading, MAX_TITLE)) or _BLANK
            if len(embeds[-1].fields) == MAX_FIELDS or len(embeds[-1]) + len(name + part) > MAX_EMBED:
                embeds.append(discord.Embed(colour=PARCHMENT))
            embeds[-1].add_field(name=name, value=part, inline=len(text) <= SHORT_SECTION and not page.links)
    if page.picture:
        embeds[0].set_image(url=f"attachment://{page.picture_name}")
    if page.portrait:
        embeds[0].set_thumbnail(url="attachment://portrait.png")
    if len(embeds) > most:
        embeds[most - 1].set_footer(text="The rest does not fit.")
    return embeds[:most]


def single_embed(page: Page) -> discord.Embed:
    """For a post, which is one message. Long sections are shortened before any is left out."""
    for share in (MAX_FIELD, 400, 200, 100):
        embeds = page_embeds(
            replace(page, sections=tuple((n, clip(text, share)) for n, text in page.sections))
        )
        if len(embeds) == 1:
            return embeds[0]
    return page_embeds(page, 1)[0]


def _split(text: str, limit: int) -> list[str]:
    """Escaped, and broken between lines where it can be, else between words."""
    parts, text = [], escape(text)
    while len(text) > limit:
        cut = next((at for gap in "\n " if (at := text.rfind(gap, limit // 2, limit)) > 0), 0)
        cut = cut or len(text[:limit].rstrip("\\")) or limit
        parts.append(text[:cut])
        text = text[cut:].lstrip()
    return [*parts, text] if text else parts
