from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

from . import _core
from ._core import InputError

PositionLike = str | Iterable[SupportsIndex]
BoxLike = str | tuple[int, ...]


def numbers_text(value: PositionLike) -> str:
    """Text as it is, and whole numbers as they would be typed."""
    if isinstance(value, str):
        return value
    try:
        return ",".join(str(operator.index(number)) for number in value)
    except TypeError:
        raise InputError(f"{value!r} is neither text nor a list of whole numbers") from None


def box_text(box: BoxLike) -> str:
    return box if isinstance(box, str) else numbers_text(box).replace(",", "x")


def parse_box(box: BoxLike) -> tuple[int, int]:
    return _core.parse_box(box_text(box))


def whole_number(value: SupportsIndex, name: str, least: int = 0, most: int = 2**63 - 1) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def svg_or_none(
    rows: Iterable[int], moves: Iterable[tuple[int, int, bool, int | None]] = (), *, has_known: bool = False
) -> str | None:
    """None tells a notebook to show text in its place."""
    try:
        return _core.draw(list(rows), list(moves), has_known)
    except _core.LimitError:
        return None


class Position(tuple[int, ...]):
    """The row lengths from the top, as a tuple. It draws itself in a notebook.

    >>> Position("3x5").after((3, 4))
    Position('5,5,3')
    """

    __slots__ = ()

    def __new__(cls, rows: PositionLike) -> Position:
        lengths: Iterable[Any] = _core.parse_position(numbers_text(rows))
        return super().__new__(cls, lengths)

    def allows(self, bite: Iterable[int]) -> bool:
        """Whether the cell is there, and is not the poison."""
        row, column = bite
        return 1 <= row <= len(self) and 1 <= column <= self[row - 1] and row + column > 2

    def bites(self) -> list[tuple[int, int]]:
        """Every legal bite, by row and then column."""
        return [(row, column + 1) for row, length in enumerate(self, 1) for column in range(length)][1:]

    def after(self, bite: Iterable[int]) -> Position:
        """What the bite leaves."""
        row, column = bite
        if not self.allows((row, column)):
            raise InputError(f"({row},{column}) is no legal bite in {self}")
        return Position([*self[: row - 1], *(min(length, column - 1) for length in self[row - 1 :])])

    def transposed(self) -> Position:
        """With rows and columns exchanged."""
        widths = zip(range(len(self), 0, -1), reversed(self), (0, *reversed(self)), strict=False)
        return Position(",".join(f"{height}^{wide - below}" for height, wide, below in widths if wide > below))

    def __str__(self) -> str:
        return numbers_text(self)

    def __repr__(self) -> str:
        return f"Position('{self}')"

    def _repr_svg_(self) -> str | None:
        return svg_or_none(self)
