"""Both checkers of a book's certificate, the drill in a terminal, and the ratings of boards."""

import functools
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pexpect
import plain
import pytest
from program import CHOMP, ROOT, reply, run

import chomp

PLAIN_CHECKER = ROOT / "examples" / "check_book.py"


def verdicts(lines):
    """Whether the program accepts them, and whether the plain checker does."""
    Path("proof.txt").write_text("".join(line + "\n" for line in lines))
    plain_run = subprocess.run([sys.executable, PLAIN_CHECKER, "proof.txt"], capture_output=True, text=True)
    assert "Traceback" not in plain_run.stderr
    return run("book --check proof.txt", status=(0, 4)).returncode == 0, plain_run.returncode == 0


def certificate(arguments):
    run(f"book {arguments} --certificate book.txt")
    return Path("book.txt").read_text().splitlines()


def rows_of(line):
    return tuple(
        int(length) for length, count in re.findall(r"(\d+)(?:\^(\d+))?", line) for _ in range(int(count or 1))
    )


def with_members(lines, members):
    """In order and with the right count, so that only the rules can reject it."""
    return [*lines[:3], *sorted(members, key=rows_of), f"end {len(members)}"]


def test_the_plain_checker_is_short_and_stands_alone():
    source = PLAIN_CHECKER.read_text()
    assert len(source.splitlines()) <= 60
    assert set(re.findall(r"^(?:from|import) (\w+)", source, re.MULTILINE)) <= sys.stdlib_module_names


@pytest.mark.parametrize(
    "arguments",
    ["6x7", "8x5", "8x10", "5,5,3", "1", "6x6", "13x14 --known none", "8x10 --all-openings", "5,5,3 --all-openings"],
)
def test_both_checkers_accept_a_book(arguments):
    assert verdicts(certificate(arguments)) == (True, True)


def test_both_checkers_reject_a_missing_added_or_altered_member():
    lines = certificate("4x7 --known none")
    members = lines[3:-1]
    won = [
        " ".join(str(length) for length in rows if length) for rows in plain.positions(4, 3) if plain.length(rows) % 2
    ]
    assert verdicts(with_members(lines, members)) == (True, True)
    for index, member in enumerate(members):
        others = members[:index] + members[index + 1 :]
        first, *rest = rows_of(member)
        assert verdicts(with_members(lines, others)) == (False, False), member
        assert verdicts(with_members(lines, [*others, " ".join(map(str, [first + 1, *rest]))])) == (False, False), (
            member
        )
    for added in won[::3]:
        assert verdicts(with_members(lines, [*members, added])) == (False, False), added


def test_both_checkers_reject_a_false_claim_or_a_damaged_file():
    lines = certificate("4x7")
    changes = [(0, "chomp"), (1, "position 8^4"), (2, "opening 3 5"), (2, "opening 9 9"), (2, "opening none")]
    for index, line in [*changes, (4, "1 2"), (4, "2 x"), (4, "2^0"), (4, ""), (len(lines) - 1, "")]:
        assert verdicts([*lines[:index], line, *lines[index + 1 :]]) == (False, False), line
    assert verdicts([*lines[:5], *lines[4:]]) == (False, False)
    assert verdicts([]) == (False, False)


def test_both_checkers_reject_a_false_list_of_openings():
    lines = certificate("6x13 --all-openings")
    assert lines[2] == "openings 4,12 5,9"  # Kitatai/chomp-memoized-search
    for claim in ["none", "4,12", "5,9", "4,12 5,9 6,13", "4,12 4,12 5,9", "4,12 5,9 7,1", "1,1 4,12 5,9", "4 12"]:
        assert verdicts([*lines[:2], f"openings {claim}", *lines[3:]]) == (False, False), claim


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_certificate_as_windows_saves_it_proves_the_same(encoding):
    lines = certificate("4x7")
    Path("saved.txt").write_text("# my copy\n" + " \n".join(lines) + "\n\n", encoding, newline="\r\n")
    assert reply("book --check saved.txt") == reply("book --check book.txt")


def test_a_drill_in_a_terminal_goes_on_until_every_shape_is_found():
    book = chomp.book("4x7", replies=True)
    replies = {}
    for lesson in book.lessons:
        for answer in lesson.replies:
            bitten = plain.bitten(plain.cells_of(lesson.position), answer.bite)
            replies[bitten] = tuple(answer.reply)
            replies.setdefault(frozenset(cell[::-1] for cell in bitten), tuple(answer.reply[::-1]))
    start = plain.box_cells(4, 7)
    replies[start] = tuple(book.opening)
    game = pexpect.spawn(CHOMP, ["play", "4x7", "--drill", "--seed", "1"], encoding="utf-8", timeout=30)
    game.expect("Your move: ")
    game.sendline("1 2")
    game.expect(r"not the book's opening. The book bites \(3,4\)")
    game.sendline("left")
    game.expect("Left to learn: 8 of 8")
    cells, left = start, set()
    while (event := game.expect(["Your move: ", r"computer bites \((\d),(\d)\)", r"Game \d+", "found every"])) < 3:
        if event == 0:
            game.sendline(str(replies[cells]))
            cells = plain.bitten(cells, replies[cells])
            left |= {cells, frozenset(cell[::-1] for cell in cells)}
        else:
            cells = start if event == 2 else plain.bitten(cells, tuple(map(int, game.match.groups())))
    assert left >= set(map(plain.cells_of, book.positions))
    assert "nothing to drill" in run("play 5x5 --drill").stdout


def favoured(cells, horizon):
    """As docs/reference/play.md defines the levels."""
    lengths = {bite: plain.game_length(plain.bitten(cells, bite)) for bite in plain.bites(cells)}
    wins = [length for length in lengths.values() if length < horizon and length % 2 == 0]
    unseen = [bite for bite, length in lengths.items() if length >= horizon]
    if not wins and unseen:
        return unseen
    return [bite for bite, length in lengths.items() if length == min(wins, default=max(lengths.values()))]


@functools.cache
def chance(cells, horizon, is_players_turn):
    if len(cells) == 1:
        return Fraction(not is_players_turn)
    bites = favoured(cells, horizon if is_players_turn else 999)
    return sum(chance(plain.bitten(cells, bite), horizon, not is_players_turn) for bite in bites) / len(bites)


def test_ratings_are_those_of_the_rules():
    boards = chomp.rate("6x5").boards
    assert len(boards) == 30
    for board in boards:
        cells = plain.box_cells(*sorted([board.rows, board.cols]))
        assert board.length == plain.game_length(cells)
        assert board.book == chomp.book(f"{board.rows}x{board.cols}").size
        for level, horizon in {"careless": 0, "casual": 4, "strong": 12, "perfect": 999}.items():
            assert board.chances[level] == pytest.approx(float(chance(cells, horizon, True)), rel=1e-9, abs=0)
        only = 0
        while len(cells) > 1:
            only += sum(plain.game_length(plain.bitten(cells, bite)) % 2 == 0 for bite in plain.bites(cells)) == 1
            cells = plain.bitten(cells, plain.best_bite(cells))
        assert board.only_bites == only
