"""`cogs.install` and `cogs.Studio`."""

import discord
from discord.ext import commands

from cogs.interactions.router import Router
from cogs.members import DiscordMembers
from cogs.pacing import RequestPace
from cogs.rendering.pool import RenderPool
from cogs.sending.sender import Sender
from cogs.survey import ChannelSurvey
from cogs.tuning import DiscordTuning
from cogs.wiring import add_cogs
from released.hall import Hall
from released.posting import also_wake
from tables import Owner
from tables.autoplay import Autoplay


class Studio(RenderPool):
    draw = RenderPool.render


class Poster:
    def __init__(self, sender: Sender, autoplay: Autoplay) -> None:
        self._sender = sender
        self._autoplay = autoplay

    async def catch_up(self) -> None:
        """Play and send what was due when the bot last stopped."""
        await self._sender.catch_up()
        await self._autoplay.catch_up()

    async def done_with(self, table_id: int) -> None:
        await self._autoplay.play_on(table_id)
        await self._sender.done_with(Owner("table", table_id))

    async def close(self) -> None:
        await self._autoplay.close()
        await self._sender.close()


class Door:
    def __init__(self, router: Router, survey: ChannelSurvey) -> None:
        self._survey = survey
        self._router = router

    async def admits_command(self, interaction: discord.Interaction, /) -> bool:
        return await self._router.admit(interaction)

    async def close(self) -> None:
        await self._survey.close()
        await self._router.close()


async def install(
    bot: commands.AutoShardedBot, hall: Hall, studio: Studio, *, demo: bool
) -> tuple[Poster, Door]:
    """Returns the parts that are for the bot to start and stop. `demo` has no effect."""
    services, core = hall.services, hall.services.core
    pace = RequestPace(tuning := DiscordTuning())
    core.members, listeners = DiscordMembers(bot, pace), core.outbox.wake_sender
    sender, router, survey = await add_cogs(bot, services, hall.clubs, studio, tuning, pace)
    also_wake(core.outbox, listeners)
    services.autoplay.halted = False
    return Poster(sender, services.autoplay), Door(router, survey)
