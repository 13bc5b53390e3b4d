"""`/privacy`: what the town keeps of a member, and their say in it."""

from town.commands.pages import bullets, joined, page, some_of, when
from town.commands.registry import Group, Question
from town.core.messages import Member
from town.core.posts import Page
from town.live.town import Town
from town.llm.choose import provider_of
from town.mind.letters import LETTERS
from town.society.citizens.record import CITIZENS
from town.text.words import counted

_CHOICES = (
    "/privacy show: what is kept of you",
    "/privacy forget-me: erase it all",
    "/privacy opt-out: residents don't hear you at all",
)
_REMAINS_IN_DISCORD = (
    "Posts already in Discord remain, yours and the residents'. A moderator can delete them.",
    "So do exports that an admin has already downloaded.",
    "Your account's id is kept, to note that you were forgotten, and any opt-out or block.",
    "For two weeks, moderators can see which posts came of your whispers, but not what you wrote.",
)
_REMAINS_IN_A_TERMINAL = (
    "What your terminal has already shown, and any export that you have saved.",
    "A note that you were forgotten, and any opt-out.",
)

group = Group("privacy", "What the town keeps about you", always_open=True)


async def notice(town: Town) -> Page:
    kept = (
        "What you write in these channels is stored with your name. Residents may repeat it.",
        "What you say in /talk is brought up only with you.",
        "Your deeds, errands, advice and votes are stored, with what each resident thinks of you.",
        "A whisper may be acted on and talked about. Moderators see who wrote it and what it said.",
        "Residents don't hear what you put in ((double brackets)) or after //.",
    )
    sections = [
        ("What they remember", bullets(kept)),
        ("Who else sees it", _who_sees(town)),
        ("Your choices", bullets(_CHOICES)),
    ]
    return page(town, "Before you talk", "The residents are AI characters, and they remember you.", sections)


@group.command()
async def show(town: Town, caller: Member) -> Page:
    """What residents remember of you, and who else sees it."""
    held = await town.memories.count_derived(caller.id)
    whispers = len(await town.reports.whispers(caller.id))
    record, short = town.members[caller.id], town.rules.short
    kept = []
    if record.name and record.last_seen is not None:
        kept.append(
            f"Your name, {record.name}, and your last visit: {when(record.last_seen, town.state.now)}"
        )
    for public, what in (
        (True, "of what you said in public, or what came of it"),
        (False, "of private talks"),
    ):
        if rows := [(short.get(key, key), count) for key, is_public, count in held if is_public == public]:
            total = counted(sum(count for _, count in rows), "memory", "memories")
            kept.append(f"{total} {what}, held by {some_of([name for name, _ in rows])}")
    if whispers:
        where = ", word for word" if town.attended else " in the moderators' log"
        kept.append(counted(whispers, "whisper") + where)
    if citizen := town.state[CITIZENS].get(caller.id):
        kept.append(
            f"Your pocket, your standing with {counted(len(citizen.bonds), 'resident')}, "
            "your votes and advice, and what you have changed (/town me)"
        )
    if letters := town.state[LETTERS].get(caller.id):
        kept.append(
            f"That you have turned letters {'on' if letters.on else 'off'}, and when the last was sent"
        )
    text = joined(
        "/resident memories shows what a resident remembers of you."
        if held
        else "No resident remembers you.",
        "You have opted out, so residents don't hear you. /privacy opt-in undoes that." * record.opted_out,
        "A moderator has blocked you." * record.blocked,
    )
    sections = [
        ("Kept", bullets(kept)),
        ("Who else sees it", _who_sees(town)),
        ("Your choices", bullets(_CHOICES[1 : 2 if record.opted_out else 3])),
    ]
    return page(town, f"What {town.rules.world.the_town} keeps of you", text, sections)


@group.command("forget-me")
async def ask_to_forget(town: Town, caller: Member) -> Question:
    """Erase all that you said, and all that came of it."""
    text = joined(
        "Every resident forgets all that you said and all that came of it, and your private talks end. "
        "Your pocket, standing, open votes and letters go too. This can't be undone.",
        "" if town.attended else "Posts that are already in Discord remain.",
    )
    return Question(Page("Be forgotten?", text), "Forget me", lambda: forget_me(town, caller))


async def forget_me(town: Town, caller: Member) -> Page:
    async with town.edit_lock:
        await town.safeguards.forget(caller.id, town.real_time())
    text = (
        "Your name, your messages, whispers and standing, and all that came of them are erased, "
        "from the backups too. Restoring an older export won't bring them back."
    )
    remains = _REMAINS_IN_A_TERMINAL if town.attended else _REMAINS_IN_DISCORD
    heard = "If you write again, residents meet you as a stranger. To go unheard, use /privacy opt-out."
    sections = [("What remains", bullets(remains)), ("From now on", heard * town.members[caller.id].is_heard)]
    return page(town, "You are forgotten", text, sections)


@group.command("opt-out")
async def opt_out(town: Town, caller: Member) -> Page:
    """Residents stop hearing you."""
    await town.set_hearing(caller.id, opted_out=True)
    text = (
        "Residents no longer hear anything you write. What they already remember stays until you use "
        "/privacy forget-me. To be heard again, use /privacy opt-in."
    )
    return page(town, "You have opted out", text)


@group.command("opt-in")
async def opt_in(town: Town, caller: Member) -> Page:
    """Residents hear you again."""
    await town.set_hearing(caller.id, opted_out=False)
    blocked = "A moderator has blocked you, though, so residents still don't hear you."
    text = "Residents hear you." if town.members[caller.id].is_heard else blocked
    return page(town, "You have opted in", text)


def _who_sees(town: Town) -> str:
    model = town.health.model
    # A model handed in by code, rather than chosen by a setting, has only its name to go by.
    reader = provider_of(model) if ":" in model or model == "none" else model
    keeper = "can open the saved file" if town.attended else "runs the bot"
    return f"What residents hear is read by {reader}. Whoever {keeper} can read all that is stored."
