"""`/town stories`, and `/story` for admins."""

import re

from pydantic import TypeAdapter

from town.commands.admins import admin
from town.commands.members import overview
from town.commands.pages import bullets, fit_to_show, joined, page, some_of, when
from town.commands.registry import Group, Option, Question, Rank
from town.core.posts import Page
from town.core.state import Pace
from town.core.thought import WHY_NOT
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.llm.model import NoAnswer
from town.society.citizens import sway
from town.society.stories import ENDED, MAX_OPEN, OPEN, Ended, Run
from town.stories import drafts, endings, openings
from town.text.names import Directory
from town.text.words import counted
from town.world.changes.apply import Refused
from town.world.fields import Day, parse_time
from town.world.moments import DAY, HOUR, WEEKDAYS, midnight, weekday
from town.world.stories.schema import Story
from town.world.stories.templates import templates, templates_for

MAX_IDEA = 300
# What fits on a screen.
MAX_RECAPPED = 5
EVENING = 19 * HOUR
LATEST_CLIMAX = 14 * DAY

_PACES = {
    Pace.OFF: "No stories open, and nothing changes for good unless you change it.",
    Pace.SLOW: "One big story and one small at most, with long rests.",
    Pace.NORMAL: "One big story and a few small ones, with rests between.",
    Pace.LIVELY: "Two big stories and several small ones, with hardly a rest.",
}
_DAY: TypeAdapter[int | str] = TypeAdapter(Day)

group = Group("story", "Steer the town's stories", Rank.ADMIN)


def _open_titles(town: Town) -> list[str]:
    return [fit_to_show(town, run.story.title) for run in town.state[OPEN]]


def _template_names(town: Town) -> list[str]:
    world = town.rules.world
    return [key for key, story in (templates_for(world.the_mood) | world.stories).items() if not story.sequel]


def _titles(town: Town) -> list[str]:
    return list(
        dict.fromkeys(
            [*_open_titles(town), *(fit_to_show(town, each.title) for each in reversed(town.state[ENDED]))]
        )
    )


def _find(town: Town, title: str, titles: list[str]) -> Run | Ended:
    """Of two with one title, the later."""
    found = Directory({each: (each,) for each in titles}).resolve(title)
    found = found or next((each for each in titles if title.strip().casefold() in each.casefold()), None)
    for run in town.state[OPEN]:
        if found == fit_to_show(town, run.story.title) or title == run.id:
            return run
    for ended in reversed(town.state[ENDED]):
        if found == fit_to_show(town, ended.title):
            return ended
    known = f"Choose from {some_of([f'“{each}”' for each in titles])}." if titles else "There are none."
    raise TownError(f"No such story as {title[:80]!r} can be found. {known}")


@overview.group.command(story=Option("One story, to read from its start", _titles))
async def stories(town: Town, story: str = "") -> Page:
    """What is open, when it comes to a head, and how earlier stories ended."""
    state = town.state
    if story.strip():
        return _whole(town, _find(town, story, _titles(town)))
    sections = [
        (
            run.story.title,
            joined(run.story.question, *run.turns[:1], *run.turns[1:][-1:], _outlook(town, run)),
        )
        for run in sorted(state[OPEN], key=lambda run: run.due)
    ]
    ended = [
        f"{e.title} ({when(e.time, state.now)}): {e.told[-1]}" for e in reversed(state[ENDED][-MAX_RECAPPED:])
    ]
    quiet = (
        "An admin has turned stories off." if state.options.pace == Pace.OFF else "Nothing is open just now."
    )
    text = "Name one to read it from its start. /town vote gives you a say." if sections else quiet
    return page(
        town,
        f"The stories of {town.rules.world.name}",
        text,
        [*sections, ("How others ended", bullets(ended))],
    )


def _whole(town: Town, story: Run | Ended) -> Page:
    if isinstance(story, Ended):
        text = f"{story.question} It ended {when(story.time, town.state.now)}."
        return page(
            town,
            story.title,
            text,
            [("What happened", bullets(story.told[:-1])), ("The end", story.told[-1])],
        )
    sections = [
        ("So far", bullets(story.turns)),
        ("Next", _outlook(town, story)),
        ("Weigh in", _advice(town, story)),
    ]
    return page(
        town, story.story.title, story.story.question, sections, offers=sway.offers(town.rules, story)
    )


def _outlook(town: Town, run: Run) -> str:
    story, short = run.story, town.rules.short
    how = f"{short[story.climax.who]} decides"
    if story.vote:
        how = "It goes to a vote"
    elif story.plan:
        how = f"{short[story.plan.who]} has to {story.plan.aim}. It comes to a head"
    return f"{how} {when(run.due, town.state.now)}, at {town.rules.world.places[run.place].name}."


def _advice(town: Town, run: Run) -> str:
    names = [town.rules.short[key] for key in run.residents if key in town.rules.short]
    say = "/town vote gives you one say in it. " * bool(sway.sides(town.rules, run))
    return f"{say}How {some_of(names)} come to feel about each other sways it, so talk or /whisper to them."


@group.command(
    idea=Option(
        "What it is about, in a sentence, or the name of a template", _template_names, limit=MAX_IDEA
    ),
    when=Option("When it comes to a head, like friday 20:00. Over a day from now"),
    uses_model=True,
)
async def start(town: Town, idea: str, when: str = "") -> Page:
    """Open a story of your own."""
    idea, due = " ".join(idea.split()), _due(town, when) if when.strip() else 0
    if not 0 < len(idea) <= MAX_IDEA:
        raise TownError(f"Say what the story is about, in up to {MAX_IDEA} characters.")
    known = {**templates(), **town.rules.world.stories}
    name, _, people = idea.partition(":")
    key = Directory({key: (key,) for key in known}).resolve(name)
    story = known[key] if key else await _drafted(town, idea)
    roles = (role for role, each in story.roles.items() if not (each.stranger or each.resident))
    named = [town.resident(name) for name in re.split(r",|\band\b", people) if key and name.strip()]
    given = dict(zip(roles, named, strict=False))

    def begin(turn: Turn) -> Run:
        if len(turn.state[OPEN]) >= MAX_OPEN:
            raise TownError(f"{MAX_OPEN} stories are open already. Wait for one to end, or veto one.")
        if key and any(run.template == key for run in turn.state[OPEN]):
            raise TownError("That story is open already. /town stories shows it.")
        if (chosen := openings.cast_now(turn, story, given)) is None:
            raise TownError("Nobody here fits that story's parts, or none of its endings is allowed.")
        return openings.begin(turn, chosen, "admin", key or "", due=due)

    run = await town.step(begin)
    ends = bullets(ending.text for ending in run.story.endings.values())
    return page(town, run.story.title, run.told[0], [("Next", _outlook(town, run)), ("It may end so", ends)])


async def _drafted(town: Town, idea: str) -> Story:
    example = next(iter(templates_for(town.rules.world.the_mood)))
    instead = f"You can also name a template and its cast, as in “{example}: NAME, NAME”."
    try:
        story = await drafts.draft(town.mind(), idea, urgent=True)
    except NoAnswer as no_answer:
        raise TownError(f"The story can't be written: {WHY_NOT[no_answer.reason]}. {instead}") from None
    except Refused as refused:
        raise TownError(
            fit_to_show(town, f"The model's story was refused twice. {refused} {instead}")
        ) from None
    if story is None:
        raise TownError(
            f"The model found no story in that. Name who it is about, and what is at stake. {instead}"
        )
    return story


def _due(town: Town, text: str) -> int:
    now, (day, _, hour) = town.state.now, text.strip().partition(" ")
    try:
        meant, minute = _DAY.validate_python(day), parse_time(hour.removeprefix("at ")) if hour else EVENING
    except ValueError:
        raise TownError(
            "Give `when` as a weekday or tomorrow, and a time if you like: friday 20:00."
        ) from None
    days = meant - 1 if isinstance(meant, int) else (WEEKDAYS.index(meant) - weekday(now)) % 7 or 7
    if not DAY < (due := midnight(now) + days * DAY + minute) - now <= LATEST_CLIMAX:
        raise TownError("A story comes to a head more than a day from now, and within two weeks.")
    return due


@group.command(story=Option("Which open story", _open_titles))
async def veto(town: Town, story: str) -> Question:
    """Rule out a story's life-changing endings, or if it has none, call it off."""
    run = _find(town, story, _open_titles(town))
    assert isinstance(run, Run)
    fateful = run.fateful

    def change(turn: Turn) -> None:
        if (current := next((each for each in turn.state[OPEN] if each.id == run.id), None)) is None:
            raise TownError("That story has ended meanwhile. /story undo takes back what it changed.")
        if fateful:
            current.vetoed = True
        else:
            endings.call_off(turn, current, "")

    async def proceed() -> Page:
        await town.step(change)
        done = "It goes on, and will change nobody's life. Veto it again to call it off."
        return page(town, f"“{run.story.title}” is vetoed", done if fateful else "It has been called off.")

    text = "It goes on without these endings." if fateful else "It is called off now, and changes nothing."
    return Question(
        page(town, f"Veto “{run.story.title}”?", text, [("Ruled out", bullets(fateful))]), "Veto", proceed
    )


@group.command(level=Option("How many stories are open at once"))
async def pace(town: Town, level: Pace) -> Page | Question:
    """Set how much happens, or turn stories off."""

    def stop(turn: Turn) -> None:
        for run in list(turn.state[OPEN]):
            endings.call_off(turn, run, "")

    async def proceed() -> Page:
        await admin.set_options(town, pace=level)
        if level == Pace.OFF:
            await town.step(stop)
        return page(town, f"Stories: {level}", _PACES[level])

    if level != Pace.OFF or not (titles := _open_titles(town)):
        return await proceed()
    text = f"That calls off {counted(len(titles), 'open story', 'open stories')}. What has changed stays."
    return Question(
        page(town, "Turn stories off?", text, [("Called off", bullets(titles))]), "Turn off", proceed
    )
