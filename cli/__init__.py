"""The command line: it parses, calls the Python API, and prints."""

import gc


def main() -> None:
    # Start-up makes thousands of objects that live until exit. Not looking for garbage among
    # them, now or at exit, takes a tenth off a query's time.
    gc.disable()
    from wordsdb.cli.program import run

    gc.freeze()
    gc.enable()
    gc.set_threshold(100_000)
    raise SystemExit(run())
