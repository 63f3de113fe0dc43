"""Reads boards back from the SVG that draws them."""

import re
from xml.etree import ElementTree


def texts(svg):
    """By their places."""
    found = ElementTree.fromstring(svg).findall("{*}text")
    return {(float(text.get("y")), float(text.get("x"))): text.text for text in found}


def squares(svg):
    return ElementTree.fromstring(svg).findall("{*}rect[@x]")


def cell_at(svg, y, x):
    return tuple(
        sum(edge <= place for edge in {float(square.get(axis)) for square in squares(svg)})
        for axis, place in (("y", y), ("x", x))
    )


def drawn_rows(svg):
    tops = [float(square.get("y")) for square in squares(svg)]
    return [tops.count(top) for top in sorted(set(tops))]


def ringed(svg):
    """None if no square is."""
    ring = ElementTree.fromstring(svg).find("{*}circle")
    return None if ring is None else cell_at(svg, float(ring.get("cy")), float(ring.get("cx")))


def written_in(svg):
    """The lines of text in each square."""
    cells = {}
    for place, text in texts(svg).items():
        cells.setdefault(cell_at(svg, *place), []).append(text)
    return {cell: lines for cell, lines in cells.items() if 0 not in cell}


def figures(html):
    """The caption of each, in plain text, and its pictures."""
    return [
        (
            re.sub(r"<.*?>", "", re.search(r"<figcaption>(.*?)</figcaption>", figure)[1]),
            re.findall(r"<svg.*?</svg>", figure, re.DOTALL),
        )
        for figure in re.findall(r"<figure.*?</figure>", html, re.DOTALL)
    ]
