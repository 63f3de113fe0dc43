from __future__ import annotations

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ._box import SPLITS, Box, Level, Positions, Split, after_actions, as_array
from ._core import DefenceWalk, InputError
from ._policy import Policy, as_pairs, bites_of
from ._position import BoxLike, whole_number
from ._replies import Grades, Reply, parse_reply
from ._solver import solve


def _count_flawless(policy: Policy, batched: bool, box: Box, games: int, opponent: Level, seed: int) -> int:
    """A game is dropped at its first slip, so those that reach the poison are flawless."""
    seeds = np.random.default_rng(seed)
    positions = np.full((games, box.rows), box.cols, np.int16)
    flawless = 0
    while len(positions):
        row, column = (bites_of(policy, batched, positions, box.cols) - 1).T
        length = positions[np.arange(len(positions)), row.clip(0, box.rows - 1)]
        legal = (row >= 0) & (row < box.rows) & (column >= 0) & (column < length) & (row + column > 0)
        positions = after_actions(positions[legal], (row * box.cols + column)[legal], box.cols)
        positions = positions[box.is_p(positions)]
        ended = positions.sum(axis=1) == 1
        flawless += int(ended.sum())
        positions = positions[~ended]
        positions = after_actions(positions, box.choose(positions, opponent, int(seeds.integers(2**63))), box.cols)
    return flawless


def _walk_every_defence(policy: Policy, batched: bool, box: Box) -> Reply:
    walk = DefenceWalk([box.cols] * box.rows)
    while asked := walk.questions():
        walk.answer(as_pairs(bites_of(policy, batched, np.array(asked, np.int16), box.cols)))
    return Reply(parse_reply(walk.verdict()))


def _of_split(box: Box, positions: NDArray[Any], split: Split | None) -> NDArray[Any]:
    if split is None:
        return positions
    if split not in get_args(Split):
        raise InputError(f"the split {split!r} is not one of {', '.join(get_args(Split))}")
    chosen: NDArray[Any] = positions[box.splits(positions) == SPLITS.index(split)]
    return chosen


def _usual_positions(box: Box, split: Split | None, seed: int) -> NDArray[np.int16]:
    count = 4000
    if box.has_lengths:
        return box.sample(count, "length", seed, split)
    # A sample by cells of one split would walk the box, which may be a huge table. Each split has a tenth or more.
    return _of_split(box, box.sample(10 * count if split else count, "cells", seed), split)[:count]


def score(
    policy: Policy,
    box: Box | BoxLike = "8x10",
    *,
    positions: Positions | None = None,
    split: Split | None = None,
    games: int = 100,
    opponent: Level = "perfect",
    batched: bool = False,
    worst: int = 10,
    seed: int = 1,
    every_defence: bool = False,
) -> Grades:
    """Grades a policy against perfect play.

    The policy gets a Position, and gives a bite (row, column), text such as "(1,2)", or an action. With `batched` it
    gets an array in the shape (count, box.rows), and gives one for each.

    It is asked about each of `positions` that is won; by default those are drawn from 4,000 of the box, with an
    equal share for each length. With a `split` it is asked only about the positions of that split. It then plays
    `games` on the whole box, moving first. Those count in `games` and `flawless_games` alone.

    Perfect defence visits few positions. With `every_defence` the policy also meets all others, and `defences` says
    whether it `wins` the whole box, or else has a shortest `defeat`.
    """
    solved = box if isinstance(box, Box) else solve(box)
    if len(solved) == 1:
        raise InputError("1x1 is only the poison, and leaves nothing to play")
    games = whole_number(games, "games")
    if positions is None:
        given = _usual_positions(solved, split, seed)
    else:
        given = _of_split(solved, as_array(positions), split)
    won = given[~solved.is_p(given)][:, : solved.rows].astype(np.int16)
    won = np.pad(won, ((0, 0), (0, solved.rows - won.shape[1])))
    bites = bites_of(policy, batched, won, solved.cols)
    reply = solved._solver.grade(won.tolist(), as_pairs(bites), not solved.has_lengths, whole_number(worst, "worst"))
    flawless = _count_flawless(policy, batched, solved, games, opponent, seed)
    defences = _walk_every_defence(policy, batched, solved) if every_defence else None
    return Grades(parse_reply(reply), games=games, flawless_games=flawless, defences=defences)
