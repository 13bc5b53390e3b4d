"""Having the model write a scene: what it is told, and what is believed of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from town.core.events import Line
from town.core.origins import Origins, merge
from town.core.state import Entry
from town.core.thought import Mind
from town.llm.priority import Priority
from town.memory.record import Kind, Memory
from town.mind.intent import Intent, start_of
from town.mind.knowledge.known import Fact, known
from town.mind.knowledge.setting import setting
from town.mind.scenes.aftermath import calls
from town.mind.scenes.dialogue import SHORT_SCENE, Dialogue, FullDialogue, LongDialogue, fit_lines
from town.mind.scenes.stances import stances
from town.mind.scenes.subjects import Subject, Topic, alarm, choose_subject, history
from town.society.commitments import AGENDA
from town.society.rumors import CONFIDED, current
from town.society.stories import OPEN
from town.text.names import Directory
from town.text.tokens import tokens, within
from town.text.words import keywords, own_words

MAX_ARRANGED = 4
# Tokens for the speakers, their news and what they know. With the rest and the answer, that fits 4,096.
CAST_TOKENS = 1700

_LIVED: tuple[Kind, ...] = ("conversation", "observation")


@dataclass(frozen=True, slots=True)
class Premise:
    """What a scene starts from."""

    place: str
    cast: tuple[str, ...]
    topics: tuple[Topic, ...]
    errand: Entry | None = None  # What the first of the cast came for.
    watched: bool = False
    beat: str = ""  # What a story has happen in it.
    beat_origins: Origins = ()


@dataclass(frozen=True, slots=True)
class Script:
    lines: list[Line]
    told: list[Topic]
    feeling: str
    memories: dict[str, str]
    promises: list[tuple[str, Intent]]
    origins: Origins
    marks: list[int]  # Of its subject.
    done: Sequence[tuple[str, Entry]] = ()
    called_off: Sequence[tuple[str, Entry]] = ()
    news: str = ""


async def write_script(mind: Mind, scene: Premise) -> Script:
    rules, state, profile, cast, topics = mind.rules, mind.state, mind.profile, scene.cast, scene.topics
    names = Directory({key: (rules.short[key], rules.world.residents[key].name) for key in cast})
    subject = None if scene.errand or scene.beat else alarm(state, cast)
    if not (subject or scene.errand or scene.beat or any(profile.orders or not t.secret for t in topics)):
        subject = await choose_subject(mind, cast)
    arranged = [
        (key, entry)
        for key in cast
        for entry in state.residents[key][AGENDA]
        if entry.promised_to
        and not (entry.begun or entry.origins or profile.orders)
        and entry != scene.errand
    ]
    arranged = sorted(arranged, key=lambda pair: pair[1].start)[:MAX_ARRANGED]
    # Taken now, with the prompt: the opener may be doing something else by the time of the answer.
    origins = merge([state.residents[cast[0]].origins, subject.origins if subject else ()])
    length = profile.lines + 2 * (len(cast) > 2)
    dialogue = await mind.ask(
        "scene",
        FullDialogue if not profile.orders else LongDialogue if length > SHORT_SCENE else Dialogue,
        Priority.WATCHED if scene.watched else Priority.REST,
        max_tokens=400 + 75 * length,
        accept=lambda dialogue: len({who for who, _ in fit_lines(mind, names, cast, dialogue)}) > 1,
        setting=setting(mind),
        scene=scene,
        cast=cast,
        topics=topics,
        place=rules.world.places[scene.place],
        now=state.now,
        short=rules.short,
        lives=state.residents,
        length=length,
        subject=subject,
        arranged=arranged,
        confided={key: state.residents[key][CONFIDED] for key in cast},
        calls=[
            (key, e)
            for key in cast
            for e in calls(state.residents[key], cast, state.now)
            if e != scene.errand and not (e.origins or profile.orders)
        ],
        undecided=[
            run for run in state[OPEN] if run.story.climax.who in cast and not (run.origins or scene.beat)
        ][:2],
        minds=await _minds(mind, scene, subject),
        stances=stances(rules, state, cast, topics if profile.orders else (), errand=scene.errand is not None)
        if not scene.beat and (profile.orders or (subject and not subject.shared))
        else {},
    )
    lines = fit_lines(mind, names, cast, dialogue)
    translated = state.options.language != rules.world.language

    def shared(text: str, speaker: str = "") -> int:
        words = keywords(text) - keywords(" ".join(rules.short[key] for key in cast))
        return len(words & keywords(" ".join(says for who, says in lines if speaker in ("", who))))

    def was_told(number: int, topic: Topic) -> bool:
        """A small model tells news without saying so, and says so without telling it."""
        claimed = number in dialogue.told and (translated or not profile.orders or shared(topic.text) > 0)
        spoke = any(who == topic.speaker for who, _ in lines)
        return spoke and (claimed or (profile.orders and shared(topic.text) >= 2))

    now = state.now
    promises = [
        (who, promise.intent)
        for promise in dialogue.promises
        if (who := names.resolve(promise.who))
        # A small model fills in a promise whether or not one was made, and then copies the clock.
        if not profile.orders
        or (shared(promise.intent.what, who) >= 2 and start_of(promise.intent, now) > now)
    ]
    memories = {
        who: text
        for each in dialogue.memories
        if (who := names.resolve(each.who)) and (text := own_words(each.remembers, (rules.short[who],)))
        if not mind.parrots("scene", text)
    }
    script = Script(
        lines,
        [topic for number, topic in enumerate(topics, 1) if was_told(number, topic)],
        dialogue.feeling,
        memories,
        promises,
        origins,
        [subject.mark(cast[1])] if subject else [],
    )
    if not isinstance(dialogue, FullDialogue):
        return script
    return replace(
        script,
        done=[pair for number, pair in enumerate(arranged, 1) if number in dialogue.done],
        called_off=[pair for number, pair in enumerate(arranged, 1) if number in dialogue.called_off],
        news="" if scene.beat else own_words(dialogue.big_news, ()),
    )


async def _minds(mind: Mind, scene: Premise, subject: Subject | None) -> dict[str, list[Fact | Memory]]:
    """What each speaker knows that bears on the scene. None of it has members' tags."""
    cast, share = scene.cast, mind.profile.memories
    share = share if len(cast) == 2 else (share + 1) // 2
    about = scene.beat or (scene.errand.what if scene.errand else subject.text if subject else "")
    about = about or " ".join(topic.text for topic in scene.topics[:1])
    profiles = (mind.rules.world.residents[key] for key in cast)
    fixed = [
        scene.beat,
        *(f"{each.about} {each.voice}" for each in profiles),
        *(t.text for t in scene.topics),
    ]
    room = (CAST_TOKENS - tokens(" ".join(fixed)) - 20 * len(cast) ** 2) // len(cast)
    minds: dict[str, list[Fact | Memory]] = {}
    seen: set[str] = set()
    for key in cast:
        others = [other for other in cast if other != key]
        own: list[Fact | Memory] = []
        if not mind.profile.orders:
            query = " ".join([about, *(mind.rules.short[other] for other in others)])
            # In a group there is room only for the latest, and for what they said to each other.
            pair = len(cast) == 2
            recalled = await mind.stream.recall(key, query, mind.state.now, limit=share * pair, member="")
            # The others have the setting and their memories, and the opener's facts are in view.
            own += await known(mind, key, about, limit=share) if key == cast[0] else []
            lately = await mind.stream.recent(key, limit=3, member="", kinds=_LIVED, min_importance=5)
            found = sorted({*recalled, *lately}, key=lambda memory: memory.id)
            own += [memory for memory in current(mind.state, found) if not memory.origins]
        talks = await history(mind, key, cast, share)
        # The same news can come as a fact, as a memory and as a topic.
        shown = [topic.text for topic in scene.topics if topic.speaker == key] + [m.text for m in talks]
        fresh = []
        for each in reversed(own):
            if each.text not in seen and not any(text in each.text for text in shown):
                shown.append(each.text)
                fresh.append(each)
        own = fresh[::-1]
        # The latest talks are the last to go.
        minds[key] = within(room, reversed([*own, *talks]), lambda each: f"- (2 days ago) {each.text}")[::-1]
        seen |= {each.text for each in own if isinstance(each, Fact)}
    return minds
