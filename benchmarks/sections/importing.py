"""Importing the large list, against building its pickle and against a tenth of the words."""

from collections.abc import Iterator

from bench import Bench
from lists import WordList
from processes import Cost, baseline, cost
from table import ITS_MEMORY, ITS_TIME, Row, Target, megabytes
from timing import DisagreementError, Race, in_turn

import wordsdb


def rows(bench: Bench) -> Iterator[Row]:
    words = bench.large
    build = baseline("pickled.py", "build", words.text, bench.folder / "large.pickle")
    import_cost(bench, words.tenth)  # caches the bytecode
    ours, theirs, tenth = [], [], []
    for number in range(bench.runs(3)):
        our_cost, their_cost = in_turn(
            number, lambda: import_cost(bench, words), lambda: cost(build)
        )
        ours.append(our_cost)
        theirs.append(their_cost)
        tenth.append(import_cost(bench, words.tenth))

    peaks = Race([each.peak_bytes for each in ours], [each.peak_bytes for each in theirs])
    label, name = words.label, "building the pickle"
    yield times(ours, theirs).row("`import`, time", label, name, Target(ITS_TIME, 1.5, 1))
    yield peaks.row("`import`, peak memory", label, name, Target(ITS_MEMORY, 0.75, 0.3), megabytes)
    yield times(ours, tenth).row(
        "`import`, growth", label, "a tenth of the words", Target(ITS_TIME, 15)
    )


def import_cost(bench: Bench, words: WordList) -> Cost:
    """Into a new file."""
    path = bench.folder / "imported.db"
    measured = cost(words.import_command(path))
    with wordsdb.open(path) as database:
        if (stored := len(database.dictionary())) != words.size:
            raise DisagreementError(f"{stored:,} of {words.size:,} words were imported")
    path.unlink()
    return measured


def times(ours: list[Cost], theirs: list[Cost]) -> Race:
    return Race([each.seconds for each in ours], [each.seconds for each in theirs])
