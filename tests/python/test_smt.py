"""z3 decides the claim of a closed set, with no help from the program's own checker."""

import shutil
import subprocess

import pytest
from program import ROOT, run

pytestmark = pytest.mark.skipif(not shutil.which("z3"), reason="z3 is not installed")


def z3(script):
    return set(subprocess.run(["z3", "-in"], input=script, capture_output=True, text=True, timeout=600).stdout.split())


def script_of(certificate):
    return run(f"family --check {certificate} --format smt2").stdout


def test_z3_accepts_the_proof_of_four_infinite_lines():
    assert z3(script_of(ROOT / "tests" / "data" / "certificate-3.json")) == {"unsat"}


def test_z3_accepts_an_opening_and_finds_each_gap_in_its_proof():
    run("analyze 'w,2,1 / 2,1' --certificate proof.json")
    script = script_of("proof.json")
    assert z3(script) == {"unsat"}
    replies = [line for line in script.splitlines() if line.startswith("  (bites x0")]
    assert len(replies) > 1
    gaps = [z3(script.replace(reply[: reply.index(")") + 1], "false")) for reply in replies]
    # The start is no reply, so the claim holds without it.
    assert gaps.count({"sat", "unsat"}) == len(replies) - 1
