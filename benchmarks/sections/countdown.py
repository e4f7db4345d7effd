"""Countdown against the pickle: as a whole process, and with both already in memory.

The baselines leave their words unordered, while wordsdb is timed with its sorting. Where a rack has
no word of 6 letters it is also timed finding shorter ones, which are left out of the comparison.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from baselines import pickled
from bench import Bench
from inputs import Inputs, batches
from processes import FLOOR, FLOOR_NAME, baseline, run
from table import AS_FAST, ITS_TIME, Row, Target
from timing import Side, race

WARM_UP = 2000
IN_MEMORY = (
    ("the pickle's table, sorting each combination", pickled.solve, Target(AS_FAST, 1.3, 2)),
    ("the pickle's table, sorting the rack once", pickled.solve_sorting_once, Target(AS_FAST)),
)


def rows(bench: Bench) -> Iterator[Row]:
    with bench.inputs(bench.main, "countdown") as inputs:
        yield from whole_process(bench, inputs)
        yield from warm(bench, inputs)


def whole_process(bench: Bench, inputs: Inputs) -> Iterator[Row]:
    words, file = bench.main, bench.folder / "main.pickle"
    run(baseline("pickled.py", "build", words.text, file))
    ours = Side(lambda rack: run(words.command("countdown", rack, "--format", "plain")), printed)
    script = Side(lambda rack: run(baseline("pickled.py", "solve", file, rack)), printed)
    for name, theirs, target in (
        ("a script that loads the pickle", script, Target(AS_FAST, 2.5, 4)),
        (FLOOR_NAME, FLOOR, Target(ITS_TIME, 1.5, 1.1)),
    ):
        race(ours, theirs, batches(inputs.rack, 1))  # caches the bytecode
        times = race(ours, theirs, batches(inputs.rack, bench.runs(31)))
        yield times.row("`countdown`, whole process", words.label, name, target)


def warm(bench: Bench, inputs: Inputs) -> Iterator[Row]:
    table = pickled.read_table(str(bench.main.text))
    for name, solve, target in IN_MEMORY:
        with bench.main.open() as dictionary:
            ours = Side(lambda rack: dictionary.countdown(rack).words, long_enough)
            theirs = Side(partial(solve, table), long_enough)
            race(ours, theirs, batches(inputs.rack, 1, WARM_UP))
            times = race(ours, theirs, batches(inputs.rack, bench.runs(41), 200))
        yield times.row(f"Countdown, warm after {WARM_UP:,} racks", bench.main.label, name, target)


def printed(output: bytes) -> list[str]:
    return long_enough(output.decode().split())


def long_enough(words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if len(word) in pickled.LENGTHS)
