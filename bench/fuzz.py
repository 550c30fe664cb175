"""Fuzz the parsers and the API: python -m bench.fuzz [EXAMPLES [SEED [FUZZER...]]]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fuzz import api, parsers
from tests.fuzz.hunt import Hunt, serving

OPERATIONS = 60
"""About as many as the API has, each of which is given its share of the examples."""


def main(examples="1000", seed="1", *names):
    faults = 0
    with TemporaryDirectory() as folder, serving(Path(folder)) as http:
        for fuzzer in [*parsers.FUZZERS, api.bodies, api.api]:
            if names and fuzzer.__name__ not in names:
                continue
            hunt = Hunt(int(examples) // (OPERATIONS if fuzzer is api.api else 1) or 1, int(seed))
            fuzzer(hunt, http)
            print(
                f"{fuzzer.__name__}: {hunt.outcomes['read']} read, {hunt.outcomes['refused']} refused, "
                f"{len(hunt.faults)} faults; the slowest took {hunt.slowest:.1f} s",
                flush=True,
            )
            for where, example in hunt.faults.items():
                print(f"  {where}: {example}", flush=True)
            faults += len(hunt.faults)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
