from __future__ import annotations

import functools
import inspect
import os
import sys
import warnings
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, TypeVar

from . import _core
from ._arrays import records_of
from ._box import Box
from ._commands import COMMANDS, Command
from ._core import InputError
from ._position import BoxLike, PositionLike, parse_box, whole_number
from ._replies import Analysis, Explanation, Family, Reply, parse_reply

Known = Literal["none", "families"]
Folder = str | os.PathLike[str]
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_REPLY_TYPES = {"analyze": Analysis, "divisors": Analysis, "explain": Explanation, "family": Family}
_ARRAY_REPLIES = ("list", "count")


class Note(UserWarning):
    """What the command line would say on standard error."""


def _warn(note: str) -> None:
    """The warning names the caller's line."""
    level = 1
    while (frame := sys._getframe(level - 1)).f_back and frame.f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(note, Note, stacklevel=level)


def _has_families(known: Known) -> bool:
    if known not in ("none", "families"):
        raise InputError(f"known, {known!r}, is neither 'families' nor 'none'")
    return known == "families"


class Solver:
    """Answers questions within its limits, and keeps its solves for later ones. Threads may share it.

    By default it uses every core and all free memory. `memory` is in bytes and `time_limit` in seconds, for each
    call. What the folder `table` holds is read from there.

    It has a method for each command of the program. Each gives the reply as Python objects, or with `format` as text.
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

    if TYPE_CHECKING:
        # The methods are made from the table of commands, below. These give the types of the most used.
        def analyze(
            self, /, position: PositionLike | None = None, *, bites: Iterable[PositionLike] = (), **options: Any
        ) -> Analysis: ...
        def explain(self, /, position: PositionLike, **options: Any) -> Explanation: ...
        def family(
            self, /, *, below: PositionLike | None = None, core: PositionLike | None = None, **options: Any
        ) -> Family: ...
        def divisors(self, /, number: int | str | None = None, **options: Any) -> Analysis: ...
        def openings(self, /, box: BoxLike, **options: Any) -> Reply: ...
        def lengths(self, /, box: BoxLike | None = None, **options: Any) -> Reply: ...
        def __getattr__(self, command: str) -> Callable[..., Any]: ...

    def solve(self, box: BoxLike, *, known: Known = "none", outcome_only: bool = False) -> Box:
        """Solves every position of a box, for queries in bulk."""
        shape = parse_box(box)
        solved = _core.Box(self._core, shape, _has_families(known), [], outcome_only)
        return Box(
            solved,
            self._core,
            shape,
            not outcome_only,
            functools.partial(solve, shape, known=known, outcome_only=outcome_only),
        )

    def open_table(self, folder: Folder) -> Box:
        """The box that a table holds, read from the disk as it is asked."""
        stored = _core.Solver(*self._limits, os.fsencode(folder))
        about = self.table_info(folder)
        shape = (about["rows"], about["cols"])
        solved = _core.Box(stored, shape, "families" in about["known"], about["known_positions"], not about["lengths"])
        return Box(solved, stored, shape, about["lengths"], functools.partial(open_table, os.path.abspath(folder)))

    def build_table(self, box: BoxLike, folder: Folder, *, lengths: bool = False, known: Known = "none") -> Reply:
        """Solves a box into a folder. Called again, it resumes or repairs."""
        return Reply(self.table_build(box, folder, lengths=lengths, known=known, quiet=True))


def _as_method(command: Command) -> Callable[..., Any]:
    def method(self: Solver, *arguments: Any, **keywords: Any) -> Any:
        values = command.signature.bind(*arguments, **keywords).arguments
        as_records = command.name in _ARRAY_REPLIES and not (values.get("format") or values.get("dry_run"))
        given = {**values, "format": "tsv"} if as_records else values
        reply, media_type, notes = self._core.run(command.name, *command.as_text(given))
        for note in notes.decode(errors="replace").splitlines():
            # That the file which was asked for is written is nothing to warn of.
            if not note.startswith("wrote "):
                _warn(note)
        text = reply.decode(errors="surrogateescape")
        if as_records:
            return records_of(text)
        if values.get("format") or media_type != "application/json" or not text:
            return text
        parsed = parse_reply(text)
        kind = Reply if values.get("dry_run") else _REPLY_TYPES.get(command.name, Reply)
        return [kind(item) for item in parsed] if isinstance(parsed, list) else kind(parsed)

    itself = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    vars(method)["__signature__"] = command.signature.replace(
        parameters=[itself, *command.signature.parameters.values()]
    )
    method.__name__, method.__qualname__ = command.identifier, f"Solver.{command.identifier}"
    method.__doc__ = command.help()
    return method


for _command in COMMANDS.values():
    setattr(Solver, _command.identifier, _as_method(_command))


def _on_new_solver(method: Callable[Concatenate[Solver, _Arguments], _Result]) -> Callable[_Arguments, _Result]:
    """The method as a function, which keeps nothing between calls."""

    @functools.wraps(method)
    def function(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        return method(Solver(), *arguments, **keywords)

    signature = inspect.signature(method)
    vars(function)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    # Pickle finds a function by this name.
    function.__module__, function.__qualname__ = "chomp", method.__name__
    return function


FUNCTIONS = {name: _on_new_solver(getattr(Solver, name)) for name in COMMANDS}

analyze = _on_new_solver(Solver.analyze)
explain = _on_new_solver(Solver.explain)
family = _on_new_solver(Solver.family)
divisors = _on_new_solver(Solver.divisors)
openings = _on_new_solver(Solver.openings)
lengths = _on_new_solver(Solver.lengths)
solve = _on_new_solver(Solver.solve)
open_table = _on_new_solver(Solver.open_table)
build_table = _on_new_solver(Solver.build_table)
