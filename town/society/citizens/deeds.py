"""What a member can do: the world's own actions, under a resident's preconditions, gifts and outings."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from town.core.facts import bring_about, present, unmet
from town.core.messages import Message
from town.core.origins import Origins, merge
from town.core.parts import Part
from town.core.posts import Offer
from town.core.state import State
from town.core.turn import Turn
from town.society import commitments
from town.society.calendar import barred
from town.society.citizens import regard
from town.society.citizens.outcome import Outcome, one_of, refusal, show
from town.society.citizens.pocket import is_held, is_own, noun, things, use_for
from town.society.citizens.record import (
    CITIZENS,
    MAX_DONE,
    Citizen,
    Latest,
    Standing,
    called,
    mark,
    update,
    update_bond,
)
from town.text.words import capital, listed
from town.world.channels import PLACE
from town.world.moments import DAY, clock_face
from town.world.rules import Rules, done, opposite, phrase
from town.world.schema import split_denial

# Real seconds within which a proxy bot reposts a line.
REPOSTED_WITHIN = 30
# How often a day a resident can be taken from what they are doing, by all members together.
MAX_OUTINGS = 3
MAX_OFFERS = 3

OUTINGS = Part("outings", int)

_WANTED = ("It is just what {0} needed.", "{0} had been wanting that.", "{0} thanks {1} twice.")
_WELCOME = (
    "{0} was not expecting that.",
    "{0} turns it over, and is pleased.",
    "{0} puts it somewhere safe.",
)
_AGAIN = ("{0} is getting used to this.", "{0} has had one of those from {1} before.", "{0} nods.")


@dataclass(frozen=True, slots=True)
class Deed:
    kind: Literal["action", "give", "bring"]
    what: str  # An action, a thing's fact, or a place.
    name: str
    resident: str = ""  # Whom it is given to, or who is brought.


def gift(thing: str, resident: str = "") -> Deed:
    return Deed("give", thing, f"give {noun(thing)}", resident)


@lru_cache(256)
def all_deeds(rules: Rules) -> tuple[Deed, ...]:
    places = rules.world.places
    return (
        *(Deed("action", key, key) for key in rules.world.actions),
        *(gift(thing) for thing in things(rules)),
        *(Deed("bring", key, f"bring to {place.name}") for key, place in places.items() if not place.home),
    )


def place_of(message: Message) -> str:
    """Where a member is, if they are in a public place's channel."""
    return message.room.removeprefix(PLACE) if message.room.startswith(PLACE) else ""


def sites(rules: Rules, action: str) -> list[str]:
    places = rules.world.places
    return [key for key in rules.world.actions[action].at if key in places and not places[key].home]


def is_for_members(rules: Rules, action: str) -> bool:
    rule = rules.world.actions[action]
    return not rule.by and (not rule.at or bool(sites(rules, action)))


def obstacle(rules: Rules, state: State, citizen: Citizen, deed: Deed, here: str) -> str:
    """Why a member can't do it now, or nothing if they can."""
    if deed.kind == "action":
        return _against_action(rules, state, citizen, deed.what, here)
    if deed.resident not in state.residents:
        return "name the resident that you mean"
    name, trust = rules.short[deed.resident], citizen.standing(deed.resident)
    if deed.kind == "give":
        return "" if deed.what in citizen.facts else f"you have no {noun(deed.what)}"
    life, profile = state.residents[deed.resident], rules.world.residents[deed.resident]
    at_work = life.place == profile.work and life.plan and life.plan.entry.source == "routine"
    reasons = {
        f"{name} is asleep": life.asleep,
        f"{name} is there already": (life.heading or life.place) == deed.what,
        f"{name} does not care for your company": trust < Standing.STRANGER,
        f"{name} is at work, and would leave it only for a friend": at_work and trust < Standing.FRIEND,
        f"{name} has promised to be somewhere else": commitments.clash(life, state.now, commitments.WAIT),
        f"{name} has been out and about enough for one day": life[OUTINGS] >= MAX_OUTINGS,
    }
    return next((why for why, holds in reasons.items() if holds), _shut(rules, state, deed.what))


def _against_action(rules: Rules, state: State, citizen: Citizen, action: str, here: str) -> str:
    rule = rules.world.actions[action]
    if rule.by:
        doers = [rules.short[key] for key in state.residents if rules.can(key, action)]
        return f"that is for {listed(doers[:MAX_OFFERS]) or 'someone else'} to do"
    if not is_for_members(rules, action):
        return "that is done at home or at work, and you are only visiting"
    if rule.target and state.residents[rule.target].asleep:
        return f"{rules.short[rule.target]} is asleep"
    if rule.at and (shut := _shut(rules, state, _site(rules, state, action, here))):
        return shut
    shared = unmet(rules, state, "", [each for each in rule.needs if not is_own(rules, each)])
    reasons = [_in_words(rules, opposite(each)) for each in shared]
    # A member has no levels of hunger and the like, and is as peckish as they care to be.
    for fact, wanted in (split_denial(each) for each in rule.needs if is_own(rules, each)):
        if fact not in rules.thresholds and (fact in citizen.facts) != wanted:
            held = f"you have no {noun(fact)}" if wanted else f"you still have the {noun(fact)}"
            reasons.append(
                held if is_held(fact) else f"it takes someone who is {'not ' * (not wanted)}{fact}"
            )
    return " and ".join(reasons)


def _in_words(rules: Rules, literal: str) -> str:
    subject, text = rules.subject(split_denial(literal)[0])[0] or "", phrase(literal)
    return rules.short[subject] + text.removeprefix(subject) if subject in rules.short else f"the {text}"


def _shut(rules: Rules, state: State, place: str) -> str:
    why, hours = barred(rules, state, "", place), rules.world.places[place].hours
    return f"{why} until {clock_face(hours.start)}" if why and hours and state.now not in hours else why


def _site(rules: Rules, state: State, action: str, here: str) -> str:
    """As a resident would, a member walks to where it can be done."""
    if target := rules.world.actions[action].target:
        return state.residents[target].place
    places = rules.world.places
    choices = sites(rules, action) or [key for key in places if not places[key].home] or list(places)
    return min(choices, key=lambda key: (key != here, bool(barred(rules, state, "", key))))


def do(turn: Turn, message: Message, deed: Deed) -> Outcome | None:
    """None if the message can do no deed: it has done one already, or it is an edit."""
    member, real = message.member.id, turn.state.pulse.real
    citizen = turn.state[CITIZENS][member]
    latest = citizen.latest
    # An edit or a repost of the latest deed is told anew, and brings nothing about.
    soon = bool(message.revision) or real < latest.real + REPOSTED_WITHIN
    again = (
        latest.erased
        and soon
        and bool(message.text)
        and (latest.deed, latest.resident) == (deed.name, deed.resident)
    )
    if not again and (message.revision or message.origin in latest.origins):
        return None
    if not again and (why := obstacle(turn.rules, turn.state, citizen, deed, place_of(message))):
        return refusal(f"You can't {aim(turn.rules, deed)}: {why}.")
    update(turn, member, latest=Latest(deed.name, deed.resident, real, (message.origin,)))
    return {"action": _act, "give": _give, "bring": _bring}[deed.kind](turn, message, deed, again)


def aim(rules: Rules, deed: Deed) -> str:
    """The deed with its resident: "give Tom the bread"."""
    if deed.resident not in rules.short:
        return deed.name
    verb, _, rest = deed.name.partition(" ")
    return f"{verb} {rules.short[deed.resident]} {'the ' * (deed.kind == 'give')}{rest}"


def _act(turn: Turn, message: Message, deed: Deed, again: bool) -> Outcome:
    rules, state, member = turn.rules, turn.state, message.member.id
    rule, gives = rules.world.actions[deed.what], rules.operators[deed.what].gives
    place = _site(rules, state, deed.what, place_of(message))
    if not again:
        own = [fact for fact in state[CITIZENS][member].facts if fact not in gives.false | gives.true]
        for fact in [*sorted(gives.false), *sorted(gives.true - {done(deed.what)})]:
            if not is_own(rules, fact):
                bring_about(rules, state, "", fact, true=fact in gives.true)
            elif fact in gives.true and fact not in rules.thresholds:
                own.append(fact)
        update(turn, member, facts=tuple(own))
    text = f"{called(rules, message.member.name)} {one_of(turn, member, rule.wordings)}."
    show(
        turn,
        message,
        text,
        place,
        rule.emoji,
        present(state, place),
        importance=max(2, min(5, rule.importance)),
    )
    got = [thing for thing in things(rules) if thing in gives.true]
    offers = [offer for thing in got for offer in gift_offers(rules, state, state[CITIZENS][member], thing)]
    return Outcome(text, offers=tuple(offers[:MAX_OFFERS]))


def gift_offers(rules: Rules, state: State, citizen: Citizen, thing: str) -> list[Offer]:
    """Those who want it come first, and then the member's closest."""
    likeliest = sorted(
        state.residents,
        key=lambda key: (
            not use_for(rules, state, key, thing),
            state.residents[key].asleep,
            -citizen.bond(key).regard,
        ),
    )
    return [offer_of(rules, gift(thing, key)) for key in likeliest[:MAX_OFFERS]]


def offer_of(rules: Rules, deed: Deed) -> Offer:
    return Offer(capital(aim(rules, deed)), "do", (deed.name, *filter(None, [deed.resident])))


def fetch_key(resident: str, thing: str, now: int) -> str:
    """Of the errand that a wanted gift fulfils."""
    return f"fetch {resident} {thing} {now // DAY}"


def _give(turn: Turn, message: Message, deed: Deed, again: bool) -> Outcome:
    rules, state, member, to = turn.rules, turn.state, message.member.id, deed.resident
    citizen, life, name = state[CITIZENS][member], state.residents[to], rules.short[to]
    giver, thing = called(rules, message.member.name), noun(deed.what)
    text = (
        f"{giver} leaves the {thing} for {name} to find."
        if life.asleep
        else f"{giver} gives {name} the {thing}."
    )
    given, key = citizen.bond(to).gifts.get(deed.what, 0), fetch_key(to, deed.what, turn.now)
    did = f"You brought {name} the {thing}."
    if again:
        was_errand = citizen.done[-1:] == (key,)
        show(
            turn, message, text, life.place, "🎁", [to], kind="errand" if was_errand else "deed", importance=4
        )
        if was_errand:
            mark(turn, member, did, (message.origin,), resident=to)
        return Outcome(text, resident=to)
    wanted = bool(use_for(rules, state, to, deed.what)) and key not in citizen.done and not message.private
    update(turn, member, facts=tuple(fact for fact in citizen.facts if fact != deed.what))
    update_bond(turn, member, to, gifts=citizen.bond(to).gifts | {deed.what: given + 1})
    bring_about(rules, state, to, deed.what, true=True)
    if not life.asleep:
        text += " " + one_of(turn, member, _WANTED if wanted else _AGAIN if given else _WELCOME).format(
            name, giver
        )
    seen_by = [to, *(() if message.private else present(state, life.place))]
    show(turn, message, text, life.place, "🎁", seen_by, kind="errand" if wanted else "deed", importance=4)
    # Even what is wanted loses its charm, though more slowly.
    worth = regard.ERRAND / (1 + given / 2) if wanted else regard.GIFT / (1 + given) ** 2
    outcome = Outcome(text, resident=to, earned=regard.reward(turn, message, to, round(worth, 2)))
    if wanted:
        note_errand(turn, message, to, key, did)
    return replace(outcome, is_errand=wanted)


def note_errand(
    turn: Turn, message: Message, resident: str, key: str, did: str, origins: Origins = ()
) -> None:
    member, citizen = message.member.id, turn.state[CITIZENS][message.member.id]
    update(turn, member, done=(*citizen.done, key)[-MAX_DONE:])
    update_bond(turn, member, resident, errands=citizen.bond(resident).errands + 1)
    mark(turn, member, did, merge([(message.origin,), origins]), resident=resident)
    turn.count("errands")


def _bring(turn: Turn, message: Message, deed: Deed, again: bool) -> Outcome:
    rules, who, name = turn.rules, deed.resident, called(turn.rules, message.member.name)
    text = f"{name} fetches {rules.short[who]}, who sets out for {rules.world.places[deed.what].name}."
    # The agenda's entry names nobody, so that it outlasts the erasure of an edited or reposted message.
    if not again:
        turn.state.residents[who][OUTINGS] += 1
        commitments.wait_at(turn, who, deed.what, turn.now, "keep a visitor company")
    show(turn, message, text, deed.what, "🚶", [who])
    earned = regard.move(turn, message.member.id, who, regard.TALK, (message.origin,), most=regard.DAILY_TALK)
    return Outcome(text, resident=who, earned=earned)
