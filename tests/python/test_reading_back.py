"""Whatever chomp prints, it reads back; and a file gives the same however it was saved."""

import json
import random
import re
import shlex
from pathlib import Path

import pytest
from program import reply, run

FORMATS = ["text", "json", "jsonl", "tsv", "csv"]
QUICK = "--no-moves --outcome-only --time-limit 0.05"


def positions_in(arguments, text=""):
    """Those too hard to solve are read all the same."""
    result = run(f"analyze {arguments} {QUICK} --format jsonl", text, status=(0, 3))
    return [json.loads(line)["position"] for line in result.stdout.splitlines()]


def any_board(seeded, rows=7, cols=12):
    return sorted(seeded.choices(range(1, seeded.randint(2, cols)), k=seeded.randint(1, rows)), reverse=True)


def typed(rows):
    return ",".join(map(str, rows))


def any_game(seeded):
    board = typed(any_board(seeded, 4, 5))
    sides = [seeded.randint(2, 3) for _ in range(seeded.randint(3, 4))]
    solid = "x".join(map(str, sides))
    bitten = f"'{solid} bitten at ({typed([2, *(seeded.randint(1, side) for side in sides[1:])])})'"
    infinite = [f"w,{board}", f"{board},1^w", f"{seeded.choice([2, 30, 'w'])}xw", "'2x2xw bitten at (2,2,3)'"]
    return seeded.choice([board, "1,1^30", "3x50", solid, bitten, f"'{board} + 2x2x2 + 2x3'", *infinite])


@pytest.mark.parametrize("form", FORMATS)
def test_a_reply_about_any_game_is_read_as_that_game(form):
    seeded = random.Random(form)
    for _ in range(40):
        game = any_game(seeded)
        flags = " ".join(flag for flag in ("--grundy", "--zero-based", "--outcome-only") if seeded.random() < 0.3)
        printed = run(f"analyze {game} {flags} --time-limit 0.05 --format {form}", status=(0, 3)).stdout
        (position,) = positions_in(game)
        assert positions_in("--input -", printed) == [position], printed
        again = run(f"analyze --input - {flags} --time-limit 0.05 --format {form}", printed, status=(0, 3)).stdout
        assert positions_in("--input -", again) == [position], again


@pytest.mark.parametrize(
    "command",
    [
        "list 3x4",
        "list 3x4 --known families",
        "list 2x2x2 --outcome-only",
        "list --cells 7 --outcome P",
        "list 2x2 --length 9",
        "puzzles 4x5 --win-in 5 --count 3 --seed 1",
        "openings 3x4",
        "openings 2x2x3",
    ],
)
def test_a_list_is_read_alike_in_every_format(command):
    first, *others = [positions_in("--input -", run(f"{command} --format {form}").stdout) for form in FORMATS]
    assert others == [first] * 4
    whole = reply(command)
    assert len(first) == len(whole if isinstance(whole, list) else whole.get("boards") or whole["positions"])


def test_the_other_tables_of_positions_are_read():
    all_of_box = [record["position"] for record in reply("list 3x3")]
    for command in ("list 3x3 --format haskell", "list 3x3 --format oeis", "export 3x3", "export 3x3 --format tsv"):
        assert positions_in("--input -", run(command).stdout) == all_of_box
    for form in FORMATS[1:]:
        assert positions_in("--input -", run(f"lengths 2x2 --format {form}").stdout) == [[1], [2], [1, 1], [2, 2]]
        assert positions_in("--input -", run(f"lengths --cells 3 --format {form}").stdout) == [[1], [1, 1], [2, 1]]
    for form in ("text", "json"):
        assert positions_in("--input -", run(f"explain 5,5,3 --format {form}").stdout) == [[5, 5, 3]]
    grades = run("score --format json", '{"position":[4,4,4],"bite":[1,2]}').stdout
    assert positions_in("--input -", grades) == [[4, 4, 4]]


@pytest.mark.parametrize(
    "command", ["lengths 4x5", "lengths --cells 9", "family --core 2", "explain --cheat-sheet 4x5"]
)
def test_the_positions_in_a_report_can_be_pasted(command):
    lines = [line for line in run(command).stdout.splitlines() if re.fullmatch(r"(  +\d+([,x]\d+)+)+", line)]
    assert len(positions_in("--input -", "\n".join(lines))) == len(" ".join(lines).split()) > 0


@pytest.mark.parametrize("command", ["analyze", "analyze --zero-based", "explain", "play --two-players"])
def test_a_drawn_board_is_read_as_that_board(command):
    seeded = random.Random(command)
    small = [[1], [2], [1, 1], [2, 2], [11] * 11, *(any_board(seeded) for _ in range(25))]
    large = [[50, 50], [2] * 50, [50, 49, 3], [37, 1], [60] + [1] * 59] if command != "explain" else []
    for rows in small + large:
        if "play" in command and rows == [1]:
            continue
        printed = run(f"{command} {typed(rows)}").stdout
        assert positions_in("--grid", printed) == [rows], printed
        drawing = printed.split("\n\n")[1]
        assert positions_in("--grid", drawing) == [rows], drawing


def test_an_abridged_drawing_needs_its_name():
    printed = run("analyze 50,20").stdout
    assert positions_in("--grid", printed) == [[50, 20]]
    assert "..." in run("analyze --grid", printed.split("\n\n")[1], status=2).stderr
    assert "second position" in run("analyze --grid", printed * 2, status=2).stderr


def test_the_shapes_of_a_cheat_sheet_and_the_heights_of_a_solid_are_read():
    assert positions_in("--grid", "  4,2,2\n  X###\n  ##\n  ##\n") == [[4, 2, 2]]
    assert positions_in("--grid", "  X###\n  ##\n  ##\n  4,2,2\n") == [[4, 2, 2]]
    assert "not the board above it" in run("analyze --grid", "X###\n##\n4,2,2\n", status=2).stderr
    for game in ("2x3x12 --bite 2,2,4", "3x2x2 --bite 2,2,1", "2x2xw --bite 1,2,3"):
        printed = run(f"analyze {game} {QUICK}", status=(0, 3)).stdout
        assert positions_in("--heights -", printed) == positions_in(game)


@pytest.mark.parametrize("text", ["(w,w,1 | w,w,1 | 2,0,0)", "w,w,1 / w,w,1 / 2,0,0"])
def test_rows_of_heights_are_read_wherever_a_position_is(text):
    expected = positions_in("'3x3xw bitten at (1,3,2) (3,1,3) (3,2,1)'")
    assert positions_in(f"'{text}'") == positions_in("--heights -", text) == positions_in("--input -", text) == expected


def test_heights_follow_the_rule_for_titles():
    for text in (
        "w 2 # top\n2 .\n",
        "My heights\n\n| a | b |\n|---|---|\n| w | 2 |\n| 2 | |\n",
        "inf 2.0e+00\n2.0e+00 0.0e+00",
    ):
        assert positions_in("--heights -", text) == positions_in("'2x2xw bitten at (1,2,3) (2,1,3) (2,2,1)'")
    for text in ("NaN 2\n2\n", "three,2\n2\n", "3 2\nnone\n"):
        assert "the height at" in run("analyze --heights -", text, status=2).stderr


@pytest.mark.parametrize("game", ["3x4 --column-first", "2x2x3 --zero-based", "'2x2 + 3,1'", "w,w,3"])
def test_a_winning_move_is_read_in_every_form(game):
    (move, *_) = reply(f"analyze {game}")["winning_moves"]
    in_text = re.search(r"at (\S+?\))", run(f"analyze {game}").stdout)[1]
    in_table = run(f"analyze {game} --format tsv").stdout.splitlines()[1].split("\t")[3].split()[0]
    for text in (in_text, in_table, *([json.dumps(move)] if isinstance(move, list) else [])):
        assert reply(f"analyze {game} --bite {shlex.quote(text)}")["outcome"] == "P"


READERS = {
    "analyze --input": 'Résultats\nname,position\ncafé,5\N{MULTIPLICATION SIGN}7\nbee,"4,1"\n',
    "analyze 5x5 --known": "# café\n5,5,3\n3,2\n",
    "analyze --grid": "X # #\n# · ·\n",
    "analyze --heights": "3,2\n2,\n",
    "analyze --poset": "café < cafè\ncafé < b\n",
    "analyze --graph": "source;target\ncafé;cafè\ncafè;b\n",
    "score": '{"position":[4,4,4],"bite":[2,2],"game":"one"}\n',
}


@pytest.mark.parametrize("command", READERS)
def test_a_file_gives_the_same_however_it_was_saved(command):
    def answer(encoding, line_end):
        Path("saved").write_bytes(READERS[command].replace("\n", line_end).encode(encoding))
        return run(f"{command} saved --format json").stdout

    clean = answer("utf-8", "\n")
    Path("unmarked").write_text(READERS[command], "utf-16-le")
    assert "save a workbook as CSV and any text as UTF-8" in run(f"{command} unmarked", status=2).stderr
    for line_end in ("\n", "\r\n", "\r"):
        for encoding in ("utf-8-sig", "utf-16", "utf-32"):
            assert answer(encoding, line_end) == clean
        # Its accents are not known, but names that differ in them stay apart.
        assert answer("cp1252", line_end) == re.sub("[éè]", "\ufffd", clean)
