"""Python objects in place of the files that the command line reads."""

from __future__ import annotations

import json
import reprlib
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from . import _core
from ._core import InputError
from ._position import numbers_text


def _as_json(value: object) -> str:
    # NumPy's arrays and numbers have tolist(), and an infinite height is written w.
    return json.dumps(value, default=lambda other: other.tolist()).replace("Infinity", '"w"')


def _elements_and_pairs(value: Any) -> tuple[list[Hashable], list[tuple[Hashable, ...]]]:
    if hasattr(value, "nodes") and hasattr(value, "edges"):
        return list(value.nodes), [tuple(edge[:2]) for edge in value.edges]
    if isinstance(value, Mapping):
        return list(value), [(low, high) for low, highs in value.items() for high in highs]
    items = list(value)
    for item in items:
        if isinstance(item, str) or not isinstance(item, Iterable) or len(tuple(item)) != 2:
            raise InputError(f"{reprlib.repr(item)} is no pair; a dict can name elements that stand alone")
    return [], [tuple(item) for item in items]


def _related(value: Any, is_graph: bool) -> _core.Attached:
    elements, pairs = _elements_and_pairs(value)
    if is_graph and isinstance(value, Mapping):
        # A dict of neighbours may have each edge from both its ends.
        unmatched: Counter[tuple[Hashable, ...]] = Counter()
        mentions, pairs = pairs, []
        for pair in mentions:
            if unmatched[pair[::-1]] > 0:
                unmatched[pair[::-1]] -= 1
            else:
                unmatched[pair] += 1
                pairs.append(pair)
    index: dict[Hashable, int] = {}
    for element in (*elements, *(element for pair in pairs for element in pair)):
        index.setdefault(element, len(index))
    return "", [str(element) for element in index], [(index[first], index[second]) for first, second in pairs]


def attached_object(parameter: str, value: Any) -> _core.Attached | None:
    """None for a parameter that takes no object."""
    if parameter in ("poset", "graph"):
        return _related(value, parameter == "graph")
    if parameter == "complex":
        return _as_json([list(facet) for facet in value]), [], []
    if parameter == "heights":
        return _as_json(value), [], []
    if parameter == "input":
        lines = (_as_json(record) if isinstance(record, Mapping) else numbers_text(record) for record in value)
        return "\n".join(lines), [], []
    return None
