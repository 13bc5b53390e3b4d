"""Default needs, actions and goals, and goals for those of a file's own actions that have none."""

from collections import defaultdict
from dataclasses import dataclass, field

from town.world.changes.placement import MAX_STEM
from town.world.defaults.places import visit, visiting
from town.world.defaults.stock import (
    EAT,
    GET_FED,
    NEWS,
    PUBLIC,
    RECOVER,
    never_eating,
    pets,
    stock,
)
from town.world.fields import as_key
from town.world.rules import Rules
from town.world.schema import WORK, Action, Goal, World, split_denial

# As many as a Discord category has channels for. Any further places are left for the file to use.
MAX_VISITED = 48
# With fewer things than this for members to pocket, a world gets the default ones.
FEWEST_THINGS = 2
POTTER = "potter about"


@dataclass(frozen=True, slots=True)
class Activities:
    """The goals that routines can be made of."""

    given: World  # As it was before any were added.
    visits: dict[str, str] = field(default_factory=dict)  # By place.
    work: dict[str, str] = field(default_factory=dict)  # By resident, for those with actions of their own.
    hobbies: dict[str, list[str]] = field(default_factory=dict)  # Likewise.
    shared: list[str] = field(default_factory=list)  # Pastimes for everyone.


def with_activities(given: World) -> tuple[World, Activities]:
    public = [key for key, place in given.places.items() if not place.home][:MAX_VISITED]
    world, found = _with_stock(given, public), Activities(given)
    actions, rules = dict(world.actions), Rules(world)
    in_goals = {action for goal in world.goals.values() for action in goal.do}
    loose = {key: action for key, action in actions.items() if key not in in_goals | stock().actions.keys()}
    # Fetching and using things would crowd out what is special to a place.
    pocketed = {key for key, action in loose.items() if _things(action)}
    done: defaultdict[str, list[str]] = defaultdict(list)
    for key in public:
        here = [
            name
            for name, action in loose.items()
            if key in action.at and not action.by and name not in pocketed
        ]
        if not any(given.actions[name].at == (key,) for name in here if name in given.actions):
            name, action = visit(key, world.places[key])
            actions.setdefault(name, action)
            here += [name, *stock().idling]
        found.visits[key] = visiting(world.places[key])
        done[found.visits[key]] += [*here, NEWS]
    for who, resident in world.residents.items():
        for name in (name for name, action in loose.items() if action.by and rules.can(who, name)):
            if {WORK, resident.work}.isdisjoint(loose[name].at):
                found.hobbies.setdefault(who, []).append(goal := name)
            else:
                title = resident.job or resident.name
                found.work[who] = goal = as_key(f"work as {title[:MAX_STEM]}")
            done[goal].append(name)
    done[POTTER].append(NEWS)
    for name, action in loose.items():
        if not action.by and (name in pocketed or set(public).isdisjoint(action.at)):
            done[POTTER].append(name)
    goals = world.goals | {key: Goal(do=tuple(dict.fromkeys(do))) for key, do in done.items()} | given.goals
    asked = {
        goal
        for each in given.residents.values()
        for goal in (*each.pastimes, *(habit.goal for habit in each.routine))
    }
    unasked = (
        key for key, goal in given.goals.items() if not (key in asked or goal.when or goal.urgent_when)
    )
    found.shared.extend(unasked)
    return world.model_copy(update={"actions": actions, "goals": goals}), found


def without_unused(world: World, given: World) -> World:
    """Less the defaults that no resident has a use for."""
    wanted = {*given.goals, EAT}
    wanted.update(change.goal or "" for story in world.stories.values() for change in story.changes)
    for resident in world.residents.values():
        wanted.update(resident.pastimes, (habit.goal for habit in resident.routine))
    goals = {key: goal for key, goal in world.goals.items() if key in wanted}
    done = {*given.actions, *(action for goal in goals.values() for action in goal.do)}
    actions = {key: action for key, action in world.actions.items() if key in done or action.gives}
    return world.model_copy(update={"actions": actions, "goals": goals})


def _things(action: Action) -> list[str]:
    return [fact for fact in action.gives if fact.startswith("has ")]


def _with_stock(world: World, public: list[str]) -> World:
    own_facts = {fact for need in world.needs.values() for fact in need.facts}
    needs = {
        key: need for key, need in stock().needs.items() if own_facts.isdisjoint(need.facts)
    } | world.needs
    stock_facts = {fact for need in stock().needs.values() for fact in need.facts}
    # The file's own hunger may have fewer levels than the default one.
    unknown = stock_facts.difference(*(need.facts for need in needs.values()))

    def known(literals: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(literal for literal in literals if split_denial(literal)[0] not in unknown)

    def fitted(action: Action) -> Action:
        at = tuple(place for site in action.at for place in (public if site == PUBLIC else [site]))
        return action.model_copy(
            update={"at": at, "needs": known(action.needs), "gives": known(action.gives)}
        )

    things = {thing for action in world.actions.values() if not action.by for thing in _things(action)}
    offered = stock().actions | (stock().things if len(things) < FEWEST_THINGS else {})
    actions = {key: fitted(action) for key, action in offered.items()}
    for key, by in ((RECOVER, never_eating(world)), (GET_FED, pets(world))):
        action = actions.pop(key)
        actions |= {key: action.model_copy(update={"by": by})} if by else {}
    goals = dict(stock().goals)
    eat = goals.pop(EAT)
    if known(eat.wants):
        goals = {EAT: eat.model_copy(update={"urgent_when": known(eat.urgent_when)}), **goals}
    update = {"needs": needs, "actions": actions | world.actions, "goals": goals | world.goals}
    return world.model_copy(update=update)
