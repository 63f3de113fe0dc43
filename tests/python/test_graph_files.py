"""Graphs and posets as programs and people write them. The expected readings are in docs/reference/posets.md."""

import csv
import io
import itertools
import json
import random
import subprocess
import unicodedata
from pathlib import Path

import networkx as nx
import pytest
from program import CHOMP, nauty, reply, run

import chomp


def read(kind, text, options=""):
    """The reply, and the notes."""
    result = run(f"analyze --{kind} - --outcome-only --grundy --format json {options}", text)
    return json.loads(result.stdout), result.stderr


def elements_of(graph, name=str):
    return {name(vertex) for vertex in graph} | {frozenset(map(name, edge)) for edge in graph.edges}


def elements_in(answer, graph, name=str):
    """The reply's elements, with each edge as the set of its ends."""
    edges = {f"{name(u)}-{name(v)}": frozenset((name(u), name(v))) for u in graph for v in graph}
    return {edges.get(element, element) for element in answer["position"]}


def saved(write, **options):
    def text_of(graph):
        write(graph, "saved", **options)
        return Path("saved").read_text()

    return text_of


def as_table(graph, **options):
    return nx.to_pandas_edgelist(graph).to_csv(**options)


# Each keeps the vertices that have no edge.
WHOLE_WRITERS = {
    "adjlist": saved(nx.write_adjlist),
    "dict of lists": lambda graph: str(nx.to_dict_of_lists(graph)),
    "dict of dicts": lambda graph: str(graph.adj),
    "dict as JSON": lambda graph: json.dumps(nx.to_dict_of_lists(graph), indent=1),
    "node-link": lambda graph: json.dumps(nx.node_link_data(graph)),
    "node-link on many lines": lambda graph: json.dumps(nx.node_link_data(graph), indent=2),
    "dot": saved(nx.nx_pydot.write_dot),
    "points and pairs": lambda graph: f"Graph([{list(graph)}, {list(graph.edges)}])",
}
EDGE_WRITERS = {
    "edgelist": saved(nx.write_edgelist),
    "bare edgelist": saved(nx.write_edgelist, data=False),
    "weighted edgelist": saved(nx.write_weighted_edgelist),
    "edgelist with commas": saved(nx.write_edgelist, delimiter=","),
    "edgelist with tabs": saved(nx.write_weighted_edgelist, delimiter="\t"),
    "printed": lambda graph: str(graph.edges),
    "view": lambda graph: repr(graph.edges),
    "printed with data": lambda graph: str(graph.edges(data=True)),
    "printed with weights": lambda graph: str(graph.edges(data="weight")),
    "a pair a line": lambda graph: "\n".join(map(str, graph.edges)),
    "assigned and wrapped": lambda graph: "edges = " + str(graph.edges).replace("), ", "),\n         "),
    "JSON": lambda graph: json.dumps(list(graph.edges), indent=2),
    "records": lambda graph: nx.to_pandas_edgelist(graph).to_json(orient="records", lines=True),
    "CSV": lambda graph: as_table(graph, index=False),
    "CSV with an index": as_table,
    "CSV of Europe": lambda graph: as_table(graph, index=False, sep=";", decimal=",", quoting=csv.QUOTE_ALL),
    "TSV": lambda graph: as_table(graph, index=False, sep="\t", lineterminator="\r\n"),
}
NAMES = {
    "numbers": lambda number: number,
    "words": lambda number: ["ant", "bee", "cat", "dog", "emu", "fox", "gnu"][number],
    "dashes": lambda number: f"n-{number}",
}


def graphs(naming):
    seeded = random.Random(1974)
    for _ in range(3):
        graph = nx.gnm_random_graph(6, seeded.randint(4, 7), seed=seeded.randrange(1000))
        for _, _, attributes in graph.edges(data=True):
            attributes["weight"] = seeded.choice([0.5, -1.25, 1e-7])
        yield nx.relabel_nodes(graph, naming)


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("writer", [*WHOLE_WRITERS, *EDGE_WRITERS])
def test_what_networkx_and_pandas_write_is_the_same_graph(writer, names):
    for graph in graphs(NAMES[names]):
        if writer in EDGE_WRITERS:
            graph.remove_nodes_from(list(nx.isolates(graph)))
        text = {**WHOLE_WRITERS, **EDGE_WRITERS}[writer](graph)
        answer, _ = read("graph", text, "--read-as edges" * ((writer, names) == ("bare edgelist", "dashes")))
        assert elements_in(answer, graph) == elements_of(graph), text
        assert (answer["vertices"], answer["edges"]) == (len(graph), graph.size())


@pytest.mark.parametrize(
    "writer", ["adjlist", "edgelist", "bare edgelist", "printed", "a pair a line", "dict of lists", "CSV"]
)
def test_vertices_may_be_pairs(writer):
    graph = nx.grid_2d_graph(2, 3)
    text = {**WHOLE_WRITERS, **EDGE_WRITERS}[writer](graph)
    answer, _ = read("graph", text, "--read-as edges" * ("edgelist" in writer))
    assert elements_in(answer, graph) == elements_of(graph)


@pytest.mark.parametrize("writer", ["edgelist with tabs", "edgelist with commas", "printed", "dot", "CSV", "TSV"])
def test_names_may_have_spaces(writer):
    graph = nx.Graph([("New York", "Boston"), ("Boston", "Winston-Salem"), ("Room #2", "New York"), ("C#", "Boston")])
    answer, _ = read("graph", {**WHOLE_WRITERS, **EDGE_WRITERS}[writer](graph))
    assert elements_in(answer, graph) == elements_of(graph)


@pytest.mark.parametrize(
    "command",
    ["copyg -g", "copyg -g -h", "copyg -s", "copyg -s -h", "showg", "showg -q", "showg -e", "showg -l9", "listg -y"],
)
def test_what_nauty_writes_is_what_networkx_reads(command):
    lines = nauty("geng -d1 5")
    answers, _ = read("graph", nauty(command, lines))
    expected = [nx.from_graph6_bytes(line.encode()) for line in lines.split()]
    assert len(answers) == 23  # OEIS A002494
    for answer, graph in zip(answers, expected, strict=True):
        assert elements_in(answer, graph) == elements_of(graph)


def test_nautys_posets_are_read():
    answers, _ = read("poset", nauty("genposetg 3 o q"))
    # By hand: three points, a V, a Λ, a pair beside a point, and a chain.
    assert sorted(answer["grundy"] for answer in answers) == [1, 1, 2, 3, 3]


def test_long_sizes_of_graph6_and_sparse6():
    graph = nx.path_graph(70)
    for text in (nx.to_graph6_bytes(graph), nx.to_sparse6_bytes(graph)):
        estimate = reply("analyze --graph - --bite 35 --time-limit 5 --outcome-only --no-moves", text.decode())
        assert (estimate["vertices"], estimate["edges"]) == (70, 69)


TRIANGLES = [
    "(1, 2)\n(2, 3)\n(3, 1)\n",
    "[(1, 2), (2, 3), (3, 1)]",
    "(1,2) (2,3) (3,1)",
    "{{1, 2}, {2, 3}, {3, 1}}",
    "{1 <-> 2, 2 <-> 3,\n 3 <-> 1}",
    "[(1, 2, None), (1, 3, None), (2, 3, None)]",
    "array([[1, 2],\n       [2, 3],\n       [3, 1]])",
    "[[1 2]\n [2 3]\n [3 1]]",
    "G.add_edges_from([(1, 2), (2, 3), (3, 1)])",
    "1-2, 2-3, 3-1",
    "1-2 2-3 3-1",
    "[1-2, 2-3, 3-1]",
    "u-v, v-w\nw-u\n",
    "1 -- 2 -- 3 -- 1",
    "a - b\nb \N{EN DASH} c\nc - a;\n",
    "a<b, b<c, a<c",
    "1 2\n2 3\n3 1\n",
    "a b 5\nb c 7\nc a 2\n",
    "-1 2\n2 -3\n-3 -1\n",
    "1 2 3\n2 3\n3\n",
    "a: b c\nb: a c\nc: a b\n",
    "New York: Boston, Salem\nBoston: Salem\n",
    "a;b;0,5\nb;c;1,5\nc;a;2\n",
    "café,bee\nbee,cat\n" + unicodedata.normalize("NFD", "cat,café\n"),
    "| from | to |\n|---|---|\n| a | b |\n| b | c |\n| c | a |\n",
    "My little graph\n\n,Source,Target,Kind\n,a,b,x\n,b,c,x\n,Source,Target,Kind\n,c,a,x\n",
    "A triangle,,\nExported today\nsource,target\na,b\nb,c\nc,a\n",
    "Edges of my graph\nant bee\nbee cat\ncat ant\n",
    "My graph\nu-v\nv-w\nw-u\n",
    "Triangle\n# mine\n[(1, 2), (2, 3), (3, 1)]",
    "# FromNodeId\tToNodeId\n0\t1\n1\t2\n2\t0\n",
    "# a triangle, typed\n#this one has three sides\na b\n# c d\nb c\nc a\n",
    "source,target\n#a,b\n#a,c\n# one more, to close it\nb,c\n",
    "source,target\n(a,b)\nb),c\nc,(a\n",
    'source,target,note\na,b,"two\nlines"\nb,c,\nc,a,\n',
    "```dot\n/* mine */\nstrict graph G\n{\n  a -- {b c}; b -- c [color=red] // last }\n a -- b }\n```\n",
    "digraph { a -> b -> c -> a }",
    "graph {\n  spacer [style=invis];\n  a -- b -- c -- a;\n}\n",
    "Some small graphs\nBw\n",
    "\nGraph 1, order 3.\n3 3\n1 2  1 3  2 3\n",
    json.dumps(
        {"nodes": [{"id": name} for name in "xyz"], "links": [{"source": k, "target": (k + 1) % 3} for k in range(3)]}
    ),
]


@pytest.mark.parametrize("text", TRIANGLES)
def test_a_triangle_is_lost_however_it_is_written(text):
    answer, _ = read("graph", text)
    assert (answer["outcome"], answer["vertices"], answer["edges"]) == ("P", 3, 3)


@pytest.mark.parametrize(
    "text",
    [
        "[[1, 3], [2, 3], [2, 4]]",
        "[[1, 3],\n [2, 3],\n [2, 4]]\n",
        "Poset(([1, 2, 3, 4], [[1, 3], [2, 3], [2, 4]]), cover_relations=True)",
        "{1: [3], 2: [3, 4]}",
        "1<3, 2<3, 2<4",
        "1 < 3 > 2 < 4",
        "{1 -> 3, 2 -> 3, 2 -> 4}",
        "digraph {\n  1 -> 3;\n  2 -> 3;\n  2 -> 4;\n 3 -> 4 [style=invis]\n}\n",
        'graph {\n"1";"2";"3";"4";\n"1"--"3";"2"--"3";"2"--"4";\n}',
        "digraph { 3 -> 1 [dir=back]; edge [dir=back]; 3 -> 2; 4 -> 2; x [style=invis] }",
        "child,parent\n3,1\n3,2\n4,2\n",
        "1\n2 3 4\n3\n4\n".replace("1", "1 3"),
        "An order of four\n1 < 3\n2 < 3\n2 < 4\n",
    ],
)
def test_a_poset_keeps_its_direction(text):
    answer, _ = read("poset", text)
    assert (answer["outcome"], answer["elements"], answer["relations"]) == ("P", 4, 3)
    assert sorted(read("poset", text, "--bite 2")[0]["position"]) == ["1"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("{} < {1} < {1,2}\n", ["{}", "{1}", "{1,2}"]),
        ("New York < Boston\n", ["New York", "Boston"]),
        ("ant bee\nant cat\ndog\n", ["ant", "bee", "cat", "dog"]),
        ("a' < f(a,b)\nlone\n", ["a'", "f(a,b)", "lone"]),
        ('"a < b" < "c, ""d"""\n', ["a < b", 'c, "d"']),
    ],
)
def test_names_may_hold_brackets_and_signs(text, names):
    assert read("poset", text)[0]["position"] == names


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("u,v\na,b\nb,c\n", {"--header": (3, 2), "--no-header": (5, 3)}),
        ("u v\n1 2\n2 3\n", {"--header": (3, 2), "--no-header": (5, 3)}),
        ("source,target\nsource,a\n", {"--header": (2, 1), "--no-header": (3, 2)}),
        ("Friends of mine\nann,bob\n", {"--header": (2, 1), "--no-header": (3, 1)}),
        ("5 2\n1 2\n2 3\n", {"--header": (5, 2), "--no-header": (4, 3)}),
        ("4\n0 1\n1 2\n", {"--header": (4, 2), "--no-header": (4, 2)}),
        ("1 2 5\n2 3 7\n", {"--read-as edges": (3, 2), "--read-as adjacency": (5, 4)}),
        ("a,b,red\nb,c,blue\n", {"--read-as edges": (3, 2), "--read-as adjacency": (5, 4)}),
        ("(1,2) (2,3)\n", {"--read-as pairs": (3, 2), "--read-as edges": (2, 1)}),
        ("a-b c-d\nc-d e-f\n", {"--read-as pairs --repeats once": (6, 3), "--read-as edges": (3, 2)}),
        ("u v\nv u\n", {"--repeats once": (2, 1), "--repeats each": (2, 2)}),
        ("u: v v\nv: u u\n", {"--repeats once": (2, 1), "--repeats each": (2, 2)}),
        ("{0: {1: {0: {}, 1: {}}}, 1: {}}", {"--repeats once": (2, 1), "--repeats each": (2, 2)}),
        ("digraph { u -> v -> u }", {"--repeats once": (2, 1), "--repeats each": (2, 2)}),
        ("ant,bee\nBEE.,ant\n", {"--read-as edges": (3, 2)}),
        ("1,2.0\n2,1\n", {"--read-as edges": (3, 2)}),
    ],
)
def test_two_readings_are_refused_with_the_options_that_choose(text, readings):
    refusal = run("analyze --graph -", text, status=2).stderr
    for options, counts in readings.items():
        assert " ".join(options.split()[:2]) in refusal
        answer, _ = read("graph", text, options)
        assert (answer["vertices"], answer["edges"]) == counts


# By hand: each has a reply to every move, by which two like elements go together.
@pytest.mark.parametrize("text", ["graph { u -- v -- u }", ":Ab", "graph { a -- a; a -- b }", ":AJ"])
def test_dot_and_sparse6_have_loops_and_repeated_edges(text):
    answer, _ = read("graph", text)
    assert (answer["vertices"], answer["edges"], len(set(answer["position"]))) == (2, 2, 4)
    assert answer["outcome"] == "P"


def test_a_stated_separator_is_the_only_one():
    answer, _ = read("graph", "sep=;\nsource;target\nMill;Ford\nWell, upper\n")
    assert answer["position"] == ["Mill", "Ford", "Mill-Ford", "Well, upper"]


def test_the_bytes_of_another_encoding_stay_in_their_names():
    # The second bytes of these characters are those of {, [ and }.
    Path("saved").write_bytes("source,target\nボール,マップ\nマップ,ゼロ\nゼロ,ボール\n".encode("cp932"))
    answer = reply("analyze --graph saved")
    assert (answer["outcome"], answer["vertices"], answer["edges"]) == ("P", 3, 3)


def faces_of(facets):
    return {face for facet in facets for size in range(len(facet)) for face in itertools.combinations(facet, size + 1)}


def test_a_complex_is_the_poset_of_its_faces():
    seeded = random.Random(1)
    for _ in range(10):
        facets = [sorted(seeded.sample(range(1, 6), seeded.randint(2, 3))) for _ in range(seeded.randint(1, 3))]
        faces = faces_of(facets)
        covers = [(low, high) for low in faces for high in faces if set(low) < set(high) and len(high) == len(low) + 1]
        expected = chomp.analyze(poset=covers, grundy=True)
        lines = "\n".join(" ".join(map(str, facet)) for facet in facets)
        answers = [reply("analyze --complex - --grundy --no-header", text) for text in (lines, json.dumps(facets))]
        for answer in [*answers, chomp.analyze(complex=facets, grundy=True)]:
            assert all(answer[key] == expected[key] for key in ("grundy", "length", "elements", "relations"))
    assert reply("analyze --complex - --bite 2-3", "1,2,3")["position"] == ["1", "2", "3", "1-2", "1-3"]
    assert "2048" in run("analyze --complex -", " ".join(map(str, range(99))), status=3).stderr


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("graph", "(1, 2)\n(2, 3\n(3, 1)\n", "line 2"),
        ("graph", "1, 2)\n(2, 3)\n", "line 1"),
        ("graph", "(1, 2)\n(2)\n(3, 1)\n", "pair is due"),
        ("graph", "[(1, 2), (2, 3), (3,", "not closed"),
        ("graph", "[(1, 2), (2 3, 4)]", "comma"),
        ("graph", "[(1, 2), (2, 3)]\n[(1, 2), (1, 3)]\n", "is due"),
        ("graph", '{"source": [1, 2], "target": [2, 3]}', "neighbours is due"),
        ("graph", '{"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]}', "points is due"),
        ("graph", "a b\n(b, c)\n", "line 2"),
        ("graph", "ant bee\nant,cat\nbee,cat\n", "line 1"),
        ("graph", "a;b,c\nc,d\n", "mixes separators"),
        ("graph", "a,b,1\nb,,2\n", "line 2"),
        ("graph", "edge(1,2).\nedge(2,3).\n", "another form"),
        ("graph", "source,target\na -> b\n", "another form"),
        ("graph", "1,2\n,2\n", "empty name"),
        ("graph", "1,2\nNaN,2\n", "missing value"),
        ("graph", "from,to,cost\na,b,2\nTotal,,2\n", "no pair"),
        ("graph", "New York Boston\nBoston Salem\n", "quotes"),
        ("graph", "#a b\nb c\n", "comment"),
        ("graph", "a,b\n# b,c\nb,d\n", "comment"),
        ("graph", "a < b # why\n", "comment"),
        ("graph", "0 1 0\n1 0 1\n0 1 0\n", "matrix"),
        ("graph", "3\n011\n101\n110\n", "matrix"),
        ("graph", ",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n", "matrix"),
        ("graph", "[[0, 1, 0], [1, 0, 1], [0, 1, 0]]", "matrix"),
        ("graph", "Graph 1, order 3.\n011\n101\n110\n", "give graph6"),
        ("graph", "Graph 1, order 4.\n  0 : 1;\n  1 : 0;\n", "give graph6"),
        ("graph", ";n3g1 2;2.\n", "line 1"),
        ("graph", "1 2\n2 {}\n3 {}\n", "attributes"),
        ("graph", "graph [\n  node [\n    id 0\n  ]\n]\n", "GML"),
        ("graph", "c mine\np edge 2 1\ne 1 2\n", "DIMACS"),
        ("graph", "*vertices 2\n*edges\n1 2\n", "Pajek"),
        ("graph", "\ngraph {\n\n a -- b\n c -- \n}", "line 6"),
        ("graph", "graph { 2a -- b }", "DOT"),
        ("graph", "graph { a -- b; b [style=invis] }", "invisible"),
        ("graph", "1 2\n2 2\n", "loop"),
        ("graph", "1,2\n#N/A,2\n", "spreadsheet"),
        ("graph", "a b\n\x01\x02 a\n", "control"),
        ("graph", "source,target\na,b,c\n", "more cells"),
        ("graph", "E~~\n", "wrong length"),
        ("graph", "Dz\n", "wrong length"),
        ("poset", "Bw\n", "digraph6"),
        ("poset", "a-b\nb-c\n", "no direction"),
        ("poset", "a <- b\n", "unknown sign"),
        ("poset", "digraph { a -> b [dir=both] }", "two arrows"),
        ("poset", "x<a\na<b\nb<c\nc<a\n", "cycle, so they are no partial order: a < b < c < a"),
        ("poset", "a < a", "cycle"),
        ("poset", "a b\nb c d\n", "line 2"),
        ("poset", "1 2 3\n2 3 4\n", "--complex"),
        ("poset", "[[1, 2, 3], [3, 4]]", "--complex"),
        ("poset", "a <\n", "no name"),
        ("poset", "a < b, c\n", "no sign"),
        ("poset", "1<3 2<3\n", "lacks a comma"),
        ("poset", "a < b c < d\nb < e\n", "quotes"),
        ("poset", "ant bee\nbee < cat\n", "line 1"),
        ("poset", "[[1, 2], [3], [3], []]", "pair is due"),
        ("poset", "# nothing\n", "no element"),
        ("complex", "1 2 2\n", "twice"),
    ],
)
def test_what_could_be_misread_is_refused(kind, text, cause):
    result = run(f"analyze --{kind} -", text, status=2)
    assert cause in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("damaged", ["D?", "DCww", "D? {", "~", ";w"])
def test_a_damaged_graph_leaves_the_others_whole(damaged):
    first, *rest = reply("analyze --graph -", f"{damaged}\nD?{{\nDCw\n", status=2)
    assert first["input_line"] == 1
    assert [(graph["vertices"], graph["edges"]) for graph in rest] == [(5, 4), (5, 4)]


def test_short_names_may_differ_only_in_case():
    assert read("poset", "a < A\n")[0]["position"] == ["a", "A"]


def test_a_graph_in_graph6_may_start_as_a_code_fence_does():
    graph = nx.from_graph6_bytes(b"```" + b"?" * 86)
    first, second = reply("analyze --graph - --outcome-only", nx.to_graph6_bytes(graph, header=False).decode() + "Bw")
    assert (first["vertices"], first["edges"], second["edges"]) == (33, graph.size(), 3)


@pytest.mark.parametrize("opening", ['"', "/*", "<"])
def test_what_is_left_open_in_dot_is_an_error_and_spoils_no_later_read(opening):
    Path("open.dot").write_text(f"graph one {{ a -- b }}{opening}\ngraph two {{ a -- b -- c -- a }}\n")
    first, fault = reply("analyze --graph open.dot", status=2)
    assert (first["edges"], fault["input_line"]) == (1, 1)
    Path("cut.dot").write_text(f"graph {{ a -- {opening} b }}")
    Path("good.dot").write_text("graph { a -- b -- c -- a }")
    with pytest.raises(chomp.InputError, match="never closed"):
        chomp.analyze(graph="cut.dot")
    assert chomp.analyze(graph="good.dot").edges == 3


@pytest.mark.parametrize("between", ["\n", " ", ""])
def test_every_graph_of_a_dot_file_is_read(between):
    text = between.join(["graph { a -- b -- c -- a }", 'graph { "}" -- b }', "graph { a; b }"])
    lines = run("analyze --graph - --format jsonl", text).stdout.splitlines()
    assert [json.loads(line)["outcome"] for line in lines] == ["P", "N", "P"]


def test_dot_that_would_make_too_much_is_refused():
    names = " ".join(f"v{number}" for number in range(300))
    assert (
        "limit"
        in run("analyze --poset - --memory 20M", f"digraph {{ {{{names}}} -> {{{names}}}; a; {' ' * 999} }}", 3).stderr
    )
    assert "2048" in run("analyze --graph -", "graph {" + " ".join(map(str, range(10**5))) + "}", 3).stderr


def test_every_format_says_what_was_read():
    text = "a b\nb c\n"
    assert "3 vertices and 2 edges" in run("analyze --graph -", text).stdout
    assert "3 elements and 2 relations" in run("analyze --poset - --bite c", text).stdout
    assert "2 vertices and 1 edge\n" in run("analyze --graph -", "A_\nBw\n").stdout
    rows = list(csv.DictReader(io.StringIO(run("analyze --graph - --format csv", "D?\nA_\nBw\n", 2).stdout)))
    assert [(row["vertices"], row["edges"]) for row in rows] == [("", ""), ("2", "1"), ("3", "3")]


def test_moves_can_be_told_apart_and_typed_again():
    text = 'from,to\nNew York,Boston\na-b,c\na,b-c\n"say ""no""",a\nb,a\n'
    names = read("graph", text)[0]["position"]
    assert len(set(names)) == len(names) == 13
    lines = run("analyze --poset -", '"New York"\nBoston\nSalem\n').stdout
    assert 'with "New York" Boston Salem.' in lines
    for name in names:
        for typed in (name, json.dumps(name)):
            after = subprocess.run(
                [CHOMP, "analyze", "--graph", "-", "--no-moves", "--format", "json", "--bite", typed],
                input=text,
                capture_output=True,
                text=True,
                check=True,
            )
            left = json.loads(after.stdout)["position"]
            assert name not in left or json.dumps(name) in names
    assert read("graph", "café bee\n", "--bite " + unicodedata.normalize("NFD", "bee-café"))[0]["position"] == [
        "café",
        "bee",
    ]
