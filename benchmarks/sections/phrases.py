"""Every phrase of up to three words, against Debian's `an`, as whole processes.

The target holds where `an` takes 0.4 s or more. Python's start-up weighs most just above that, so
half of the texts are sought there.
"""

import shutil
from collections.abc import Callable, Iterator
from itertools import islice
from math import inf
from statistics import median
from subprocess import TimeoutExpired

from bench import Bench, MissingError
from inputs import Inputs
from processes import Command, run
from table import AS_FAST, Row, Target
from timing import Race, Side, race, timed

LEAST_SECONDS = 0.4
BANDS = (LEAST_SECONDS, 0.55), (0.55, 2.5)  # of the time that `an` takes
FIRST_LENGTH = 14
MOST_TRIES = 60
OPTIONS = "--max-words", "3", "--limit", "0", "--format", "plain"
TARGET = Target(AS_FAST, 3, 10)


def rows(bench: Bench) -> Iterator[Row]:
    if not (program := shutil.which("an") or shutil.which("an", path="/usr/games")):
        raise MissingError("no `an`; install Debian's package of that name")
    words = bench.main

    def an(text: str) -> Command:
        return [program, "-d", words.text, "-l", "3", text]

    ours = Side(lambda text: run(words.command("phrases", text, *OPTIONS)), printed)
    theirs = Side(lambda text: run(an(text)), printed)
    with bench.inputs(words, "phrases") as inputs:
        ours.ask(inputs.text(FIRST_LENGTH))  # caches the bytecode
        texts = [t for band in BANDS for t in islice(seek(inputs, an, *band), bench.runs(4))]
    races = {text: race(ours, theirs, [[text]] * bench.runs(3)) for text in texts}
    yield from summary(races, words.label)


def seek(inputs: Inputs, an: Callable[[str], Command], low: float, high: float) -> Iterator[str]:
    """Texts on which `an` takes between these times. A miss makes the next longer or shorter."""
    length = FIRST_LENGTH
    for _ in range(MOST_TRIES):
        text = inputs.text(length)
        if (seconds := trial(an(text), high)) < low:
            length += 1
        elif seconds > high:
            length = max(length - 1, 1)
        else:
            yield text


def trial(command: Command, most_seconds: float) -> float:
    try:
        return timed(lambda: run(command, most_seconds))[0]
    except TimeoutExpired:
        return inf


def summary(races: dict[str, Race], words: str) -> Iterator[Row]:
    """A text whose trial was slow only by chance is left out."""
    races = {text: times for text, times in races.items() if median(times.theirs) >= LEAST_SECONDS}
    if not races:
        raise MissingError(f"no text was found on which `an` takes {LEAST_SECONDS} s")
    worst = max(races, key=lambda text: races[text].ratio)
    overall = Race(
        [median(r.ours) for r in races.values()], [median(r.theirs) for r in races.values()]
    )
    for which, times in (f"median of {len(races)}", overall), (f"worst: `{worst}`", races[worst]):
        yield times.row(f"`phrases`, whole process, {which}", words, "`an -l 3`", TARGET)


def printed(output: bytes) -> list[list[bytes]]:
    return sorted(sorted(line.split()) for line in output.splitlines())
