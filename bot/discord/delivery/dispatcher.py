"""Drains a town's outbox, in one lane for each channel, so that a blocked one holds up no other."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.discord.delivery import pacing
from bot.discord.delivery.direct import Unreachable, deliver_privately
from bot.discord.delivery.portraits import Portraits
from bot.discord.delivery.rendering import Outgoing, compose
from bot.discord.delivery.sender import BAD_REQUEST, UNKNOWN_CHANNEL, Sender
from bot.discord.guild.health import HealthCheck
from bot.discord.guild.server import Server
from bot.discord.tasks import TRANSIENT, Tasks, cause, retry_after
from town.core.posts import Post
from town.core.turn import Turn
from town.engine.records.outbox import Parcel, is_answer, is_outcome, is_unwanted
from town.world.channels import ADMIN, DIRECT, TALK

log = logging.getLogger(__name__)

# Real seconds for one try. discord.py's own five attempts take 25.
LONGEST_TRY = 45.0
# Real seconds for which a post waits for its resident's portrait, and a highlight for its scene's link.
FOR_A_PORTRAIT, FOR_A_LINK = 20.0, 180.0
LOOK_AGAIN = 0.5
TRIES_WITH_A_PICTURE = 2
# Discord shows the typing indicator for ten seconds.
TYPE_AGAIN = 8.0


@dataclass(slots=True)
class _Lane:
    pace: pacing.Pace = field(default_factory=pacing.Pace)
    changed: bool = False  # Something has changed since the lane last read the outbox.
    sleep: asyncio.Task[None] | None = None
    failures: int = 0
    retry_at: float = 0
    shut: bool = False  # Its reader takes no direct messages, so its posts wait for their next command.


def _lane_of(post: Post) -> str:
    return f"{DIRECT}:{post.member}" if post.channel == DIRECT else post.channel


class Dispatcher:
    def __init__(
        self, server: Server, sender: Sender, portraits: Portraits, health: HealthCheck, tasks: Tasks
    ) -> None:
        self._server = server
        self._outbox = server.town.outbox
        self._sender = sender
        self._portraits = portraits
        self._health = health
        self._tasks = tasks
        self._lanes: defaultdict[str, _Lane] = defaultdict(_Lane)
        self._typing: set[str] = set()
        self._clock = asyncio.get_running_loop().time
        self._real_time = server.town.real_time

    def after_step(self, turn: Turn) -> None:
        self.take(turn.posts)
        answering = {channel for _, channel in self._server.town.answering}
        for key in self._typing - answering:
            self._tasks.stop(f"Typing in {key}")
        for key in answering - self._typing:
            self._tasks.start(f"Typing in {key}", partial(self._type, key))
        self._typing = answering

    async def _type(self, key: str) -> None:
        while channel := self._server.address(key):
            with suppress(*TRANSIENT):
                await self._server.channel(channel).typing()
            await asyncio.sleep(TYPE_AGAIN)

    def take(self, posts: Iterable[Post]) -> None:
        """Wake the lanes of posts that have just been committed to the outbox."""
        for post in posts:
            lane = self._lanes[key := _lane_of(post)]
            lane.changed = True
            if lane.sleep:
                lane.sleep.cancel()
            self._tasks.start(f"Delivery to {key}", partial(self._drain, key, lane))

    async def resume(self) -> None:
        """Try all that waits, now: at the start, and when something has been mended."""
        for lane in self._lanes.values():
            lane.retry_at = 0
        self.take(parcel.post for parcel in await self._outbox.waiting())

    async def show_undelivered(
        self, interaction: discord.Interaction[discord.Client], *, admin: bool
    ) -> None:
        """Show the user of a command what could not be sent to them directly."""
        keys = [f"{DIRECT}:{interaction.user.id}", *[ADMIN] * admin]
        for key in [key for key in keys if key in self._lanes and self._lanes[key].shut]:
            del self._lanes[key]
            for parcel in await self._due(key):
                text = compose(parcel.post, link=await self._link(parcel.post)).content
                await interaction.followup.send(text, ephemeral=True, silent=True, suppress_embeds=True)
                await self._outbox.confirm(parcel.post.id)

    async def _due(self, key: str) -> list[Parcel]:
        """A lane's posts. Stale ones are dropped, and an outcome waits for the post that it links to."""
        waiting, due = await self._outbox.waiting(), []
        unsent = {parcel.post.id for parcel in waiting}
        for parcel in [parcel for parcel in waiting if _lane_of(parcel.post) == key]:
            post, stale = parcel.post, pacing.is_stale(parcel, self._real_time())
            if (stale and not parcel.maybe_sent) or is_unwanted(post, self._server.town.members):
                await self._outbox.confirm(post.id)
            elif not (is_outcome(post) and post.link in unsent):
                due.append(parcel)
        return due

    async def _drain(self, key: str, lane: _Lane) -> None:
        while lane.changed and not lane.shut:
            lane.changed = False
            try:
                await self._send_next(key, lane)
            except Unreachable:
                lane.shut = True
            except TRANSIENT as error:
                await self._back_off(key, lane, error)

    async def _send_next(self, key: str, lane: _Lane) -> None:
        parcels = await self._due(key)
        if not parcels or lane.changed or self._health.is_unbuilt(key):
            return
        parcel, lane.changed = pacing.next_up(parcels), True
        delay = max(lane.retry_at, lane.pace.ready_at(parcel.post)) - self._clock()
        if delay > 0 or await self._must_wait(parcel):
            lane.sleep = asyncio.create_task(asyncio.sleep(delay if delay > 0 else LOOK_AGAIN))
            try:
                await asyncio.wait([lane.sleep])
            finally:
                lane.sleep.cancel()
            return
        # Drawn before the claim, so that waiting for other towns' pictures is no part of a try. A post that
        # keeps failing goes without, in case it is the upload that fails.
        if parcel.post.page and lane.failures < TRIES_WITH_A_PICTURE:
            page = await self._server.town.timelapses.illustrated(parcel.post.page)
            parcel = replace(parcel, post=replace(parcel.post, page=page))
        if await self._outbox.claim(parcel.post.id):
            async with asyncio.timeout(LONGEST_TRY):
                ref = await self._deliver(parcel)
            await self._outbox.confirm(parcel.post.id, ref)
            lane.pace.note(parcel.post, self._clock())
            lane.failures = 0
            if parcel.post.member:
                self.take(p.post for p in await self._outbox.waiting() if p.post.link == parcel.post.id)
            await self._health.accepted(key)
            if ref and not await self._outbox.find(ref):
                # It was retracted on its way.
                await self._sender.remove(ref)

    async def _must_wait(self, parcel: Parcel) -> bool:
        post, age = parcel.post, abs(self._real_time() - parcel.made)
        if post.link is not None and age < FOR_A_LINK:
            scene = next((p.post for p in await self._outbox.waiting() if p.post.id == post.link), None)
            return scene is not None and not self._lanes[scene.channel].failures
        return age < FOR_A_PORTRAIT and not is_answer(post) and self._portraits.is_coming(post.resident)

    async def _deliver(self, parcel: Parcel) -> str:
        """Returns no ref for a post that is given up."""
        server, post = self._server, parcel.post
        try:
            if post.channel in (DIRECT, ADMIN):
                return await deliver_privately(server, self._sender, parcel, await self._link(post))
            if (channel := server.address(post.channel)) is None:
                return ""
            stale = pacing.is_stale(parcel, self._real_time())
            return await self._sender.deliver(
                channel, parcel, await self._outgoing(post, channel), stale=stale
            )
        except discord.HTTPException as error:
            gone = error.code == UNKNOWN_CHANNEL
            if not (post.channel.startswith(TALK) if gone else error.status == BAD_REQUEST):
                raise
            log.warning("Discord will never take a post in %s (%s)", post.channel, cause(error))
        except (Unreachable, *TRANSIENT):
            raise
        except Exception:
            # Trying it again would block all that follows it.
            log.exception("A post in %s could not be written", post.channel)
        return ""

    async def _link(self, post: Post) -> str:
        ref = "" if post.link is None else await self._outbox.ref_of(post.link)
        return ref and self._server.link(ref)

    async def _outgoing(self, post: Post, channel_id: int) -> Outgoing:
        server, link, addressee = self._server, await self._link(post), ""
        channel = server.client.get_channel(channel_id)
        # A webhook can't reply, so when the talk has moved on, a small line says whom this is for.
        if (
            post.resident
            and len(post.answers) == 1
            and post.answers[0].isdecimal()
            and isinstance(channel, discord.TextChannel)
            and str(channel.last_message_id) != post.answers[0]
            and (addressee := server.town.members[post.member].name)
        ):
            link = server.link(f"{channel_id}/{post.answers[0]}")
        resident = server.town.rules.world.person(post.resident)
        persona, portrait = resident.name if resident else post.resident, self._portraits.url(post.resident)
        return compose(post, persona=persona, portrait=portrait, link=link, addressee=addressee)

    async def _back_off(self, key: str, lane: _Lane, error: Exception) -> None:
        lane.failures += 1
        lane.changed, lane.retry_at = True, self._clock() + retry_after(lane.failures)
        if lane.failures == 1:
            log.warning("Delivery to %s is held up (%s), and will be tried again", key, cause(error))
        if isinstance(error, discord.Forbidden | discord.NotFound):
            await self._health.refused(key, error)
        elif not isinstance(error, discord.HTTPException):
            # The outbox itself may be what failed, and then the lane would never reach its sleep.
            await asyncio.sleep(retry_after(1))
