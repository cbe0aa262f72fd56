"""Kill the real bot again and again while people play: `python -m benchmarks.faults --help`."""
