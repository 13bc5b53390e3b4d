"""Retract: erasing a member's message, or a post of the town's own, with all that came of it."""

from dataclasses import replace

from aiosqlite import Connection

from town.engine.erasure import erase
from town.engine.town import Town
from town.errors import TownError
from town.mind.agenda import WriteAgenda
from town.mind.scene import Scene
from town.mind.turn import Turn
from town.press.gazette import WriteGazette
from town.world.events import Post

# Anything shorter, like "Morning.", is in much that did not come of this post.
SHORTEST_WORDING = 10
# About a month's, which is longer than a post can be retracted for.
REFLECTIONS = 60


async def retract(town: Town, message_id: str, ref: str) -> list[str]:
    """Returns the refs of the sent posts that the front end should now delete."""
    if await town.has_heard(message_id):
        refs = await town.retract(message_id)
    elif post := await town.outbox.find(ref):
        refs = await _retract_post(town, post)
    else:
        raise TownError(
            "The town has no record of that message, so there is nothing to retract. Just delete it."
        )
    await town.engine.database.scrub()
    return list(dict.fromkeys(refs))


async def _retract_post(town: Town, post: Post) -> list[str]:
    quoted = post.text.partition(": “")[2].removesuffix("”") if post.kind == "highlight" else ""
    if post.link and not quoted:
        post = await town.outbox.find(await town.outbox.ref_of(post.link)) or post
    wording = quoted or _wording(town, post)
    refs = await _erase_wording(town, post, wording if len(wording) >= SHORTEST_WORDING else "")
    # What a member set off would only come out again, so the message behind it goes too.
    causes = post.answers or [tag.partition("/")[2] for tag in post.origins[:1] if post.page is None]
    for message in causes:
        refs += await erase(town.engine, message=message)
    return refs


def _wording(town: Town, post: Post) -> str:
    """The words that memories of a post hold. None for stock phrases, which are in other posts too."""
    if post.kind == "narration":
        is_an_event = any(rumor.text.endswith(f": {post.text}") for rumor in town.state.rumors.values())
        return post.text if is_an_event else ""
    stock = any(post.text in action.wordings for action in town.rules.world.actions.values())
    return post.text.removeprefix("thinks: ") if post.kind in ("speech", "action") and not stock else ""


async def _erase_wording(town: Town, post: Post, wording: str) -> list[str]:
    engine, refs = town.engine, list[str]()
    concluded = await _concluded_from(town, wording) if wording else []

    def from_state(turn: Turn) -> None:
        engine.epoch += 1
        if post.page and turn.state.press.edition and post.page.title == turn.state.press.edition.title:
            turn.state.press.edition, turn.state.press.edition_origins = None, ()
        if wording:
            _from_state(turn, wording)

    async def from_tables(connection: Connection) -> None:
        refs.extend(await engine.outbox.erase_post(connection, post.id, wording))
        if wording:
            await engine.stream.forget(connection, text=wording, ids=concluded)
            await engine.chronicle.erase_wording(connection, wording)

    await engine.step(from_state, also=from_tables)
    return refs


async def _concluded_from(town: Town, wording: str) -> list[int]:
    """Reflections that cite a memory of the wording, and those that build on them."""
    stream, found = town.engine.stream, list[int]()
    for resident in list(town.state.residents):
        reflections = await stream.recent(resident, limit=REFLECTIONS, kinds=["reflection"])
        cited = await stream.get({each for reflection in reflections for each in reflection.evidence})
        tainted = {memory.id for memory in cited if wording in memory.text}
        for reflection in reversed(reflections):
            if tainted.intersection(reflection.evidence):
                tainted.add(reflection.id)
        found += tainted
    return found


def _from_state(turn: Turn, wording: str) -> None:
    state, press = turn.state, turn.state.press
    state.rumors = {key: rumor for key, rumor in state.rumors.items() if wording not in rumor.text}
    press.stories = [story for story in press.stories if wording not in story.text]
    if (edition := press.edition) and any(
        wording in text for _, text in (("", edition.title), *edition.sections)
    ):
        press.edition, press.edition_origins = None, ()
    for key, owed in list(turn.owed.items()):
        match thought := owed.thought:
            case Scene() if any(wording in topic.text for topic in thought.topics):
                del turn.owed[key]
                thought.release(turn)
            case WriteAgenda() if wording in thought.news:
                del turn.owed[key]
            case WriteGazette():
                del turn.owed[key]
                stories = tuple(story for story in thought.stories if wording not in story.text)
                turn.ask(replace(thought, stories=stories), deadline=owed.deadline)
