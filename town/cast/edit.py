"""What an admin typed into `/cast edit`, as a change."""

from typing import get_args

from pydantic import ValidationError

from town.cast.exact_names import exact_resident
from town.errors import TownError
from town.text.names import Directory
from town.world.changes.kinds.edits import Edit
from town.world.changes.placement import check_name
from town.world.fields import MAX_NAME, MAX_PROSE, as_key
from town.world.rules import Rules
from town.world.scenery import Form

FORMS: tuple[Form, ...] = get_args(Form)


def as_edit(rules: Rules, key: str, name: str | None, home: str | None, **others: str | bool | None) -> Edit:
    """None leaves a field as it is."""
    if all(value is None for value in (name, home, *others.values())):
        raise TownError(
            "There is nothing to change. Give a new name, about, voice, job, home, locked, form or portrait."
        )
    if name is not None:
        check_name(rules.world, name := " ".join(name.split()), key)
    moving = {} if home is None else _home(rules, home)
    try:
        return Edit.model_validate({"who": key, "name": name, **others, **moving})
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise TownError(f"That is too long for `{field}`. Keep it to {MAX_PROSE} characters.") from None


def as_form(text: str) -> Form:
    for form in FORMS:
        if form == as_key(text):
            return form
    raise TownError(f"{text[:40]!r} is not a form that can be drawn. Use {', '.join(FORMS)}, or a portrait.")


def _home(rules: Rules, text: str) -> dict[str, str]:
    """A home by its name or by who lives there. Any other name is that of a new house."""
    world = rules.world
    if not 0 < len(text := " ".join(text.split())) <= MAX_NAME:
        raise TownError(f"Name a home, or a resident to move in with, in at most {MAX_NAME} characters.")
    homes = Directory({home: (place.name, home) for home, place in world.places.items() if place.home})
    if home := homes.resolve(text):
        return {"home": home}
    if rules.people.resolve(text):
        return {"home": world.residents[exact_resident(rules, text)].home}
    if public := rules.places.resolve(text):
        raise TownError(f"{world.places[public].name} is a public place. Name a home, or a new one to build.")
    return {"house": text}
