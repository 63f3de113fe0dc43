"""A table whose files change while it is open gives the values that it had, or says that it has changed."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from program import CHOMP, get, reply, run, serving

import chomp


@contextlib.contextmanager
def server():
    with serving("--table", "a") as port:
        yield lambda board: json.loads(get(port, f"/api/analyze?no-moves&position={board}")[1])


@contextlib.contextmanager
def batch():
    command = [CHOMP, "analyze", "--input", "-", "--table", "a", "--no-moves", "--format", "jsonl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:

        def ask(board):
            process.stdin.write(board + "\n")
            return json.loads(process.stdout.readline())

        yield ask
    assert process.returncode == 4


@contextlib.contextmanager
def python():
    solver = chomp.Solver(table="a")

    def ask(board):
        try:
            return solver.analyze(board, no_moves=True)
        except chomp.DamagedTable as error:
            return {"error": str(error)}

    yield ask


@pytest.mark.parametrize("front_end", [server, batch, python])
@pytest.mark.parametrize("change", ["copy", "cut", "replace"])
def test_an_open_table_gives_no_value_of_other_files(front_end, change):
    run("table build 13x13 a --lengths")
    run("table build 13x13 b --lengths --known families")
    right = reply("analyze 8x10")["length"]
    with front_end() as ask:
        assert ask("8x10")["length"] == right
        for file in Path("b").iterdir():
            if change == "copy":
                shutil.copyfile(file, "a" / Path(file.name))
            elif change == "cut":
                os.truncate("a" / Path(file.name), 0)
            else:
                file.replace("a" / Path(file.name))
        assert ask("8x10")["length"] == right
        assert "the table has changed since it was opened" in ask("13,13,12,9,4")["error"]
