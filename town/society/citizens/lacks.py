"""What residents and stories lack, that a member can supply. It is read off the town, and never stored."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from town.core.facts import perform, unmet
from town.core.messages import Message
from town.core.origins import Origins
from town.core.posts import Offer
from town.core.state import State
from town.core.turn import Turn
from town.society import commitments, gatherings, rumors
from town.society.calendar import GATHERINGS
from town.society.citizens import deeds, sway
from town.society.citizens.outcome import one_of
from town.society.citizens.pocket import things, use_for
from town.society.citizens.possible import all_deeds, gift, obstacle, sites
from town.society.citizens.record import Citizen, Standing
from town.society.rumors import RUMORS, Rumor
from town.society.stories import OPEN, Run
from town.text.words import capital, checksum
from town.world.moments import DAY
from town.world.rules import Rules, phrase

HAND = "hand"  # Opens the key of a helping hand.
# What a kind word mends, and how far below their usual feeling two residents must be to need one.
MENDS, FALLEN_OUT = 0.5, 1


@dataclass(frozen=True, slots=True)
class Errand:
    key: str  # The same for as long as it is the same errand.
    resident: str  # Who will be grateful.
    text: str
    label: str = ""  # For its button, if it is done with one.
    # Brings it about, and returns what was done, to follow the member's name.
    work: Callable[[Turn, Message], str] | None = None
    did: str = ""  # The same, to follow "You".
    steps: tuple[Offer, ...] = ()  # Otherwise, the commands that begin it.
    title: str = ""  # Of its story.
    origins: Origins = ()

    @property
    def handle(self) -> str:
        return str(checksum(self.key) % 100_000)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self.steps or (Offer(self.label, "town errands", (self.handle,)),)


def for_stories(rules: Rules, state: State, citizen: Citizen) -> Iterator[Errand]:
    for story in sorted(state[OPEN], key=lambda each: each.due):
        lead, stake, choices = sway.lead_of(story), citizen.stakes.get(story.id), sway.offers(rules, story)
        if not story.story.vote and citizen.standing(lead) == Standing.UNWELCOME:
            continue
        asked = Errand(f"story {story.id}", lead, "", title=story.story.title, origins=story.origins)
        if choices and story.story.plan and not (stake and stake.side == sway.HINDER):
            name, step = rules.short[lead], story.progress.steps[0]
            if (key := f"story {story.id} {step}") not in citizen.done:
                text = f"{story.story.question} {name} has to {story.story.plan.aim}, and next must {step}."
                work, did = partial(_help, story, step), f"helped {name} to {step}."
                yield replace(asked, key=key, text=text, label=f"Help {name}", work=work, did=did)
        elif choices and not stake:
            yield replace(asked, text=sway.question(rules, state, story, citizen), steps=choices)


def _help(story: Run, step: str, turn: Turn, message: Message) -> str:
    sway.take_side(turn, message, story, sway.HELP)
    return f"clears the way for {turn.rules.short[sway.lead_of(story)]} to {step}."


def passing(rules: Rules, state: State, citizen: Citizen, member: str) -> Iterator[Errand]:
    """Those that last only until somebody sees to them."""
    found = (*_fetches(rules, state, citizen), *_messages(rules, state, member), *_peace(rules, state))
    return (errand for errand in found if errand.key not in citizen.done)


def _fetches(rules: Rules, state: State, citizen: Citizen) -> Iterator[Errand]:
    """Only what the member has, or can get at once."""
    for thing in things(rules):
        sources = [
            deed
            for deed in all_deeds(rules)
            if deed.kind == "action"
            and thing in rules.world.actions[deed.what].gives
            and not obstacle(rules, state, citizen, deed, "")
        ]
        held = thing in citizen.facts
        for key in state.residents if held or sources else ():
            # Nobody needs fetching what is sold where they stand.
            to_hand = any(state.residents[key].place in sites(rules, each.what) for each in sources)
            if not (state.residents[key].asleep or to_hand) and (use := use_for(rules, state, key, thing)):
                wants = [phrase(each) for each in rules.world.actions[use].needs if each in rules.thresholds]
                why = f"is {wants[0]}, and " if wants else ""
                first = gift(thing, key) if held else replace(sources[0], resident=key)
                yield Errand(
                    deeds.fetch_key(key, thing, state.now), key,
                    f"{rules.short[key]} {why}{phrase(f'not {thing}')}.",
                    steps=(deeds.offer_of(rules, first),),
                )  # fmt: skip


def _messages(rules: Rules, state: State, member: str) -> Iterator[Errand]:
    """News for a resident's friend. Past half the town it is left to gossip, or none would be left."""
    for rumor in state[RUMORS].values():
        sender = next(iter(rumor.knowers), "")
        stale = rumor.due and rumor.due <= state.now
        anothers = rumor.origins and rumor.member != member
        if not sender or stale or anothers or rumor.secret or rumor.repute:
            continue
        feelings = state.residents[sender].feelings
        friends = [k for k in feelings if feelings[k] >= 1 and k not in rumor.knowers and k != rumor.about]
        if friends and len(rumor.knowers) <= len(state.residents) / 2:
            to = max(friends, key=lambda key: feelings[key])
            one, other = rules.short[sender], rules.short[to]
            yield Errand(
                f"news {rumor.id} {to}", sender, f"{one} wants {other} to hear this: {rumor.text}",
                f"Tell {other}", partial(_tell, rumor, sender, to), f"took word from {one} to {other}.",
                origins=rumor.origins,
            )  # fmt: skip


def _tell(rumor: Rumor, sender: str, to: str, turn: Turn, _: Message) -> str:
    short, answer = turn.rules.short, ""
    rumors.learn(turn, to, rumor, "conversation", sender)
    if gathering := turn.state[GATHERINGS].get(rumor.id):
        if declines := gatherings.reason_to_decline(turn, to, gathering):
            answer = f" {short[to]} won't come to {gathering.what}, and {declines}."
        else:
            gatherings.commit(turn, to, rumor)
            answer = f" {short[to]} will come to {gathering.what}."
    return f"takes word from {short[sender]} to {short[to]}.{answer}"


def _peace(rules: Rules, state: State) -> Iterator[Errand]:
    """Only for a falling-out. Old rivals stay rivals."""
    for key, life in state.residents.items():
        ties = rules.world.residents[key].ties
        for other, feeling in life.feelings.items():
            usual = ties[other].feeling if other in ties else 0
            if feeling <= min(usual, 1) - FALLEN_OUT and other in state.residents:
                one, two = rules.short[key], rules.short[other]
                yield Errand(
                    f"peace {key} {other} {state.now // DAY}", other,
                    f"{one} has gone cold on {two}, who would like a good word put in.",
                    f"Speak up for {two}", partial(_mend, key, other), f"spoke up for {two} to {one}.",
                )  # fmt: skip


def _mend(key: str, other: str, turn: Turn, _: Message) -> str:
    commitments.feel(turn.state.residents[key], other, MENDS)
    short = turn.rules.short
    return f"puts in a good word for {short[other]}, and {short[key]} thaws a little."


def helping_hand(rules: Rules, state: State, citizen: Citizen, resident: str) -> Errand:
    """With the resident's own work or pastimes. Each one that is lent brings up another."""
    name, life, count = rules.short[resident], state.residents[resident], citizen.bond(resident).hands
    profile, world = rules.world.residents[resident], rules.world
    goals = [world.goals[key] for key in (*(habit.goal for habit in profile.routine), *profile.pastimes)]
    actions = [key for key in dict.fromkeys(a for goal in goals for a in goal.do) if rules.can(resident, key)]
    work = [key for key in actions if world.actions[key].by]
    pastimes = [key for key in actions if not (key in work or world.actions[key].needs)]
    actions = work if life.asleep else [*work, *pastimes]
    errand = Errand(f"{HAND} {resident} {count}", resident, "", f"Lend {name} a hand")
    if not actions:
        text = (
            f"{name} is asleep, and has left things undone."
            if life.asleep
            else f"{name} could do with company."
        )
        done = f"sees to things for {name}, very quietly." if life.asleep else f"spends a while with {name}."
        return replace(errand, text=text, work=lambda *_: done, did=f"looked in on {name}.")
    action = actions[(count + state.now // DAY) % len(actions)]
    errand = replace(errand, work=partial(_assist, resident, action))
    if action not in work:
        text, label = f"{name} likes to {action}, and has nobody to do it with.", f"Keep {name} company"
        return replace(errand, text=text, label=label, did=f"kept {name} company.")
    if step := _missing_step(rules, state, resident, action):
        return replace(
            errand, text=f"{name} can't {action} yet. First on the list: {step}.", label=capital(step),
            work=partial(_prepare, resident, step), did=f"got things ready for {name} to {action}.",
        )  # fmt: skip
    text = f"{name} has to {action}{' after waking' * life.asleep}, and could use another pair of hands."
    return replace(errand, text=text, did=f"helped {name} to {action}.")


def _missing_step(rules: Rules, state: State, resident: str, action: str) -> str:
    """One that the resident would otherwise take. None while a plan of theirs is under way."""
    plan, lacking = (
        state.residents[resident].plan,
        {*unmet(rules, state, resident, rules.world.actions[action].needs)},
    )
    if not lacking or (plan and any(step.action for step in plan.steps[plan.started :])):
        return ""
    steps = (
        key
        for key, rule in rules.world.actions.items()
        if lacking & {*rule.gives} and rules.can(resident, key)
    )
    return next(
        (key for key in steps if not unmet(rules, state, resident, rules.world.actions[key].needs)), ""
    )


def _prepare(resident: str, step: str, turn: Turn, message: Message) -> str:
    perform(turn.rules, turn.state, resident, step)
    wording = one_of(turn, message.member.id, turn.rules.world.actions[step].wordings)
    return f"{wording}. That saves {turn.rules.short[resident]} a job."


def _assist(resident: str, action: str, turn: Turn, message: Message) -> str:
    name, rule = turn.rules.short[resident], turn.rules.world.actions[action]
    life, sites = turn.state.residents[resident], turn.rules.sites(resident, action)
    at_it = not (life.asleep or life.heading or rule.target) and life.place in (sites or [life.place])
    if not at_it or unmet(turn.rules, turn.state, resident, rule.needs):
        return (
            f"gets everything ready for {name} to {action}."
            if rule.by
            else f"makes plans with {name} to {action}."
        )
    joins = f"gives {name} a hand" if rule.by else f"keeps {name} company"
    return f"{joins}. {name} {one_of(turn, message.member.id, rule.wordings)}."
