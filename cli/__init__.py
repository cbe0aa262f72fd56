"""The `turnpost` command."""

__all__ = ["main"]


def main() -> None:
    # Each worker's process imports the script again, and needs none of this.
    from cli.app import app

    app(prog_name="turnpost")
