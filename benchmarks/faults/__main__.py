"""`python -m benchmarks.faults [--kills N] [--seed S] [SCENARIO ...]`"""

import argparse
import asyncio
import sys
import time
import traceback

from benchmarks.faults.process import Failed
from benchmarks.faults.scenarios import run, scenarios


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults")
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=f"Any of {', '.join(scenarios(0))}.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    known, failed = scenarios(options.kills), False
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"There is no scenario {unknown[0]!r}. Choose from {', '.join(known)}.")
    for name in options.names or known:
        began = time.monotonic()
        try:
            figures = asyncio.run(run(known[name], options.seed))
        except Failed as failure:
            failed = True
            print(f"{name}: FAILED.", "".join(traceback.format_exception_only(failure)), flush=True)
        else:
            told = ", ".join(f"{what} {figure:.4g}" for what, figure in figures.items())
            print(f"{name}: passed in {time.monotonic() - began:.0f} s; {told}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
