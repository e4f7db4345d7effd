"""Many queries in one process: at a prompt, or one a line from a pipe."""

import os
import select
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import TextIOWrapper
from typing import Any

from wordsdb import Dictionary, InputError, WorkLimitError
from wordsdb.cli.printing import Printer
from wordsdb.cli.terminal import ERROR, as_json, complain
from wordsdb.questions import Question

QUIT = "q"
COMMENT = "# "
PASTE_SECONDS = 0.03


def answer_each(
    question: Question, dictionary: Dictionary, options: dict[str, Any], printer: Printer
) -> int:
    is_terminal = sys.stdin.isatty()
    status = 0
    for number, query in _typed(question, dictionary.name) if is_terminal else _piped():
        try:
            printer.show(question.ask(dictionary, query, options))
        except (InputError, WorkLimitError) as error:
            complain(str(error) if is_terminal else f"line {number}: {error}")
            if printer.format == "json":
                print(as_json({"error": str(error), "line": number}), flush=True)
            elif printer.format == "plain":
                printer.part()  # an empty answer, so that the nth answer is the nth query's
            status = 0 if is_terminal else ERROR
    return status


def _piped() -> Iterator[tuple[int, str]]:
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for number, line in enumerate(sys.stdin, 1):
        if line.strip() and not line.startswith(COMMENT):
            yield number, line.strip()


def _typed(question: Question, dictionary: str) -> Iterator[tuple[int, str]]:
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` line editing and history)
    hint = f"such as {question.examples[0]}; q or Ctrl-D ends"
    print(f"Type the {question.argument} for {dictionary} on one line, {hint}.", file=sys.stderr)
    number = 0
    while True:
        lines = _burst(f"{question.name}> ")
        queries = lines[: lines.index(QUIT)] if QUIT in lines else lines
        if question.name == "boggle" and _are_rows(queries):
            queries = ["/".join(queries)]
        for query in queries:
            yield (number := number + 1), query
        if QUIT in lines:
            return


def _burst(prompt: str) -> list[str]:
    """A typed line, or all the lines of a paste. The end of input reads as QUIT."""
    lines: list[str] = []
    try:
        while not lines or (lines[-1].strip() != QUIT and _is_more_waiting()):
            lines += _line(" " * len(prompt) if lines else prompt).splitlines() or [""]
    except EOFError:
        print(file=sys.stderr)
        lines.append(QUIT)
    return [QUIT if line.lower() == QUIT else line for line in filter(None, map(str.strip, lines))]


def _line(prompt: str) -> str:
    if sys.stdout.isatty():
        return input(prompt)
    print(prompt, end="", file=sys.stderr, flush=True)  # so that it stays out of a saved answer
    return input()


def _is_more_waiting() -> bool:
    return os.name == "posix" and bool(select.select([sys.stdin], [], [], PASTE_SECONDS)[0])


def _are_rows(lines: list[str]) -> bool:
    """Whether pasted lines are the rows of one board, rather than a board each."""
    return len(lines) > 1 and all(_is_row(line, len(lines)) for line in lines)


def _is_row(line: str, rows: int) -> bool:
    groups = line.split()
    if len(groups) > 1:
        return "/" not in line and all(len(g) <= 2 or g.startswith("[") for g in groups)
    return "/" not in line and (len(line) not in (9, 16, 25, 36) or len(line) <= rows + 1)
