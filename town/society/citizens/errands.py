"""Choosing the errands that a member is offered, and running one."""

from town.core.messages import Message
from town.core.state import State
from town.core.turn import Turn
from town.society.citizens import deeds, regard
from town.society.citizens.lacks import HAND, Errand, for_stories, helping_hand, passing
from town.society.citizens.outcome import Outcome, one_of, refusal, show
from town.society.citizens.record import CITIZENS, Standing, called, citizen_of, update_bond
from town.text.words import checksum
from town.world.moments import DAY
from town.world.rules import Rules

_THANKS = (
    "{0} thanks {1}, and means it.",
    "{0} will not forget it.",
    "{0} says that {1} need not have, and is glad that {1} did.",
    "{0} owes {1} one, and says so.",
    "{0} thanks {1} with some ceremony.",
    "{0} says that more people should be like {1}.",
    "{0} is short of words, but one of them is thanks.",
)
_COLD_THANKS = ("{0} gives a very small nod.", "{0} says that this changes nothing, but says it less firmly.")
_SLEEPY_THANKS = ("{0} wakes just long enough to say thank you.", "{0} mumbles thanks from under the covers.")


def on_offer(rules: Rules, state: State, member: str) -> list[Errand]:
    """One for a story, one that someone lacks just now, and one for the resident whom the member is nearest.

    Nobody else can take away the first or the last, and there is always the last.
    """
    citizen = citizen_of(state, member)
    salt = f"{member} {state.now // DAY} {len(citizen.done) and citizen.done[-1]}"
    lacks = sorted(passing(rules, state, citizen, member), key=lambda errand: checksum(salt + errand.key))
    kinds = list(dict.fromkeys(errand.key.split()[0] for errand in lacks))
    # There is always more news to carry than anything else, so the kind is drawn first.
    kind = sorted(kinds)[checksum(salt) % len(kinds)] if kinds else ""
    lack = [errand for errand in lacks if errand.key.startswith(kind)][:1]
    return [
        *list(for_stories(rules, state, citizen))[:1],
        *lack,
        standby(rules, state, member),
    ]


def standby(rules: Rules, state: State, member: str) -> Errand:
    """The one that is always there."""
    return helping_hand(rules, state, citizen_of(state, member), _nearest(state, member))


def run(turn: Turn, message: Message, handle: str) -> Outcome:
    rules, state, member = turn.rules, turn.state, message.member.id
    citizen = state[CITIZENS][member]
    hands = (helping_hand(rules, state, citizen, key) for key in state.residents)
    every = (*for_stories(rules, state, citizen), *hands, *passing(rules, state, citizen, member))
    errand = next((each for each in every if each.handle == handle), None)
    if errand is None or errand.work is None:
        return refusal("That errand has been seen to, or no longer needs doing.")
    resident, who = errand.resident, called(rules, message.member.name)
    life, name, told = state.residents[resident], rules.short[resident], citizen.bond(resident).errands
    text = f"{who} {errand.work(turn, message)}"
    importance = 5 if errand.title else 4
    show(
        turn,
        message,
        text,
        life.place,
        "🧺",
        [resident],
        kind="errand",
        importance=importance,
        origins=errand.origins,
    )
    cold = citizen.standing(resident) < Standing.STRANGER
    thanks = one_of(turn, member, _COLD_THANKS if cold else _SLEEPY_THANKS if life.asleep else _THANKS)
    earned = regard.reward(turn, message, resident, regard.ERRAND)
    deeds.note_errand(turn, message, resident, errand.key, f"You {errand.did}", errand.origins)
    if errand.key.startswith(HAND):
        update_bond(turn, member, resident, hands=citizen.bond(resident).hands + 1)
    if errand.title:
        regard.spread(
            turn,
            member,
            resident,
            f"{who}, a visitor, has been a great help to {name}.",
            1,
            (message.origin,),
        )
    # Each errand earns one more piece of a life.
    past = rules.world.residents[resident].biography[told : told + 1]
    aside = f"You come away knowing {name} better: {past[0]}" if past and not cold else ""
    return Outcome(
        text, resident=resident, earned=earned, is_errand=True, thanks=thanks.format(name, who), aside=aside
    )


def _nearest(state: State, member: str) -> str:
    """Whoever can still think better of the member today, and of those the one who thinks best of them."""
    citizen, today = citizen_of(state, member), state.now // DAY

    def distance(key: str) -> tuple[bool, bool, float, bool, int]:
        bond = citizen.bond(key)
        spent = bond.day == today and bond.gained >= regard.ERRAND
        asleep, dice = state.residents[key].asleep, checksum(f"{member} {key} {today}")
        return spent, bond.regard >= Standing.CONFIDANT, -abs(bond.regard), asleep, dice

    return min(state.residents, key=distance)
