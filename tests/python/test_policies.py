import json
import subprocess
import sys

import numpy as np
import plain
import pytest
from program import ROOT, reply, run

import chomp


def perfect(position):
    return plain.best_bite(plain.cells_of(position))


def test_a_perfect_policy_has_a_perfect_score():
    grades = chomp.score(perfect, "4x6", games=20)
    assert grades.kept == grades.fastest == grades.won == sum(plain.length(rows) % 2 for rows in plain.positions(4, 6))
    assert (grades.games, grades.flawless_games, grades.worst) == (20, 20, [])


def test_one_blind_spot_spoils_the_games_that_reach_it():
    def blind(position):
        return (9, 9) if position == (6, 6, 6) else perfect(position)

    grades = chomp.score(blind, "3x6", games=5)
    assert (grades.won - grades.kept, grades.illegal, grades.flawless_games) == (1, 1, 0)
    assert [(one["position"], one["legal"]) for one in grades.worst] == [([6, 6, 6], False)]
    assert chomp.score(blind, "3x5", games=5).flawless_games == 5


def shortest_defeat(policy, cells):
    """The bites of both sides until the policy is left with the poison."""
    faced, count = {cells}, 0
    while faced and all(len(one) > 1 for one in faced):
        left = {plain.bitten(one, policy(rows_of(one))) for one in faced}
        faced, count = {plain.bitten(one, bite) for one in left for bite in plain.bites(one)}, count + 2
    return count if faced else None


def rows_of(cells):
    return tuple(sum(row == number for row, _ in cells) for number in range(1, max(cells)[0] + 1))


@pytest.mark.parametrize("blind_spot", [rows_of(plain.cells_of(rows)) for rows in plain.positions(3, 5)[1::2]])
def test_every_defence_finds_a_shortest_game_through_a_blind_spot(blind_spot):
    def blind(position):
        return plain.bites(plain.cells_of(position))[0] if tuple(position) == blind_spot else perfect(position)

    verdict = chomp.score(blind, "3x5", games=1, every_defence=True).defences
    shortest = shortest_defeat(blind, plain.box_cells(3, 5))
    assert verdict.wins == (shortest is None)
    if verdict.defeat:
        cells = plain.box_cells(3, 5)
        for turn, bite in enumerate(map(tuple, verdict.defeat.bites)):
            assert bite in (plain.bites(cells) if turn % 2 else [blind(rows_of(cells))])
            cells = plain.bitten(cells, bite)
        assert (len(cells), len(verdict.defeat.bites), verdict.defeat.ending) == (1, shortest, "poison")


def test_every_defence_beats_a_policy_that_perfect_defence_does_not():
    def blind(position):
        return (9, 9) if position == (7,) else perfect(position)

    grades = chomp.score(blind, "4x7", every_defence=True)
    assert grades.flawless_games == 100
    assert grades.defences.defeat == {"bites": [[3, 4], [2, 1]], "left": [7], "ending": "illegal bite"}
    box = chomp.solve("8x10")
    assert chomp.score(box.choose, box, batched=True, every_defence=True).defences.wins


def test_the_choices_of_a_file_meet_every_defence_too():
    choices = [json.dumps({"position": rows, "bite": perfect(rows)}) for rows in plain.positions(3, 4)[1:]]
    assert reply("score --every-defence 3x4", "\n".join(choices))["wins"]
    assert reply("score --every-defence 3x4", choices[-1])["defeat"]["ending"] == "no choice"
    other = json.dumps({"position": "3x4", "bite": [1, 2]})
    assert "another bite" in run("score --every-defence 3x4", f"{choices[-1]}\n{other}", status=2).stderr


def test_a_batched_policy_may_give_actions():
    box = chomp.solve("5x4")
    assert chomp.score(box.choose, box, batched=True).flawless_games == 100
    grades = chomp.score(lambda rows: np.full(len(rows), 1), box, positions=["4", "2,2", "2,1"], batched=True)
    assert (grades.won, grades.kept, grades.flawless_games) == (2, 1, 0)
    with pytest.raises(chomp.InputError, match="a policy gives"):
        chomp.score(lambda position: 1.5, box)


def test_the_environment_follows_the_rules():
    env = chomp.Env("4x5", 16, opponent="perfect", start="random")
    random = np.random.default_rng(1)
    observations, info = env.reset(seed=2)
    seen = set()
    for _ in range(40):
        before = [plain.cells_of(rows) for rows in observations.sum(axis=2)]
        assert [[(a // 5 + 1, a % 5 + 1) for a in np.flatnonzero(mask)] for mask in info["action_mask"]] == [
            plain.bites(cells) for cells in before
        ]
        actions = (random.random((16, 20)) * env.action_masks()).argmax(axis=1)
        observations, rewards, terminated, truncated, info = env.step(actions)
        assert not truncated.any()
        for game, cells in enumerate(before):
            left = plain.bitten(cells, (actions[game] // 5 + 1, actions[game] % 5 + 1))
            final = plain.cells_of(info["final_obs"][game].sum(axis=1))
            if len(left) > 1:
                assert final in [plain.bitten(left, bite) for bite in plain.bites(left)]
                assert plain.game_length(final) == plain.game_length(left) - 1
            assert rewards[game] == (1 if len(left) == 1 else -1 if len(final) == 1 else 0)
            assert terminated[game] == (len(final) == 1)
            assert terminated[game] or np.array_equal(observations[game], info["final_obs"][game])
        seen |= set(rewards)
    assert seen == {-1, 0, 1}


def test_the_seed_fixes_the_games_and_an_illegal_action_changes_none():
    def history(seed):
        env = chomp.Env("6x7", 8, opponent="casual")
        _, info = env.reset(seed=seed)
        for bad in (0, -1, 42):
            with pytest.raises(chomp.InputError, match="illegal in game 7"):
                env.step([41] * 7 + [bad])
        assert env.render()[0].count("#") == 41
        positions = []
        for _ in range(10):
            info = env.step(env.box.choose(info["positions"]))[-1]
            positions.append(info["positions"].tolist())
        return positions

    assert history(1) == history(1) != history(2)


def test_the_experiment_runs_and_its_baseline_is_never_wrong():
    command = [sys.executable, ROOT / "examples" / "learn_chomp.py", "--side", "6", "--rounds", "20", "--graded", "200"]
    rows = [line.split(" | ") for line in subprocess.check_output(command, text=True, timeout=200).splitlines()]
    assert {row[4] for row in rows if row[2:3] == ["three families"]} - {""} == {"100.0%"}
    assert sum("trees" in " ".join(row) for row in rows) == 7
    assert all(cell.startswith("100%") for row in rows if row[1:2] == ["perfect"] for cell in row[2:] if "%" in cell)
