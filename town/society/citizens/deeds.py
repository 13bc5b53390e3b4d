"""Carrying out a member's deed: one of the world's own actions, a gift or an outing."""

from dataclasses import replace

from town.core.facts import bring_about, present
from town.core.messages import Message
from town.core.origins import Origins, merge
from town.core.posts import Offer
from town.core.state import State
from town.core.turn import Turn
from town.society import commitments
from town.society.citizens import regard
from town.society.citizens.outcome import Outcome, one_of, refusal, show
from town.society.citizens.pocket import is_own, noun, things, use_for
from town.society.citizens.possible import OUTINGS, Deed, gift, obstacle, place_of, site_for
from town.society.citizens.record import (
    CITIZENS,
    MAX_DONE,
    Citizen,
    Latest,
    called,
    mark,
    update,
    update_bond,
)
from town.text.words import capital
from town.world.moments import DAY
from town.world.rules import Rules, done

# Real seconds within which a proxy bot reposts a line.
REPOSTED_WITHIN = 30
MAX_OFFERS = 3


_WANTED = ("It is just what {0} needed.", "{0} had been wanting that.", "{0} thanks {1} twice.")
_WELCOME = (
    "{0} was not expecting that.",
    "{0} turns it over, and is pleased.",
    "{0} puts it somewhere safe.",
)
_AGAIN = ("{0} is getting used to this.", "{0} has had one of those from {1} before.", "{0} nods.")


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
        return refusal(cannot(turn.rules, deed, why))
    update(turn, member, latest=Latest(deed.name, deed.resident, real, (message.origin,)))
    return {"action": _act, "give": _give, "bring": _bring}[deed.kind](turn, message, deed, again)


def cannot(rules: Rules, deed: Deed, why: str) -> str:
    return f"You can't {aim(rules, deed)}: {why}."


def aim(rules: Rules, deed: Deed) -> str:
    """The deed with its resident: "give Tom the bread"."""
    if deed.resident not in rules.short:
        return deed.name
    if deed.kind == "action":
        return f"{deed.name} for {rules.short[deed.resident]}"
    verb, _, rest = deed.name.partition(" ")
    return f"{verb} {rules.short[deed.resident]} {'the ' * (deed.kind == 'give')}{rest}"


def _act(turn: Turn, message: Message, deed: Deed, again: bool) -> Outcome:
    rules, state, member = turn.rules, turn.state, message.member.id
    rule, gives = rules.world.actions[deed.what], rules.operators[deed.what].gives
    place = site_for(rules, state, deed.what, place_of(message))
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
    offers = [
        offer
        for thing in got
        for offer in gift_offers(rules, state, state[CITIZENS][member], thing, deed.resident)
    ]
    return Outcome(text, offers=tuple(offers[:MAX_OFFERS]))


def gift_offers(rules: Rules, state: State, citizen: Citizen, thing: str, meant_for: str = "") -> list[Offer]:
    """Whoever it was got for comes first, then those who want it, and then the member's closest."""
    likeliest = sorted(
        state.residents,
        key=lambda key: (
            key != meant_for,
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
