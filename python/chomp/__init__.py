"""An exact solver for the game of Chomp.

A position is its row lengths from the top, and a bite is (row, column), counted from 1.

>>> analyze("4x7").winning_moves
[[3, 4]]
"""

from . import _core
from ._box import SPLITS, Box
from ._core import DamagedTable, Error, InputError, LimitError
from ._env import Env
from ._position import Position
from ._replies import Analysis, Explanation, Family, Grades, Reply
from ._score import score
from ._solver import (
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
    "Position",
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
    "score",
    "solve",
]
