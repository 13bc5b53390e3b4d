"""`/town`: the town at a glance."""

import asyncio
from collections import defaultdict

from town.commands.pages import bullets, clipped, doing, fit_to_show, joined, page, some_of, town_time, when
from town.commands.registry import MAX_CHOICE, MAX_CHOICES, Group, Option
from town.core.posts import Offer, Page
from town.core.thought import WHY_NOT
from town.errors import TownError
from town.live.town import Town
from town.memory.record import PUBLIC, SECRET, Memory
from town.press.blocklist import censor_names, censor_page
from town.press.feed import sentence
from town.press.gazette import PRESS_TIME, editions
from town.press.pictures.background import MAP_BACKGROUND
from town.press.pictures.rumor import Telling, draw_rumor
from town.press.pictures.townmap import Figure, draw_map
from town.society import gatherings
from town.society.calendar import GATHERINGS
from town.society.rumors import RUMORS
from town.text.names import fold
from town.text.words import capital, counted
from town.world.moments import DAY, WEEKDAYS, clock_face, day_name, weekday

# The latest few things, of those that were more than routine.
LATELY, LATELY_IMPORTANCE = 4, 5
# "Marta and Tom talk" says nothing without its lines, so this many events are searched for others.
LOOK_BACK = 60
# The picture shows more tellings than are worth reading as text.
MAX_LISTED = 12
MAX_OTHERS = 4
_FIRST_STEPS = (Offer("What did I miss?", "town catch-up"), Offer("Errands", "town errands"))

group = Group("town", "See what is going on in town")


@group.command()
async def status(town: Town) -> Page:
    """The time in town, and who is doing what."""
    latest = await town.chronicle.latest(LOOK_BACK, min_importance=LATELY_IMPORTANCE)
    events = [event for event in latest if event.kind != "scene"][-LATELY:]
    rules, state, health = town.rules, town.state, town.health
    day = state.now // DAY - state.founded // DAY + 1
    text = joined(
        f"It is {town_time(town)}, on day {day}.",
        f"{capital(rules.world.the_town)} is paused." if state.clock.paused else "",
        "" if health.state == "ready" else f"Residents can't talk just now: {WHY_NOT[health.state]}.",
    )
    about = [
        f"{_heading(town, place)}: {some_of([rules.short[key] for key in awake])}"
        for place, here in _by_place(town).items()
        if (awake := [key for key in here if not state.residents[key].asleep])
    ]
    sleepers = sum(life.asleep for life in state.residents.values())
    about += [f"{counted(sleepers, 'resident is', 'residents are')} asleep"] if sleepers else []
    planned = sorted(state[GATHERINGS].values(), key=lambda g: g.start)
    coming = (
        f"{rules.short[event.host]} holds {gatherings.title(rules, event)}, "
        + ("now" if event.start <= state.now else when(event.start, state.now))
        for event in planned
        if event.start + event.minutes > state.now
    )
    lately = (f"{when(e.time, state.now).capitalize()}: {sentence(rules, e)}" for e in reversed(events))
    sections = [("Who is where", bullets(about)), ("Coming up", bullets(coming)), ("Lately", bullets(lately))]
    return page(town, rules.world.name, text, sections)


@group.command("map")
async def town_map(town: Town) -> Page:
    """A picture of who is where."""
    faces, background = await town.portraits(), await town.own_picture(MAP_BACKGROUND)
    rules, state, title = town.rules, town.state, f"{town.rules.world.name}, {town_time(town)}"
    figures = [
        Figure(key, life.place, fit_to_show(town, doing(town, key)), life.asleep, life.heading)
        for key, life in state.residents.items()
    ]
    sections = [
        (
            _heading(town, place),
            bullets(f"{rules.short[key]} {doing(town, key)}" for key in here),
        )
        for place, here in _by_place(town).items()
    ]
    world = await asyncio.to_thread(censor_names, rules.world, state.options.blocklist)
    picture = await asyncio.to_thread(draw_map, world, figures, state.now, faces, background)
    return page(town, title, sections=sections, picture=picture)


def _edition_names(town: Town) -> dict[str, int]:
    """Each edition's day, by its number and by the words for a day of the last week. The newest first."""
    now, first, names = town.state.now, town.state.founded // DAY, {}
    for day in reversed(editions(town.state)):
        if day > now // DAY - len(WEEKDAYS):
            names[day_name(day * DAY, now)] = names[WEEKDAYS[weekday(day * DAY)]] = day
        names[str(day - first + 1)] = day
    return names


@group.command(day=Option("An edition's number, a weekday, or yesterday", _edition_names))
async def gazette(town: Town, day: str = "") -> Page:
    """The latest edition, or one of the last four weeks'."""
    pages, names = editions(town.state), _edition_names(town)
    wanted = names.get(fold(day).strip()) if day.strip() else max(pages, default=None)
    if wanted is not None:
        return await town.timelapses.illustrated(censor_page(pages[wanted], town.state.options.blocklist))
    if names:
        raise TownError(f"There is no edition for {day[:40]!r}. Try {some_of(list(names))}.")
    text = f"There is no edition to read yet. It goes to press each day at {clock_face(PRESS_TIME)}."
    return page(town, f"The {town.rules.world.name} Gazette", text)


@group.command("help")
async def guide(town: Town) -> Page:
    """How to take part."""
    world, name = town.rules.world, next(iter(town.rules.short.values()))
    alone = town.attended
    how = (
        "Type to speak where you are, and /go elsewhere. Name a resident"
        if alone
        else "Write in a place's channel. Name a resident, or reply to one,"
    )
    talk = (
        f"{how} and they answer: “{name}, any news?” Whoever is there may pass it on.",
        "/talk is private. ((Double brackets)) and // are not heard.",
        "/whisper gives a resident a thought of their own. "
        + ("They never learn who sent it." if alone else "Only moderators see who sent it."),
    )
    live = (
        "/town catch-up: what you missed",
        "/town errands: who could use a hand",
        "/town vote: vote, or advise someone",
        "/do, or an *emote*: buy a thing, give it away, bring someone along",
        "/town me: your pocket and your friends. /town letters: hear from them",
    )
    look = ("/town status, map, gazette, stories, rumor", "/resident show, why, memories, interview")
    privacy = "/privacy show lists what is kept of you, forget-me erases it, and opt-out makes you unheard."
    sections = [
        ("Five minutes a day", bullets(live)),
        ("Talk", bullets(talk)),
        ("Look around", bullets(look)),
    ]
    text = joined(world.about, "The residents are AI characters.")
    return page(
        town,
        f"How to take part in {world.name}",
        text,
        [*sections, ("Your privacy", privacy)],
        offers=_FIRST_STEPS,
    )


def _by_place(town: Town) -> dict[str, list[str]]:
    """Places where someone is, public ones first and then the busiest. Walkers come last, at no place."""
    places, here = town.rules.world.places, defaultdict(list)
    for key, life in town.state.residents.items():
        here["" if life.heading else life.place].append(key)
    order = sorted(here, key=lambda place: (not place, place and places[place].home, -len(here[place])))
    return {place: here[place] for place in order}


def _heading(town: Town, place: str) -> str:
    places = town.rules.world.places
    return f"{places[place].emoji} {places[place].name}" if place else "🚶 On the move"


async def rumor_choices(town: Town, words: str) -> list[str]:
    """Each choice, given to `rumor` as its words, finds that rumor."""
    return list(dict.fromkeys(clipped(text, MAX_CHOICE) for text in (await _find(town, words)).values()))


@group.command(about=Option("A few words of the rumor", search=rumor_choices, alias="words"))
async def rumor(town: Town, about: str = "") -> Page:
    """Who told whom."""
    found = await _find(town, about)
    if not found and about.strip():
        raise TownError("No rumor has those words. Try others, or none for the one that is most talked of.")
    if not found:
        return page(town, "No rumors", "Nobody has anything to tell yet.")
    key, text = next(iter(found.items()))
    faces, memories = await town.portraits(), await _tellings(town, key)
    now, short = town.state.now, town.rules.short
    holders = {memory.id: memory.resident for memory in memories}
    tellings, lines = [], []
    for memory in memories:
        teller = holders.get(memory.evidence[0]) if memory.evidence else None
        name, time = short[memory.resident], when(memory.created, now)
        tellings.append(Telling(memory.resident, name, teller, time))
        # A teller who has left town is known only by the name that the listener remembers.
        source = short[teller] if teller else memory.source
        lines.append(f"{source} told {name}, {time}" if source else f"{name} knew first-hand, {time}")
    if len(lines) > MAX_LISTED:
        lines[MAX_LISTED:] = [f"and {counted(len(lines) - MAX_LISTED, 'more telling')}"]
    others = [other for other_key, other in found.items() if other_key != key][:MAX_OTHERS]
    sections = [
        (f"Known to {len(tellings)} of {counted(len(short), 'resident')}", bullets(lines)),
        ("Also with those words" if about.strip() else "Also going round", bullets(others)),
    ]
    picture = await asyncio.to_thread(draw_rumor, text, tellings, faces)
    return page(town, "Who told whom", text, sections, picture=picture)


async def _find(town: Town, words: str) -> dict[int, str]:
    """Rumors' ids and wordings. Those that hold the words as typed lead, and live ones lead the old."""
    typed = fold(words).strip().removesuffix("...")
    live = sorted(town.state[RUMORS].values(), key=lambda r: (-len(r.knowers), -r.importance, -r.id))
    found = {r.id: text for r in live if r.knowers and typed in fold(text := fit_to_show(town, r.text))}
    if len(found) < MAX_CHOICES:
        for key in await town.memories.find_rumors(words, MAX_CHOICES):
            if key not in found and (memories := await _tellings(town, key)):
                wording = memories[0].text.removeprefix(f"{memories[0].source} told me: ")
                found[key] = fit_to_show(town, wording)
    return dict(sorted(found.items(), key=lambda item: typed not in fold(item[1]))[:MAX_CHOICES])


async def _tellings(town: Town, key: int) -> list[Memory]:
    """Includes the owner's own memory of a secret that is out, since the rumor starts there."""
    memories = await town.memories.carrying(key)
    return [m for m in memories if m.audience in (PUBLIC, SECRET) and m.resident in town.state.residents]
