#!/usr/bin/python3
"""Sets what --dry-run expects beside what each run takes, and can scale the costs of src/planner/costs.hpp to match.

One group of costs pays for most of each run, and others for the rest. So after --write, build and run this again.
"""

import argparse
import json
import math
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COSTS = ROOT / "src" / "planner" / "costs.hpp"
# The work for a family, a poset or a book cannot be foreseen, so their groups have no runs.
RUNS = {
    "block_outcomes": ["openings 18x18", "openings 10x36"],
    "block_lengths": ["lengths 16x16", "analyze 15x16", "lengths 8x45"],
    "value_sieve": ["analyze 13x14 --grundy --outcome-only", "analyze 6x50 --grundy --outcome-only"],
    "three_rows": ["openings 3x40000 --min-openings 2", "analyze 50000,35000,20000 --outcome-only"],
    "three_row_grundy": ["analyze 3x600 --grundy --outcome-only", "sequence A069001 --to 800"],
    "plane_sieve": ["openings 4x900", "openings 5x200", "openings 6x100"],
    "line_outcomes": ["count 3x5000 --outcome P --by rows"],
    "line_lengths": ["lengths 3x2000", "analyze 3x2000 --no-moves"],
    "hook_sieve": ["analyze 500,500,2^498 --outcome-only", "analyze 70,70,70,3^67 --outcome-only"],
    "cell_sieve": ["count --cells 95", "lengths --cells 80", "count --cells 65 --by grundy"],
    "stack_sieve": ["openings 2x3x60", "count 4x4x7 --outcome P"],
    "stack_table": ["analyze 2x2x120", "analyze 3x3x11 --grundy --outcome-only"],
    "diagonal_sieve": ["openings 3x3x24", "openings 4x4x9", "analyze 5x5x5 --outcome-only"],
    "diagonal_lengths": ["analyze 4x4x8", "analyze 5x5x5", "analyze 3x4x10", "analyze 3x3x18"],
    "table": ["table build 3x3000 table", "table build 4x350 table"],
    "counting": ["count 14x14 --by length", "count 14x14 --by length,rows"],
    "listing": ["list 13x13", "list 3x400"],
    "data_set": ["export 10x10", "export 12x12 --no-moves"],
}


def time_taken_over_expected(group: str, work: str) -> float:
    """Runs the work on one thread, and prints its row."""
    command = [str(ROOT / "build" / "chomp"), *work.split(), "--threads", "1", "--quiet"]
    with tempfile.TemporaryDirectory() as folder:
        expected = estimate(command, folder)
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
    if status != 0:
        raise SystemExit(f"{work} failed")
    ratio = seconds / expected["seconds"]
    times = f"{expected['seconds']:.2g} s | {seconds:.2g} s | {ratio:.2f}"
    print(
        f"| {group} | `{work}` | {times} | {expected['memory_bytes'] / 1e6:.0f} MB | {usage.ru_maxrss / 1e3:.0f} MB |",
        flush=True,
    )
    return ratio


def estimate(command: list[str], folder: str) -> dict[str, float]:
    if command[1] == "export":
        # Its formats are those of data sets, so its dry run is text.
        text = subprocess.check_output([*command, "--dry-run"], text=True)
        return {"seconds": float(re.findall(r"Time: +about ([\d.]+) s", text)[0]), "memory_bytes": math.nan}
    reply = subprocess.check_output([*command, "--dry-run", "--format", "json"], cwd=folder)
    return {key: json.loads(reply)[key] for key in ["seconds", "memory_bytes"]}


def scaled(costs: str, group: str, factor: float) -> str:
    def scale(number: re.Match[str]) -> str:
        return f"= {float(number[1]) * factor:.1e};".replace("e-0", "e-")

    start = costs.index(f"namespace {group} {{")
    end = costs.index("}", start)
    return costs[:start] + re.sub(r"= (\S+);", scale, costs[start:end]) + costs[end:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="some of: " + ", ".join(RUNS))
    parser.add_argument("--write", action="store_true", help="scale the costs")
    arguments = parser.parse_args()
    print("| group | work | time expected | taken | ratio | memory expected | taken |\n" + "| --- " * 7 + "|")
    for group in arguments.groups or RUNS:
        ratios = [time_taken_over_expected(group, work) for work in RUNS[group]]
        if arguments.write:
            # This makes the worst miss as small as it can be.
            COSTS.write_text(scaled(COSTS.read_text(), group, math.sqrt(min(ratios) * max(ratios))))


if __name__ == "__main__":
    main()
