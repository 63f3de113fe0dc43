"""The environments for Gymnasium, and the notebook. tests/packaging.sh runs these on the installed wheel."""

import copy
import pickle
import warnings
from pathlib import Path

import gymnasium
import nbclient
import nbformat
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector

import chomp


def nibble(position):
    return position.bites()[-1]


@pytest.mark.parametrize(
    "options", [{}, {"opponent": "self"}, {"opponent": nibble, "start": "random"}, {"first": "opponent"}]
)
def test_the_checker_passes_with_no_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Chomp-v0", box="4x5", render_mode="ansi", **options).unwrapped)


def test_the_reset_takes_the_first_bite_of_an_opponent_who_starts():
    envs = gymnasium.make_vec("Chomp-v0", num_envs=2, box="3x5", first="opponent")
    # 3x5 is won at (3,4) alone (tests/data/openings-20x20.tsv).
    assert envs.reset(seed=1)[1]["position"].tolist() == [[5, 5, 3]] * 2


def test_perfect_play_wins_under_wrappers():
    env = gymnasium.make("Chomp-v0", box="4x7", max_episode_steps=50)
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.wrappers.FlattenObservation(env))
    observation, info = env.reset(seed=1)
    ended = False
    while not ended:
        assert observation.sum() == info["position"].sum() == info["action_mask"].sum() + 1
        observation, _, ended, _, info = env.step(env.unwrapped.box.choose(info["position"][None])[0])
    # 4x7 has the length 17 (tests/data/lengths-18x19.tsv), of which the winner takes nine bites.
    assert (info["episode"]["r"], info["episode"]["l"]) == (1, 9)


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
def test_the_vector_environment_counts_episodes_as_gymnasium_does(mode):
    envs = gymnasium.make_vec("Chomp-v0", num_envs=3, vectorization_mode=mode, box="3x5")
    assert isinstance(envs, gymnasium.vector.VectorEnv)
    box = chomp.solve("3x5")
    counted = vector.RecordEpisodeStatistics(vector.ClipReward(envs, -1, 1))
    observations, info = counted.reset(seed=2)
    for _ in range(13):
        assert observations in counted.observation_space
        going = info["position"].sum(axis=1) > 1
        actions = np.zeros(3, np.int64)
        actions[going] = box.choose(info["position"][going])
        observations, _, _, _, info = counted.step(actions)
    assert list(counted.return_queue) == [1] * 6
    assert list(counted.length_queue) == [6] * 6
    _, infos = vector.DictInfoToList(vector.FlattenObservation(envs)).reset()
    assert infos[2]["position"].tolist() == [5, 5, 5]


@pytest.mark.parametrize("opponent", ["casual", "self"])
def test_lists_of_seeds_and_a_limit_of_steps_work_as_in_gymnasiums_own_vector_environment(opponent):
    options = {"num_envs": 3, "box": "5x6", "opponent": opponent, "start": "random", "max_episode_steps": 3}
    ours = gymnasium.make_vec("Chomp-v0", **options)
    theirs = gymnasium.make_vec("Chomp-v0", vectorization_mode="sync", **options)
    ends = np.zeros(2, int)
    for seeds in ([5, 9, 2], [None, 1, None]):
        assert np.array_equal(ours.reset(seed=seeds)[0], theirs.reset(seed=seeds)[0])
        for _ in range(20):
            actions = ours.action_masks().cumsum(axis=1).argmax(axis=1)
            given, expected = ours.step(actions)[:4], theirs.step(actions)[:4]
            assert all(map(np.array_equal, given, expected))
            ends += np.sum(given[2:], axis=1)
    assert ends.min() > 0
    with pytest.raises(chomp.InputError, match="one seed or 3"):
        ours.reset(seed=[1, 2])


def test_self_play_rewards_the_player_who_leaves_the_poison():
    env = gymnasium.make("Chomp-v0", box="100x100", opponent="self", start="2,1")
    assert env.reset(seed=1)[1]["player"] == 0
    _, reward, ended, _, info = env.step(1)
    assert (reward, ended, info["player"]) == (0, False, 1)
    assert env.step(100)[1:3] == (1, True)


def test_an_illegal_action_loses_and_an_illegal_reply_is_an_error():
    env = gymnasium.make("Chomp-v0", box="3x3", opponent=lambda position: (3, 3))
    env.reset()
    _, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    env.reset()
    with pytest.raises(chomp.InputError, match=r"\(3, 3\) is illegal in 3,1,1"):
        env.step(4)


def test_starts_are_chosen_and_checked():
    envs = gymnasium.make_vec("Chomp-v0", num_envs=40, box="3x5", start=["5,5,3", [2, 2]])
    assert {tuple(rows) for rows in envs.reset(seed=1)[1]["position"].tolist()} == {(5, 5, 3), (2, 2, 0)}
    assert (envs.reset(options={"start": [4, 1]})[1]["position"] == [4, 1, 0]).all()
    for start in ("6,1", "1", "1,1,1,1", np.array([[1, 2, 0]]), [], "often"):
        with pytest.raises(chomp.InputError):
            envs.reset(options={"start": start})


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_its_original_does(clone):
    for env in (chomp.gym.ChompVectorEnv("5x6", 8, opponent="casual"), chomp.Env("5x6", 8, opponent="casual")):
        env.reset(seed=3)
        env.step(np.full(8, 29))
        twin = clone(env)
        for _ in range(6):
            actions = env.action_masks().cumsum(axis=1).argmax(axis=1)
            assert np.array_equal(env.step(actions)[0], twin.step(actions)[0])


def test_the_notebook_runs_and_draws(tmp_path):
    notebook = nbformat.read(Path(__file__).parents[2] / "examples" / "study.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) >= 4
    assert "wins against every defence: True" in "".join(output.get("text", "") for output in outputs)
