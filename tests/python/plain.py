"""The rules and nothing more: the source of expected values here. A game is a set of cells, of any dimension."""

import functools
import itertools


def cells_of(rows):
    return frozenset((row, column) for row, length in enumerate(rows, 1) for column in range(1, length + 1))


def box_cells(*sides):
    return frozenset(itertools.product(*(range(1, side + 1) for side in sides)))


def bitten(cells, bite):
    return frozenset(cell for cell in cells if any(own < other for own, other in zip(cell, bite, strict=True)))


def bites(cells):
    return sorted(cells)[1:]


@functools.cache
def game_length(cells):
    left = [game_length(bitten(cells, bite)) for bite in bites(cells)]
    return 1 + min((length for length in left if length % 2 == 0), default=max(left, default=-1))


def length(rows):
    return game_length(cells_of(rows))


def bite_lengths(rows):
    cells = cells_of(rows)
    return {bite: game_length(bitten(cells, bite)) for bite in bites(cells)}


def best_bite(cells):
    return next(bite for bite in bites(cells) if game_length(bitten(cells, bite)) == game_length(cells) - 1)


def positions(height, width):
    """Padded with zeros, in lexicographic order."""
    return sorted(rows[::-1] for rows in itertools.combinations_with_replacement(range(width + 1), height))[1:]


def bite_grid(rows, width):
    left = bite_lengths(rows)
    return [[left.get((row, column), -1) for column in range(1, width + 1)] for row in range(1, len(rows) + 1)]
