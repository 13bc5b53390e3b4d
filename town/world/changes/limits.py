"""What no change may do."""

import re
from collections.abc import Mapping

from town.errors import TownError
from town.text.names import fold
from town.text.scripts import HANGUL, UNSPACED
from town.world.schema import Resident, Tie, World

ADULT = 18
ANIMALS = ("cat", "dog", "bird", "beast")
COUPLE = ("sweetheart", "spouse")
# Stories keep the cast within one in this many of its founding size.
CAST_LEEWAY = 5


class Refused(TownError):
    """A change that can't be made, and why."""


def departed(world: World) -> Mapping[str, Resident]:
    return world.away


def hidden_secrets(world: World, who: str) -> list[str]:
    return list(world.residents[who].secrets) if who in world.residents else []


def partners(world: World, who: str) -> list[str]:
    """A spouse who has left town still counts, and a sweetheart who has does not."""
    here = [other for other in world.residents if other != who and are_couple(world, who, other)]
    return here + [
        key
        for key, away in world.away.items()
        if any(tie and tie.kind == "spouse" for tie in (away.ties.get(who), away.known_as.get(who)))
    ]


def is_single(world: World, who: str) -> bool:
    return who in world.residents and not partners(world, who)


def pets(world: World) -> set[str]:
    """The animals, unless it is a world of them."""
    animals = {key for key, resident in world.residents.items() if resident.form in ANIMALS}
    return animals if 2 * len(animals) <= len(world.residents) else set()


def may_court(world: World, one: str, other: str) -> bool:
    return not bar_to_courting(world, one, other)


def bar_to_courting(world: World, one: str, other: str) -> str:
    """Why these two can't be lovers, or nothing if they can."""
    if one == other or one not in world.residents or other not in world.residents:
        return "Lovers must be two residents who live here."
    for key in (one, other):
        resident = world.residents[key]
        if resident.age is None or resident.age < ADULT:
            return f"{resident.name} is not known to be an adult."
    if (world.residents[one].form in ANIMALS) != (world.residents[other].form in ANIMALS):
        return "An animal and a person can't be lovers."
    if are_kin(world, one, other):
        return f"{world.residents[one].name} and {world.residents[other].name} are kin, or may be."
    for key in (one, other):
        if set(partners(world, key)) - {one, other}:
            return f"{world.residents[key].name} is already with someone else."
    return ""


def ties_between(world: World, one: str, other: str) -> list[Tie]:
    both = (world.residents[one].ties.get(other), world.residents[other].ties.get(one))
    return [tie for tie in both if tie]


def are_couple(world: World, one: str, other: str) -> bool:
    return any(tie.kind in COUPLE for tie in ties_between(world, one, other))


def may_be_kin(tie: Tie) -> bool:
    """Code can't read a tie's words, which may say "sister" in any language."""
    return tie.kind == "kin" or tie.related or bool(tie.about and not tie.kind)


def are_kin(world: World, one: str, other: str) -> bool:
    ties = ties_between(world, one, other)
    if any(map(may_be_kin, ties)):
        return True
    if any(tie.kind in (*COUPLE, "former") for tie in ties):
        return False
    surname = _surname(world.residents[one].name)
    return bool(surname and surname == _surname(world.residents[other].name)) or bool(
        _family(world, one) & _family(world, other)
    )


def resident_named(world: World, key: str | None, field: str = "who") -> str:
    if key is None:
        raise Refused(f"That change needs `{field}`.")
    if key in world.away:
        raise Refused(f"{world.away[key].name} has {world.left_town}.")
    if key not in world.residents:
        raise Refused(f"There is no resident {key!r}.")
    return key


def place_named(world: World, key: str | None) -> str:
    if key is None or key not in world.places:
        raise Refused(f"There is no place {key!r}." if key else "That change needs `place`.")
    return key


def check_unlocked(resident: Resident) -> None:
    if resident.locked:
        raise Refused(f"{resident.name} is locked, so only an admin can change them.")


def check_cast_size(old: World, new: World) -> None:
    founding = old.founding_size or len(old.residents)
    was, now = (abs(len(world.residents) - founding) for world in (old, new))
    if now > max(was, 1, founding // CAST_LEEWAY):
        raise Refused(f"The cast must stay within a fifth of the {founding} that {old.the_town} began with.")


def _surname(name: str) -> str:
    """Chinese, Japanese and Korean names begin with it."""
    if re.fullmatch(f"[{UNSPACED}{HANGUL} ]+", name):
        return name[0]
    return fold(name.split()[-1]) if " " in name else ""


def _family(world: World, who: str) -> set[str]:
    """Those who are named as their kin. Two who share one may well be siblings or cousins."""
    own = {other for other, tie in world.residents[who].ties.items() if tie.kind == "kin"}
    return own | {
        key
        for key, each in (*world.residents.items(), *world.away.items())
        if (tie := each.ties.get(who)) and tie.kind == "kin"
    }
