import io
import threading
from dataclasses import replace

import pytest
from PIL import Image, ImageSequence, ImageStat
from rich.console import Console

from benchmarks.pictures import grain
from benchmarks.scale import crowded
from bot.terminal.feed import Feed
from tests.press.test_pictures import MARKED
from tests.support import SAM, posts, say
from town.commands.members import overview
from town.core.events import Event
from town.core.posts import Page
from town.live import timelapses
from town.press.pictures.background import MAP_BACKGROUND
from town.press.pictures.timelapse.film import draw_day
from town.press.pictures.timelapse.reel import ASLEEP, MAX_FOLLOWED, cut_reel
from town.world.files.loading import load_world
from town.world.moments import DAY, HOUR
from town.world.rules import Rules

TALE = "The goose has taken the pump hostage."


@pytest.fixture(scope="module")
def rules():
    return Rules(load_world("hamlet"))


def deed(hour, place, actor="tom"):
    return Event(DAY + round(hour * HOUR), "action", place, actor, "works", emoji="🔨")


def news(text, kind="story", hour=10, place="green", importance=6):
    return Event(DAY + hour * HOUR, kind, place, "", text, importance)


def reel_of(rules, *events, until=21, blocklist=(), edition=None):
    return cut_reel(rules, [deed(8, "forge"), *events], DAY, DAY + until * HOUR, list(blocklist), edition)


def frames(gif):
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif))):
        yield frame.convert("RGB"), frame.info["duration"]


def brightness(frame):
    return sum(ImageStat.Stat(frame).mean)


def marked_at(frame):
    box = frame.getchannel("G").point([255] * 12 + [0] * 244).getbbox()
    return box and box[:2]


def test_a_resident_gets_up_goes_where_they_act_and_goes_to_bed(rules):
    track = cut_reel(rules, [deed(8, "forge"), deed(12, "inn")], DAY, 2 * DAY - 1, [], None).tracks["tom"]
    home = rules.world.residents["tom"].home
    assert [(stop.place, stop.emoji) for stop in track] == [
        (home, ASLEEP), (home, ""), ("forge", "🔨"), ("inn", "🔨"), (home, ASLEEP),
    ]  # fmt: skip


def test_a_walk_passes_through_points_between_its_places(rules):
    gif = draw_day(rules.world, reel_of(rules, deed(10, "bathhouse"), until=11), {"tom": MARKED})
    spots = [marked_at(frame) for frame, _ in frames(gif)]
    assert len(set(spots)) > 6
    assert spots[-1][0] < spots[len(spots) // 2][0]


def test_evening_falls(rules):
    light = [brightness(frame) for frame, _ in frames(draw_day(rules.world, reel_of(rules), {}))]
    assert light[-1] < 0.75 * max(light)


@pytest.mark.parametrize("text", [TALE, " ".join([TALE] * 15)])
def test_the_clock_stops_for_long_enough_to_read_a_caption(rules, text):
    lengths = [
        sum(duration for _, duration in frames(draw_day(rules.world, reel_of(rules, *told, until=10), {})))
        for told in ([], [news(text)])
    ]
    assert lengths[1] - lengths[0] > len(text) * 1000 / 25


def test_stories_are_captioned_before_weightier_news(rules):
    others = [news(f"Fire {hour}", "incident", hour, importance=9) for hour in range(11, 20)]
    assert reel_of(rules, news(TALE), *others).captions[0].text == TALE


def test_talk_replies_and_deeds_at_home_are_never_captioned(rules):
    hidden = [news(TALE, kind) for kind in ("scene", "speech", "reply", "reflection", "narration")]
    assert reel_of(rules, *hidden, news(TALE, "action", place="inn loft")).captions == ()


def test_an_edition_is_captioned_only_with_what_it_prints_and_without_blocked_words(rules):
    edition = Page("News", sections=(("The Siege", f"• {TALE}"),))
    reel = reel_of(rules, news(TALE), news("Left out.", hour=11), blocklist=["goose"], edition=edition)
    assert [(each.title, each.text) for each in reel.captions] == [
        ("The Siege", TALE.replace("goose", "▒▒▒"))
    ]


def test_a_busy_day_of_hundreds_over_a_photograph_stays_under_three_megabytes(rules):
    world, places = crowded(rules.world, 42), list(rules.world.places)
    busy = [
        deed(hour, places[(hour + number) % len(places)], key)
        for hour in range(8, 21)
        for number, key in enumerate(world.residents)
    ]
    reel = reel_of(Rules(world), *busy, *(news(f"{TALE} " * hour, hour=hour) for hour in range(16, 21)))
    gif = draw_day(world, reel, {}, grain())
    assert len(reel.tracks) == MAX_FOLLOWED
    assert len(gif) < 3_000_000
    assert sum(duration > 2000 for _, duration in frames(gif)) >= len(reel.captions)


@pytest.fixture
async def printed(town, wall, pass_time):
    """The town just after its first edition."""
    wall.now += 11 * 3600
    await pass_time(town, 70)
    return town


@pytest.fixture
def drawn(monkeypatch):
    """The reel and the thread of each drawing."""
    calls = []

    def spy(world, reel, *rest):
        calls.append((reel, threading.current_thread()))
        return draw_day(world, replace(reel, start=reel.end - HOUR), *rest)

    monkeypatch.setattr(timelapses, "draw_day", spy)
    return calls


async def test_the_gazette_is_drawn_once_for_all_readers_and_off_the_event_loop(
    printed, drawn, pass_time, tmp_path
):
    await Feed(printed, Console(file=io.StringIO()), tmp_path, paced=False).show_due()
    await pass_time(printed, 20)
    assert (await overview.gazette(printed)).picture == (tmp_path / "picture.gif").read_bytes()
    [(_, thread)] = drawn
    assert thread is not threading.current_thread()


async def test_what_is_erased_is_gone_from_the_next_showing(town, drawn, pass_time):
    await pass_time(town, 30)
    await say(town, "Marta, hello", id="m")
    origins = (await town.members.tag_of("m"),)
    await town.step(lambda turn: turn.record("news", "", TALE, place="green", importance=6, origins=origins))
    await town.timelapses.of_day(town.state.now // DAY)
    await town.safeguards.forget(SAM.id, town.real_time())
    await town.timelapses.of_day(town.state.now // DAY)
    assert [TALE in [each.text for each in reel.captions] for reel, _ in drawn] == [True, False]


async def test_a_day_that_the_chronicle_lacks_has_no_picture(town):
    assert await town.timelapses.of_day(town.state.now // DAY - 5) is None


async def test_a_failure_to_draw_leaves_the_gazette_whole(printed, monkeypatch, caplog):
    monkeypatch.setattr(timelapses, "draw_day", lambda *_: 1 / 0)
    [post] = await posts(printed, "gazette")
    assert await overview.gazette(printed) == post.page
    assert "could not be drawn" in caplog.text


async def test_an_owners_background_is_under_both_maps_and_outlasts_a_restore(printed, drawn):
    await printed.step(lambda turn: turn.portraits.update({MAP_BACKGROUND: MARKED}))
    await printed.restore(await printed.export())
    for page in (await overview.town_map(printed), await overview.gazette(printed)):
        _, (red, green, blue) = max(
            Image.open(io.BytesIO(page.picture)).convert("RGB").crop((0, 90, 999, 790)).getcolors(10**6)
        )
        assert green < 10 < min(red, blue)
