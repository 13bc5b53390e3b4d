"""Each morning the model lays a few entries of its own over a resident's routine."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pydantic import BaseModel, Field

from town.llm.attention import Priority
from town.mind import commitments, gatherings, planning
from town.mind.perception import INCIDENT_IMPORTANCE
from town.mind.thought import Mind, pick
from town.mind.turn import Turn
from town.mind.words import repeats
from town.world.moments import DAY, HOUR, WEEKDAYS, clock_face, midnight, weekday
from town.world.origins import Origins, merge
from town.world.state import Entry, Gathering, Mode, Rumor

# An entry takes time from the routine, which other residents depend on.
SHORTEST, LONGEST = 20, 90
MAX_RETHINKS_A_DAY = 2
GATHERING_MINUTES = 2 * HOUR
# Time for word to get round.
GATHERING_NOTICE = 4 * HOUR
# The chance that a morning's prompt invites a gathering, in a town that has none coming.
GATHERINGS_A_DAY = 0.4


class Intention(BaseModel):
    what: str = Field(min_length=3, max_length=90)
    place: str = Field(max_length=40)
    at: str = Field(max_length=8)
    minutes: int


class Day(BaseModel):
    entries: list[Intention] = Field(min_length=1, max_length=3)


class Occasion(BaseModel):
    occasion: str = Field(min_length=3, max_length=60)
    place: str = Field(max_length=40)
    at: str = Field(max_length=8)


@dataclass(frozen=True, slots=True)
class WriteAgenda:
    resident: str
    day: int
    news: str = ""  # Set when something has happened that calls for a new look at the day.
    hosting: bool = False
    origins: Origins = ()

    async def think(self, mind: Mind) -> tuple[list[Entry], Occasion | None, Origins]:
        rules, now = mind.rules, mind.state.now
        profile, life = rules.world.residents[self.resident], mind.state.residents[self.resident]
        lately = await mind.stream.recent(
            self.resident, limit=8, kinds=("reflection", "conversation", "observation"), min_importance=4
        )
        seeds = await mind.stream.recent(self.resident, limit=12, kinds=["seed"])
        # A different part of their past is on their mind each day.
        shuffle = Random(f"{self.resident}:{now}")
        memories = pick(shuffle.sample(lately, len(lately)), 3) + shuffle.sample(seeds, min(2, len(seeds)))
        promised = [entry for entry in life.agenda if entry.source != "model" and entry.start < now + DAY]
        origins = merge([self.origins, *(m.origins for m in memories), *(e.origins for e in promised)])
        context: dict[str, Any] = {
            "resident": profile,
            "name": rules.short[self.resident],
            "now": now,
            "weekday": WEEKDAYS[weekday(now)].title(),
            "routine": [habit for habit in profile.routine if weekday(now) in habit.days],
            "promised": promised,
            "memories": memories,
            "finished": life.finished if self.news else [],
            "news": self.news,
        }
        day = await mind.ask("agenda", Day, Priority.AGENDA, max_tokens=220, **context)
        occasion = None
        if self.hosting:
            occasion = await mind.ask("occasion", Occasion, Priority.REST, max_tokens=80, **context)
        entries: list[Entry] = []
        for intention in day.entries:
            start = commitments.next_time(intention.at, now)
            minutes = max(SHORTEST, min(LONGEST, intention.minutes))
            evidence = tuple(memory.id for memory in memories)
            entry = commitments.read_entry(
                rules, self.resident, intention.what, intention.place, "model", start or now, minutes,
                evidence=evidence, origins=origins,
            )  # fmt: skip
            grounded = entry and (entry.place or entry.goal or entry.action or entry.meet)
            if entry and start and grounded and not repeats(entry.what, (other.what for other in entries)):
                entries.append(entry)
        return entries, occasion, origins

    def apply(self, turn: Turn, answer: tuple[list[Entry], Occasion | None, Origins]) -> None:
        entries, occasion, origins = answer
        life, rules = turn.state.residents[self.resident], turn.rules
        if self.day != turn.now // DAY:
            return
        if self.news and entries:
            life.agenda = [entry for entry in life.agenda if entry.source != "model" or entry.begun]
            entries = [replace(entries[0], start=turn.now), *entries[1:]]
        scheduled = [
            commitments.schedule(turn, self.resident, entry)
            for entry in entries
            if turn.now < commitments.deadline(entry)
            and entry.start < midnight(turn.now) + DAY + 3 * HOUR
            and commitments.when_awake(rules, self.resident, entry.start) == entry.start
        ]
        if scheduled:
            text = "; ".join(f"{clock_face(entry.start)} {entry.what}" for entry in scheduled)
            turn.record("agenda", self.resident, text, origins=origins)
            turn.remember(self.resident, f"My plans for the day: {text}.", "plan", 3, origins=origins)
        if occasion:
            place = commitments.find_place(rules, self.resident, occasion.place)
            start = commitments.next_time(occasion.at, turn.now + GATHERING_NOTICE + HOUR)
            if place and start and not gatherings.upcoming(turn):
                propose_gathering(turn, self.resident, occasion.occasion, place, start, origins)

    def lapse(self, turn: Turn, reason: str) -> None:
        if reason in ("down", "budget") and not self.news and (turn.now + 2 * HOUR) // DAY == self.day:
            turn.ask(self, not_before=turn.now + 2 * HOUR)


def propose_gathering(
    turn: Turn, host: str, what: str, place: str, start: int, origins: Origins
) -> Gathering:
    start = commitments.when_awake(turn.rules, host, start)
    what = what.strip().rstrip(".")
    gathering = Gathering(host, what[:1].lower() + what[1:], place, start, GATHERING_MINUTES)
    gatherings.host(turn, gathering, origins)
    return gathering


def start_day(turn: Turn, resident: str) -> None:
    life, today = turn.state.residents[resident], turn.now // DAY
    if life.agenda_day == today:
        return
    life.agenda_day = today
    if turn.state.options.mode != Mode.PROCEDURAL:
        chance = GATHERINGS_A_DAY / len(turn.state.residents)
        hosting = not gatherings.upcoming(turn) and turn.random.random() < chance
        turn.ask(WriteAgenda(resident, today, hosting=hosting))
    planning.look_ahead_at_routine(turn, resident)


def react(turn: Turn, resident: str, rumor: Rumor) -> None:
    """Alarming news sends a resident to see for themselves, and has the model rewrite their day."""
    life = turn.state.residents[resident]
    if rumor.importance < INCIDENT_IMPORTANCE or life.rethinks >= MAX_RETHINKS_A_DAY:
        return
    life.rethinks += 1
    if rumor.place and rumor.place != life.place and turn.now < rumor.visible_until:
        what = f"see what is happening at {turn.rules.world.places[rumor.place].name}"
        evidence = (rumor.knowers[resident],)
        commitments.schedule(
            turn, resident, Entry(what, "model", turn.now, SHORTEST, place=rumor.place, evidence=evidence)
        )
    if turn.minded and turn.state.options.mode != Mode.PROCEDURAL:
        turn.ask(WriteAgenda(resident, turn.now // DAY, rumor.text, origins=rumor.origins))
