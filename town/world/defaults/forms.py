"""A listed resident's `form`, where their line opens by giving it: `Mog, the ship's cat`."""

import re
from typing import get_args

from town.world.changes.placement import updated
from town.world.scenery import Form
from town.world.schema import World

# People are called early birds and old sea dogs, so these take no word before them but a possessive.
_ALSO_SAID_OF_PEOPLE = ("dog", "bird", "beast")
_OPENING = re.compile(
    rf"(?:(?:an?|the) (?P<described>(?:(?!(?:an?|the|of|with|and) )[\w'’-]+ ){{0,2}})|\w+['’]s )?"
    rf"(?P<form>{'|'.join(get_args(Form))})(?=$|[.,;:]| (?:who|that|which|with) )",
    re.IGNORECASE,
)


def with_forms(world: World, keys: list[str]) -> World:
    for key in keys:
        resident = world.residents[key]
        if form := _form_in(resident.about) or _form_in(resident.job):
            world = updated(world, key, form=form)
    return world


def _form_in(line: str) -> str:
    if not (found := _OPENING.match(line)):
        return ""
    form, described = found["form"].lower(), found["described"]
    is_a_saying = form in _ALSO_SAID_OF_PEOPLE and described and not described.endswith(("'s ", "’s "))
    return "" if is_a_saying else form
