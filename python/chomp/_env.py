from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._box import Box
from ._core import InputError
from ._games import First, Flags, Games, Opponent, Start, as_actions, drawings
from ._position import BoxLike, whole_number

Info = dict[str, NDArray[Any]]


class Env:
    """Many games at once against the computer, with the methods of a Gymnasium vector environment.

    An observation is 1 where a cell is left, in the shape (num_envs, rows, cols). An action is the index of a cell:
    (row - 1) * cols + column - 1. A step takes the agent's bite and the reply. The reward is 1 for a win, -1 for a
    loss and else 0. A finished game starts again in the same step, and `info["final_obs"]` has how it ended.

    By default the agent moves first on the whole box, and so starts won. `opponent`, `start`, `first` and `batched`
    take all that they take in chomp.gym, which needs Gymnasium; this class does not.
    """

    def __init__(
        self,
        box: Box | BoxLike = "6x7",
        num_envs: int = 1,
        *,
        opponent: Opponent = "perfect",
        start: Start = "full",
        first: First = "agent",
        seed: int | None = None,
        batched: bool = False,
    ) -> None:
        self.num_envs = whole_number(num_envs, "num_envs", 1)
        self._games = Games(box, opponent, start, batched, first)
        self.num_actions = self._games.cells
        self._random = np.random.default_rng(seed)
        self._positions = self._games.new(self.num_envs, self._random)

    @property
    def box(self) -> Box:
        """The values of all its positions."""
        return self._games.box

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], Info]:
        """Starts every game again. `info` has `positions` and `action_mask`."""
        if options:
            raise InputError("reset takes no options")
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._positions = self._games.new(self.num_envs, self._random)
        return self._games.observations(self._positions), self._info()

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.float32], Flags, Flags, Info]:
        """Returns observations, rewards, terminated, truncated and info. An illegal action changes no game."""
        given = as_actions(actions, self.num_envs)
        for game in np.flatnonzero(~self._games.are_legal(self._positions, given)):
            raise InputError(f"action {given[game]} is illegal in game {game}; see action_masks()")
        positions, rewards, ended = self._games.step(self._positions, given, self._random)
        final = self._games.observations(positions)
        positions[ended] = self._games.new(int(ended.sum()), self._random)
        self._positions = positions
        info = {**self._info(), "final_obs": final, "_final_obs": ended.copy()}
        return self._games.observations(positions), rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> Flags:
        """Which actions are legal, in the shape (num_envs, num_actions)."""
        return self._games.masks(self._positions)

    def render(self) -> tuple[str, ...]:
        """Each board as text."""
        return drawings(self._positions)

    def close(self) -> None:
        """Does nothing, since an Env holds no process or file of its own."""

    def _info(self) -> Info:
        return {"positions": self._positions.copy(), "action_mask": self.action_masks()}
