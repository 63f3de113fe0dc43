from __future__ import annotations

import functools
import inspect
import json
import os
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from . import _core
from ._box import Box
from ._core import InputError
from ._position import BoxLike, PositionLike, numbers_text, parse_box, whole_number
from ._replies import Analysis, Explanation, Family, Reply

Known = Literal["none", "families"]
Folder = str | os.PathLike[str]
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _has_families(known: Known) -> bool:
    if known not in ("none", "families"):
        raise InputError(f"known, {known!r}, is neither 'families' nor 'none'")
    return known == "families"


def _box_text(box: BoxLike) -> str:
    return "{}x{}".format(*parse_box(box))


class Solver:
    """Answers questions within its limits, and keeps its solves for later ones. Threads may share it.

    By default it uses every core and all free memory. `memory` is in bytes and `time_limit` in seconds, for each
    call. What the folder `table` holds is read from there.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory: float | None = None,
        time_limit: float | None = None,
        table: Folder | None = None,
    ) -> None:
        if time_limit is not None and not time_limit > 0:
            raise InputError(f"time_limit must be a positive number of seconds, not {time_limit}")
        if isinstance(memory, str):
            raise InputError(f"memory is a number of bytes, such as 2e9, and not {memory!r}")
        self._limits = (
            0 if threads is None else whole_number(threads, "threads", 1, 4096),
            0 if memory is None else whole_number(int(memory), "memory", 1),
            time_limit,
        )
        self._core = _core.Solver(*self._limits, None if table is None else os.fsencode(table))

    def analyze(
        self,
        position: PositionLike,
        *,
        bites: Iterable[PositionLike] = (),
        known: Known = "none",
        outcome_only: bool = False,
        grundy: bool = False,
        all_moves: bool = False,
    ) -> Analysis:
        """Who wins, in how many bites, and the value of every bite. It takes "3x3x3" and "2x3 + 4,1" too."""
        return Analysis(
            self._ask(
                "analyze",
                position=numbers_text(position),
                bite=[numbers_text(bite) for bite in bites],
                known=known,
                outcome_only=outcome_only,
                grundy=grundy,
                all_moves=all_moves,
            )
        )

    def explain(self, position: PositionLike) -> Explanation:
        """How to win it, or how each bite from it is answered."""
        return Explanation(self._ask("explain", position=numbers_text(position)))

    def family(self, *, below: PositionLike | None = None, core: PositionLike | None = None) -> Family:
        """Finds and proves the P-positions with two free rows above a shape, or a free row and column round it."""
        shapes = {"below": below, "core": core}
        texts = {name: numbers_text(shape) or "0" for name, shape in shapes.items() if shape is not None}
        return Family(self._ask("family", **texts))

    def divisors(
        self, number: int | str, *, taken: Iterable[int | str] = (), outcome_only: bool = False, grundy: bool = False
    ) -> Analysis:
        """The divisor game on 720 or "2^30*3^20". Divisors come back as decimal strings."""
        return Analysis(
            self._ask("divisors", number=number, taken=list(taken), outcome_only=outcome_only, grundy=grundy)
        )

    def openings(self, box: BoxLike, *, min_openings: int = 0) -> Reply:
        """The winning first bites of every rectangle in the box."""
        return Reply(self._ask("openings", box=_box_text(box), min_openings=min_openings))

    def lengths(self, box: BoxLike, *, known: Known = "none") -> Reply:
        """The longest games in the box, and the length of every rectangle."""
        return Reply(self._ask("lengths", box=_box_text(box), known=known))

    def solve(self, box: BoxLike, *, known: Known = "none", outcome_only: bool = False) -> Box:
        """Solves every position of a box, for queries in bulk."""
        shape = parse_box(box)
        solved = _core.Box(self._core, shape, _has_families(known), [], outcome_only)
        return Box(solved, self._core, shape, not outcome_only)

    def open_table(self, folder: Folder) -> Box:
        """The box that a table holds, read from the disk as it is asked."""
        stored = _core.Solver(*self._limits, os.fsencode(folder))
        about = json.loads(_core.describe_table(os.fsencode(folder)))
        shape = (about["rows"], about["cols"])
        solved = _core.Box(stored, shape, "families" in about["known"], about["known_positions"], not about["lengths"])
        return Box(solved, stored, shape, about["lengths"])

    def build_table(self, box: BoxLike, folder: Folder, *, lengths: bool = False, known: Known = "none") -> Reply:
        """Solves a box into a folder. Called again, it resumes or repairs."""
        return Reply(
            json.loads(self._core.build_table(parse_box(box), os.fsencode(folder), lengths, _has_families(known)))
        )

    def _ask(self, command: str, **options: object) -> Any:
        parameters = [
            (name.replace("_", "-"), str(value))
            for name, values in options.items()
            for value in (values if isinstance(values, list) else [values])
        ]
        return json.loads(self._core.ask(command, parameters))


def _on_new_solver(method: Callable[Concatenate[Solver, _Arguments], _Result]) -> Callable[_Arguments, _Result]:
    """The method as a function, which keeps nothing between calls."""

    @functools.wraps(method)
    def function(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        return method(Solver(), *arguments, **keywords)

    signature = inspect.signature(method)
    vars(function)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    # Pickle finds a function by this name.
    function.__qualname__ = method.__name__
    return function


analyze = _on_new_solver(Solver.analyze)
explain = _on_new_solver(Solver.explain)
family = _on_new_solver(Solver.family)
divisors = _on_new_solver(Solver.divisors)
openings = _on_new_solver(Solver.openings)
lengths = _on_new_solver(Solver.lengths)
solve = _on_new_solver(Solver.solve)
open_table = _on_new_solver(Solver.open_table)
build_table = _on_new_solver(Solver.build_table)
