import json
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CHOMP = str(ROOT / "build" / "chomp")


def run(arguments, text="", status=0):
    result = subprocess.run([CHOMP, *shlex.split(arguments)], input=text, capture_output=True, text=True, timeout=100)
    assert result.returncode == status, result.stderr
    return result


def reply(arguments, text="", status=0):
    return json.loads(run(arguments + " --format json", text, status).stdout)
