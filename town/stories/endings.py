"""How a story is settled, by a decision, a plan or a vote, and what is left of it afterwards."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from math import prod
from random import Random

from pydantic import BaseModel, Field

from town.core.origins import Origins
from town.core.state import Pace, State
from town.core.thought import Mind, Thought
from town.core.turn import Turn
from town.llm.priority import Priority
from town.mind.knowledge.known import known
from town.mind.scenes.subjects import history
from town.society import changes
from town.society.citizens import sway
from town.society.stories import ENDED, MAX_ENDED, OPEN, SCHEDULE, Ended, Run, Sequel
from town.stories import meetings, quests
from town.stories.telling import announce, tell
from town.text.words import counted, own_words
from town.world.changes.apply import Refused, changed
from town.world.moments import DAY
from town.world.rules import Rules
from town.world.stories.casting import fits
from town.world.stories.schema import Ending, Reason

# Days without a new story of the same size, after a big one and after a small one.
RESTS = {Pace.OFF: (0, 0), Pace.SLOW: (7, 3), Pace.NORMAL: (1, 0.5), Pace.LIVELY: (0.25, 0.25)}
# Days until a sequel may open, at the least and at the most.
SEQUEL_AFTER = (4, 14)
MAX_SEQUELS = 12
FULL_TOWN = 25
# How much likelier a voter is to pick a side for each point of feeling for its backer.
LOYALTY = 1.35
# The spread of the mood that sways a whole town at once. Without it, so many voters would always agree.
SWING = 0.5
# How much likelier residents would be to vote as members do, if those were sure to be heeded.
CANVASSING = 2.5
# What an ending keeps of its odds for each time that it has come up more than the rarest, up to a limit.
STALENESS, MAX_LEAD = 0.6, 12
CALLED_OFF = "called off"


def is_allowed(rules: Rules, run: Run, key: str) -> bool:
    ending = run.story.endings[key]
    with suppress(Refused):
        return not (run.vetoed and ending.life_changing) and bool(changed(rules.world, ending.changes))
    return False


def _open_to(turn: Turn, run: Run) -> list[str]:
    story = run.story
    return [
        key
        for key, ending in story.endings.items()
        if ending.success == quests.succeeded(run) and (ending.choice or not story.vote)
        if is_allowed(turn.rules, run, key)
    ]


def _reasons(rules: Rules, state: State, ending: Ending) -> list[Reason]:
    """Those that are true, the strongest first."""
    feelings = {key: life.feelings for key, life in state.residents.items()}
    true = [reason for reason in ending.reasons if fits(reason, reason.who, rules, feelings)]
    return sorted(true, key=lambda reason: -reason.weight)


def _odds(turn: Turn, run: Run, key: str) -> float:
    ending, taken = run.story.endings[key], turn.state[SCHEDULE].taken.get(run.template, {})
    reasons = prod(reason.weight for reason in _reasons(turn.rules, turn.state, ending))
    lead = taken.get(key, 0) - min(taken.get(other, 0) for other in run.story.endings)
    return ending.weight * reasons * STALENESS ** min(lead, MAX_LEAD)


def _fix(turn: Turn, run: Run, key: str) -> None:
    ending = run.story.endings[key]
    why = [reason.text for reason in _reasons(turn.rules, turn.state, ending) if reason.weight >= 1]
    because = next(iter(why), ending.because).rstrip(".")
    run.ending, run.reason = key, f"The reason: {because}." if because else ""


def settle(turn: Turn, run: Run) -> None:
    """Code always fixes an ending. Where it is a resident's decision, the model may then make another."""
    keys = _open_to(turn, run)
    if len(keys) < 1 + run.story.vote:
        _fix(turn, run, run.story.otherwise)
    elif run.story.vote:
        _count_votes(turn, run, keys)
    else:
        # Code draws whether advice is heeded. A model would follow any one member who spoke up.
        advised = "" if run.story.plan else sway.heeded(turn, run, keys)
        _fix(turn, run, advised or turn.random.choices(keys, [_odds(turn, run, key) for key in keys])[0])
        if turn.minded and len(keys) > 1 and not run.story.plan and not (advised and turn.profile.orders):
            decide = Decide(run.id, (advised,) if advised else tuple(keys), run.origins)
            turn.ask(decide, deadline=max(run.due, turn.now + 30))


def _count_votes(turn: Turn, run: Run, keys: list[str]) -> None:
    endings = run.story.endings
    mood = {key: _odds(turn, run, key) * turn.random.lognormvariate(0, SWING) for key in keys}
    favourite, pull = sway.pull(turn.state, run, keys)
    mood[favourite] *= CANVASSING**pull
    visitors = Counter({key: count for key, count in sway.support(turn.state, run).items() if key in keys})
    votes = Counter({key: visitors[key] for key in sorted(keys, key=lambda key: -mood[key])})
    for voter, life in turn.state.residents.items():
        own = [key for key in keys if endings[key].backer == voter]
        leanings = [mood[key] * LOYALTY ** life.feelings.get(endings[key].backer or "", 0) for key in keys]
        votes[own[0] if own else turn.random.choices(keys, leanings)[0]] += 1
    (run.ending, most), (_, second) = votes.most_common(2)
    count = ", ".join(f"{number} for {endings[key].choice}" for key, number in votes.most_common())
    among = f", with {counted(visitors.total(), 'visitor')} voting" * bool(visitors)
    run.reason = f"The vote{among}: {count}." + " A coin settles it." * (most == second)


class Choice(BaseModel):
    i_feel: str = Field(max_length=200, json_schema_extra={"minLength": 30})
    choice: int = Field(json_schema_extra={"minimum": 1, "maximum": 4})


@dataclass(frozen=True, slots=True)
class Decide(Thought[tuple[str, str]]):
    story: str
    endings: tuple[str, ...]
    origins: Origins = ()

    async def think(self, mind: Mind) -> tuple[str, str]:
        if (run := next((run for run in mind.state[OPEN] if run.id == self.story), None)) is None:
            return "", ""
        story, who = run.story, run.story.climax.who
        name, others = mind.rules.short[who], [key for key in run.residents if key in mind.state.residents]
        # A small model favours whatever comes first.
        keys = Random(f"{mind.state.seed}:{run.id}").sample(self.endings, len(self.endings))
        answer = await mind.ask(
            "decision",
            Choice,
            Priority.AGENDA,
            max_tokens=110,
            accept=lambda answer: 0 < answer.choice <= len(keys) and bool(own_words(answer.i_feel, (name,))),
            resident=mind.rules.world.residents[who],
            now=mind.state.now,
            run=run,
            facts=await known(mind, who, story.question, limit=2 * mind.profile.memories, facing=others),
            talks=await history(mind, who, tuple(others), 2 * mind.profile.memories),
            choices=[
                (story.endings[key], _reasons(mind.rules, mind.state, story.endings[key])) for key in keys
            ],
        )
        return keys[answer.choice - 1], f"{name} says: “{own_words(answer.i_feel, (name,))}”"

    def apply(self, turn: Turn, answer: tuple[str, str]) -> None:
        for run in turn.state[OPEN]:
            if run.id == self.story and answer[0]:
                _fix(turn, run, answer[0])
                # A small model often says one thing and picks another, so the story's own reason is given.
                run.reason = run.reason if turn.profile.orders else answer[1]


def final_ending(turn: Turn, run: Run) -> Ending:
    """The town may have changed, or an admin vetoed it, since it was fixed."""
    if not is_allowed(turn.rules, run, run.ending):
        _fix(turn, run, run.story.otherwise)
    return run.story.endings[run.ending]


def finish(turn: Turn, run: Run) -> None:
    ending = final_ending(turn, run)
    _close(turn, run, f"{ending.text} {run.reason}".strip())
    sway.give_credit(turn, run)
    with suppress(Refused):
        if ending.changes:
            changes.commit(turn, ending.changes, story=run.id)
    schedule = turn.state[SCHEDULE]
    if not run.template:
        schedule.ended |= dict.fromkeys(_forestalled(turn, ending), turn.now)
    if ending.sequel:
        sequel = Sequel(ending.sequel, run.given, turn.now + turn.random.randint(*SEQUEL_AFTER) * DAY)
        schedule.sequels = [*schedule.sequels, sequel][-MAX_SEQUELS:]


def _forestalled(turn: Turn, ending: Ending) -> list[str]:
    """The world's own stories that would ask a question which the residents have now answered."""

    def lives(ending: Ending) -> set[tuple[str, frozenset[str | None]]]:
        changes = (each for each in ending.changes if each.life_changing)
        return {(c.change, frozenset([c.who, c.other if c.change == "tie" else None])) for c in changes}

    own = turn.rules.world.stories
    return [key for key in own if any(lives(ending) & lives(other) for other in own[key].endings.values())]


def call_off(turn: Turn, run: Run, why: str) -> None:
    run.ending = CALLED_OFF
    _close(turn, run, f"Nothing more comes of it{why}.")


def _close(turn: Turn, run: Run, text: str) -> None:
    state, schedule = turn.state, turn.state[SCHEDULE]
    meetings.dismiss(turn, run)
    state[OPEN] = [other for other in state[OPEN] if other is not run]
    if run.ending == CALLED_OFF:
        announce(turn, run, "ends", text, run.place)
        run.told.append(text)
    else:
        tell(turn, run, "ends", text, run.place, run.residents)
    ended = Ended(
        run.id, run.template, run.source, run.story.title, run.story.question,
        run.residents, turn.now, run.ending, tuple(run.told), run.origins,
    )  # fmt: skip
    state[ENDED] = [*state[ENDED], ended][-MAX_ENDED:]
    if run.template:
        schedule.ended[run.template] = turn.now
        taken = schedule.taken.setdefault(run.template, {})
        taken[run.ending] = taken.get(run.ending, 0) + 1
    big, small = RESTS[state.options.pace]
    if run.story.big:
        # A small town has fewer lives to change.
        schedule.big_after = turn.now + round(big * DAY * max(1, FULL_TOWN / len(state.residents)) ** 1.5)
    else:
        schedule.small_after = turn.now + round(small * DAY)
