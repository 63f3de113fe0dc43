"""Chomp for Gymnasium: `gymnasium.make("Chomp-v0")` and `gymnasium.make_vec("Chomp-v0", num_envs=64)`.

An observation is 1 where a cell is left. An action is the index of a cell: (row - 1) * cols + column - 1. A step takes
the agent's bite and the reply. The reward is 1 for a win, -1 for a loss and else 0. An illegal action loses at once.

box: such as "6x7", or a chomp.Box.
opponent: a level; a policy, as chomp.score takes it, with `batched`; or "self". In self-play a step takes one bite,
    the reward is for the player who took it, and `info["player"]` says who moves next: 0 or 1.
start: "full", "random" for a random rectangle, a position, or many to draw from. `reset(options={"start": ...})`
    sets it for one reset.
first: "agent", or "opponent", whose first bite is then taken by the reset.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._box import Box
from ._core import InputError
from ._games import First, Flags, Games, Opponent, Start, as_actions, drawings
from ._position import BoxLike, whole_number

Observation = NDArray[np.int8]
# One generator that all the games share, or one for each.
Randoms = Sequence[np.random.Generator]


def _by_generator(which: Flags, randoms: Randoms) -> Iterator[tuple[NDArray[np.intp], np.random.Generator]]:
    games = np.flatnonzero(which)
    if len(randoms) > 1:
        yield from ((np.array([game]), randoms[game]) for game in games.tolist())
    elif len(games) > 0:
        yield games, randoms[0]


class _Table:
    """Some games under way."""

    def __init__(self, games: Games, count: int, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise InputError(f"render_mode, {render_mode!r}, is not 'ansi'")
        self.games = games
        self.boards = np.full((count, games.rows), games.cols, np.int16)
        self.players = np.zeros(count, np.int64)
        self.steps = np.zeros(count, np.int64)
        self.ended = np.zeros(count, np.bool_)
        self.illegal = np.zeros(count, np.bool_)

    def spaces(self) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
        observations = gymnasium.spaces.Box(0, 1, (self.games.rows, self.games.cols), np.int8)
        return observations, gymnasium.spaces.Discrete(self.games.cells)

    def restart(self, which: Flags, randoms: Randoms, options: dict[str, Any] | None = None) -> None:
        if unknown := set(options or ()) - {"start"}:
            raise InputError(f"reset takes no option {min(unknown)!r}")
        for games, random in _by_generator(which, randoms):
            self.boards[games] = self.games.new(len(games), random, (options or {}).get("start"))
        self.players[which] = self.steps[which] = 0
        self.ended[which] = self.illegal[which] = False

    def step(self, actions: ArrayLike, waiting: Flags, randoms: Randoms) -> NDArray[np.float32]:
        """The games that are waiting stay as they are. Returns the rewards."""
        given = as_actions(actions, len(self.boards))
        moving = ~waiting & self.games.are_legal(self.boards, given)
        illegal = ~waiting & ~moving
        boards, rewards, ended = self.boards.copy(), np.where(illegal, -1, 0).astype(np.float32), self.ended | illegal
        # Only a level draws its replies, so a batched policy still gets all the games at once.
        for games, random in _by_generator(moving, randoms if self.games.has_level else randoms[:1]):
            boards[games], rewards[games], ended[games] = self.games.step(boards[games], given[games], random)
        self.boards, self.ended, self.illegal = boards, ended, illegal
        self.players[moving] ^= int(self.games.is_self_play)
        self.steps[~waiting] += 1
        return rewards

    def observations(self) -> Observation:
        return self.games.observations(self.boards)

    def info(self) -> dict[str, NDArray[Any]]:
        return {
            "position": self.boards.copy(),
            "action_mask": self.games.masks(self.boards).astype(np.int8),
            "player": self.players.copy(),
            "illegal": self.illegal.copy(),
        }


class ChompEnv(gymnasium.Env[Observation, Any]):
    """One game. `info` has `position`, `action_mask`, `player`, and whether the action was `illegal`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        box: Box | BoxLike = "6x7",
        *,
        opponent: Opponent = "perfect",
        start: Start = "full",
        first: First = "agent",
        batched: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._table = _Table(Games(box, opponent, start, batched, first), 1, render_mode)
        self.observation_space, self.action_space = self._table.spaces()
        self.render_mode = render_mode

    @property
    def box(self) -> Box:
        """The values of all its positions."""
        return self._table.games.box

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._table.restart(np.ones(1, np.bool_), [self.np_random], options)
        return self._table.observations()[0], self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        (reward,) = self._table.step(action, self._table.ended, [self.np_random])
        return self._table.observations()[0], float(reward), bool(self._table.ended[0]), False, self._info()

    def action_masks(self) -> Flags:
        """Which actions are legal."""
        return np.asarray(self._table.games.masks(self._table.boards)[0])

    def render(self) -> Any:
        return drawings(self._table.boards)[0] if self.render_mode else None

    def _info(self) -> dict[str, Any]:
        return {key: value[0] if value.ndim > 1 else value.item() for key, value in self._table.info().items()}


class ChompVectorEnv(VectorEnv[Observation, Any, Any]):
    """Many games at once. The step after a game's end starts it again, and ignores its action.

    A game is truncated once it has taken `max_episode_steps` steps.
    """

    metadata = {**ChompEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        box: Box | BoxLike = "6x7",
        num_envs: int = 1,
        *,
        opponent: Opponent = "perfect",
        start: Start = "full",
        first: First = "agent",
        batched: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = whole_number(num_envs, "num_envs", 1)
        # As in gymnasium.make, -1 sets no limit either.
        steps = -1 if max_episode_steps is None else max_episode_steps
        self._most_steps = np.inf if steps == -1 else whole_number(steps, "max_episode_steps", 1)
        self._own_randoms: list[np.random.Generator] = []
        self._table = _Table(Games(box, opponent, start, batched, first), self.num_envs, render_mode)
        self.single_observation_space, self.single_action_space = self._table.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = render_mode

    @property
    def box(self) -> Box:
        """The values of all its positions."""
        return self._table.games.box

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a list of seeds, each game goes as a single environment with its seed would.

        The option `reset_mask` picks the games to start again.
        """
        others = dict(options or {})
        which = np.asarray(others.pop("reset_mask", np.ones(self.num_envs)), np.bool_)
        if isinstance(seed, Iterable):
            self._seed_each(list(seed), which)
        elif seed is not None:
            super().reset(seed=seed)
            self._own_randoms = []
        self._table.restart(which, self._randoms(), others)
        return self._table.observations(), self._info()

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        was_over = self._table.ended | self._truncated()
        rewards = self._table.step(actions, was_over, self._randoms())
        self._table.restart(was_over, self._randoms())
        return self._table.observations(), rewards, self._table.ended.copy(), self._truncated(), self._info()

    def action_masks(self) -> Flags:
        """Which actions are legal, in the shape (num_envs, actions)."""
        return self._table.games.masks(self._table.boards)

    def render(self) -> Any:
        return drawings(self._table.boards) if self.render_mode else None

    def _seed_each(self, seeds: list[int | None], which: Flags) -> None:
        if len(seeds) != self.num_envs:
            raise InputError(f"reset takes one seed or {self.num_envs}, and not {len(seeds)}")
        before = self._own_randoms or [np.random.default_rng(self.np_random.integers(2**63)) for _ in seeds]
        self._own_randoms = [
            np.random.default_rng(whole_number(seed, "seed")) if is_reset and seed is not None else random
            for seed, is_reset, random in zip(seeds, which, before, strict=True)
        ]

    def _randoms(self) -> Randoms:
        return self._own_randoms or [self.np_random]

    def _truncated(self) -> Flags:
        return np.asarray(self._table.steps >= self._most_steps)

    def _info(self) -> dict[str, Any]:
        # Gymnasium wants each key's mask of the games that have it.
        info = self._table.info()
        return {**info, **{f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}}


gymnasium.register("Chomp-v0", entry_point="chomp.gym:ChompEnv", vector_entry_point="chomp.gym:ChompVectorEnv")
