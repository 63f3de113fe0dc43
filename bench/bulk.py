"""Times the bulk queries of the Python package on 13x13, beside one call for each position."""

import statistics
import tempfile
import timeit
from collections.abc import Callable
from functools import partial

import chomp

ROUNDS = 5


def rate(count: int, work: Callable[[], object]) -> float:
    return count / statistics.median(timeit.repeat(work, number=1, repeat=ROUNDS))


def main() -> None:
    solver = chomp.Solver()
    box = solver.solve("13x13")
    many = box.sample(2_000_000)
    few = many[:2000].tolist()
    tasks = solver.tasks("13x13", sample=2000)
    answer = "Let me think. " * 200 + r"So I take \boxed{3,4}."
    single = rate(len(few), lambda: [solver.analyze(rows, outcome_only=True) for rows in few])
    with tempfile.TemporaryDirectory() as folder:
        solver.build_table("13x13", folder)
        outcomes, table = solver.solve("13x13", outcome_only=True), solver.open_table(folder)
        rates = {
            "`analyze`, one at a time": single,
            "`is_p`": rate(len(many), partial(box.is_p, many)),
            "`is_p`, solved with `outcome_only`": rate(len(many), partial(outcomes.is_p, many)),
            "`is_p`, from a table": rate(len(many), partial(table.is_p, many)),
            "`lengths`": rate(len(many), partial(box.lengths, many)),
            "`bite_lengths`": rate(200_000, partial(box.bite_lengths, many[:200_000])),
            "`reward`, for a text of 2,800 characters": rate(
                len(tasks), lambda: [chomp.reward(task, answer) for task in tasks]
            ),
        }
    print("| query | positions a second | times as fast |\n| --- | --- | --- |")
    for name, measured in rates.items():
        print(f"| {name} | {float(f'{measured:.2g}'):,.0f} | {measured / single:,.0f} |")


if __name__ == "__main__":
    main()
