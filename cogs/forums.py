"""A game as a post in a forum, tagged open or finished."""

import logging

import discord

from cogs.errors import NETWORK_FAILURES
from render import Words, words_in
from render.words import LANGUAGES

_log = logging.getLogger("turnpost.forums")
_OPEN, _FINISHED = "forum-tag-open", "forum-tag-finished"
_MOST_TAGS, _MOST_APPLIED = 20, 5


def opening_tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    return _tags(forum, _OPEN)[:1]


def new_tags(post: discord.Thread, *, is_over: bool) -> list[discord.ForumTag] | None:
    """None if they are right as they are. Those that somebody else has given it stay."""
    forum, old = post.parent, post.applied_tags
    if not isinstance(forum, discord.ForumChannel):
        return None
    ours = [*_tags(forum, _OPEN), *_tags(forum, _FINISHED)]
    wanted = _tags(forum, _FINISHED if is_over else _OPEN)[:1]
    new = [tag for tag in old if tag not in ours] + wanted
    is_allowed = len(new) <= _MOST_APPLIED and (new or not forum.flags.require_tag)
    return new if is_allowed and {*new} != {*old} else None


async def provide_tags(forum: discord.ForumChannel, words: Words) -> list[str]:
    """Returns the names of those that it lacks, and that the bot may not add."""
    missing = [words(key) for key in (_OPEN, _FINISHED) if not _tags(forum, key)]
    tags = [*forum.available_tags, *(discord.ForumTag(name=name) for name in missing)]
    if (
        missing
        and forum.permissions_for(forum.guild.me).manage_channels
        and len(tags) <= _MOST_TAGS
    ):
        try:
            await forum.edit(available_tags=tags)
        except NETWORK_FAILURES as error:
            _log.info("Forum %s gets no tags: %s", forum.id, error)
        else:
            return []
    return missing


def _tags(forum: discord.ForumChannel, key: str) -> list[discord.ForumTag]:
    """Those with that name in any language, that the bot may give."""
    names = {words_in(language)(key).casefold() for language in LANGUAGES}
    moderates = forum.permissions_for(forum.guild.me).manage_threads
    usable = (tag for tag in forum.available_tags if moderates or not tag.moderated)
    return [tag for tag in usable if tag.name.casefold() in names]
