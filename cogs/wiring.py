"""Putting the cogs into a bot, each with the services that it needs."""

from collections.abc import Iterator
from functools import partial

from discord import app_commands
from discord.ext import commands

from clubs import ClubServices
from cogs.admin import AdminCog
from cogs.advice import AdviceCog
from cogs.check import CheckCog
from cogs.directory import DirectoryCog
from cogs.following import FollowCog
from cogs.gatherings import GatheringCog
from cogs.halts import HaltCog
from cogs.history import HistoryCog
from cogs.inbox import InboxCog
from cogs.interactions.audiences import audience_in, known_in
from cogs.interactions.decorators import register
from cogs.interactions.finder import TableFinder
from cogs.interactions.router import Router
from cogs.leagues import LeagueCog
from cogs.learning import LearningCog
from cogs.lobbies import LobbyCog
from cogs.looking import LookCog
from cogs.memberships import MembershipCog
from cogs.mirrors import MirrorCog
from cogs.orders import OrderCog
from cogs.pacing import RequestPace
from cogs.personal import PersonalCog
from cogs.playing import PlayCog
from cogs.privacy import PrivacyCog
from cogs.queue import QueueCog
from cogs.ratings import RatingCog
from cogs.records import RecordCog
from cogs.rendering.pool import RenderPool
from cogs.replays import ReplayCog
from cogs.seats import SeatCog
from cogs.sending.delivery import Delivery
from cogs.sending.refusals import RefusedMessages
from cogs.sending.sender import Sender
from cogs.sending.threads import ThreadKeeper
from cogs.status import StatusCog
from cogs.surroundings import SurroundingsCog
from cogs.survey import ChannelSurvey
from cogs.threads import ThreadOpener
from cogs.translator import Translator, describe_commands
from cogs.tuning import DiscordTuning
from cogs.tutorial import TutorialCog
from cogs.votes import VoteCog
from tables import TableServices

_IN_DIRECT_MESSAGES = (
    *("games", "settings", "rules", "tutorial", "privacy", "help"),
    # For a game against computers.
    *("game", "move", "orders", "undo", "hint", "notes"),
    *("board", "hand", "score", "odds", "log", "replay", "review", "history"),
)


async def add_cogs(
    bot: commands.AutoShardedBot,
    tables: TableServices,
    clubs: ClubServices,
    pool: RenderPool,
    tuning: DiscordTuning,
    pace: RequestPace,
) -> tuple[Sender, Router, ChannelSurvey]:
    """Returns the parts that are for the bot to start and stop."""
    router = Router(tables.core, tables.people, clubs.names, pool, tuning)
    outbox = tables.core.outbox
    clubs.archive.audience_of = partial(audience_in, bot)
    clubs.directory.known_in = clubs.matchmaker.known_in = partial(known_in, bot)
    game = app_commands.Group(name="game", description="…")
    survey = ChannelSurvey(bot, tables.core.store, tables.halts, tuning)
    surroundings = SurroundingsCog(bot, tables.halts, survey)
    check = CheckCog(tables.servers, tables.dealer, pool, tuning.check_step_seconds)
    for cog in (*_cogs(bot, tables, clubs, tuning), surroundings, check):
        await bot.add_cog(cog)
        register(cog, router, game)
    bot.tree.add_command(game)
    for command in bot.tree.get_commands():
        if command.name in _IN_DIRECT_MESSAGES:
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
    describe_commands(bot.tree)
    await bot.tree.set_translator(Translator())
    bot.tree.interaction_check = router.admit  # type: ignore[method-assign]
    bot.tree.error(router.on_command_error)
    bot.add_listener(router.on_interaction)

    delivery = Delivery(bot, outbox, pool, pace, ThreadKeeper(bot, pace, tuning.thread_seconds))
    refused = RefusedMessages(
        outbox,
        tables.halts,
        tables.mirrors,
        tables.digests,
        tables.followers,
        clubs.leagues.messages,
    )
    return Sender(outbox, tables.due, delivery, refused, router.current, tuning), router, survey


def _cogs(
    bot: commands.AutoShardedBot, tables: TableServices, clubs: ClubServices, tuning: DiscordTuning
) -> Iterator[commands.Cog]:
    store, servers, halts, turns = tables.core.store, tables.servers, tables.halts, tables.turns
    finder = TableFinder(store, tables.mirrors, clubs.archive, tables.attendance)
    yield LobbyCog(
        finder, tables.openings, tables.lobby, servers, halts, ThreadOpener(), tables.seating
    )
    yield PlayCog(finder, turns, tables.snapshots, halts, store, tables.autoplay)
    yield OrderCog(finder, tables.orders, tables.autoplay, store)
    yield GatheringCog(finder, tables.gatherings)
    yield LookCog(finder, tables.snapshots, servers, halts)
    yield AdviceCog(finder, turns, tables.snapshots, tables.hints, tables.reviews)
    yield LearningCog(finder, tables.dealer)
    yield TutorialCog(finder)
    yield MembershipCog(bot, tables.memberships)
    yield VoteCog(finder, tables.endings, tables.undo, turns, tables.lobby)
    yield SeatCog(finder, tables.seats, tables.lateness)
    yield HaltCog(finder, halts, servers)
    yield ReplayCog(finder, tables.history, tuning.film_frames)
    yield MirrorCog(finder, tables.mirrors)
    yield FollowCog(finder, tables.followers, tables.history)
    yield RecordCog(finder, tables.history, tables.openings, servers)
    yield RatingCog(finder, clubs.ratings)
    yield HistoryCog(clubs.archive)
    yield DirectoryCog(finder, clubs.directory, tables.lobby, tables.seats, tables.snapshots)
    yield QueueCog(clubs.seeking, servers)
    yield InboxCog(finder, store, tables.snapshots, clubs.leagues.store)
    yield PersonalCog(finder, tables.people)
    yield LeagueCog(clubs.leagues, servers)
    yield PrivacyCog(clubs.privacy, store)
    yield AdminCog(servers)
    yield StatusCog(bot, store, tables.core.now())
