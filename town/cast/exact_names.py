"""Finding the resident or place that a command will change or remove, where a near miss would be another."""

from town.errors import TownError
from town.text.names import fold, short_name
from town.text.words import listed
from town.world.fields import as_key
from town.world.rules import Rules

# More names than this in an error are not read.
MAX_OFFERED = 30


def exact_resident(rules: Rules, name: str) -> str:
    """By full name, short name or id, case and accents aside."""
    residents, typed = rules.world.residents, as_key(name)
    found = [key for key, resident in residents.items() if as_key(resident.name) == typed] or [
        key
        for key, resident in residents.items()
        if fold(typed) in map(fold, (resident.name, short_name(resident.name), key))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise TownError(f"That fits {listed([residents[key].name for key in found])}. Give the full name.")
    near = rules.people.resolve(name)
    known = ", ".join(list(rules.short.values())[:MAX_OFFERED])
    hint = f"If you mean {residents[near].name}, write that." if near else f"The residents are {known}."
    raise TownError(f"Nobody here is called exactly {name[:80]!r}. {hint}")


def exact_place(rules: Rules, name: str) -> str:
    """By name or id, case and accents aside."""
    places, typed = rules.world.places, fold(as_key(name))
    found = [key for key, place in places.items() if fold(as_key(place.name)) == typed]
    if len(found) == 1:
        return found[0]
    if as_key(name) in places:
        return as_key(name)
    if found:
        raise TownError(f"Several places have that name. Give its id: {', '.join(found[:MAX_OFFERED])}.")
    near = rules.places.find(name)
    known = ", ".join(place.name for place in list(places.values())[:MAX_OFFERED])
    hint = f"If you mean {places[near].name}, write that." if near else f"The places are {known}."
    raise TownError(f"No place is called exactly {name[:80]!r}. {hint}")
