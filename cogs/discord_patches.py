"""Everything that reaches into discord.py's private parts. Check it when the pin moves."""

import itertools

import discord

_SWEEP_EVERY = 256


def patch(client: discord.Client) -> None:
    _skip_messages(client)
    _sweep_rate_limits_seldom(client)


class Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, where it would wait long for the collector."""
        super().close()
        self.fp.close()


def keep_listed(thread: discord.Thread) -> None:
    """It forgets an archived thread, and with it the channel that says who can see the thread."""
    if thread.guild.get_thread(thread.id) is None:
        thread.guild._add_thread(thread)


def _skip_messages(client: discord.Client) -> None:
    """It would build every message of every server, only for it to be ignored."""
    for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
        client._connection.parsers[event] = lambda _: None


def _sweep_rate_limits_seldom(client: discord.Client) -> None:
    """It would go through all its rate limits, thousands of them, for each new channel."""
    sweep, asked = client.http._try_clear_expired_ratelimits, itertools.count(1)

    def seldom() -> None:
        if next(asked) % _SWEEP_EVERY == 0:
            sweep()

    client.http._try_clear_expired_ratelimits = seldom  # type: ignore[method-assign]
