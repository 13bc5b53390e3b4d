"""A conversation between residents, spoken if the model writes it in time and narrated if not."""

from dataclasses import dataclass
from itertools import permutations

from town.mind import commitments, gatherings, rumors
from town.mind.script import Script, Topic, is_stale, write_script
from town.mind.thought import Mind
from town.mind.times import describe_time, time_meant
from town.mind.turn import Turn
from town.mind.words import checksum, listed
from town.world.origins import Origins, merge
from town.world.state import Entry, Rumor

# Minutes before a resident is ready for another scene.
BREATHER = 40
# How far a scene moves feelings. A quarrel costs more than a pleasant chat earns.
PARTINGS = {"warmly": 0.25, "evenly": 0.0, "badly": -0.6}
FRIEND, FOE = 3, -2
# About two days of a town's talk.
MAX_SAID = 1500
SECRET_IMPORTANCE = 7
PROMISE_MINUTES = 45
QUARREL = "💢"


@dataclass(frozen=True, slots=True)
class Scene:
    place: str
    cast: tuple[str, ...]
    topics: tuple[Topic, ...]
    errand: Entry | None = None  # What the first of the cast came for.
    watched: bool = False

    @property
    def origins(self) -> Origins:
        return merge([*(topic.origins for topic in self.topics), self.errand.origins if self.errand else ()])

    async def think(self, mind: Mind) -> Script:
        return await write_script(mind, self.place, self.cast, self.topics, self.errand, self.watched)

    def apply(self, turn: Turn, answer: Script) -> None:
        state, short = turn.state, turn.rules.short
        if not self.release(turn):
            return
        said = set(state.said)
        lines = [
            line for index, line in enumerate(answer.lines) if not is_stale(line[1], said, opening=not index)
        ]
        if len({who for who, _ in lines}) < 2:
            self.narrate(turn)
            return
        origins = merge([self.origins, answer.origins])
        subject = self.errand.what if self.errand else ""
        importance = max(
            [4, *(self._weight(turn, topic) for topic in answer.told), 6 * (answer.parted == "badly")]
        )
        verb, emoji = ("quarrel", QUARREL) if answer.parted == "badly" else ("talk", "💬")
        opening = f"{listed([short[who] for who in self.cast])} {verb}"
        opening += f": {short[self.cast[0]]} came to {subject}" if subject else ""
        turn.record(
            "scene", "", opening, place=self.place, importance=importance, emoji=emoji, origins=origins
        )
        for who, says in lines:
            turn.record("speech", who, says, origins=origins)
            turn.count("words_spoken", len(says.split()))
        state.said = [*state.said, *(checksum(says) for _, says in lines)][-MAX_SAID:]
        turn.count("conversations")
        turn.count("conversations_joined", len(self.cast))
        turn.count("lines_spoken", len(lines))
        for speaker in self.cast:
            if theirs := [says for who, says in lines if who == speaker]:
                text = f"{short[speaker]} told me: {max(theirs, key=len)}"
                for listener in self.cast:
                    if listener != speaker:
                        turn.remember(
                            listener, text, "conversation", 4, source=short[speaker], origins=origins
                        )
        self._conclude(turn, answer.told, PARTINGS[answer.parted])
        self._promise(turn, answer, origins)

    def lapse(self, turn: Turn, reason: str) -> None:
        if self.release(turn):
            self.narrate(turn)

    def narrate(self, turn: Turn) -> None:
        short = turn.rules.short
        opener, others = self.cast[0], listed([short[other] for other in self.cast[1:]])
        strangers = [
            short[other] for other in self.cast[1:] if other not in turn.state.residents[opener].feelings
        ]
        parts = [f"{short[opener]} meets {listed(strangers)} for the first time."] if strangers else []
        if self.errand:
            parts.append(f"{short[opener]} has come to {self.errand.what}.")
        # Narration is public, so a secret waits for a scene that is spoken.
        told = [topic for topic in self.topics if topic.rumor in turn.state.rumors]
        for topic in told:
            parts.append(self._telling(turn, topic.speaker, turn.state.rumors[topic.rumor or 0]))
            parts += [f"{short[guest]} says no, and {why}." for guest, why in topic.answers if why]
        importance = max(
            [
                2 if parts else 1,
                3 * bool(strangers or self.errand),
                *(5 for topic in told if _is_fresh(turn.state.rumors[topic.rumor or 0])),
            ]
        )
        text = " ".join(parts) or f"{short[opener]} passes the time of day with {others}."
        turn.record(
            "narration", "", text, place=self.place, importance=importance, emoji="🗨️", origins=self.origins
        )
        turn.count("conversations_narrated")
        self._conclude(turn, told, 0)

    def release(self, turn: Turn) -> bool:
        """Let the cast go. False if they are no longer all here, and the scene must be dropped."""
        lives = [turn.state.residents.get(key) for key in self.cast]
        for life in filter(None, lives):
            life.in_scene = False
        return all(life and life.place == self.place and not (life.asleep or life.heading) for life in lives)

    def _telling(self, turn: Turn, teller: str, rumor: Rumor) -> str:
        """Readers get news in full while it is fresh, and after that only that it is going round."""
        short = turn.rules.short
        listeners = listed([short[other] for other in self.cast if other != teller])
        if _is_fresh(rumor):
            return f"{short[teller]} tells {listeners} the news: {rumor.text}"
        if rumor.gathering:
            return f"{short[teller]} tells {listeners} of the plans for {rumor.gathering.what}."
        about = (
            f"the latest about {short[rumor.about]}"
            if rumor.about in short.keys() - {teller}
            else "the latest"
        )
        return f"{short[teller]} gives {listeners} {about}."

    def _weight(self, turn: Turn, topic: Topic) -> int:
        """News is a story the first few times that it is told."""
        rumor = turn.state.rumors.get(topic.rumor or 0)
        return max(4, rumor.importance - len(rumor.knowers) // 2) if rumor else SECRET_IMPORTANCE

    def _conclude(self, turn: Turn, told: list[Topic], warmth: float) -> None:
        lives, short = turn.state.residents, turn.rules.short
        for one, other in permutations(self.cast, 2):
            life = lives[one]
            if other not in life.feelings:
                about = turn.rules.world.residents[other].job
                turn.remember(
                    one, f"I met {short[other]}{f', the {about}' if about else ''}.", "observation", 4
                )
            before = life.feelings.get(other, 0)
            commitments.feel(life, other, warmth)
            life.last_talked[other] = turn.now
            bond = (before < FRIEND <= life.feelings[other]) - (life.feelings[other] <= FOE < before)
            if bond and life.bonds.get(other) != bond:
                life.bonds[other] = bond
                text = f"has {'grown fond of' if warmth > 0 else 'fallen out with'} {short[other]}"
                turn.record("friendship", one, text, importance=5, emoji="💞" if warmth > 0 else "💔")
        for key in self.cast:
            lives[key].scenes_today += 1
            lives[key].free_to_talk = turn.now + BREATHER
        if self.errand:
            commitments.begin(turn, self.cast[0], self.errand)
            lives[self.cast[0]].agenda = [e for e in lives[self.cast[0]].agenda if e.id != self.errand.id]
        for topic in told:
            self._pass_on(turn, topic)

    def _pass_on(self, turn: Turn, topic: Topic) -> None:
        if topic.rumor is None:
            turn.state.residents[topic.speaker].confided.append(topic.text)
            rumors.learn(turn, topic.speaker, rumor := rumors.start(turn, topic.text, SECRET_IMPORTANCE))
        elif topic.rumor in turn.state.rumors:
            rumor = turn.state.rumors[topic.rumor]
        else:
            return
        for listener in self.cast:
            rumors.learn(turn, listener, rumor, "conversation", topic.speaker)
        for guest, declines in topic.answers:
            if not declines:
                gatherings.commit(turn, guest, rumor)

    def _promise(self, turn: Turn, script: Script, origins: Origins) -> None:
        if script.promise is None:
            return
        who, promise = script.promise
        to = next(other for other in self.cast if other != who)
        if any(entry.promised_to and not entry.gathering for entry in turn.state.residents[who].agenda):
            return
        start = time_meant(f"{promise.i_will} {promise.at}", turn.now)
        start = commitments.when_awake(turn.rules, who, max(start, turn.now + BREATHER))
        entry = commitments.read_entry(
            turn.rules, who, promise.i_will, promise.place, "commitment", start, PROMISE_MINUTES,
            promised_to=to, origins=origins,
        )  # fmt: skip
        if (
            entry
            and (entry.place or entry.meet)
            and not commitments.clash(turn.state.residents[who], start, entry.minutes)
        ):
            commitments.schedule(turn, who, entry)
            turn.count("promises")
            when = describe_time(start, turn.now)
            text = f"promises {turn.rules.short[to]} to {entry.what}, {when}"
            turn.record("commitment", who, text, importance=5, emoji="🤝", origins=origins)
            for resident in (who, to):
                turn.remember(
                    resident, f"{turn.rules.short[who]} promised to {entry.what}.", "plan", 5, origins=origins
                )


def _is_fresh(rumor: Rumor) -> bool:
    return len(rumor.knowers) <= 2
