"""`/town-admin`: how the town is doing, and its settings. `timing` and `world_update` add to the group."""

from dataclasses import replace
from typing import Any

from town.commands.pages import bullets, joined, page, some_of, town_time
from town.commands.registry import Group, Option, Rank, place_names
from town.core.posts import Page
from town.core.state import Mode, Rating, Verbosity
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.mind.planning.lessons import LESSONS, Lesson, plain_summary
from town.mind.planning.mistakes import MISTAKES, commonest
from town.press.blocklist import check_blocklist
from town.press.feed import HIGHLIGHTS_A_DAY
from town.privacy.orders import SetContent
from town.society.incidents import INCIDENT_MINUTES, stage_incident
from town.text.words import counted
from town.world.fields import as_key
from town.world.moments import HOUR

# An event enters the prompt of every scene in which it is retold.
MAX_EVENT = 300

_MODES = {
    Mode.PROCEDURAL: "Residents follow their routines and needs, and the planner plans.",
    Mode.ASSISTED: "The model picks residents' goals, and the planner plans.",
    Mode.TRAINING: "The model picks goals. The planner plans, and corrects the model's own attempts.",
    Mode.SUPERVISED: "The model picks goals and plans. The planner checks each plan, and stands in.",
}
_VERBOSITIES = {
    Verbosity.QUIET: "Places show only what matters.",
    Verbosity.NORMAL: "Places show talk, news and a little routine.",
    Verbosity.CHATTY: "Places show nearly everything that residents do.",
}
_VERDICTS = {
    "sound": "sound",
    "blocked": "with a step that can't run",
    "unreached": "short of the goal",
    "wasteful": "wasteful",
}
# Actions shown in full. The rest are named, to be asked for one by one.
MAX_SHOWN = 6

group = Group("town-admin", "Run the town", Rank.ADMIN)


@group.command()
async def status(town: Town) -> Page:
    """The model's health, the queue, spending, plan verdicts, and anything to mend."""
    undelivered = len(await town.outbox.waiting())
    state, health = town.state, town.health
    options, tally = state.options, state.pulse.tally
    pace = "paused" if state.clock.paused else "dozing" if state.pulse.dozing else "running"
    text = f"{town_time(town)}, {pace} at speed {state.clock.speed:g}. Time zone: {state.clock.timezone}."
    condition = {"no model": "No model.", "budget": f"{health.model}: out of budget."}
    model = condition.get(health.state, f"{health.model}: {health.state}.")
    queue = (
        f"Here: {counted(town.backlog, 'thought')} to do, "
        f"including {counted(len(town.answering), 'reply', 'replies')}",
        f"The whole bot: {counted(health.running, 'call')} running, {health.waiting} in line",
        f"{counted(undelivered, 'post')} to deliver",
    )
    tokens = tally.get("input_tokens", 0) + tally.get("output_tokens", 0)
    spend = f"Since the founding: {counted(tally.get('calls', 0), 'call')}, {counted(tokens, 'token')}."
    verdicts = [f"{n:,} {words}" for kind, words in _VERDICTS.items() if (n := tally.get(f"verdicts_{kind}"))]
    by_model, by_planner = tally.get("plans_by_model", 0), tally.get("plans_by_planner", 0)
    plans = (
        f"Carried out: {by_model:,} by the model, {by_planner:,} by the planner",
        f"Verdicts on the model's plans: {', '.join(verdicts) or 'none yet'}",
    )
    settings = (
        f"Mode {options.mode}, verbosity {options.verbosity}, content {options.rating}, "
        f"{counted(len(options.blocklist), 'blocked word')}. Residents speak {options.language}."
    )
    sections = [
        ("Model", joined(model, health.advice, health.why)),
        ("Queue", bullets(queue)),
        ("Spending", f"{_spending(town)}\n{spend}"),
        ("Plans", bullets(plans)),
        ("Settings", settings),
    ]
    return page(town, f"Running {town.rules.world.name}", text, sections)


@group.command(level=Option("How much is posted"))
async def verbosity(town: Town, level: Verbosity) -> Page:
    """Set how much the town posts."""
    await set_options(town, verbosity=level)
    text = f"{_VERBOSITIES[level]} The feed gets about {HIGHLIGHTS_A_DAY[level]} highlights a day."
    return page(town, f"Verbosity: {level}", text)


@group.command(mode=Option("Who picks goals, and who plans"))
async def mode(town: Town, mode: Mode) -> Page:
    """Share the thinking out between the model and the planner."""
    await set_options(town, mode=mode)
    return page(town, f"Mode: {mode}", f"{_MODES[mode]} Plans already under way are finished first.")


@group.command(dollars=Option("US dollars a real day. Leave it out to see the budget"))
async def budget(town: Town, dollars: float | None = None) -> Page:
    """See or set what this town may spend on its model."""
    if dollars is not None:
        limit = town.budget.limit
        if not 0 <= dollars <= limit:
            raise TownError(
                f"The budget is from $0 to {_dollars(limit)} a day, the cap for the whole bot. "
                "Whoever runs the bot can raise that with TOWN_DAILY_BUDGET."
            )
        await set_options(town, budget=dollars)
    text = "The day starts at midnight UTC. Once the budget is spent, residents live on without talking."
    return page(town, "Budget" if dollars is None else "Budget set", f"{_spending(town)} {text}")


@group.command(place=Option("Where it happens", place_names), text=Option("What those who are there see"))
async def event(town: Town, place: str, text: str) -> Page:
    """Make something happen. The news spreads from those who see it."""
    if not 0 < len(text := " ".join(text.split())) <= MAX_EVENT:
        raise TownError(f"Say what happens in 1 to {MAX_EVENT} characters, like “the oven is on fire”.")

    def stage(turn: Turn) -> tuple[str, list[str]]:
        places = turn.rules.world.places
        if (key := turn.rules.places.find(place)) is None:
            known = some_of([each.name for each in sorted(places.values(), key=lambda each: each.home)])
            raise TownError(f"There is no place called {place[:80]!r}. There are {known}.")
        return places[key].name, [turn.rules.short[witness] for witness in stage_incident(turn, key, text)]

    name, witnesses = await town.step(stage)
    seen = joined(
        f"Seen by {some_of(witnesses)}." if witnesses else "Nobody is there to see it yet.",
        f"Whoever comes by within {INCIDENT_MINUTES // HOUR} of their hours sees it, and word spreads.",
    )
    return page(town, f"At {name}", f"{text}\n\n{seen}")


@group.command(
    rating=Option("What residents may say"),
    block=Option("Words to block, with commas between"),
    unblock=Option("Words to allow again, with commas between"),
)
async def content(town: Town, rating: Rating | None = None, block: str = "", unblock: str = "") -> Page:
    """See or set the town's rating and blocked words."""
    # This page names the blocked words, so it skips the blocklist.
    added, removed = _words(block), _words(unblock)
    async with town.edit_lock:
        options = town.state.options
        if unknown := [word for word in removed if word not in options.blocklist]:
            raise TownError(f"{unknown[0][:80]!r} is not blocked. /town-admin content lists what is.")
        check_blocklist(blocklist := sorted({*options.blocklist, *added} - {*removed}))
        if rating or added or removed:
            await town.safeguards.give(SetContent(rating or options.rating, tuple(blocklist)))
    options = town.state.options
    text = f"Residents keep to the rating {options.rating}. " + (
        "A message with a blocked word is not heard, and the word is hidden in what is posted."
        if options.blocklist
        else "No words are blocked."
    )
    return Page("Content", text, (("Blocked words", ", ".join(options.blocklist)),) * bool(options.blocklist))


async def set_options(town: Town, **choices: Any) -> None:
    def change(turn: Turn) -> None:
        turn.state.options = replace(turn.state.options, **choices)

    await town.step(change)


def _spending(town: Town) -> str:
    purse, own = town.budget, town.state.options.budget
    cap = purse.limit if own is None else min(own, purse.limit)
    return (
        f"Today {town.rules.world.the_town} has spent {_dollars(purse.spent(town.account.name))} "
        f"of {_dollars(cap)}, and the whole bot {_dollars(purse.spent())} of {_dollars(purse.limit)}."
    )


def _dollars(amount: float) -> str:
    return f"${amount:.3f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def _words(text: str) -> list[str]:
    return [word for word in map(as_key, text.replace("，", ",").split(",")) if word]


@group.command(action=Option("One action, in full", lambda town: town.rules.world.actions))
async def lessons(town: Town, action: str = "") -> Page:
    """What residents have learned from their planner."""
    if action.strip():
        return _one_lesson(town, action)
    known = {key: lesson for key, lesson in town.state[LESSONS].items() if lesson.summary}
    ranked = sorted(known, key=lambda key: (-len(_corrections(known[key])), key))
    corrected = sum(bool(_corrections(lesson)) for lesson in known.values())
    planning = town.state.options.mode in (Mode.SUPERVISED, Mode.TRAINING)
    text = joined(
        f"The model has planned with {counted(len(known), 'action')}, and has been corrected on {corrected}."
        if known
        else "Nothing has been learned about actions yet.",
        "" if planning else "Lessons are learned only in the supervised and training modes.",
    )
    sections = [(key, _in_brief(known[key])) for key in ranked[:MAX_SHOWN]]
    sections += [("Ask by name for", some_of(ranked[MAX_SHOWN:]))]
    return page(
        town,
        "Lessons",
        text,
        [*sections, ("For the plans of stories", bullets(commonest(town.state[MISTAKES])))],
    )


def _one_lesson(town: Town, action: str) -> Page:
    if (key := town.rules.actions.find(action)) is None:
        known = some_of(list(town.state[LESSONS] or town.rules.world.actions))
        raise TownError(f"There is no action called {action[:80]!r}. There are {known}.")
    lesson = town.state[LESSONS].get(key, Lesson())
    sections = [
        ("The real rule", plain_summary(town.rules, key)),
        ("First summary", lesson.first),
        ("Summary now", "The same." if lesson.first and lesson.summary == lesson.first else lesson.summary),
        ("Comments folded into it", bullets(comment.text for comment in lesson.folded)),
        ("New comments", bullets(dict.fromkeys(comment.text for comment in lesson.comments))),
    ]
    text = "" if lesson.summary else "The model has not had to plan with this action yet."
    return page(town, f"Lessons on “{key}”", text, sections)


def _corrections(lesson: Lesson) -> list[str]:
    return list(dict.fromkeys(comment.text for comment in (*lesson.folded, *lesson.comments)))


def _in_brief(lesson: Lesson) -> str:
    changed = lesson.summary != lesson.first
    summary = f"Before: {lesson.first}\nAfter: {lesson.summary}" if changed else lesson.summary
    return f"{summary}\n{bullets(_corrections(lesson)[-2:])}".strip()
