"""`/do`."""

from dataclasses import replace
from uuid import uuid4

from town.commands.members.residents import ungrouped
from town.commands.members.visits import ERRANDS, attempt, result_of, welcoming
from town.commands.pages import fit_to_show, page, some_of
from town.commands.registry import Option, resident_names
from town.core.messages import Member, Message
from town.core.posts import Page
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.society.citizens import deeds
from town.society.citizens.outcome import Outcome, refusal
from town.society.citizens.pocket import things
from town.society.citizens.possible import all_deeds, gift, is_for_members, obstacle, sites
from town.society.citizens.reading import ALONG, named
from town.society.citizens.record import citizen_of
from town.world.channels import PLACE, TALK, THREAD
from town.world.fields import MAX_NAME


def _names(town: Town) -> list[str]:
    rules = town.rules
    open_to_all = [d for d in all_deeds(rules) if d.kind != "action" or is_for_members(rules, d.what)]
    return [*(deed.name for deed in open_to_all), ALONG]


@ungrouped.command(
    action=Option("What you do, such as buy, give or bring", _names, limit=MAX_NAME),
    resident=Option("Whom you give it to, or bring along", resident_names),
)
async def do(town: Town, caller: Member, action: str, resident: str = "", channel: str = "") -> Page:
    """Do something, as a resident would: buy a thing, give it away, bring someone along."""
    rules, who = town.rules, town.rules.people.resolve(resident)
    words = f"{action} {rules.world.residents[who].name if who else resident}".strip()
    here = channel.partition(THREAD)[0].removeprefix(PLACE)
    deed = named(rules, words, here, exactly=False)
    if deed is None:
        return await _try_anyway(town, caller, words, channel, here)
    deed = replace(deed, resident=who or deed.resident)

    def act(turn: Turn, message: Message) -> Outcome:
        outcome = deeds.do(turn, message, deed) if turn.rules is rules else None
        return outcome or refusal("Things have just changed here. Try that again.")

    # From a private talk, only a gift goes unseen.
    unseen = channel.startswith(TALK) and deed.kind == "give"
    outcome, welcome = await attempt(
        town, caller, channel if unseen or here in rules.world.places else "", act
    )
    title = "Not now" if outcome.refused else "Errand done" if outcome.is_errand else "Done"
    offers = outcome.offers or (ERRANDS,) * outcome.is_errand
    return welcoming(town, welcome, title, result_of(town, caller.id, outcome), (), offers)


async def _try_anyway(town: Town, caller: Member, words: str, channel: str, here: str) -> Page:
    """What the world has no action for is an attempt, as an emote is. The resident says what comes of it."""
    rules, state = town.rules, town.state
    if fit_to_show(town, words) != words:
        raise TownError("That has a word in it which is blocked here.")
    target = next(iter(rules.people.mentioned(words)), None)
    if target and town.health.state == "ready":
        where = channel if here in rules.world.places else rules.channel(state.residents[target].place)
        tried = f"*tries to {words.replace('*', '').replace('_', ' ')}*"
        if await town.hear(Message(f"c{uuid4().hex}", caller, where, tried, target, unseen=True)):
            return page(town, "You try", f"What comes of that is up to {rules.short[target]}.")
    citizen = citizen_of(state, caller.id)
    actions = [deed for deed in all_deeds(rules) if deed.kind == "action"]
    possible = [deed for deed in actions if not obstacle(rules, state, citizen, deed, here)]
    possible.sort(key=lambda deed: here not in sites(rules, deed.what))
    gifts = [gift(thing).name for thing in things(rules) if thing in citizen.facts]
    names = some_of([*gifts, "bring someone to a place", *(deed.name for deed in possible)])
    raise TownError(fit_to_show(town, f"That is nothing that can be done here. Just now you can: {names}."))
