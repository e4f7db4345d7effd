"""Time wordsdb beside its baselines, and print one Markdown table."""

import argparse
import os
import platform
import re
import secrets
import sqlite3
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import Bench, MissingError
from sections import blanks, boggle, countdown, importing, phrases, questions, service, size, upkeep
from table import Row, markdown
from timing import DisagreementError

from wordsdb import WordsdbError

POLISH = Path("/usr/share/dict/polish")
SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "size": size.rows,
    "countdown": countdown.rows,
    "boggle": boggle.rows,
    "blanks": blanks.rows,
    "phrases": phrases.rows,
    "import": importing.rows,
    "questions": questions.rows,
    "upkeep": upkeep.rows,
    "service": service.rows,
}
FAILED = "**failed**"


def main() -> int:
    options = read_options()
    with TemporaryDirectory(prefix="wordsdb-benchmarks-") as folder:
        bench = Bench(Path(folder), options)
        rows = [row for name in options.only for row in section(name, bench)]
    print(heading(options), markdown(rows), sep="\n\n")
    return any(row.verdict == FAILED for row in rows)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--list", type=Path, metavar="FILE", help="any word list, in place of the bundled one")
    add("--language", default="en", metavar="CODE", help="of that list; en by default")
    add("--large", type=Path, default=POLISH, metavar="FILE", help="UTF-8, one word a line")
    add("--large-language", default="pl", metavar="CODE", help="of that list; pl by default")
    add("--only", nargs="+", choices=SECTIONS, default=SECTIONS, help="run just these sections")
    add("--seed", type=int, default=secrets.randbelow(10**6), help="draw the same inputs again")
    add("--quick", action="store_true", help="a tenth of the runs and of the large list")
    options = parser.parse_args()
    if options.list and not options.list.is_file():
        parser.error(f"there is no file {options.list}")
    return options


def section(name: str, bench: Bench) -> Iterator[Row]:
    """One that cannot finish says why in a row, and does not cost the rest of the table."""
    start = perf_counter()
    try:
        for row in SECTIONS[name](bench):
            print(f"{name}: {row.work}: {row.ours}", file=sys.stderr)
            yield row
    except MissingError as error:
        yield Row(name, baseline=str(error), verdict="not run")
    except (DisagreementError, CalledProcessError, WordsdbError) as error:
        yield Row(name, baseline=str(error), verdict=FAILED)
    print(f"{name}: done in {perf_counter() - start:.0f} s", file=sys.stderr)


def heading(options: argparse.Namespace) -> str:
    return (
        f"{processor()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, seed {options.seed}{', quick run' * options.quick}."
    )


def processor() -> str:
    about = Path("/proc/cpuinfo")
    model = about.exists() and re.search(r"model name\s*: (.+)", about.read_text())
    return model[1] if model else platform.processor() or platform.machine()


if __name__ == "__main__":
    sys.exit(main())
