"""`wordsdb serve` under load: against an empty route, and while its file is being written."""

import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from statistics import fmean, median, quantiles
from time import perf_counter

from bench import Bench
from inputs import Inputs
from loopback import CLIENTS, Load, Server, get, serving, url
from processes import WORDSDB, Command, Memory, baseline, memory, run
from table import ITS_MEMORY, ITS_RATE, MET, MISSED, Row, Target, duration, megabytes, rate
from timing import DisagreementError, Race, in_turn

WARM_UP = 9000  # requests
SECONDS = 20
MOST_A_SECOND = 8000  # the requests drawn for each second; if they run out, the load ends early
ROUND = 4000  # requests, in each round against the empty route
FLAT = 1.25


def rows(bench: Bench) -> Iterator[Row]:
    copy = shutil.copyfile(bench.main.database, bench.folder / "served.db")
    an_import = bench.main.import_command(copy, "--name", "incoming", "--replace")
    with (
        bench.inputs(bench.main, "service") as inputs,
        serving([WORDSDB, "serve", "--port", "0", "--db", copy]) as server,
    ):
        Load(server, drawn(mixture(inputs), WARM_UP), SECONDS)
        for kind in "ordinary", "direct":
            yield against_empty_route(bench, inputs, server, kind)
        yield from during_imports(bench, inputs, server, an_import)


def against_empty_route(bench: Bench, inputs: Inputs, server: Server, kind: str) -> Row:
    """The empty route returns the real answer whose size is nearest the mean."""
    bodies = [get(server, countdown(inputs)).body for _ in range(200)]
    mean = fmean(map(len, bodies))
    file = bench.folder / "answer.json"
    file.write_bytes(min(bodies, key=lambda body: abs(len(body) - mean)))
    with serving(baseline("empty_route.py", file, kind)) as empty:
        one_round(0, inputs, server, empty)
        rounds = [one_round(number, inputs, server, empty) for number in range(bench.runs(9))]
    ours, theirs = zip(*rounds, strict=True)
    if failed := sum(load.failed for load in ours + theirs):
        raise DisagreementError(f"{failed} Countdown requests failed")
    rates = Race([load.rate for load in ours], [load.rate for load in theirs])
    busy = median(load.client_busy for load in theirs)
    name = f"an empty {kind} route (client {busy:.0%} busy)"
    work = f"HTTP Countdown, {CLIENTS} clients"
    return rates.row(work, bench.main.label, name, Target(ITS_RATE, 0.5), rate)


def one_round(number: int, inputs: Inputs, ours: Server, theirs: Server) -> tuple[Load, Load]:
    paths = [countdown(inputs) for _ in range(ROUND)]
    return in_turn(number, *(partial(Load, each, iter(paths), SECONDS) for each in (ours, theirs)))


def during_imports(
    bench: Bench, inputs: Inputs, server: Server, an_import: Command
) -> Iterator[Row]:
    """One import follows another, so the clients meet several commits."""
    seconds = bench.seconds(SECONDS)
    paths = drawn(mixture(inputs), int(seconds * MOST_A_SECOND))
    warm = memory(server.pid)
    with ThreadPoolExecutor() as threads:
        imports = threads.submit(repeat, an_import, perf_counter() + seconds)
        load = Load(server, paths, seconds)
        end = memory(server.pid)
    words = bench.main.label
    work = f"HTTP, {CLIENTS} clients for {load.seconds:.0f} s during {imports.result()} imports"
    failures = f"{load.failed:,} of {load.failed + len(load.times):,}"
    verdict = MISSED if load.failed else MET
    yield Row(f"{work}: failed requests", words, failures, least="0", verdict=verdict)
    yield Row("The same: rate", words, rate(load.rate))
    yield Row("The same: median / 99th percentile / slowest", words, spread(load.times))
    yield from memory_rows(words, warm, end)


def memory_rows(words: str, warm: Memory, end: Memory) -> Iterator[Row]:
    """The workers are listed apart, since each starts only when a heavy request needs it."""
    own, target = Race([end.own], [warm.own]), Target(ITS_MEMORY, FLAT)
    yield own.row("The same: the server's memory at the end", words, "once warm", target, megabytes)
    after, before = (" + ".join(map(megabytes, each.children)) or "none" for each in (end, warm))
    yield Row("The same: its workers' memory at the end", words, after, "once warm", before)


def repeat(command: Command, deadline: float) -> int:
    times = 0
    while perf_counter() < deadline:
        run(command)
        times += 1
    return times


def spread(times: Sequence[float]) -> str:
    return " / ".join(map(duration, (median(times), quantiles(times, n=100)[-1], max(times))))


def countdown(inputs: Inputs) -> str:
    return url("countdown", {"letters": inputs.rack()})


def mixture(inputs: Inputs) -> Iterator[str]:
    while True:
        yield countdown(inputs)
        yield url("boggle", {"board": inputs.board()})
        yield url("anagram", {"letters": inputs.rack(8, blanks=1)})


def drawn(paths: Iterator[str], count: int) -> Iterator[str]:
    """Drawn now, so that the client has only to send them."""
    return iter(list(islice(paths, count)))
