"""`/do`."""

from uuid import uuid4

from town.commands.members.residents import ungrouped
from town.commands.members.visits import ERRANDS, attempt, result_of, welcoming
from town.commands.pages import page, some_of
from town.commands.registry import Option, resident_names
from town.core.messages import Member, Message
from town.core.posts import Page
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.society.citizens import deeds
from town.society.citizens.outcome import Outcome, refusal
from town.society.citizens.reading import ALONG, named
from town.society.citizens.record import citizen_of
from town.world.channels import PLACE
from town.world.fields import MAX_NAME


def _names(town: Town) -> list[str]:
    rules = town.rules
    open_to_all = [
        d for d in deeds.all_deeds(rules) if d.kind != "action" or deeds.is_for_members(rules, d.what)
    ]
    return [*(deed.name for deed in open_to_all), ALONG]


@ungrouped.command(
    action=Option("What you do, such as buy, give or bring", _names, limit=MAX_NAME),
    resident=Option("Whom you give it to, or bring along", resident_names),
)
async def do(town: Town, caller: Member, action: str, resident: str = "", channel: str = "") -> Page:
    """Do something, as a resident would: buy a thing, give it away, bring someone along."""
    # A name that is typed in any case, or with a slip, is still a name.
    who = town.rules.people.resolve(resident)
    words, here = (
        f"{action} {town.rules.world.residents[who].name if who else resident}",
        channel.removeprefix(PLACE),
    )

    def act(turn: Turn, message: Message) -> Outcome:
        spelled = f"{turn.rules.actions.resolve(action) or ''} {words}"
        deed = named(turn.rules, spelled, deeds.place_of(message), exactly=False)
        return deeds.do(turn, message, deed) if deed else refusal("")

    outcome, welcome = await attempt(town, caller, channel, act)
    if not outcome.text:
        return await _try_anyway(town, caller, words.strip(), channel, here)
    title = "Not now" if outcome.refused else "Errand done" if outcome.is_errand else "Done"
    offers = outcome.offers or (ERRANDS,) * outcome.is_errand
    return welcoming(town, welcome, title, result_of(town, caller.id, outcome), (), offers)


async def _try_anyway(town: Town, caller: Member, words: str, channel: str, here: str) -> Page:
    """What the world has no action for is an attempt, as an emote is. The resident says what comes of it."""
    rules, state = town.rules, town.state
    if (target := next(iter(rules.people.mentioned(words)), None)) and town.health.state == "ready":
        where = channel or rules.channel(state.residents[target].place)
        if await town.hear(
            Message(f"c{uuid4().hex}", caller, where, f"*tries to {words.replace('*', '')}*", target)
        ):
            return page(town, "You try", f"What comes of that is up to {rules.short[target]}.")
    citizen = citizen_of(state, caller.id)
    possible = sorted(
        (
            d
            for d in deeds.all_deeds(rules)
            if d.kind == "action" and not deeds.obstacle(rules, state, citizen, d, here)
        ),
        key=lambda deed: here not in deeds.sites(rules, deed.what),
    )
    why = f"{rules.short[target]} will have none of that" if target else "That can't be done here"
    names = [*(deed.name for deed in possible), "give a thing away", "bring someone to a place"]
    raise TownError(f"{why}. Just now you can: {some_of(names)}.")
