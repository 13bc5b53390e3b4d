"""The one door to the model: every thought queues, is paid for and is checked here."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from town.errors import TownError
from town.llm.answers import read_answer
from town.llm.asking import Account, NoAnswer, Priority
from town.llm.budget import Budget
from town.llm.model import Completion, Model, ModelError, Progress, Request, T, Usage
from town.llm.outage import Outage
from town.llm.turns import Turns

__all__ = ["Account", "Attention", "Health", "NoAnswer", "Priority"]

log = logging.getLogger(__name__)

# A second try mends most bad answers and blips; a third mostly costs money.
TRIES = 2
# Seconds before trying a failed call again: enough for a burst limit, not long for a waiting member.
RETRY_PAUSE = 1.0
# A colder model would only give the same answer again.
RETRY_TEMPERATURE = 0.5

State = Literal["ready", "no model", "loading", "down", "budget"]

ADVICE: dict[State, str] = {
    "ready": "",
    "no model": "Residents follow their routines but can't talk. Set TOWN_MODEL to give them a model.",
    "loading": "The model is on its way. Members will be answered once it is here.",
    "budget": "Today's budget is spent. It starts again at midnight UTC; raise TOWN_DAILY_BUDGET for more.",
}


@dataclass(frozen=True)
class Health:
    model: str
    state: State
    advice: str
    waiting: int
    running: int


class Attention:
    """One for the process, shared by its towns."""

    def __init__(self, model: Model | None, budget: Budget) -> None:
        self._model = model
        self._budget = budget
        self._turns = Turns(model.slots if model else 1)
        self._outage = Outage()
        self._waiting = 0
        self._loaded = asyncio.Event()
        """Set once the first attempt to prepare has ended, however it went."""
        self._prepared = False
        self._preparing_again: asyncio.Task[None] | None = None

    @property
    def health(self) -> Health:
        state: State = "budget" if self._budget.exhausted else "ready"
        if self._model is None:
            state = "no model"
        elif not self._loaded.is_set():
            state = "loading"
        elif self._outage.down or not self._prepared:
            state = "down"
        name = self._model.name if self._model else "none"
        return Health(name, state, ADVICE.get(state, self._outage.advice), self._waiting, self._turns.running)

    async def prepare(self, progress: Progress) -> None:
        """Raises TownError for what the operator must mend. A model out of reach is tried again and again."""
        try:
            if self._model is not None and not await self._try_to_prepare(self._model, progress):
                self._preparing_again = asyncio.create_task(self._keep_preparing(self._model, progress))
        finally:
            self._loaded.set()

    async def ask(
        self,
        request: Request[T],
        priority: Priority,
        account: Account,
        *,
        patience: float | None = None,
        member: str = "",
        accept: Callable[[T], bool] | None = None,
    ) -> T:
        """A valid, accepted answer, or NoAnswer. `patience` is the real seconds to wait for a turn.

        Keep asking while the model is down: it costs nothing, and now and then an ask is the probe.
        """
        if self._model is None:
            raise NoAnswer("no model")
        await self._wait_for_turn(priority, account, member, patience)
        try:
            request = replace(request, urgent=priority.urgent)
            for tries_left in reversed(range(TRIES)):
                try:
                    completion = await self._call(self._model, request, priority, account, member)
                except ModelError as error:
                    if not (tries_left and error.passing) or self._outage.down:
                        raise NoAnswer("down") from None
                    await asyncio.sleep(RETRY_PAUSE)
                    continue
                answer = read_answer(completion.text, request.answer) if completion.finished else None
                if answer is not None and (accept is None or accept(answer)):
                    return answer
                warmer = max(request.temperature, RETRY_TEMPERATURE)
                request = replace(request, attempt=request.attempt + 1, temperature=warmer)
            raise NoAnswer("unusable")
        finally:
            self._turns.give_back(priority)

    async def aclose(self) -> None:
        """Closes the model. The budget is closed by whoever opened it."""
        self._prepared = False
        self._loaded.set()
        if self._preparing_again is not None:
            self._preparing_again.cancel()
            await asyncio.wait([self._preparing_again])
        if self._model is not None:
            await self._model.aclose()

    async def _wait_for_turn(
        self, priority: Priority, account: Account, member: str, patience: float | None
    ) -> None:
        if not (priority.urgent or self._loaded.is_set()):
            raise NoAnswer("loading")
        self._waiting += 1
        try:
            async with asyncio.timeout(patience):
                await self._loaded.wait()
                self._refuse_if_down()
                await self._turns.take(priority, account.name, member)
        except TimeoutError:
            raise NoAnswer("busy" if self._loaded.is_set() else "loading") from None
        finally:
            self._waiting -= 1

    def _refuse_if_down(self) -> None:
        if self._outage.shut or not self._prepared:
            raise NoAnswer("down")

    async def _call(
        self, model: Model, request: Request[T], priority: Priority, account: Account, member: str
    ) -> Completion:
        self._refuse_if_down()
        reservation = await self._budget.reserve(model.most_dollars(request), priority, account, member)
        if reservation is None:
            raise NoAnswer("budget")
        usage = Usage()
        try:
            # Asked again, since another ask may have become the probe while the reservation was stored.
            self._refuse_if_down()
            self._outage.begin_call()
            # Stands if the call is cancelled: the provider may finish and bill it all the same.
            usage = Usage(calls=1, dollars=reservation.dollars)
            completion = await model.complete(request)
        except ModelError as error:
            usage = usage if error.billed else Usage(calls=1)
            self._failed(error.advice)
            raise
        else:
            usage = completion.usage
            self._outage.succeeded()
            return completion
        finally:
            account.used += usage
            await self._budget.settle(reservation, usage.dollars)

    def _failed(self, advice: str) -> None:
        if advice != self._outage.advice:
            log.warning("The model failed. %s", advice)
        self._outage.failed(advice)

    async def _try_to_prepare(self, model: Model, progress: Progress) -> bool:
        try:
            await model.prepare(progress)
        except ModelError as error:
            self._failed(error.advice)
        except TownError as error:
            self._outage.failed(str(error))
            raise
        else:
            self._prepared = True
            self._outage.succeeded()
        return self._prepared

    async def _keep_preparing(self, model: Model, progress: Progress) -> None:
        while not self._prepared:
            await asyncio.sleep(self._outage.back_off())
            try:
                await self._try_to_prepare(model, progress)
            except TownError as error:
                log.error("%s", error)
                return
