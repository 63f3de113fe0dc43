"""Many clients, records or threads at once. scripts/test.sh also runs this on a build with ThreadSanitizer."""

import contextlib
import os
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from program import CHOMP, connect, get, run, serving

PROGRAM = os.environ.get("CHOMP_UNDER_TEST", CHOMP)
OTHERS = [
    "analyze?position=3x3x3&grundy",
    "analyze?position=3x4%2B2x5",
    "analyze?position=w,w,3",
    "analyze?position=1503,2,1^1500&outcome-only",
    "analyze?position=12x13&no-moves",
    "divisors?number=18446744073709551617",
    "divisors?number=1000000016000000063",
    "explain?position=5x6",
    "family?below=5&strategy",
    "openings?box=13x14",
    "openings?box=4x90",
    "lengths?box=3x150",
    "list?box=5x5&format=csv",
    "count?cells=40",
    "puzzles?box=6x6",
    "plot?position=4x5",
    "analyze?position=3,5",
    "progress?job=nobody",
]


def test_mixed_requests_at_once_get_what_each_gets_alone():
    seeded = random.Random(1974)
    boards = [",".join(map(str, sorted(seeded.choices(range(1, 11), k=9), reverse=True))) for _ in range(30)]
    routes = OTHERS + [f"analyze?position={board}{seeded.choice(['', '', '&grundy'])}" for board in boards]
    run("table build 6x7 table --lengths")
    with serving("--table", "table") as port:
        alone = {route: get(port, "/api/" + route) for route in routes}

    # The server ends with another status if a sanitizer has seen a race.
    with serving("--table", "table", "--time-limit", "600", program=PROGRAM) as port:

        def client(number):
            with contextlib.closing(connect(port)) as abandoned:
                abandoned.request("GET", f"/api/openings?box=3x300000&job={number}")
                get(port, f"/api/progress?job={number}")
            asked = random.Random(number).sample(routes, 20)
            return [route for route in asked if get(port, "/api/" + route) != alone[route]]

        with ThreadPoolExecutor(16) as clients:
            assert list(clients.map(client, range(16))) == [[]] * 16


def test_a_batch_on_many_threads_gets_what_one_thread_gets():
    run("table build 6x7 table --lengths")
    boards = run("list 6x7").stdout
    for options, text in [
        ("--input - --format jsonl", boards),
        ("--input - --table table --grundy", boards),
        ("--graph -", "Bw\nCr\nD?{\n" * 100),
    ]:
        command = [PROGRAM, "analyze", *options.split(), "--threads", "4"]
        assert (
            subprocess.check_output(command, input=text, text=True)
            == run(f"analyze {options} --threads 1", text).stdout
        )


@pytest.mark.parametrize(
    "solve",
    ["openings 14x15", "lengths 13x14", "analyze 60,60,60,3^57 --outcome-only", "analyze 400,400,2^398 --outcome-only"],
)
def test_a_solve_on_many_threads_gets_what_one_thread_gets(solve):
    command = [PROGRAM, *solve.split(), "--format", "json", "--threads", "3"]
    assert subprocess.check_output(command, text=True) == run(f"{solve} --format json --threads 1").stdout
