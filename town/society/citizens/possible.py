"""The deeds that a world offers its members, and what stands in the way of each."""

from dataclasses import dataclass
from typing import Literal

from town.core.facts import unmet
from town.core.messages import Message
from town.core.parts import Part
from town.core.state import State
from town.society import commitments
from town.society.calendar import barred
from town.society.citizens.pocket import is_held, is_own, noun, things
from town.society.citizens.record import (
    Citizen,
    Standing,
)
from town.text.words import listed
from town.world.channels import PLACE
from town.world.moments import clock_face
from town.world.rules import Rules, opposite, phrase
from town.world.schema import split_denial

# How often a day a resident can be taken from what they are doing, by all members together.
MAX_OUTINGS = 3
MAX_NAMED = 3

OUTINGS = Part("outings", int)


@dataclass(frozen=True, slots=True)
class Deed:
    kind: Literal["action", "give", "bring"]
    what: str  # An action, a thing's fact, or a place.
    name: str
    resident: str = ""  # Whom it is for, or who is brought.


def gift(thing: str, resident: str = "") -> Deed:
    return Deed("give", thing, f"give {noun(thing)}", resident)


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
        return f"that is for {listed(doers[:MAX_NAMED]) or 'someone else'} to do"
    if not is_for_members(rules, action):
        return "that is done at home or at work, and you are only visiting"
    if rule.target and state.residents[rule.target].asleep:
        return f"{rules.short[rule.target]} is asleep"
    if rule.at and (shut := _shut(rules, state, site_for(rules, state, action, here))):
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


def site_for(rules: Rules, state: State, action: str, here: str) -> str:
    """As a resident would, a member walks to where it can be done."""
    if target := rules.world.actions[action].target:
        return state.residents[target].place
    places = rules.world.places
    choices = sites(rules, action) or [key for key in places if not places[key].home] or list(places)
    return min(choices, key=lambda key: (key != here, bool(barred(rules, state, "", key))))
