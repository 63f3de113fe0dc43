import collections
import concurrent.futures
import json
import multiprocessing
import re
from pathlib import Path

import numpy as np
import plain
import pytest
from program import reply, run

import chomp

WAYS = ["length", "uniform", "cells", "games"]


def tasks(arguments):
    return [json.loads(line) for line in run(f"tasks {arguments}").stdout.splitlines()]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def wins(rows):
    return [list(bite) for bite, left in plain.bite_lengths(rows).items() if left % 2 == 0]


def either_way(cells):
    return frozenset({cells, frozenset(cell[::-1] for cell in cells)})


FAMILIES = {
    either_way(plain.cells_of(rows))
    for a in range(1, 8)
    for rows in ([a] + [1] * (a - 1), [a, a - 1], [a + 3, a + 1, 2])
}


def is_won_by_a_family(rows):
    cells = plain.cells_of(rows)
    return any(either_way(plain.bitten(cells, bite)) in FAMILIES for bite in plain.bites(cells))


@pytest.mark.parametrize("box", [(5, 6), (6, 4)])
@pytest.mark.parametrize("with_families", [False, True])
def test_all_tasks_are_the_plain_solvers_won_positions_up_to_transpose(box, with_families):
    found = tasks(f"{box[0]}x{box[1]} --sample 1000" + " --with-families" * with_families)
    expected = {
        either_way(plain.cells_of(rows))
        for rows in plain.positions(*box)
        if plain.length(rows) % 2 and (with_families or not is_won_by_a_family(rows))
    }
    assert {either_way(plain.cells_of(task["position"])) for task in found} == expected
    assert len(found) == len(expected) == len({task["id"] for task in found})
    for task in found:
        assert (task["winning_moves"], task["length"]) == (wins(task["position"]), plain.length(task["position"]))


def test_a_prompt_draws_every_cell_and_names_the_form_of_the_answer():
    found = tasks("3x60 --sample 30")
    assert max(task["position"][0] for task in found) > 40
    for task in found:
        drawn = [len(cells.split()) for cells in re.findall(r"^ +\d+((?: +[X#])+)$", task["prompt"], re.MULTILINE)]
        assert drawn == task["position"]
        assert task["prompt"].endswith(r"\boxed{row,column}.")
        assert chomp.reward(task, task["prompt"]) == 0


def test_tasks_are_spread_evenly_over_the_lengths():
    available = collections.Counter(task["length"] for task in tasks("7x8 --sample 10000"))
    drawn = collections.Counter(task["length"] for task in tasks("7x8 --sample 200"))
    assert drawn.total() == 200
    assert all(drawn[length] >= min(count, max(drawn.values()) - 1) for length, count in available.items())


@pytest.mark.parametrize("by", WAYS)
@pytest.mark.parametrize("box", ["7x8", "11x12"])
def test_the_seed_fixes_the_tasks_of_a_split(by, box):
    asked = f"{box} --sample 40 --by {by} --split test"
    found = tasks(asked)
    assert found == tasks(f"{asked} --threads 1") != tasks(f"{asked} --seed 2")
    positions = [task["position"] for task in found]
    assert chomp.solve(box).splits(positions).tolist() == [chomp.SPLITS.index("test")] * 40
    assert len({either_way(plain.cells_of(rows)) for rows in positions}) == 40


def test_every_front_gets_the_same_tasks_or_is_told_why_there_are_none():
    run("tasks 6x7 --sample 5 -o tasks.jsonl")
    assert chomp.tasks("6x7", sample=5) == tasks("6x7 --sample 5")
    assert Path("tasks.jsonl").read_text() == run("tasks 6x7 --sample 5").stdout
    assert "no more" in run("tasks 4x5 --sample 100").stderr
    assert "--with-families" in run("tasks 2x9 --sample 5 -o tasks.jsonl", status=2).stderr
    assert len(Path("tasks.jsonl").read_text().splitlines()) == 5


# 3x5 is won at (3,4) alone.
ANSWERS = [
    (r"So \boxed{3,4}.", [3, 4]),
    ("$\\boxed{ (3, 4) }$\n\nThat wins. \u2713", [3, 4]),
    (r"\boxed{1,2} is wrong, so \boxed{3,4}", [3, 4]),
    (r"\boxed{3,4}, or rather \boxed{1,2}", [1, 2]),
    ("thinking " * 100_000 + r"\boxed{3,4}", [3, 4]),
    (r"\boxed{4,3}", [4, 3]),
    (r"\boxed{1,1}", [1, 1]),
    (r"\boxed{0,0}", [0, 0]),
    (r"\boxed{3,18446744073709551620}", [3, 2**31 - 1]),
    ("Answer: (3, 4)", None),
    (r"\boxed{3,4} or \boxed{unsure}", None),
    (r"\boxed{3,4} and then \boxed{3,", None),
    (r"\boxed{3 4}", None),
    (r"\boxed{3,4,1}", None),
    (r"\boxed{-3,4}", None),
    (r"\boxed{,}", None),
    ("", None),
    (None, None),
]


def test_an_answer_is_its_last_box_for_the_command_and_for_python():
    text = lines({"id": index, "position": "3x5", "answer": answer} for index, (answer, _) in enumerate(ANSWERS))
    expected = [{"id": index, "bite": bite, "reward": int(bite == [3, 4])} for index, (_, bite) in enumerate(ANSWERS)]
    assert reply("score --each", text) == expected
    task = {"winning_moves": wins([5, 5, 5])}
    assert [chomp.reward(task, answer) for answer, _ in ANSWERS] == [row["reward"] for row in expected]
    assert chomp.reward(task, "\ud83d \\boxed{3,4}") == 1
    grades = reply("score", text)
    assert [grades[key] for key in ("choices", "kept", "illegal", "unreadable")] == [18, 4, 13, 9]


def test_a_record_that_cannot_be_graded_keeps_its_row_and_has_no_reward():
    records = [
        {"id": "=1+1", "position": "3x5", "bite": [3, 4]},
        {"position": "3x5", "answer": [{"content": r"\boxed{3,4}"}]},
        {"id": "lost", "position": [2, 1], "answer": r"\boxed{1,2}"},
    ]
    result = run("score --each --format tsv", lines(records), status=2)
    assert result.stdout == "id\tbite\treward\n'=1+1\t3,4\t1\n\t\t\nlost\t1,2\t0\n"
    assert "record 2" in result.stderr
    with pytest.raises(chomp.InputError, match="a model's text"):
        chomp.reward({"winning_moves": []}, records[1]["answer"])


# Newcombe, Statistics in Medicine 17 (1998), 857-872, table II, method 3.
@pytest.mark.parametrize(("kept", "won", "interval"), [(81, 263, [0.2553, 0.3662]), (0, 20, [0, 0.1611])])
def test_the_interval_is_wilsons(kept, won, interval):
    records = [{"position": "3x5", "bite": [3, 4] if index < kept else [1, 2]} for index in range(won)]
    assert reply("score", lines(records))["interval"] == pytest.approx(interval, abs=5e-5)


def test_a_random_bite_earns_its_share_of_the_winning_bites():
    boards = plain.positions(4, 5)[1:]
    shares = [len(wins(rows)) / (sum(rows) - 1) for rows in boards if plain.length(rows) % 2]
    grades = reply("score", lines({"position": rows, "answer": ""} for rows in boards))
    assert grades["random"] == pytest.approx(np.mean(shares))
    lost = reply("score", lines([{"position": [2, 1], "bite": [1, 2]}]))
    assert lost["random"] is lost["interval"] is None


@pytest.mark.filterwarnings("ignore:.*fork")
def test_rewards_are_the_same_in_threads_and_in_forked_workers():
    found = chomp.tasks("6x7", sample=100)
    texts = [r"\boxed{2,3}"] * len(found)
    expected = [float([2, 3] in wins(task.position)) for task in found]
    assert 0 < sum(expected) < len(found)
    with concurrent.futures.ThreadPoolExecutor(4) as threads:
        assert list(threads.map(chomp.reward, found, texts)) == expected
    with multiprocessing.get_context("fork").Pool(2) as workers:
        assert workers.starmap(chomp.reward, zip(found, texts, strict=True)) == expected


@pytest.mark.parametrize("by", [*WAYS, "outcome"])
@pytest.mark.parametrize("shape", ["8x8", "12x12"])
def test_a_sample_of_a_split_has_nothing_else(by, shape):
    box = chomp.solve(shape)
    sample = box.sample(200, by, split="validation")
    assert box.splits(sample).tolist() == [chomp.SPLITS.index("validation")] * 200
    assert box.is_p(sample).sum() == 100 if by == "outcome" else len(np.unique(sample, axis=0)) == 200


def test_a_split_with_no_p_position_gives_what_it_has():
    box = chomp.solve("1x40")
    assert len(box.sample(40, "outcome", split="test")) == (box.splits(box.positions()) == 2).sum() > 0


@pytest.mark.parametrize("outcome_only", [False, True])
def test_a_policy_is_graded_on_the_named_split_alone(outcome_only):
    box = chomp.solve("5x6", outcome_only=outcome_only)
    every = box.positions()
    held_out = every[(box.splits(every) == chomp.SPLITS.index("test")) & ~box.is_p(every)]
    asked = []
    for positions in (None, every):
        asked.clear()
        chomp.score(lambda rows: asked.append(rows) or (1, 2), box, positions=positions, split="test", games=0)
        assert sorted(asked) == sorted(map(chomp.Position, held_out))
    with pytest.raises(chomp.InputError, match="train, validation, test"):
        chomp.score(box.choose, box, positions=every, split="held out")


@pytest.mark.parametrize("form", ["({},{})", "{} {}", r"I take \boxed{{{},{}}}."])
def test_a_policy_may_answer_with_text(form):
    def perfect(position):
        return form.format(*plain.best_bite(plain.cells_of(position)))

    grades = chomp.score(perfect, "3x5", games=3, every_defence=True)
    assert (grades.kept, grades.flawless_games, grades.defences.wins) == (grades.won, 3, True)
    assert chomp.score(lambda rows: np.array([perfect(one) for one in rows]), "3x5", batched=True).kept == grades.won


def test_a_text_that_is_no_bite_loses():
    grades = chomp.score(lambda position: "I give up", "3x5", every_defence=True)
    assert (grades.unreadable, grades.kept, grades.flawless_games) == (grades.won, 0, 0)
    assert (grades.worst[0].bite, grades.defences.defeat.ending) == (None, "no choice")
    with pytest.raises(chomp.InputError, match="answer is no bite in 5,5,5"):
        chomp.Env("3x5", opponent=lambda position: "I give up", first="opponent")


@pytest.mark.parametrize("start", ["full", "random"])
def test_an_agent_that_moves_second_always_faces_a_lost_position(start):
    env = chomp.Env("4x5", 20, start=start, first="opponent", seed=1)
    _, info = env.reset()
    earned = []
    for _ in range(12):
        assert all(plain.length(rows) % 2 == 0 and sum(rows) > 1 for rows in info["positions"].tolist())
        _, rewards, _, _, info = env.step(env.box.choose(info["positions"]))
        earned += rewards.tolist()
    assert set(earned) == {0, -1}


@pytest.mark.parametrize("options", [{"box": "1x5"}, {"start": ["3,2", "1,1,1"]}, {"start": "4"}, {"opponent": "self"}])
def test_the_opponent_cannot_be_first_where_the_agent_might_get_no_turn(options):
    with pytest.raises(chomp.InputError, match="first"):
        chomp.Env(**options, first="opponent")


@pytest.mark.parametrize(
    ("line", "walks"),
    [
        ("tasks 12x12", True),
        ("tasks 12x12 --by cells", True),
        ("tasks 12x12 --by uniform", False),
        ("tasks 12x12 --by games", False),
        ("export 12x12 --by length", True),
        ("export 12x12 --by cells", False),
    ],
)
def test_a_dry_run_counts_the_walk_through_the_box(line, walks):
    assert ("sampling" in run(f"{line} --sample 3 --dry-run").stdout) == walks


def test_a_walk_that_is_too_long_is_refused_before_the_solve():
    assert "a walk through every position" in reply("tasks 19x19 --sample 3 --dry-run")["refusal"]
