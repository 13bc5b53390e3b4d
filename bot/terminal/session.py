"""One visit to the town: each typed line, and what is shown for it."""

import logging
from dataclasses import dataclass
from typing import cast

from rich.console import Console

from bot.terminal.commands import COMMANDS, QUIT
from bot.terminal.feed import Feed
from bot.terminal.grammar import find_command, read_options
from bot.terminal.loading import ModelLoading
from bot.terminal.rendering import aside, command_line, one_line, render_page, show
from bot.terminal.visitor import Visitor
from town.commands.registry import Question
from town.core.posts import Offer, Page
from town.errors import TownError

log = logging.getLogger(__name__)

Outcome = Page | Question | str

_YES, _NO = ("yes", "y"), ("no", "n")


@dataclass(slots=True)
class Session:
    visitor: Visitor
    console: Console
    feed: Feed
    loading: ModelLoading
    question: Question | None = None  # The next line answers it.
    offers: tuple[Offer, ...] = ()  # The last page's. A line that is one's number takes it up.

    async def welcome(self) -> None:
        visitor, rules = self.visitor, self.visitor.town.rules
        await self.feed.show_due()
        name = rules.short[next(iter([*visitor.company, *visitor.coming, *rules.short]))]
        place = rules.world.places[visitor.place].name
        self.console.print(
            aside(
                f"\nHello, {visitor.member.name}. {visitor.look()}\n"
                "Type to speak, or try:\n"
                f"  {name}, what's the news?\n"
                f"  /whisper {name} I should throw a party at {place} tonight\n"
                "  /town errands\n"
                "/help lists the commands, and /quit leaves.\n",
                "cyan",
            )
        )
        if (health := visitor.town.health).state == "no model":
            self.console.print(aside(health.advice, "yellow"))

    @staticmethod
    def quits(line: str) -> bool:
        return line.strip().lower() in (QUIT, "/exit")

    async def handle(self, line: str) -> None:
        try:
            self.show(await self._outcome(one_line(line)))
        except TownError as error:
            self.console.print(aside(str(error), "red"))
        except Exception:
            log.exception("A typed line could not be handled")
            self.console.print(aside("That went wrong. The log line above says where.", "red"))

    def drop_question(self) -> None:
        if self.question:
            self.console.print(aside(f"Cancelled: {self.question.label}. Nothing has changed.", "yellow"))
        self.question = None

    async def _outcome(self, line: str) -> Outcome:
        if question := self.question:
            answer = line.lower().rstrip(".!")
            if answer in _YES:
                self.question = None
                return await question.proceed()
            self.drop_question()
            if answer in _NO:
                return ""
        if not line or line.startswith("//"):
            return ""
        offers, self.offers = {str(number): each for number, each in enumerate(self.offers, 1)}, ()
        line = command_line(offers[line]) if line in offers else line
        if not line.startswith("/"):
            return await self.visitor.say(line)
        command, rest = find_command(COMMANDS, line)
        visitor, town = self.visitor, self.visitor.town
        # `self` is for the commands that are the visitor's own methods.
        context = {"self": visitor, "town": town, "caller": visitor.member, "channel": visitor.channel}
        return cast(Outcome, await command.run(context, read_options(command, rest, town)))

    def show(self, outcome: Outcome) -> None:
        if isinstance(outcome, Question):
            self.drop_question()
            self.show(outcome.page)
            self.console.print(aside(f"{outcome.label}? Type yes or no.", "bold yellow"))
            self.question = outcome
            return
        if isinstance(outcome, str):
            if outcome:
                self.console.print(aside(outcome))
            return
        show(self.console, render_page(outcome))
        self.feed.show_picture(outcome)
        self.offers = outcome.offers
