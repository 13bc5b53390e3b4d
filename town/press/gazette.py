"""The day's edition, from public events only."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from pydantic import BaseModel, Field

from town.core.events import Event, StoryNews
from town.core.feature import Feature
from town.core.origins import Origins, merge
from town.core.parts import Part
from town.core.posts import Page
from town.core.state import State
from town.core.thought import Mind, Thought
from town.core.trace import Trace
from town.core.turn import Turn
from town.llm.queue import Priority
from town.press.feed import sentence
from town.society import gatherings
from town.society.rumors import RUMORS
from town.society.stories import OPEN
from town.text.words import echoes, own_words
from town.world.channels import GAZETTE
from town.world.moments import DAY, HOUR, describe_time
from town.world.schema import World

# Late enough to report the evening, early enough to be read.
PRESS_TIME = 21 * HOUR
# The plain edition goes out if the model has not written one by then.
DEADLINE = 2 * HOUR
ITEMS_A_SECTION = 5
# A rumor known to this many is common talk.
COMMON_TALK = 3
KEPT_DAYS = 28

NEWS, GOING_ROUND, FRIENDS, COMING, WHISPERS = (
    "The day",
    "Going round",
    "Friends and foes",
    "Coming up",
    "Sudden ideas",
)
OVERHEARD, STORIES, CHANGES, THANKS = "Overheard", "Stories", "Changed for good", "Our visitors"
_SECTIONS = {
    "action": NEWS,
    "scene": NEWS,
    "incident": NEWS,
    "news": NEWS,
    "gathering": NEWS,
    "commitment": NEWS,
    "friendship": FRIENDS,
    "decision": WHISPERS,
    "story": STORIES,
    "change": CHANGES,
    "errand": THANKS,
    "credit": THANKS,
}


class Edition(BaseModel):
    headline: str = Field(min_length=5, max_length=80)
    story: str = Field(min_length=20, max_length=600)


@dataclass(frozen=True, slots=True)
class Item:
    section: str
    text: str
    importance: int
    origins: Origins = ()
    time: int = 0
    title: str = ""  # Of its story.
    before: str = ""  # What had last happened in that story.


@dataclass(slots=True)
class Press:
    items: list[Item] = field(default_factory=list)  # Since the last edition.
    printed: list[int] = field(default_factory=list)  # The rumors that have been reported.
    edition_day: int = 0
    edition: Page | None = None
    edition_origins: Origins = ()


@dataclass(frozen=True, slots=True)
class BackNumber:
    page: Page
    origins: Origins = ()


PRESS = Part("press", Press)
# The editions before the latest, by their day.
BACK_NUMBERS = Part("back_numbers", dict[str, BackNumber], by_key=True)


def editions(state: State) -> dict[int, Page]:
    """By their day, as `moment // DAY`, oldest first."""
    press = state[PRESS]
    pages = [*(each.page for each in state[BACK_NUMBERS].values()), *filter(None, [press.edition])]
    return dict(sorted({page.day or press.edition_day: page for page in pages}.items()))


def collect(turn: Turn) -> None:
    press = turn.state[PRESS]
    for item in filter(None, (_item(turn, event) for event in turn.events)):
        if not item.title and echoes(
            item.text, [other.text for other in press.items if other.time == item.time]
        ):
            continue
        rivals = [other for other in press.items if other.section == item.section and other.text != item.text]
        room = {OVERHEARD: 2, STORIES: 2 * ITEMS_A_SECTION}.get(item.section, ITEMS_A_SECTION)
        best = sorted([*rivals, item], key=lambda item: -item.importance)[:room]
        press.items = [other for other in press.items if other.section != item.section] + best


def _item(turn: Turn, event: Event) -> Item | None:
    section = _SECTIONS.get(event.kind)
    if section is None or event.importance < 3 or event.due is not None or event.secret:
        return None
    if isinstance(news := event.news, StoryNews):
        return Item(section, event.text, event.importance, event.origins, event.time, news.title, news.before)
    place, text = turn.rules.world.places[event.place], sentence(turn.rules, event)
    if event.kind in ("action", "scene") and place.home:
        return None
    if event.lines and not event.quarrel:
        section, text = OVERHEARD, f"{turn.rules.short[event.lines[0].who]}: “{event.lines[0].says}”"
    where = f" ({place.name})" if section in (NEWS, OVERHEARD) and not place.home else ""
    return Item(section, text + where, event.importance, event.origins, event.time)


def go_to_press(turn: Turn) -> None:
    press, rumors, today = turn.state[PRESS], turn.state[RUMORS], turn.now // DAY
    if turn.now % DAY < PRESS_TIME or press.edition_day == today:
        return
    items, press.items, press.edition_day = press.items, [], today
    press.printed = [key for key in press.printed if key in rumors]
    talk = [
        r
        for r in rumors.values()
        if len(r.knowers) >= COMMON_TALK and not (r.id in press.printed or r.due or r.secret or r.repute)
    ]
    for rumor in talk[:ITEMS_A_SECTION]:
        press.printed.append(rumor.id)
        items.append(Item(GOING_ROUND, rumor.text, rumor.importance, rumor.origins, rumor.since))
    for key, event in gatherings.upcoming(turn).items():
        when = describe_time(event.start, turn.now)
        text = f"{turn.rules.short[event.host]} holds {gatherings.title(turn.rules, event)}, {when}"
        items.append(Item(COMING, text, rumors[key].importance, rumors[key].origins))
    for run in turn.state[OPEN]:
        if run.announced:
            text = f"{run.story.question} It is settled {describe_time(run.due, turn.now)}."
            items.append(Item(COMING, text, 1, run.origins))
    edition = WriteGazette(today - turn.state.founded // DAY + 1, tuple(items))
    if turn.minded and items:
        turn.ask(edition, deadline=turn.now + DEADLINE)
    else:
        edition.lapse(turn, "no model")


@dataclass(frozen=True, slots=True)
class WriteGazette(Thought[Edition]):
    number: int
    items: tuple[Item, ...]

    @property
    def origins(self) -> Origins:
        return merge(item.origins for item in self.items)

    def after_erasure(self, turn: Turn, trace: Trace) -> Self:
        return replace(self, items=tuple(_spared(self.items, trace)))

    def outlives(self, turn: Turn, world: World) -> bool:
        return True

    async def think(self, mind: Mind) -> Edition:
        return await mind.ask(
            "gazette",
            Edition,
            Priority.AGENDA,
            max_tokens=260,
            accept=lambda edition: all(own_words(text, ()) for text in (edition.headline, edition.story)),
            items=self._leads()[:ITEMS_A_SECTION],
        )

    def apply(self, turn: Turn, answer: Edition) -> None:
        self._print(turn, own_words(answer.headline, ()), answer.story)

    def lapse(self, turn: Turn, reason: str) -> None:
        self._print(turn, next((item.title or item.text for item in self._leads()), "A quiet day"), "")

    def _leads(self) -> list[Item]:
        return sorted(
            self.items, key=lambda item: (not item.title, item.section == OVERHEARD, -item.importance)
        )

    def _stories(self) -> tuple[tuple[str, str], ...]:
        """A section for each, the weightiest first, with the day's turns in order."""
        sections = []
        for title in dict.fromkeys(item.title for item in self._leads() if item.title):
            turns = sorted((item for item in self.items if item.title == title), key=lambda item: item.time)
            before = [f"Before: {turns[0].before}"] if turns[0].before else []
            sections.append((title, "\n".join([*before, *(f"• {item.text}" for item in turns)])))
        return tuple(sections)

    def _print(self, turn: Turn, headline: str, story: str) -> None:
        sections = self._stories() + tuple(
            (name, "\n".join(f"• {text}" for text in texts))
            for name in (CHANGES, THANKS, NEWS, GOING_ROUND, OVERHEARD, FRIENDS, WHISPERS, COMING)
            if (texts := [item.text for item in self.items if item.section == name])
        )
        masthead = f"The {turn.rules.world.name} Gazette, no. {self.number}"
        page = Page(headline, f"{masthead}\n\n{story}".strip(), sections, day=turn.state[PRESS].edition_day)
        _replace_edition(turn, page, self.origins)
        turn.record("gazette", "", f"{headline}\n{story}".strip(), origins=self.origins)
        if not turn.unseen:
            turn.post(GAZETTE, "page", page=page, origins=self.origins)


def _replace_edition(turn: Turn, page: Page, origins: Origins) -> None:
    press, back = turn.state[PRESS], turn.state[BACK_NUMBERS]
    if press.edition and press.edition.day:
        back[str(press.edition.day)] = BackNumber(press.edition, press.edition_origins)
    turn.state[BACK_NUMBERS] = {
        k: v for k, v in back.items() if (v.page.day or 0) > press.edition_day - KEPT_DAYS
    }
    press.edition, press.edition_origins = page, origins


def _spared(items: Iterable[Item], trace: Trace) -> list[Item]:
    return [
        replace(item, before="") if trace.takes(item.origins, item.before) else item
        for item in items
        if not trace.takes(item.origins, item.text, item.time)
    ]


def _found(turn: Turn) -> None:
    # A town founded in the evening has nothing to print until tomorrow.
    turn.state[PRESS].edition_day = (turn.now + 4 * HOUR) // DAY - 1


def _erase(turn: Turn, trace: Trace) -> None:
    press = turn.state[PRESS]
    press.items, printed = _spared(press.items, trace), press.edition_day * DAY + PRESS_TIME
    if press.edition and trace.takes_edition(press.edition_origins, press.edition.words, printed):
        press.edition, press.edition_origins = None, ()
    turn.state[BACK_NUMBERS] = {
        key: each
        for key, each in turn.state[BACK_NUMBERS].items()
        if not trace.takes_edition(each.origins, each.page.words, (each.page.day or 0) * DAY + PRESS_TIME)
    }


def _renumber(turn: Turn, ids: Mapping[int, int]) -> None:
    turn.state[PRESS].printed = [ids[key] for key in turn.state[PRESS].printed if key in ids]


FEATURE = Feature(
    state=(PRESS, BACK_NUMBERS), thoughts={"gazette": WriteGazette},
    after_step=go_to_press, conclude=collect, found=_found, erase=_erase, renumber=_renumber,
)  # fmt: skip
