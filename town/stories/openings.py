"""Pacing: which story opens, when, and with whom."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from town.core.origins import Origins
from town.core.state import Pace
from town.core.turn import Turn
from town.society import changes
from town.society.rumors import RUMORS
from town.society.stories import ENDED, OPEN, SCHEDULE, Run, Source
from town.stories import meetings, quests
from town.stories.telling import tell
from town.world.channels import ADMIN
from town.world.moments import DAY, HOUR
from town.world.stories.casting import Cast, cast
from town.world.stories.mentions import mentions
from town.world.stories.schema import Story
from town.world.stories.templates import templates, templates_for

# Big stories at once, and the residents to each small one.
ROOM = {Pace.OFF: (0, 0), Pace.SLOW: (1, 25), Pace.NORMAL: (1, 8), Pace.LIVELY: (2, 5)}
# More at once could not be followed, however large the town.
MAX_SMALL = 6
# Stories open by day, and this far apart.
OPENING_HOURS, SPACING = range(8 * HOUR, 20 * HOUR), 5 * HOUR
# Casting checks whole worlds, so only this many stories are tried at a time.
MAX_TRIED = 8
# Days before a template may run again, unless it says.
TEMPLATE_REST = 21
# Nobody comes back within this many days of anyone's leaving.
AWAY_DAYS = 14
# A sequel that can't be cast within this many days is given up.
SEQUEL_PATIENCE = 30
# How much a resident who is in another story is wanted, and the days of being left out that count.
BUSY, LONGEST_WAIT = 0.02, 40


def has_room(turn: Turn, *, big: bool, extra: int = 0) -> bool:
    most_big, residents_each = ROOM[turn.state.options.pace]
    if not most_big:
        return False
    most = most_big if big else max(1, min(MAX_SMALL, len(turn.state.residents) // residents_each))
    return sum(run.story.big == big for run in turn.state[OPEN]) < most + extra


def open_one(turn: Turn) -> None:
    """Nothing opens while nobody is looking, so members come back to a town that they know."""
    schedule = turn.state[SCHEDULE]
    at_once = turn.attended and not schedule.count
    if turn.now < schedule.next_try or turn.unseen or not (at_once or turn.now % DAY in OPENING_HOURS):
        return
    schedule.next_try = turn.now + 2 * HOUR
    schedule.sequels = [
        each for each in schedule.sequels if turn.now < each.not_before + SEQUEL_PATIENCE * DAY
    ]
    for key, story, given in islice(_candidates(turn), MAX_TRIED):
        chosen = cast_now(turn, story, given)
        if chosen and (given or key in turn.rules.world.stories or not _has_run(turn, key, chosen)):
            schedule.sequels = [
                each for each in schedule.sequels if (each.template, each.given) != (key, given)
            ]
            begin(turn, chosen, "world" if key in turn.rules.world.stories else "template", key)
            return


def _has_run(turn: Turn, key: str, chosen: Cast) -> bool:
    leads = set(chosen.residents[:2])
    return any(each.template == key and set(each.residents[:2]) == leads for each in turn.state[ENDED])


def _candidates(turn: Turn) -> Iterator[tuple[str, Story, Mapping[str, str]]]:
    """The world's own stories, then sequels, then the templates that have waited longest."""
    schedule, own = turn.state[SCHEDULE], turn.rules.world.stories
    running = {run.template for run in turn.state[OPEN]}
    # Where the residents' own stories are drafted, templates are only the floor.
    written = turn.minded and turn.profile.drafts_stories
    just_left = any(
        r.kind == "leave" and turn.now < r.time + AWAY_DAYS * DAY for r in changes.history(turn.state)
    )

    def fits_in(key: str, story: Story, extra: int = 0) -> bool:
        rested = turn.now >= (schedule.big_after if story.big else schedule.small_after)
        too_soon = just_left and any(role.stranger == "away" for role in story.roles.values())
        return key not in running and rested and not too_soon and has_room(turn, big=story.big, extra=extra)

    def is_due(key: str, story: Story, rest: int | None) -> bool:
        last = schedule.ended.get(key)
        again = last is None or (rest is not None and turn.now >= last + rest * DAY)
        reached = turn.now // DAY - schedule.began // DAY + 1 >= story.day
        return again and reached and not story.sequel and story.after in (None, *schedule.ended)

    due = [key for key, story in own.items() if is_due(key, story, story.every)]
    # One that can't be cast today must not hold up all the others.
    for key in sorted(due, key=lambda key: own[key].day)[: MAX_TRIED // 2] + turn.random.sample(
        due, min(1, len(due))
    ):
        if fits_in(key, own[key], extra=not any(run.source == "world" for run in turn.state[OPEN])):
            yield key, own[key], {}
    known = {**templates(), **own}
    for sequel in turn.random.sample(schedule.sequels, min(2, len(schedule.sequels))):
        if (
            (story := known.get(sequel.template))
            and turn.now >= sequel.not_before
            and fits_in(sequel.template, story)
        ):
            yield sequel.template, story, sequel.given
    if written and len(turn.state[OPEN]) >= max(1, len(turn.state.residents) // 12):
        return
    suiting = templates_for(turn.rules.world.the_mood)
    waited = {key: turn.now - schedule.ended.get(key, schedule.began - 90 * DAY) for key in suiting}
    for key in sorted(waited, key=lambda key: -waited[key] * turn.random.random()):
        story = known[key]
        if key not in own and is_due(key, story, story.every or TEMPLATE_REST) and fits_in(key, story):
            yield key, story, {}


def cast_now(turn: Turn, story: Story, given: Mapping[str, str]) -> Cast | None:
    feelings = {key: life.feelings for key, life in turn.state.residents.items()}
    return cast(story, turn.rules, feelings, turn.random, given=given, appeal=_appeal(turn, big=story.big))


def _appeal(turn: Turn, *, big: bool) -> Callable[[str], float]:
    """Those who are being talked about, and those who have been left out."""
    schedule = turn.state[SCHEDULE]
    busy = {key for run in turn.state[OPEN] for key in run.residents}
    talked_of = {rumor.about for rumor in turn.state[RUMORS].values()}
    # A template must not marry off, or send away, someone whose own story is still to come.
    unended = [story for key, story in turn.rules.world.stories.items() if big and key not in schedule.ended]
    spoken_for = {
        who
        for story in unended
        for trail, kind, who in mentions(story)
        if kind == "resident" and "changes" in trail and story.big and not story.sequel
    }

    def appeal(key: str) -> float:
        days = min(LONGEST_WAIT, (turn.now - schedule.cast.get(key, 0)) / DAY)
        return (1 + days) * (1 + (key in talked_of)) * BUSY ** ((key in busy) + (key in spoken_for))

    return appeal


def begin(
    turn: Turn, chosen: Cast, source: Source, template: str = "", *, origins: Origins = (), due: int = 0
) -> Run:
    """`chosen` must have been cast in the world as it is."""
    story, schedule = chosen.story, turn.state[SCHEDULE]
    schedule.count += 1
    schedule.next_try = turn.now + SPACING
    schedule.cast |= dict.fromkeys(chosen.residents, turn.now)
    key = f"s{schedule.count}"
    if story.opening_changes:
        changes.commit(turn, story.opening_changes, story=key)
        if any(change.life_changing for change in story.opening_changes) and not turn.attended:
            text = f"“{story.title}” has brought someone here. /story undo sends them away again."
            turn.post(ADMIN, "notice", text, emoji="📖")
    people = (story.climax.who, *story.climax.meets)
    place = meetings.place_for(turn, people, story.climax.at)
    due = due or meetings.time_for_climax(turn, people, place, story.days)
    run = Run(key, template, source, story, chosen.given, chosen.residents, turn.now, due, place, origins)
    turn.state[OPEN].append(run)
    where = turn.state.residents[story.climax.who].place
    where = place if turn.rules.world.places[where].home else where
    tell(turn, run, "begins", f"{story.opening[0]} {story.question}", where, chosen.residents)
    quests.plan(turn, run)
    return run
