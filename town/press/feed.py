"""Which events members get to read, and where."""

from dataclasses import replace
from functools import partial

from town.core.events import Event, StoryNews
from town.core.feature import Feature
from town.core.origins import member_of, message_of
from town.core.parts import Part
from town.core.posts import PostKind
from town.core.state import Verbosity
from town.core.turn import Turn
from town.press.blocklist import censor, censor_offers, censor_page
from town.society.commitments import is_favour
from town.society.rumors import NEWSWORTHY
from town.society.stories import MAX_ENDED
from town.text.words import checksum, keywords, listed
from town.world.channels import FEED
from town.world.moments import DAY, HOUR
from town.world.rules import Rules

# Posts a real day in each place's channel, and the least importance that is posted there.
POSTS_A_DAY = {Verbosity.QUIET: 80, Verbosity.NORMAL: 300, Verbosity.CHATTY: 1200}
LEAST_IMPORTANCE = {Verbosity.QUIET: 5, Verbosity.NORMAL: 2, Verbosity.CHATTY: 1}
HIGHLIGHTS_A_DAY = {Verbosity.QUIET: 12, Verbosity.NORMAL: 32, Verbosity.CHATTY: 60}
# A channel saves up at most this share of a day's posts, so the morning can't use up the evening's.
SAVED_UP = 0.25
# The share of its savings that a place must still hold: routine gives way to talk, and talk to news.
ROUTINE_RESERVE, NEWS_RESERVE = 0.4, -0.5
# The room that is kept for a scene while the model writes it: its opening and a pair's lines.
SCENE_POSTS = 9
# The share of its savings that the feed must still hold for an event of each importance.
# Big news runs it into debt; small talk fills a lull.
FEED_RESERVE = {3: 0.85, 4: 0.6, 5: 0.25, 6: 0.0, 7: -0.3}
# The wait before a routine wording is posted again doubles, from the first of these to the last.
FIRST_REPEAT, LAST_REPEAT = 12 * HOUR, 7 * DAY
# Characters of a line that still read at a glance in the feed.
TEASER = 160

_UNPOSTED = ("speech", "reply", "agenda", "gazette")
_BY_MEMBERS = ("deed", "errand", "credit")

# For each routine wording, how often it has been posted and when it last was.
SHOWN = Part(
    "shown", dict[int, tuple[int, int]], lambda shown: all(times >= 0 for times, _ in shown.values())
)
# For each channel, the posts that it had left, and the real time of that.
ALLOWANCE = Part("allowance", dict[str, tuple[float, float]], local=True)
# The latest post of each story.
STORY_POSTS = Part("story_posts", dict[str, int], local=True)


def publish(turn: Turn) -> None:
    for event in turn.events:
        read = event.told and turn.attended
        if event.kind not in _UNPOSTED and not read and (not turn.unseen or _waiting_member(event)):
            _show(turn, event)
    if blocklist := turn.state.options.blocklist:
        turn.posts = [
            replace(
                post,
                title=censor(post.title, blocklist),
                text=censor(post.text, blocklist),
                offers=censor_offers(post.offers, blocklist),
                page=post.page and censor_page(post.page, blocklist),
            )
            for post in turn.posts
        ]


def sentence(rules: Rules, event: Event) -> str:
    """An event as it reads away from its actor's name and face."""
    if not event.actor:
        return event.text
    name = rules.short.get(event.actor, event.actor)
    return f"{name} reflects: {event.text}" if event.kind == "reflection" else f"{name} {event.text}"


def has_room(turn: Turn, place: str, importance: int) -> bool:
    """Whether a scene is worth writing. Room is kept for it while it is owed, and it is always posted."""
    wanted = importance >= LEAST_IMPORTANCE[turn.state.options.verbosity]
    return wanted and _affords(turn, turn.rules.channel(place), _reserve(importance))


def _show(turn: Turn, event: Event) -> None:
    rules, channel, place = turn.rules, turn.rules.channel(event.place), turn.rules.world.places[event.place]
    member = _waiting_member(event)
    # Like a reply, what a member waits for is outside the allowance, so whispers can't silence a channel.
    if not member:
        if not (event.kind == "scene" or event.news or _earns_a_post(turn, event, channel)):
            return
        _spend(turn, channel, 1 + len(event.lines))
    if _is_routine(event):
        shown, wording = turn.state[SHOWN], checksum(event.text)
        shown[wording] = (shown.get(wording, (0, 0))[0] + 1, turn.now)
    kind: PostKind = "action" if event.actor else "narration"
    text = f"thinks: {event.text}" if event.kind == "reflection" else event.text
    due = None if event.due is None else turn.state.clock.real_time_of(event.due)
    title = event.news.title if isinstance(event.news, StoryNews) else ""
    post = partial(turn.post, emoji=event.emoji, due=due, origins=event.origins, title=title)
    first = post(channel, kind, text, resident=event.actor, note=place.name * place.home, member=member)
    if isinstance(event.news, StoryNews):
        others = [each for each in turn.state[STORY_POSTS].items() if each[0] != event.news.story]
        turn.state[STORY_POSTS] = dict([*others[-MAX_ENDED:], (event.news.story, first)])
    for who, says in event.lines:
        turn.post(channel, "speech", says, resident=who, paced=True, member=member, origins=event.origins)
    if member and event.asked_in:
        _tell_outcome(turn, event, member, first)
    reserve = FEED_RESERVE.get(min(event.importance, max(FEED_RESERVE)), 2)
    # On a busy server, members' own doings would crowd the town out of its feed.
    everyday = event.kind in _BY_MEMBERS and event.importance < max(FEED_RESERVE)
    if not (turn.unseen or everyday) and (title or _affords(turn, FEED, reserve)):
        _spend(turn, FEED, 1)
        post(FEED, "highlight", _teaser(rules, event), note=place.name, link=first)


def _waiting_member(event: Event) -> str:
    return member_of(event.origins[0]) if event.origins and (event.awaited or event.asked_in) else ""


def _tell_outcome(turn: Turn, event: Event, member: str, link: int) -> None:
    asked = "request" if is_favour(event.asked_in) else "whisper"
    turn.post(
        event.asked_in, "notice", f"What came of your {asked}: {sentence(turn.rules, event)}",
        emoji=event.emoji, link=link, member=member,
        about=message_of(event.origins[0]), origins=event.origins,
    )  # fmt: skip


def _earns_a_post(turn: Turn, event: Event, channel: str) -> bool:
    verbosity, routine = turn.state.options.verbosity, _is_routine(event)
    if routine and verbosity != Verbosity.CHATTY:
        wanted = verbosity == Verbosity.NORMAL and _is_fresh(turn, event)
    else:
        wanted = event.importance >= LEAST_IMPORTANCE[verbosity]
    return wanted and _affords(turn, channel, ROUTINE_RESERVE if routine else _reserve(event.importance))


def _is_routine(event: Event) -> bool:
    return bool(event.action) and event.importance < LEAST_IMPORTANCE[Verbosity.QUIET]


def _reserve(importance: int) -> float:
    return NEWS_RESERVE if importance >= NEWSWORTHY else 0


def _is_fresh(turn: Turn, event: Event) -> bool:
    times, last = turn.state[SHOWN].get(checksum(event.text), (0, 0))
    return turn.now >= last + min(LAST_REPEAT, FIRST_REPEAT * 2 ** min(times - 1, 8))


def _teaser(rules: Rules, event: Event) -> str:
    """A scene is known by its fullest line, which is seldom its greeting."""
    if not event.lines:
        return sentence(rules, event)
    who, says = max(event.lines, key=lambda line: (len(line.says) <= TEASER, len(keywords(line.says))))
    others = [rules.short[key] for key in dict.fromkeys(line.who for line in event.lines) if key != who]
    return f"{rules.short[who]} to {listed(others)}: “{says}”"


def _affords(turn: Turn, channel: str, reserve: float) -> bool:
    """Whether a channel has more than this share of its savings left, besides the room kept for scenes."""
    if turn.attended:
        return reserve <= 1
    scenes = sum(
        turn.rules.channel(o.thought.stage) == channel for o in turn.owed.values() if o.thought.stage
    )
    left, most = _allowance(turn, channel)
    return left - scenes * SCENE_POSTS >= most * reserve + 1e-9


def _spend(turn: Turn, channel: str, posts: int) -> None:
    if not turn.attended:
        turn.state[ALLOWANCE][channel] = (_allowance(turn, channel)[0] - posts, turn.state.pulse.real)


def _allowance(turn: Turn, channel: str) -> tuple[float, float]:
    """Posts left, and the most that can be saved up. It refills with real time, whatever the town's speed."""
    a_day = (HIGHLIGHTS_A_DAY if channel == FEED else POSTS_A_DAY)[turn.state.options.verbosity]
    real, most = turn.state.pulse.real, a_day * SAVED_UP
    left, since = turn.state[ALLOWANCE].get(channel, (most, real))
    return min(most, left + a_day * max(0, real - since) / 86400), most


FEATURE = Feature(state=(SHOWN, ALLOWANCE, STORY_POSTS), conclude=publish)
