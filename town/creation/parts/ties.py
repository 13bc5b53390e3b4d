"""What residents are to each other."""

from pydantic import BaseModel, Field

from town.creation.lore import Facts
from town.creation.order import TIES_AT_ONCE
from town.creation.writer import Writer
from town.text.tokens import within
from town.world.changes.limits import ADULT, COUPLE, bar_to_courting
from town.world.changes.placement import own_house, updated
from town.world.defaults.neighbours import with_acquaintances
from town.world.defaults.outline import Outline
from town.world.rules import Rules
from town.world.schema import Tie
from town.world.section import MAX_FEELING, TieKind

FACT_TOKENS, CAST_TOKENS, EARLIER_TOKENS = 600, 400, 200
FEW_TIES = 5


class Bond(BaseModel):
    one: str = Field(max_length=40)
    other: str = Field(max_length=40)
    kind: TieKind
    other_is_their: str = Field(max_length=50)
    one_is_their: str = Field(max_length=50)
    one_feels: int = Field(json_schema_extra={"minimum": -MAX_FEELING, "maximum": MAX_FEELING})
    other_feels: int = Field(json_schema_extra={"minimum": -MAX_FEELING, "maximum": MAX_FEELING})
    live_together: bool


class Bonds(BaseModel):
    ties: tuple[Bond, ...] = Field(max_length=12)


class ShortBonds(Bonds):
    ties: tuple[Bond, ...] = Field(max_length=FEW_TIES)


async def write_ties(writer: Writer, facts: Facts, outline: Outline) -> Outline:
    cast = list(outline.residents)
    for start in range(0, len(cast), TIES_AT_ONCE):
        outline = await _write_some(writer, facts, outline, cast[start : start + TIES_AT_ONCE])
    return with_acquaintances(outline, cast)


async def _write_some(writer: Writer, facts: Facts, outline: Outline, group: list[str]) -> Outline:
    rules, residents = Rules(outline), outline.residents
    told = [text for key in group for text in (*facts.residents[key], *residents[key].biography)]
    # What the owner wrote of two residents comes first.
    told.sort(key=lambda text: (len(rules.people.mentioned(text)) < 2, not _is_owners(text, facts, group)))
    earlier = (
        f"{rules.short[key]} and {rules.short[other]} ({tie.kind})"
        for key, each in residents.items()
        for other, tie in each.ties.items()
        if key < other
    )
    others = (
        f"{each.name} ({each.age or '?'}, {each.job})" for key, each in residents.items() if key not in group
    )

    def fault(bonds: Bonds) -> str:
        tied, refusals = _with_bonds(writer, outline, bonds)
        return " ".join(refusals[:3]) or "Give some ties." if tied == outline or refusals[1:] else ""

    bonds = await writer.ask(
        "creation/ties",
        ShortBonds if writer.lean else Bonds,
        950,
        fault,
        world=outline,
        group=[residents[key] for key in group],
        others=within(CAST_TOKENS, others),
        facts=within(
            FACT_TOKENS,
            [
                text
                for text in dict.fromkeys(told)
                if rules.people.mentioned(text)[1:] or _is_owners(text, facts, group)
            ],
        ),
        pairs=_pairs(rules, facts, group) if writer.profile.orders else (),
        earlier=within(EARLIER_TOKENS, earlier),
        count=min(3 * len(group) // 2, len(residents) * (len(residents) - 1) // 2),
    )
    tied = _with_bonds(writer, outline, bonds or Bonds(ties=()))[0]
    writer.note(
        f"the ties of {residents[group[0]].name} and others",
        ties=any(tied.residents[key].ties for key in group),
    )
    return tied


def _pairs(rules: Rules, facts: Facts, group: list[str]) -> list[str]:
    """A small model would tie the same two over and over. Those whom the owner names together come first."""
    cast = list(rules.world.residents)
    together = (rules.people.mentioned(text) for key in group for text in facts.residents[key])
    neighbours = ([key, cast[(cast.index(key) + 1) % len(cast)]] for key in group[::2] + group[1::2])
    pairs = dict.fromkeys(tuple(sorted(pair)) for pair in (*together, *neighbours) if len(pair) == 2)
    return [" and ".join(rules.short[key] for key in pair) for pair in pairs][: min(len(group), FEW_TIES)]


def _is_owners(text: str, facts: Facts, group: list[str]) -> bool:
    return any(text in facts.residents[key] for key in group)


def _with_bonds(writer: Writer, outline: Outline, bonds: Bonds) -> tuple[Outline, list[str]]:
    """With those that are allowed, and why the others are not."""
    people, refusals = Rules(outline).people, []
    for bond in bonds.ties:
        one, other = people.find(bond.one), people.find(bond.other)
        if one is None or other is None or one == other:
            refusals.append(f"“{bond.one}” and “{bond.other}” are not two of the residents.")
        elif other not in outline.residents[one].ties:
            tied = _tied(outline, one, other, bond.kind, bond.other_is_their, bond.one_feels)
            tied = _tied(tied, other, one, bond.kind, bond.one_is_their, bond.other_feels)
            if bar := _bar(tied, one, other, bond.kind):
                refusals.append(bar)
            else:
                # A small model has everyone living together.
                likely = not writer.lean or bond.kind in (*COUPLE, "kin")
                outline = _housed_together(tied, one, other) if bond.live_together and likely else tied
    return outline, refusals


def _tied(outline: Outline, who: str, other: str, kind: TieKind, about: str, feeling: int) -> Outline:
    tie = Tie(about=about.rstrip(".。"), feeling=max(-MAX_FEELING, min(MAX_FEELING, feeling)), kind=kind)
    return updated(outline, who, ties={**outline.residents[who].ties, other: tie})


def _bar(tied: Outline, one: str, other: str, kind: TieKind) -> str:
    """The limits on lovers hold for a new world as they do for a story."""
    if kind == "former" and any((tied.residents[key].age or 0) < ADULT for key in (one, other)):
        return "Former lovers must both be adults."
    return bar_to_courting(tied, one, other) if kind in COUPLE else ""


def _housed_together(outline: Outline, one: str, other: str) -> Outline:
    """Whoever has no home yet moves in with the other."""
    hosts = {resident.home for resident in outline.residents.values()}
    for host, guest in ((one, other), (other, one)):
        if not outline.residents[guest].home and own_house(guest) not in hosts:
            return updated(outline, guest, home=outline.residents[host].home or own_house(host))
    return outline
