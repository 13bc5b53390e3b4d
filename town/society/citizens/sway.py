"""Members' votes, advice and help in stories. Each has one say, and however many agree, luck keeps a part."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from town.core.messages import Message
from town.core.origins import merge
from town.core.posts import Offer
from town.core.state import State
from town.core.turn import Turn
from town.society.citizens import regard
from town.society.citizens.outcome import Outcome, refusal, show
from town.society.citizens.record import CITIZENS, Citizen, Stake, Standing, called, mark, update
from town.society.stories import OPEN, Run
from town.text.words import capital, counted, listed
from town.world.channels import FEED
from town.world.moments import HOUR, describe_time
from town.world.rules import Rules

HELP, HINDER = "help", "hinder"
# Each member by whom one side leads adds this to the chance that it is heeded, up to so many members.
PULL, MAX_LEAD = 0.17, 5
# The room is asked once the opening has had time to be read.
ASKED_AFTER = HOUR
MAX_CREDITED = 4


def lead_of(run: Run) -> str:
    """The resident whom members advise or help."""
    return run.story.plan.who if run.story.plan else run.story.climax.who


def sides(rules: Rules, run: Run) -> dict[str, str]:
    """What members can back, with its label. Nothing, once it is too late."""
    story, name = run.story, rules.short[lead_of(run)]
    if run.ending:
        return {}
    if story.plan:
        at_risk = any(move.fails and move.name in run.progress.steps for move in story.plan.moves)
        return {HELP: f"Help {name}", HINDER: f"Get in {name}'s way"} if at_risk else {}
    labelled = any(ending.choice for ending in story.endings.values())
    labels = {
        key: capital(label)
        for key, ending in story.endings.items()
        if (label := ending.choice if labelled else key) and not (run.vetoed and ending.life_changing)
    }
    return labels if len(labels) > 1 else {}


def offers(rules: Rules, run: Run) -> tuple[Offer, ...]:
    """Each names its side by its place among the endings, which a veto does not change."""
    order = _order(run)
    return tuple(
        Offer(label, "town vote", (run.id, str(order.index(key) + 1)))
        for key, label in sides(rules, run).items()
    )


def side_at(run: Run, number: int) -> str:
    return dict(enumerate(_order(run), 1)).get(number, "")


def _order(run: Run) -> list[str]:
    return [HELP, HINDER] if run.story.plan else list(run.story.endings)


def question(rules: Rules, state: State, run: Run, citizen: Citizen | None = None) -> str:
    story, lead = run.story, lead_of(run)
    name, when = rules.short[lead], describe_time(run.due, state.now)
    if story.vote:
        return f"{story.question} The vote is {when}, and you have one."
    if story.plan:
        return f"{story.question} {name} has to {story.plan.aim}, and could do with help."
    trusted = citizen and citizen.standing(lead) == Standing.CONFIDANT
    whom = "you, as a confidant," if trusted else "the room"
    return f"{story.question} {name} decides {when}, and asks {whom} for advice."


def support(state: State, run: Run) -> Counter[str]:
    """Nobody takes advice from someone who is unwelcome, but a vote is a vote."""
    lead = lead_of(run)
    return Counter(
        stake.side
        for citizen in state[CITIZENS].values()
        if (stake := citizen.stakes.get(run.id))
        and (run.story.vote or citizen.standing(lead) != Standing.UNWELCOME)
    )


def pull(state: State, run: Run, among: Collection[str]) -> tuple[str, float]:
    """The side that most members back, and the chance that they are heeded."""
    backing = support(state, run)
    first, *others = sorted(among, key=lambda side: -backing[side])
    return first, PULL * min(MAX_LEAD, backing[first] - max((backing[side] for side in others), default=0))


def heeded(turn: Turn, run: Run, among: Collection[str]) -> str:
    """The side that members win, if they win one. With no members, no dice are thrown."""
    side, chance = pull(turn.state, run, among)
    return side if chance and turn.random.random() < chance else ""


def take_side(turn: Turn, message: Message, run: Run, side: str) -> None:
    stakes = turn.state[CITIZENS][message.member.id].stakes
    update(turn, message.member.id, stakes=stakes | {run.id: Stake(side, (message.origin,))})


def weigh_in(turn: Turn, message: Message, run: Run, side: str) -> Outcome:
    """A member can change their mind, which replaces their say and is not announced again."""
    rules, member, lead = turn.rules, message.member.id, lead_of(run)
    labels, name = sides(rules, run), rules.short[lead]
    if side not in labels:
        return refusal(
            "That is not one of the choices any more." if labels else "It is too late to sway that."
        )
    if not run.story.vote and regard.standing(turn.state, member, lead) == Standing.UNWELCOME:
        return refusal(f"{name} will have nothing to do with you. A gift or an errand might mend that.")
    is_first, label = run.id not in turn.state[CITIZENS][member].stakes, labels[side]
    take_side(turn, message, run, side)
    backing = support(turn.state, run)
    tally = ", ".join(f"{backing[key]} for “{each}”" for key, each in labels.items() if backing[key])
    when = f"It is settled {describe_time(run.due, turn.now)}, and /town catch-up will tell you how."
    if run.story.vote:
        voters = counted(backing.total(), "visitor has", "visitors have")
        return Outcome(
            f"You vote for {label}. Nothing is posted of how you voted.", aside=f"{voters} voted. {when}"
        )
    who, place = called(rules, message.member.name), turn.state.residents[lead].place
    text = f"{who} has some advice for {name}: “{label}”."
    if run.story.plan:
        doing = "helping" if side == HELP else "hindering"
        text = f"{who} sets about {doing} {name}, who has to {run.story.plan.aim}."
    earned = 0.0
    if is_first:
        show(turn, message, text, place, "🗳️", [lead], importance=5, origins=run.origins)
        by = regard.HINDRANCE if side == HINDER else regard.ADVICE
        earned = regard.move(turn, member, lead, by, (message.origin,))
    return Outcome(text, resident=lead, earned=earned, aside=f"Visitors so far: {tally}. {when}")


def ask_the_room(turn: Turn) -> None:
    for run in turn.state[OPEN]:
        if run.asked or turn.unseen or turn.now < run.opened + ASKED_AFTER:
            continue
        if choices := offers(turn.rules, run):
            run.asked = True
            turn.post(
                FEED, "notice", question(turn.rules, turn.state, run),
                emoji="🗳️", title=run.story.title, offers=choices, origins=run.origins,
            )  # fmt: skip


def give_credit(turn: Turn, run: Run) -> None:
    """When a story has ended, its lead says whose advice they took, and each who had a say is left a note."""
    rules, lead, story = turn.rules, lead_of(run), run.story
    labels, name = sides(rules, replace(run, ending="", vetoed=False)), rules.short[lead]
    winner = (HELP if story.endings[run.ending].success else HINDER) if story.plan else run.ending
    backers = {key: each for key, each in turn.state[CITIZENS].items() if run.id in each.stakes}
    for member, citizen in backers.items():
        stake = citizen.stakes[run.id]
        won, label = stake.side == winner, labels.get(stake.side, stake.side)
        if story.vote:
            note = f"You voted for {label}, {'and won' if won else 'and lost'}."
        elif story.plan:
            did = f"helped {name}" if stake.side == HELP else f"got in {name}'s way"
            note = f"You {did}, {'and it worked' if won else 'but it was not enough'}."
        else:
            note = f"{name} {'took' if won else 'did not take'} your advice: “{label}”."
        origins = merge([stake.origins, run.origins])
        mark(turn, member, f"{note} ({story.title})", origins, story=run.id, in_vain=not won)
        if not (story.vote or story.plan):
            # With no name in it, a crowd's memories share one text and one vector.
            memory = (
                f"This visitor's advice to me was “{label}”, and I {'took it' if won else 'did not take it'}."
            )
            turn.remember(lead, memory, "observation", 5, member=member, origins=origins)
        if won and not story.vote and stake.side != HINDER:
            regard.move(turn, member, lead, regard.ADVICE, stake.origins)
    right = {key: each for key, each in backers.items() if each.stakes[run.id].side == winner}
    if story.vote or not backers or (story.plan and not right):
        return
    named = list((right or backers).items())[:MAX_CREDITED]
    more = len(right or backers) - len(named)
    names = listed([*(called(rules, each.name) for _, each in named), *[counted(more, "other")] * bool(more)])
    if story.plan:
        text = f"{'could not have done it without' if winner == HELP else 'puts the failure down to'} {names}"
    else:
        text = (
            f"took the advice of {names}: “{labels.get(winner, winner)}”"
            if right
            else f"weighed the advice of {names}, and went another way"
        )
    origins = merge([*(each.stakes[run.id].origins for _, each in named), run.origins])
    turn.record("credit", lead, text, place=run.place, importance=7, emoji="🗳️", origins=origins)
    for member, citizen in named if right and winner != HINDER else ():
        said = f"{name} owes a good deal to {called(rules, citizen.name)}, a visitor."
        regard.spread(turn, member, lead, said, 1, citizen.stakes[run.id].origins)
