from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._core import InputError
from ._position import Position

Policy = Callable[[Any], Any]
# The row and the column of a text that is no bite.
_NO_BITE = -(2**31)


def _boxed_bite(text: str) -> tuple[int, int] | None:
    return _core.boxed_bite(text.encode(errors="replace"))


def reward(task: Mapping[str, Any], text: str | None) -> float:
    r"""1 if the last \boxed{row,column} of a model's text wins a task from tasks(), and else 0.

    It keeps nothing and solves nothing, so threads and forked workers may call it freely.
    """
    if not isinstance(task, Mapping) or "winning_moves" not in task:
        raise InputError("a task is a record from tasks(), with its winning_moves")
    if text is not None and not isinstance(text, str):
        raise InputError(f"the answer is a model's text, and not {type(text).__name__}")
    bite = _boxed_bite(text or "")
    return float(any(bite == (row, column) for row, column in task["winning_moves"]))


def _bite_in(text: str) -> tuple[int, int]:
    try:
        return _boxed_bite(text) or _core.parse_bite(text.encode(errors="replace"))
    except _core.Error:
        return _NO_BITE, _NO_BITE


def bites_of(policy: Policy, batched: bool, positions: NDArray[Any], cols: int) -> NDArray[np.int64]:
    """The bite that the policy takes in each position, whether it gives bites, text or actions."""
    if len(positions) == 0:
        return np.empty((0, 2), np.int64)
    answers = policy(positions.copy()) if batched else [policy(Position(rows)) for rows in positions.tolist()]
    if isinstance(answers, list | tuple) or (np.ndim(answers) == 1 and np.asarray(answers).dtype.kind in "UO"):
        answers = [_bite_in(answer) if isinstance(answer, str) else answer for answer in answers]
    chosen = np.asarray(answers)
    if chosen.dtype.kind not in "iu" or chosen.shape not in ((len(positions),), (len(positions), 2)):
        raise InputError(
            "a policy gives a bite (row, column), text or an action for each position; "
            f"for {len(positions)} it gave {chosen.dtype} in {chosen.shape}"
        )
    chosen = chosen.astype(np.int64)
    return np.asarray(chosen if chosen.ndim == 2 else np.stack(np.divmod(chosen, cols), axis=1) + 1)


def as_pairs(bites: NDArray[np.int64]) -> list[tuple[int, int] | None]:
    return [None if row == _NO_BITE else (row, column) for row, column in bites.tolist()]
