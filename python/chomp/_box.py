from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._core import InputError, LimitError
from ._position import Position, PositionLike, whole_number

Positions = NDArray[np.integer[Any]] | Iterable[PositionLike]
Level = Literal["careless", "casual", "strong", "perfect"]
SampleBy = Literal["uniform", "outcome", "length", "cells", "games"]
Split = Literal["train", "validation", "test"]

SPLITS = tuple(_core.SPLITS)
_CHUNK = 1 << 16
_MOST_LISTED = 200_000_000


def as_array(positions: Positions) -> NDArray[Any]:
    if isinstance(positions, str):
        raise InputError(f"this takes many positions; for one, write [{positions!r}]")
    if not isinstance(positions, np.ndarray):
        parsed = [Position(position) for position in positions]
        height = max(map(len, parsed), default=1)
        padded = [(*position, *[0] * (height - len(position))) for position in parsed]
        return np.array(padded, np.int64).reshape(-1, height)
    if positions.ndim != 2 or positions.dtype.kind not in "iu":
        raise InputError(
            f"positions are whole numbers in the shape (count, rows), not {positions.dtype} in {positions.shape}"
        )
    return positions


def after_actions(positions: NDArray[Any], actions: NDArray[Any], cols: int) -> NDArray[np.int16]:
    """What each action leaves. They must be legal."""
    row, kept = np.divmod(actions[:, None], cols)
    return np.where(np.arange(positions.shape[1]) >= row, np.minimum(positions, kept), positions).astype(np.int16)


def cells_of(positions: NDArray[Any], cols: int) -> NDArray[np.bool_]:
    return np.asarray(np.arange(cols) < positions[:, :, None])


def _longest_side(hold_out_above: int | None) -> int | None:
    return None if hold_out_above is None else whole_number(hold_out_above, "hold_out_above", 1, 2**31 - 1)


class Box:
    """The value of every position that fits in `rows` x `cols`. It comes from solve() or open_table().

    Queries take an integer array with a row for each position, padded with zeros; or a list of positions.
    An action is the index of a cell in the box: (row - 1) * cols + column - 1.
    """

    def __init__(
        self,
        core: _core.Box,
        solver: _core.Solver,
        shape: tuple[int, int],
        has_lengths: bool,
        make_again: Callable[[], Box] | None = None,
    ) -> None:
        self._make_again = make_again
        self._core = core
        self._solver = solver
        self.rows, self.cols = shape
        self.has_lengths = has_lengths

    def __deepcopy__(self, memo: object) -> Box:
        """It never changes, so copies share it."""
        return self

    def __copy__(self) -> Box:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the question alone. Loading it solves the box, or opens the table, again."""
        return (self._make_again, ())

    def __len__(self) -> int:
        return self._core.size()

    def __repr__(self) -> str:
        holds = "lengths" if self.has_lengths else "outcomes"
        return f"<chomp.Box {self.rows}x{self.cols}: the {holds} of {len(self):,} positions>"

    def positions(self) -> NDArray[np.int16]:
        """All of them, in lexicographic order."""
        if len(self) > _MOST_LISTED:
            raise LimitError(
                f"all {len(self):,} positions would take {len(self) * self.rows * 2e-9:.1f} GB; use sample()"
            )
        return self._unrank(np.arange(1, len(self) + 1, dtype=np.uint64))

    def sample(
        self, count: int, by: SampleBy = "uniform", seed: int = 1, split: Split | None = None
    ) -> NDArray[np.int16]:
        """Positions in random order, the same as `chomp export --sample` draws; or those of one `split`.

        They differ, except that a sample by outcome repeats the P-positions if the box has too few.
        """
        ranks = self._core.sample(whole_number(count, "count"), by, whole_number(seed, "seed"), split)
        return self._unrank(np.array(ranks, np.uint64))

    def is_p(self, positions: Positions) -> NDArray[np.bool_]:
        """Whether each is lost for the player to move."""
        return self._look_up(positions, np.bool_, (), self._core.is_p)

    def lengths(self, positions: Positions) -> NDArray[np.int16]:
        """The length of each game: odd for a win, and even for a loss."""
        self._require_lengths()
        return self._look_up(positions, np.int16, (), self._core.values)

    def bite_lengths(self, positions: Positions) -> NDArray[np.int16]:
        """In the shape (count, rows, cols): the length that a bite there leaves, or -1 if it is illegal."""
        self._require_lengths()
        return self._bite_values(positions)

    def winning(self, positions: Positions) -> NDArray[np.bool_]:
        """In the shape (count, rows, cols): whether a bite there wins."""
        return np.asarray(self._bite_values(positions) % 2 == 0)

    def choose(self, positions: Positions, level: Level = "perfect", seed: int = 1) -> NDArray[np.int64]:
        """The action that the computer takes at that level. The seed breaks ties."""
        seeds = np.random.default_rng(whole_number(seed, "seed"))
        return self._look_up(
            positions, np.int64, (), lambda given, out: self._core.choose(given, out, level, int(seeds.integers(2**63)))
        )

    def splits(self, positions: Positions, hold_out_above: int | None = None) -> NDArray[np.uint8]:
        """An index into SPLITS for each, the same as `chomp export` gives."""
        side = _longest_side(hold_out_above)
        return self._look_up(positions, np.uint8, (), lambda given, out: self._core.splits(given, out, side))

    def hidden(self, positions: Positions, hold_out_above: int | None = None) -> NDArray[np.bool_]:
        """In the shape (count, rows, cols): the bites that `chomp export` hides, to keep the splits apart."""
        side = _longest_side(hold_out_above)
        shape = (self.rows, self.cols)
        return self._look_up(positions, np.bool_, shape, lambda given, out: self._core.hidden(given, out, side))

    def _require_lengths(self) -> None:
        if not self.has_lengths:
            raise InputError("this box has outcomes only; is_p() and winning() need no lengths")

    def _bite_values(self, positions: Positions) -> NDArray[np.int16]:
        return self._look_up(positions, np.int16, (self.rows, self.cols), self._core.bite_values)

    def _unrank(self, ranks: NDArray[np.uint64]) -> NDArray[np.int16]:
        out = np.empty((len(ranks), self.rows), np.int16)
        for start in range(0, len(ranks), _CHUNK):
            self._core.unrank(ranks[start : start + _CHUNK], out[start : start + _CHUNK])
        return out

    @staticmethod
    def _look_up(
        positions: Positions,
        dtype: type[np.generic],
        shape: tuple[int, ...],
        fill: Callable[[NDArray[Any], NDArray[Any]], None],
    ) -> NDArray[Any]:
        given = as_array(positions)
        out = np.empty((len(given), *shape), dtype)
        # In chunks, so that the wide copy stays small.
        for start in range(0, len(given), _CHUNK):
            fill(np.ascontiguousarray(given[start : start + _CHUNK], np.int64), out[start : start + _CHUNK])
        return out
