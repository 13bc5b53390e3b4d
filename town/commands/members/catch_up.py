"""`/town catch-up`."""

from collections import defaultdict
from dataclasses import dataclass, replace

from town.commands.members.overview import group
from town.commands.members.visits import ERRANDS, look_in, welcoming
from town.commands.pages import bullets, clipped, joined, when
from town.core.messages import Member
from town.core.posts import Page
from town.engine.records.outbox import is_outcome
from town.live.town import Town
from town.memory.record import Memory
from town.press.feed import STORY_POSTS, sentence
from town.society import gatherings
from town.society.calendar import GATHERINGS
from town.society.changes import HISTORY
from town.society.citizens import sway
from town.society.citizens.record import Citizen, citizen_of
from town.society.stories import ENDED, OPEN
from town.text.words import capital, counted
from town.world.moments import DAY

# However long someone was away, it fits one screen.
MAX_STORIES, MAX_CHANGES, MAX_OWN, MAX_NEXT = 4, 3, 4, 3
STORY_LENGTH, LINE_LENGTH = 240, 170
# What a newcomer is told of.
FIRST_LOOK = 7 * DAY
# No news is passed on for longer.
RUMOR_LIFE = 7 * DAY
_CONSEQUENCES = ("decision", "gathering", "commitment", "news")


@dataclass(frozen=True, slots=True)
class _Section:
    heading: str
    text: str
    posts: tuple[int, ...] = ()


@group.command("catch-up")
async def catch_up(town: Town, caller: Member) -> Page:
    """What you have missed, what came of what you did, and what is next."""
    welcome = await look_in(town, caller)
    state, citizen = town.state, citizen_of(town.state, caller.id)
    since = min(citizen.seen_before or state.now - FIRST_LOOK, state.now - DAY)
    stories, untold = _stories(town, citizen, since)
    changes = [
        each.wording.text for each in state[HISTORY].records if each.time >= since and each.wording.public
    ]
    sections = [
        *stories,
        _Section("Changed for good", _lines(changes[::-1][:MAX_CHANGES])),
        await _own(town, caller.id, citizen, since),
        _Section("Next", _lines(_coming(town))),
    ]
    sections = [each for each in sections if each.text]
    text = joined(
        f"You were last here {when(citizen.seen_before, state.now)}." if citizen.seen_before else "",
        f"/town stories has {counted(untold, 'more story', 'more stories')}." if untold else "",
        "" if sections else "Nothing much has happened, and nothing is planned.",
    )
    asking = [run for run in sorted(state[OPEN], key=lambda run: run.due) if run.id not in citizen.stakes]
    offers = [*next(filter(None, (sway.offers(town.rules, run) for run in asking)), ()), ERRANDS]
    shown = welcoming(town, welcome, "What you missed", text, [(s.heading, s.text) for s in sections], offers)
    refs = [[await town.outbox.ref_of(post) for post in each.posts] for each in sections]
    return replace(shown, links=tuple(tuple(filter(None, each)) for each in refs))


def _lines(lines: list[str]) -> str:
    return bullets(clipped(line, LINE_LENGTH) for line in lines)


def _stories(town: Town, citizen: Citizen, since: int) -> tuple[list[_Section], int]:
    """The member's own first, then those that changed something. One place is kept for an open one."""
    state, posts = town.state, town.state[STORY_POSTS]
    own, lasting = {each.story for each in citizen.marks}, {each.story for each in state[HISTORY].records}
    ended = [each for each in reversed(state[ENDED]) if each.time >= since]
    ended.sort(key=lambda each: (each.id not in own, each.id not in lasting))
    running = sorted(state[OPEN], key=lambda run: (run.id not in citizen.stakes, not run.story.big, run.due))
    told = [(e.id, f"{e.title} (ended {when(e.time, state.now)})", e.told[-1]) for e in ended]
    told = told[: MAX_STORIES - bool(running)]
    for run in running:
        latest = run.turns[0 if run.opened >= since else -1] if run.told else ""
        told.append(
            (
                run.id,
                run.story.title,
                joined(latest, run.story.question),
            )
        )
    sections = [
        _Section(title, clipped(text, STORY_LENGTH), (posts[key],) if key in posts else ())
        for key, title, text in told[:MAX_STORIES]
    ]
    return sections, len(ended) + len(running) - len(sections)


async def _own(town: Town, member: str, citizen: Citizen, since: int) -> _Section:
    """One line for each thing that the member set going, with the latest that came of it."""
    says = [each.text for each in reversed(citizen.marks) if each.story and each.time >= since]
    events = await town.chronicle.caused_by(member, since)
    latest = {
        event.origins[0]: event for event in events if event.kind in _CONSEQUENCES and event.importance >= 4
    }
    acted = [sentence(town.rules, event).rstrip(".") + "." for event in reversed(latest.values())]
    kinds = [says, acted, _gossip(town, await town.memories.gossip_from(member, since - RUMOR_LIFE), since)]
    # One of each kind before a second of any.
    ranked = sorted((rank, kind, line) for kind, lines in enumerate(kinds) for rank, line in enumerate(lines))
    lines = [line for _, _, line in ranked[:MAX_OWN]]
    outcomes = (
        [p.post for p in await town.outbox.holding(f" {member}/") if is_outcome(p.post)] if acted else []
    )
    posts = [post.link or 0 for post in outcomes if post.member == member and post.time >= since]
    return _Section("What came of yours", _lines(lines), tuple(posts[-MAX_OWN:]))


def _gossip(town: Town, memories: list[Memory], since: int) -> list[str]:
    by_rumor: defaultdict[int | None, list[Memory]] = defaultdict(list)
    for memory in memories:
        if memory.resident in town.state.residents:
            by_rumor[memory.rumor].append(memory)
    lines = []
    for first, *later in sorted(by_rumor.values(), key=lambda tellings: -len(tellings)):
        if later and later[-1].created >= since:
            last, news = later[-1].resident, first.text.removeprefix(f"{first.source} told me: ")
            job = town.rules.world.residents[last].job
            lines.append(
                f"“{clipped(news, LINE_LENGTH // 2)}” has reached {counted(len(later) + 1, 'resident')}, "
                f"lately {town.rules.short[last]}{f' ({job})' * bool(job)}."
            )
    return lines


def _coming(town: Town) -> list[str]:
    rules, now = town.rules, town.state.now
    coming = [(run.due, run.story.question) for run in town.state[OPEN]]
    coming += [
        (each.start, f"{rules.short[each.host]} holds {gatherings.title(rules, each)}.")
        for each in town.state[GATHERINGS].values()
        if each.start > now
    ]
    return [f"{capital(when(time, now))}: {text}" for time, text in sorted(coming)[:MAX_NEXT]]
