from io import BytesIO

import pytest
from PIL import Image

from town.commands.admins import cast, uploads
from town.commands.admins.cast import YesOrNo
from town.commands.admins.world_update import ask_to_restore
from town.commands.registry import File
from town.errors import TownError
from town.press.pictures.background import BACKGROUND_SIZE, MAP_BACKGROUND


def picture(colour="red", size=(300, 500), kind="JPEG", mode="RGB", **details):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **details)
    return File(f"mine.{kind.lower()}", file.getvalue())


def opened(data):
    return Image.open(BytesIO(data))


async def test_a_portrait_is_kept_as_a_small_png_with_nothing_but_its_pixels(town):
    exif = Image.Exif()
    exif[0x010E] = "taken at 12 Secret Street"
    page = await cast.edit(town, "Tom", portrait=picture(exif=exif))
    face = (await town.portraits())["tom"]
    assert (page.portrait, opened(face).format, opened(face).size) == (face, "PNG", (128, 128))
    assert opened(face).getpixel((64, 64))[0] > 250
    assert b"Secret" not in face


async def test_taking_a_portrait_off_asks_first_and_brings_the_drawn_one_back(town):
    drawn = (await town.portraits())["tom"]
    with pytest.raises(TownError, match="no picture of their own"):
        await cast.edit(town, "Tom", drawn=YesOrNo.YES)
    await cast.edit(town, "Tom", voice="Loud.", portrait=picture())
    question = await cast.edit(town, "Tom", drawn=YesOrNo.YES)
    assert (await town.portraits())["tom"] == question.page.portrait != drawn
    await question.proceed()
    assert await town.own_picture("tom") is None


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: File("notes.txt", b"hello"), "not a picture"),
        (lambda: File("empty.png", b""), "not a picture"),
        (lambda: File("half.png", picture(kind="PNG").data[:200]), "damaged"),
        (lambda: picture(kind="TIFF"), "not a picture"),
        (lambda: File("big.png", bytes(uploads.MAX_UPLOAD + 1)), "limit of 10 MB"),
        (lambda: picture(0, (5000, 5000), "PNG", "1"), "20 million pixels"),
    ],
)
async def test_a_bad_picture_is_refused_with_its_cause_and_changes_nothing(town, file, cause):
    with pytest.raises(TownError, match=cause):
        await cast.edit(town, "Tom", name="Tim", portrait=file())
    with pytest.raises(TownError, match=cause):
        await uploads.background(town, file())
    assert town.rules.short["tom"] == "Tom"
    assert await town.own_picture("tom") is await town.own_picture(MAP_BACKGROUND) is None


async def test_pictures_travel_in_an_export(town, other_town):
    await cast.edit(town, "Tom", portrait=picture())
    noise = Image.effect_noise((2000, 1500), 99).convert("RGBA")
    noise.save(file := BytesIO(), "WEBP", method=0)
    await uploads.background(town, File("noise.webp", file.getvalue()))
    await (await ask_to_restore(other_town, File("town.gz", await town.export()))).proceed()
    for key in ("tom", MAP_BACKGROUND):
        assert await other_town.own_picture(key) == await town.own_picture(key)
    assert opened(await other_town.own_picture(MAP_BACKGROUND)).size == BACKGROUND_SIZE


async def test_the_background_comes_off_only_after_a_yes(town):
    assert "no background" in (await uploads.background(town)).title
    await uploads.background(town, picture(size=(1, 1), kind="GIF"))
    question = await uploads.background(town)
    assert await town.own_picture(MAP_BACKGROUND)
    await question.proceed()
    assert await town.own_picture(MAP_BACKGROUND) is None


async def test_a_form_comes_from_the_model_unless_the_admin_gives_one(town, model):
    model.answers["Newcomer"] = model.answers["Newcomer"] | {"form": "robot"}
    await cast.add(town, "Nell", "A maintenance unit that keeps bees.")
    await cast.add(town, "Moss", "Keeps bees.", form=" Cat")
    await cast.edit(town, "Tom", form="ghost")
    assert [town.rules.world.residents[key].form for key in ("nell", "moss", "tom")] == [
        "robot",
        "cat",
        "ghost",
    ]
    with pytest.raises(TownError, match="Use human, robot"):
        await cast.edit(town, "Tom", form="teapot")
