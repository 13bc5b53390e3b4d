"""`/town errands`, `vote`, `me` and `letters`."""

from enum import StrEnum

from town.commands.members.overview import group
from town.commands.members.visits import ERRANDS, attempt, look_in, result_of, standing_line, welcoming
from town.commands.pages import bullets, fit_to_show, joined, page, some_of, when
from town.commands.registry import Option
from town.core.messages import Member, Message
from town.core.posts import Offer, Page
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.mind import letters as post_office
from town.society.citizens import errands as running
from town.society.citizens import regard, sway
from town.society.citizens.deeds import gift_offers
from town.society.citizens.outcome import Outcome, refusal
from town.society.citizens.pocket import noun, things
from town.society.citizens.record import Standing, citizen_of
from town.society.stories import OPEN, Run
from town.text.names import Directory, fold
from town.text.words import capital, counted, listed
from town.world.channels import TALK

# What fits on a phone's screen.
MAX_BARS, MAX_MARKS, MAX_SECRETS, MAX_QUESTIONS = 6, 6, 3, 4


@group.command(errand=Option("The number of one to do now"))
async def errands(town: Town, caller: Member, errand: str = "") -> Page:
    """What residents could use your help with."""
    title, text = "Errands", "Each takes a minute or two, and none has to be done."
    if handle := errand.strip():
        outcome, welcome = await attempt(town, caller, "", lambda turn, said: running.run(turn, said, handle))
        title, text = title if outcome.refused else "Errand done", result_of(town, caller.id, outcome)
    else:
        welcome = await look_in(town, caller)
    offered = running.on_offer(town.rules, town.state, caller.id)
    sections = [(each.title or f"For {town.rules.short[each.resident]}", each.text) for each in offered]
    offers = [offer for each in offered for offer in each.offers]
    return page(town, title, joined(welcome[0] if welcome else "", text), sections, offers=offers)


def _questions(town: Town) -> list[Run]:
    return sorted((run for run in town.state[OPEN] if sway.sides(town.rules, run)), key=lambda run: run.due)


def _titles(town: Town) -> list[str]:
    return [fit_to_show(town, run.story.title) for run in _questions(town)]


def _labels(town: Town) -> list[str]:
    return [
        fit_to_show(town, each) for run in _questions(town) for each in sway.sides(town.rules, run).values()
    ]


def _pick(typed: str, labels: dict[str, str]) -> str:
    """The key whose label is what was typed, or is the only one that holds it."""
    holding = [key for key, label in labels.items() if fold(typed.strip()) in fold(label)]
    found = Directory({key: (label,) for key, label in labels.items()}).resolve(typed)
    return holding[0] if len(holding) == 1 else found or ""


@group.command(story=Option("Which story", _titles), choice=Option("Your vote, or your advice", _labels))
async def vote(town: Town, caller: Member, story: str = "", choice: str = "") -> Page:
    """Vote on an open question, or advise a resident."""
    runs = _questions(town)
    if story.strip():
        titles = {run.id: fit_to_show(town, run.story.title) for run in runs}
        key = story.strip() if story.strip() in titles else _pick(story, titles)
        if not (runs := [run for run in runs if run.id == key]):
            still = (
                f"You can still weigh in on {some_of(_titles(town))}." if titles else "Nothing else is open."
            )
            raise TownError(f"That question is settled, or there is no such story. {still}")
    if choice.strip():
        return await _weigh_in(town, caller, runs, choice.strip())
    welcome, citizen = await look_in(town, caller), citizen_of(town.state, caller.id)
    sections = []
    for run in (runs := [run for run in runs if run in _questions(town)][:MAX_QUESTIONS]):
        stake, labels = citizen.stakes.get(run.id), sway.sides(town.rules, run)
        said = f"You said: “{labels[stake.side]}”." if stake and stake.side in labels else ""
        sections.append((run.story.title, joined(sway.question(town.rules, town.state, run, citizen), said)))
    text = (
        "You have one say in each, and can change it until an hour before."
        if runs
        else "No question is open."
    )
    offers = [offer for run in runs for offer in sway.offers(town.rules, run)]
    return welcoming(town, welcome, "Have your say", text, sections, offers)


async def _weigh_in(town: Town, caller: Member, runs: list[Run], choice: str) -> Page:
    labels = {f"{run.id} {key}": each for run in runs for key, each in sway.sides(town.rules, run).items()}
    if len(runs) == 1 and choice.isdecimal():
        story, side = runs[0].id, sway.side_at(runs[0], int(choice[:3]))
    else:
        story, _, side = _pick(choice, labels).partition(" ")
    if not side:
        choices = some_of([f"“{fit_to_show(town, each)}”" for each in labels.values()])
        raise TownError(f"That is not one of the choices: {choices}." if labels else "No question is open.")

    def weigh_in(turn: Turn, message: Message) -> Outcome:
        run = next((run for run in turn.state[OPEN] if run.id == story), None)
        return sway.weigh_in(turn, message, run, side) if run else refusal("It is too late to sway that.")

    outcome, welcome = await attempt(town, caller, "", weigh_in)
    title = next(run.story.title for run in runs if run.id == story)
    return welcoming(town, welcome, title, result_of(town, caller.id, outcome), (), [ERRANDS])


@group.command()
async def me(town: Town, caller: Member) -> Page:
    """Your pocket, your standing with each resident, and what you have changed."""
    welcome = await look_in(town, caller)
    rules, state, citizen = town.rules, town.state, citizen_of(town.state, caller.id)
    known = [key for key, bond in citizen.bonds.items() if bond.regard and key in state.residents]
    known.sort(key=lambda key: -abs(citizen.bond(key).regard))
    lines = [standing_line(town, caller.id, key) for key in known[:MAX_BARS]]
    for level in reversed(Standing):
        if names := [
            rules.short[key] for key in known[MAX_BARS:] if regard.standing(state, caller.id, key) == level
        ]:
            lines.append(f"{level.name.title()} to {some_of(names)}")
    if strangers := len(state.residents) - len(known):
        lines.append(f"You are a stranger to {counted(strangers, 'other') if known else 'everyone, so far'}.")
    if promised := [rules.short[key] for key in known if citizen.bond(key).awaits(state.now)]:
        lines.append(f"You have given your word to {some_of(promised)}. A gift or an errand keeps it.")
    secrets = [each for key in known if (each := regard.confided(rules, state, caller.id, key))]
    marks = sorted((m for m in citizen.marks if not m.in_vain), key=lambda m: (not m.story, -m.time))[
        :MAX_MARKS
    ]
    held = [thing for thing in things(rules) if thing in citizen.facts]
    others = [fact.removeprefix("has ") for fact in citizen.facts if fact not in held]
    sections = [
        (
            "Pocket",
            joined(
                f"{listed(list(map(noun, held))).capitalize() or 'Empty'}.",
                f"Besides that, you have: {listed(others)}." * bool(others),
            ),
        ),
        ("Standing", "\n".join(lines)),
        ("Told to you in confidence", bullets(secrets[:MAX_SECRETS])),
        (
            "What you have changed",
            bullets(f"{capital(when(each.time, state.now))}: {each.text}" for each in marks),
        ),
    ]
    count = sum(bond.errands for bond in citizen.bonds.values())
    text = f"You have run {counted(count, 'errand')}." if count else ""
    gifts = [offer for thing in held[:1] for offer in gift_offers(rules, state, citizen, thing)]
    return welcoming(town, welcome, f"{caller.name} in {rules.world.name}", text, sections, [*gifts, ERRANDS])


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


@group.command(switch=Option("Whether you want them. Left out: on"))
async def letters(town: Town, caller: Member, switch: Switch = Switch.ON) -> Page:
    """Get a letter now and then from a resident who likes you."""
    if switch == Switch.OFF:
        await town.step(lambda turn: post_office.unsubscribe(turn, caller.id))
        return page(town, "Letters are off", "Nobody will write to you. /town letters starts them again.")
    # As a private talk is, it is nothing that an export should tell of.
    await town.act(caller, TALK, post_office.subscribe)
    fond = post_office.writers(town.state.residents, citizen_of(town.state, caller.id))
    text = joined(
        f"{town.rules.short[fond[0]]} is the likeliest to write."
        if fond
        else "Nobody knows you well enough to write yet. One errand is enough.",
        f"They come{' as direct messages' * (not town.attended)} at most twice a week, when there is news.",
        "After two with no visit from you, they stop until you are back.",
    )
    return page(
        town, "Letters are on", text, offers=[Offer("Stop letters", "town letters", (Switch.OFF.value,))]
    )
