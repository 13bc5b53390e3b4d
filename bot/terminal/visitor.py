"""The one member of a terminal's town: where they stand, and whom they are speaking to."""

from collections import Counter
from uuid import uuid4

from town.commands.registry import Group, Option, place_names
from town.core.messages import Member, Message
from town.errors import TownError
from town.live.town import Town
from town.mind.replies.exchanges import EXCHANGES
from town.mind.replies.hearing import FOLLOW_UP
from town.text.emotes import EMOTE
from town.world.channels import PLACE, TALK

# The same under any name, so that residents remember who it is.
MEMBER_ID = "terminal"

local = Group()  # The commands that only the terminal has.


class Visitor:
    """Each thing they do returns a line to show them, if it needs one."""

    def __init__(self, town: Town, name: str) -> None:
        self.town = town
        self.member = Member(MEMBER_ID, name)
        self._place = self._talking_in().removeprefix(PLACE)
        self._partner: str | None = None

    @property
    def place(self) -> str:
        if self._place not in self.town.rules.world.places:
            self._place = self._liveliest()
        return self._place

    @property
    def company(self) -> list[str]:
        """Those who are here and awake."""
        lives = self.town.state.residents.items()
        return [key for key, life in lives if life.place == self.place and not (life.asleep or life.heading)]

    @property
    def coming(self) -> list[str]:
        return [key for key, life in self.town.state.residents.items() if life.heading == self.place]

    @property
    def setting(self) -> str:
        rules = self.town.rules
        if self._partner:
            return f"alone with {rules.short.get(self._partner, self._partner)}"
        return f"at {rules.world.places[self.place].name}"

    @property
    def channel(self) -> str:
        return TALK + self._partner if self._partner else self.town.rules.channel(self.place)

    @local.command()
    def look(self) -> str:
        """Who is here."""
        rules = self.town.rules
        here, coming = (", ".join(rules.short[key] for key in keys) for keys in (self.company, self.coming))
        seen = f"You are at {rules.world.places[self.place].name}, {f'with {here}' if here else 'alone'}."
        return f"{seen} On the way here: {coming}." if coming else seen

    @local.command(place=Option("Where to", place_names))
    def go(self, place: str = "") -> str:
        """Walk to a place, or to the liveliest."""
        rules = self.town.rules
        key = rules.places.find(place) if place else self._liveliest()
        # All homes share one channel, so a word in one would be heard in every other.
        if key is None or (place and rules.world.places[key].home):
            known = ", ".join(p.name for p in rules.world.places.values() if not p.home)
            raise TownError(f"There is no public place called {place[:80]!r}. Try {known}.")
        self._place = key
        return self.leave()

    @local.command()
    def leave(self) -> str:
        """End a private talk."""
        self._partner = None
        return self.look()

    async def talk(self, resident: str, words: str = "") -> str:
        self._partner = self.town.resident(resident)
        if words:
            await self.say(words)
        return f"You are {self.setting}, and no other resident will hear of it. /leave ends the talk."

    async def whisper(self, resident: str, thought: str) -> str:
        key = await self.town.whisper(self.member, resident, thought, uuid4().hex)
        return f"The thought comes to {self.town.rules.short[key]} as their own."

    async def say(self, text: str) -> str:
        town = self.town
        if town.members[MEMBER_ID].opted_out:
            raise TownError("You have opted out, so residents don't hear you. /privacy opt-in undoes that.")
        # There is no other member to be talking to, so whatever is said in company is for that company.
        message = Message(
            uuid4().hex, self.member, self.channel, text, self._partner, to_town=bool(self.company)
        )
        if await town.hear(message) or EMOTE.search(text):
            return ""
        if self._partner or self.company or town.rules.people.addressed(text):
            return "Nobody answers."
        return f"Nobody answers. {self.look()} Anyone you name will hear you."

    def _talking_in(self) -> str:
        """The channel of a conversation that is still going on."""
        last = self.town.state[EXCHANGES].get(MEMBER_ID)
        running = last and self.town.real_time() < last.real + FOLLOW_UP
        return last.channel if last and running else ""

    def _liveliest(self) -> str:
        places = self.town.rules.world.places
        lives = self.town.state.residents.values()
        crowds = Counter(life.heading or life.place for life in lives if not life.asleep)
        return max(places, key=lambda key: (not places[key].home, crowds[key]))
