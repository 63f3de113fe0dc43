"""What worked with release 0.1.0 still works. A reply may gain keys, columns and values, and its prose may change."""

import csv
import io
import json
import os
from pathlib import Path

from program import CHOMP, ROOT
from record_release import replies

RECORD = Path(os.environ.get("CHOMP_RECORD", ROOT / "tests" / "data" / "release-0.1.0.jsonl"))
PROSE = {"method", "note", "error", "refusal", "reason", "text", "cases"}
ESTIMATES = {"seconds", "memory_bytes"}
# Data sets are at version 2, which has other splits and hides bites. test_data.py compares the two versions.
CHANGED = ("export 2x3 ", "export 3x4 ", "export 5x4 ", "export 6x6 ", "box.splits(")


def parsed(question, reply):
    for form, delimiter in (("--format tsv", "\t"), ("--format csv", ",")):
        if form in question:
            return [list(row) for row in csv.reader(io.StringIO(reply), delimiter=delimiter)]
    if "--format haskell" in question or "--format oeis" in question:
        return reply
    return [json.loads(line) for line in ([reply] if reply.startswith("[\n") else reply.splitlines())]


def as_records(rows):
    return [dict(zip(rows[0], row, strict=False)) for row in rows]


def keeps(old, new):
    if isinstance(old, dict):
        if not isinstance(new, dict) or list(new)[: len(old)] != list(old):
            return False
        compared = set(old) - PROSE - ESTIMATES - {"unknown"}
        has_reasons = "unknown" not in old or set(new["unknown"]) <= set(old["unknown"])
        return has_reasons and all(old[key] in (None, "") or keeps(old[key], new[key]) for key in compared)
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(keeps, old, new))
    return type(old) is type(new) and old == new


def test_the_comparison_sees_a_break():
    old = {"length": None, "moves": [[1, 2]], "method": "one"}
    assert keeps(old, {**old, "length": 3, "method": "another", "more": 1})
    for broken in ({**old, "moves": [[2, 1]]}, {**old, "moves": None}, {"moves": [[1, 2]], "method": "one"}):
        assert not keeps(old, broken)


def test_every_recorded_reply_is_kept():
    recorded = [json.loads(line) for line in RECORD.read_text().splitlines()]
    recorded = [record for record in recorded if not any(words in record[1] for words in CHANGED)]
    given = replies(CHOMP, [record[:2] for record in recorded])
    broken = []
    for (_, question, old_status, old), (status, new) in zip(recorded, given, strict=True):
        old, new = (None, None) if old is None else (parsed(question, old), parsed(question, new))
        if old and ("--format tsv" in question or "--format csv" in question):
            old, new = as_records(old), as_records(new)
        if status != old_status or not keeps(old, new):
            broken.append(question)
    assert len(recorded) > 250
    assert broken == []
