"""Opens the kinds of file that a character card comes in: JSON, YAML, PNG and CHARX."""

import base64
import json
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

from PIL import Image

from town.errors import TownError
from town.world.cards.pictures import DAMAGE, as_portrait, open_picture
from town.world.files.yaml import read_yaml

MEGABYTE = 2**20
# Real cards weigh 1 to 5 MB, nearly all of it picture.
MAX_FILE_BYTES = 20 * MEGABYTE
# For each file taken from a CHARX. Only card.json and the portrait are ever unpacked.
MAX_UNPACKED_BYTES = 10 * MEGABYTE
# A novel's length of lore, of which a resident keeps a few pages.
MAX_JSON_BYTES = 4 * MEGABYTE
# A card is about six levels deep; its extensions add a few.
MAX_NESTING = 32

_PNG_SIGNATURE = b"\x89PNG"
# What Pillow, zipfile and base64 raise on a damaged file.
_DAMAGE = (*DAMAGE, BadZipFile)
EXPORT_AGAIN = "Export the card again as PNG, JSON or CHARX."


@dataclass(frozen=True, slots=True)
class CardFile:
    fields: dict[str, Any]
    portrait: bytes | None = None


def open_card(raw: bytes) -> CardFile:
    _check_size(len(raw), MAX_FILE_BYTES, "the file")
    if not raw.strip():
        raise TownError(f"the file is empty. {EXPORT_AGAIN}")
    try:
        if raw.startswith(_PNG_SIGNATURE):
            return _from_png(raw)
        if is_zipfile(BytesIO(raw)):
            return _from_charx(raw)
    except _DAMAGE as error:
        raise TownError(f"the file is damaged or can't be unpacked. {EXPORT_AGAIN}") from error
    return CardFile(_fields(raw))


def _check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise TownError(f"{what} is over the limit of {limit // MEGABYTE} MB. Export a smaller card.")


def _fields(raw: bytes) -> dict[str, Any]:
    _check_size(len(raw), MAX_JSON_BYTES, "the card's text")
    too_deep = TownError(f"the card is nested more than {MAX_NESTING} levels deep. Remove its extensions.")
    try:
        card = json.loads(raw, strict=False)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith(("{", "[")):
            where = f"line {error.lineno}, column {error.colno}"
            raise TownError(f"not valid JSON at {where} ({error.msg}). {EXPORT_AGAIN}") from error
        document = read_yaml(raw, "read as YAML")
        if document.faults:
            raise TownError(str(document.faults[0])) from None
        card = document.value
    except ValueError as error:
        raise TownError(f"not a PNG, a CHARX, or JSON or YAML in UTF-8. {EXPORT_AGAIN}") from error
    except RecursionError:
        raise too_deep from None
    if not isinstance(card, dict):
        raise TownError(f"the file is not a single character card. {EXPORT_AGAIN}")
    if _is_too_deep(card):
        raise too_deep
    # From V2 on the fields are under `data`, and in some exports under `character`.
    # Copies at the top only fill its gaps.
    inner = card.get("data") or card.get("character")
    data = {field: value for field, value in inner.items() if value} if isinstance(inner, dict) else {}
    return {field.lower(): value for field, value in (card | data).items()}


def _is_too_deep(card: dict[str, Any]) -> bool:
    level: list[Any] = [card]
    for _ in range(MAX_NESTING):
        inside = (item for box in level for item in (box.values() if isinstance(box, dict) else box))
        level = [item for item in inside if isinstance(item, dict | list)]
    return bool(level)


def _from_png(raw: bytes) -> CardFile:
    picture = _picture(raw)
    chunks = {keyword.lower(): text for keyword, text in getattr(picture, "text", {}).items()}
    if not (encoded := chunks.get("ccv3") or chunks.get("chara")):
        raise TownError("this picture holds no card. Editors and chat apps strip it; use the original file.")
    # Some exporters leave the padding off, and too much of it does no harm.
    return CardFile(_fields(base64.b64decode(encoded + "==")), as_portrait(picture))


def _from_charx(raw: bytes) -> CardFile:
    with ZipFile(BytesIO(raw)) as archive:
        names = archive.namelist()
        if "card.json" not in names:
            raise TownError(f"the archive has no card.json at its root. {EXPORT_AGAIN}")
        fields = _fields(_unpack(archive, "card.json"))
        if (icon := _icon_path(fields.get("assets"))) not in names:
            return CardFile(fields)
        try:
            return CardFile(fields, as_portrait(_picture(_unpack(archive, icon))))
        except _DAMAGE:
            # The character is whole without it, and the importer is told that a face will be drawn.
            return CardFile(fields)


def _icon_path(assets: Any) -> str:
    listed = assets if isinstance(assets, list) else []
    icons = [asset for asset in listed if isinstance(asset, dict) and asset.get("type") == "icon"]
    icons.sort(key=lambda icon: icon.get("name") != "main")
    return str(icons[0].get("uri")).removeprefix("embeded://") if icons else ""


def _unpack(archive: ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    _check_size(entry.file_size, MAX_UNPACKED_BYTES, "a file in the archive, once unpacked,")
    # zipfile can't stop its other methods part-way, so a false size would get past the limit.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise TownError(f"the archive is not packed as an ordinary ZIP. {EXPORT_AGAIN}")
    with archive.open(entry) as file:
        return file.read(MAX_UNPACKED_BYTES)


def _picture(raw: bytes) -> Image.Image:
    return open_picture(raw, "Export the card with a smaller picture, or as JSON.")
