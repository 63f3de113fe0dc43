"""The checker of proof/, held against the program's checker and the plain solver."""

import random
import re
import subprocess
from pathlib import Path

import plain
import pytest
from program import ROOT, run

VERIFY = ROOT / "scripts" / "verify.sh"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def verify(path):
    return subprocess.run([VERIFY, path], capture_output=True, text=True)


def certificate(arguments):
    run(f"book {arguments} --certificate book.txt")
    return Path("book.txt").read_text().splitlines()


def is_accepted_by_both(content):
    """The two checkers must agree, and name the same line."""
    Path("proof.txt").write_bytes(content if isinstance(content, bytes) else "\n".join([*content, ""]).encode())
    program, lean = run("book --check proof.txt", status=(0, 2, 3, 4)), verify("proof.txt")
    assert lean.returncode == (4 if program.returncode else 0), (content, program.stderr, lean.stderr)
    assert re.findall(r"line \d+", lean.stderr) == re.findall(r"line \d+", program.stderr), content
    return lean.returncode == 0


def test_the_proof_has_no_escape_hatch():
    sources = [ROOT / "proof" / "Chomp.lean", *(ROOT / "proof" / "Checker").glob("*.lean")]
    hatch = (
        r"\b(sorry|admit|axiom|unsafe|partial|opaque|implemented_by|extern|csimp|native\w*|macro|notation|set_option)\b"
    )
    assert len(sources) > 5
    for source in sources:
        assert not re.findall(hatch, source.read_text()), source
        assert set(re.findall(r"^import (\w+)", source.read_text(), re.MULTILINE)) <= {"Checker"}
    assert re.findall(r"#guard_msgs in #print axioms (\w+)", sources[0].read_text()) == ["accepted_holds", "main"]


@pytest.mark.parametrize("rows", [rows for rows in plain.positions(4, 5) if sum(rows) % 3 == 0], ids=str)
def test_it_proves_the_openings_of_the_plain_solver(rows):
    cells = plain.cells_of(rows)
    wins = sorted(bite for bite in plain.bites(cells) if plain.game_length(plain.bitten(cells, bite)) % 2 == 0)
    certificate(f"{','.join(str(length) for length in rows if length)} --all-openings")
    said = verify("book.txt")
    assert said.returncode == 0
    assert re.findall(r"\(\d+,\d+\)", said.stdout) == [f"({row},{column})" for row, column in wins]
    assert ("and by no other" if wins else "is lost") in said.stdout


@pytest.mark.parametrize(
    "arguments", ["8x10 --all-openings", "13x6 --all-openings", "8x10 --bite 4,9", "27x40", "5,5,3"]
)
def test_it_says_what_the_program_says(arguments):
    certificate(arguments)
    assert verify("book.txt").stdout.splitlines()[0] == run("book --check book.txt").stdout.splitlines()[0]


@pytest.mark.parametrize("version", [1, 2])
def test_each_released_version_is_accepted(version):
    assert is_accepted_by_both((ROOT / "tests" / "data" / f"book-{version}.txt").read_bytes())


@pytest.mark.parametrize("arguments", ["4x7", "5,5,3", "4x7 --all-openings", "4,3,2,1 --all-openings"])
def test_both_checkers_reject_the_same_altered_lines(arguments):
    lines = certificate(arguments)
    altered = []
    for index, line in enumerate(lines):
        before, after = lines[:index], lines[index + 1 :]
        altered += [before, [*before, *after], [*before, line, line, *after], [*before, *after[:1], line, *after[1:]]]
        if 3 <= index < len(lines) - 1:
            altered.append([*before, *after[:-1], f"end {len(lines) - 5}"])
        for number in re.finditer(r"\d+", line):
            for other in (int(number[0]) - 1, int(number[0]) + 1):
                altered.append([*before, f"{line[: number.start()]}{other}{line[number.end() :]}", *after])
    rejected = sum(not is_accepted_by_both(one) for one in altered)
    assert rejected > 0.95 * len(altered)


def test_both_checkers_agree_on_altered_bytes():
    chance = random.Random(1)
    original = "\n".join(certificate("3,3,2,1 --all-openings")).encode()
    pieces = [b"", *b"0 9 ^ , # - + x \0 \x1a \xff none end 99999999999 ^10001".split(b" "), b" ", b"\t", b"\r", b"\n"]
    verdicts = set()
    for _ in range(400):
        place = chance.randrange(len(original))
        altered = original[:place] + chance.choice(pieces) + original[place + chance.randrange(2) :]
        verdicts.add(is_accepted_by_both(altered))
    assert verdicts == {True, False}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_long_certificate_as_an_editor_saves_it_proves_the_same(encoding, line_end):
    lines = ["# my copy, für später", *certificate("11x12 --all-openings")]
    mark = "\ufeff" if "16" in encoding else ""
    assert is_accepted_by_both((mark + line_end.join(lines)).encode(encoding))
    assert not is_accepted_by_both((mark + line_end.join([*lines[:-2], lines[-1]])).encode(encoding))


def test_what_cannot_be_checked_is_refused_with_the_cause():
    Path("large.txt").write_text("chomp-book-certificate 2\nposition 25^25\nopenings 2,2\n")
    assert (verify("large.txt").returncode, "would need" in verify("large.txt").stderr) == (4, True)
    assert (verify("missing.txt").returncode, "missing.txt" in verify("missing.txt").stderr) == (2, True)
