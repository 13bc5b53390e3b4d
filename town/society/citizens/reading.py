"""Finding a deed's name in what a member wrote. What a sentence means is left to the model."""

from collections import Counter
from dataclasses import replace

from town.core.messages import Message
from town.core.state import State
from town.society.citizens.pocket import things
from town.society.citizens.possible import Deed, all_deeds, is_for_members, obstacle, place_of, sites
from town.society.citizens.record import citizen_of
from town.text.emotes import acted
from town.text.terms import stems
from town.world.rules import Rules

# The most that a reply's prompt lists.
MAX_CHOICES = 8
ALONG = "bring along"


def named(rules: Rules, text: str, here: str, *, exactly: bool) -> Deed | None:
    """The deed whose name `text` begins with and holds, in any inflection.

    `exactly`: it holds nothing else but the resident whom a gift or an outing needs.
    """
    words, who = stems(text), next(iter(rules.people_in(text)), "")
    person = rules.world.residents.get(who)
    their_names = set(stems(" ".join([who, person.name, *person.nicknames]))) if person else set()
    spellings = [(stems(name), deed) for deed in all_deeds(rules) for name in _names(deed, here, exactly)]
    for name, deed in sorted(spellings, key=lambda pair: -len(pair[0])):
        if not (name and name[:1] == words[:1] and {*name} <= {*words}):
            continue
        spare = {*words} - {*name}
        if deed.kind == "action" and not (exactly and spare):
            return deed if exactly else replace(deed, resident=who)
        if deed.kind != "action" and (not exactly or (who and spare <= their_names)):
            return replace(deed, resident=who)
    return None


def _names(deed: Deed, here: str, exactly: bool) -> list[str]:
    if deed.kind != "bring":
        return [deed.name]
    return [deed.name, f"bring {deed.what}", *[ALONG if exactly else "bring"] * (deed.what == here)]


def emoted(rules: Rules, message: Message) -> Deed | None:
    """Only a gift can be made in a private talk."""
    partner = f" {rules.short[message.to]}" if message.to in rules.short else ""
    for emote in acted(message.text):
        for text in (emote, emote + partner):
            deed = named(rules, text, place_of(message), exactly=True)
            if deed and (deed.kind == "give" or not message.private):
                return deed
    return None


def within_reach(
    rules: Rules, state: State, message: Message, resident: str, *, only_mentioned: bool
) -> list[tuple[Deed, str]]:
    """What a member might mean to do as they speak to a resident, each with what stands in its way."""
    citizen, here, words = citizen_of(state, message.member.id), place_of(message), set(stems(message.text))
    found = []
    for deed in all_deeds(rules):
        name = stems(deed.name)
        mentioned = not words.isdisjoint(name[1:] or name)
        # Said to a resident, another word for the thing will do.
        mentioned |= bool(resident and words & _other_words(rules, deed))
        if deed.kind == "action":
            at = sites(rules, deed.what)
            near = is_for_members(rules, deed.what) and (here in at or (mentioned and not at))
        else:
            deed, near = replace(deed, resident=resident), deed.what in citizen.facts
            if deed.kind == "bring":
                mentioned = deed.what in rules.places.mentioned(message.text)
                elsewhere = resident in state.residents and state.residents[resident].place != deed.what
                near = elsewhere and (mentioned or deed.what == here)
        if near and (mentioned or not only_mentioned) and (deed.kind == "give" or not message.private):
            found.append((not mentioned, deed))
    nearest = [deed for _, deed in sorted(found, key=lambda pair: pair[0])[:MAX_CHOICES]]
    return [(deed, obstacle(rules, state, citizen, deed, here)) for deed in nearest]


def _other_words(rules: Rules, deed: Deed) -> set[str]:
    """Those that recur where getting the deed's thing is worded, as "loaf" does for bread."""
    actions = rules.world.actions
    if deed.kind == "bring" or (
        deed.kind == "action" and {*actions[deed.what].gives}.isdisjoint(things(rules))
    ):
        return set()
    sources = [each for key, each in actions.items() if key == deed.what or deed.what in each.gives]
    counts = Counter(stem for each in sources for wording in each.wordings for stem in set(stems(wording)))
    return {stem for stem, count in counts.items() if count > 1}
