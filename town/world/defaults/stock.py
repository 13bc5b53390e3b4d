"""The default needs, actions, goals and shapes of a day, from `data/defaults/life.yaml`."""

from functools import cache
from importlib.resources import files
from typing import Literal

from town.world.fields import EVERY_DAY, Days, Hours, Key, Keys
from town.world.files.yaml import read_yaml
from town.world.schema import Action, Goal, Need, Place, World
from town.world.section import Section

# In a stock action's `at`, this stands for every public place.
PUBLIC = "public"
# The stock actions and goals that code refers to.
MEAL, NEWS, RECOVER, GET_FED = "have a meal", "swap news", "recover", "get fed"
EAT, SHARE_A_MEAL, STAY_AT_HOME = "eat", "share a meal", "stay at home"
DO_WORK, MAKE_ROUNDS, ROAM = "get some work done", "make the rounds", "roam"

_ANIMALS = ("cat", "dog", "bird", "beast")
_NEVER_EAT = ("robot", "ghost")

Spent = Literal["eating", "working", "visiting", "in company", "on a hobby"]


class Slot(Section):
    hours: Hours
    spent: Spent
    days: Days = EVERY_DAY


class Rhythm(Section):
    sleeps: Hours
    day: tuple[Slot, ...]


class Stock(Section):
    needs: dict[Key, Need]
    actions: dict[Key, Action]
    things: dict[Key, Action]
    goals: dict[Key, Goal]
    hobbies: Keys
    visit: Action
    idling: Keys
    commons: Place
    rhythms: dict[Key, Rhythm]


@cache
def stock() -> Stock:
    file = files("tattlewick_data") / "defaults" / "life.yaml"
    return Stock.model_validate(read_yaml(file.read_bytes(), file.name).value)


def pets(world: World) -> tuple[str, ...]:
    """Where most residents are animals, they live as people do."""
    animals = tuple(key for key, resident in world.residents.items() if resident.form in _ANIMALS)
    return animals if 2 * len(animals) <= len(world.residents) else ()


def never_eating(world: World) -> tuple[str, ...]:
    return tuple(key for key, resident in world.residents.items() if resident.form in _NEVER_EAT)
