import re
from pathlib import Path
from xml.etree import ElementTree

import plain
import pytest
from program import run


def texts(svg):
    """By their places."""
    found = ElementTree.fromstring(svg).findall("{*}text")
    return {(float(text.get("y")), float(text.get("x"))): text.text for text in found}


def cell_at(y, x):
    return int((y - 26) // 40) + 1, int((x - 26) // 40) + 1


def drawn_values(svg):
    return {cell_at(*place): text for place, text in texts(svg).items() if re.fullmatch(r"[WL]\d*", text)}


def drawn_rows(svg):
    squares = [
        cell_at(float(rect.get("y")), float(rect.get("x")))
        for rect in ElementTree.fromstring(svg).findall("{*}rect[@x]")
    ]
    return [sum(row == number for row, _ in squares) for number in range(1, max(squares)[0] + 1)]


def values(rows):
    return {bite: f"{'WL'[left % 2]}{left + 1}" for bite, left in plain.bite_lengths(rows).items()}


def test_a_position_shows_the_value_of_every_bite():
    assert drawn_values(run("plot 7,7,4,2").stdout) == values([7, 7, 4, 2])
    assert drawn_values(run("plot 4x7 --no-moves").stdout) == {}
    run("plot 4x7 --bite 3,5 -o board.tex")
    nodes = re.findall(r"at \((\d+),(\d+)\) \{([WL]\d+)\}", Path("board.tex").read_text())
    assert {(int(row), int(column)): label for column, row, label in nodes} == values([7, 7, 4, 4])


def test_the_map_has_every_rectangle():
    def drawn(by):
        return [
            int(text)
            for (y, x), text in sorted(texts(run(f"plot --map 4x6 --by {by}").stdout).items())
            if y > 72 and x > 52
        ]

    boards = [[width] * height for height in range(1, 5) for width in range(1, 7)]
    assert drawn("length") == [plain.length(rows) for rows in boards]
    assert drawn("openings") == [sum(left % 2 == 0 for left in plain.bite_lengths(rows).values()) for rows in boards]


def test_the_scatter_has_every_p_position():
    dots = ElementTree.fromstring(run("plot --three-rows 10").stdout).find("{*}path[@stroke-linecap]").get("d")
    drawn = [((float(x) - 66) / 40, (444 - float(y)) / 40) for x, y in re.findall(r"M(\S+) ([^h]+)h0", dots)]
    assert drawn == [rows[1:] for rows in plain.positions(3, 10) if plain.length(rows) % 2 == 0]


def test_a_worksheet_has_true_puzzles_and_their_key():
    sheet = run("worksheet 4x6 --boards 2 --puzzles 5 --win-in 7 --win-in 9 --seed 4").stdout
    boards, puzzles, key = (re.findall(r"<svg.*?</svg>", page, re.DOTALL) for page in sheet.split("<section>")[1:])
    assert [drawn_rows(svg) for svg in boards] == [[6] * 4] * 2
    assert (
        re.findall(r"</b> Win in (\d+)", sheet)
        == [str(plain.length(drawn_rows(svg))) for svg in puzzles]
        == list("77799")
    )
    for question, answer in zip([*puzzles, boards[0]], key, strict=True):
        assert drawn_values(question) == {}
        assert drawn_values(answer) == {
            bite: text for bite, text in values(drawn_rows(question)).items() if "W" in text
        }
    assert run("worksheet --seed 1").stdout == run("worksheet").stdout != run("worksheet --seed 2").stdout


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("plot", 2, "give a position"),
        ("plot 200x200", 3, "10,000"),
        ("plot 30x31", 3, "--no-moves"),
        ("plot --map 5x5 --format tikz", 2, "TikZ is for a position"),
        ("plot --three-rows 9999", 3, "500"),
        ("worksheet 3x3 --win-in 21", 2, "no position"),
        ("worksheet 2x2", 2, "has 0 puzzles"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(command, status, cause):
    Path("out").write_text("mine")
    assert cause in run(command + " -o out", status=status).stderr
    assert [file.read_text() for file in Path().iterdir()] == ["mine"]
