"""Boggle: whole processes against Python's start-up, and warm boards against nested dicts."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import median

from baselines import nested
from bench import Bench
from inputs import Inputs, batches
from processes import FLOOR, FLOOR_NAME, run
from table import AS_FAST, ITS_TIME, Row, Target, duration
from timing import Side, race, time_batch

from wordsdb import Dictionary

SIZES = 4, 5, 6, 10
EARLY, WARM_UP = 2000, 10_000


def rows(bench: Bench) -> Iterator[Row]:
    with bench.inputs(bench.main, "boggle") as inputs, bench.main.open() as dictionary:
        cold = Side(lambda board: run(bench.main.command("boggle", board)))
        warm = Side(lambda board: dictionary.boggle(board).paths)
        yield against_floor(bench, inputs, cold)
        yield from against_nested_dicts(bench, inputs, dictionary)
        for size, wild in product(SIZES, (False, True)):
            roll = partial(inputs.board, size, wild=wild)
            # Larger boards take longer, and vary less.
            boards = bench.runs(4000 // size**2 // (5 if wild else 1))
            time_batch(warm, [roll() for _ in range(boards)])
            times = typical(cold, roll, bench.runs(9)), typical(warm, roll, boards)
            work = f"Boggle {size}x{size}{', one wildcard' * wild}: whole process / warm"
            yield Row(work, bench.main.label, " / ".join(times))


def against_floor(bench: Bench, inputs: Inputs, cold: Side) -> Row:
    race(cold, FLOOR, batches(inputs.board, 1))  # caches the bytecode
    times = race(cold, FLOOR, batches(inputs.board, bench.runs(31)))
    target = Target(ITS_TIME, 2, 1.3)
    return times.row("`boggle` 4x4, whole process", bench.main.label, FLOOR_NAME, target)


def against_nested_dicts(bench: Bench, inputs: Inputs, dictionary: Dictionary) -> Iterator[Row]:
    solve = partial(nested.solve, nested.build_trie(bench.main.words()))
    ours = Side(lambda board: dictionary.boggle(board).paths, sorted)

    def row(work: str, ours: Side, theirs: Side, target: Target) -> Row:
        times = race(ours, theirs, batches(inputs.board, bench.runs(21), 100))
        return times.row(f"Boggle 4x4 {work}", bench.main.label, "a trie of nested dicts", target)

    def in_order(board: str) -> list[str]:
        return sorted(sorted(solve(board)), key=len, reverse=True)

    for boards, target in (EARLY, Target(AS_FAST)), (WARM_UP, Target(AS_FAST, 1.3, 2)):
        # The warm-up is where the answers are compared.
        race(ours, Side(solve, sorted), batches(inputs.board, boards // 100, 100))
        work = f"with paths, warm after {boards:,} {'more ' * (boards == WARM_UP)}boards"
        yield row(work, Side(ours.ask), Side(solve), target)
    words = Side(lambda board: dictionary.boggle(board).words)
    yield row("with paths, warm, both sides sorting", words, Side(in_order), Target(AS_FAST))


def typical(side: Side, roll: Callable[[], str], boards: int) -> str:
    return duration(median(time_batch(side, batch)[0] for batch in batches(roll, boards)))
