"""The rules of the environments: how games start, how the opponent replies, and what a step is worth."""

from __future__ import annotations

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._box import Box, Level, Positions, after_actions, as_array, cells_of
from ._core import InputError, LimitError
from ._policy import Policy, as_pairs, bites_of
from ._position import BoxLike, Position, parse_box
from ._solver import solve

Opponent = Level | Literal["self"] | Policy
First = Literal["agent", "opponent"]
Start = str | Position | Positions
Boards = NDArray[np.int16]
Flags = NDArray[np.bool_]
_MOST_CELLS = 32_767


class Games:
    """It holds no game itself. Boards are row lengths, padded with zeros, in the shape (count, rows)."""

    def __init__(self, box: Box | BoxLike, opponent: Opponent, start: Start, batched: bool, first: First) -> None:
        self.rows, self.cols = (box.rows, box.cols) if isinstance(box, Box) else parse_box(box)
        self.cells = self.rows * self.cols
        if self.cells == 1:
            raise InputError("1x1 is only the poison, and leaves nothing to play")
        if self.cells > _MOST_CELLS:
            raise LimitError(f"an environment may have {_MOST_CELLS:,} cells, and this box has {self.cells:,}")
        self.is_self_play = isinstance(opponent, str) and opponent == "self"
        self.has_level = not callable(opponent) and not self.is_self_play
        if first not in ("agent", "opponent"):
            raise InputError(f"first, {first!r}, is neither 'agent' nor 'opponent'")
        self._opponent_starts = first == "opponent"
        if self._opponent_starts and self.is_self_play:
            raise InputError("in self-play the agent takes every bite, so the opponent cannot be first")
        self._box = box
        self._opponent = opponent
        self._batched = batched
        self._starts = self.checked_starts(start)
        if self.has_level:
            # This refuses a bad level now, and not at the first step.
            self._replies(np.full((1, self.rows), self.cols, np.int16), np.random.default_rng(0))

    @property
    def box(self) -> Box:
        """It is solved only once it is needed."""
        if not isinstance(self._box, Box):
            self._box = solve(self._box)
        return self._box

    def checked_starts(self, start: Start) -> Boards | None:
        """None stands for a random rectangle."""
        boards = self._read_starts(start)
        # One bite can end the game on a single line, and on nothing else.
        if self._opponent_starts and (
            min(self.rows, self.cols) == 1 or (boards is not None and (boards[:, :2] < (2, 1)).any())
        ):
            raise InputError(
                "if the opponent is first, a start needs two rows and two columns, to leave the agent a bite"
            )
        return boards

    def _read_starts(self, start: Start) -> Boards | None:
        if isinstance(start, str) and start in ("full", "random"):
            return np.full((1, self.rows), self.cols, np.int16) if start == "full" else None
        if isinstance(start, str) and start.isalpha():
            raise InputError(f"start, {start!r}, is neither 'full' nor 'random' nor a position")
        given: Any = start if isinstance(start, str | np.ndarray) else list(start)
        is_single = isinstance(given, str) or (len(given) > 0 and isinstance(given[0], int | np.integer))
        boards = np.array(as_array([given] if is_single else given), np.int64)
        if len(boards) == 0:
            raise InputError("start has no position")
        boards = np.pad(boards, ((0, 0), (0, self.rows + 1)))
        is_bad = (np.diff(boards) > 0).any(axis=1) | (boards[:, 0] > self.cols) | (boards[:, self.rows] > 0)
        if len(bad := boards[is_bad | (boards.sum(axis=1) < 2)]):
            rows = np.trim_zeros(bad[0], "b").tolist()
            raise InputError(f"the start {rows} is no position of {self.rows}x{self.cols} with a bite to take")
        return boards[:, : self.rows].astype(np.int16)

    def new(self, count: int, random: np.random.Generator, start: Start | None = None) -> Boards:
        """What the agent first sees."""
        boards = self._draw(self._starts if start is None else self.checked_starts(start), count, random)
        return after_actions(boards, self._replies(boards, random), self.cols) if self._opponent_starts else boards

    def _draw(self, starts: Boards | None, count: int, random: np.random.Generator) -> Boards:
        if starts is not None:
            drawn = random.integers(len(starts), size=count) if len(starts) > 1 else np.zeros(count, int)
            return np.asarray(starts[drawn])
        if self._opponent_starts:
            row, column = (random.integers(1, side, (count, 1)) for side in (self.rows, self.cols))
        else:
            row, column = np.divmod(random.integers(1, self.cells, count)[:, None], self.cols)
        return np.where(np.arange(self.rows) <= row, column + 1, 0).astype(np.int16)

    def observations(self, boards: Boards) -> NDArray[np.int8]:
        return cells_of(boards, self.cols).astype(np.int8)

    def masks(self, boards: Boards) -> Flags:
        mask = cells_of(boards, self.cols).reshape(len(boards), self.cells)
        mask[:, 0] = False
        return mask

    def are_legal(self, boards: Boards, actions: NDArray[Any]) -> Flags:
        # The poison, which is never legal, stands for all that is off the box.
        cells = np.where((actions >= 0) & (actions < self.cells), actions, 0).astype(np.int64)
        return np.asarray(self.masks(boards)[np.arange(len(boards)), cells])

    def step(
        self, boards: Boards, actions: NDArray[Any], random: np.random.Generator
    ) -> tuple[Boards, NDArray[np.float32], Flags]:
        """What legal actions and the replies leave, the rewards, and which games have ended."""
        left = after_actions(boards, actions.astype(np.int64), self.cols)
        won = left.sum(axis=1) == 1
        if not self.is_self_play:
            left[~won] = after_actions(left[~won], self._replies(left[~won], random), self.cols)
        ended = left.sum(axis=1) == 1
        return left, (2 * won - ended).astype(np.float32), ended

    def _replies(self, boards: Boards, random: np.random.Generator) -> NDArray[np.int64]:
        opponent: Any = self._opponent
        if not callable(opponent):
            return self.box.choose(boards, opponent, int(random.integers(2**63)))
        bites = bites_of(opponent, self._batched, boards, self.cols)
        row, column = (bites - 1).T
        actions = np.where((column >= 0) & (column < self.cols), row * self.cols + column, 0)
        for game in np.flatnonzero(~self.are_legal(boards, actions)):
            bite = as_pairs(bites)[game]
            fault = f"bite {bite} is illegal" if bite else "answer is no bite"
            raise InputError(f"the opponent's {fault} in {Position(boards[game])}")
        return actions


def as_actions(actions: ArrayLike, count: int) -> NDArray[Any]:
    given = np.atleast_1d(actions)
    if given.shape != (count,) or given.dtype.kind not in "iu":
        raise InputError(f"a step takes {count} whole numbers, not {given.dtype} in {given.shape}")
    return given


def drawings(boards: Boards) -> tuple[str, ...]:
    texts = ("\n".join("#" * length for length in rows if length) for rows in boards.tolist())
    return tuple("X" + text[1:] for text in texts)
