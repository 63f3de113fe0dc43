"""Every sentence and picture that teaches is held against the position, by the plain solver."""

import random
import re
from collections import Counter
from functools import reduce
from operator import xor

import plain
import pytest
from drawings import drawn_rows, figures, ringed, written_in
from program import reply, run


def turned(rows):
    return [sum(row > column for row in rows) for column in range(rows[0])]


def after(rows, bite):
    left = [length if row < bite[0] else min(length, bite[1] - 1) for row, length in enumerate(rows, 1)]
    return [length for length in left if length]


def is_lost(rows):
    return plain.length(rows) % 2 == 0


def wins(rows):
    return [bite for bite, left in plain.bite_lengths(rows).items() if left % 2 == 0]


def two_rows(rows):
    return len(rows) == 2 and rows[0] == rows[1] + 1


def three_rows(rows):
    return len(rows) == 3 and rows[0] == rows[1] + 2 and rows[2] == 2


# What the words mean, as a reader would take them.
MEANINGS = {
    "only the poison": lambda rows: rows == [1],
    "an L with equal arms": lambda rows: rows == [len(rows)] + [1] * (len(rows) - 1),
    "just two rows, the top one exactly one square longer": two_rows,
    "just two columns, the left one exactly one square longer": lambda rows: two_rows(turned(rows)),
    "just three rows, with a step of exactly two over a bottom row of two squares": three_rows,
    "just three columns, with a step of exactly two beside a last column of two squares": lambda rows: three_rows(
        turned(rows)
    ),
    "a shape from which every bite loses": is_lost,
}


def bites_in(text):
    return [(int(row), int(column)) for row, column in re.findall(r"\((\d+),(\d+)\)", text)]


def check_step(caption, pictures):
    """Returns its first shape and its bites."""
    shapes = [drawn_rows(picture) for picture in pictures]
    bites = [ringed(picture) for picture in pictures[:-1]]
    assert shapes[1:] == [after(shape, bite) for shape, bite in zip(shapes, bites, strict=False)], caption
    if named := re.search(r"(?:that leaves|[Tt]his is) (.*?)\.", caption):
        assert bites_in(caption[: named.start()]) == bites, caption
        assert MEANINGS[named[1]](shapes[-1]), caption
        assert is_lost(shapes[-1]), caption
    return shapes[0], bites


def text_of(rows):
    return ",".join(map(str, rows))


def test_every_sentence_of_an_explanation_is_true_of_its_pictures():
    choice = random.Random(1)
    some = [sorted((choice.randint(1, 6) for _ in range(choice.randint(1, 5))), reverse=True) for _ in range(40)]
    for rows in [*some, [1], [6, 4, 2], [3, 3, 2, 2, 1, 1], [4, 1, 1, 1], [2, 2, 2, 1]]:
        verdict, *replies = figures(run(f"explain {text_of(rows)} --format html").stdout)
        start, opening = check_step(*verdict)
        assert (start, len(opening)) == (rows, int(not is_lost(rows)))
        loss = reduce(after, opening, rows)
        steps = [check_step(*step) for step in replies]
        assert [(shape, bites[0]) for shape, bites in steps] == [
            (loss, bite) for bite in sorted(plain.bite_lengths(loss))
        ]


def test_what_a_reply_is_said_to_leave_is_left():
    for rows in ([25, 24], [25, 23, 2], turned([25, 23, 2]), [22] + [1] * 21, [7, 7, 3, 3]):
        for answer in reply("explain " + text_of(rows))["replies"]:
            left = after(after(rows, answer["bite"]), answer["reply"])
            names = answer["reason"].removeprefix("it leaves ").split(", or ")
            assert any(MEANINGS.get(name, is_lost)(left) for name in names), answer


@pytest.mark.parametrize("board", ["4x7", "7x4", "6x7", "8x10"])
def test_an_explanation_agrees_with_the_book(board):
    book, explanation = reply(f"book {board} --replies"), reply("explain " + board)
    assert explanation["bite"] == book["opening"]
    for replies in (explanation["leaves"], reply("explain " + text_of(explanation["leaves"]["position"]))):
        assert [(answer["bite"], answer["reply"]) for answer in replies["replies"]] == [
            (answer["bite"], answer["reply"]) for answer in book["lessons"][-1]["replies"]
        ]


def test_a_terminal_gets_the_shape_before_and_after():
    assert "   X # #  ->  X # #\n   # * o      #\n   # o o      #\n" in run("explain 3x3").stdout


@pytest.mark.parametrize(
    "command", ["explain 3x3", "explain 6x7", "explain 5x5 --format html", "book 6x7 --format html"]
)
def test_a_pupil_turns_nothing_round_and_meets_no_formula(command):
    words = re.sub(r"<(title|style)>.*?</\1>", "", run(command).stdout, flags=re.DOTALL)
    assert not re.search(r"rules above|exchange|diagonal|transpose|stealing", words)
    assert command == "explain 6x7" or not re.search(r"a\+\d|\d,\d+,\d", words)


@pytest.mark.parametrize(("board", "rows"), [("4x7", [7] * 4), ("6x7", [7] * 6), ("7x6", [6] * 7)])
def test_a_printed_book_wins_by_looking_up_alone(board, rows):
    drawn = figures(run(f"book {board} --format html").stdout)
    shapes = [pictures[0] for caption, pictures in drawn if caption.startswith("Shape")]
    start, opening = check_step(*drawn[0])
    assert (start, after(rows, *opening)) == (rows, drawn_rows(shapes[-1]))
    for caption, pictures in drawn[1:4]:
        shape, mirrored = map(drawn_rows, pictures)
        assert mirrored == turned(shape)
        assert MEANINGS[caption[0].lower() + caption[1 : caption.index(".")]](shape)
    check_step(*drawn[4])
    by_heart = list(MEANINGS.values())[:-1]
    for shape in shapes:
        cells = written_in(shape)
        assert sorted(cells) == sorted(plain.bite_lengths(drawn_rows(shape)))
        for bite, (answer, *leads_to) in cells.items():
            left = after(after(drawn_rows(shape), bite), bites_in(f"({answer})")[0])
            if leads_to:
                assert drawn_rows(shapes[int(leads_to[0][1:]) - 1]) == left
            else:
                assert any(fits(left) for fits in by_heart)


def worksheet(words):
    sections = run("worksheet " + words).stdout.split("<section>")[1:]
    return {re.search("<h1>(.*?)<", section)[1]: figures(section) for section in sections}


@pytest.mark.parametrize("words", ["3x3 2x5 4x7", "4 x 7 --seed 2", "4x7 --seed 3 --puzzles 24", "6x3, 5x5 --seed 4"])
def test_a_worksheet_rises_and_its_key_is_true(words):
    sheet = worksheet(words)
    (_, (first,)), *puzzles = sheet["Puzzles"]
    assert check_step(*sheet["Answer key"][0]) == (drawn_rows(first), [ringed(first)])
    asked = [int(length[1]) if (length := re.search(r"Win in (\d+)", caption)) else 0 for caption, _ in puzzles]
    assert asked == sorted(asked)
    assert {0, 1, 3, 5, 7} <= set(asked)
    shapes = [drawn_rows(picture) for _, (picture,) in puzzles]
    assert {is_lost(shape) for shape, length in zip(shapes, asked, strict=True) if length == 0} == {True, False}
    assert len({str(min(shape, turned(shape))) for shape in shapes}) == len(shapes)
    for shape, length, (caption, pictures) in zip(shapes, asked, sheet["Answer key"][1:], strict=False):
        start, bites = check_step(caption, pictures)
        assert start == shape
        assert ("Go second" in caption) == is_lost(shape)
        assert length in (0, plain.length(shape))
        assert length == 0 or plain.length(after(shape, *bites)) == length - 1
    assert 3 * max(Counter(bite for shape in shapes for bite in wins(shape)).values()) <= len(shapes) + 1


def test_a_lesson_has_each_bar_and_its_answer():
    sheet = worksheet("3x3 2x5 4x7")
    bars = [[3] * 3, [5] * 2, [7] * 4]
    assert [drawn_rows(picture) for _, (picture,) in sheet["Chomp"]] == [bar for bar in bars for _ in range(2)]
    assert [check_step(*step)[0] for step in sheet["Answer key"][12:]] == bars
    assert run("worksheet --seed 1").stdout == run("worksheet").stdout != run("worksheet --seed 2").stdout


def test_named_lengths_share_the_puzzles():
    puzzles = worksheet("4x6 --puzzles 5 --win-in 7 --win-in 9 --seed 4")["Puzzles"]
    assert [plain.length(drawn_rows(picture)) for _, (picture,) in puzzles] == [7, 7, 7, 9, 9]


def test_a_small_bar_gives_the_puzzles_that_it_has():
    done = run("worksheet 3x3 --win-in 1 --win-in 3")
    assert done.stdout.count("</b> Win in") == 4
    assert "only 4 of the 12" in done.stderr


def test_the_divisor_sheet_has_numbers_on_its_squares():
    sheet = worksheet("--divisors 72")
    for caption, pictures in sheet["Answer key"][1:]:
        numbers = {cell: int(text) for cell, (text,) in written_in(pictures[0]).items()}
        assert numbers == {(row, column): 2 ** (row - 1) * 3 ** (column - 1) for row, column in numbers}
        assert is_lost(drawn_rows(pictures[-1]))
        assert len(pictures) == 1 or f"ite {numbers[ringed(pictures[0])]}:" in caption


def test_a_sum_is_explained_by_its_numbers():
    explanation = reply("explain '2x2 + 1x4 + 1x3'")
    parts = [[2, 2], [4], [3]]
    assert "the numbers are 2 and 3 and 2." in explanation["reason"]  # 2x2 leaves 0 or 1, and 1xn is a heap of n - 1.
    left = [int(number) for number in re.findall(r"\d+", re.search(r"cancel, (.*?)\.", explanation["reason"])[1])]
    assert (len(left), reduce(xor, left)) == (len(parts), 0)
    for answer in reply("explain '2x3 + 2x3'")["replies"]:
        assert (answer["reply"]["part"], answer["reply"]["bite"]) == (
            3 - answer["bite"]["part"],
            answer["bite"]["bite"],
        )


def test_two_endless_rows_are_explained_by_the_step():
    (verdict, _), *examples = figures(run("explain 2xw --format html").stdout)
    assert "endless rows" in verdict
    assert [drawn_rows(pictures[-1]) for _, pictures in examples] == [[3, 2], [4, 3]]
    assert reply("explain wxw")["bite"] == [2, 2]


def test_the_divisor_game_and_a_solid_have_every_reply():
    explanation = reply("explain --divisors 36")
    assert explanation["bite"] == "6"
    pairs = {answer["bite"]: answer["reply"] for answer in explanation["leaves"]["replies"]}
    assert pairs == {"2": "3", "3": "2", "4": "9", "9": "4"}  # The two arms of an L.
    for answer in reply("explain 2x2x3")["leaves"]["replies"]:
        bites = " ".join(
            f"--bite {text_of(bite)}" for bite in (reply("explain 2x2x3")["bite"], answer["bite"], answer["reply"])
        )
        assert reply("analyze 2x2x3 " + bites)["outcome"] == "P"
