"""Changes in words, and which older words they put in the past."""

from dataclasses import dataclass

from town.text.names import short_name
from town.text.words import listed
from town.world.changes.apply import AnyChange
from town.world.changes.change import Change
from town.world.changes.kinds.edits import EDITABLE, Add, Edit, Remove
from town.world.changes.kinds.jobs import relied_on
from town.world.changes.kinds.place_edits import AddPlace, EditPlace, PlaceEdit
from town.world.changes.limits import ties_between
from town.world.fields import EVERY_DAY
from town.world.moments import WEEKDAYS
from town.world.schema import World

# Towns that were stored with no list of changes hold these words, and are searched for them.
RENAMED, NEW_JOB = " now goes by the name {}.", " has a new job: {}."
MOVED, LEFT = " has moved to {}.", " has left town for good."

_TIES = {
    "kin": ("have turned out to be family", "turned out to be family"),
    "friend": ("are friends now", "became friends"),
    "rival": ("have fallen out", "fell out"),
    "sweetheart": ("are sweethearts now", "became sweethearts"),
    "spouse": ("are married now", "married"),
    "former": ("have parted", "parted"),
}


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    residents: tuple[str, ...]  # The ids of those whose lives it touches, its subject first.
    since: str = ""  # Reads after "from before".
    outdates: tuple[str, ...] = ()  # A memory that holds all of these words is of how things were.
    public: bool = True


def in_words(old: World, new: World, change: AnyChange) -> Wording:
    if isinstance(change, PlaceEdit):
        return _place_edit(old, new, change)
    who = change.who or next(iter(new.residents.keys() - old.residents.keys()), "")
    person = new.person(who) or old.person(who)
    name, short = (person.name, new.called(person.name)) if person else ("", "")
    if isinstance(change, Edit):
        return _edit(old, new, who)
    if isinstance(change, Remove):
        return Wording(f"{name} has {new.left_town} for good.", (who,))
    if isinstance(change, Add) or change.change == "arrive":
        if who in old.away:
            return Wording(f"{name} has come back to {new.name}.", (who,), f"{short} came back", (short,))
        return Wording(name + MOVED.format(new.name), (who,))
    if change.change == "tie":
        return _tie(old, new, change)
    if change.change == "place":
        return _place(old, new)
    if change.change == "office":
        ousted = [key for key, each in old.residents.items() if change.office in each.offices and key != who]
        text = f"{name} is now {change.office}" if who else f"{new.name} has no {change.office} now"
        text += "".join(f", {'in place of' if who else 'after'} {old.residents[key].name}" for key in ousted)
        since = f"{short} became {change.office}" if who else f"the office of {change.office} fell vacant"
        return Wording(f"{text}.", (*filter(None, [who]), *ousted), since, (change.office or "",))
    was = old.residents[who]
    if change.change == "leave":
        heirs, handover = _handover(old, new, who)
        text, since = f"{name} has {new.left_town}.{handover}", f"{short} {new.left_town}"
        return Wording(text, (who, *heirs), since, (short,))
    now = new.residents[who]
    if change.change == "job":
        heirs, handover = _handover(old, new, who)
        at = f" at {new.places[now.work].name}" if now.work else ""
        if change.other:
            text, since = f"{name} now works as {now.job or 'a hand'}{at}.", f"{short} changed jobs"
        else:
            text, since = (
                f"{name} has given up work{f' as {was.job}' * bool(was.job)}.",
                f"{short} gave up work",
            )
        return Wording(text + handover, (who, *heirs), since, (short,))
    if change.change == "home":
        house = new.places[now.home].name
        host = [change.other] if change.other else []
        text = f"{name} has moved in with {new.residents[host[0]].name}, at {house}." if host else ""
        left = (short, old.places[was.home].name)
        return Wording(text or name + MOVED.format(house), (who, *host), f"{short} moved home", left)
    if change.change == "reveal":
        return Wording(f"The secret is out: {secret_told(old, new, who)}", (who,))
    habits = [habit for habit in now.routine if (habit.goal, habit.hours) not in _slots(old, who)]
    habit = next(iter(habits or [each for each in now.routine if each not in was.routine]), None)
    where = f" ({new.places[habit.place].name})" if habit and habit.place else ""
    return Wording(f"{name} has a new habit: to {habit.goal if habit else now.pastimes[-1]}{where}.", (who,))


def secret_told(old: World, new: World, who: str) -> str:
    before = old.residents[who].revealed
    return next(text for number, text in new.residents[who].revealed.items() if number not in before)


def _slots(world: World, who: str) -> list[object]:
    return [(habit.goal, habit.hours) for habit in world.residents[who].routine]


def _tie(old: World, new: World, change: Change) -> Wording:
    one, other = pair = (change.who or "", change.other or "")
    names = [new.residents[key].name for key in pair]
    shorts = tuple(map(short_name, names))
    before, after = (ties_between(world, one, other) for world in (old, new))
    if change.kind and {tie.kind for tie in before} != {tie.kind for tie in after}:
        now, then = _TIES[change.kind]
        return Wording(f"{' and '.join(names)} {now}.", pair, f"{' and '.join(shorts)} {then}", shorts)
    warmer = sum(tie.feeling for tie in after) >= sum(tie.feeling for tie in before)
    return Wording(f"{' and '.join(names)} have grown {'closer' if warmer else 'apart'}.", pair)


def _place_edit(old: World, new: World, change: PlaceEdit) -> Wording:
    if isinstance(change, EditPlace):
        return _place(old, new)
    if isinstance(change, AddPlace):
        place = new.places[change.place]
        return Wording(
            f"{place.name} has opened. {place.about}".strip(), (place.owner,) if place.owner else ()
        )
    place = old.places[change.place]
    staff = [key for key, each in old.residents.items() if each.work == change.place or key == place.owner]
    return Wording(f"{place.name} has closed for good.", tuple(staff), f"{place.name} closed", (place.name,))


def _place(old: World, new: World) -> Wording:
    key = next(key for key, place in new.places.items() if place != old.places[key])
    was, now = old.places[key], new.places[key]
    news = [f"{was.name} is now called {now.name}."] * (now.name != was.name)
    if now.owner and now.owner != was.owner:
        news.append(f"{now.name} now belongs to {new.residents[now.owner].name}.")
    hours = f"now keeps the hours {now.hours}" if now.hours else "is now open at all hours"
    news += [f"{now.name} {hours}."] * (now.hours != was.hours)
    days = "every day" if now.days == EVERY_DAY else f"on {listed([WEEKDAYS[d].title() for d in now.days])}"
    news += [f"{now.name} now opens {days}."] * (now.days != was.days)
    news += [
        f"At {now.name}, the {thing} is now {states[0]}."
        for thing, states in now.objects.items()
        if states != was.objects.get(thing)
    ]
    owners = tuple(dict.fromkeys(filter(None, (now.owner, was.owner))))
    things = [thing for thing, states in now.objects.items() if states != was.objects.get(thing)]
    text = " ".join(news) or f"{now.name} has changed. {now.about}"
    return Wording(text, owners, f"the change at {now.name}", (next(iter(things), was.name),))


def _handover(old: World, new: World, who: str) -> tuple[list[str], str]:
    """Those who take over from someone, and a sentence for each."""
    heirs = {key: new.residents[key].work for key in sorted(relied_on(new) - relied_on(old))}
    for key, resident in new.residents.items():
        if key != who and resident.job != old.residents[key].job:
            heirs[key] = resident.work
    for key, place in new.places.items():
        if place.owner and old.places[key].owner == who != place.owner:
            heirs[place.owner] = key
    text = "".join(
        f" {new.residents[heir].name} takes over at {new.places[place].name}."
        for heir, place in heirs.items()
        if place
    )
    return list(heirs), text


def _edit(old: World, new: World, who: str) -> Wording:
    was, now = old.residents[who], new.residents[who]
    news = [was.name + RENAMED.format(now.name)] * (now.name != was.name)
    news += [now.name + NEW_JOB.format(now.job)] * (now.job != was.job and bool(now.job))
    news += [now.name + MOVED.format(new.places[now.home].name)] * (now.home != was.home)
    fields = ", ".join(field for field in EDITABLE if getattr(was, field) != getattr(now, field))
    return Wording(" ".join(news) or f"An admin edited {now.name} ({fields}).", (who,), public=bool(news))
