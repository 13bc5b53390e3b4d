"""An admin's own pictures: a resident's portrait, and `/town-admin background` for the map."""

import asyncio
from collections.abc import Callable
from functools import partial

from PIL import Image

from town.commands.admins import admin
from town.commands.pages import page
from town.commands.registry import File, Option, Question
from town.core.posts import Page
from town.errors import TownError
from town.live.town import Town
from town.press.pictures.background import BACKGROUND_SIZE, MAP_BACKGROUND
from town.world.cards.files import MEGABYTE
from town.world.cards.pictures import DAMAGE, MAX_PIXELS, as_portrait, cropped, open_picture

# What Discord takes from a member who pays for nothing.
MAX_UPLOAD = 10 * MEGABYTE
LIMITS = f"PNG, JPEG, WebP or GIF, up to {MAX_UPLOAD // MEGABYTE} MB and {MAX_PIXELS // 10**6} million pixels"


async def read_portrait(file: File) -> bytes:
    return await asyncio.to_thread(_read, file, as_portrait)


def _read(file: File, encode: Callable[[Image.Image], bytes]) -> bytes:
    name = file.name[-80:]
    if len(file.data) > MAX_UPLOAD:
        raise TownError(f"{name} is over the limit of {MAX_UPLOAD // MEGABYTE} MB. Send a smaller picture.")
    try:
        return encode(open_picture(file.data, "Send a smaller one."))
    except TownError as error:
        raise TownError(f"{name}: {error}") from None
    except DAMAGE:
        raise TownError(f"{name} is damaged, or is not a picture. Send a {LIMITS}.") from None


@admin.group.command(picture=Option(f"{LIMITS}. Left out: take it off", limit=MAX_UPLOAD, alias="file"))
async def background(town: Town, picture: File | None = None) -> Page | Question:
    """Put a picture of your own behind the map, or take it off."""
    if picture:
        fitted = await asyncio.to_thread(_read, picture, partial(cropped, size=BACKGROUND_SIZE))
        await _keep(town, fitted)
        text = "It is cropped as below, and places are drawn on top. This command alone takes it off."
        return page(town, "The map has a new background", text, picture=fitted)
    if not (current := await town.own_picture(MAP_BACKGROUND)):
        return page(town, "The map has no background of yours", f"Give this command a `picture`: {LIMITS}.")

    async def proceed() -> Page:
        await _keep(town, b"")
        return page(town, "The background is off", "The map shows its own landscape again.")

    text = "This picture is deleted, and the map shows its own landscape again."
    return Question(page(town, "Take the background off?", text, picture=current), "Take it off", proceed)


async def _keep(town: Town, picture: bytes) -> None:
    async with town.edit_lock:
        await town.step(lambda turn: turn.portraits.update({MAP_BACKGROUND: picture}))
