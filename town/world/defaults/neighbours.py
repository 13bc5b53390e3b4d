"""Where listed residents work and whom they know, from the names and words that their lines share."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from town.text.words import keywords
from town.world.changes.placement import W
from town.world.defaults.stock import pets
from town.world.rules import Rules
from town.world.schema import Tie, World

# Each resident knows this many on either side of them in the list, so a cast of a dozen has no strangers.
KNOWN_EACH_SIDE = 6
# Stories grow from a warm tie and a cool one.
WARM, COOL, NAMED = 3, -1, 2


def with_workplaces(world: World) -> World:
    """A place is kept by whoever is in its name. Others work where the file's words point, if anywhere."""
    rules, places, residents = Rules(world), dict(world.places), dict(world.residents)
    public = {key: place for key, place in places.items() if not place.home}
    named = {key: rules.people.mentioned(f"{place.name}. {place.about}") for key, place in public.items()}
    words = {key: keywords(f"{place.name} {place.about}") for key, place in public.items()}
    spread = Counter(word for each in words.values() for word in each)
    titles = {key: keywords(place.name) for key, place in public.items()}
    for key, place in public.items():
        if not place.owner and (keepers := rules.people.mentioned(place.name)):
            places[key] = place.model_copy(update={"owner": keepers[0]})
    in_turn, idle = cycle(public), pets(world)
    for who, resident in world.residents.items():
        if resident.work or resident.routine or who in idle:
            continue
        job, about = keywords(resident.job), keywords(resident.about)
        signs = {
            key: (
                places[key].owner == who,
                sum(spread[word] == 1 for word in job & words[key]),
                sum(spread[word] == 1 for word in about & titles[key]),
                who in named[key],
            )
            for key in public
        }
        likeliest = max(signs, key=lambda key: signs[key])
        if any(signs[likeliest]):
            residents[who] = resident.model_copy(update={"work": likeliest})
        elif not (resident.about or resident.job):
            # A bare name has nothing that a workplace could contradict.
            residents[who] = resident.model_copy(update={"work": next(in_turn)})
    return world.model_copy(update={"places": places, "residents": residents})


def with_acquaintances(world: W, keys: Iterable[str]) -> W:
    """These residents come to know their neighbours in the list. The ties that they have are kept."""
    people, cast, residents = Rules(world).people, list(world.residents), dict(world.residents)
    names = {key: people.mentioned(resident.about) for key, resident in residents.items()}
    for key in keys:
        resident, at = residents[key], cast.index(key)
        ties = dict(resident.ties)
        for other in cast:
            if other in names[key] or key in names[other]:
                # The words may say "sister", and code can't read them. It matters only if they could court.
                related = None not in (resident.age, residents[other].age)
                ties.setdefault(other, Tie(feeling=NAMED, related=related))
        for step in range(-KNOWN_EACH_SIDE, KNOWN_EACH_SIDE + 1):
            other = cast[(at + step) % len(cast)]
            unwritten = not (resident.ties or world.residents[other].ties)
            ties.setdefault(other, Tie(feeling=_feeling(at, cast.index(other))) if unwritten else Tie())
        ties.pop(key, None)
        residents[key] = resident.model_copy(update={"ties": ties})
    return world.model_copy(update={"residents": residents})


def _feeling(one: int, other: int) -> int:
    """By their places in the list, and the same both ways."""
    if one // 2 == other // 2:
        return WARM
    return COOL if abs(one - other) == 2 and min(one, other) % 4 == 0 else Tie().feeling
