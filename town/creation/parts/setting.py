"""The world's name, tone and words, and the list of its places."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from town.creation.lore import Lore, same_name
from town.creation.parts.actions import as_id
from town.creation.writer import Writer
from town.text.tokens import clipped, within
from town.text.words import keywords
from town.world.defaults.outline import ListedPlace, Outline
from town.world.defaults.stock import stock
from town.world.scenery import Look, Scenery
from town.world.schema import HOME, WORK
from town.world.vocabulary import Mood, Words

LORE_TOKENS, NAMED_TOKENS = 1200, 800
FEWEST_PLACES = 2
UNNAMED = "Somewhere"

Use = Literal["eating", "meeting", "working", "outdoors", "private home"]
Landform = Literal["river", "lake", "sea", "forest", "hills", "field"]


class Setting(BaseModel):
    name: str = Field(max_length=40)
    about: str = Field(max_length=200)
    genre: str = Field(max_length=80)
    mood: Mood
    word_for_town: str = Field(max_length=20)
    word_for_home: str = Field(max_length=20)
    preposition: Literal["in", "on", "aboard", "at"]
    look: Look


class Site(BaseModel):
    name: str = Field(max_length=50)
    use: Use


class Feature(BaseModel):
    kind: Landform
    name: str = Field(max_length=30)


class Layout(BaseModel):
    places: tuple[Site, ...] = Field(max_length=24)
    landscape: tuple[Feature, ...] = Field(max_length=3)


@dataclass(frozen=True, slots=True)
class Plan:
    uses: dict[str, Use]  # By place.
    landscape: tuple[Feature, ...]

    def used_for(self, *uses: Use) -> list[str]:
        return [key for use in uses for key, each in self.uses.items() if each == use]

    @property
    def public(self) -> list[str]:
        """Where residents eat first, and then where they meet."""
        return self.used_for("eating", "meeting", "outdoors", "working")


async def write_setting(writer: Writer, lore: Lore) -> Outline:
    """With no places or residents yet."""

    def fault(setting: Setting) -> str:
        return "" if setting.name and setting.about else "It needs a name and an about."

    answer = await writer.ask(
        "creation/setting", Setting, 250, fault, lore=lore.opening(LORE_TOKENS), name=lore.name
    )
    setting = answer or Setting(
        name="",
        about="",
        genre="",
        word_for_town="",
        word_for_home="",
        mood="earnest",
        preposition="in",
        look="village",
    )
    words = {"town": setting.word_for_town.lower(), "house": setting.word_for_home.lower()}
    name = lore.name or setting.name
    tone = _tone(setting.genre, writer.options.language)
    writer.note("the setting", name=name, about=setting.about, tone=tone, words=all(words.values()))
    return Outline.model_construct(
        name=name or UNNAMED,
        about=setting.about,
        language=writer.options.language,
        tone=tone,
        mood=setting.mood,
        words=Words(
            preposition=setting.preposition, **{field: word for field, word in words.items() if word}
        ),
        map=Scenery(look=setting.look),
        residents={},
    )


async def write_layout(writer: Writer, lore: Lore, outline: Outline) -> tuple[Outline, Plan]:
    count = max(writer.order.places, len(lore.places))

    def sites(layout: Layout) -> dict[str, Site]:
        """The owner's places, whether or not the model kept them, and then the model's own."""
        offered, found = [site for site in layout.places if as_id(site.name)], list[Site]()
        for name in lore.places:
            use = next((site.use for site in offered if same_name(site.name, name)), "meeting")
            found.append(Site(name=name, use=use))
        for site in offered:
            is_new = not any(same_name(site.name, other.name) for other in found)
            if is_new and site.use != "private home" and len(_public(found)) < count:
                found.append(site)
        return {_place_id(site.name): site for site in found}

    def fault(layout: Layout) -> str:
        enough = len(_public(list(sites(layout).values()))) >= min(count, writer.order.places) - 1
        return "" if enough else f"Give {count} public places, each with a different name."

    named = within(NAMED_TOKENS, [f"{name}: {clipped(lore.first_word_on(name), 30)}" for name in lore.places])
    answer = await writer.ask(
        "creation/layout",
        Layout,
        700,
        fault,
        world=outline,
        lore=lore.opening(LORE_TOKENS),
        named=named,
        count=count,
    )
    layout = answer or Layout(places=(), landscape=())
    found = sites(layout)
    enough = len(_public(list(found.values()))) >= FEWEST_PLACES
    writer.note("the list of places", places=enough)
    if not enough:
        found = {_place_id(stock().commons.name): Site(name=stock().commons.name, use="meeting")} | found
    places = {
        key: ListedPlace(name=site.name, home=site.use == "private home") for key, site in found.items()
    }
    plan = Plan({key: site.use for key, site in found.items()}, layout.landscape)
    return outline.model_copy(update={"places": places}), plan


def _tone(genre: str, language: str) -> str:
    """It has to read as a kind of story. For a lone word, the mood stands in."""
    tone = genre[:1].lower() + genre[1:].rstrip(".。") if len(keywords(genre)) > 1 else ""
    if not tone or language != "English" or tone.startswith(("a ", "an ")):
        return tone
    return f"{'an' if tone[0] in 'aeiou' else 'a'} {tone}"


def _public(sites: list[Site]) -> list[Site]:
    return [site for site in sites if site.use != "private home"]


def _place_id(name: str) -> str:
    key = as_id(name) or name
    return f"the {key}" if key in (HOME, WORK) else key
