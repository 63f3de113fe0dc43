import contextlib
import json
import random
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from program import connect, get, run, serving

# It is never refused, and takes minutes.
SLOW = "/api/openings?box=3x900000"


@pytest.fixture(scope="module")
def port():
    with serving(
        "--time-limit", "100000", "--memory", "1G", "--threads", "1", "--allow-host", "Class.example"
    ) as number:
        yield number


def await_progress(port, job, is_there):
    for _ in range(600):
        if is_there(json.loads(get(port, f"/api/progress?job={job}")[1])):
            return
        time.sleep(0.05)
    pytest.fail(f"job {job} never got there")


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("analyze?position=8x10", "analyze 8x10"),
        ("analyze?position=5+5+5&bite=D3&known=families", "analyze 5,5,5 --bite D3 --known families"),
        ("analyze?position=97,64,35&outcome-only", "analyze 97,64,35 --outcome-only"),
        ("analyze?position=9x9&no-moves=1", "analyze 9x9 --no-moves"),
        ("analyze?position=3x3x3&grundy=true&bite=2,2,3", "analyze 3x3x3 --grundy --bite 2,2,3"),
        ("analyze?position=3x4%2B2x5", "analyze 3x4+2x5"),
        ("analyze?position=2x%CF%89", "analyze 2xw"),
        ("explain?position=4x7", "explain 4x7"),
        ("divisors?number=720&taken=12,18", "divisors 720 --taken 12,18"),
        ("divisors?primes=2,3", "divisors --primes 2,3"),
        ("family?below=5", "family --below 5"),
        ("family?core=2,1", "family --core 2,1"),
        ("openings?box=10x10&min-openings=2", "openings 10x10 --min-openings 2"),
        ("lengths?box=6x7&known=families", "lengths 6x7 --known families"),
    ],
)
def test_the_api_gives_the_bytes_of_the_command_line(port, path, command):
    assert get(port, "/api/" + path) == (200, run(command + " --format json").stdout)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/api/analyze", 400, "needs the parameter position"),
        ("/api/analyze?position=3,5", 400, "longer than row 1"),
        ("/api/analyze?position=3%00,2", 400, "3"),
        ("/api/analyze?position=%FF", 400, "number"),
        ("/api/analyze?position=3&position=4", 400, "more than once"),
        ("/api/analyze?position=3&outcome_only", 400, "outcome_only"),
        ("/api/analyze?position=3&known=mine.txt", 400, "neither families nor none"),
        ("/api/analyze?position=3&time-limit=soon", 400, "seconds"),
        ("/api/analyze?position=1^9999999", 422, "sends up to 8 MB"),
        ("/api/analyze?position=2x100000&all-moves", 422, "sends up to 8 MB"),
        ("/api/puzzles?box=4x4&win-in=4", 400, "odd"),
        ("/api/lengths?box=21x21", 422, "the limit is 1 GB"),
        (SLOW + "&time-limit=1", 422, "(time-limit)"),
        ("/api/score", 404, "nothing at"),
        ("/api/analyze?input=/etc/hostname", 400, "names none"),
        ("/api/export?box=2x2&output=here.csv", 400, "names none"),
        ("/../README.md", 404, "nothing at"),
    ],
)
def test_a_bad_request_is_told_its_cause(port, path, status, cause):
    given, body = get(port, path)
    assert given == status
    assert cause in json.loads(body)["error"]


def test_only_its_own_names_and_pages_are_served(port):
    for host, status in [
        (f"localhost:{port}", 200),
        (f"[::1]:{port}", 200),
        ("class.example", 200),
        ("other.example", 403),
        ("127.0.0.1.other.example", 403),
        ("192.0.2.1", 403),
    ]:
        assert get(port, "/", headers={"Host": host})[0] == status


def test_the_api_answers_no_page_of_another_site(port):
    own = f"http://127.0.0.1:{port}"
    for headers, status in [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": own + "1"}, 403),
        ({"Referer": f"http://other.test/{own}/"}, 403),
        ({"Origin": own}, 200),
        ({"Referer": own + "/index.html"}, 200),
    ]:
        assert get(port, "/api/analyze?position=3", headers=headers)[0] == status, headers
    assert get(port, "/", headers={"Referer": "http://other.test/"})[0] == 200


def test_the_size_of_a_request_is_bounded(port):
    assert get(port, "/", "POST")[0] == 405
    for start, status in [
        (b"GET / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n", b"413"),
        (b"GET / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n", b"413"),
        (b"GET /" + b"1" * 33_000, b"414"),
        (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 5000, b"431"),
    ]:
        with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
            connection.sendall(start)
            assert connection.recv(100).split()[1] == status


def test_a_taken_port_is_refused(port):
    assert "--port 0" in run(f"serve --port {port}", status=2).stderr


def test_fifty_clients_get_right_answers_while_slow_solves_fill_every_place(port):
    seeded = random.Random(1974)
    boards = [",".join(map(str, sorted(seeded.choices(range(1, 14), k=13), reverse=True))) for _ in range(1000)]
    expected = run("analyze --input - --format jsonl", "\n".join(boards)).stdout.splitlines(keepends=True)

    def client(number):
        with contextlib.closing(connect(port)) as connection:
            for index in range(number, len(boards), 50):
                connection.request("GET", f"/api/analyze?position={boards[index]}")
                assert connection.getresponse().read().decode() == expected[index]

    with contextlib.ExitStack() as slow:
        for job in range(5):
            slow.enter_context(contextlib.closing(connect(port))).request("GET", f"{SLOW}&job={job}")
            await_progress(port, job, lambda progress: progress["task"] != "")
        await_progress(port, 4, lambda progress: "waiting" in progress["task"])
        with ThreadPoolExecutor(50) as clients:
            list(clients.map(client, range(50)))
        await_progress(port, 0, lambda progress: 0 < progress["fraction"] < 1)
    for job in range(5):
        await_progress(port, job, lambda progress: not progress["running"])


def test_it_answers_from_a_table():
    run("table build 9x9 table --lengths")
    with serving("--table", "table") as number:
        body = get(number, "/api/analyze?position=8x9")[1]
    assert body == run("analyze 8x9 --table table --format json").stdout
    assert json.loads(body)["method"] == "table"


def test_an_exported_page_is_small_and_replaces_no_other():
    run("serve --export site 13x13")
    run("serve --export site 13x13")
    assert sum(file.stat().st_size for file in Path("site").iterdir()) < 1_000_000
    Path("site/index.html").write_text("mine")
    assert "left as it is" in run("serve --export site 4x4", status=2).stderr
    assert Path("site/index.html").read_text() == "mine"
    assert "would take about" in run("serve --export large 19x19", status=3).stderr
    assert not Path("large").exists()


def test_clients_that_factor_at_once_do_not_crash_it(port):
    # 2^64 + 1, by Landry's factorisation, and the product of the first two primes past a billion.
    factors = {2**64 + 1: ["274177", "67280421310721"], 1000000016000000063: ["1000000007", "1000000009"]}

    def client(number):
        return all(
            json.loads(get(port, f"/api/divisors?number={number}")[1])["primes"] == factors[number] for _ in range(150)
        )

    with ThreadPoolExecutor(4) as clients:
        assert all(clients.map(client, 2 * list(factors)))


def test_waiting_requests_are_served_in_the_order_in_which_they_came(port):
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(contextlib.closing(connect(port))) for _ in range(9)]
        for job, connection in enumerate(connections):
            connection.request("GET", f"{SLOW}&job=turn{job}")
            await_progress(port, f"turn{job}", lambda progress: progress["task"] != "")
        for job in range(4, 9):
            connections[job - 4].close()
            await_progress(port, f"turn{job}", lambda progress: "openings" in progress["task"])
            for later in range(job + 1, 9):
                assert "waiting" in get(port, f"/api/progress?job=turn{later}")[1]


def test_a_client_that_trickles_its_request_is_cut_off(port):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nA: ")
        for _ in range(60):
            connection.sendall(b"a")
            time.sleep(0.5)
