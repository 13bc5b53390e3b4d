"""The shorter and looser ways in which authors write a world, spelled out as the schema has them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import get_args, get_origin

from town.text.names import fold, short_name
from town.world.checking.faults import Fault, Trail
from town.world.fields import as_key
from town.world.files.yaml import Document, Value
from town.world.schema import HOME, WORK, Habit, Place, Resident, SeedGathering, Tie, World
from town.world.section import Section
from town.world.stories.schema import Role, Story

# In a list, these may be written under a heading, which is the field named here.
_HEADINGS: dict[type[Section], str] = {SeedGathering: "what", Habit: "hours"}
# Each is read as the field only in a part that has that field and none of the synonym's name.
_SYNONYMS = {
    "description": "about",
    "occupation": "job",
    "bio": "biography",
    "backstory": "biography",
    "relationships": "ties",
    "nickname": "nicknames",
    "secret": "secrets",
    "wording": "wordings",
    "time": "hours",
    "where": "place",
    "day": "days",
    "name": "what",
    "characters": "residents",
    "people": "residents",
    "cast": "residents",
    "locations": "places",
    "role": "job",
}
# These may be given as a name alone, or a name and a line about it.
_NAMED = (Place, Resident)
_COMMA = re.compile("[,，、]")
_AFTER_NAME = re.compile(r" -+ | – |—|[:,] |[：，]| \(|（")
_CLOSING = {"(": ")", "（": "）"}
_REFERENCES = {
    "places": ("home", "work", "place", "at"),
    "residents": ("owner", "host", "target", "by", "ties"),
}


@cache
def parts_in(model: type[Section]) -> dict[str, tuple[type[Section], object]]:
    """The fields that hold parts: the kind of part, and `dict` or `tuple` if there are several."""
    return {
        name: (held, get_origin(field.annotation))
        for name, field in model.model_fields.items()
        for held in (field.annotation, *get_args(field.annotation))
        if isinstance(held, type) and issubclass(held, Section)
    }


def part_at(trail: Trail) -> type[Section]:
    """The kind of part that a world holds at the end of a trail."""
    model: type[Section] = World
    while trail:
        model, several = parts_in(model)[str(trail[0])]
        trail = trail[2 if several in (dict, tuple) else 1 :]
    return model


def spelled_out(document: Document) -> Value:
    """The document's `lines` and `faults` gain what is moved or found on the way."""
    world = _Speller(document).part(document.value, World, (), ())
    if isinstance(world, dict):
        for kind, fields in _REFERENCES.items():
            ids = _ids(world, kind)
            for part, model in _parts_of(world):
                # A place's own `at` and `home` name nothing.
                for field in part.keys() & fields if (model, kind) != (Place, "places") else ():
                    part[field] = _by_id(part[field], ids)
    return world


class _Speller:
    """`old` is the way to a value as it was typed, and `new` the way to it once spelled out."""

    def __init__(self, document: Document) -> None:
        self._lines, self._faults = document.lines, document.faults
        self._typed, self._folded = document.typed, document.folded

    def part(self, value: Value, model: type[Section], old: Trail, new: Trail) -> Value:
        if model is Tie and value and isinstance(value, str):
            return {"feeling" if value.lstrip("+-").isdigit() else "about": value}
        if model in _NAMED and value and isinstance(value, str) and new[-1] not in _field_names(model):
            value = {"about": value}
        if model in _NAMED and value and isinstance(value, list):
            cure = "if it is a heading, take it out and keep its entries; else put what it says on one line"
            self._faults.append(Fault(new, "holds a list of its own", cure))
            value = ""
        if value and not isinstance(value, dict):
            return value
        given, known = value if isinstance(value, dict) else {}, model.model_fields
        fields: dict[str, Value] = {}
        for typed, held in given.items():
            meant = _SYNONYMS.get(typed, typed.replace(" ", "_"))
            name = meant if typed not in known and meant in known and meant not in given else typed
            self._move((*old, typed), (*new, name))
            # A field left empty takes its default.
            if held == "" and name in known:
                continue
            inner, several = parts_in(model).get(name, (None, None))
            if inner is None:
                fields[name] = _as_choice(held, known[name].annotation) if name in known else held
            elif several in (dict, tuple):
                fields[name] = self._parts(held, inner, several is tuple, (*old, typed), (*new, name))
            else:
                fields[name] = self.part(held, inner, (*old, typed), (*new, name))
        if model in _NAMED:
            fields.setdefault("name", self._typed.get(old) or _capitalized(str(new[-1])))
        return fields

    def _parts(self, held: Value, model: type[Section], listed: bool, old: Trail, new: Trail) -> Value:
        if model in _NAMED and old in self._folded:
            cure = "start each line with a dash and a space"
            self._faults.append(Fault(new, "its lines would be read as one", cure))
        entries = list(_listed(held, model) if listed else _keyed(held, model))
        parts: dict[str | int, Value] = {}
        for index, (steps, name, value) in enumerate(entries):
            key = index if listed else name
            if model is Place and key in (HOME, WORK) and not isinstance(held, dict):
                # A listed place has no id that its author could change.
                key = f"the {key}"
            if key == "":
                return held
            self._move((*old, *steps), (*new, key))
            if key in parts:
                self._faults.append(Fault((*new, key), "is given twice", "keep one"))
            parts[key] = self.part(value, model, (*old, *steps), (*new, key))
        return list(parts.values()) if listed else {str(key): part for key, part in parts.items()}

    def _move(self, old: Trail, new: Trail) -> None:
        with suppress(KeyError):
            self._lines[new] = self._lines[old]


# The way to an entry from its field, its id, and what it holds.
_Entries = Iterator[tuple[Trail, str, Value]]


def _keyed(held: Value, model: type[Section]) -> _Entries:
    """From a mapping, or a list of `- name: Rosa`, `- rosa: old flame` or bare names."""
    if isinstance(held, dict):
        yield from (((key,), key, value) for key, value in held.items())
        return
    if isinstance(held, str):
        lines = [line.lstrip("-*• ") for line in held.splitlines()]
        held = [*filter(None, lines if lines[1:] else map(str.strip, _COMMA.split(held)))]
    for index, item in enumerate(held):
        if model in _NAMED and isinstance(item, str):
            name, about = _name_and_about(item)
            yield (
                (index,),
                as_key(name),
                {"name": name if name != name.lower() else _capitalized(name), "about": about},
            )
        elif not isinstance(item, dict):
            yield (index,), as_key(item) if isinstance(item, str) and model in (Tie, Role) else "", ""
        elif isinstance(given := item.get("id") or item.get("name"), str):
            naming = {"id", "name"} - model.model_fields.keys()
            yield (index,), as_key(given), {key: value for key, value in item.items() if key not in naming}
        elif model in _NAMED and (headed := _headed(item, model)):
            yield (index, headed[0]), *headed
        elif len(item) == 1 or not item.keys() & model.model_fields:
            yield from (((index, key), key, value) for key, value in item.items())
        else:
            yield (index,), "", item


def _as_choice(held: Value, kind: object) -> Value:
    """`Robot.` is the choice `robot`."""
    choices = {
        choice for part in (kind, *get_args(kind)) for choice in get_args(part) if isinstance(choice, str)
    }
    return choice if isinstance(held, str) and (choice := as_key(held).rstrip(".")) in choices else held


def _field_names(model: type[Section]) -> set[str]:
    return {*model.model_fields, *(word for word, name in _SYNONYMS.items() if name in model.model_fields)}


def _capitalized(key: str) -> str:
    return " ".join(word.capitalize() for word in key.split())


def _name_and_about(line: str) -> tuple[str, str]:
    """From `Rosa`, `Rosa - runs the café`, `Rosa, who runs the café` or `Rosa (runs the café)`."""
    if not (found := _AFTER_NAME.search(line, 1)):
        return line, ""
    about = line[found.end() :].strip()
    closing = _CLOSING.get(found[0].strip())
    return line[: found.start()].strip(), about.replace(closing, "", 1) if closing else about


def _headed(item: dict[str, Value], model: type[Section]) -> tuple[str, Value] | None:
    """From `- Rosa: runs the café` with more fields below it, at the same depth."""
    names = list(item.keys() - _field_names(model))
    if len(item) == 1 or names != list(item)[:1] or not isinstance(about := item[names[0]], str):
        return None
    return names[0], {"about": about} | {key: value for key, value in item.items() if key != names[0]}


def _listed(held: Value, model: type[Section]) -> _Entries:
    """From a list, one entry alone, or a mapping like `09:00-17:00: bake` or `harvest supper: {...}`."""
    items = [((index,), item) for index, item in enumerate(held)] if isinstance(held, list) else []
    for steps, item in items if isinstance(held, list) else [((), held)]:
        fields_named = isinstance(item, dict) and item.keys() & {*model.model_fields, *_SYNONYMS}
        if not isinstance(item, dict) or not item or fields_named or model not in _HEADINGS:
            yield steps, "", item
            continue
        for key, value in item.items():
            fields = {"goal": value} if model is Habit and isinstance(value, str) else value
            heading: dict[str, Value] = {_HEADINGS[model]: key}
            yield (*steps, key), "", heading | fields if isinstance(fields, dict) else fields


def _parts_of(
    part: dict[str, Value], model: type[Section] = World
) -> Iterator[tuple[dict[str, Value], type[Section]]]:
    """All but stories, where a name may be a role's."""
    for field, (kind, _) in parts_in(model).items():
        held = part.get(field, [])
        for inner in held.values() if isinstance(held, dict) else held:
            if kind is not Story and isinstance(inner, dict):
                yield inner, kind
                yield from _parts_of(inner, kind)


def _loose(name: str) -> str:
    return fold(as_key(name)).replace("’", "'").replace("_", " ").removeprefix("the ").rstrip(".")


def _ids(world: dict[str, Value], kind: str) -> dict[str, str]:
    """The id that each way of writing one stands for. A name that two share stands for neither."""
    parts = world.get(kind)
    claims: dict[str, set[str]] = {}
    for key, part in parts.items() if isinstance(parts, dict) else ():
        name = str(part.get("name")) if isinstance(part, dict) else key
        for written in (key, name, short_name(name) if kind == "residents" else name):
            claims.setdefault(_loose(written), set()).add(key)
    # These already mean something where a place or a resident may stand.
    jobs = (str(part.get("job")) for part, model in _parts_of(world) if model is Resident)
    taken = map(as_key, (HOME, WORK) if kind == "places" else jobs)
    exact = [*taken, *(parts if isinstance(parts, dict) else ())]
    return {name: min(keys) for name, keys in claims.items() if len(keys) == 1} | {key: key for key in exact}


def _by_id(value: Value, ids: Mapping[str, str]) -> Value:
    def find(name: str) -> str:
        return ids.get(as_key(name)) or ids.get(_loose(name)) or name

    if isinstance(value, dict):
        renamed = {find(name): tie for name, tie in value.items()}
        return renamed if len(renamed) == len(value) else value
    if isinstance(value, list):
        return [_by_id(item, ids) for item in value]
    return find(value) if find(value) != value else ",".join(map(find, value.split(",")))
