"""`/resident`, `/whisper` and `/talk`."""

import asyncio
from collections.abc import Iterable, Iterator

from town.commands.pages import bullets, clipped, doing, fit_to_show, joined, page, when
from town.commands.registry import Group, Option, resident_names
from town.core.messages import Member
from town.core.origins import member_of
from town.core.posts import Page
from town.core.state import Entry, Plan
from town.live.inbox import MAX_MESSAGE, MAX_WHISPER
from town.live.town import Town
from town.memory.record import PUBLIC, Memory
from town.press.pictures.ties import draw_ties
from town.society.changes import HISTORY
from town.society.commitments import AGENDA
from town.society.stories import OPEN
from town.text.words import capital, feeling_in_words, listed
from town.world.moments import to_datetime
from town.world.rules import phrase

# What fits on a phone's screen.
MAX_MEMORIES, MAX_ENTRIES, MAX_FEELINGS, MAX_MEMORY = 6, 4, 6, 160
MAX_HISTORY = 8
# Below this a memory is routine.
WORTH_SHOWING = 4

_WHO = Option("Which resident", resident_names)

group = Group("resident", "Get to know a resident")
ungrouped = Group()
ungrouped.declare(
    "whisper",
    "Put a thought in a resident's head. Only moderators see who it came from.",
    resident=Option("Whose head it goes into", resident_names),
    thought=Option("What they find themselves thinking", limit=MAX_WHISPER),
)
ungrouped.declare(
    "talk", "Talk to a resident in private.", resident=Option("Whom to talk to", resident_names)
)


@group.command(resident=_WHO)
async def show(town: Town, resident: str) -> Page:
    """A resident's profile, day and ties."""
    faces, key = await town.portraits(), town.resident(resident)
    rules, life = town.rules, town.state.residents[key]
    world, short, profile = rules.world, rules.short, rules.world.residents[key]
    facts = joined(
        ", ".join(filter(None, [capital(profile.job), str(profile.age or "")])) + ".",
        f"Lives at {world.places[profile.home].name}.",
        f"Works at {world.places[profile.work].name}." if profile.work else "",
    ).removeprefix(". ")
    ties = {
        other: (round(feeling), fit_to_show(town, profile.ties[other].about if other in profile.ties else ""))
        for other, feeling in sorted(life.feelings.items(), key=lambda item: -abs(item[1]))
    }
    feelings = (
        f"{short[key]} {feeling_in_words(life.feelings[other])} {short[other]}" + (f" ({tie})" * bool(tie))
        for other, (_, tie) in list(ties.items())[:MAX_FEELINGS]
    )
    sections = [("Now", _now(town, key)), ("Plans", _agenda(town, key)), ("Feelings", bullets(feelings))]
    lived = town.state[HISTORY].of(key)[-MAX_HISTORY:]
    sections += [("History", bullets(f"{_date(each.time)}: {each.wording.text}" for each in lived))]
    picture = await asyncio.to_thread(draw_ties, world, key, ties, faces)
    text = f"{profile.about}\n{facts}"
    return page(town, profile.name, text, sections, picture=picture, portrait=faces.get(key))


@group.command(resident=_WHO)
async def why(town: Town, resident: str) -> Page:
    """The goal, the plan and the memories behind what a resident is doing."""
    key = town.resident(resident)
    short, plan, now = town.rules.short[key], town.state.residents[key].plan, _now(town, key)
    title, later = f"What {short} is up to, and why", ("Later", _agenda(town, key))
    if plan is None:
        return page(
            town, title, f"{now} {short} has yet to decide what comes next.", [*_quests(town, key), later]
        )
    sections = [("Goal", f"{short} wants to {plan.entry.what}. {_source(town, key, plan.entry)}")]
    if any(step.action for step in plan.steps):
        verdict = f"Verdict: {plan.verdict}." if plan.verdict else ""
        sections += [("Plan", _steps(town, plan)), ("Who planned it", joined(f"The {plan.author}.", verdict))]
    behind = _listing(town, _visible(await town.memories.get(plan.entry.evidence), ""))
    return page(town, title, now, [*sections, ("Memories behind it", behind), *_quests(town, key), later])


@group.command(resident=_WHO, about=Option("What to search their memory for"))
async def memories(town: Town, caller: Member, resident: str, about: str = "") -> Page:
    """What a resident remembers, as far as you may see it."""
    key, stream, about = town.resident(resident), town.memories, about.strip()[:MAX_MESSAGE]
    title, audiences = f"What {town.rules.short[key]} remembers", (PUBLIC, caller.id)
    if about:
        # Looking must not count as the resident's own recall, which keeps a memory fresh.
        found = await stream.recall(
            key, about, town.state.now,
            limit=2 * MAX_MEMORIES, audiences=audiences, member=caller.id, touch=False,
        )  # fmt: skip
        parts = {f"What “{clipped(about, MAX_MEMORY)}” brings to mind": found}
    else:
        parts = {
            "Of you": await stream.recent(key, limit=MAX_MEMORIES, audiences=audiences, member=caller.id),
            "Lately": await stream.recent(
                key, limit=2 * MAX_MEMORIES, member="", min_importance=WORTH_SHOWING,
                kinds=("observation", "conversation", "plan", "whisper"),
            ),
            "Conclusions": await stream.recent(key, limit=MAX_MEMORIES // 2, kinds=["reflection"]),
        }  # fmt: skip
        if not parts["Lately"]:
            parts["From before"] = await stream.recent(key, limit=MAX_MEMORIES, member="", kinds=["seed"])
    sections = [(heading, _listing(town, _visible(found, caller.id))) for heading, found in parts.items()]
    empty = not any(body for _, body in sections)
    text = "Nothing comes to mind." if empty else "Secrets, and what other members said, are left out."
    return page(town, title, text, sections)


@group.command(resident=_WHO, question=Option("What to ask", limit=MAX_MESSAGE), uses_model=True)
async def interview(town: Town, caller: Member, resident: str, question: str) -> Page:
    """Ask a resident something. They will not remember it."""
    key = town.resident(resident)
    profile, short = town.rules.world.residents[key], town.rules.short[key]
    answer = await town.interview(caller, resident, question)
    return page(
        town, f"An interview with {profile.name}", f"{short} won't remember this.",
        [(caller.name, question.strip()), (short, answer)], portrait=(await town.portraits()).get(key),
    )  # fmt: skip


def _quests(town: Town, key: str) -> Iterator[tuple[str, str]]:
    """The plans that a resident follows over days, in a story."""
    for run in town.state[OPEN]:
        if (quest := run.story.plan) and quest.who == key:
            progress = run.progress
            steps = [*(f"{step} (done)" for step in progress.done), *progress.steps]
            lines = [f"{town.rules.short[key]} wants to {quest.aim}."]
            lines += [f"{number}. {step}" for number, step in enumerate(steps, 1)]
            lines += [f"It was no use to {step}." for step in progress.failed]
            lines += [f"Planned by the {progress.author}. Verdict: {progress.verdict}."]
            yield run.story.title, "\n".join(lines)


def _visible(found: Iterable[Memory], member: str) -> list[Memory]:
    """Another member's words show only once they are a rumor, and a whisper only to its author."""

    def may_see(memory: Memory) -> bool:
        if memory.kind == "whisper":
            return bool(memory.origins) and member_of(memory.origins[0]) == member
        return memory.member in ("", member) or memory.rumor is not None

    return [memory for memory in found if memory.audience in (PUBLIC, member) and may_see(memory)]


def _listing(town: Town, found: list[Memory]) -> str:
    def line(memory: Memory) -> str:
        text = clipped(" ".join(memory.text.split()), MAX_MEMORY)
        private = "" if memory.audience == PUBLIC else ", in private"
        return text if memory.kind == "seed" else f"{text} ({when(memory.created, town.state.now)}{private})"

    return bullets(map(line, found[:MAX_MEMORIES]))


def _date(moment: int) -> str:
    return f"{to_datetime(moment):%d %b %Y}".removeprefix("0")


def _now(town: Town, key: str) -> str:
    life = town.state.residents[key]
    where = "" if life.heading else f"At {town.rules.world.places[life.place].name}, "
    return f"{where}{town.rules.short[key]} {doing(town, key)}."


def _agenda(town: Town, key: str) -> str:
    life, now = town.state.residents[key], town.state.now
    waiting = [e for e in life[AGENDA] if not e.begun and not (life.plan and life.plan.entry.id == e.id)]
    return bullets(f"{when(max(e.start, now), now).capitalize()}: {e.what}" for e in waiting[:MAX_ENTRIES])


def _source(town: Town, key: str, entry: Entry) -> str:
    short = town.rules.short
    if entry.source == "need" and (goal := town.rules.world.goals.get(entry.what)):
        return f"It comes of a need: {listed([phrase(fact) for fact in goal.when or goal.urgent_when])}."
    if entry.promised_to in short:
        return f"It is a promise to {short[entry.promised_to]}."
    return {
        "routine": "It is part of the usual routine.",
        "sleep": "It is bedtime.",
        "model": f"It was {short[key]}'s own idea for today.",
        "whisper": "The idea came as a whisper.",
        "commitment": "Others are counting on it.",
    }.get(entry.source, "There is nothing more pressing to do.")


def _steps(town: Town, plan: Plan) -> str:
    def line(number: int, action: str | None, place: str) -> str:
        mark = " (done)" if number < plan.started else " (now)" if number == plan.started else ""
        return f"{number}. {action or 'stay'}, at {town.rules.world.places[place].name}{mark}"

    return "\n".join(line(number, step.action, step.place) for number, step in enumerate(plan.steps, 1))
