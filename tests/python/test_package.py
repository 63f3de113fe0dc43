import ast
import doctest
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import plain
import pytest
from program import ROOT, reply

import chomp


def test_replies_are_those_of_the_command_line():
    assert chomp.analyze([5, 5, 5], bites=[(3, 4)], known="families") == reply("analyze 5,5,3 --known families")
    assert chomp.analyze("3x3x3", grundy=True) == reply("analyze 3x3x3 --grundy")
    assert chomp.explain(np.array([7, 7, 7, 7, 0])) == reply("explain 4x7")
    assert chomp.family(below=[5]) == reply("family --below 5")
    assert chomp.family(core=[]) == reply("family --core 0")
    assert chomp.divisors(2**70 * 9, taken=[12, "2^9"]) == reply("divisors 2^70*9 --taken 12,512")
    assert chomp.openings((8, 10), min_openings=2) == reply("openings 8x10 --min-openings 2")
    assert chomp.lengths("5x6") == reply("lengths 5x6")


@pytest.mark.parametrize("source", ["solve", "table"])
@pytest.mark.parametrize("has_lengths", [True, False])
@pytest.mark.parametrize("shape", [(4, 6), (6, 4)])
def test_bulk_queries_have_the_plain_solvers_values(source, has_lengths, shape):
    if source == "table":
        chomp.build_table(shape, Path("table"), lengths=has_lengths)
    box = chomp.open_table("table") if source == "table" else chomp.solve(shape, outcome_only=not has_lengths)
    boards = plain.positions(*shape)
    lengths = np.array([plain.length(rows) for rows in boards])
    left = np.array([plain.bite_grid(rows, shape[1]) for rows in boards])
    assert np.array_equal(box.positions(), boards)
    for given in (boards, np.array(boards, np.uint8), np.asfortranarray(np.pad(boards, ((0, 0), (0, 2))))):
        assert np.array_equal(box.is_p(given), lengths % 2 == 0)
        assert np.array_equal(box.winning(given), left % 2 == 0)
    if has_lengths:
        assert np.array_equal(box.lengths(boards), lengths)
        assert np.array_equal(box.bite_lengths(boards), left)
        chosen = left.reshape(len(boards), -1)[np.arange(1, len(boards)), box.choose(boards[1:])]
        assert np.array_equal(chosen, lengths[1:] - 1)


def test_a_query_may_be_empty_or_span_chunks():
    box = chomp.solve("10x10")
    assert box.lengths([]).shape == (0,)
    # As `chomp openings 10x10` counts them, which the published values check.
    assert box.is_p(box.positions()).sum() == 2612


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda box: chomp.analyze([3, 5]), ValueError, "longer than row 1"),
        (lambda box: chomp.analyze([3.5]), chomp.InputError, "whole numbers"),
        (lambda box: chomp.solve("30x30"), chomp.LimitError, "would need"),
        (lambda box: chomp.Solver(memory=1e6).solve("14x14"), chomp.LimitError, "1 MB"),
        (lambda box: chomp.Solver(threads=-1), chomp.InputError, "threads"),
        (lambda box: chomp.open_table("nowhere"), chomp.Error, "nowhere"),
        (lambda box: box.is_p(np.array([[5, 1]])), chomp.InputError, "does not fit"),
        (lambda box: box.is_p(np.array([[1, 1, 1, 1]])), chomp.InputError, "does not fit"),
        (lambda box: box.is_p(np.array([[2**32 + 1]])), chomp.InputError, "does not fit"),
        (lambda box: box.is_p(np.array([[2, 0, 1]])), chomp.InputError, "[2, 0, 1]"),
        (lambda box: box.is_p(np.array([[2, -1]])), chomp.InputError, "[2, -1]"),
        (lambda box: box.is_p(np.array([[0, 0]])), chomp.InputError, "[0, 0]"),
        (lambda box: box.is_p(np.array([[2.5]])), chomp.InputError, "whole numbers"),
        (lambda box: box.is_p(np.array([2, 1])), chomp.InputError, "shape"),
        (lambda box: box.is_p("21"), chomp.InputError, "many positions"),
        (lambda box: box.choose([[1]]), chomp.InputError, "only the poison"),
        (lambda box: chomp.solve("3x3", outcome_only=True).lengths([[1]]), chomp.InputError, "outcomes only"),
    ],
)
def test_errors_are_exceptions_that_name_the_cause(call, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        call(chomp.solve("3x4"))


def test_a_certificate_that_is_not_written_is_an_exception():
    with pytest.raises(chomp.LimitError, match="no proof to write"):
        chomp.family(below=[5], up_to=6, certificate="proof.json")
    assert list(Path().iterdir()) == []


def test_notes_are_warnings_that_name_the_callers_line():
    with pytest.warns(chomp.Note, match="line 2") as caught:
        chomp.analyze(input=["2,1", "1,2"])
    assert caught[0].filename == __file__
    with pytest.warns(chomp.Note, match="open"):
        assert chomp.Solver(time_limit=0.1).analyze("3x3xw").outcome is None


def test_a_damaged_table_gives_no_answer():
    chomp.build_table("8x8", "table")
    for segment in Path("table").glob("*.segment"):
        segment.write_bytes(segment.read_bytes()[:-9])
    with pytest.raises(chomp.DamagedTable):
        chomp.open_table("table").is_p(["8x8"])


def test_a_long_call_frees_the_gil_and_stops_on_ctrl_c():
    # The timer's thread runs only if the GIL is free, and the solve would take minutes.
    script = """
import os, signal, threading, chomp
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
solver = chomp.Solver(threads=1)
try:
    solver.openings("3x900000")
except KeyboardInterrupt:
    print(solver.analyze("4x7").length)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60) == "17\n"


def test_threads_share_a_solver_and_a_box():
    solver = chomp.Solver()
    box = solver.solve("5x4")
    boards = plain.positions(5, 4)
    with ThreadPoolExecutor(8) as threads:
        both = threads.map(lambda rows: (solver.analyze(rows).length, box.lengths([rows])[0]), boards)
        assert list(both) == [(plain.length(rows),) * 2 for rows in boards]


def test_positions_follow_the_rules_and_draw_themselves():
    for rows in plain.positions(3, 4):
        position, cells = chomp.Position(rows), plain.cells_of(rows)
        assert position.bites() == plain.bites(cells)
        assert plain.cells_of(position.transposed()) == {cell[::-1] for cell in cells}
        assert all(plain.cells_of(position.after(bite)) == plain.bitten(cells, bite) for bite in position.bites())
    assert chomp.Position("5,5,3")._repr_svg_().count("<rect x=") == 13
    assert ">W17<" in chomp.analyze("4x7")._repr_svg_()
    assert chomp.Position("200x200")._repr_svg_() is chomp.divisors(12)._repr_svg_() is None
    for value in (chomp.Position("5,5,3"), chomp.analyze("2x2"), chomp.analyze):
        assert pickle.loads(pickle.dumps(value)) == value


def test_the_stubs_name_all_that_the_module_has():
    def named(body):
        nodes = [node for node in body if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AnnAssign)]
        return {getattr(node, "name", None) or node.target.id: node for node in nodes}

    def public(names):
        return {name for name in names if not name.startswith("_")}

    stubs = named(ast.parse((ROOT / "python" / "chomp" / "_core.pyi").read_text()).body)
    assert set(stubs) == public(vars(chomp._core))
    for name in ("Solver", "Box"):
        assert public(named(stubs[name].body)) == public(vars(getattr(chomp._core, name)))


def test_the_examples_in_the_docstrings_hold():
    runner = doctest.DocTestRunner()
    for module in (chomp, chomp._position):
        for test in doctest.DocTestFinder().find(module):
            runner.run(test)
    assert runner.failures == 0
    assert runner.tries > 1
