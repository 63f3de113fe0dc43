"""Checks that the wings of the code depend one way, as docs/internals/code.md draws them."""

import re
import sys
from pathlib import Path

# Each may include those before it.
WINGS = [
    "chomp",
    "rules",
    "runtime",
    "read",
    "store",
    "planner",
    "engines",
    "questions",
    "teach",
    "write",
    "commands",
    "app",
]
# A table is filled by the block sieve or a line sieve, and the reference code checks tables and proofs.
# The diagonal sieve holds a solid as the stack sieve does, and three rows fold their pattern as a family does.
ENGINE_USES = {
    "table": {"block", "line", "reference"},
    "family": {"reference"},
    "closed_set": {"reference"},
    "diagonal": {"stack"},
    "three_rows": {"family"},
}


def place_of(path: str) -> tuple[str, str]:
    """The wing of a file, and its engine if it has one. A table lies in the store, but answers as an engine does."""
    folders = path.split("/")[:-1] or [""]
    if folders[:2] == ["store", "table"]:
        return "engines", "table"
    return folders[0], folders[-1] if folders[0] == "engines" and len(folders) > 1 else ""


def fault(source: str, included: str) -> str | None:
    """Why one file may not include the other, if it may not. Both are named from their wing."""
    wing, engine = place_of(source)
    other_wing, other_engine = place_of(included)
    if engine == "reference" and other_engine != "reference":
        return "the reference code shares nothing with what it checks"
    if other_wing not in WINGS:
        return None if wing == "app" else "only a front end may include a front end's file"
    if WINGS.index(other_wing) > WINGS.index(wing):
        return f"{wing} lies below {other_wing}"
    if engine and other_engine and other_engine not in {engine, "bits", *ENGINE_USES.get(engine, ())}:
        return "what two engines share belongs in engines/bits, or in a lower wing"
    if wing == "app" and other_wing == "engines":
        return "a front end asks the solver, and no engine"
    return None


def faults(root: Path) -> list[str]:
    found = []
    for folder, base in [("include", "include"), ("src", "src"), ("app", ".")]:
        for path in sorted((root / folder).rglob("*.[ch]pp")):
            source = path.relative_to(root / base).as_posix()
            for included in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE):
                if why := fault(source, included):
                    found.append(f"{source} includes {included}: {why}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parents[1])) or None)
