import contextlib
import http.client
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CHOMP = str(Path(os.environ.get("CHOMP_BUILD", ROOT / "build")) / "chomp")


def has_mpi():
    settings = (Path(CHOMP).parent / "CMakeCache.txt").read_text()
    return "CHOMP_MPI:BOOL=ON" in settings and shutil.which("mpirun")


def run(arguments, text="", status=0):
    result = subprocess.run([CHOMP, *shlex.split(arguments)], input=text, capture_output=True, text=True, timeout=100)
    assert result.returncode in (status if isinstance(status, tuple) else [status]), result.stderr
    return result


def reply(arguments, text="", status=0):
    return json.loads(run(arguments + " --format json", text, status).stdout)


def nauty(command, text=""):
    prefix = "nauty-" if shutil.which("nauty-geng") else ""  # Debian renames the programs.
    return subprocess.run(f"{prefix}{command}".split(), input=text, capture_output=True, text=True, check=True).stdout


@contextlib.contextmanager
def serving(*options, program=CHOMP):
    with subprocess.Popen([program, "serve", "--port", "0", *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 130


def connect(port):
    return http.client.HTTPConnection("127.0.0.1", port, timeout=60)


def get(port, path, method="GET", **request):
    with contextlib.closing(connect(port)) as connection:
        connection.request(method, path, **request)
        response = connection.getresponse()
        return response.status, response.read().decode()
