"""Trains gradient-boosted trees to tell P from N on small boards, and grades them on held-out and larger ones.

It prints the tables of docs/learning.md, and then the baselines of docs/guides/research.md.
"""

import argparse
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import (
    average_precision_score,
    matthews_corrcoef,
    precision_recall_curve,
    precision_score,
    recall_score,
)

import chomp

Array = NDArray[Any]
# Gives each position a number that is higher the more it is believed to be P.
Belief = Callable[[Array], Array]
Policy = Callable[[Array], Array]
LENGTH_SPANS = ((1, np.inf), (1, 15), (17, 41), (43, np.inf))


def transposed(positions: Array) -> Array:
    """The positions lie in a square box."""
    return np.asarray((positions[:, :, None] > np.arange(positions.shape[1])).sum(axis=1))


def features(positions: Array) -> Array:
    """The rows, the columns, the steps between neighbours, and how each row differs from its column."""
    columns = transposed(positions)
    cells = positions.sum(axis=1, keepdims=True)
    return np.hstack([positions, columns, np.diff(positions), np.diff(columns), positions - columns, cells, cells % 2])


def in_families(positions: Array) -> Array:
    """The L with equal arms, [a, a-1] and [a, a-2, 2], either way round."""

    def as_it_stands(rows: Array) -> Array:
        a, b, c, d = rows[:, :4].T
        even_l = (b <= 1) & (a == (rows > 0).sum(axis=1))
        return np.asarray(even_l | ((b == a - 1) & (c == 0)) | ((b == a - 2) & (c == 2) & (d == 0)))

    return np.asarray(as_it_stands(positions) | as_it_stands(transposed(positions)), float)


def every_bite(positions: Array) -> tuple[Array, Array, Array]:
    """For each legal bite in turn: the index of its position, the bite, and what it leaves."""
    side = positions.shape[1]
    legal = np.arange(side) < positions[:, :, None]
    legal[:, 0, 0] = False
    game, row, column = np.nonzero(legal)
    left = np.where(np.arange(side) >= row[:, None], np.minimum(positions[game], column[:, None]), positions[game])
    return game, np.stack([row, column], axis=1) + 1, left


def greedy_policy(belief: Belief, side: int, random: np.random.Generator) -> Policy:
    """Takes the bite whose result is most believed to be P. Ties are drawn at random."""

    def policy(positions: Array) -> Array:
        game, bites, left = every_bite(np.pad(positions, ((0, 0), (0, side - positions.shape[1]))))
        order = np.lexsort((random.random(len(game)), belief(left), game))
        return np.asarray(bites[order[np.cumsum(np.bincount(game)) - 1]])

    return policy


def with_unseen_wins(box: chomp.Box, positions: Array) -> Array:
    """Those whose winning bites leave nothing that was trained on."""
    game, _, left = every_bite(positions)
    return np.delete(positions, game[box.is_p(left) & (box.splits(left) == chomp.SPLITS.index("train"))], axis=0)


def memory_of(losses: Array) -> Belief:
    """Believes just these to be P."""
    seen = set(map(tuple, losses.tolist()))
    return lambda positions: np.array([tuple(rows) in seen for rows in positions.tolist()], float)


def train(positions: Array, is_p: Array, splits: Array, rounds: int, seed: int) -> tuple[Belief, float]:
    """The belief, and the threshold with the best F1 on the validation split."""
    training, validation = (splits == chomp.SPLITS.index(name) for name in ("train", "validation"))
    model = HistGradientBoostingClassifier(
        max_iter=rounds, max_leaf_nodes=63, l2_regularization=1, early_stopping=False, random_state=seed
    )
    model.fit(features(positions[training]), is_p[training])

    def belief(rows: Array) -> Array:
        return np.asarray(model.predict_proba(features(rows))[:, 1])

    precision, recall, thresholds = precision_recall_curve(is_p[validation], belief(positions[validation]))
    return belief, thresholds[np.argmax((precision * recall / np.maximum(precision + recall, 1e-9))[:-1])]


def print_table(rows: list[list[str]]) -> None:
    for cells in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(cells), "|")
    print()


def classifier_row(is_p: Array, beliefs: Array, threshold: float) -> list[str]:
    says_p = beliefs >= threshold
    return [
        f"{np.mean(says_p == is_p):.2%}",
        f"{precision_score(is_p, says_p):.1%}" if says_p.any() else "",
        f"{recall_score(is_p, says_p):.1%}",
        f"{matthews_corrcoef(is_p, says_p):.2f}",
        f"{average_precision_score(is_p, beliefs):.3f}",
    ]


def kept_share(grades: chomp.Grades, shortest: int, longest: float) -> str:
    groups = [group for group in grades.by_length if shortest <= group["length"] <= longest]
    won = sum(group["won"] for group in groups)
    return f"{sum(group['kept'] for group in groups) / won:.0%} of {won:,}" if won else ""


def print_play(box: chomp.Box, heading: str, sets: dict[str, Any], policies: dict[str, Policy]) -> None:
    table = [[heading, "policy", "wins kept", "wins in 1 to 15", "in 17 to 41", "in 43 or more"]]
    for kind, asked in sets.items():
        for name, policy in policies.items():
            grades = chomp.score(policy, box, positions=asked, games=0, batched=True)
            table.append([kind, name, *(kept_share(grades, *span) for span in LENGTH_SPANS)])
    print_table(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=10, help="of the box to train on; larger boards have up to 3 more")
    parser.add_argument("--rounds", type=int, default=500, help="of boosting")
    parser.add_argument("--graded", type=int, default=4000, help="positions of each kind, for the policies")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    side = options.side + 3
    box = chomp.solve((side, side))

    small = np.pad(chomp.solve((options.side, options.side)).positions(), ((0, 0), (0, 3)))
    splits = box.splits(small)
    trees, threshold = train(small, box.is_p(small), splits, options.rounds, options.seed)
    drawn = box.sample(200_000, seed=options.seed)
    sets = {
        "training": small[splits == chomp.SPLITS.index("train")],
        "held out": small[splits == chomp.SPLITS.index("test")],
        "larger": drawn[box.splits(drawn, hold_out_above=options.side) == chomp.SPLITS.index("larger")],
    }
    # As a policy, always saying N prefers no bite, and so is random play.
    beliefs: dict[str, tuple[Belief, float]] = {
        "always N": (lambda rows: np.zeros(len(rows)), 1),
        "three families": (in_families, 1),
        "trees": (trees, threshold),
    }
    table = [["positions", "P", "predictor", "accuracy", "precision", "recall", "MCC", "average precision"]]
    for kind, rows in sets.items():
        is_p = box.is_p(rows)
        for name, (belief, least) in beliefs.items():
            table.append([f"{len(rows):,} {kind}", f"{is_p.sum():,}", name, *classifier_row(is_p, belief(rows), least)])
    print_table(table)

    policies = {
        name.replace("always N", "random play"): greedy_policy(belief, side, random)
        for name, (belief, _) in beliefs.items()
    }
    policies["memory"] = greedy_policy(memory_of(sets["training"][box.is_p(sets["training"])]), side, random)
    graded = {"held out": sets["held out"], "unseen": with_unseen_wins(box, sets["held out"]), "larger": sets["larger"]}
    asked = {kind: random.permutation(rows)[: options.graded] for kind, rows in graded.items()}
    print_play(box, "won positions", asked, policies)

    boards = [(4, 7), (options.side - 1, options.side), (options.side, options.side + 1), (side - 1, side)]
    table = [["games with no slip, of 100", *(f"{height}x{width}" for height, width in boards)]]
    for name, policy in policies.items():
        played = [chomp.score(policy, board, positions=[], batched=True, seed=options.seed) for board in boards]
        table.append([name, *(str(grades.flawless_games) for grades in played)])
    print_table(table)

    tasks = {
        kind: [task.position for task in chomp.tasks((side, side), sample=options.graded, with_families=with_families)]
        for kind, with_families in (("default", False), ("`--with-families`", True))
    }
    baselines = {name: policies[name] for name in ("random play", "three families")}
    print_play(box, "tasks", tasks, {**baselines, "perfect": box.choose})


if __name__ == "__main__":
    main()
