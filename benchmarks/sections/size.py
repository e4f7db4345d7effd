"""The file's size against the pickle's, for the words of 6 to 9 letters and nothing else."""

import pickle
from collections.abc import Iterator

from baselines import pickled
from bench import Bench
from table import ITS_SIZE, Row, Target, megabytes
from timing import Race

TARGETS = {3: Target(ITS_SIZE, 0.65, 0.5), 5: Target(ITS_SIZE)}


def rows(bench: Bench) -> Iterator[Row]:
    chosen = [word for word in bench.main.words() if len(word) in pickled.LENGTHS]
    words = bench.main.part("6 to 9 letters", chosen)
    table = pickled.read_table(str(words.text))
    for protocol, target in TARGETS.items():
        sizes = Race([words.database.stat().st_size], [len(pickle.dumps(table, protocol))])
        yield sizes.row("File size", words.label, f"pickle, protocol {protocol}", target, megabytes)
