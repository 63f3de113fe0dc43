"""Users' text in cells and in messages."""

import csv
import io
import json
import shlex
import subprocess
from pathlib import Path

import pytest
from program import CHOMP, reply, run

from chomp._commands import COMMANDS

FORMULAS = ["=SUM(A1:A9)", "+1+1", "-1-1", "-cmd", "@A1", "\N{FULLWIDTH EQUALS SIGN}1"]


def cells(arguments, form, text="", status=0):
    written = run(f"{arguments} --format {form}", text, status).stdout
    return [cell for row in csv.reader(io.StringIO(written), delimiter="\t" if form == "tsv" else ",") for cell in row]


@pytest.mark.parametrize("form", ["csv", "tsv"])
@pytest.mark.parametrize("formula", FORMULAS)
def test_no_cell_starts_a_formula(formula, form):
    name = shlex.quote(formula)
    Path(formula).write_text(f'"{formula}" < b\n')
    assert cells(f"analyze --poset={name}", form).count(f"'{formula}") == 2
    assert reply(f"analyze --poset={name} --bite={shlex.quote(chr(39) + formula)}")["position"] == []
    Path(formula).write_text("3,2\n")
    for command in ("analyze 3x3", "list 2x2", "lengths 2x2", "export 2x2", "score"):
        written = cells(f"{command} --known={name}", form, '{"position":[2,2],"bite":[2,2]}')
        assert f"'{formula}" in written
        assert formula not in written


def test_negative_numbers_stay_numbers():
    assert "-1 1" in cells("family --core 2", "csv")


def longest_message(arguments, text=""):
    result = subprocess.run([CHOMP, *arguments], input=text.encode(), capture_output=True, timeout=60, check=False)
    assert result.returncode in (0, 2, 3, 4), result.stderr[:300]
    return max(map(len, result.stderr.decode().splitlines()), default=0)


JUNK = ["q" * 3000, "7" * 3000, "0x" + "1x" * 1500 + "1", "w," * 1500 + "é" * 99]


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "serve"])
def test_a_message_quotes_at_most_a_line_of_an_argument(name):
    command = COMMANDS[name].about
    words = next(shlex.split(example)[1:] for example in command.examples if "chomp " + command.name in example)
    start = command.name.split()
    for junk in JUNK:
        assert longest_message([*start, junk]) < 500
        assert longest_message([*start, "--" + junk]) < 500
        for parameter in command.parameters:
            if parameter.value and not parameter.is_positional and words[: len(start)] == start:
                assert longest_message([*words[: len(start) + 2], f"--{parameter.name}", junk, "--dry-run"]) < 500, (
                    parameter.name
                )


@pytest.mark.parametrize("reader", ["--input", "--grid", "--heights", "--poset", "--graph", "--known"])
def test_a_message_quotes_at_most_a_line_of_a_file(reader):
    long = "q" * 3000
    cycle = "".join(f"{long}{number} < {long}{(number + 1) % 50}\n" for number in range(50))
    for text in [
        *JUNK,
        cycle,
        f"{long} {long}\n{long} {long}\n",
        json.dumps({long: long}),
        f"graph {{ {long} {long}=}}",
    ]:
        assert longest_message(["analyze", *(["3x3"] if reader == "--known" else []), reader, "-"], text) < 500
