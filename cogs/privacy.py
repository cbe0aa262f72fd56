"""`/privacy`."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from clubs.privacy import Privacy
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.rate_limits import Limit
from cogs.interactions.router import WITHOUT_THE_BOT
from render.messages import actions, privacy
from tables import TableStore


@dataclass(eq=False)
class PrivacyCog(commands.Cog):
    data: Privacy
    store: TableStore

    @app_commands.command(name="privacy", extras={WITHOUT_THE_BOT: True})
    @answered(Limit.PRIVACY)
    async def notice(self, ctx: InteractionContext) -> None:
        await ctx.tell(privacy.notice(ctx.words))

    @handles(actions.UsePrivacy, limit=Limit.PRIVACY)
    async def _clicked(self, ctx: InteractionContext, action: actions.UsePrivacy) -> None:
        words, user_id = ctx.words, ctx.person.id
        match action.wish:
            case "export":
                await ctx.tell(privacy.exported(words, await self.data.export(user_id)))
            case "ask":
                await ctx.show(privacy.sure_to_delete(words, await self.store.tables_of(user_id)))
            case "delete":
                damaged = await self.data.forget(user_id, privacy.blanks_at)
                await ctx.show(privacy.deleted(words, damaged))
            case "":
                await ctx.show(privacy.notice(words))
