"""Checks the certificate of a book by the rules of Chomp alone: python check_book.py FILE

A position is lost if every bite from it has a reply that leaves a lost position. So the members are proved lost
one after another, starting with the poison, which has no bite.
"""

import sys
from collections.abc import Iterator

Rows = tuple[int, ...]


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"This is no proof: {fault}.")


def position(words: list[str]) -> Rows:
    """A word is the length of a row. 5^3 is three rows of 5."""
    runs = [(*word.split("^", 1), "1") for word in words]
    require(all(number.isdecimal() and int(number) > 0 for run in runs for number in run), f"{words} are no lengths")
    rows = [int(run[0]) for run in runs for _ in range(int(run[1]))]
    require(bool(rows) and rows == sorted(rows, reverse=True), f"{words} is no position")
    return tuple(rows)


def bites(rows: Rows) -> Iterator[tuple[str, Rows]]:
    """Each bite but the poison, as "row,column" from 1, and what it leaves."""
    for row, length in enumerate(rows):
        for kept in range(1 if row == 0 else 0, length):
            yield f"{row + 1},{kept + 1}", rows[:row] + tuple(min(below, kept) for below in rows[row:] if kept > 0)


def check(lines: list[list[str]]) -> str:
    require(len(lines) > 4 and lines[0][0] == "chomp-book-certificate", "it is no certificate")
    (_, *version), claim, (key, *words), *members, end = lines
    require(claim[0] == "position" and [*version, key] in (["1", "opening"], ["2", "openings"]), "it makes no claim")
    require(end == ["end", str(len(members))], "its count of members is missing or wrong")
    lost: set[Rows] = set()
    for member in map(position, members):
        for bite, bitten in bites(member):
            require(any(left in lost for _, left in bites(bitten)), f"in {member} the bite {bite} has no reply")
        mirror = tuple(sum(length > column for length in member) for column in range(member[0]))
        lost |= {member, mirror}
    start = position(claim[1:])
    wins = [] if words == ["none"] else words if key == "openings" else [",".join(words)]
    others = dict(bites(start))
    require(all(others.pop(bite, None) in lost for bite in wins), "an opening is not shown to win")
    if key == "opening" and wins:
        return f"Proved: {start} is won by the bite {wins[0]}."
    for bite, bitten in others.items():
        require(any(left in lost for _, left in bites(bitten)), f"the first bite {bite} is not shown to lose")
    return f"Proved: {start} is " + (f"won by {' and '.join(wins)}, and by no other bite." if wins else "lost.")


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8-sig") as file:
        print(check([words for line in file if (words := line.partition("#")[0].split())]))
