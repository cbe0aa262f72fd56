"""`turnpost run`, pointed at the stand-in: `python -m benchmarks.loopback.launch PORT`."""

import sys
from typing import Any

HOST = "127.0.0.1"


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    else:
        return
    if host != HOST:
        raise RuntimeError(f"Only {HOST} may be reached, not {host}.")


def launch(port: int) -> None:
    # Imported here, since the bot's workers load this module too and need none of it.
    import socket

    import discord
    import uvloop
    import yarl

    from cli import main

    async def at_once(*_: object, **__: object) -> None:
        """The stand-in needs no five seconds between shards."""

    async def audited_look_up(_: object, *arguments: Any, **options: Any) -> Any:
        """uvloop's own would pass the hook by."""
        return socket.getaddrinfo(*arguments, **options)

    sys.addaudithook(refuse_other_hosts)
    uvloop.Loop.getaddrinfo = audited_look_up
    discord.http.Route.BASE = f"http://{HOST}:{port}/api"
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    discord.Client.before_identify_hook = at_once
    sys.argv[1:] = ["run"]
    main()


if __name__ == "__main__":
    launch(int(sys.argv[1]))
