"""Every command keeps to its limits on a huge input, from reading it to writing the reply."""

import shlex
import subprocess
import time
from pathlib import Path

import pytest
from program import CHOMP, get, run, serving

import chomp
from chomp._commands import COMMANDS

LONG_SUM = "+".join(["1^10000000"] * 80)
FILES = {
    "tall.txt": lambda: "1^10000000\n" * 40,
    "flat.txt": lambda: "10000000,9999999\n" * 40,
    "nested.json": lambda: '{"position":[' + "[]," * 9_000_000 + "[]]}\n",
    "spread.json": lambda: '{"position":[\n' + "[],\n" * 7_000_000 + "[]]}\n",
    "lone.txt": lambda: "".join(f"name{number}\n" for number in range(2048)),
    "repeated.txt": lambda: "a < b\n" * 3_000_000,
    "graphs.g6": lambda: "Bw\n" * 50_000,
    "graphs.dot": lambda: "graph { a -- b -- c }\n" * 50_000,
    "listings.txt": lambda: "Graph 1, order 2.\n  0 : 1;\n  1 : 0;\n" * 50_000,
    "heights.txt": lambda: "".join(" ".join(str(2000 - i - j) for j in range(900)) + "\n" for i in range(900)),
    "grid.txt": lambda: "#\n" * 9_000_000,
    "proof.json": lambda: '{"format":"chomp-family-certificate","parts":[' + "[],\n" * 7_000_000 + "[]]}",
    "book.txt": lambda: "chomp-book-certificate 1\nposition 19^19\nopening none\n" + "\n" * 10**7,
    "edges.txt": lambda: "ant bee\n" + "a1 b2\n" * 10**6,
    "wide.csv": lambda: "x, " * 10**5 + "\n" + "a,b\n" * 10**4,
    "neighbours.txt": lambda: "ab: " + "c " * 10**5,
    "choices.json": lambda: "[" + '{"position":[2],"bite":[1,2]},' * 900_000 + "{}]",
}
CASES = [
    "analyze 1^10000000",
    "analyze 9999999 --columns",
    "analyze 2x5000000 --all-moves",
    "analyze 22x23",
    "analyze 5000x9000",
    "analyze 3x4000",
    "analyze 3x3000000",
    "analyze 3x600 --grundy",
    "analyze 6x6x6",
    "analyze 2x2x2x2x2x2x2",
    "analyze 10000000x2x1",
    "analyze w^9,2",
    "analyze w,w,300,200,100",
    "analyze 2x400000+2x400000+2x400000",
    f"analyze {LONG_SUM}",
    "analyze 3x3 --known tall.txt",
    "analyze 3x3 --known flat.txt",
    "analyze 3x3 --known proof.json",
    "analyze --graph edges.txt",
    "analyze --graph wide.csv",
    "analyze --graph neighbours.txt",
    "analyze --grid wide.csv",
    "analyze --input nested.json",
    "analyze --input spread.json",
    "analyze --poset lone.txt",
    "analyze --poset repeated.txt",
    "analyze --heights heights.txt",
    "analyze --grid grid.txt",
    "openings 10000000x10000000",
    "openings 2x2500000 --format json",
    "openings 3x45000",
    "openings 18x19",
    "openings 3x3x60",
    "openings 100x100 --partial",
    "openings 30000x30000 --partial --format json",
    "openings 1000x1000 --partial --format tsv",
    "lengths 1x1000000 --format json",
    "lengths 200000x1",
    "lengths 2x3000 --known families",
    "lengths 3x2300",
    "lengths 4x4x4x4",
    "lengths --cells 95",
    "list 3x5000",
    "list 4x600 --outcome-only --outcome P",
    "list 1000x2",
    "list 10000000x1",
    "list 3x3x9",
    "count --cells 110",
    "count 15x15 --by cells,grundy",
    "count 3x3x30 --by winning-moves",
    "list --cells 100 --outcome P --with grundy",
    "sequence A069001 --to 5000",
    "sequence A112470 --to 10000000",
    "sequence A401278 --to 80",
    "analyze 3x3xw",
    "family --stacks 'w,9,9 / w,9,9 / 9,9,9'",
    "family --core 5,4,3,2",
    "family --below 3000 --strategy",
    "family --below 1^10000000",
    "family --check proof.json",
    "explain 807,571,402",
    "explain 100011,100007,5 --all-moves",
    "explain --cheat-sheet 15x16",
    "explain --cheat-sheet 10000000x3",
    "book 15x16",
    "book 13x15 --replies --format json",
    "book 3000x3000 --known none",
    "book 10000000x10000000 --certificate book.txt",
    "book --check book.txt",
    "rate 16x16",
    "rate 13x13",
    "play 14x15 --drill",
    "score choices.json --every-defence 4x7",
    "divisors 510510",
    "divisors 2^20000*3^20000 --all-moves",
    "divisors 2^99*3^99 --grundy",
    "table build 21x21 large",
    "table build 10000000x10000000 huge",
    "table verify t15 --logic --samples all",
    "puzzles 13x13 --win-in 31 --count 1000",
    "plot 100x100",
    "plot --map 3x3000",
    "plot --three-rows 500",
    "worksheet 13x13 --puzzles 200",
    "export 12x12",
    "tasks 13x13 --sample 100000",
    "export 13x13 --sample 500000 --no-moves -o sample.npz",
    "score nested.json",
    "score choices.json",
    "play 1^10000000",
    "play --load spread.json",
    "serve --export site 15x15",
]


def measured(line, *limits):
    """Its status, its seconds, its peak memory in bytes, and its messages."""
    for word in set(shlex.split(line)) & set(FILES):
        Path(word).write_text(FILES[word]())
    if "t15" in line:
        run("table build 15x15 t15")
    command = ["time", "--quiet", "--format", "%M", "--output", "peak", CHOMP, *shlex.split(line), *limits]
    start = time.monotonic()
    result = subprocess.run(command, input=b"", stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=60)
    return result.returncode, time.monotonic() - start, 1024 * int(Path("peak").read_text()), result.stderr


def test_every_command_that_takes_limits_has_a_case():
    limited = [command.name for command in COMMANDS.values() if "memory" in command.parameters]
    assert [name for name in limited if not any(case.startswith(name) for case in CASES)] == []


@pytest.mark.parametrize("megabytes", [50, 1000])
@pytest.mark.parametrize("line", CASES, ids=[case[:60] for case in CASES])
def test_a_huge_input_keeps_to_small_limits(line, megabytes):
    status, seconds, peak, messages = measured(line, "--memory", f"{megabytes}M", "--time-limit", "0.5")
    assert status in (0, 2, 3), messages
    assert seconds < 1.5
    assert peak < (1.2 * megabytes + 20) * 1e6
    assert len(messages) < 1000


@pytest.mark.parametrize("name", ["graphs.g6", "graphs.dot", "listings.txt"])
def test_a_file_of_many_graphs_is_not_kept(name):
    status, _, peak, messages = measured(f"analyze --graph {name} --outcome-only", "--memory", "10M")
    assert status == 0, messages
    assert peak < (1.2 * 10 + 20) * 1e6


def test_what_a_solve_keeps_for_speed_counts_against_the_limit():
    status, _, peak, messages = measured("analyze 3x200 --grundy --outcome-only", "--memory", "8M", "--threads", "2")
    assert status == 0, messages
    assert peak < (1.2 * 8 + 20) * 1e6


def test_a_long_reply_keeps_to_the_limits_of_the_server_and_of_python():
    with serving("--memory", "120M", "--time-limit", "2") as port:
        assert get(port, "/api/lengths?box=1x1000000")[0] == 422
        assert "the reply has more" in get(port, "/api/list?box=11x11")[1]
    with serving() as port:
        start = time.monotonic()
        assert get(port, "/api/analyze?time-limit=1&position=" + LONG_SUM.replace("+", "%2B"))[0] == 422
        assert time.monotonic() - start < 2
    with pytest.raises(chomp.LimitError, match="the reply would need"):
        chomp.list("11x11", memory=20_000_000)
