from __future__ import annotations

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._box import Box, Level, after_actions, cells_of
from ._core import InputError
from ._position import BoxLike, whole_number
from ._solver import solve

Info = dict[str, NDArray[Any]]
Flags = NDArray[np.bool_]


class Env:
    """Many games at once against the computer, with the methods of a Gymnasium vector environment.

    An observation is 1 where a cell is left, in the shape (num_envs, rows, cols). An action is the index of a cell:
    (row - 1) * cols + column - 1. A step takes the agent's bite and the reply. The reward is 1 for a win, -1 for a
    loss and else 0. A finished game starts again in the same step, and `info["final_obs"]` has how it ended.

    The agent moves first: on the whole box, or with start="random" on a random rectangle in it. So it starts won.
    """

    def __init__(
        self,
        box: Box | BoxLike = "6x7",
        num_envs: int = 1,
        *,
        opponent: Level = "perfect",
        start: Literal["full", "random"] = "full",
        seed: int | None = None,
    ) -> None:
        if start not in ("full", "random"):
            raise InputError(f"start, {start!r}, is neither 'full' nor 'random'")
        self.num_envs = whole_number(num_envs, "num_envs", 1)
        self.box = box if isinstance(box, Box) else solve(box)
        self.num_actions = self.box.rows * self.box.cols
        if self.num_actions == 1:
            raise InputError("1x1 is only the poison, and leaves nothing to play")
        # This refuses a bad level now, and not at the first step.
        self.box.choose([[self.box.cols] * self.box.rows], opponent)
        self._opponent = opponent
        self._start = start
        self._random = np.random.default_rng(seed)
        self._positions = self._new_games(self.num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], Info]:
        """Starts every game again. `info` has `positions` and `action_mask`."""
        if options:
            raise InputError("reset takes no options")
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._positions = self._new_games(self.num_envs)
        return self._observe(), self._info()

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.float32], Flags, Flags, Info]:
        """Returns observations, rewards, terminated, truncated and info. An illegal action changes no game."""
        positions = after_actions(self._positions, self._checked(np.atleast_1d(actions)), self.box.cols)
        won = positions.sum(axis=1) == 1
        replies = self.box.choose(positions[~won], self._opponent, int(self._random.integers(2**63)))
        positions[~won] = after_actions(positions[~won], replies, self.box.cols)
        ended = positions.sum(axis=1) == 1
        final = cells_of(positions, self.box.cols).astype(np.int8)
        positions[ended] = self._new_games(int(ended.sum()))
        self._positions = positions
        rewards = (2 * won - ended).astype(np.float32)
        info = {**self._info(), "final_obs": final, "_final_obs": ended.copy()}
        return self._observe(), rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> Flags:
        """Which actions are legal, in the shape (num_envs, num_actions)."""
        mask = cells_of(self._positions, self.box.cols).reshape(self.num_envs, -1)
        mask[:, 0] = False
        return mask

    def render(self) -> tuple[str, ...]:
        """Each board as text."""
        boards = ("\n".join("#" * length for length in rows if length) for rows in self._positions.tolist())
        return tuple("X" + board[1:] for board in boards)

    def close(self) -> None:
        """Does nothing, since an Env holds no process or file of its own."""

    def _checked(self, actions: NDArray[Any]) -> NDArray[np.int64]:
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise InputError(f"a step takes {self.num_envs} whole numbers, not {actions.dtype} in {actions.shape}")
        # The poison, which is never legal, stands for all that is off the box.
        cells = np.where((actions >= 0) & (actions < self.num_actions), actions, 0).astype(np.int64)
        illegal = np.flatnonzero(~self.action_masks()[np.arange(self.num_envs), cells])
        if len(illegal):
            raise InputError(f"action {actions[illegal[0]]} is illegal in game {illegal[0]}; see action_masks()")
        return cells

    def _new_games(self, count: int) -> NDArray[np.int16]:
        corner = np.full(count, self.num_actions - 1)
        if self._start == "random":
            corner = self._random.integers(1, self.num_actions, count)
        row, column = np.divmod(corner[:, None], self.box.cols)
        return np.where(np.arange(self.box.rows) <= row, column + 1, 0).astype(np.int16)

    def _observe(self) -> NDArray[np.int8]:
        return cells_of(self._positions, self.box.cols).astype(np.int8)

    def _info(self) -> Info:
        return {"positions": self._positions.copy(), "action_mask": self.action_masks()}
