"""An exact solver for the game of Chomp.

A position is its row lengths from the top, and a bite is (row, column), counted from 1.

>>> analyze("4x7").winning_moves
[[3, 4]]
"""

import contextlib
import importlib
from collections.abc import Callable
from typing import Any

from . import _core
from ._box import SPLITS, Box
from ._core import DamagedTable, Error, InputError, LimitError, RejectedCertificate
from ._env import Env
from ._policy import reward
from ._position import Position
from ._replies import Analysis, Explanation, Family, Grades, Reply
from ._score import score
from ._solver import (
    FUNCTIONS as _FUNCTIONS,
)
from ._solver import (
    Note,
    Solver,
    analyze,
    build_table,
    divisors,
    explain,
    family,
    lengths,
    open_table,
    openings,
    solve,
)

__version__ = _core.VERSION
__all__ = [
    "SPLITS",
    "Analysis",
    "Box",
    "DamagedTable",
    "Env",
    "Error",
    "Explanation",
    "Family",
    "Grades",
    "InputError",
    "LimitError",
    "Note",
    "Position",
    "RejectedCertificate",
    "Reply",
    "Solver",
    "analyze",
    "build_table",
    "divisors",
    "explain",
    "family",
    "lengths",
    "open_table",
    "openings",
    "reward",
    "score",
    "solve",
]

# This registers Chomp-v0, where Gymnasium is installed and new enough.
with contextlib.suppress(ImportError):
    importlib.import_module(".gym", __name__)


# Every other command is a function too. They are left out of __all__, where `list` would hide Python's own.
def __getattr__(name: str) -> Callable[..., Any]:
    if name not in _FUNCTIONS:
        raise AttributeError(f"module 'chomp' has no attribute {name!r}")
    return _FUNCTIONS[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_FUNCTIONS})
