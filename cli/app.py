"""The commands. Each imports what it needs when it runs, so that the small ones start quickly."""

from typing import Annotated

import typer

from cli.replay import replay
from cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _turnpost(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Board games by post, on Discord. With no command: the bot, or without a token the demo."""
    if version:
        from importlib import metadata

        typer.echo(f"turnpost {metadata.version('turnpost')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from cli.run import run_bot_or_demo

        run_bot_or_demo()


@app.command()
def run() -> None:
    """Run the bot, or exit with the reason that it cannot run."""
    from cli.run import run_bot
    from cli.settings import load_settings

    run_bot(load_settings())


@app.command()
def demo(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The server's and the page's: en, de or zh-TW.")
    ] = "en",
) -> None:
    """Play on the real bot in a simulated Discord, in the browser. It needs no token."""
    from cli.demo import run_demo
    from cli.settings import load_settings

    run_demo(load_settings(), port=port, browser=browser, language=language)


@app.command()
def commands(
    as_json: Annotated[bool, typer.Option("--json", help="As sent to Discord.")] = False,
) -> None:
    """List the slash commands."""
    from cli.commands import print_commands

    print_commands(as_json=as_json)


@app.command()
def doctor(
    quick: Annotated[
        bool, typer.Option("--quick", help="Load each game, but do not replay its moves.")
    ] = False,
) -> None:
    """Check the settings, database, fonts and stored games.

    It changes nothing, needs no network, and is safe while the bot runs.
    """
    from cli.doctor import examine_everything

    examine_everything(replay=not quick)


@app.command()
def backup(file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)]) -> None:
    """Copy the database to FILE, a new file. It is safe while the bot runs."""
    from cli.backups import make_backup

    make_backup(file)


@app.command()
def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)],
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Even if some of its tables do not load.")
    ] = False,
    repost: Annotated[
        bool, typer.Option("--repost", help="Have every open table post afresh at the next start.")
    ] = False,
) -> None:
    """Replace the database with the backup FILE.

    Stop the bot first. The backup is verified, and what it replaces is kept.
    """
    from cli.backups import restore_backup

    restore_backup(file, anyway=anyway, repost=repost)


app.command()(replay)
app.command()(simulate)
