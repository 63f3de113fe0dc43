import re
from pathlib import Path
from xml.etree import ElementTree

import plain
import pytest
from drawings import cell_at, drawn_rows, texts
from program import run

import chomp


def drawn_values(svg):
    return {cell_at(svg, *place): text for place, text in texts(svg).items() if re.fullmatch(r"[WL]\d*", text)}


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
            if y > 44 and x > 52
        ]

    boards = [[width] * height for height in range(1, 5) for width in range(1, 7)]
    assert drawn("length") == [plain.length(rows) for rows in boards]
    assert drawn("openings") == [sum(left % 2 == 0 for left in plain.bite_lengths(rows).values()) for rows in boards]


def test_the_scatter_has_every_p_position():
    dots = ElementTree.fromstring(run("plot --three-rows 10").stdout).find("{*}path[@stroke-linecap]").get("d")
    drawn = [((float(x) - 66) / 40, (414 - float(y)) / 40) for x, y in re.findall(r"M(\S+) ([^h]+)h0", dots)]
    assert drawn == [rows[1:] for rows in plain.positions(3, 10) if plain.length(rows) % 2 == 0]


@pytest.mark.parametrize(
    ("plot", "words"),
    [
        ("5,5,3", ["The Chomp position 5,5,3", "W5: this bite wins in 5", "poison"]),
        ("8x10 --known families", ["W5: this bite wins in 5", "named as known"]),
        (
            "--map 4x4",
            ["Game length of each rectangle", "bites of best play", f"to dark for {plain.length([4, 4, 4])}"],
        ),
        ("--map 4x4 --known families", ["to a known loss", "named as known"]),
        ("--map 4x4 --by book", ["Positions in the book", "taken as known"]),
        ("--three-rows 10", ["lost positions", "Each dot"]),
    ],
)
def test_a_plot_has_a_title_and_a_key_that_says_what_was_known(plot, words):
    drawn = " ".join(texts(run("plot " + plot).stdout).values())
    assert [part for part in words if part not in drawn] == []
    assert ("named as known" in drawn) == ("--known" in plot)


def test_tikz_and_a_notebook_say_what_was_known():
    assert "named as known" in run("plot 4x7 --known families --format tikz").stdout
    assert "named as known" in chomp.analyze("4x7", known="families")._repr_svg_()
    assert "named as known" not in chomp.analyze("4x7")._repr_svg_()


@pytest.mark.parametrize("command", ["plot 3x3", "worksheet", "book 4x7", "explain 3x3"])
def test_a_name_that_promises_another_kind_of_file_or_is_an_exported_page_is_refused(command):
    for name in ("a.jpeg", "a.PNG", "a.eps", "a.Pdf"):
        assert "name a file such as" in run(f"{command} -o {name}", status=2).stderr
    assert list(Path().iterdir()) == []
    run("serve --export . 3x3")
    page = Path("index.html").read_text()
    assert "left as it is" in run(command + " -o index.html", status=2).stderr
    assert Path("index.html").read_text() == page


def test_the_answer_key_can_be_left_out_or_have_a_file_of_its_own():
    *questions, key = run("worksheet").stdout.split("<section>")
    run("worksheet -o sheet.html --key key.html")
    assert (
        Path("sheet.html").read_text() == run("worksheet --no-key").stdout == "<section>".join(questions) + "</html>\n"
    )
    assert Path("key.html").read_text().split("<section>")[1:] == [key]
    assert "of its own" in run("worksheet -o sheet.html --key ./sheet.html", status=2).stderr


def test_a_board_that_is_wider_than_the_paper_comes_in_parts():
    boards = run("worksheet 2x45 --boards 1 --puzzles 0 --no-key").stdout
    parts = re.findall(r"<svg.*?</svg>", boards, re.DOTALL)
    assert [drawn_rows(part) for part in parts] == [[23, 23], [22, 22]]
    assert {"24", "45"} <= set(texts(parts[-1]).values())


def test_the_cheat_sheet_draws_no_shape_twice_and_says_that_it_is_incomplete():
    sheet = run("explain 6x7 --cheat-sheet").stdout
    names = [name for line in sheet.splitlines() if re.fullmatch(r"[ \d,]+", line) for name in line.split()]
    assert len(names) == len(set(names)) > 10
    assert "no complete strategy" in sheet


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("plot", 2, "give a position"),
        ("plot 200x200", 3, "10,000"),
        ("plot 30x31", 3, "--no-moves"),
        ("plot --map 5x5 --format tikz", 2, "TikZ is for a position"),
        ("plot --three-rows 9999", 3, "500"),
        ("worksheet 3x3 --win-in 21", 2, "no position"),
        ("worksheet 3x3 25", 2, "not a box"),
        ("worksheet --divisors 30", 2, "two different primes"),
        ("explain 100,70,60^50 --time-limit 1", 3, "would need"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(command, status, cause):
    Path("out").write_text("mine")
    assert cause in run(command + " -o out", status=status).stderr
    assert [file.read_text() for file in Path().iterdir()] == ["mine"]
