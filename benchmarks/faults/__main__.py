import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults.released import check_out
from benchmarks.faults.run import options_from, run

options = options_from(sys.argv[1:])
with TemporaryDirectory() as folder:
    outcome = asyncio.run(run(options.keep or Path(folder), options, check_out(Path(folder))))
for name, count in sorted(outcome.figures.items()):
    print(f"| {name} | {count:,} |")
print(*outcome.findings, f"{len(outcome.findings)} faults found", sep="\n")
sys.exit(bool(outcome.findings))
