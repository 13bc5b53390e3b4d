"""Gatherings: anyone can hold one, and word of it is the invitation."""

from collections.abc import Mapping

from town.core.facts import present
from town.core.feature import Feature
from town.core.origins import Origins
from town.core.state import Entry
from town.core.turn import Turn
from town.society import commitments, rumors
from town.society.calendar import GATHERINGS, Gathering
from town.society.commitments import AGENDA
from town.society.rumors import RUMORS, Rumor
from town.text.names import short_name
from town.text.words import listed
from town.world.moments import DAY, HOUR, WEEKDAYS, clock_face, midnight, weekday
from town.world.rules import Rules
from town.world.schema import World

IMPORTANCE = 8
# More at once and nobody would come to any of them.
MAX_UPCOMING = 3
MINUTES = 2 * HOUR
# More guests than this are counted, not listed.
NAMED_GUESTS = 5
# A friend this close never stays away on a whim.
CLOSE = 3
# Time for word to get round. A host who names the hour may make do with less.
NOTICE, LEAST_NOTICE = 3 * HOUR, 30


def title(rules: Rules, gathering: Gathering) -> str:
    return f"{gathering.what} at {rules.world.places[gathering.place].name}"


def upcoming(turn: Turn) -> dict[int, Gathering]:
    return {key: gathering for key, gathering in turn.state[GATHERINGS].items() if gathering.start > turn.now}


def host(turn: Turn, gathering: Gathering, origins: Origins = (), asked_in: str = "") -> None:
    rules, start = turn.rules, gathering.start
    when = f"on {WEEKDAYS[weekday(start)].title()} at {clock_face(start)}"
    text = f"{rules.short[gathering.host]} is holding {title(rules, gathering)} {when}."
    rumor = rumors.start(turn, text, IMPORTANCE, due=start, until=start + gathering.minutes, origins=origins)
    turn.state[GATHERINGS][rumor.id] = gathering
    rumors.learn(turn, gathering.host, rumor, "plan")
    commit(turn, gathering.host, rumor, asked_in)
    announcement = f"is planning {title(rules, gathering)}"
    turn.record(
        "gathering",
        gathering.host,
        announcement,
        importance=IMPORTANCE,
        emoji="📅",
        due=start,
        awaited=bool(asked_in),
        origins=origins,
    )


def reason_to_decline(turn: Turn, guest: str, gathering: Gathering) -> str:
    """Why a resident won't come, or nothing if they will. Decided first, so that words and deeds agree."""
    life, profile = turn.state.residents[guest], turn.rules.world.residents[guest]
    feeling = life.feelings.get(gathering.host, 0)
    if guest in turn.rules.people.mentioned(gathering.what):
        return ""
    if feeling <= -1:
        return f"does not like {turn.rules.short[gathering.host]}"
    if (
        other := commitments.clash(life, gathering.start, gathering.minutes)
    ) and other.place != gathering.place:
        return "has promised to be somewhere else"
    if profile.sleeps and gathering.start in profile.sleeps:
        return "will be asleep"
    keen = feeling >= CLOSE or turn.random.random() < 0.35 + 0.5 * profile.sociability + 0.1 * feeling
    return "" if keen else "does not feel like it"


def commit(turn: Turn, resident: str, rumor: Rumor, asked_in: str = "") -> None:
    gathering = turn.state[GATHERINGS][rumor.id]
    hosting = resident == gathering.host
    what = (
        f"host {gathering.what}"
        if hosting
        else f"join {turn.rules.short[gathering.host]} for {gathering.what}"
    )
    entry = Entry(
        what,
        "commitment",
        gathering.start,
        gathering.minutes,
        place=gathering.place,
        gathering=rumor.id,
        promised_to=None if hosting else gathering.host,
        evidence=(rumor.knowers[resident],),
        origins=rumor.origins,
        asked_in=asked_in,
    )
    commitments.schedule(turn, resident, entry)
    if not hosting:
        turn.count("invitations_accepted")
        turn.record(
            "commitment", resident, f"promises to {what}", importance=2, emoji="🤝", origins=rumor.origins
        )


def arrive(turn: Turn, resident: str, entry: Entry) -> None:
    if entry.promised_to:
        text = f"arrives to {entry.what}"
        turn.count("actions")
        if gathering := turn.state[GATHERINGS].get(entry.gathering or 0):
            gathering.guests.append(resident)
        turn.record("action", resident, text, importance=2, emoji="🎉", origins=entry.origins)
    else:
        others = len(present(turn.state, turn.state.residents[resident].place)) - 1
        text = f"is ready to {entry.what}" + (f", with {others} already there" if others else "")
        turn.record(
            "gathering", resident, text, importance=IMPORTANCE, emoji="🎉",
            origins=entry.origins, asked_in=commitments.asked_in(turn, resident, entry),
        )  # fmt: skip
    turn.remember(resident, f"I came to {entry.what}.", "observation", 6, origins=entry.origins)


def _wind_up(turn: Turn) -> None:
    """A gathering that is over stops being news, and the town hears how it went."""
    for key, gathering in list(turn.state[GATHERINGS].items()):
        if turn.now < gathering.start + gathering.minutes:
            continue
        origins = turn.state[RUMORS].pop(key).origins
        del turn.state[GATHERINGS][key]
        hosting = next((e for e in turn.state.residents[gathering.host][AGENDA] if e.gathering == key), None)
        if hosting and not hosting.begun:
            continue  # The host never came, and is about to call it off.
        guests = [turn.rules.short[guest] for guest in gathering.guests if guest in turn.rules.short]
        came = f"{len(guests)} guests" if len(guests) > NAMED_GUESTS else listed(guests) or "nobody"
        text = f"held {gathering.what}, and {came} came"
        turn.record(
            "gathering", gathering.host, f"has {text}", place=gathering.place, importance=IMPORTANCE + 1,
            awaited=bool(hosting and hosting.asked_in), emoji="🎉", origins=origins,
        )  # fmt: skip
        turn.remember(gathering.host, f"I {text}.", "observation", 7, origins=origins)


def _found(turn: Turn) -> None:
    for seed in turn.rules.world.gatherings:
        start = midnight(turn.now) + seed.hours.start
        if isinstance(seed.day, int):
            start += (seed.day - 1) * DAY
        else:
            start += (WEEKDAYS.index(seed.day) - weekday(turn.now)) % 7 * DAY
            # With no time for word to get round, it is the next week's.
            start += 7 * DAY * (start < turn.now + NOTICE)
        if start > turn.now:
            host(turn, Gathering(seed.host, seed.what, seed.place, start, seed.hours.minutes))


def _tidy(turn: Turn, *_: object) -> None:
    """A gathering and the news of it go together."""
    world = turn.rules.world
    for key, each in list(turn.state[GATHERINGS].items()):
        if not (key in turn.state[RUMORS] and each.host in world.residents and each.place in world.places):
            turn.state[RUMORS].pop(key, None)
            del turn.state[GATHERINGS][key]


def _reconcile(turn: Turn, old: World) -> None:
    planned, news = upcoming(turn), dict(turn.state[RUMORS])
    _tidy(turn)
    for key, each in planned.items():
        if key in news and each.host in old.residents.keys() - turn.state.residents.keys():
            text = f"With {short_name(old.residents[each.host].name)} gone, {each.what} is off."
            place = turn.rules.place_or_another(each.place)
            turn.record("gathering", "", text, place=place, importance=IMPORTANCE, origins=news[key].origins)


def _renumber(turn: Turn, ids: Mapping[int, int]) -> None:
    turn.state[GATHERINGS] = {ids[key]: gathering for key, gathering in turn.state[GATHERINGS].items()}


FEATURE = Feature(
    state=(GATHERINGS,),
    before_step=_wind_up,
    found=_found,
    reconcile=_reconcile,
    erase=_tidy,
    renumber=_renumber,
)
