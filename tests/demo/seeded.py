"""The `turnpost` command, dealing every game alike."""

import signal
from dataclasses import replace

import cli
from bot import Tuning
from cli import settings
from tables import TableTuning

if __name__ == "__main__":
    # What a shell runs in the background would pass on that Ctrl-C is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    load, tuning = settings.load_settings, Tuning(tables=TableTuning(new_seed=lambda: "demo"))
    settings.load_settings = lambda: replace(load(), tuning=tuning)
    cli.main()
