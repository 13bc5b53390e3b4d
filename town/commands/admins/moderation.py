"""`/town-mod`: blocking members, and the log of whispers, abuse and retractions."""

from town.commands.pages import clipped, page, some_of
from town.commands.registry import Group, Option, Rank
from town.core.messages import Member
from town.core.posts import Page
from town.engine.records.reports import Logged
from town.live.town import Town
from town.text.words import counted

# A screenful of entries, and the characters and links of each.
MAX_LOGGED, MAX_QUOTED, MAX_LINKS = 10, 300, 6

group = Group("town-mod", "Moderate the town", Rank.MODERATOR)


@group.command(member=Option("Whom residents should stop hearing"))
async def block(town: Town, member: Member) -> Page:
    """Stop a member from talking or whispering to residents."""
    await town.set_hearing(member.id, blocked=True)
    text = (
        "Residents no longer hear their messages or whispers. What they said before is still remembered: "
        "use Retract on a message to erase it."
    )
    return page(town, f"{member.name} is blocked", text)


@group.command(member=Option("Whom residents should hear again"))
async def unblock(town: Town, member: Member) -> Page:
    """Let a blocked member back in."""
    if not town.members[member.id].blocked:
        return page(town, f"{member.name} is not blocked", "Nothing has changed.")
    await town.set_hearing(member.id, blocked=False)
    return page(town, f"{member.name} is no longer blocked", "They can take part again.")


@group.command(member=Option("Only what concerns this member"))
async def log(town: Town, member: Member | None = None) -> Page:
    """Whispers, abuse and retractions, with links to the posts that came of them."""
    # Moderators must see what was really written, so this page skips the blocklist.
    entries, total = await town.reports.latest(MAX_LOGGED, member.id if member else "")
    now, sections, links = town.real_time(), [], []
    for entry in entries:
        refs = await town.posts_that_tell(entry.origin) if entry.refs is None else entry.refs.split()
        sections.append((f"{_heading(town, entry)}, {_ago(now - entry.real)}", _details(entry, len(refs))))
        links.append(() if entry.kind == "retraction" else tuple(refs[:MAX_LINKS]))
    records = town.members.records.items()
    if blocked := [_who(town, k) for k, s in records if s.blocked and (member is None or k == member.id)]:
        sections.append(("Blocked", some_of(blocked)))
    text = f"The latest {len(entries)} of" if total > len(entries) else "Whispers, abuse and retractions:"
    title = f"The log on {member.name}" if member else "The moderators' log"
    return Page(title, f"{text} {counted(total, 'entry', 'entries')}.", tuple(sections), links=tuple(links))


def _heading(town: Town, entry: Logged) -> str:
    author, resident = _who(town, entry.member), town.rules.short.get(entry.resident, entry.resident)
    if entry.kind == "retraction":
        what = (
            f"a message by {author}" if entry.member else f"a post by {resident or town.rules.world.the_town}"
        )
        return f"{_who(town, entry.moderator)} retracted {what}"
    return f"{entry.kind.title()} from {author}" + (f" to {resident}" if resident else "")


def _details(entry: Logged, posts: int) -> str:
    if entry.kind == "retraction":
        return f"{counted(posts, 'post')} deleted."
    missing = "It was said in private." if entry.refs is None else "Its words have been erased."
    return clipped(entry.text, MAX_QUOTED) or missing


def _who(town: Town, member: str) -> str:
    # Names can be copied; the id says who it really was.
    return f"{name} ({member})" if (name := town.members[member].name) else f"Member {member}"


def _ago(seconds: float) -> str:
    for length, unit in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
