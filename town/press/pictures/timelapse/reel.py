"""What a time-lapse shows, worked out from a day of the chronicle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from town.core.events import Event
from town.core.posts import Page
from town.press.blocklist import censor, censor_page
from town.press.feed import sentence
from town.world.moments import HOUR
from town.world.rules import Rules
from town.world.schema import Resident

# More faces than these can't be followed, and more captions make it too long to watch.
MAX_FOLLOWED, MAX_CAPTIONS = 40, 5
ASLEEP, TALKING = "💤", "💬"
# The chronicle does not say which scenes were secret, so no scene is ever captioned. In order of rank.
_CAPTIONED = ("story", "change", "incident", "gathering", "friendship", "news", "action")
_LEAST_IMPORTANCE = 3
# These show where someone is. Replies do not, since a member's talk may be private.
_SEEN = ("action", "speech", "gathering", "commitment")
# Minutes for which talk stays over a head, and that someone up past bedtime stays up after their last deed.
_TALK, _UP_LATE = 20, 45


@dataclass(frozen=True, slots=True)
class Stop:
    time: int
    place: str
    emoji: str


@dataclass(frozen=True, slots=True)
class Caption:
    time: int
    place: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Reel:
    start: int
    end: int
    tracks: dict[str, tuple[Stop, ...]]  # Each resident's, in order. The first is no later than `start`.
    captions: tuple[Caption, ...]


def cut_reel(
    rules: Rules, events: Sequence[Event], midnight: int, end: int, blocklist: list[str], edition: Page | None
) -> Reel | None:
    """None if nobody did anything between `midnight` and `end`.

    With an `edition`, only what it prints is captioned. So whatever erases words from the picture erases the
    post that carries it.
    """
    world = rules.world
    events = [event for event in events if midnight <= event.time <= end and event.place in world.places]
    seen = [event for event in events if event.kind in _SEEN and event.actor in world.residents]
    if not seen:
        return None
    deeds = defaultdict(list)
    for event in seen:
        deeds[event.actor].append(event)
    # It opens as the town wakes, and not with the one resident who works nights, unless there is news.
    waking = seen[len(seen) // 10].time - HOUR // 2
    events = [event for event in events if event.time >= waking or event.kind != "action"]
    captions = _captions(rules, events, blocklist, edition and censor_page(edition, blocklist))
    told = " ".join(caption.text for caption in captions)
    cast = sorted(world.residents, key=lambda key: (rules.short[key] not in told, not deeds[key]))[
        :MAX_FOLLOWED
    ]
    first = min([waking, *(caption.time for caption in captions)])
    tracks = {key: _track(world.residents[key], deeds[key], midnight, end) for key in cast}
    return Reel(max(midnight, first // HOUR * HOUR), end, tracks, captions)


def _track(resident: Resident, deeds: Sequence[Event], midnight: int, end: int) -> tuple[Stop, ...]:
    """The chronicle has no walks and no sleep: they lie between one deed and the next."""
    sleeps = resident.sleeps
    in_bed = sleeps is not None and midnight in sleeps
    stops = [Stop(midnight, resident.home if in_bed or not deeds else deeds[0].place, ASLEEP * in_bed)]
    doing = ""
    for deed, until in zip([None, *deeds], [*(deed.time for deed in deeds), end + 1], strict=True):
        if deed and deed.kind == "speech":
            doing = doing if deed.place == stops[-1].place else ""
            stops.append(Stop(deed.time, deed.place, TALKING))
            stops += [Stop(deed.time + _TALK, deed.place, doing)] * (deed.time + _TALK < until)
        elif deed:
            stops.append(Stop(deed.time, deed.place, doing := deed.emoji))
        for moment in range(deed.time + _UP_LATE if deed else midnight + 1, until, 15) if sleeps else ():
            if (sleeps is not None and moment in sleeps) != (stops[-1].emoji == ASLEEP):
                stops.append(Stop(moment, resident.home, "" if stops[-1].emoji == ASLEEP else ASLEEP))
    return tuple(stops)


def _captions(
    rules: Rules, events: Sequence[Event], blocklist: list[str], edition: Page | None
) -> tuple[Caption, ...]:
    chosen: list[Caption] = []
    for event in _by_rank(rules, events):
        text = censor(sentence(rules, event), blocklist)
        printed = [name for name, body in (edition.sections if edition else ()) if f"• {text}" in body]
        # What a story changes happens in the same minute, and says much the same.
        repeats = any(
            text == each.text or (event.time == each.time and event.kind != "story") for each in chosen
        )
        if (printed or not edition) and not repeats and len(chosen) < MAX_CAPTIONS:
            title = printed[0] if printed and event.kind == "story" else rules.world.places[event.place].name
            chosen.append(Caption(event.time, event.place, censor(title, blocklist), text))
    return tuple(sorted(chosen, key=lambda caption: caption.time))


def _by_rank(rules: Rules, events: Sequence[Event]) -> Iterator[Event]:
    public = [event for event in events if event.kind != "action" or not rules.world.places[event.place].home]
    for kind in _CAPTIONED:
        big = (event for event in public if event.kind == kind and event.importance >= _LEAST_IMPORTANCE)
        yield from sorted(big, key=lambda event: -event.importance)[: 4 * MAX_CAPTIONS]
