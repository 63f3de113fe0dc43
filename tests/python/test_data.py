import csv
import functools
import json
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import plain
import pytest
from program import CHOMP, ROOT, reply, run

import chomp

WAYS = ["uniform", "outcome", "length", "cells", "games"]


def exported(arguments):
    run(f"export {arguments} -o data.npz")
    with np.load("data.npz") as data:
        return dict(data)


@pytest.mark.parametrize(("height", "width"), [(4, 6), (6, 3), (1, 1)])
def test_a_complete_npz_has_the_plain_solvers_values(height, width):
    data = exported(f"{height}x{width}")
    boards = plain.positions(height, width)
    left = np.array([plain.bite_grid(rows, width) for rows in boards])
    assert data["positions"].tolist() == [list(rows) for rows in boards]
    assert data["lengths"].tolist() == [plain.length(rows) for rows in boards]
    assert np.array_equal(data["is_p"], data["lengths"] % 2 == 0)
    hidden = chomp.solve((height, width)).hidden(data["positions"])
    assert np.array_equal(data["bite_lengths"], np.where(hidden, np.nan, left), equal_nan=True)
    assert np.array_equal(data["legal"], left >= 0)
    assert np.array_equal(data["winning"], np.where(hidden, np.nan, left % 2 == 0), equal_nan=True)
    assert (data["version"], data["box"].tolist(), data["known"], data["sample"]) == (
        2,
        [height, width],
        "none",
        "complete",
    )


def test_csv_has_them_too_and_analyze_reads_it():
    run("export 3x5 -o data.csv")
    records = list(csv.DictReader(Path("data.csv").read_text().splitlines()))
    box = chomp.solve("3x5")
    for record, rows in zip(records, plain.positions(3, 5), strict=True):
        assert record["position"].split() == [str(length) for length in rows if length]
        assert (record["outcome"], int(record["length"])) == ("PN"[plain.length(rows) % 2], plain.length(rows))
        cells = {key: text for key, text in record.items() if key.startswith("bite_") and text}
        (hidden,) = box.hidden([rows])
        assert cells == {
            f"bite_{row}_{column}": "?" if hidden[row - 1, column - 1] else str(left)
            for (row, column), left in plain.bite_lengths(rows).items()
        }
    assert [one["length"] for one in reply("analyze --input data.csv")] == [int(one["length"]) for one in records]
    assert run("export 1x3 --outcome-only --hold-out-above 2").stdout.splitlines()[-1] == "3,N,larger,,P,N"


@pytest.mark.parametrize("by", WAYS)
def test_a_sample_depends_on_its_seed_alone(by):
    run("table build 9x8 table --lengths")
    command = f"7x8 --sample 300 --by {by} --seed"
    data = exported(f"{command} 5")
    stored = exported(f"{command} 5 --table table --threads 1")
    assert all(data[name].tobytes() == stored[name].tobytes() for name in data)
    assert len(np.unique(data["positions"], axis=0)) == 300
    assert not np.array_equal(data["positions"], exported(f"{command} 6")["positions"])
    box = chomp.solve("7x8")
    assert np.array_equal(box.sample(300, by, 5), data["positions"])
    assert np.array_equal(box.splits(data["positions"]), data["split"])


def test_a_table_gives_samples_that_memory_could_not_solve():
    run("table build 15x15 table")
    arguments = "15x15 --sample 400 --by outcome --outcome-only --memory 1M"
    run(f"export {arguments}", status=3)
    data = exported(arguments + " --table table")
    assert data["is_p"].sum() == 200
    tested = data["split"] == chomp.SPLITS.index("test")
    assert np.array_equal(data["is_p"][tested], ~data["winning"][tested].any(axis=(1, 2)))
    assert "lengths" not in data


def test_a_uniform_sample_favours_no_position():
    box = chomp.solve("3x3")
    _, counts = np.unique(np.vstack([box.sample(5, seed=seed) for seed in range(950)]), axis=0, return_counts=True)
    # Each of the 19 is expected 250 times, give or take 14.
    assert len(counts) == 19
    assert np.abs(counts - 250).max() < 60


def test_splits_hold_out_larger_boards_and_never_part_transposes():
    data = exported("8x8 --hold-out-above 7 --no-moves")
    names = data["split_names"][data["split"]]
    split = dict(zip(map(chomp.Position, data["positions"]), names, strict=True))
    for position, name in split.items():
        assert split[position.transposed()] == name
        assert (name == "larger") == (max(len(position), position[0]) > 7)
    inner = names[names != "larger"]
    assert [np.mean(inner == name) for name in chomp.SPLITS[:3]] == pytest.approx([0.8, 0.1, 0.1], abs=0.03)
    other = exported("5x7 --hold-out-above 7 --sample 100 --seed 9")
    assert [split[chomp.Position(rows)] for rows in other["positions"]] == list(other["split_names"][other["split"]])


def rows_of_npz(arguments):
    """For each row: the cells of its position, its split, and the bites whose values it shows."""
    data = exported(arguments)
    shown = data["legal"] & ~np.isnan(data["winning"])
    assert np.array_equal(shown, data["bite_lengths"] >= 0)
    for rows, split, bites in zip(data["positions"], data["split"], shown, strict=True):
        yield plain.cells_of(rows), split, {(row + 1, column + 1) for row, column in np.argwhere(bites).tolist()}


def rows_of_csv(arguments):
    for record in csv.DictReader(run(f"export {arguments}").stdout.splitlines()):
        shown = {key for key, text in record.items() if key.startswith("bite_") and text not in ("", "?")}
        yield (
            plain.cells_of(map(int, record["position"].split())),
            chomp.SPLITS.index(record["split"]),
            {tuple(map(int, key.split("_")[1:])) for key in shown},
        )


@functools.cache
def up_to_transpose(cells):
    return frozenset([cells, frozenset((column, row) for row, column in cells)])


@pytest.mark.parametrize("rows_of", [rows_of_npz, rows_of_csv])
@pytest.mark.parametrize("arguments", ["6x7", "7x5 --hold-out-above 5 --known families"])
def test_no_row_shows_a_value_of_a_later_split(rows_of, arguments):
    rows = list(rows_of(arguments))
    split_of = {up_to_transpose(cells): split for cells, split, _ in rows}
    for cells, split, shown in rows:
        assert split == split_of[up_to_transpose(cells)]
        left = {bite: up_to_transpose(plain.bitten(cells, bite)) for bite in plain.bites(cells)}
        held_out = {position for position in left.values() if split_of[position] > split}
        # One position alone would be given away by the value of the row.
        assert shown == {bite for bite in left if left[bite] not in held_out and len(held_out) != 1}
        assert split == chomp.SPLITS.index("larger") or chomp.SPLITS.index("larger") not in map(split_of.get, held_out)


def test_eight_rows_in_ten_are_to_train_on():
    data = exported("9x9 --no-moves")
    assert np.bincount(data["split"], minlength=4) / len(data["split"]) == pytest.approx([0.8, 0.1, 0.1, 0], abs=0.01)


def test_a_sample_by_outcome_is_half_p_even_where_the_box_has_too_few():
    data = exported("10x10 --sample 10000 --by outcome --no-moves")
    train = data["split"] == chomp.SPLITS.index("train")
    assert (train.mean(), data["is_p"][train].mean()) == pytest.approx((0.8, 0.5), abs=0.02)
    _, copies = np.unique(data["positions"][data["is_p"]], axis=0, return_counts=True)
    # The box has 2,612 P-positions, by the baseline sieve.
    assert (len(copies), set(copies)) == (2612, {1, 2})


@pytest.mark.parametrize("version", [1, 2])
def test_a_data_set_of_each_version_opens(version):
    stored = ROOT / "tests" / "data" / f"data-set-{version}"
    lengths = [plain.length(rows) for rows in plain.positions(3, 4)]
    assert [one["length"] for one in reply(f"analyze --input {stored}.csv")] == lengths
    with np.load(f"{stored}.npz") as data:
        assert data["version"] == version
        assert chomp.solve("3x4").lengths(data["positions"]).tolist() == data["lengths"].tolist() == lengths


def test_holding_out_the_last_row_and_column_gives_version_1_but_for_hidden_bites():
    old = (ROOT / "tests" / "data" / "data-set-1.csv").read_text().split(",")
    new = run("export 3x4 --hold-out-above 3").stdout.split(",")
    assert all(own.startswith("?") or own == other for own, other in zip(new, old, strict=True))


def test_the_present_version_is_written_as_it_was():
    stored = ROOT / "tests" / "data" / "data-set-2"
    assert run("export 3x4").stdout == Path(f"{stored}.csv").read_text()
    with np.load(f"{stored}.npz") as data:
        np.testing.assert_equal(exported("3x4"), dict(data))


def test_an_export_that_fails_leaves_nothing():
    assert "--output FILE" in run("export 3x3 --format npz", status=2).stderr
    assert "--format" in run("export 3x3 -o data.parquet", status=2).stderr
    assert "would need" in run("export 30x30 --sample 5 -o data.npz", status=3).stderr
    assert "its disk has" in run("export 20x20 --outcome-only -o data.csv", status=3).stderr
    for name in ("data.npz", "data.csv"):
        full = subprocess.run(f"ulimit -f 20; {CHOMP} export 9x9 -o {name}", shell=True, capture_output=True, text=True)
        assert (full.returncode, name in full.stderr) == (3, True)
    with subprocess.Popen([CHOMP, "export", "13x13", "-o", "data.npz"]) as export:
        while export.poll() is None and not any(file.stat().st_size for file in Path().iterdir()):
            time.sleep(0.01)
        export.send_signal(signal.SIGINT)
    assert export.returncode == 130
    assert list(Path().iterdir()) == []


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_score_counts_as_the_plain_solver_does():
    choices = [(rows, bite, left) for rows in plain.positions(3, 5) for bite, left in plain.bite_lengths(rows).items()]
    grades = reply("score --worst 1000", lines(*({"position": rows, "bite": bite} for rows, bite, _ in choices)))
    won = [(plain.length(rows), left) for rows, _, left in choices if plain.length(rows) % 2]
    assert (grades["choices"], grades["won"]) == (len(choices), len(won))
    assert grades["by_length"] == [
        {
            "length": length,
            "won": sum(own == length for own, _ in won),
            "kept": sum(own == length and left % 2 == 0 for own, left in won),
            "fastest": won.count((length, length - 1)),
        }
        for length in sorted({own for own, _ in won})
    ]
    assert [(one["length"], one["length_left"]) for one in grades["worst"]] == sorted(
        pair for pair in won if pair[1] % 2
    )


def test_score_counts_games_and_goes_on_after_bad_lines():
    text = lines(
        {"game": "good", "position": "2x2", "bite": "B2"},
        {"game": 2, "position": [3, 3], "bite": [2, 3]},
        {"game": "good", "position": [1, 1], "bite": [2, 1]},
        {"game": 2, "position": [2, 2], "bite": [1, 2]},
        {"game": "illegal", "position": [2, 2], "bite": [1, 1]},
        {"game": "never won", "position": [2, 1], "bite": [2, 1]},
        {"position": [2, 3], "bite": [1, 2]},
        {"position": [2, 2]},
        {"position": "40x41", "bite": [40, 41]},
    )
    result = run("score --format json", text + "{broken\n" + '{"position":' + "[" * 100_000 + "1}\n", status=2)
    grades = json.loads(result.stdout)
    assert [grades[key] for key in ("choices", "illegal", "games", "flawless_games", "skipped")] == [6, 1, 3, 1, 5]
    assert [f"line {number}:" in result.stderr for number in range(6, 12)] == [False] + [True] * 5
    assert "nothing to grade" in run("score", status=2).stderr
    assert reply("score --outcome-only", lines({"position": "4x7", "bite": [3, 4]}))["fastest"] is None


def test_an_answer_that_is_no_bite_is_a_wrong_answer():
    text = lines(*({"position": "3x5", "bite": bite} for bite in ([3, 4], "I give up", None)))
    grades = reply("score", text)
    assert (grades["won"], grades["kept"], grades["illegal"], grades["worst"][0]["bite"]) == (3, 1, 2, None)
    assert "1 of 3" in run("score", text).stdout


def test_an_action_is_a_bite_of_the_named_box():
    actions = lines({"position": "3x5", "bite": 13}, {"position": [5, 3, 3], "bite": 6})
    bites = lines({"position": "3x5", "bite": [3, 4]}, {"position": [5, 3, 3], "bite": [2, 2]})
    assert reply("score --box 3x5", actions) == reply("score", bites)
    assert "--box" in run("score", actions, status=2).stderr
    assert "does not fit" in run("score --box 3x4", actions, status=2).stderr


def test_score_reads_the_records_that_analyze_reads():
    clean = reply("score", lines({"position": [5, 5, 3], "bite": [2, 2]}))
    record = '{"position": [5.0, 5.0, 3.0], "bite": [2.0, 2.0]}'
    for text in (
        record,
        record.replace(" ", "\n "),
        f"Run of Monday\n# mine\n{record},",
        f'{{"positions": [{record}]}}',
    ):
        assert reply("score", text) == clean
        assert reply("analyze --input -", text)[0]["position"] == [5, 5, 3]
    assert "line 1:" in run("score", record[1:] + "\n" + record, status=2).stderr


def test_score_reads_an_array_as_it_reads_lines():
    records = [{"position": [5, 5, 5], "bite": [3, 4]}, {"position": [5, 3, 3], "bite": [1, 2]}]
    for indent in (None, 2):
        assert reply("score", json.dumps(records, indent=indent)) == reply("score", lines(*records))
    assert "record 3" in run("score", json.dumps([*records, {}]), status=2).stderr
    assert "breaks off" in run("score", json.dumps(records)[:-1], status=2).stderr


@pytest.mark.parametrize("options", ["", "--grundy"])
def test_a_line_with_a_length_says_what_was_known(options):
    assert "lose in 2 (known: families)" in run(f"analyze --input - --known families {options}", "5,5,3\n").stdout


def test_a_certificate_named_with_a_dash_is_a_file():
    assert reply("family --below 5 --certificate -") == reply("family --check ./-")


def test_grundy_values_are_exported_in_every_format():
    run("export 4x5 --grundy --sample 40 -o some.npz")
    data = np.load("some.npz")
    expected = [chomp.analyze(rows[rows > 0], grundy=True).grundy for rows in data["positions"]]
    assert data["grundy"].tolist() == expected
    lines = run("export 4x5 --grundy --sample 40").stdout.splitlines()
    assert [line.rsplit(",", 1)[1] for line in lines] == ["grundy", *map(str, expected)]
