"""A pixel-art face for a resident, the same every time."""

import colorsys
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from PIL import Image, ImageDraw

from town.press.pictures.faces import sprites
from town.press.pictures.faces.creatures import CREATURES, Creature
from town.press.pictures.faces.sprites import GRID, Hair, Sprite
from town.press.pictures.palette import (
    CARD,
    DYES,
    GOLD,
    INK,
    RED,
    ROSE,
    SLATE,
    WHITE,
    Colour,
    light,
    mix,
    shade,
)
from town.press.pictures.sheet import to_png
from town.world.schema import Resident

T = TypeVar("T")

# The size of a Discord emoji, which is how portraits can be hosted.
SIDE = 128
# The ages at which a face changes.
GROWN, GREYING, OLD = 21, 52, 66

_SKINS = ((255, 222, 196), (247, 203, 168), (234, 184, 140), (211, 155, 108), (178, 122, 82), (142, 94, 66))
_HAIR = {
    "black|dark|raven": (62, 54, 74),
    "brown": (112, 72, 48),
    "auburn|chestnut": (158, 66, 46),
    "red|ginger|copper": (226, 116, 50),
    "blonde?|fair|golden": (242, 204, 106),
}
_GREY, _SNOW = (172, 172, 184), (238, 236, 240)
_NAMED_HAIR = _HAIR | {"gr[ae]y|silver": _GREY, "white": _SNOW}
_HATS_BY_JOB = {
    "baker|cook|chef": sprites.TOQUE,
    "mayor|banker|undertaker|magician": sprites.TOP_HAT,
    r"farmer|gardener|beekeeper|\w*herd": sprites.STRAW_HAT,
    r"captain|constable|police\w*|guard|post(?:man|woman|master|mistress)": sprites.PEAKED_CAP,
    r"fisher\w*|sailor|ferry\w*": sprites.WOOL_HAT,
    "witch|wizard|mage": sprites.POINTED_HAT,
    "painter|artist|poet": sprites.BERET,
}
_HATS_BY_NAME = {
    "top hat": sprites.TOP_HAT,
    "beret": sprites.BERET,
    "cap": sprites.PEAKED_CAP,
    "headscarf|kerchief|bandanna": sprites.KERCHIEF,
    "hats?|bonnet": sprites.STRAW_HAT,
}
_WHISKERS = {"beard(?:ed)?": sprites.BEARD, "mo?ustached?": sprites.MOUSTACHE, "goatee": sprites.GOATEE}


def portrait(key: str, resident: Resident) -> bytes:
    dice = _Dice(key)
    colours, layers = _colours(dice, resident), _layers(dice, resident)
    if creature := CREATURES.get(resident.form):
        skin, markings = dice.pick("hide", creature.hides)
        glow = dice.pick("glow", creature.glows)
        colours |= {"s": skin, "h": markings, "l": mix(skin, WHITE, 0.55), "e": glow, "r": light(ROSE)}
        layers = _creature_layers(dice, creature, resident)
    figure = Image.new("RGBA", (GRID, GRID))
    for sprite in layers:
        for x, y, letter in sprite.pixels():
            colour = colours[letter.lower()]
            figure.putpixel((x, y), shade(colour) if letter.isupper() else colour)
    picture = _backdrop(dice)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        picture.paste(INK, offset, figure)
    picture.paste(figure, mask=figure)
    return to_png(picture.resize((SIDE, SIDE), Image.Resampling.NEAREST))


class _Dice:
    """Each trait has its own roll, so giving a resident a beard leaves the rest of the face alone."""

    def __init__(self, key: str) -> None:
        self._key = key

    def roll(self, trait: str) -> float:
        return Random(f"{trait} of {self._key}").random()

    def pick(self, trait: str, options: Sequence[T]) -> T:
        return options[int(self.roll(trait) * len(options))]


def _says(text: str, words: str) -> bool:
    return re.search(rf"\b(?:{words})\b", text, re.IGNORECASE) is not None


def _cued(text: str, cues: dict[str, T], then: str = "") -> T | None:
    return next((meaning for words, meaning in cues.items() if _says(text, f"(?:{words}){then}")), None)


def _age(resident: Resident) -> int:
    return GROWN if resident.age is None else resident.age


def _colours(dice: _Dice, resident: Resident) -> dict[str, Colour]:
    skin, coat = dice.pick("skin", _SKINS), dice.pick("coat", DYES)
    # Red and fair hair can't be told from the deeper skins at the size of an avatar.
    hair = dice.pick("hair colour", list(_HAIR.values())[: 2 if skin in _SKINS[3:] else None])
    if _age(resident) >= GREYING:
        hair = dice.pick("greying", (_GREY, _SNOW) if _age(resident) >= OLD else (_GREY, hair))
    hair = _cued(resident.about, _NAMED_HAIR, r"[- ](?:hair|curls|beard|braid)\w*") or hair
    return {
        "s": skin,
        "h": hair,
        "l": light(hair),
        "c": coat,
        "a": dice.pick("hat colour", [dye for dye in DYES if dye != coat]),
        "t": mix(SLATE, INK, 0.5),
        "r": mix(skin, (240, 90, 100), 0.35),
        "m": mix(RED, INK, 0.5),
        "e": mix(skin, WHITE, 0.55),
        "w": CARD,
        "k": INK,
        "g": GOLD,
    }


def _layers(dice: _Dice, resident: Resident) -> Iterator[Sprite]:
    she, he = _says(resident.pronouns, "she|her"), _says(resident.pronouns, "he|him")
    hair, hat = _hair(dice, resident, she, he), _hat(dice, resident, he)
    # Buns and spikes would poke through a hat.
    brim = 0 if hat in (None, sprites.HEADBAND, sprites.FLOWER) else sprites.BRIM
    yield hair.behind.below(brim)
    yield dice.pick("collar", sprites.COATS)
    if _says(resident.job, r"baker|cook|butcher|grocer|\w*smith|(?:inn|shop)keeper"):
        yield sprites.APRON
    yield dice.pick("head", sprites.HEADS)
    yield from _features(dice, resident, she, he)
    yield hair.front.below(brim)
    yield from _trinkets(dice, resident, he)
    if hat:
        yield hat


def _creature_layers(dice: _Dice, creature: Creature, resident: Resident) -> Iterator[Sprite]:
    hat = _cued(resident.job, _HATS_BY_JOB)
    for number, options in enumerate(creature.layers):
        yield dice.pick(f"{resident.form} {number}", options)
    if hat:
        yield hat


def _hair(dice: _Dice, resident: Resident, she: bool, he: bool) -> Hair:
    thinning = he and _age(resident) >= GREYING and dice.roll("thinning") < 0.35
    if thinning or _says(resident.about, "bald|balding"):
        return sprites.BALD
    return dice.pick("hair", (() if he else sprites.LONG_HAIR) + (() if she else sprites.SHORT_HAIR))


def _hat(dice: _Dice, resident: Resident, he: bool) -> Sprite | None:
    if cued := _cued(resident.about, _HATS_BY_NAME) or _cued(resident.job, _HATS_BY_JOB):
        return cued
    fancies = (
        (sprites.WOOL_HAT, sprites.BERET) if he else (sprites.KERCHIEF, sprites.HEADBAND, sprites.FLOWER)
    )
    return dice.pick("hat", fancies) if dice.roll("hatted") < 0.3 else None


def _features(dice: _Dice, resident: Resident, she: bool, he: bool) -> Iterator[Sprite]:
    age = _age(resident)
    if age >= OLD:
        yield sprites.WRINKLES
    if _says(resident.about, "freckle[sd]") or (age < GREYING and dice.roll("freckles") < 0.2):
        yield sprites.FRECKLES
    elif she or age < GROWN or dice.roll("blush") < 0.3:
        yield sprites.BLUSH
    if spectacles := _spectacles(dice, resident):
        yield sprites.LENSES
    yield dice.pick("eyes", sprites.LASHES if she else sprites.EYES)
    if spectacles:
        yield spectacles
    elif not she:
        yield dice.pick("brows", sprites.BROWS)
    yield dice.pick("nose", sprites.NOSES)
    yield dice.pick("mouth", sprites.MOUTHS)
    if whiskers := _cued(resident.about, _WHISKERS):
        yield whiskers
    elif he and age >= GROWN and dice.roll("unshaven") < 0.6:
        yield dice.pick("whiskers", list(_WHISKERS.values()))


def _spectacles(dice: _Dice, resident: Resident) -> Sprite | None:
    reads = _says(resident.job, r"librarian|\w*teacher|doctor|clerk|scholar|editor|(?:clock|watch)maker")
    peers = dice.roll("eyesight") < (0.3 if _age(resident) >= GREYING else 0.1)
    wears = reads or peers or _says(resident.about, "spectacles|bespectacled|glasses")
    return dice.pick("frames", sprites.SPECTACLES) if wears else None


def _trinkets(dice: _Dice, resident: Resident, he: bool) -> Iterator[Sprite]:
    if _says(resident.about, "eye ?patch"):
        yield sprites.EYEPATCH
    if _says(resident.about, "earrings?") or (not he and dice.roll("earrings") < 0.3):
        yield sprites.EARRINGS


def _backdrop(dice: _Dice) -> Image.Image:
    """At the size of an avatar, the colour behind a face is the first thing that tells it apart."""
    tone = dice.pick("tone", ((0.78, 0.7), (0.64, 0.6), (0.5, 0.45)))
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(dice.roll("hue"), *tone))
    backdrop = Image.new("RGB", (GRID, GRID), (red, green, blue))
    ImageDraw.Draw(backdrop).ellipse((3, 3, GRID - 4, GRID - 4), mix((red, green, blue), WHITE, 0.15))
    return backdrop
