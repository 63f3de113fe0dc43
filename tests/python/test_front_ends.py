"""The command line, the server and Python give the same bytes. The questions are made from the table of commands."""

import json
import re
import shlex
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pandas as pd
import pytest
from program import CHOMP, ROOT, get, reply, run, serving

import chomp
from chomp._commands import COMMANDS

# A value for each kind that a parameter can take.
SAMPLES = {"POSITION": "4,3,2", "BOX": "4x5", "BITE": "2,2", "SHAPE": "2", "LIST": "2,3", "WHAT": "families"}
SAMPLES |= {"N": "5", "K": "1", "SIZE": "1G", "SECONDS": "30"}
SAMPLES |= {"SET": "4,3,2", "KEYS": "rows,grundy", "COLUMNS": "grundy", "ROWS": "a,a,*", "ID": "A069001"}
SAMPLES |= {"HEIGHTS": "w,1 / w,1", "NUMBER": "12"}
CASES = [
    (command, parameter, value)
    for command in COMMANDS.values()
    for parameter in command.about.parameters
    for value in parameter.choices or [SAMPLES.get(parameter.value, parameter.value)]
    # These two formats need a file.
    if not command.about.is_local and not parameter.is_local and value not in ("npz", "smt2")
]


@pytest.fixture(scope="module")
def port():
    with serving() as number:
        yield number


def examples_of(command):
    """Each as a dict, without the parameters that name files."""
    by_name = {parameter.name: parameter for parameter in command.about.parameters}
    positional = next((name for name, parameter in by_name.items() if parameter.is_positional), None)
    for example in (line for line in command.about.examples if line.startswith(f"chomp {command.name} ")):
        words, given = shlex.split(example.replace(" -o ", " --output "))[2:], {}
        while words:
            name = words.pop(0)[2:] if words[0].startswith("--") else positional
            given[name] = words.pop(0) if by_name[name].value else ""
        yield {name: value for name, value in given.items() if not by_name[name].is_local}


def ask_program(command, given):
    words = [command.name]
    for parameter in command.about.parameters:
        if parameter.name in given:
            words += [f"--{parameter.name}"] * (not parameter.is_positional) + [given[parameter.name]] * bool(
                parameter.value
            )
    return subprocess.run([CHOMP, *words], capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize(("command", "parameter", "value"), CASES, ids=[f"{c.name} {p.name} {v}" for c, p, v in CASES])
def test_every_parameter_gives_the_same_bytes_everywhere(port, command, parameter, value):
    formats = command.parameters["format"].choices
    for example in examples_of(command):
        given = {"format": "json" if "json" in formats else formats[0], **example, parameter.name: value}
        given = {name: text for name, text in given.items() if name not in parameter.excludes}
        if (printed := ask_program(command, given)).returncode == 0:
            break
    else:
        pytest.fail(f"no example of {command.name} takes {parameter.name}: {printed.stderr}")
    assert printed.stdout != ""
    assert get(port, f"/api/{command.name}?{urlencode(given)}") == (200, printed.stdout)
    keywords = {p.keyword: given[p.name] or True for p in command.about.parameters if p.name in given}
    assert getattr(chomp, command.identifier)(**keywords) == printed.stdout


def test_every_command_is_in_the_man_page_and_in_completion():
    page = run("--man-page").stdout.replace("\\-", "-")
    for command in COMMANDS.values():
        section = page.split(f".SS chomp {command.name}\n")[1].split(".SS")[0]
        offered = run(f"--complete {command.name} --").stdout.split()
        for parameter in command.about.parameters:
            assert parameter.is_positional or (f"--{parameter.name} " in section and f"--{parameter.name}" in offered)


def test_the_version_names_the_instruction_set_that_the_processor_has():
    version, instructions = run("--version").stdout.splitlines()
    assert version == f"chomp {chomp.__version__}"
    flags = Path("/proc/cpuinfo").read_text().split()
    expected = "AVX-512" if "avx512vl" in flags else "AVX2" if "avx2" in flags else ""
    assert instructions.startswith(f"instruction set: {expected}")


def test_messages_name_parameters_as_each_front_end_spells_them(port):
    assert "--outcome-only leaves out" in run("list 3x3 --outcome-only --length 2", status=2).stderr
    assert "which outcome-only leaves out" in get(port, "/api/list?box=3x3&outcome-only&length=2")[1]
    with pytest.raises(chomp.InputError, match="which outcome_only leaves out"):
        chomp.list("3x3", outcome_only=True, length=2)
    with pytest.raises(chomp.InputError, match=r"^bites 'a --memory': "):
        chomp.analyze("3x3", bites=["a --memory"])
    assert "'/api/analyze' takes sums" in json.loads(get(port, "/api/openings?box=2xw")[1])["error"]
    assert chomp.analyze("2x6000").unknown.moves.endswith("; all_moves lists the moves")
    assert "; time_limit=" in chomp.analyze("24x25", outcome_only=True, memory=10**13, dry_run=True).refusal


def test_the_name_of_a_file_is_not_taken_for_a_parameter():
    Path("a --memory").write_text("3,5\n" * 2)
    with pytest.warns(chomp.Note, match="^a --memory, line .*; bottom_up reads it"):
        faults = chomp.analyze(input="a --memory")
    assert "; bottom_up reads it" in faults[0].error


def test_reasons_are_spelled_in_a_batch_on_several_threads():
    replies = chomp.analyze(input=["2x6000"] * 500, threads=2)
    assert {reply.unknown.moves.rpartition("; ")[2] for reply in replies} == {"all_moves lists the moves"}


def test_messages_name_only_parameters_and_commands_that_there_are():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.cpp"))
    source = re.sub(r'"\s+"', "", source)
    commands = [command.about for command in COMMANDS.values()]
    assert set(re.findall(r"\{--([a-z-]+)", source)) <= {own.name for about in commands for own in about.parameters}
    assert set(re.findall(r"\{chomp ([a-z ]+)", source)) <= {about.name for about in commands}


def test_python_replies_have_attributes_all_the_way_down():
    assert chomp.analyze("2x2").moves[0].leaves.outcome == "P"
    assert chomp.openings("3x3x4").boards[-1].sides == [3, 3, 4]
    assert [loss.position for loss in chomp.list((2, 3), outcome="P")] == [(1,), (2, 1), (3, 2)]
    assert "list" not in chomp.__all__


def test_lists_and_counts_are_arrays_that_pandas_takes():
    listed = pd.DataFrame(chomp.list(chomp.Position("5,5,3"), with_=["grundy", "winning_moves"], pattern="a,a,*"))
    printed = pd.DataFrame(reply("list 5,5,3 --with grundy,winning-moves --pattern a,a,*"))
    assert listed.to_dict("list") == printed.assign(position=printed.position.map(tuple)).to_dict("list")
    assert listed.grundy.dtype == np.int64
    counted = chomp.count((3, 3, 3), by=["cells", "grundy"])
    assert pd.DataFrame(counted).to_dict("records") == reply("count 3x3x3 --by cells,grundy")["groups"]
    assert {chomp.analyze(solid).outcome for solid in chomp.list("2x2x2", outcome="P").position} == {"P"}
    assert chomp.list("3x3", grundy=99).outcome.shape == (0,)


class Triangle:
    """What a graph of NetworkX shows of itself."""

    nodes = (1, 2, 3)
    edges = ((1, 2), (2, 3), (3, 1))


def test_python_takes_posets_graphs_and_heights_as_objects():
    diamond = reply("analyze --poset -", "a < b < d\na < c < d\n")
    assert chomp.analyze(poset=[("a", "b"), ("b", "d"), ("a", "c"), ("c", "d")]) == diamond
    assert chomp.analyze(poset={"one, alone": [], "< two": []}).position == ["one, alone", "< two"]
    triangle = reply("analyze --graph -", "1\n2\n3\n1 2\n2 3\n3 1\n")
    assert triangle["outcome"] == "P"
    assert chomp.analyze(graph=Triangle()) == triangle
    assert chomp.analyze(graph=np.array(Triangle.edges)) == triangle
    assert chomp.analyze(heights=np.array([[3, 2], [2, 0]])) == reply("analyze --heights -", "3 2\n2\n")
    assert (
        chomp.analyze(heights=[[float("inf"), 1]]).winning_moves == reply("analyze --heights -", "w 1")["winning_moves"]
    )
    Path("chain.txt").write_text("a < b")
    assert chomp.analyze(poset=Path("chain.txt")).winning_moves == ["a"]
    assert [one.outcome for one in chomp.analyze(input=[[2, 1], "3x3"])] == ["P", "N"]
    for bad, cause in [([("a", "b"), ("b", "a")], "cycle"), (["abc"], "no pair"), ([(1, "1")], "two elements")]:
        with pytest.raises(chomp.InputError, match=cause):
            chomp.analyze(poset=bad)
