"""Deeds written among words, as in `*waves* Hello`."""

import re

# One star or underscore on each side. Doubled ones, and those in sums and snake_case, mark nothing.
EMOTE = re.compile(r"(?<![*_\\A-Za-z0-9])([*_])(?!\s)([^*_\n]+)(?<![\s\\])\1(?![*_A-Za-z0-9])")


def acted(text: str) -> list[str]:
    """The emotes that open a sentence. One in the middle of it is emphasis, as in `I can't *sing*`."""
    return [each[2] for each in EMOTE.finditer(text) if not text[: each.start()].rstrip()[-1:].isalnum()]
