from __future__ import annotations

import json
from typing import Any, Literal

from ._position import svg_or_none

Outcome = Literal["N", "P"]


class Reply(dict[str, Any]):
    """The JSON that the command line prints, as a dict whose keys are attributes too, at every depth."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"the reply has no {name!r}, only {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


def parse_reply(text: str) -> Any:
    return json.loads(text, object_hook=Reply)


class Analysis(Reply):
    """A value that was not computed is None, and `unknown` has the reason. A board draws its bites' values."""

    outcome: Outcome | None
    length: int | None
    winning_moves: list[Any] | None
    winning_moves_complete: bool
    moves: list[Reply] | None
    line: list[Any] | None
    method: str
    unknown: Reply

    def _repr_svg_(self) -> str | None:
        rows = self.get("position")
        if not isinstance(rows, list) or not all(isinstance(length, int) for length in rows):
            return None
        values = [(move["bite"], move["leaves"]) for move in self.moves or []]
        moves = [(row, col, left["outcome"] == "P", left["length"]) for (row, col), left in values]
        return svg_or_none(rows, moves, has_known=self.get("known", "none") != "none")


class Explanation(Reply):
    """An N-position has `bite` and `leaves`; a P-position has `family`, `rules` and `replies`."""

    outcome: Outcome | None
    winning_moves: list[list[int]] | None
    reason: str | None
    unknown: Reply


class Family(Reply):
    """For arms x and y: from y = `start` on, x - y runs through `offsets`; `sporadic` has the earlier [x, y]."""

    period: int | None
    start: int | None
    offsets: list[int] | None
    sporadic: list[list[int]]
    proved: bool
    formula: str | None
    unknown: Reply


class Grades(Reply):
    """Of `won` choices in won positions, `kept` kept the win, and `fastest` won as fast as can be."""

    choices: int
    illegal: int
    unreadable: int
    won: int
    kept: int
    interval: list[float] | None
    random: float | None
    fastest: int | None
    games: int
    flawless_games: int
    by_length: list[Reply]
    worst: list[Reply]
    defences: Reply | None
