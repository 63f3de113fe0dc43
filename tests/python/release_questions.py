"""A seeded set of questions that covers every command, format, route and Python function of release 0.1.0."""

import random
from urllib.parse import quote

FORMATS = ["text", "json", "jsonl", "tsv", "csv"]

FILES = {
    "many.txt": "A title\n5,5,3\n3,5\n4x7\n100,70,60^50\n2,1\n",
    "many.csv": 'name,shape\nfirst,"3,2"\nsecond,4 2 2\n',
    "losses.txt": "5,5,3\n3,2\n",
    "grid.txt": "P###\n##oo\n#ooo\n",
    "heights.txt": "3 2 1\n2 1\n",
    "diamond.txt": "a < b < d\na < c < d\n",
    "path.txt": "a b\nb c\n",
    "graphs.g6": "Bw\nCr\n",
    "choices.jsonl": '{"position":[4,4,4],"bite":[2,2],"game":1}\n{"position":[3,3],"bite":[2,3],"game":2}\n[\n',
}

# Each runs after the ones before it, in one folder.
SETUP = [
    "table build 7x8 outcomes",
    "table build 6x6 lengths --lengths --known families",
    "family --below 5 --certificate proof.json",
]

IN_EVERY_FORMAT = [
    "analyze 4x5",
    "analyze 2x2x3 --grundy",
    "analyze '2x3 + 4,1' --bite 1:2,3",
    "analyze w,w,3",
    "analyze --input many.txt",
    "analyze --input many.txt --grundy --no-moves",
    "analyze --poset diamond.txt --grundy",
    "analyze --graph graphs.g6",
    "openings 4x5",
    "openings 2x2x3 --zero-based",
    "openings 3x200 --periods",
    "lengths 4x5 --known families",
    "lengths --cells 9",
    "list 3x3",
    "list 3x4 --outcome P --outcome-only",
    "count --cells 12 --known families",
    "family --below 5",
    "explain 5,5,3",
    "explain 3x4",
    "divisors 36 --taken 12",
    "table info lengths",
    "table verify outcomes --logic --openings",
    "score choices.jsonl",
    "openings 40x40 --dry-run",
]

AS_JSON = [
    "analyse 3 by 4 --no-moves",
    "analyze 4x4 --zero-based --column-first --bite 3,2",
    "analyze 1 2 4 --bottom-up --columns --outcome-only",
    "analyze --grid grid.txt --gaps o",
    "analyze --input many.csv --column shape --known losses.txt --known proof.json",
    "analyze --heights heights.txt",
    "analyze --graph path.txt --bite c-b",
    "analyze 1x3x3 --outcome-only",
    "analyze wxwxw",
    "analyze 2xw --grundy",
    "analyze 1001x1003",
    "analyze 100,70,60^50",
    "analyze 2x1000000",
    "analyze 1000011,1000007,5 --outcome-only",
    "analyze 3x20000 --outcome-only",
    "analyze 900,800,70,9 --outcome-only --no-moves",
    "analyze 8x8 --table outcomes --no-moves",
    "analyze 5,4,2 --table lengths --known families",
    "analyze 3,5",
    "analyze 3x3 --bite 1,1",
    "analyze 3x3 --threads 1 --memory 1G --time-limit 20 --quiet",
    "openings 10x10 --min-openings 2 --column-first",
    "openings 8x8 --table outcomes --min-openings 2",
    "openings 3x40 --checkpoint three.checkpoint --min-openings 2",
    "openings 40x40",
    "list 6x6 --known families --length 2 --up-to-transpose",
    "list 5x4 --min-length 9 --max-length 12 --skip-length 11",
    "list 4x4 --grundy 3",
    "list 4x3 --table outcomes --outcome-only --outcome P",
    "list --cells 6 --outcome P",
    "family --core 2,1",
    "family --below 2 --strategy",
    "family --below 120 --up-to 160",
    "family --check proof.json",
    "family --check many.txt",
    "explain 4x4 --bite 2,2 --all-moves",
    "explain --cheat-sheet 3x4",
    "divisors --primes 2,3 --taken 12 --grundy",
    "divisors 2^3*3*5 --outcome-only --no-moves",
    "table build 7x8 outcomes",
    "table verify lengths --logic --samples 9 --seed 3",
    "table info nowhere",
    "score --input choices.jsonl --worst 1 --outcome-only --zero-based",
]

AS_THEY_ARE = [
    "--version",
    "list 3x3 --format haskell --known families",
    "list 2x3 --format oeis",
    "count --cells 15 --format oeis",
    "lengths --cells 10 --format oeis",
    "export 2x3 --format csv",
    "export 6x6 --sample 9 --by length --seed 7 --no-moves --format tsv",
    "export 5x4 --sample 9 --by games --hold-out-above 3 --outcome-only --format csv",
    "export 3x4 --known families -o all.npz",
    "plot 3x4 --bite 3,4 -o board.svg",
    "plot 5,5,3 --format tikz --outcome-only",
    "plot --map 4x4 --by openings",
    "plot --three-rows 20",
    "worksheet 4x5 --boards 1 --puzzles 2 --win-in 5 --seed 2",
    "play 3x4 --level casual --first computer --seed 1",
    "play --divisors 12 --two-players",
    "serve --export site 4x4",
]

ROUTES = [
    "analyze?position=3x4&bite=3,4&known=families&job=one&time-limit=9",
    "analyze?position=3x3x2&grundy=true&no-moves=1&known=none",
    "analyze?position=2x3%2B2,1&outcome-only&all-moves=0",
    "analyze?position=100,70,60^50",
    "analyze?position=3,5",
    "analyze?position=3&known=mine.txt",
    "explain?position=3x4&bite=3,4&all-moves",
    "divisors?number=24&taken=12&grundy",
    "divisors?primes=2,3",
    "family?below=5",
    "family?core=2&up-to=50",
    "openings?box=9x10&min-openings=2",
    "openings?box=40x40",
    "lengths?box=3x4&known=families",
    "puzzles?box=5x6&win-in=7&count=3&seed=2",
    "progress?job=none",
]

EXPRESSIONS = [
    "chomp.analyze([3, 3, 1], bites=[(3, 1), 'C2'], known='families', grundy=True, all_moves=True)",
    "chomp.analyze(position='2x2x2', outcome_only=True).winning_moves",
    "chomp.analyze('3,5')",
    "chomp.analyze('3x3', known='mine')",
    "chomp.explain([3, 2])",
    "[chomp.family(below=[5]), chomp.family(core=[]), chomp.family(core='2')]",
    "chomp.divisors(number=24, taken=[12, '2^3'], outcome_only=True, grundy=True)",
    "chomp.openings((3, 4), min_openings=1)",
    "chomp.lengths(box='3x4', known='families')",
    "chomp.Solver(threads=1, memory=2e8, time_limit=10).lengths('40x40')",
    "chomp.Solver(table='outcomes').analyze('7x8', outcome_only=True).winning_moves",
    "chomp.build_table('4x5', folder='built', lengths=True, known='families')",
    "chomp.open_table('lengths').lengths(['4x5', [3, 2]])",
    "[chomp.solve('3x2').positions(), len(chomp.solve((5, 4), outcome_only=True))]",
    "[(box := chomp.solve('5x4', known='families')).is_p(some := box.sample(4, by='cells', seed=3)), some]",
    "[(box := chomp.solve('3x4')).bite_lengths(['3,2']), box.winning(['3x4']), box.splits(['3,2', '3x4'])]",
    "chomp.solve('4x5').choose(['4x5', '3,1'], level='strong', seed=2)",
    "chomp.score(lambda position: position.bites()[-1], '3x4', games=5, worst=2)",
    "[(env := chomp.Env('3x4', num_envs=2)).reset(seed=1), env.step([11, 5])]",
    "[chomp.Position('3x5').after((3, 4)).transposed(), chomp.SPLITS, chomp.__version__[:2]]",
]


def questions(random_ones):
    """Pairs of a front end and a question."""
    seeded = random.Random(1974)
    lines = [*SETUP, *AS_THEY_ARE, *(f"{line} --format json" for line in AS_JSON)]
    lines += [f"{line} --format {form}" for line in IN_EVERY_FORMAT for form in FORMATS]
    routes, expressions = list(ROUTES), list(EXPRESSIONS)
    for _ in range(random_ones):
        rows = sorted(seeded.choices(range(1, seeded.choice([4, 7, 12])), k=seeded.randint(1, 6)), reverse=True)
        board = ",".join(map(str, rows))
        box = f"{seeded.randint(1, 5)}x{seeded.randint(1, 6)}"
        solid = "x".join(str(seeded.randint(1, 3)) for _ in range(3))
        game = seeded.choice([board, board, solid, f"'{box} + {board}'", f"w,{board}"])
        flags = [f"--{flag}" for flag in ("outcome-only", "no-moves", "grundy", "zero-based") if seeded.random() < 0.3]
        known = seeded.choice(["", "--known families"])
        others = [f"{command} {box} {known}" for command in ("lengths", "list --outcome P")]
        others += [f"openings {seeded.choice([box, solid])}", f"explain {board}", f"family --below {rows[-1]}"]
        others += [f"divisors {seeded.randint(1, 400)} {' '.join(flags[:1])}", f"analyze {board} {known}"]
        lines += [f"analyze {game} {' '.join(flags)} --format {seeded.choice(FORMATS)}"]
        lines += [f"{seeded.choice(others)} --format {seeded.choice(FORMATS)}"]
        routes.append(f"analyze?position={quote(board)}&no-moves")
        expressions.append(f"chomp.analyze({rows}).line")
    return [
        *(("program", line) for line in lines),
        *(("server", route) for route in routes),
        *(("python", expression) for expression in expressions),
    ]
