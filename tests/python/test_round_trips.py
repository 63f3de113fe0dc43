"""What other programs write is read back as the same game, or refused, and never as another.

The expected game is the writer's own, handed over as numbered pairs, which no reader of files sees.
CHOMP_SEED and CHOMP_CASES choose other cases, and more.
"""

import collections
import csv
import io
import json
import os
import random
import subprocess
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from program import nauty

import chomp

SEED = os.environ.get("CHOMP_SEED", "1")
CASES = int(os.environ.get("CHOMP_CASES", "40"))
PLAIN = ["ant", "bat", "cat", "dog", "emu", "fox", "gnu"]
AWKWARD = [
    *("#a", "#7", "C#", "Room #2", "a # b", "New York", "San Jose", "Well, upper", "a;b", "a|b", "a: b", "a:b"),
    *("n-1", "n-2", "a - b", "a->b", "a--b", "a<b", "-1", "(a", "b)", "(0, 1)", "[x]", "{1}", "f(a,b)", 'say "no"'),
    *("it's", "'tis", "source", "target", "from", "to", "u", "v", "weight", "graph", "node", "Dan", "Bw", "Bee", "bee"),
    *("0", "1", "2", "3", "10", "2.0", "0.5", "NA", "None", "café", "東京", "a=b", "a b c", "edges", "id", "?", "@"),
]


def any_names(seeded, count):
    kind = seeded.choice(["from 0", "from 1", "plain", "dashes", "pairs", "some awkward", "awkward", "awkward"])
    names = {
        "from 0": range(count),
        "from 1": range(1, count + 1),
        "dashes": [f"n-{number}" for number in range(count)],
        "pairs": [divmod(number, 3) for number in range(count)],
        "awkward": seeded.sample(AWKWARD, count),
        "some awkward": [seeded.choice(AWKWARD), *PLAIN[: count - 1]],
    }.get(kind, PLAIN[:count])
    return seeded.sample(list(names), count), kind in ("from 0", "from 1", "plain")


def any_game(seeded, kind):
    """And whether its names are plain. An arc of a poset goes upwards."""
    names, is_plain = any_names(seeded, seeded.randint(2, 6))
    graph = nx.Graph() if kind == "graph" else nx.DiGraph()
    graph.add_nodes_from(seeded.sample(names, len(names)))
    pairs = [(low, high) for index, low in enumerate(names) for high in names[index + 1 :]]
    weights = seeded.choice([[0.5, -1.25, 1e-7], [1, 2, 3], [1.0]])
    for pair in seeded.sample(pairs, seeded.randint(1, min(len(pairs), 6))):
        graph.add_edge(*pair, weight=seeded.choice(weights))
    return graph, is_plain


def signature(answer):
    moves = collections.Counter(tuple(move["leaves"].values()) for move in answer["moves"])
    return len(answer["position"]), answer.get("edges"), moves


def saved(write, graph, **options):
    write(graph, "written", **options)
    return Path("written").read_text()


def by_networkx(graph, seeded):
    delimiter = seeded.choice([" ", ",", "\t", ";"])
    # NetworkX writes no quotes, so it cannot read such a file back itself.
    if any(delimiter in str(name) or "#" in str(name) for name in graph if isinstance(name, str)):
        delimiter = None
    whole = {
        "adjlist": lambda: delimiter and saved(nx.write_adjlist, graph, delimiter=delimiter),
        "multiline": lambda: delimiter and saved(nx.write_multiline_adjlist, graph, delimiter=delimiter),
        "dict of lists": lambda: str(nx.to_dict_of_lists(graph)),
        "dict of dicts": lambda: str(nx.to_dict_of_dicts(graph)),
        "node-link": lambda: json.dumps(nx.node_link_data(graph), indent=seeded.choice([None, 1])),
        "adjacency data": lambda: json.dumps(nx.adjacency_data(graph)),
        "points and pairs": lambda: str((list(graph), [list(edge) for edge in graph.edges])),
        "matrix": lambda: str(nx.to_numpy_array(graph, weight=None, dtype=seeded.choice([int, float]))),
        "table as matrix": lambda: nx.to_pandas_adjacency(graph, weight=None).to_csv(),
        "gml": lambda: "\n".join(nx.generate_gml(graph, str)),
        "pajek": lambda: "\n".join(nx.generate_pajek(graph)),
    }
    data = seeded.choice([True, False, ["weight"]])
    edges = {
        "edgelist": lambda: delimiter and saved(nx.write_edgelist, graph, delimiter=delimiter, data=data),
        "printed": lambda: seeded.choice([str, repr])(graph.edges(data=data if data in (True, False) else "weight")),
        "JSON": lambda: json.dumps(list(graph.edges), indent=seeded.choice([None, 1])),
        "pandas": lambda: nx.to_pandas_edgelist(graph).to_json(orient=seeded.choice(["records", "index", "columns"])),
    }
    name = seeded.choice([*whole, *edges, "edgelist", "edgelist", "adjlist"])
    if name in edges:
        graph.remove_nodes_from(list(nx.isolates(graph)))
    return {**whole, **edges}[name]()


def by_csv(graph, seeded):
    header = seeded.choice([None, None, ["source", "target"], ["Source", "Target"], ["u", "v"], ["person", "friend"]])
    extra = seeded.choice([0, 0, 1])
    rows = [[*edge[: 2 + extra]] for edge in graph.edges(data="weight")]
    rows += [[name, *[""] * seeded.randint(0, 1 + extra)] for name in nx.isolates(graph)]
    seeded.shuffle(rows)
    # A header that is also an edge of the graph cannot be told from one.
    if header and header[0] in "up" and set(header) & set(graph):
        header = None
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=seeded.choice(",,;\t"),
        quoting=seeded.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
        lineterminator=seeded.choice(["\n", "\r\n"]),
    ).writerows(([header + ["weight"] * extra] if header else []) + rows)
    return text.getvalue()


def by_graphviz(graph, seeded):
    def quoted(name):
        return json.dumps(str(name), ensure_ascii=False)

    lines = [quoted(name) for name in graph]
    for low, high in graph.edges:
        if not graph.is_directed():
            lines.append(f"{quoted(low)} -- {quoted(high)} [label=<<b>}}</b>>]")
        elif seeded.random() < 0.3:
            lines.append(f"{quoted(high)} -> {quoted(low)} [dir=back]")
        else:
            lines.append(f"{quoted(low)} -> {quoted(high)} /* }} */")
    lines += ["spacer [style=invis]"] * seeded.randint(0, 1)
    source = "di" * graph.is_directed() + "graph {\n" + "\n".join(lines) + "\n}"
    command = seeded.choice([["nop"], ["nop"], ["dot", "-Tdot"], ["dot", "-Tcanon"], ["dot", "-Tplain"]])
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


NAUTY_WRITERS = [
    *("copyg -g", "copyg -s", "copyg -z", "copyg -g -h", "copyg -s -h"),
    *(f"showg {form} {more}" for form in ("", "-e", "-a", "-A", "-t") for more in ("", "-q", "-o1", "-q -o1", "-l8")),
    *(f"listg {form}" for form in ("-c", "-d", "-E", "-M", "-W", "-H", "-y", "-b", "-s", "-G", "-q -E")),
]


def by_nauty(graph, seeded):
    writer = seeded.choice(NAUTY_WRITERS)
    if writer == "listg -y":  # Its DOT has only the edges.
        graph.remove_nodes_from(list(nx.isolates(graph)))
    numbered = nx.convert_node_labels_to_integers(graph)
    return nauty(writer, nx.to_graph6_bytes(numbered, header=False).decode())


@pytest.mark.parametrize(
    ("kind", "writer"),
    [(kind, writer) for kind in ("graph", "poset") for writer in (by_networkx, by_csv, by_graphviz)]
    + [("graph", by_nauty)],
)
def test_a_graph_or_poset_is_read_as_itself_or_refused(kind, writer):
    seeded = random.Random(f"{SEED} {kind} {writer.__name__}")
    read, misread = collections.Counter(), []
    for _ in range(CASES * (1 if writer is by_graphviz else 10)):
        graph, is_plain = any_game(seeded, kind)
        if not (text := writer(graph, seeded)):
            continue
        Path("game").write_text(text, newline="")
        expected = chomp.analyze(**{kind: nx.convert_node_labels_to_integers(graph)}, grundy=True)
        try:
            answer = chomp.analyze(**{kind: "game"}, grundy=True, quiet=True)
        except chomp.InputError:
            read[is_plain, False] += 1
            continue
        read[is_plain, True] += 1
        if isinstance(answer, list) or signature(answer) != signature(expected):
            misread.append(text)
    assert not misread, "\n".join(map(repr, misread[:9]))
    # Refusing everything would pass too.
    assert read[True, True] > read[True, False] / 3
    assert read[False, True] > read[False, False] / 6


def any_drawing(rows, seeded):
    height, width = len(rows) + seeded.randint(0, 1), rows[0] + seeded.randint(0, 1)
    cells = np.arange(width) < np.array([*rows, 0][:height])[:, None]
    if seeded.random() < 0.4:
        matrix = cells.astype(seeded.choice([bool, int, float]))
        frame = pd.DataFrame(matrix)
        return seeded.choice(
            [
                *(str(matrix), repr(matrix), str(matrix.tolist()), str(tuple(map(tuple, matrix.tolist())))),
                json.dumps(matrix.tolist(), indent=seeded.choice([None, 1])),
                *(str(frame), frame.to_csv(), frame.to_csv(index=False, header=False, sep=seeded.choice(",;\t"))),
                ";".join(",".join(map(str, [*row, 0])) for row in matrix),
                str({(int(row), int(column)) for row, column in np.argwhere(cells) + seeded.randint(0, 1)}),
            ]
        )
    cell, gap = seeded.choice("#XoO*1■🟫"), seeded.choice(".-_0□⬜ ")
    marks = np.where(cells, cell, gap).tolist()
    marks[0][0] = seeded.choice([cell, cell, "P", "☠", gap if rows[0] > 1 and len(rows) > 1 else "P"])
    if seeded.random() < 0.3:
        marks.reverse()
    if seeded.random() < 0.3:
        first = seeded.randint(0, 1)
        marks = [[str(number), *row] for number, row in enumerate(marks, first)]
        marks.insert(0, [" ", *(chr(ord("a") + column) for column in range(width))])
    between = seeded.choice(["", " ", " ", ",", "\t", " | "])
    return "\n".join(between.join(row) for row in marks)


def any_list(rows, seeded):
    text = io.StringIO()
    table = csv.writer(text, delimiter=seeded.choice(",;\t"), quoting=seeded.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    typed = seeded.choice([str(rows), str(tuple(rows)), " ".join(map(str, rows)), ",".join(map(str, rows))])
    table.writerows(
        seeded.choice(
            [
                [rows],
                [[f"row {number}" for number in range(1, len(rows) + 1)], rows],
                [["game", *(f"r{number}" for number in range(len(rows)))], [9, *rows]],
                [["name", "position"], [seeded.choice(AWKWARD), typed]],
                [["position", "name"], [typed, seeded.choice(AWKWARD)]],
                [["board", "moves"], [typed, 1]],
            ]
        )
    )
    return text.getvalue()


@pytest.mark.parametrize("writer", [any_drawing, any_list])
def test_a_board_is_read_as_itself_or_refused(writer):
    seeded = random.Random(f"{SEED} {writer.__name__}")
    read, misread = 0, []
    for _ in range(20 * CASES):
        rows = sorted(seeded.choices(range(1, seeded.randint(2, 6)), k=seeded.randint(1, 4)), reverse=True)
        Path("game").write_text(text := writer(rows, seeded), newline="")
        try:
            answer = chomp.analyze(input="game", grid=writer is any_drawing, quiet=True)
        except chomp.InputError:
            continue
        positions = [one["position"] for one in (answer if isinstance(answer, list) else [answer]) if "position" in one]
        read += positions == [rows]
        if positions not in ([], [rows]):
            misread.append((rows, text))
    assert not misread, "\n".join(map(repr, misread[:9]))
    assert read > 10 * CASES
