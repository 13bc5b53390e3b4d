"""A live town, as front ends see it."""

import asyncio
import re
from dataclasses import replace
from pathlib import Path
from typing import Self

from aiosqlite import Connection

from town.engine import timekeeping
from town.engine.engine import Engine
from town.engine.erasure import erase, was_erased
from town.engine.founding import Charter, open_engine
from town.engine.members import Members
from town.engine.records import bind
from town.engine.services import Services
from town.engine.workers import Workers
from town.errors import TownError
from town.llm.attention import NoAnswer
from town.mind.hearing import hear
from town.mind.inner_voice import Weigh
from town.mind.reply import Reply
from town.mind.thought import WHY_NOT
from town.mind.turn import Turn
from town.press.feed import censor
from town.world.events import INNER_VOICE, Member, Message
from town.world.moments import DAY
from town.world.origins import origin
from town.world.rules import Rules
from town.world.state import State

# Characters of a message that a resident takes in. It bounds the prompt, and so the bill.
MAX_MESSAGE = 1000
MAX_WHISPER = 300
# Whispers that one member may have waiting for a model.
MAX_WAITING_WHISPERS = 5

_OUT_OF_CHARACTER = re.compile(r"\(\(.*?(?:\)\)|$)|(?<![:\w])//[^\n]*", re.DOTALL)
_TOO_FAST = "That is more than the town can take in. Give it a minute."
_ABOUT_A_MEMBER = "Residents take no word about another member. Leave them out of it."
_LEFT_TOWN = "Nobody hears you here, because this resident has left town. /talk starts a talk with another."


class Town:
    def __init__(self, engine: Engine, members: Members) -> None:
        self.engine = engine
        self.members = members
        self.outbox = engine.outbox
        self.workers = Workers(engine)
        self._visited = 0.0
        # A model that is down looks well after a restart, until it has failed again.
        self._troubled = engine.services.real_time()
        self._hearing = asyncio.Lock()
        self._tidied = engine.state.now // DAY

    @classmethod
    async def open(
        cls, path: Path, services: Services, charter: Charter | None = None, *, attended: bool = False
    ) -> Self:
        """An `attended` town has one reader: its clock waits for the model, and stops when it is closed."""
        engine = await open_engine(path, services, charter, attended=attended)
        if attended:
            await engine.step(lambda turn: timekeeping.set_clock(turn, turn.now))
        return cls(engine, await Members.load(engine.database))

    async def close(self) -> None:
        await self.workers.close()
        await self.engine.close()

    @property
    def rules(self) -> Rules:
        return self.engine.rules

    @property
    def state(self) -> State:
        """To read. Changes go through `engine.step`."""
        return self.engine.state

    @property
    def answering(self) -> list[tuple[str, str]]:
        """The resident and the channel of each reply that is being written."""
        thoughts = (owed.thought for owed in self.engine.owed.values())
        return [(reply.resident, reply.channel) for reply in thoughts if isinstance(reply, Reply)]

    def resident(self, name: str) -> str:
        """The id of the resident whom a user means."""
        if (key := self.rules.people.resolve(name)) is None:
            known = ", ".join(list(self.rules.short.values())[:30])
            raise TownError(f"Nobody here is called {name[:80]!r}. The residents are {known}.")
        return key

    async def tick(self) -> None:
        engine = self.engine
        await timekeeping.mind_the_audience(engine, self._visited)
        await timekeeping.keep_time(engine)
        health = engine.services.attention.health
        self._troubled = await timekeeping.watch_the_model(engine, health, self._troubled)
        if self._tidied != engine.state.now // DAY:
            self._tidied = engine.state.now // DAY
            await engine.tidy()

    def visit(self) -> None:
        """A member has shown interest, by a command or a reaction. It keeps the town from dozing."""
        self._visited = self.engine.services.real_time()

    async def hear(self, message: Message) -> list[str]:
        """Store a member's message and start on the answer. Returns the residents who will give it."""
        self.visit()
        # A message can arrive live and from a channel's history at once.
        async with self._hearing:
            known = await self.has_heard(message.id) or await was_erased(self.engine, message.id)
            return [] if known else await self._hear(message)

    async def _hear(self, message: Message) -> list[str]:
        member, standing = message.member, self.members[message.member.id]
        text = _OUT_OF_CHARACTER.sub("", message.text).strip()
        if not text or standing.opted_out or standing.blocked:
            return []
        people, others = self.rules.people, self.members.names(self.rules)
        named = [key for key in others.mentioned(text) if key != member.id]
        message = replace(
            message,
            text=text,
            about_member=message.about_member or bool(named),
            to_member=message.to_member or any(key in named for key in others.addressed(text)),
        )
        whisper = message.channel == INNER_VOICE
        refusal = self._refusal(member, text, whisper=whisper)
        spoken_to = message.to or people.addressed(text) or (whisper and people.mentioned(text))
        if whisper and spoken_to and message.about_member:
            refusal = refusal or _ABOUT_A_MEMBER
        if message.private and message.to not in self.state.residents:
            refusal = refusal or _LEFT_TOWN
        if refusal:
            if spoken_to and (refusal != _TOO_FAST or self.members.warn_once(member.id)):
                details = {"member": member.id, "about": message.id, "answers": (message.id,)}
                origins = (origin(member.id, message.id),)
                await self.engine.step(
                    lambda turn: turn.post(message.channel, "notice", refusal, origins=origins, **details),
                    also=lambda connection: self._take_in(connection, message),
                )
            return []
        answering: list[str] = []
        await self.engine.step(
            lambda turn: answering.extend(hear(turn, message)),
            also=lambda connection: self._take_in(connection, message, answering if whisper else []),
        )
        return answering

    async def whisper(self, member: Member, name: str, thought: str, whisper_id: str) -> str:
        """Plant a thought, and return the resident's id. What comes of it is posted to `DIRECT`."""
        resident, thought = self.resident(name), " ".join(thought.split())
        self._insist(member, thought, whisper=True)

        def plant(turn: Turn) -> None:
            turn.ask(Weigh(resident, whisper_id, member, thought, turn.now + DAY))

        message = Message(whisper_id, member, INNER_VOICE, thought)
        await self.engine.step(plant, also=lambda connection: self._take_in(connection, message, [resident]))
        return resident

    async def interview(self, member: Member, name: str, question: str) -> str:
        """Ask a resident something, leaving no memory of it."""
        resident = self.resident(name)
        self._insist(member, question, whisper=False)
        message = Message("", member, self.rules.channel(self.state.residents[resident].place), question)
        try:
            said = await Reply(resident, (message,), interview=True).think(self.engine.mind())
        except NoAnswer as no_answer:
            raise TownError(
                f"{self.rules.short[resident]} can't answer: {WHY_NOT[no_answer.reason]}."
            ) from None
        return censor(said.text, self.state.options.blocklist)

    async def has_heard(self, message_id: str) -> bool:
        return bool(await self.engine.database.read("SELECT 1 FROM heard WHERE id = ?", (message_id,)))

    async def retract(self, message_id: str) -> list[str]:
        """Forget a member's message and all that came of it. Returns the refs of the posts it led to."""
        return await erase(self.engine, message=message_id) if await self.has_heard(message_id) else []

    async def amend(self, message: Message) -> None:
        """A member has edited a message. Residents remember the new wording, and answer it anew."""
        async with self._hearing:
            if await self.has_heard(message.id):
                self.visit()
                await erase(self.engine, message=message.id)
                await self._hear(message)

    async def binding(self, name: str) -> bytes | None:
        """Something that a front end keeps with the town."""
        rows = await self.engine.database.read("SELECT value FROM bindings WHERE name = ?", (name,))
        return bytes(rows[0][0]) if rows else None

    async def bind(self, name: str, value: bytes | None) -> None:
        async with self.engine.database.transaction() as connection:
            await bind(connection, name, value)

    def _insist(self, member: Member, text: str, *, whisper: bool) -> None:
        self.visit()
        if self.members[member.id].opted_out:
            raise TownError("You have opted out, so residents don't hear you. /privacy opt-in undoes that.")
        if self.members[member.id].blocked:
            raise TownError("A moderator has blocked you from this town.")
        if not text.strip():
            raise TownError("There is nothing there to say. Add a few words.")
        others = [key for key in self.members.names(self.rules).mentioned(text) if key != member.id]
        if others or re.search(r"<@!?\d+>", text):
            raise TownError(_ABOUT_A_MEMBER)
        if refusal := self._refusal(member, text, whisper=whisper):
            raise TownError(refusal)

    def _refusal(self, member: Member, text: str, *, whisper: bool) -> str:
        if not (self.engine.attended or self.members.admit(member.id, self.engine.services.real_time())):
            return _TOO_FAST
        if len(text) > (limit := MAX_WHISPER if whisper else MAX_MESSAGE):
            return f"That is too long for a resident to take in. Keep it to {limit} characters."
        if censor(text, self.state.options.blocklist) != text:
            return "That has a word in it which this town blocks, so nobody heard it."
        thoughts = (owed.thought for owed in self.engine.owed.values())
        if (
            whisper
            and sum(isinstance(t, Weigh) and t.member.id == member.id for t in thoughts)
            >= MAX_WAITING_WHISPERS
        ):
            return f"You have {MAX_WAITING_WHISPERS} whispers waiting already. Let those be weighed first."
        return ""

    async def _take_in(
        self, connection: Connection, message: Message, whispered_to: list[str] | None = None
    ) -> None:
        await connection.execute("INSERT INTO heard VALUES (?, ?)", (message.id, message.member.id))
        await self.members.note_visit(connection, message.member, self.state.now)
        for resident in whispered_to or []:
            row = (message.id, message.member.id, resident, message.text, self.state.pulse.real)
            await connection.execute("INSERT INTO whispers VALUES (?, ?, ?, ?, ?)", row)
