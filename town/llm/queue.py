"""Every call to the model goes through this queue, which also pays for it and checks its answer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from town.errors import TownError
from town.llm.answers import read_answer
from town.llm.budget import Account, Budget
from town.llm.embedded.model import EmbeddedModel
from town.llm.misses import Misses
from town.llm.model import Completion, Model, ModelError, NoAnswer, Progress, Request, T, Usage
from town.llm.outage import LONGEST_WAIT, Outage
from town.llm.priority import Priority
from town.llm.slots import Slots

__all__ = ["Account", "Health", "ModelQueue", "NoAnswer", "Priority"]

log = logging.getLogger(__name__)

# A second try mends most bad answers and blips; a third mostly costs money.
TRIES = 2
# Seconds before trying a failed call again: enough for a burst limit, not long for a waiting member.
RETRY_PAUSE = 1.0
# The least temperature of a retry: any lower would repeat the same answer.
RETRY_TEMPERATURE = 0.5
# Times that one thought goes back in the queue because the provider asked for a wait.
WAITS = 5
# Extra output tokens for retrying an answer that was cut off. Later calls keep what it needed, up to this.
SPARE_TOKENS = 4096

State = Literal["ready", "no model", "loading", "down", "budget", "unusable"]

ADVICE: dict[State, str] = {
    "ready": "",
    "no model": "Residents follow their routines but can't talk. Set TOWN_MODEL to give them a model.",
    "loading": "The model is on its way. Members will be answered once it is here.",
    "budget": "Today's budget is spent. It starts again at midnight UTC; raise TOWN_DAILY_BUDGET for more.",
    "unusable": (
        "The model's answers keep coming back empty, cut off or unusable. "
        "Test it with `town doctor --call`, or try another TOWN_MODEL."
    ),
}
PARTLY_UNUSABLE = (
    "The model keeps giving no usable answer to some kinds of thought, though others work. "
    "Give it a longer context, or try a more capable TOWN_MODEL."
)


class _BackInQueue(Exception):
    """The provider asked for a wait, so the thought gives up its slot and queues again."""


@dataclass(frozen=True)
class _Asker:
    priority: Priority
    account: Account
    member: str


@dataclass(frozen=True)
class Health:
    model: str
    state: State
    advice: str
    waiting: int
    running: int
    missing: bool = False
    """Some kind of thought keeps getting no usable answer, even if the state is ready."""
    why: str = ""
    """Why this model was chosen, if the operator named none."""


class ModelQueue:
    """One for the process, shared by its towns."""

    def __init__(self, model: Model | None, budget: Budget) -> None:
        self._model = model
        self._budget = budget
        self._slots = Slots(model.slots if model else 1)
        self._outage = Outage()
        self._misses = Misses()
        self._spare_tokens = 0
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
        elif state == "ready" and self._misses.everything:
            state = "unusable"
        missing = self._misses.something
        advice = PARTLY_UNUSABLE if missing and state == "ready" else ADVICE.get(state, self._outage.advice)
        name = self._model.name if self._model else "none"
        why = self._model.why if isinstance(self._model, EmbeddedModel) else ""
        return Health(name, state, advice, self._waiting, self._slots.running, missing, why)

    @property
    def embedded(self) -> bool:
        """Whether the model runs in this process. Known before it has loaded."""
        return self._model is not None and self._model.name.startswith("local:")

    @property
    def last_fault(self) -> str:
        """Advice on the latest call if it failed, though that alone does not make the model down."""
        return self._outage.advice

    def most_dollars(self, request: Request[T]) -> float:
        """The most that one call like this can cost."""
        return self._model.most_dollars(request) if self._model else 0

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

        Keep asking while the model is down: it costs nothing, and some asks test whether it is back.
        """
        if self._model is None:
            raise NoAnswer("no model")
        asker = _Asker(priority, account, member)
        deadline = None if patience is None else asyncio.get_running_loop().time() + patience
        for waits_left in reversed(range(WAITS + 1)):
            await self._wait_for_slot(asker, deadline)
            try:
                with suppress(_BackInQueue):
                    return await self._answer(self._model, request, asker, accept, may_wait=waits_left > 0)
            finally:
                self._slots.give_back(priority)
        raise NoAnswer("busy")

    async def aclose(self) -> None:
        """Closes the model. The budget is closed by whoever opened it."""
        self._prepared = False
        self._loaded.set()
        if self._preparing_again is not None:
            self._preparing_again.cancel()
            await asyncio.wait([self._preparing_again])
        if self._model is not None:
            await self._model.aclose()

    async def _wait_for_slot(self, asker: _Asker, deadline: float | None) -> None:
        if not (asker.priority.urgent or self._loaded.is_set()):
            raise NoAnswer("loading")
        self._waiting += 1
        try:
            async with asyncio.timeout_at(deadline):
                await self._loaded.wait()
                self._refuse_if_down()
                await self._slots.take(asker.priority, asker.account.name, asker.member)
        except TimeoutError:
            raise NoAnswer("busy" if self._loaded.is_set() else "loading") from None
        finally:
            self._waiting -= 1

    async def _answer(
        self,
        model: Model,
        request: Request[T],
        asker: _Asker,
        accept: Callable[[T], bool] | None,
        *,
        may_wait: bool,
    ) -> T:
        request = replace(request, urgent=asker.priority.urgent, spare_tokens=self._spare_tokens)
        ran_out = False
        for tries_left in reversed(range(TRIES)):
            if self._slots.paused:
                raise _BackInQueue
            try:
                completion = await self._call(model, request, asker)
            except ModelError as error:
                self._handle_error(error, may_wait=may_wait)
                if not (tries_left and error.passing) or self._outage.down or self._slots.paused:
                    raise NoAnswer("down") from None
                await asyncio.sleep(RETRY_PAUSE)
                continue
            answer = read_answer(completion.text, request.answer) if completion.finished else None
            usable = answer is not None and (accept is None or accept(answer))
            self._misses.note(request.answer, usable=usable, urgent=request.urgent)
            if answer is not None and usable:
                if ran_out:  # A model that thinks at length will need the extra room next time too.
                    needed = min(completion.usage.output_tokens, SPARE_TOKENS)
                    self._spare_tokens = max(self._spare_tokens, needed)
                return answer
            ran_out = completion.out_of_room
            request = replace(
                request,
                attempt=request.attempt + 1,
                temperature=max(request.temperature, RETRY_TEMPERATURE),
                spare_tokens=request.spare_tokens + SPARE_TOKENS * ran_out,
            )
        raise NoAnswer("unusable")

    def _refuse_if_down(self) -> None:
        if self._outage.refusing or not self._prepared:
            raise NoAnswer("down")

    async def _call(self, model: Model, request: Request[T], asker: _Asker) -> Completion:
        self._refuse_if_down()
        worst = self._budget.worst_case(model.name, model.most_dollars(request))
        reservation = await self._budget.reserve(worst, asker.priority, asker.account, asker.member)
        if reservation is None:
            raise NoAnswer("budget")
        usage = Usage()
        try:
            # Checked again: another call may have begun probing while the reservation was stored.
            self._refuse_if_down()
            self._outage.begin_call()
            # Charged if the call is cancelled: the provider may finish and bill it all the same.
            usage = Usage(calls=1, dollars=reservation.dollars)
            completion = await model.complete(request)
        except ModelError as error:
            usage = usage if error.billed else Usage(calls=1)
            raise
        else:
            usage = completion.usage
            self._outage.succeeded()
            self._slots.speed_up()
            if usage.dollars > worst:
                await self._budget.note_overrun(model.name, usage.dollars)
            return completion
        finally:
            asker.account.used += usage
            await self._budget.settle(reservation, usage.dollars)

    def _handle_error(self, error: ModelError, *, may_wait: bool) -> None:
        """If the provider asks for a short wait, the queue pauses. A long wait counts as an outage."""
        if error.wait is not None and error.wait <= LONGEST_WAIT:
            self._slots.pause(error.wait)
            if may_wait and not self._outage.down:
                raise _BackInQueue
        self._failed(error.advice)
        if error.wait is not None and error.wait > LONGEST_WAIT:
            self._outage.down_for(error.wait)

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
