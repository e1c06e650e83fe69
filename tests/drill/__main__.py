"""`make drill`: faults under load. It fails if any reply is wrong or lost."""

import sys
import tempfile
from pathlib import Path

from tests.drill import faults
from tests.support.outside import require

COLUMNS = ("sent", "from Redis", "sent on by nginx", "wrong", "lost")

require("nginx", "redis-server")
with tempfile.TemporaryDirectory() as folder:
    print(f"{'':18}", *(f"{column:>8}" for column in COLUMNS), sep="  ")
    for stage, tally in faults.run(Path(folder), requests_a_stage=500):
        counts = (f"{tally[column]:>{max(len(column), 8)},}" for column in COLUMNS)
        print(f"{stage:18}", *counts, sep="  ", flush=True)
if tally["wrong"] or tally["lost"]:
    sys.exit("The drill failed.")
print("No reply was wrong or lost.")
