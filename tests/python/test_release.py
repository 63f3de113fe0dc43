"""The manual promises that a program which reads replies keeps working, though they may gain keys and columns."""

import csv
import io
import json
from pathlib import Path

from program import ROOT, get, run, serving

import chomp

# These may change: words for people, estimates, and the reasons why a value is unknown.
FREE = {"method", "note", "error", "refusal", "reason", "text", "rules", "unknown", "seconds", "memory_bytes"}
# CHANGELOG.md has the step for this.
RENAMED = {"two rows, the first one longer": "just two rows, the top one exactly one square longer"}
FILES = {
    "many.txt": "A title\n5,5,3\n3,5\n4x7\n2,1\n",
    "many.csv": 'name,shape\nfirst,"3,2"\nsecond,4 2 2\n',
    "losses.txt": "5,5,3\n3,2\n",
    "grid.txt": "P###\n##oo\n#ooo\n",
    "heights.txt": "3 2 1\n2 1\n",
    "diamond.txt": "a < b < d\na < c < d\n",
    "path.txt": "a b\nb c\n",
    "graphs.g6": "Bw\nCr\n",
    "choices.jsonl": '{"position":[4,4,4],"bite":[2,2],"game":1}\n{"position":[3,3],"bite":[2,3],"game":2}\n[\n',
}


def parsed(question, reply):
    form = question.partition("--format ")[2].partition(" ")[0]
    if form in ("tsv", "csv"):
        rows = list(csv.reader(io.StringIO(reply), delimiter="," if form == "csv" else "\t"))
        return [dict(zip(enumerate(rows[0]), row, strict=True)) for row in rows]
    if form in ("haskell", "oeis"):
        return reply
    return [json.loads(line) for line in reply.splitlines()] if form == "jsonl" else json.loads(reply)


def keeps(old, new):
    """A value that was unknown may be known now. The key of a column is its place with its name."""
    if isinstance(old, dict):
        fixed = [key for key in old if (key if isinstance(key, str) else key[1]) not in FREE]
        has_keys = isinstance(new, dict) and old.keys() <= new.keys()
        return has_keys and all(old[key] in (None, "") or keeps(old[key], new[key]) for key in fixed)
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(keeps, old, new))
    return type(old) is type(new) and RENAMED.get(old, old) == new


def test_the_comparison_sees_a_break():
    old = {"length": None, "moves": [[1, 2]], "method": "one"}
    assert keeps(old, {"more": 1, "method": "another", "moves": [[1, 2]], "length": 3})
    for broken in ({**old, "moves": [[2, 1]]}, {**old, "moves": None}, {"moves": [[1, 2]], "method": "one"}):
        assert not keeps(old, broken)


def test_the_answers_of_the_first_release_are_kept():
    for name, text in FILES.items():
        Path(name).write_text(text)
    recorded = [json.loads(line) for line in (ROOT / "tests/data/release-0.1.0.jsonl").read_text().splitlines()]
    broken = []
    with serving() as port:
        ask = {
            "program": lambda line: run(line, status=(0, 2)).stdout,  # Some of the files have a bad record.
            "server": lambda route: get(port, "/api/" + route)[1],
            "python": lambda code: json.dumps(eval(code, {"chomp": chomp}), default=lambda array: array.tolist()),
        }
        # The first questions have no recorded reply. They write files for the others.
        for front_end, question, old in recorded:
            new = ask[front_end](question)
            if old is not None and not (new and keeps(parsed(question, old), parsed(question, new))):
                broken.append(question)
    assert len(recorded) > 100
    assert broken == []
